//! The lobby: who is there, what is waiting, watching, and leaving the club for good.

use super::{Session, SessionError};
use crate::controller::{
    club::{Attention, Club, ClubError, DailyReplay, Leaderboard, SharedGame, Watcher},
    games::Scoring,
    history::Replay,
};

impl Session {
    /// Gives the club, or the refusal for a profile that is in none.
    pub fn club(&self) -> Result<&Club, ClubError> {
        self.club.as_ref().ok_or(ClubError::NoClub)
    }

    /// Lists them oldest first, as they stood at the last [`Self::check_shared_games`].
    pub fn shared_games(&self) -> impl Iterator<Item = &SharedGame> {
        self.club.iter().flat_map(|club| club.shared.list())
    }

    /// How many shared games await this member, besides any that they are looking at.
    pub fn games_awaiting(&self, attention: Attention) -> usize {
        self.club.as_ref().map_or(0, |club| club.shared.count_awaiting(attention, &self.games))
    }

    /// Sees who is watching and how the shared games stand, and returns the news of those games.
    pub fn answer_bell(&mut self, attention: Attention) -> Vec<String> {
        if let Some(club) = &mut self.club {
            club.count_watchers();
        }
        self.check_shared_games(attention)
    }

    /// Looks at how each shared game stands, and tells of those that have come to await this member.
    pub fn check_shared_games(&mut self, attention: Attention) -> Vec<String> {
        self.refresh_shared_games(attention);
        self.club.as_mut().map(|club| club.shared.take_notices()).unwrap_or_default()
    }

    pub(super) fn refresh_shared_games(&mut self, attention: Attention) {
        if let Some(club) = &mut self.club {
            club.shared.refresh(attention, &self.games);
            if self.saver.is_saved() {
                club.shared.leave_finished(&self.games, self.archive.record());
            }
        }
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

    /// Returns the club's board for the daily that has just ended here, if anyone else is on it.
    pub fn results_of_the_daily(&self) -> Option<Leaderboard> {
        let mission = self.games.mission().filter(|mission| mission.is_over())?;
        let Scoring::Daily(day) = mission.scoring else { return None };
        let own_name = self.profile.name().as_str();
        let has = |board: &Leaderboard, is_own: bool| {
            board.rows.iter().any(|row| (row.member == own_name) == is_own)
        };
        let mut boards = self.club.as_ref()?.boards().ok()?.dailies.into_iter();
        boards.find(|board| board.day == Some(day) && has(board, true) && has(board, false))
    }

    pub fn daily_replay(&self, wanted: &DailyReplay) -> Result<Replay, ClubError> {
        self.club()?.daily_replay(wanted, self.archive.record())
    }

    /// Gives up this member's shared games, takes them off the boards and deletes their profile.
    pub fn leave_the_club(mut self) -> Result<(), SessionError> {
        self.check_shared_games(Attention::Elsewhere);
        let shared_games: Vec<_> = self.shared_games().cloned().collect();
        for shared in shared_games.iter().filter(|shared| shared.is_readable()) {
            if shared.is_an_invitation() {
                self.decline(shared)?;
                continue;
            }
            self.join(shared, None)?;
            if self.games.in_progress(shared.game) {
                self.abandon(shared.game)?;
            }
        }
        let club = self.club.as_mut().ok_or(ClubError::NoClub)?;
        club.shared.leave_all();
        club.leave_the_boards()?;
        // These go first, since they may still be writing a checkpoint.
        drop(self.games);
        drop(self.archive);
        Ok(self.profile.delete()?)
    }
}
