//! Starting a shared match.

use std::collections::BTreeSet;

use super::commit::{Commit, members};
use crate::{
    arena::{Player, Setup},
    controller::{
        Entry, Game, GameId, Session, SessionError, Stakes,
        arena::{RunningMatch, SharedProgress},
        history::Title,
        session::club::ClubError,
    },
    dice::entropy,
    store::FileName,
};

/// For one member. A match that has ended counts until they have seen how.
const MOST_MATCHES: usize = 10;
/// Between two members, so that nobody can fill another's list.
const MOST_BETWEEN_TWO: usize = 2;

impl Session {
    pub(in crate::controller) fn challenge(
        &mut self,
        mut setup: Setup,
        mut title: Title,
    ) -> Result<Vec<Entry>, SessionError> {
        let (me, club) = (self.profile.name().clone(), self.profile.club().clone());
        let mut members = BTreeSet::from([me.clone()]);
        for seat in setup.seats.iter_mut().filter(|seat| seat.player != Player::Computer) {
            let member =
                seat.member.as_ref().map_or(Ok(me.clone()), |name| self.find_member(name))?;
            seat.member = Some(member.to_string());
            members.insert(member);
        }
        if members.len() == 1 || setup.seats.iter().all(|seat| seat.member != Some(me.to_string()))
        {
            return Err(ClubError::NeedsBoth.into());
        }
        let seats_lock = club.lock_seats()?;
        members.iter().try_for_each(|member| self.check_room(member))?;
        let sitters = setup.seats.iter().map(|seat| seat.member.as_deref().unwrap_or("computer"));
        title.name = sitters.collect::<Vec<_>>().join(" v ");
        let sent = format!("You have sent a challenge to a {} match.", Stakes::of(&setup.seats));
        let ((mut running, frames), id) = (RunningMatch::begin(setup)?, GameId::fresh());
        // With the seed's own dice, it could be rehearsed roll for roll.
        running.game.change_dice(entropy());
        // Whatever may refuse comes before anyone is told.
        self.make_way(Game::Arena)?;
        let progress = SharedProgress { challenger: me.to_string(), ..SharedProgress::default() };
        let log = club.shared_match(id.0);
        let commit = Commit { title, progress, frames, game: running.game }.trimmed_for(&log);
        let seated = log.lock().and_then(|writer| {
            writer.add(&commit)?.sync()?;
            members.iter().try_for_each(|member| club.take_seat(member, id.0))
        });
        if let Err(error) = seated {
            members.iter().for_each(|member| club.leave_seat(member, id.0));
            log.remove();
            return Err(error.into());
        }
        drop(seats_lock);
        members.iter().for_each(|member| club.ring(member));
        Ok([vec![Entry::notice(sent)], self.take_up(id, |_| Ok(()))?].concat())
    }

    fn check_room(&self, member: &FileName) -> Result<(), ClubError> {
        let (me, club) = (self.profile.name(), self.profile.club());
        let latest = |id| club.shared_match::<Commit>(id).latest().ok()?;
        let games: Vec<_> =
            club.seats(member).into_iter().filter_map(latest).map(|commit| commit.game).collect();
        if games.len() >= MOST_MATCHES {
            Err(ClubError::TooManyMatches(member.clone(), MOST_MATCHES))
        } else if member != me
            && games.iter().filter(|game| members(game).contains(me)).count() >= MOST_BETWEEN_TWO
        {
            Err(ClubError::TooManyTogether(member.clone(), MOST_BETWEEN_TWO))
        } else {
            Ok(())
        }
    }
}
