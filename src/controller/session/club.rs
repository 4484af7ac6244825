//! The requests that join the club to the games in hand.

use super::{Session, SessionError};
use crate::{
    arena::{self, Picture},
    controller::{
        club::{Attention, Club, ClubError, SharedMatch, Watcher},
        games::ArenaOrder,
        history::{Entry, Frame, entries},
        identity::{Game, GameId},
    },
    store::{Checkpoint, StoreError},
};

impl Session {
    /// Gives the club, or the refusal for a profile that is in none.
    pub fn club(&self) -> Result<&Club, ClubError> {
        self.club.as_ref().ok_or(ClubError::NoClub)
    }

    /// Lists them oldest first, as they stood at the last [`Self::check_matches`].
    pub fn shared_matches(&self) -> impl Iterator<Item = &SharedMatch> {
        self.club.iter().flat_map(|club| club.matches.list())
    }

    /// How many shared matches await this member, besides any that they are looking at.
    pub fn matches_awaiting(&self, attention: Attention) -> usize {
        self.club.as_ref().map_or(0, |club| club.matches.count_awaiting(attention, &self.games))
    }

    /// Sees who is watching and how the shared matches stand, and returns the news of those matches.
    pub fn answer_bell(&mut self, attention: Attention) -> Vec<String> {
        if let Some(club) = &mut self.club {
            club.count_watchers();
        }
        self.check_matches(attention)
    }

    /// Looks at how each shared match stands, and tells of those that have come to await this member.
    pub fn check_matches(&mut self, attention: Attention) -> Vec<String> {
        self.refresh_matches(attention);
        self.club.as_mut().map(|club| club.matches.take_notices()).unwrap_or_default()
    }

    pub fn allow_watchers(&mut self, allows: bool) {
        if let Some(club) = &mut self.club {
            club.allow_watchers(allows, &self.games);
        }
    }

    pub fn watch(&mut self, name: &str) -> Result<Watcher, ClubError> {
        self.club.as_mut().ok_or(ClubError::NoClub)?.watch(name, &self.games, self.archive.record())
    }

    pub fn stop_watching(&mut self) {
        if let Some(club) = &mut self.club {
            club.stop_watching(&self.games);
        }
    }

    /// Turns to the match in progress, or failing that to a shared one that is waiting. Returns its
    /// news, or `None` if there is no such match.
    pub fn resume_match(&mut self) -> Result<Option<Vec<Entry>>, SessionError> {
        if self.games.in_progress(Game::Arena) {
            self.turn_to(Game::Arena);
            return Ok(Some(entries(self.match_news()?)));
        }
        match self.club.as_ref().and_then(|club| club.matches.most_pressing()) {
            Some(shared) => self.join(&shared).map(Some),
            None => Ok(None),
        }
    }

    /// Makes a shared match the match in hand, and returns the latest news of it.
    pub fn join(&mut self, shared: &SharedMatch) -> Result<Vec<Entry>, SessionError> {
        if self.games.shared_match_id() == Some(shared.id) {
            self.turn_to(Game::Arena);
        } else {
            self.take_up_match(shared.id, |session| session.make_way(Game::Arena))?;
        }
        Ok(entries(self.match_news()?))
    }

    /// Brings the match in hand up to date, if it is shared. What is new waits for
    /// [`Self::match_news`], and until then no order is taken.
    pub fn follow_match(&mut self) -> Result<(), StoreError> {
        if let Some(club) = &mut self.club
            && club.matches.follow(&mut self.games)?
        {
            self.save_shared_match();
        }
        Ok(())
    }

    /// What has happened in the match in hand since it was last shown. The caller must show it.
    pub fn match_news(&mut self) -> Result<Vec<Frame<Picture>>, StoreError> {
        self.follow_match()?;
        Ok(self.club.as_mut().map(|club| club.matches.take_unshown()).unwrap_or_default())
    }

    pub fn has_match_news(&self) -> bool {
        self.club.as_ref().is_some_and(|club| club.matches.has_unshown())
    }

    /// Resigns this member's shared matches, takes them off the boards and deletes their profile.
    pub fn leave_the_club(mut self) -> Result<(), SessionError> {
        self.check_matches(Attention::Elsewhere);
        let matches: Vec<_> = self.shared_matches().cloned().collect();
        for shared in matches.iter().filter(|shared| shared.is_readable()) {
            self.join(shared)?;
            if self.games.in_progress(Game::Arena) {
                self.abandon(Game::Arena)?;
            }
        }
        let club = self.club.as_mut().ok_or(ClubError::NoClub)?;
        club.matches.leave_all();
        club.leave_the_boards()?;
        // These go first, since they may still be writing a checkpoint.
        drop(self.games);
        drop(self.archive);
        Ok(self.profile.delete()?)
    }

    pub(super) fn challenge(&mut self, setup: arena::Setup) -> Result<Vec<Entry>, SessionError> {
        let draft = self.club()?.matches.draft_challenge(setup)?;
        let sent = Entry::notice(format!("You have sent a challenge to a {} match.", draft.stakes));
        // Whatever may refuse comes before anyone is told.
        self.make_way(Game::Arena)?;
        let id = self.club()?.matches.send_challenge(draft)?;
        self.take_up_match(id, |_| Ok(()))?;
        Ok([vec![sent], entries(self.match_news()?)].concat())
    }

    pub(super) fn shared_order(
        &mut self,
        order: ArenaOrder,
    ) -> Result<Vec<Frame<Picture>>, SessionError> {
        let club = self.club.as_mut().ok_or(ClubError::NoClub)?;
        let given = club.matches.give_order(order, &mut self.games);
        let synced = given.map(|added| added.sync());
        self.refresh_matches(Attention::OnTheGame);
        self.save_shared_match();
        // The others can see the order by now, so it stands even if the disk has not confirmed it.
        if let Err(error) = synced? {
            self.saver.note_failure(error, self.clock.uptime());
        }
        Ok(self.match_news()?)
    }

    /// A match whose log has been lost can be given up all the same.
    pub(super) fn resign(&mut self) -> Result<(), SessionError> {
        match self.follow_match() {
            Err(error) if error.is_missing() || error.is_damage() => Ok(()),
            _ => self.shared_order(ArenaOrder::Resign).map(drop),
        }
    }

    /// The match in hand is moved by `make_way` only once the new one has been read.
    fn take_up_match(
        &mut self,
        id: GameId,
        make_way: fn(&mut Self) -> Result<(), SessionError>,
    ) -> Result<(), SessionError> {
        let copy = self.club()?.matches.read_copy(id)?;
        make_way(self)?;
        self.club.as_mut().ok_or(ClubError::NoClub)?.matches.take_up(copy, &mut self.games);
        self.games.turn_to(Game::Arena);
        self.refresh_matches(Attention::OnTheGame);
        self.save_shared_match();
        Ok(())
    }

    fn refresh_matches(&mut self, attention: Attention) {
        if let Some(club) = &mut self.club {
            club.matches.refresh(attention, &self.games);
            if self.saver.is_saved() {
                club.matches.leave_recorded(&self.games, self.archive.record());
            }
        }
    }

    /// No checkpoint is needed, because the club's log is the match and its mover has synced it.
    fn save_shared_match(&mut self) {
        self.enter_result_if_over(Game::Arena);
        self.save(Checkpoint::Later);
    }
}
