//! Inviting members to a match or a mission, within limits that keep anyone from being flooded.

use std::collections::BTreeSet;

use super::{SharedGame, SharedGames, Standing, commit::Commit, standing::sitter_name};
use crate::{
    arena::{self, Player},
    controller::{
        club::{ClubError, SharedGameError, find_member},
        games::{Challenge, Crew, NewGame, RunningGame, Scoring, match_title},
        history::GameTitle,
        identity::{Game, GameId},
    },
    mission::{self, Role},
    plain::listed_with_and,
    store::{ClubLock, FileName, StoreError},
};

/// A member may have this many open. A game that has ended counts until they have seen how.
const MOST_GAMES: usize = 10;
/// Two members may have this many open together, so that nobody can fill another's list.
const MOST_BETWEEN_TWO: usize = 2;
/// After this many recent invitations to one member have come to nothing, the next has to wait.
const MOST_IN_VAIN: usize = 4;
const MOST_PARTNERS: usize = 4;

/// An invitation that everyone has room for, and that nobody has been told of yet.
pub struct DraftInvitation {
    first_commit: Commit,
    /// This keeps that room free until the invitation is sent.
    _seats_lock: ClubLock,
}

impl DraftInvitation {
    pub fn game(&self) -> Game {
        self.first_commit.game.kind()
    }
}

impl SharedGames {
    pub(in crate::controller) fn draft_challenge(
        &self,
        mut setup: arena::Setup,
        rematch_of: Option<GameId>,
    ) -> Result<DraftInvitation, SharedGameError> {
        let own_name = self.folder.own_name();
        let mut members = BTreeSet::new();
        for seat in setup.seats.iter_mut().filter(|seat| seat.player != Player::Computer) {
            let member = match &seat.member {
                Some(name) => find_member(&self.folder, name)?,
                None => own_name.clone(),
            };
            seat.member = Some(member.to_string());
            members.insert(member);
        }
        if members.len() < 2 || !members.contains(own_name) {
            return Err(ClubError::NeedsBoth.into());
        }
        let name = setup.seats.iter().map(sitter_name).collect::<Vec<_>>().join(" v ");
        let title = GameTitle { name, ..match_title(&setup) };
        let mut challenge = Challenge::new(setup, own_name.to_string(), self.clock.timestamp())?;
        challenge.rematch_of = rematch_of;
        self.draft(Commit {
            title,
            frames: Vec::new(),
            game: RunningGame::Challenge(Box::new(challenge)),
        })
    }

    pub(in crate::controller) fn draft_mission(
        &self,
        setup: mission::Setup,
        scoring: Scoring,
        friends: &[String],
    ) -> Result<DraftInvitation, SharedGameError> {
        let mut names = vec![self.folder.own_name().to_string()];
        if !(1..MOST_PARTNERS).contains(&friends.len()) {
            return Err(ClubError::Partners(MOST_PARTNERS - 1).into());
        }
        for friend in friends {
            let member = find_member(&self.folder, friend)?;
            if names.contains(&member.to_string()) {
                return Err(ClubError::InvitedTwice(member).into());
            }
            names.push(member.to_string());
        }
        let NewGame { mut saved, opening } = NewGame::mission(setup, scoring);
        if let RunningGame::Mission(mission) = &mut saved.state {
            let troopers = mission.view().active().filter(|unit| unit.role == Role::Trooper);
            let troopers: Vec<_> = troopers.map(|unit| unit.id).collect();
            if troopers.len() < names.len() {
                return Err(ClubError::TooFewTroopers(names.len()).into());
            }
            saved.title.about +=
                &format!(", co-op: {}", listed_with_and(&names).unwrap_or_default());
            mission.is_coached = false;
            mission.crew = Some(Crew::new(names, &troopers, self.clock.timestamp()));
        }
        self.draft(Commit { title: saved.title, frames: opening, game: saved.state })
    }

    fn draft(&self, first_commit: Commit) -> Result<DraftInvitation, SharedGameError> {
        let seats_lock = self.folder.lock_seats()?;
        for member in &first_commit.game.members() {
            self.check_room(member)?;
        }
        Ok(DraftInvitation { first_commit, _seats_lock: seats_lock })
    }

    /// Seats every member and rings them. If that fails, nothing is left of the game.
    pub(in crate::controller) fn send(&self, draft: DraftInvitation) -> Result<GameId, StoreError> {
        let id = GameId::fresh();
        let log = self.log_of(id);
        let members = draft.first_commit.game.members();
        let seated = log.lock().and_then(|writer| {
            writer.append(&draft.first_commit)?.sync()?;
            members.iter().try_for_each(|member| self.folder.take_seat(member, id.0))
        });
        if let Err(error) = seated {
            members.iter().for_each(|member| self.folder.leave_seat(member, id.0));
            log.remove();
            return Err(error);
        }
        members.iter().for_each(|member| self.folder.ring(member));
        Ok(id)
    }

    fn check_room(&self, member: &FileName) -> Result<(), ClubError> {
        let own_name = self.folder.own_name();
        let (mut open, mut together, mut in_vain) = (0, 0, 0);
        for id in self.folder.seats(member).into_iter().map(GameId) {
            let Ok(Some(commit)) = self.log_of(id).latest() else { continue };
            let is_ours = commit.game.members().contains(own_name);
            let shared = SharedGame::of(id, member, commit);
            if shared.has_lapsed_for_good(self.clock.timestamp()) {
                self.unseat(member, id);
            } else if let Standing::Lapsed { from, .. } = &shared.standing {
                in_vain += usize::from(from == own_name.as_str());
            } else if shared.is_listed() {
                open += 1;
                together += usize::from(is_ours && member != own_name);
            }
        }
        if open >= MOST_GAMES {
            Err(ClubError::TooManyGames(member.clone(), MOST_GAMES))
        } else if together >= MOST_BETWEEN_TWO {
            Err(ClubError::TooManyTogether(member.clone(), MOST_BETWEEN_TWO))
        } else if in_vain >= MOST_IN_VAIN {
            Err(ClubError::InvitedTooOften(member.clone()))
        } else {
            Ok(())
        }
    }
}
