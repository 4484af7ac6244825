//! How well the enemy works together, judged by what the squad witnesses.

use std::{fmt, iter::Sum};

use serde::Serialize;

use super::percent;
use crate::mission::{Deed, Event, Side, UnitSet, View};

const WILD_ODDS: i32 = 20;

#[derive(Clone, Copy, Default, Serialize)]
pub struct TeamworkTally {
    /// Enemy turns that began with none of them in view, after the alarm and a turn in which the
    /// squad stood still, and in which at least one of them was seen to attack or be attacked.
    assaults: usize,
    /// Those in which two or more came into view.
    joint_assaults: usize,
    bolts: usize,
    wild_bolts: usize,
}

#[derive(Default)]
pub struct Observer {
    pub tally: TeamworkTally,
    squad_moved: bool,
    /// In an enemy turn that may be an assault: who has come, and whether a blow has been struck.
    coming: Option<(UnitSet, bool)>,
}

impl Observer {
    pub fn note(&mut self, event: &Event, view: &View) {
        match event {
            Event::TurnBegan(clock) if clock.side == Side::Enemy => {
                let is_waiting = !self.squad_moved && view.threats().next().is_none();
                self.coming =
                    (is_waiting && view.progress.alarm.is_raised()).then(Default::default);
            }
            Event::TurnBegan(_) | Event::Ended(_) => {
                if let Some((comers, true)) = self.coming.take() {
                    self.tally.assaults += 1;
                    self.tally.joint_assaults += usize::from(comers.len() >= 2);
                }
                self.squad_moved = false;
            }
            Event::Unit(id, Deed::Stepped(_)) => self.squad_moved |= view.is_friend(*id),
            Event::Unit(id, Deed::Spotted) => {
                self.coming.iter_mut().for_each(|(comers, _)| comers.insert(*id))
            }
            Event::Attacked(blow) => {
                let is_a_bolt = blow.attack.is_shot() && !view.is_friend(blow.attacker);
                self.tally.bolts += usize::from(is_a_bolt);
                self.tally.wild_bolts += usize::from(is_a_bolt && blow.chance <= WILD_ODDS);
                self.coming.iter_mut().for_each(|(_, has_struck)| *has_struck = true);
            }
            _ => {}
        }
    }
}

impl Sum for TeamworkTally {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |all, part| Self {
            assaults: all.assaults + part.assaults,
            joint_assaults: all.joint_assaults + part.joint_assaults,
            bolts: all.bolts + part.bolts,
            wild_bolts: all.wild_bolts + part.wild_bolts,
        })
    }
}

impl fmt::Display for TeamworkTally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (joint, wild) =
            (percent(self.joint_assaults, self.assaults), percent(self.wild_bolts, self.bolts));
        write!(
            f,
            "Enemy: {joint:.0}% of {} assaults by two or more; {wild:.1}% of bolts at {WILD_ODDS}% or less",
            self.assaults
        )
    }
}
