//! Named saves, and the replays of finished games.

use std::path::PathBuf;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_bytes::ByteBuf;

use super::{
    Access, Game, MissionTable, Replay, Session, SessionError, arena::ArenaTable, keeper::Saved,
    replay::Title,
};
use crate::store::{self, FileName, Folder, StoreError};

/// How many saves, teams or replays a hosted profile may have.
const HOSTED_CAP: usize = 20;

#[derive(Serialize, Deserialize)]
struct Shelved {
    game: Kept,
    story: ByteBuf,
    /// Put here to make way for another game, and so taken off again when loaded.
    automatic: bool,
}

#[derive(Serialize, Deserialize)]
enum Kept {
    Mission(Box<Saved<MissionTable>>),
    Match(Box<Saved<ArenaTable>>),
}

impl Session {
    /// Saves the game in hand under a name.
    pub fn save_as(&mut self, name: &FileName) -> Result<(), SessionError> {
        self.shelve(self.playing(), name, false)
    }

    /// Takes up a named save. A game of its kind that is in progress is kept in its stead.
    pub fn load(&mut self, name: &FileName) -> Result<(), SessionError> {
        let Shelved { game, story, automatic } = self.read_save(name)?;
        let kind = if matches!(game, Kept::Mission(_)) { Game::Mission } else { Game::Arena };
        self.make_way(kind)?;
        match game {
            Kept::Mission(saved) => self.missions.replace::<()>(Some(*saved), &story, &[]),
            Kept::Match(saved) => self.matches.replace::<()>(Some(*saved), &story, &[]),
        }
        self.turn_to(kind);
        self.missions.checkpoint();
        self.matches.checkpoint();
        if automatic && self.trouble().is_none() {
            self.delete(Folder::Saves, name)
        } else {
            Ok(())
        }
    }

    /// A line about a named save, or what is wrong with it.
    pub fn describe_save(&self, name: &FileName) -> String {
        match self.read_save(name).map(|it| it.game) {
            Ok(Kept::Mission(it)) => {
                format!("turn {}, {}", it.state.view().clock.turn, it.title.about)
            }
            Ok(Kept::Match(it)) => format!("round {}, {}", it.state.round(), it.title.about),
            Err(StoreError::Newer { .. }) => "from a newer version".into(),
            Err(_) => "damaged".into(),
        }
    }

    pub fn delete(&self, folder: Folder, name: &FileName) -> Result<(), SessionError> {
        Ok(store::remove(&self.profile.path(folder, name))?)
    }

    fn read_save(&self, name: &FileName) -> Result<Shelved, StoreError> {
        let path = self.profile.path(Folder::Saves, name);
        let shelved: Shelved = store::read(&path)?;
        let sound = match &shelved.game {
            Kept::Mission(saved) => saved.state.is_sound(),
            Kept::Match(saved) => saved.state.is_sound(),
        };
        if sound {
            Ok(shelved)
        } else {
            Err(StoreError::Damaged { path, why: "it contradicts itself".into() })
        }
    }

    /// Keeps a game that is in progress under Load, so that another can take its place.
    pub(super) fn make_way(&mut self, game: Game) -> Result<(), SessionError> {
        let live = if game == Game::Mission {
            self.mission_in_progress()
        } else {
            self.match_in_progress()
        };
        let Some((_, title)) = self.identity(game).filter(|_| live) else { return Ok(()) };
        let mut names = (1..).map(|number| FileName::like(&title.name, &format!("kept {number}")));
        let name = names.find(|name| !self.profile.path(Folder::Saves, name).exists());
        self.shelve(game, &name.ok_or(SessionError::NoGame)?, true)
    }

    fn shelve(&self, game: Game, name: &FileName, automatic: bool) -> Result<(), SessionError> {
        let kept = match game {
            Game::Mission => self.missions.game.clone().map(Box::new).map(Kept::Mission),
            Game::Arena => self.matches.game.clone().map(Box::new).map(Kept::Match),
        };
        let shelved = Shelved {
            game: kept.ok_or(SessionError::NoGame)?,
            story: self.story(game).into(),
            automatic,
        };
        Ok(store::write(&self.room_for::<Shelved>(Folder::Saves, name)?, &shelved)?)
    }

    fn story(&self, game: Game) -> Vec<u8> {
        if game == Game::Mission { self.missions.story() } else { self.matches.story() }
    }

    fn identity(&self, game: Game) -> Option<(u64, &Title)> {
        match game {
            Game::Mission => self.missions.game.as_ref().map(|it| (it.id, &it.title)),
            Game::Arena => self.matches.game.as_ref().map(|it| (it.id, &it.title)),
        }
    }

    /// Where a file may be written, within the cap and with nothing unreadable lost by it.
    pub(super) fn room_for<T: DeserializeOwned>(
        &self,
        folder: Folder,
        name: &FileName,
    ) -> Result<PathBuf, SessionError> {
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
        let (id, title) = self.identity(game)?;
        Some(
            self.profile
                .path(Folder::Replays, &FileName::like(&title.name, &format!("{:06x}", id >> 40))),
        )
    }

    /// Keeps the journal of a game that has ended, with a report beside it. The game is over
    /// either way, so a failure here is passed over.
    pub(super) fn file_replay(&self, game: Game) {
        let story = self.story(game);
        let is_news = |path: &PathBuf| {
            store::read_bytes(path, story.len() as u64).ok().as_ref() != Some(&story)
        };
        let Some(path) = self.replay_path(game).filter(|path| !story.is_empty() && is_news(path))
        else {
            return;
        };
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
