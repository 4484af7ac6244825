//! Accepting, declining and claiming. These go straight to the log, so the game need not be in hand.

use super::{SharedGames, commit::Commit};
use crate::{
    arena::{MoveClock, Team},
    controller::{
        club::{ClubError, SharedGameError, presence::Presence},
        games::{Challenge, CrewOrder, Order, RunningGame},
        history::StoredFrame,
        identity::GameId,
    },
    plain::roughly,
    store::FileName,
};

type Frames = Result<Vec<StoredFrame>, SharedGameError>;

impl SharedGames {
    /// With no team, the member takes the one that was dealt or named for them.
    pub(in crate::controller) fn accept(
        &self,
        id: GameId,
        team: Option<Team>,
    ) -> Result<(), SharedGameError> {
        self.amend(id, |game| {
            let RunningGame::Challenge(challenge) = game else {
                return self.crew_order(id, game, CrewOrder::Join);
            };
            check_open(challenge)?;
            challenge.accept(self.folder.own_name().as_str(), team)?;
            if !challenge.is_accepted_by_all() {
                return Ok(Vec::new());
            }
            self.check_all_are_there(challenge)?;
            let (running, frames) = challenge.begin(self.clock.timestamp())?;
            *game = RunningGame::Arena(Box::new(running));
            Ok(frames)
        })
    }

    /// Turns an invitation down, or withdraws from a challenge that has not begun.
    pub(in crate::controller) fn decline(&self, id: GameId) -> Result<(), SharedGameError> {
        self.amend(id, |game| {
            let RunningGame::Challenge(challenge) = game else {
                return self.crew_order(id, game, CrewOrder::Leave);
            };
            check_open(challenge)?;
            challenge.called_off_by = Some(self.folder.own_name().to_string());
            Ok(Vec::new())
        })
    }

    /// Takes the win from a player whose time has run out.
    pub(in crate::controller) fn claim(&self, id: GameId) -> Result<(), SharedGameError> {
        self.amend(id, |game| {
            let is_waiting = game.is_waiting();
            let RunningGame::Arena(running) = game else { return Err(ClubError::NoClock.into()) };
            if let Some(verdict) = running.game.verdict() {
                return Err(ClubError::AlreadyOver(verdict).into());
            }
            let deadline = running.deadline().ok_or(ClubError::NoClock)?;
            let now = self.clock.timestamp();
            if !is_waiting {
                return Err(ClubError::OwnMove.into());
            }
            if now < deadline {
                return Err(ClubError::TimeLeft(roughly(now.until(deadline))).into());
            }
            let frames = running.time_out();
            if let Some(progress) = &mut running.shared {
                progress.moved_at = now;
            }
            Ok(frames)
        })
    }

    fn crew_order(&self, id: GameId, game: &mut RunningGame, order: CrewOrder) -> Frames {
        let occasion = self.occasion(id, game);
        let RunningGame::Mission(mission) = game else { return Err(ClubError::Begun.into()) };
        Ok(mission.obey_together(Order::Crew(order), None, &occasion)?)
    }

    /// A live clock starts with the last answer, and would run out on anyone who had gone by then.
    fn check_all_are_there(&self, challenge: &Challenge) -> Result<(), ClubError> {
        if challenge.terms().clock != MoveClock::Live {
            return Ok(());
        }
        let members = challenge.members().filter_map(|name| name.parse::<FileName>().ok());
        let mut others = members.filter(|member| member != self.folder.own_name());
        match others.find(|member| self.folder.presence::<Presence>(member).is_none()) {
            Some(absent) => Err(ClubError::AwayFromLiveMatch(absent)),
            None => Ok(()),
        }
    }

    fn amend(
        &self,
        id: GameId,
        change: impl FnOnce(&mut RunningGame) -> Frames,
    ) -> Result<(), SharedGameError> {
        let mut log = self.log_of(id);
        let writer = log.lock()?;
        let Commit { title, game, .. } = log.latest()?.ok_or(ClubError::NoSuchGame)?;
        let mut game = game.seen_by(self.folder.own_name());
        let frames = change(&mut game)?;
        let added = self.publish(&mut Commit { title, frames, game }, writer)?;
        // The others can see the change by now, so it stands even if the disk does not confirm it.
        _ = added.sync();
        Ok(())
    }
}

fn check_open(challenge: &Challenge) -> Result<(), ClubError> {
    if challenge.called_off_by.is_some() { Err(ClubError::CalledOff) } else { Ok(()) }
}
