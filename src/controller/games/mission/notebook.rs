//! What the coach remembers of a mission: who has moved, and what has gone wrong.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::mission::{
    AttackResult, Awareness, Event, HarmSource, Life, SecurityStage, Side, Status, Timing,
    UnitEvent, UnitSet, View,
};

/// An attack at this percent or less is a poor one.
const POOR_ODDS: i32 = 35;

/// Something that a new player may not have seen coming. The most surprising come first.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "snake_case")]
pub enum Mishap {
    AttackedInOwnTurn,
    KnockedOut,
    Panicked,
    Stunned,
    Suppressed,
    CaughtOffGuard,
    AlarmByNoise,
    AlarmBySighting,
    AlarmByTime,
    Blasted,
    ShotInTheOpen,
    Heard,
    MissedAPoorShot,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Notebook {
    /// These have taken at least one step.
    pub movers: UnitSet,
    /// This counts the mishaps before the latest order.
    earlier: BTreeMap<Mishap, u32>,
    latest: Vec<Mishap>,
    /// This is what is to blame if the alarm sounds next.
    alarm_cause: Option<Mishap>,
}

impl Notebook {
    /// Says whether the latest order brought this.
    pub fn has_just_happened(&self, mishap: Mishap) -> bool {
        self.latest.contains(&mishap)
    }

    /// Says whether the latest order brought this for the first time in the mission.
    pub fn is_new(&self, mishap: Mishap) -> bool {
        self.has_just_happened(mishap) && !self.earlier.contains_key(&mishap)
    }

    pub fn count(&self, mishap: Mishap) -> u32 {
        let lately = self.latest.iter().filter(|&&other| other == mishap).count();
        self.earlier.get(&mishap).map_or(0, |&count| count).saturating_add(lately as u32)
    }

    pub(super) fn begin_order(&mut self) {
        for mishap in self.latest.drain(..) {
            let count = self.earlier.entry(mishap).or_default();
            *count = count.saturating_add(1);
        }
    }

    pub(super) fn note(&mut self, event: &Event, view: &View) {
        match event {
            Event::Unit(id, UnitEvent::Stepped(_)) if view.is_friend(*id) => {
                self.movers.insert(*id)
            }
            Event::Unit(id, deed) if view.is_friend(*id) => self.latest.extend(suffered(deed)),
            Event::Unit(_, UnitEvent::Stirred(Awareness::Suspicious, _))
                if view.clock.side == Side::Squad =>
            {
                self.latest.push(Mishap::Heard);
            }
            Event::Attacked(blow) => {
                self.latest.extend(mishap_of(blow, view));
                if blow.attack.is_shot() && blow.weapon.is_some_and(|gun| gun.is_loud_gun()) {
                    self.alarm_cause = Some(Mishap::AlarmByNoise);
                }
            }
            Event::Blast { .. } => self.alarm_cause = Some(Mishap::AlarmByNoise),
            Event::SecurityTightened(SecurityStage::Alarm) => {
                self.alarm_cause = Some(Mishap::AlarmByTime)
            }
            // A guard who has seen the squad raises the alarm in its own turn.
            Event::TurnBegan(clock) => {
                self.alarm_cause = (clock.side == Side::Enemy).then_some(Mishap::AlarmBySighting)
            }
            Event::AlarmRaised => self.latest.extend(self.alarm_cause),
            _ => {}
        }
    }
}

fn suffered(event: &UnitEvent) -> Option<Mishap> {
    Some(match event {
        UnitEvent::Fell(Life::Unconscious) => Mishap::KnockedOut,
        UnitEvent::StatusBegan(Status::Panicked) => Mishap::Panicked,
        UnitEvent::StatusBegan(Status::Stunned) => Mishap::Stunned,
        UnitEvent::StatusBegan(Status::Suppressed) => Mishap::Suppressed,
        UnitEvent::StatusBegan(Status::Surprised) => Mishap::CaughtOffGuard,
        UnitEvent::Hurt { cause: HarmSource::Item(kind), .. } if kind.spec().blast.is_some() => {
            Mishap::Blasted
        }
        UnitEvent::Hurt { cause: HarmSource::Ground(_), .. } => Mishap::Blasted,
        _ => return None,
    })
}

fn mishap_of(blow: &AttackResult, view: &View) -> Option<Mishap> {
    if !view.is_friend(blow.target) {
        let was_wasted =
            blow.harm.is_none() && blow.chance <= POOR_ODDS && blow.timing == Timing::Chosen;
        was_wasted.then_some(Mishap::MissedAPoorShot)
    } else if blow.timing == Timing::Reaction {
        Some(Mishap::AttackedInOwnTurn)
    } else if blow.attack.is_shot() && blow.harm.is_some() && !view.gives_cover(blow.from, blow.to)
    {
        Some(Mishap::ShotInTheOpen)
    } else {
        None
    }
}
