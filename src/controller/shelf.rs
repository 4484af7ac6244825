//! Named saves, and the replays of finished games.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{Access, Game, MissionTable, Replay, Session, SessionError, keeper::Saved};
use crate::store::{self, FileName, Folder, StoreError};

/// How many saves, teams or replays a hosted profile may have.
const HOSTED_CAP: usize = 20;

#[derive(Serialize, Deserialize)]
struct Shelved {
    mission: Saved<MissionTable>,
    story: ByteBuf,
    /// Put here by the game, to make way for another, and so taken off again when loaded.
    automatic: bool,
}

impl Session {
    pub fn save_as(&mut self, name: &FileName) -> Result<(), SessionError> {
        self.shelve(name, false)
    }

    /// Takes up a named save. A mission in progress is kept in its stead.
    pub fn load(&mut self, name: &FileName) -> Result<(), SessionError> {
        let path = self.profile.path(Folder::Saves, name);
        let Shelved { mission, story, automatic } = store::read(&path)?;
        if !mission.state.is_sound() {
            return Err(StoreError::Damaged { path, why: "it contradicts itself".into() }.into());
        }
        self.shelve_mission()?;
        self.missions.replace::<()>(Some(mission), &story, &[]);
        self.turn_to(Game::Mission);
        if automatic && self.trouble().is_none() {
            self.missions.checkpoint();
            store::remove(&path)?;
        }
        Ok(())
    }

    /// A line about a named save, or what is wrong with it.
    pub fn describe_save(&self, name: &FileName) -> String {
        match store::read::<Shelved>(&self.profile.path(Folder::Saves, name)) {
            Ok(Shelved { mission, .. }) if mission.state.is_sound() => {
                format!("turn {}, {}", mission.state.view().clock.turn, mission.title.about)
            }
            Err(StoreError::Newer { .. }) => "from a newer version".into(),
            _ => "damaged".into(),
        }
    }

    pub fn delete(&self, folder: Folder, name: &FileName) -> Result<(), SessionError> {
        Ok(store::remove(&self.profile.path(folder, name))?)
    }

    pub(super) fn shelve_mission(&mut self) -> Result<(), SessionError> {
        let Some(game) = self.missions.game.as_ref().filter(|_| self.mission_in_progress()) else {
            return Ok(());
        };
        let mut names = (1..).map(|number| FileName::like(&game.title.name, &format!("kept {number}")));
        let name = names.find(|name| !self.profile.path(Folder::Saves, name).exists());
        self.shelve(&name.ok_or(SessionError::NoMission)?, true)
    }

    fn shelve(&mut self, name: &FileName, automatic: bool) -> Result<(), SessionError> {
        let mission = self.missions.game.clone().ok_or(SessionError::NoMission)?;
        let path = self.room_for::<Shelved>(Folder::Saves, name)?;
        Ok(store::write(&path, &Shelved { mission, story: self.missions.story().into(), automatic })?)
    }

    /// Where a file may be written, within the cap and with nothing unreadable lost by it.
    pub(super) fn room_for<T: serde::de::DeserializeOwned>(&self, folder: Folder, name: &FileName) -> Result<PathBuf, SessionError> {
        let path = self.profile.path(folder, name);
        let full = self.access == Access::Hosted && self.profile.list(folder).len() >= HOSTED_CAP;
        match store::read::<T>(&path) {
            Ok(_) => Ok(path),
            Err(_) if full => Err(SessionError::Full(HOSTED_CAP)),
            Err(error) if error.is_missing() => Ok(path),
            Err(error @ StoreError::Newer { .. }) => Err(error.into()),
            Err(_) => Ok(store::set_aside(&path).map(|_| path)?),
        }
    }

    /// Where the replay of the game in hand goes.
    pub fn replay_path(&self, game: Game) -> Option<PathBuf> {
        let (id, title) = match game {
            Game::Mission => self.missions.game.as_ref().map(|it| (it.id, &it.title))?,
            Game::Arena => self.matches.game.as_ref().map(|it| (it.id, &it.title))?,
        };
        Some(self.profile.path(Folder::Replays, &FileName::like(&title.name, &format!("{:06x}", id >> 40))))
    }

    /// Keeps the journal of a game that has ended, with a report beside it. The game is over
    /// either way, so a failure here is passed over.
    pub(super) fn file_replay(&self, game: Game) {
        let Some(path) = self.replay_path(game).filter(|path| !path.exists()) else { return };
        let story = if game == Game::Mission { self.missions.story() } else { self.matches.story() };
        if let Ok(replay) = store::write_bytes(&path, &story).and_then(|()| Replay::read(&path)) {
            _ = store::write_bytes(&path.with_extension("txt"), replay.report().as_bytes());
        }
        let surplus = self.profile.list(Folder::Replays).into_iter().skip(HOSTED_CAP);
        for name in surplus.filter(|_| self.access == Access::Hosted) {
            let oldest = self.profile.path(Folder::Replays, &name);
            _ = [oldest.with_extension("txt"), oldest].map(|path| store::remove(&path));
        }
    }
}
