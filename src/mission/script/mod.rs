//! A mission's triggers, and how far each has got. Second acts and mission files are both made of them.

mod deed;
mod second_act;
mod trigger;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use deed::Deed;
pub use second_act::SecondAct;
pub use trigger::{Cue, Effect, Instruction, Trigger, TriggerId};

use super::{Terrain, UnitId};
use crate::grid::Pos;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Script {
    pub(super) entries: Vec<ScriptEntry>,
    /// The work that has been done on each square.
    pub(super) work: BTreeMap<Pos, WorkDone>,
    /// These enemies enter as the enemy's next turn begins.
    pub(super) entering: Vec<(UnitId, Pos)>,
    /// These squares catch fire as the enemy's next turn begins.
    pub(super) igniting: Vec<Pos>,
    /// The squad has done each of these at least once.
    pub(super) deeds: BTreeSet<Deed>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ScriptEntry {
    pub trigger: Trigger,
    pub stage: TriggerStage,
}

/// A trigger only ever moves down this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TriggerStage {
    Dormant,
    Armed { on_turn: u32 },
    Fired,
    CalledOff,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct WorkDone {
    pub turns: u8,
    pub last_turn: u32,
}

impl Script {
    pub fn add(&mut self, trigger: Trigger) -> TriggerId {
        self.entries.push(ScriptEntry { trigger, stage: TriggerStage::Dormant });
        TriggerId(self.entries.len() - 1)
    }

    /// Adds two triggers, of which the first to fire calls the other off.
    pub fn add_rivals(&mut self, mut first: Trigger, mut second: Trigger) -> [TriggerId; 2] {
        first.unless.push(TriggerId(self.entries.len() + 1));
        second.unless.push(TriggerId(self.entries.len()));
        [self.add(first), self.add(second)]
    }

    pub fn triggers(&self) -> impl Iterator<Item = &Trigger> {
        self.entries.iter().map(|entry| &entry.trigger)
    }

    /// Whether an enemy is held back for a trigger, and so is no part of the ordinary waves.
    pub fn brings(&self, id: UnitId) -> bool {
        self.triggers().flat_map(Trigger::entrants).any(|(who, _)| who == id)
    }

    /// Returns the entries that must fire for the mission to be won, and have not.
    pub(super) fn unmet_requirements(&self) -> impl Iterator<Item = &ScriptEntry> {
        self.entries
            .iter()
            .filter(|entry| entry.trigger.is_required && entry.stage != TriggerStage::Fired)
    }

    pub(super) fn may_open_an_exit(&self) -> bool {
        let is_to_come = |entry: &&ScriptEntry| {
            !matches!(entry.stage, TriggerStage::Fired | TriggerStage::CalledOff)
        };
        let mut effects =
            self.entries.iter().filter(is_to_come).flat_map(|entry| &entry.trigger.effects);
        effects.any(|effect| matches!(effect, Effect::Ground(_, Terrain::EXIT)))
    }

    pub(super) fn has_fired(&self, TriggerId(index): TriggerId) -> bool {
        self.entries.get(index).is_some_and(|entry| entry.stage == TriggerStage::Fired)
    }

    pub(super) fn is_called_off(&self, TriggerId(index): TriggerId) -> bool {
        self.entries.get(index).is_some_and(|entry| entry.stage == TriggerStage::CalledOff)
    }

    pub(super) fn armed(&self) -> impl Iterator<Item = &ScriptEntry> + Clone {
        self.entries.iter().filter(|entry| matches!(entry.stage, TriggerStage::Armed { .. }))
    }

    pub(super) fn work_done(&self, at: Pos) -> WorkDone {
        self.work.get(&at).copied().unwrap_or_default()
    }
}

impl ScriptEntry {
    /// Returns the turn on which it fires if nothing else sets it off, provided that it is armed.
    pub fn due(&self) -> Option<u32> {
        let TriggerStage::Armed { on_turn } = self.stage else { return None };
        let turn_of = |cue: &Cue| match *cue {
            Cue::Turn(turn) => Some(turn),
            Cue::Wait(turns) => Some(on_turn.saturating_add(turns)),
            _ => None,
        };
        self.trigger.cues.iter().filter_map(turn_of).min()
    }
}
