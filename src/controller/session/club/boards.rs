//! The boards. Only what cannot be reloaded or rehearsed is on them: a daily's first try, a tour
//! whose seed was drawn, and a match between members.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
};

use serde::Serialize;

use crate::{
    controller::{
        Ending,
        record::{MatchEnding, PostedResult, RankedGame},
        today,
    },
    plain::printable,
    store::{ClubFolder, FileName, StoreError},
    tour::Day,
};

const LONGEST_BOARD: usize = 200;
const PAST_DAILIES: usize = 30;
const RECENT: usize = 30;

#[derive(Serialize)]
pub struct Leaderboard {
    pub title: String,
    /// What a row's score counts, on a board that is ranked.
    pub measure: Option<Measure>,
    pub rows: Vec<BoardRow>,
}

#[derive(Clone, Copy, strum::Display, Serialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    Score,
    Wins,
}

#[derive(Serialize)]
pub struct BoardRow {
    pub member: String,
    /// On a board that is ranked.
    pub score: Option<i32>,
    pub detail: String,
}

impl Leaderboard {
    /// Its title, and a sentence for each row.
    pub fn sentences(&self) -> Vec<String> {
        let row = |(BoardRow { member, score, detail }, place): (&BoardRow, usize)| match score
            .zip(self.measure)
        {
            Some((score, Measure::Score)) => format!("{place}. {member}, score {score}: {detail}."),
            Some((wins, Measure::Wins)) => format!("{place}. {member}, {wins} won of {detail}."),
            None => format!("{member}: {detail}."),
        };
        let nobody = self.rows.is_empty().then(|| "Nobody yet.".into());
        [format!("{}.", self.title)]
            .into_iter()
            .chain(self.rows.iter().zip(1..).map(row))
            .chain(nobody)
            .collect()
    }

    /// Each member's best, and of equals the earlier.
    fn ranked(title: String, mut results: Vec<(&PostedResult, Ending, i32)>) -> Self {
        results.sort_by_key(|&(_, ending, score)| Reverse((ending == Ending::Won, score)));
        let mut placed = HashSet::new();
        let best = results.into_iter().filter(|(posted, ..)| placed.insert(&posted.member));
        let rows = best.map(|(posted, _, score)| {
            BoardRow::new(&posted.member, Some(score), &posted.game.tell())
        });
        Self { title, measure: Some(Measure::Score), rows: rows.take(LONGEST_BOARD).collect() }
    }
}

impl BoardRow {
    fn new(member: &str, score: Option<i32>, detail: &str) -> Self {
        Self { member: printable(member, FileName::LONGEST), score, detail: printable(detail, 300) }
    }
}

#[derive(Serialize)]
pub struct Leaderboards {
    /// Today's first.
    pub dailies: Vec<Leaderboard>,
    /// The highest tier first.
    pub tours: Vec<Leaderboard>,
    pub arena: Vec<Leaderboard>,
    pub recent: Vec<Leaderboard>,
    pub fallen: Vec<Leaderboard>,
}

impl Leaderboards {
    pub fn read(club: &ClubFolder) -> Result<Self, StoreError> {
        let mut results: Vec<PostedResult> = match club.results().news() {
            Err(error) if error.is_missing() => Vec::new(),
            read => read?,
        };
        let mut seen = HashSet::with_capacity(results.len());
        results.retain(|posted| seen.insert((posted.id, posted.member.clone())));
        let latest = || results.iter().rev();
        let told = |it: &PostedResult| format!("{}: {}", it.heading(), it.game.tell());
        let recent = latest().map(|it| BoardRow::new(&it.member, None, &told(it)));
        let fallen = latest().flat_map(|posted| {
            let fallen =
                if let RankedGame::Tour(tour) = &posted.game { &tour.fallen[..] } else { &[] };
            fallen
                .iter()
                .rev()
                .map(|it| BoardRow::new(&posted.member, None, it.to_string().trim_end_matches('.')))
        });
        Ok(Self {
            dailies: dailies(&results),
            tours: tours(&results),
            arena: vec![arena(&results)],
            recent: vec![Leaderboard {
                title: "Recent results".into(),
                measure: None,
                rows: recent.take(RECENT).collect(),
            }],
            fallen: vec![Leaderboard {
                title: "Recent deaths".into(),
                measure: None,
                rows: fallen.take(RECENT).collect(),
            }],
        })
    }

    /// Each with the word that asks for it.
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

fn dailies(results: &[PostedResult]) -> Vec<Leaderboard> {
    let mut days: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for posted in results {
        if let RankedGame::Daily { daily, is_hosted, .. } = &posted.game {
            days.entry((daily.day, *is_hosted)).or_default().push((
                posted,
                daily.ending,
                daily.score,
            ));
        }
    }
    if days.keys().all(|&(day, _)| day != today()) {
        days.insert((today(), true), Vec::new());
    }
    let board = |(&(day, is_hosted), results): (&(Day, bool), &Vec<_>)| {
        let which =
            if !is_hosted && days.contains_key(&(day, true)) { "public daily" } else { "daily" };
        Leaderboard::ranked(format!("The {which} of {day}"), results.clone())
    };
    days.iter().rev().take(1 + PAST_DAILIES).map(board).collect()
}

fn tours(results: &[PostedResult]) -> Vec<Leaderboard> {
    let mut tiers: BTreeMap<_, Vec<_>> = BTreeMap::from([Default::default()]);
    for posted in results {
        if let RankedGame::Tour(tour) = &posted.game {
            tiers.entry(tour.terms.tier).or_default().push((posted, tour.ending, tour.score));
        }
    }
    tiers
        .into_iter()
        .rev()
        .map(|(tier, results)| Leaderboard::ranked(format!("Tours at {tier}"), results))
        .collect()
}

fn arena(results: &[PostedResult]) -> Leaderboard {
    let mut tallies: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
    for posted in results {
        if let RankedGame::Match(recorded) = &posted.game {
            let (won, played) = tallies.entry(&posted.member).or_default();
            (*won, *played) =
                (*won + usize::from(recorded.ending == MatchEnding::Won), *played + 1);
        }
    }
    let mut tallies = Vec::from_iter(tallies);
    tallies.sort_by_key(|&(_, (won, played))| (Reverse(won), played));
    let row = |(member, (won, played))| {
        BoardRow::new(member, Some(won as i32), &format!("{played} played"))
    };
    Leaderboard {
        title: "Arena wins".into(),
        measure: Some(Measure::Wins),
        rows: tallies.into_iter().take(LONGEST_BOARD).map(row).collect(),
    }
}
