//! Starting a shared match.

use std::collections::BTreeSet;

use super::{
    SharedMatches,
    commit::{Commit, members},
    sitter_name,
};
use crate::{
    arena::{Player, Setup},
    controller::{
        club::{ClubError, SharedMatchError, find_member},
        games::{RunningMatch, SharedProgress, Stakes, match_title},
        identity::GameId,
    },
    dice::entropy,
    store::{ClubLock, FileName, StoreError},
};

/// A member may have this many open. A match that has ended counts until they have seen how.
const MOST_MATCHES: usize = 10;
/// Two members may have this many open together, so that nobody can fill another's list.
const MOST_BETWEEN_TWO: usize = 2;

/// A challenge that everyone has room for, and that nobody has been told of yet.
pub struct DraftChallenge {
    pub stakes: Stakes,
    first_commit: Commit,
    members: BTreeSet<FileName>,
    /// This keeps that room free until the challenge is sent.
    _seats_lock: ClubLock,
}

impl SharedMatches {
    pub(in crate::controller) fn draft_challenge(
        &self,
        mut setup: Setup,
    ) -> Result<DraftChallenge, SharedMatchError> {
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
        let seats_lock = self.folder.lock_seats()?;
        for member in &members {
            self.check_room(member)?;
        }

        let stakes = Stakes::of(&setup.seats);
        let mut title = match_title(&setup);
        title.name = setup.seats.iter().map(sitter_name).collect::<Vec<_>>().join(" v ");
        let (mut running, frames) = RunningMatch::begin(setup)?;
        // With the seed's own dice, the match could be rehearsed roll for roll.
        running.game.reseed_dice(entropy());
        let progress =
            SharedProgress { challenger: own_name.to_string(), ..SharedProgress::default() };
        let first_commit = Commit { title, progress, frames, game: running.game };
        Ok(DraftChallenge { stakes, first_commit, members, _seats_lock: seats_lock })
    }

    /// Seats every member and rings them. If that fails, nothing is left of the match.
    pub(in crate::controller) fn send_challenge(
        &self,
        draft: DraftChallenge,
    ) -> Result<GameId, StoreError> {
        let id = GameId::fresh();
        let log = self.log_of(id);
        let commit = draft.first_commit.trimmed_for(&log);
        let seated = log.lock().and_then(|writer| {
            writer.append(&commit)?.sync()?;
            draft.members.iter().try_for_each(|member| self.folder.take_seat(member, id.0))
        });
        if let Err(error) = seated {
            draft.members.iter().for_each(|member| self.folder.leave_seat(member, id.0));
            log.remove();
            return Err(error);
        }
        draft.members.iter().for_each(|member| self.folder.ring(member));
        Ok(id)
    }

    fn check_room(&self, member: &FileName) -> Result<(), ClubError> {
        let own_name = self.folder.own_name();
        let latest_commit = |id| self.log_of(GameId(id)).latest().ok()?;
        let open: Vec<Commit> =
            self.folder.seats(member).into_iter().filter_map(latest_commit).collect();
        if open.len() >= MOST_MATCHES {
            return Err(ClubError::TooManyMatches(member.clone(), MOST_MATCHES));
        }
        let together = open.iter().filter(|commit| members(&commit.game).contains(own_name));
        if member != own_name && together.count() >= MOST_BETWEEN_TWO {
            return Err(ClubError::TooManyTogether(member.clone(), MOST_BETWEEN_TWO));
        }
        Ok(())
    }
}
