//! Starting, turning to, saving, loading and giving up games.

use std::hash::Hasher;

use siphasher::sip::SipHasher24;

use super::{Access, Session, SessionError};
use crate::{
    arena,
    controller::{
        archive::{LoadedSave, Origin, SaveFile},
        club::ClubError,
        games::{NewGame, RunningGame, Scoring},
        history::Entry,
        identity::Game,
    },
    dice::entropy,
    mission,
    store::{Checkpoint, Document, FileName, Folder, StoreError},
    tour::{Day, Seeding, Terms},
};

impl Session {
    /// Starts a mission. One in progress is kept under Load.
    pub fn start_mission(
        &mut self,
        setup: mission::Setup,
        scoring: Scoring,
    ) -> Result<Vec<Entry>, SessionError> {
        self.start(NewGame::mission(setup, scoring))
    }

    /// Starts a mission in which the coach gives instructions from the first move.
    pub fn start_coached_mission(
        &mut self,
        setup: mission::Setup,
    ) -> Result<Vec<Entry>, SessionError> {
        self.start(NewGame::coached_mission(setup))
    }

    /// Starts a match, or sends a challenge. A match in progress is kept under Load, or in the club
    /// if it is shared.
    pub fn start_match(&mut self, setup: arena::Setup) -> Result<Vec<Entry>, SessionError> {
        if setup.is_shared() {
            self.challenge(setup, None)
        } else {
            self.start(NewGame::arena(setup)?)
        }
    }

    pub fn start_arena_drill(&mut self) -> Result<Vec<Entry>, SessionError> {
        self.start(NewGame::arena_drill()?)
    }

    /// Starts a tour. One in progress goes in the record as abandoned.
    pub fn start_tour(&mut self, mut terms: Terms) -> Result<(), SessionError> {
        self.archive.record().admits(terms).map_err(SessionError::NotOpen)?;
        if terms.seeding == Seeding::Drawn
            && let Some(seed) = self.secret_seed("tour", entropy())?
        {
            terms.seed = seed;
            terms.seeding = Seeding::Secret;
        }
        self.start(NewGame::tour(terms))?;
        Ok(())
    }

    /// Starts today's daily. An unfinished daily carries on instead, whichever day's it is.
    pub fn take_up_daily(&mut self) -> Result<Vec<Entry>, SessionError> {
        let today = self.today();
        if self.games.in_progress(Game::Daily) {
            self.turn_to(Game::Daily);
            if let Some(Scoring::Daily(begun)) = self.games.mission().map(|mission| mission.scoring)
                && begun != today
            {
                self.notices.push(format!(
                    "You have not finished the daily of {begun}, so it carries on. Finish or \
                     abandon it to play today's."
                ));
            }
            return Ok(Vec::new());
        }
        let secret = self.secret_seed("daily", today.number())?;
        let mut setup = Day::mission(secret.unwrap_or(today.number()));
        if secret.is_some() {
            setup.brief.conceal();
        }
        self.start_mission(setup, Scoring::Daily(today))
    }

    pub fn turn_to(&mut self, game: Game) {
        self.games.turn_to(game);
        self.has_just_arrived = true;
        self.save(Checkpoint::Later);
    }

    /// Gives a game up. A shared one goes on without this player.
    pub fn abandon(&mut self, game: Game) -> Result<(), SessionError> {
        if self.games.is_shared(game) {
            self.walk_away(game)?;
        }
        self.give_up(game);
        Ok(())
    }

    pub(super) fn give_up(&mut self, game: Game) {
        // An invitation that is withdrawn before anything has come of it is no defeat.
        if !self.games.running(game).is_some_and(RunningGame::came_to_nothing) {
            self.enter_result(game);
        }
        self.games.discard(game);
        self.save(Checkpoint::Now);
    }

    /// Saves the game that is being played under a name, in place of any save that has it.
    pub fn save_as(&mut self, name: &FileName) -> Result<(), SessionError> {
        let save = self.copy_of(self.games.playing(), Origin::Named)?;
        Ok(self.archive.write_named_save(name, &save, &self.games)?)
    }

    /// Takes up a save. A game of its kind that is in progress is kept in its stead.
    pub fn load(&mut self, name: &FileName) -> Result<(), SessionError> {
        let LoadedSave { game: saved, journal, origin } = self.archive.load_save(name)?;
        let game = saved.state.kind();
        self.make_way(game).inspect_err(|_| _ = journal.path().remove())?;
        self.games.autosave_mut(game).replace(Some((saved, journal)));
        self.games.turn_to(game);
        self.enter_result_if_over(game);
        self.save(Checkpoint::Now);
        if origin == Origin::Automatic && self.games.autosave(game).is_durable() {
            self.archive.delete(Folder::Saves, name)?;
        }
        self.trim_automatic_saves();
        Ok(())
    }

    fn start(&mut self, new_game: NewGame) -> Result<Vec<Entry>, SessionError> {
        let game = new_game.saved.state.kind();
        let opening = new_game.opening_entries();
        self.make_way(game)?;
        self.games.put_in_hand(new_game);
        self.games.turn_to(game);
        // The computer may have played a match out by itself.
        self.enter_result_if_over(game);
        self.save(Checkpoint::InBackground);
        self.trim_automatic_saves();
        Ok(opening)
    }

    fn trim_automatic_saves(&mut self) {
        for name in self.archive.trim_automatic_saves() {
            self.notices.push(format!(
                "This server keeps only your latest unfinished games, so \"{name}\" has been removed \
                 from Load. A game that you save under a name is never removed."
            ));
        }
    }

    /// Deals with a game in progress, so that another can take its place. It is kept under Load if
    /// it may be, and otherwise given up. A shared game simply waits in the club.
    pub(super) fn make_way(&mut self, game: Game) -> Result<(), SessionError> {
        if !self.games.in_progress(game) || self.games.is_shared(game) {
            return Ok(());
        }
        if game.can_be_reloaded() {
            let save = self.copy_of(game, Origin::Automatic)?;
            self.archive.write_automatic_save(&save)?;
        } else {
            self.enter_result(game);
        }
        Ok(())
    }

    fn copy_of(&mut self, game: Game, origin: Origin) -> Result<Document<SaveFile>, SessionError> {
        if !game.can_be_reloaded() {
            return Err(SessionError::NoCopies(game));
        }
        if self.games.is_shared(game) {
            return Err(ClubError::NoCopies.into());
        }
        // Making a copy writes the game's journal first.
        self.saver.prepare(&self.profile)?;
        let (game, journal) = self.games.autosave_mut(game).copy()?.ok_or(SessionError::NoGame)?;
        Ok(Document { value: SaveFile { game, origin }, attachment: Some(journal) })
    }

    /// On a host, gives a seed that no player can work out, however many others they have seen.
    fn secret_seed(&self, purpose: &str, number: u64) -> Result<Option<u64>, StoreError> {
        let (Access::Hosted(_), Some(club)) = (self.access, self.profile.club()) else {
            return Ok(None);
        };
        let mut hash = SipHasher24::new_with_key(&club.secret()?);
        hash.write(&[purpose.as_bytes(), &number.to_le_bytes()].concat());
        Ok(Some(hash.finish()))
    }
}
