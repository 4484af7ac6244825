//! Arming and firing the triggers of the script.

use super::Mission;
use crate::{
    grid::Pos,
    mission::{
        Cue, Event, Item, Life, Place, Role, Side, Status, Unit,
        script::{ScriptEntry, TriggerStage},
    },
};

impl Mission {
    /// Moves every trigger on as far as it will go. This ends, since each has only so many stages.
    pub(super) fn advance_script(&mut self) {
        let already_entering = self.script.entering.len();
        while self.progress.verdict.is_none()
            && let Some((index, stage)) = self.next_change_of_stage()
        {
            self.script.entries[index].stage = stage;
            if stage == TriggerStage::Fired {
                let effects = self.script.entries[index].trigger.effects.clone();
                self.carry_out(effects);
            }
        }
        if let Some(wave @ &[(_, at), ..]) = self.script.entering.get(already_entering..) {
            self.report(Event::WaveMarked { at, count: wave.len() });
        }
    }

    fn next_change_of_stage(&self) -> Option<(usize, TriggerStage)> {
        let entries = self.script.entries.iter().enumerate();
        let changes =
            entries.filter_map(|(index, entry)| Some((index, self.next_stage_of(entry)?)));
        // The site is clear only if no other trigger is about to bring someone in, so those go first.
        changes
            .min_by_key(|&(index, _)| self.script.entries[index].trigger.cues.contains(&Cue::Clear))
    }

    fn next_stage_of(&self, entry: &ScriptEntry) -> Option<TriggerStage> {
        let trigger = &entry.trigger;
        match entry.stage {
            TriggerStage::Fired | TriggerStage::CalledOff => None,
            _ if trigger.unless.iter().any(|&other| self.script.has_fired(other)) => {
                Some(TriggerStage::CalledOff)
            }
            _ if trigger.after.is_some_and(|other| self.script.is_called_off(other)) => {
                Some(TriggerStage::CalledOff)
            }
            TriggerStage::Dormant => {
                let is_next = trigger.after.is_none_or(|other| self.script.has_fired(other));
                is_next.then_some(TriggerStage::Armed { on_turn: self.clock.turn })
            }
            TriggerStage::Armed { on_turn } => {
                let is_cued = (trigger.cues.is_empty() && trigger.instruction.is_none())
                    || trigger.cues.iter().any(|cue| self.has_come(cue, on_turn));
                is_cued.then_some(TriggerStage::Fired)
            }
        }
    }

    fn has_come(&self, cue: &Cue, armed_on: u32) -> bool {
        match *cue {
            Cue::Turn(turn) => self.clock.turn >= turn,
            Cue::Wait(turns) => self.clock.turn.saturating_sub(armed_on) >= turns,
            Cue::Alarm => self.progress.alarm.is_raised(),
            Cue::Did(deed) => self.script.deeds.contains(&deed),
            Cue::Reach { who, ref squares } => {
                let counts = |unit: &&Unit| match who {
                    Some(id) => unit.id == id,
                    None => unit.side() == Side::Squad,
                };
                let mut units = self.units.iter().filter(counts);
                units.any(|unit| unit.is_active() && squares.contains(&unit.pos))
            }
            Cue::Found(at) => self.has_squad_found_a_prize_at(at),
            Cue::Prize => self.view(Side::Squad).has_the_prize(),
            Cue::Hurt { who, health } => self.unit(who).health.now() <= health,
            Cue::Falls(who) => self.unit(who).life != Life::Conscious,
            Cue::Thinned(count) => {
                self.garrison().filter(|unit| !unit.is_active()).count() >= count
            }
            Cue::Clear => self.is_site_clear(),
            Cue::Done => self.script.unmet_requirements().next().is_none(),
            Cue::Work { at, turns } => self.script.work_done(at).turns >= turns,
        }
    }

    fn has_squad_found_a_prize_at(&self, at: Pos) -> bool {
        let known = &self.knowledge[Side::Squad];
        let mut figures = known.contacts.iter().map(|contact| &contact.figure);
        known.items_at(at).iter().any(Item::is_card)
            || figures.any(|figure| figure.pos == at && figure.is(Status::Bound))
    }

    /// Whether no enemy is left to fight, and the script has announced none.
    pub(super) fn is_site_clear(&self) -> bool {
        let is_a_danger = |unit: &Unit| unit.is_active() && unit.role != Role::Fixture;
        !self.enemies().iter().any(is_a_danger)
            && self.view(Side::Squad).announced_entries().next().is_none()
    }

    /// The reserves that come in the ordinary waves, in their order.
    pub(super) fn reserves(&self) -> impl Iterator<Item = &Unit> {
        let held_back = self.enemies().iter().filter(|unit| unit.place == Place::Reserve);
        held_back.filter(|unit| !self.script.brings(unit.id))
    }
}
