//! One player's games in progress, and their record.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{
    Beat, Ending, Entry, Game, MissionTable, Order, Purpose, Record,
    arena::ArenaTable,
    keeper::{Keeper, Saved},
    log::Log,
    mission::Denial,
    record::Outcome,
    replay::Title,
};
use crate::{
    arena::SetupFault,
    mission::{Refusal, Scene, Setup, Verdict},
    store::{Profile, Slots, StoreError},
};

const RECORD: &str = "record";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Own,
    /// On a shared host, where the player may reach nothing but the profile.
    Hosted,
}

#[derive(Debug, Error)]
pub enum SessionError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("this host keeps {0} of those at most: delete one first")]
    Full(usize),
    #[error(transparent)]
    Setup(#[from] SetupFault),
    #[error("no game is in progress")]
    NoGame,
}

/// Small things remembered between launches.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Notes {
    playing: Game,
    hints_seen: BTreeSet<String>,
}

pub struct Session {
    pub(super) missions: Keeper<MissionTable>,
    pub(super) matches: Keeper<ArenaTable>,
    pub record: Record,
    record_slots: Slots,
    notes: Notes,
    note_slots: Slots,
    /// What went wrong while loading, for the player to be told.
    pub notices: Vec<String>,
    pub access: Access,
    /// Last, so that the lock is held until every checkpoint is written.
    pub profile: Profile,
}

impl Session {
    pub fn open(profile: Profile, access: Access) -> Result<Self, StoreError> {
        let profile = profile.lock(access == Access::Hosted)?;
        let (folder, mut notices) = (profile.folder(), Vec::new());
        let missions = Keeper::open(folder, "mission", MissionTable::is_sound, &mut notices)?;
        let matches = Keeper::open(folder, "match", ArenaTable::is_sound, &mut notices)?;
        let (record_slots, record) = Slots::open(folder, RECORD, |_| true, &mut notices)?;
        let (note_slots, notes) = Slots::open(folder, "notes", |_| true, &mut notices)?;
        let (record, notes) = (record.unwrap_or_default(), notes.unwrap_or_default());
        let mut session = Self {
            missions,
            matches,
            record,
            record_slots,
            notes,
            note_slots,
            notices,
            access,
            profile,
        };
        // A kill may have fallen between a mission's last save and its entry in the record.
        session.settle_mission();
        session.settle_match();
        Ok(session)
    }

    /// Reads the record, even while a game is running.
    pub fn peek_record(profile: &Profile) -> Result<Record, StoreError> {
        Slots::peek(profile.folder(), RECORD).map(Option::unwrap_or_default)
    }

    pub fn is_first_launch(&self) -> bool {
        self.mission().is_none() && self.arena().is_none() && self.record.missions.is_empty()
    }

    /// The game that play last stopped in.
    pub fn playing(&self) -> Game {
        self.notes.playing
    }

    pub fn turn_to(&mut self, game: Game) {
        if std::mem::replace(&mut self.notes.playing, game) != game {
            _ = self.note_slots.save(&self.notes);
        }
    }

    pub fn has_seen_hint(&self, hint: &str) -> bool {
        self.notes.hints_seen.contains(hint)
    }

    pub fn mark_hint_seen(&mut self, hint: &str) {
        self.notes.hints_seen.insert(hint.into());
        _ = self.note_slots.save(&self.notes);
    }

    /// Why moves are not being saved, for as long as they are not.
    pub fn trouble(&self) -> Option<String> {
        let cause = match self.missions.trouble.as_ref().or(self.matches.trouble.as_ref())? {
            StoreError::Io { source, .. } => source.to_string(),
            other => other.to_string(),
        };
        Some(format!("NOT SAVING: {cause}"))
    }

    pub fn log(&self, game: Game) -> impl Iterator<Item = &Entry> {
        let log: Option<&Log> = match game {
            Game::Mission => self.missions.game.as_ref().map(|it| &it.log),
            Game::Arena => self.matches.game.as_ref().map(|it| &it.log),
        };
        log.into_iter().flat_map(Log::newest_first)
    }

    pub fn whole_log(&self, game: Game) -> Vec<Entry> {
        match game {
            Game::Mission => self.missions.whole_log(),
            Game::Arena => self.matches.whole_log(),
        }
    }

    pub fn mission(&self) -> Option<&MissionTable> {
        self.missions.game.as_ref().map(|it| &it.state)
    }

    pub fn mission_in_progress(&self) -> bool {
        self.mission().is_some_and(|table| table.view().progress.verdict.is_none())
    }

    /// Starts a mission. One in progress is kept under Load.
    pub fn start_mission(
        &mut self,
        setup: Setup,
        purpose: Purpose,
    ) -> Result<Vec<Entry>, SessionError> {
        self.make_way(Game::Mission)?;
        let brief = &setup.brief;
        let about = format!("{}, {}, seed {}", brief.kind, brief.difficulty, brief.seed);
        let title = Title { game: Game::Mission, name: brief.name.clone(), about };
        let (table, beats) = MissionTable::begin(setup, purpose);
        self.missions.replace(Some(Saved::new(title, table)), &[], &beats);
        self.turn_to(Game::Mission);
        self.settle_mission();
        Ok(beats.into_iter().map(|beat| beat.entry).collect())
    }

    /// Resolves an order and saves the result. Only then is it returned to be shown.
    pub fn order(&mut self, order: Order) -> Result<Vec<Beat<Scene>>, Denial> {
        let table = &mut self.missions.game.as_mut().ok_or(Refusal::MissionOver)?.state;
        let before = table.view().clock;
        let beats = table.obey(order)?;
        let turn_ended = table.view().clock != before;
        self.missions.commit(&beats);
        if turn_ended {
            self.missions.checkpoint();
        }
        self.settle_mission();
        Ok(beats.into_iter().map(Beat::into_seen).collect())
    }

    pub fn abandon_mission(&mut self) {
        self.enter_in_record(Ending::Abandoned, 0);
        self.missions.replace::<()>(None, &[], &[]);
        self.missions.checkpoint();
    }

    fn settle_mission(&mut self) {
        let Some(debrief) = self.mission().and_then(MissionTable::debrief) else { return };
        let ending = if debrief.verdict == Verdict::Won { Ending::Won } else { Ending::Lost };
        self.enter_in_record(ending, debrief.score.total());
        self.file_replay(Game::Mission);
        self.missions.checkpoint();
    }

    fn enter_in_record(&mut self, ending: Ending, score: i32) {
        let Some(game) =
            self.missions.game.as_ref().filter(|it| it.state.purpose == Purpose::Service)
        else {
            return;
        };
        let view = game.state.view();
        let (brief, turns, id) = (view.brief, view.clock.turn, game.id);
        let (name, kind, difficulty, seed) =
            (brief.name.clone(), brief.kind, brief.difficulty, brief.seed);
        if self.record.enter(Outcome { id, name, kind, difficulty, seed, turns, ending, score }) {
            let failed = self.record_slots.save(&self.record).err();
            self.missions.trouble = self.missions.trouble.take().or(failed);
            self.record_slots.checkpoint(None);
        }
    }
}
