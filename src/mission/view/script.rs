//! As much of the script as the squad has been told: its countdowns, its work and its waves.

use std::fmt;

use super::{MarkKind, View};
use crate::{
    grid::Pos,
    mission::{Cue, Deed, Instruction, Side, UnitId, script::ScriptEntry},
    plain::counted,
};

/// Something that will have happened by the time that the squad has ended so many turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown<'a> {
    pub what: &'a str,
    pub turns: u32,
}

impl fmt::Display for Countdown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.what, counted(self.turns as usize, "turn"))
    }
}

/// A square that is waiting for a trooper's work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Work {
    pub at: Pos,
    pub turns_done: u8,
    pub turns_needed: u8,
    /// A square takes one trooper's work in a turn, and has had it.
    pub is_done_for_the_turn: bool,
}

impl<'a> View<'a> {
    /// The garrison is told nothing of the script.
    fn armed_triggers(&self) -> impl Iterator<Item = &'a ScriptEntry> + Clone + use<'a> {
        let is_told = self.side == Side::Squad;
        self.private.script.armed().filter(move |_| is_told)
    }

    /// Lists the countdowns, with the soonest first.
    pub fn countdowns(&self) -> Vec<Countdown<'a>> {
        let countdown = |entry: &'a ScriptEntry| {
            let what = entry.trigger.countdown.as_deref()?;
            // What a trigger marks when it fires comes at the end of that turn.
            let turns_to_enter = u32::from(entry.trigger.marks_something());
            let turns = entry.due()?.saturating_sub(self.clock.turn) + turns_to_enter;
            Some(Countdown { what, turns })
        };
        let mut countdowns: Vec<_> = self.armed_triggers().filter_map(countdown).collect();
        if self.imminent_entries().next().is_some() {
            countdowns.push(Countdown { what: "Enemies enter", turns: 1 });
        }
        if self.side == Side::Squad && !self.private.script.igniting.is_empty() {
            countdowns.push(Countdown { what: "Marked room burns", turns: 1 });
        }
        countdowns.sort_by_key(|countdown| countdown.turns);
        countdowns
    }

    pub fn has_done(&self, deed: Deed) -> bool {
        self.side == Side::Squad && self.private.script.deeds.contains(&deed)
    }

    /// Whether the mission has instructions of its own, as a drill does.
    pub fn is_a_lesson(&self) -> bool {
        self.private.script.triggers().any(|trigger| trigger.instruction.is_some())
    }

    /// Returns the step of the lesson that the squad has reached.
    pub fn instruction(&self) -> Option<&'a Instruction> {
        self.armed_triggers().find_map(|entry| entry.trigger.instruction.as_ref())
    }

    /// Once a mission is over, returns the first step that it required and that was not carried out.
    pub fn missed_instruction(&self) -> Option<&'a Instruction> {
        self.progress.verdict?;
        let mut unmet = self.private.script.unmet_requirements();
        unmet.find_map(|entry| entry.trigger.instruction.as_ref())
    }

    pub fn work(&self) -> impl Iterator<Item = Work> {
        self.armed_triggers().filter_map(|entry| self.work_for(entry))
    }

    /// Lists the work that the mission cannot be won without.
    pub fn required_work(&self) -> impl Iterator<Item = Work> {
        let required = self.armed_triggers().filter(|entry| entry.trigger.is_required);
        required.filter_map(|entry| self.work_for(entry))
    }

    /// Whether every trigger that the mission requires has fired.
    pub fn has_met_requirements(&self) -> bool {
        self.private.script.unmet_requirements().next().is_none()
    }

    pub fn work_at(&self, pos: Pos) -> Option<Work> {
        self.work().find(|work| work.at == pos)
    }

    pub(super) fn work_for(&self, entry: &ScriptEntry) -> Option<Work> {
        entry.trigger.cues.iter().find_map(|cue| {
            let Cue::Work { at, turns } = *cue else { return None };
            let done = self.private.script.work_done(at);
            Some(Work {
                at,
                turns_done: done.turns,
                turns_needed: turns,
                is_done_for_the_turn: done.last_turn == self.clock.turn,
            })
        })
    }

    /// Whether an objective that a trigger has set is to put this enemy out.
    pub fn is_wanted(&self, id: UnitId) -> bool {
        let mut triggers = self.armed_triggers().map(|entry| &entry.trigger);
        triggers
            .any(|trigger| trigger.objective.is_some() && trigger.cues.contains(&Cue::Falls(id)))
    }

    /// Lists the squares where the squad has been told that a trigger will bring an enemy in.
    pub fn announced_entries(&self) -> impl Iterator<Item = Pos> + use<'a> {
        let triggers = self.armed_triggers().map(|entry| &entry.trigger);
        let counted_down = triggers.filter(|trigger| trigger.countdown.is_some());
        let later = counted_down.flat_map(|trigger| trigger.entrants()).map(|(_, at)| at);
        self.imminent_entries().chain(later)
    }

    /// Lists the squares where a trigger brings an enemy in as the enemy's next turn begins.
    pub(in crate::mission) fn imminent_entries(&self) -> impl Iterator<Item = Pos> + use<'a> {
        let entering =
            if self.side == Side::Squad { &self.private.script.entering[..] } else { &[] };
        entering.iter().map(|&(_, at)| at)
    }

    pub(super) fn scripted_marks(&self) -> Vec<(Pos, MarkKind)> {
        let waves = self.announced_entries().map(|at| (at, MarkKind::Wave));
        waves.chain(self.work().map(|work| (work.at, MarkKind::Work))).collect()
    }
}
