//! Matches in the record, which keeps them apart from missions.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Record;
use crate::{
    arena::{Match, Outcome},
    controller::identity::GameId,
    plain::counted,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RecordedMatch {
    pub id: GameId,
    pub teams: Vec<String>,
    pub winners: Option<String>,
    pub rounds: u32,
    pub ending: MatchEnding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum MatchEnding {
    Won,
    Lost,
    Drawn,
    Abandoned,
    /// Somebody won, but the humans here were on several sides or on none.
    Decided,
}

impl RecordedMatch {
    pub(in crate::controller) fn of(id: GameId, game: &Match) -> Self {
        let winner = if let Some(Outcome::Won(side)) = game.outcome() { Some(side) } else { None };
        let ending = match (game.outcome(), &game.human_sides()[..]) {
            (None, [_]) if game.is_home_side_out() => MatchEnding::Lost,
            (None, _) => MatchEnding::Abandoned,
            (Some(Outcome::Draw), _) => MatchEnding::Drawn,
            (_, &[own]) if winner == Some(own) => MatchEnding::Won,
            (_, [_]) => MatchEnding::Lost,
            _ => MatchEnding::Decided,
        };
        let teams = game.seat_ids().map(|seat| game.seat_name(seat)).collect();
        Self {
            id,
            teams,
            winners: winner.map(|side| game.side_name(side)),
            rounds: game.clock().round,
            ending,
        }
    }
}

impl fmt::Display for RecordedMatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let result = match (self.ending, &self.winners) {
            (MatchEnding::Decided, Some(winners)) => format!("won by {winners}"),
            (ending, _) => ending.to_string(),
        };
        write!(
            f,
            "Match, {}: {result} in {}.",
            self.teams.join(" v "),
            counted(self.rounds as usize, "round")
        )
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct MatchTally {
    /// How many matches were played.
    pub played: usize,
    /// How many matches were won.
    pub won: usize,
    /// How many matches were lost.
    pub lost: usize,
    /// How many matches were drawn.
    pub drawn: usize,
    /// How many matches were given up.
    pub abandoned: usize,
}

impl MatchTally {
    pub(super) fn count(&mut self, ending: MatchEnding) {
        self.played += 1;
        match ending {
            MatchEnding::Won => self.won += 1,
            MatchEnding::Lost => self.lost += 1,
            MatchEnding::Drawn => self.drawn += 1,
            MatchEnding::Abandoned => self.abandoned += 1,
            MatchEnding::Decided => {}
        }
    }
}

impl Record {
    pub fn match_tally(&self) -> MatchTally {
        let mut tally = self.earlier.matches;
        for recorded in &self.matches {
            tally.count(recorded.ending);
        }
        tally
    }

    /// Gives the totals, and a sentence on each of the latest matches.
    pub(super) fn describe_matches(&self) -> Vec<String> {
        const LATEST: usize = 10;
        let MatchTally { played, won, lost, drawn, abandoned } = self.match_tally();
        let totals = format!(
            "Arena: {played} played, {won} won, {lost} lost, {drawn} drawn, {abandoned} abandoned."
        );
        let latest = self.matches.iter().rev().take(LATEST).map(RecordedMatch::to_string);
        (played > 0).then_some(totals).into_iter().chain(latest).collect()
    }
}
