//! The boards. Only what cannot be reloaded is on them: a daily's first try, a tour whose seed was
//! drawn, and a match between members.

mod compaction;
mod outbox;
mod standings;
mod tables;

use serde::Serialize;

use self::{
    standings::{LONGEST_BOARD, Standings},
    tables::Extent,
};
use super::{Club, ClubError};
use crate::{
    controller::{archive::Record, history::Replay},
    plain::printable,
    store::{ClubFolder, FileName, StoreError},
    tour::Day,
};

/// In the game a board shows this many rows, and then the player's own.
const ROWS_IN_GAME: usize = 25;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Leaderboard {
    /// What the board is of, in words.
    pub title: String,
    /// What a row's score counts, on a board that is ranked.
    pub measure: Option<Measure>,
    /// The rows, best or newest first.
    pub rows: Vec<BoardRow>,
    /// A daily's board has its day.
    #[serde(skip)]
    pub day: Option<Day>,
}

#[derive(Clone, Copy, strum::Display, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    Score,
    Wins,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct BoardRow {
    /// The member whose result this is.
    pub member: String,
    /// The member's place, on a board that is ranked.
    pub place: Option<usize>,
    /// The member's score or wins, on a board that is ranked.
    pub score: Option<i32>,
    /// The result in words.
    pub detail: String,
    #[serde(skip)]
    pub replay: Option<DailyReplay>,
}

/// The replay of a member's first try at a daily.
#[derive(Clone)]
pub struct DailyReplay {
    pub day: Day,
    member: String,
    name: String,
}

impl Leaderboard {
    /// Its title, and a sentence for each row.
    pub fn sentences(&self) -> Vec<String> {
        let mut sentences = vec![format!("{}.", self.title)];
        for BoardRow { member, place, score, detail, .. } in &self.rows {
            sentences.push(match (place.zip(*score), self.measure) {
                (Some((place, score)), Some(Measure::Score)) => {
                    format!("{place}. {member}, score {score}: {detail}.")
                }
                (Some((place, wins)), Some(Measure::Wins)) => {
                    format!("{place}. {member}, {wins} won of {detail}.")
                }
                _ => format!("{member}: {detail}."),
            });
        }
        if self.rows.is_empty() {
            sentences.push("Nobody yet.".into());
        }
        sentences
    }
}

impl BoardRow {
    fn listed(member: &str, detail: &str) -> Self {
        let member = printable(member, FileName::LONGEST);
        Self { member, place: None, score: None, detail: printable(detail, 300), replay: None }
    }

    fn ranked(member: &str, place: usize, score: i32, detail: &str) -> Self {
        Self { place: Some(place), score: Some(score), ..Self::listed(member, detail) }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Leaderboards {
    /// The board of each recent daily, with today's first.
    pub dailies: Vec<Leaderboard>,
    /// The board of each tier of the tour, with the highest first.
    pub tours: Vec<Leaderboard>,
    /// The board of wins in ranked matches.
    pub arena: Vec<Leaderboard>,
    /// The list of the latest results.
    pub recent: Vec<Leaderboard>,
    /// The list of the latest deaths on tours.
    pub fallen: Vec<Leaderboard>,
}

impl Club {
    /// The top of each board, and this member's own rows.
    pub fn boards(&self) -> Result<Leaderboards, StoreError> {
        let club = &self.folder;
        let (standings, mut log) = Standings::of(club)?;
        let extent = Extent {
            most_rows: ROWS_IN_GAME,
            own_name: Some(self.own_name()),
            today: self.today(),
        };
        let boards = tables::draw_up(&standings, &mut log, extent)?;
        if compaction::is_overdue(&standings) {
            drop(standings);
            _ = compaction::compact(club, None, self.today());
        }
        Ok(boards)
    }

    /// The watcher's own record says which dailies cannot be spoilt for them.
    pub(in crate::controller) fn daily_replay(
        &self,
        wanted: &DailyReplay,
        record: &Record,
    ) -> Result<Replay, ClubError> {
        if record.daily(wanted.day).is_none() {
            return Err(ClubError::ReplayWouldSpoil);
        }
        let read = || {
            let path = self.folder.replay(&wanted.member.parse().ok()?, &wanted.name.parse().ok()?);
            Replay::read(&path).ok()
        };
        read().ok_or_else(|| ClubError::NoReplay(printable(&wanted.member, FileName::LONGEST)))
    }

    pub(in crate::controller) fn leave_the_boards(&self) -> Result<(), StoreError> {
        compaction::compact(&self.folder, Some(self.own_name()), self.today())
    }

    fn today(&self) -> Day {
        Day::at(self.clock.calendar_time())
    }
}

impl Leaderboards {
    /// Every row of every board. It writes nothing, so anyone who can read the folder may ask.
    pub fn read(club: &ClubFolder, today: Day) -> Result<Self, StoreError> {
        let (standings, mut log) = Standings::of(club)?;
        tables::draw_up(
            &standings,
            &mut log,
            Extent { most_rows: LONGEST_BOARD, own_name: None, today },
        )
    }

    /// Lists the rows of the dailies that have a replay, with the latest day first.
    pub fn daily_replays(&self) -> impl Iterator<Item = (&BoardRow, &DailyReplay)> {
        let rows = self.dailies.iter().flat_map(|board| &board.rows);
        rows.filter_map(|row| Some((row, row.replay.as_ref()?)))
    }

    /// The boards of each kind, with the word that asks for them.
    pub fn pages(&self) -> [(&'static str, &[Leaderboard]); 5] {
        let Self { dailies, tours, arena, recent, fallen } = self;
        [
            ("Dailies", dailies),
            ("Tours", tours),
            ("Arena", arena),
            ("Recent", recent),
            ("Deaths", fallen),
        ]
    }
}
