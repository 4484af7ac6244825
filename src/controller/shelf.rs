//! The files that a player picks from: named saves, replays and teams.

use std::path::PathBuf;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_bytes::ByteBuf;

use super::{
    Access, Game, MissionTable, Replay, Session, SessionError,
    arena::ArenaTable,
    keeper::{Saved, Table},
};
use crate::{
    arena::Team,
    store::{self, FileName, Folder, StoreError},
};

/// How many saves, teams or replays a hosted profile may have.
const HOSTED_CAP: usize = 20;

#[derive(Serialize, Deserialize)]
struct Shelved {
    game: Either,
    story: ByteBuf,
    origin: Origin,
}

#[derive(Serialize, Deserialize)]
enum Either {
    Mission(Box<Saved<MissionTable>>),
    Match(Box<Saved<ArenaTable>>),
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Origin {
    Named,
    /// Put here to make way for another game, and so taken off again when loaded.
    Displaced,
}

impl Session {
    /// Saves the game in hand under a name.
    pub fn save_as(&mut self, name: &FileName) -> Result<(), SessionError> {
        self.shelve(self.playing(), name, Origin::Named)
    }

    /// Takes up a named save. A game of its kind that is in progress is kept in its stead.
    pub fn load(&mut self, name: &FileName) -> Result<(), SessionError> {
        let Shelved { game, story, origin } = self.read_save(name)?;
        let kind = if matches!(game, Either::Mission(_)) { Game::Mission } else { Game::Arena };
        self.make_way(kind)?;
        match game {
            Either::Mission(saved) => self.missions.restore(*saved, &story),
            Either::Match(saved) => self.matches.restore(*saved, &story),
        }
        self.turn_to(kind);
        if origin == Origin::Displaced && self.trouble().is_none() {
            self.delete(Folder::Saves, name)?;
        }
        Ok(())
    }

    /// A line about a named save, or what is wrong with it.
    pub fn describe_save(&self, name: &FileName) -> String {
        fn describe(Saved { title, state, .. }: &Saved<impl Table>) -> String {
            format!("{} {}, {}", title.game.period(), state.turn(), title.about)
        }
        match self.read_save(name).map(|it| it.game) {
            Ok(Either::Mission(saved)) => describe(&saved),
            Ok(Either::Match(saved)) => describe(&saved),
            Err(StoreError::Newer { .. }) => "from a newer version".into(),
            Err(_) => "damaged".into(),
        }
    }

    pub fn delete(&self, folder: Folder, name: &FileName) -> Result<(), SessionError> {
        let path = self.profile.path(folder, name);
        if folder == Folder::Replays {
            _ = store::remove(&path.with_extension("txt"));
        }
        Ok(store::remove(&path)?)
    }

    fn read_save(&self, name: &FileName) -> Result<Shelved, StoreError> {
        let path = self.profile.path(Folder::Saves, name);
        let shelved: Shelved = store::read(&path)?;
        let sound = match &shelved.game {
            Either::Mission(saved) => saved.state.is_sound(),
            Either::Match(saved) => saved.state.is_sound(),
        };
        if !sound {
            return Err(StoreError::Damaged { path, why: "it contradicts itself".into() });
        }
        Ok(shelved)
    }

    /// Keeps a game that is in progress under Load, so that another can take its place.
    pub(super) fn make_way(&self, game: Game) -> Result<(), SessionError> {
        let live = self.kept(game).identity().filter(|_| self.in_progress(game));
        let Some((_, title)) = live else { return Ok(()) };
        let mut names = (1..).map(|number| FileName::like(&title.name, &format!("kept {number}")));
        let name = names.find(|name| !self.profile.path(Folder::Saves, name).exists());
        self.shelve(game, &name.ok_or(SessionError::NoGame)?, Origin::Displaced)
    }

    fn shelve(&self, game: Game, name: &FileName, origin: Origin) -> Result<(), SessionError> {
        let either = match game {
            Game::Mission => self.missions.game.clone().map(Box::new).map(Either::Mission),
            Game::Arena => self.matches.game.clone().map(Box::new).map(Either::Match),
        };
        let story = self.kept(game).story().into();
        let shelved = Shelved { game: either.ok_or(SessionError::NoGame)?, story, origin };
        Ok(store::write(&self.room_for::<Shelved>(Folder::Saves, name)?, &shelved)?)
    }

    pub fn save_team(&self, name: &FileName, team: &Team) -> Result<(), SessionError> {
        let team = Team { name: name.to_string(), ..team.clone() };
        Ok(store::write(&self.room_for::<Team>(Folder::Teams, name)?, &team)?)
    }

    /// The ready-made teams, and then the player's own that can be read.
    pub fn teams(&self) -> Vec<Team> {
        let names = self.profile.list(Folder::Teams);
        let own = names
            .iter()
            .filter_map(|name| store::read(&self.profile.path(Folder::Teams, name)).ok());
        Team::ready_made().into_iter().chain(own).collect()
    }

    /// Where a file may be written, within the cap and with nothing unreadable lost by it.
    fn room_for<T: DeserializeOwned>(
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
        let (id, title) = self.kept(game).identity()?;
        let name = FileName::like(&title.name, &format!("{:06x}", id >> 40));
        Some(self.profile.path(Folder::Replays, &name))
    }

    /// Keeps the journal of a game that has ended, with a report beside it.
    pub(super) fn file_replay(&self, game: Game) -> Result<(), SessionError> {
        let path = self.replay_path(game).ok_or(SessionError::NoGame)?;
        let story = self.kept(game).story();
        if story.is_empty() {
            return Err(SessionError::NoGame);
        }
        store::write_bytes(&path, &story)?;
        store::write_bytes(&path.with_extension("txt"), Replay::read(&path)?.report().as_bytes())?;
        if self.access == Access::Hosted {
            for surplus in self.profile.list(Folder::Replays).iter().skip(HOSTED_CAP) {
                _ = self.delete(Folder::Replays, surplus);
            }
        }
        Ok(())
    }
}
