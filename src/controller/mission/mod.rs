//! A session's missions: starting one, giving it orders, and recording how it ends.

mod film;
mod march;
mod table;

pub use march::March;
pub use table::{Denial, MissionTable, Order, Purpose};

use super::{
    Beat, Ending, Entry, Game, Session, SessionError,
    keeper::Saved,
    record::Recorded,
    story::{Title, entries},
};
use crate::mission::{Brief, Refusal, Role, Scene, Setup, Verdict};

impl Session {
    pub fn mission(&self) -> Option<&MissionTable> {
        self.missions.table()
    }

    /// Starts a mission. One in progress is kept under Load.
    pub fn start_mission(
        &mut self,
        setup: Setup,
        purpose: Purpose,
    ) -> Result<Vec<Entry>, SessionError> {
        self.make_way(Game::Mission)?;
        let Brief { name, kind, difficulty, seed, .. } = &setup.brief;
        let about = format!("{kind}, {difficulty}, seed {seed}");
        let troopers = setup.units.iter().filter(|it| it.role == Role::Trooper);
        let cast = troopers.map(|it| (it.label, it.name.clone())).collect();
        let title = Title { game: Game::Mission, name: name.clone(), about, cast };
        let (table, beats) = MissionTable::begin(setup, purpose);
        self.missions.begin(Saved::new(title, table), &beats);
        self.turn_to(Game::Mission);
        self.settle_mission();
        Ok(entries(beats))
    }

    /// Resolves an order and saves the result. Only then is it returned to be shown, as the
    /// squad saw it.
    pub fn order(&mut self, order: Order) -> Result<Vec<Beat<Scene>>, Denial> {
        let table = self.missions.table_mut().ok_or(Refusal::MissionOver)?;
        let before = table.view().clock;
        let beats = table.obey(order)?;
        let turn_ended = table.view().clock != before;
        self.missions.commit(&beats);
        if turn_ended {
            self.missions.checkpoint();
        }
        self.settle_mission();
        let seen = beats.into_iter().map(|Beat { entry, flash, scene }| Beat {
            entry,
            flash,
            scene: scene.seen,
        });
        Ok(seen.collect())
    }

    /// Does the paperwork of a mission that has ended. Doing it twice is harmless.
    pub(super) fn settle_mission(&mut self) {
        let Some(debrief) = self.mission().and_then(MissionTable::debrief) else { return };
        let ending = if debrief.verdict == Verdict::Won { Ending::Won } else { Ending::Lost };
        if self.missions.awaits_filing() && self.file_replay(Game::Mission).is_ok() {
            self.missions.mark_filed();
        }
        self.record_ending(ending, debrief.score.total());
        self.missions.checkpoint();
    }

    pub(super) fn record_ending(&mut self, ending: Ending, score: i32) {
        let Some(Saved { id, state: table, .. }) = &self.missions.game else { return };
        let view = table.view();
        let Brief { kind, difficulty, seed, .. } = *view.brief;
        let (id, name, turns) = (*id, view.brief.name.clone(), view.clock.turn);
        match table.purpose {
            Purpose::Drill if ending == Ending::Won => self.notes.mark_drill_won(name),
            Purpose::Drill => {}
            Purpose::Service => {
                let mission = Recorded { id, name, kind, difficulty, seed, turns, ending, score };
                if self.record.enter(mission) {
                    let failed = self.record_slots.save(&self.record).err();
                    self.missions.trouble = self.missions.trouble.take().or(failed);
                    self.record_slots.checkpoint(None);
                }
            }
        }
    }
}
