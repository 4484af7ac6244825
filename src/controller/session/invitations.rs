//! Sending and answering invitations, and taking a shared game in hand.

use super::{Session, SessionError};
use crate::{
    arena::{self, Player, Team},
    controller::{
        club::{Attention, ClubError, DraftInvitation, FreshCopy, SharedGame},
        games::Scoring,
        history::Entry,
        identity::{Game, GameId},
    },
    mission,
};

impl Session {
    /// Starts a mission with other members, who are invited to it. One in progress is kept under Load.
    pub fn start_co_op(
        &mut self,
        setup: mission::Setup,
        scoring: Scoring,
        friends: &[String],
    ) -> Result<Vec<Entry>, SessionError> {
        let draft = self.club()?.shared.draft_mission(setup, scoring, friends)?;
        self.invite(draft)
    }

    pub(super) fn challenge(
        &mut self,
        setup: arena::Setup,
        rematch_of: Option<GameId>,
    ) -> Result<Vec<Entry>, SessionError> {
        let draft = self.club()?.shared.draft_challenge(setup, rematch_of)?;
        self.invite(draft)
    }

    fn invite(&mut self, draft: DraftInvitation) -> Result<Vec<Entry>, SessionError> {
        // Whatever may refuse comes before anyone is told.
        self.make_way(draft.game())?;
        let id = self.club()?.shared.send(draft)?;
        self.take_up(id)
    }

    /// Turns to a shared game, and returns the latest news of it. An invitation is accepted, and if it
    /// is a challenge, the player may bring a team.
    pub fn join(
        &mut self,
        shared: &SharedGame,
        team: Option<Team>,
    ) -> Result<Vec<Entry>, SessionError> {
        if team.is_some() && shared.team_terms.is_none() {
            return Err(ClubError::NoTeamNeeded.into());
        }
        if self.games.shared_id(shared.game) == Some(shared.id) && !shared.is_an_invitation() {
            self.turn_to(shared.game);
            return Ok(self.shared_news()?);
        }
        // Whatever may refuse comes before the game in hand is put away.
        if shared.is_an_invitation() {
            self.club()?.shared.accept(shared.id, team)?;
        }
        let copy = self.club()?.shared.read_copy(shared.id)?;
        self.make_way(shared.game)?;
        self.put_in_hand(copy)
    }

    pub fn decline(&mut self, shared: &SharedGame) -> Result<(), SessionError> {
        if !shared.is_an_invitation() {
            return Err(ClubError::NotInvited.into());
        }
        self.club()?.shared.decline(shared.id)?;
        self.refresh_shared_games(Attention::OnTheGame);
        Ok(())
    }

    /// Takes the win from a player whose time has run out, and turns to that match.
    pub fn claim(&mut self, shared: &SharedGame) -> Result<Vec<Entry>, SessionError> {
        self.club()?.shared.claim(shared.id)?;
        self.join(shared, None)
    }

    /// Does the same for the match in hand, whose news is left to be shown.
    pub fn claim_match_in_hand(&mut self) -> Result<(), SessionError> {
        let id = self.games.shared_id(Game::Arena).ok_or(ClubError::NoClock)?;
        Ok(self.club()?.shared.claim(id)?)
    }

    /// Returns the terms of a rematch, if the match in hand is shared and has ended.
    pub fn rematch_terms(&self) -> Option<arena::Setup> {
        let running = self.games.running_match()?;
        let has_ended = running.shared.is_some() && running.game.outcome().is_some();
        has_ended.then(|| running.rematch())
    }

    /// Challenges the players of the match in hand again, or accepts if one of them has done so first.
    /// With no team, the player is dealt a ready-made one.
    pub fn rematch(&mut self, team: Option<Team>) -> Result<Vec<Entry>, SessionError> {
        let mut setup = self.rematch_terms().ok_or(ClubError::NoRematch)?;
        let id = self.games.shared_id(Game::Arena);
        self.refresh_shared_games(Attention::OnTheGame);
        let offer =
            self.shared_games().find(|shared| shared.rematch_of == id && shared.is_an_invitation());
        if let Some(offer) = offer.cloned() {
            return self.join(&offer, team);
        }
        let team = team.unwrap_or_else(|| setup.secret_team());
        for seat in setup.seats.iter_mut().filter(|seat| seat.player == Player::Human) {
            seat.team = team.clone();
        }
        self.challenge(setup, id)
    }

    /// Turns to the match in progress, or failing that to a shared one that is waiting. Returns its
    /// news, or `None` if there is no such match.
    pub fn resume_match(&mut self) -> Result<Option<Vec<Entry>>, SessionError> {
        if self.games.in_progress(Game::Arena) {
            self.turn_to(Game::Arena);
            return Ok(Some(self.shared_news()?));
        }
        match self.club.as_ref().and_then(|club| club.shared.most_pressing_match()) {
            Some(shared) => self.join(&shared, None).map(Some),
            None => Ok(None),
        }
    }

    /// Returns the challenge that [`Self::resume_match`] would accept, if it would accept one.
    pub fn pressing_challenge(&self) -> Option<SharedGame> {
        let shared = self.club.as_ref()?.shared.most_pressing_match()?;
        (shared.is_an_invitation() && !self.games.in_progress(Game::Arena)).then_some(shared)
    }

    fn take_up(&mut self, id: GameId) -> Result<Vec<Entry>, SessionError> {
        let copy = self.club()?.shared.read_copy(id)?;
        self.put_in_hand(copy)
    }

    fn put_in_hand(&mut self, copy: FreshCopy) -> Result<Vec<Entry>, SessionError> {
        let game =
            self.club.as_mut().ok_or(ClubError::NoClub)?.shared.take_up(copy, &mut self.games);
        self.games.turn_to(game);
        self.has_just_arrived = true;
        self.refresh_shared_games(Attention::OnTheGame);
        self.save_copy(game);
        Ok(self.shared_news()?)
    }
}
