//! How well the enemy works together, judged by what the squad witnesses.

use std::{fmt, iter::Sum};

use serde::Serialize;

use super::bulk::percent;
use crate::mission::{Event, Side, UnitEvent, UnitSet, View};

/// A bolt is wild if its chance to hit, in percent, is no better than this.
const WILD_ODDS: i32 = 20;

#[derive(Clone, Copy, Default, Serialize)]
pub struct TeamworkTally {
    /// An assault is an enemy turn with an attack in it, after the alarm, against a squad that had stood
    /// still with nobody in view.
    assaults: usize,
    /// An assault is joint if two or more enemies came into view.
    joint_assaults: usize,
    bolts: usize,
    wild_bolts: usize,
}

#[derive(Default)]
pub struct TeamworkObserver {
    pub tally: TeamworkTally,
    has_squad_moved: bool,
    /// This is set during an enemy turn that may prove to be an assault.
    approach: Option<Approach>,
}

#[derive(Default)]
struct Approach {
    spotted: UnitSet,
    has_come_to_blows: bool,
}

impl TeamworkObserver {
    pub fn note(&mut self, event: &Event, squad_view: &View) {
        match event {
            Event::TurnBegan(clock) if clock.side == Side::Enemy => {
                self.begin_enemy_turn(squad_view)
            }
            Event::TurnBegan(_) | Event::Ended(_) => self.end_enemy_turn(),
            Event::Unit(id, UnitEvent::Stepped(_)) => {
                self.has_squad_moved |= squad_view.is_friend(*id)
            }
            Event::Unit(id, UnitEvent::Spotted) => {
                if let Some(approach) = &mut self.approach {
                    approach.spotted.insert(*id);
                }
            }
            Event::Attacked(blow) => {
                if blow.attack.is_shot() && !squad_view.is_friend(blow.attacker) {
                    self.tally.bolts += 1;
                    self.tally.wild_bolts += usize::from(blow.chance <= WILD_ODDS);
                }
                if let Some(approach) = &mut self.approach {
                    approach.has_come_to_blows = true;
                }
            }
            _ => {}
        }
    }

    fn begin_enemy_turn(&mut self, squad_view: &View) {
        let is_squad_waiting = squad_view.progress.alarm.is_raised()
            && !self.has_squad_moved
            && squad_view.threats().next().is_none();
        self.approach = is_squad_waiting.then(Approach::default);
    }

    fn end_enemy_turn(&mut self) {
        if let Some(approach) = self.approach.take()
            && approach.has_come_to_blows
        {
            self.tally.assaults += 1;
            self.tally.joint_assaults += usize::from(approach.spotted.len() >= 2);
        }
        self.has_squad_moved = false;
    }
}

impl Sum for TeamworkTally {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |total, part| Self {
            assaults: total.assaults + part.assaults,
            joint_assaults: total.joint_assaults + part.joint_assaults,
            bolts: total.bolts + part.bolts,
            wild_bolts: total.wild_bolts + part.wild_bolts,
        })
    }
}

impl fmt::Display for TeamworkTally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let joint = percent(self.joint_assaults, self.assaults);
        let wild = percent(self.wild_bolts, self.bolts);
        write!(
            f,
            "Enemy: {joint:.0}% of {} assaults by two or more; {wild:.1}% of bolts at {WILD_ODDS}% or less",
            self.assaults
        )
    }
}
