//! The boards. Only what cannot be reloaded or rehearsed is on them: a daily's first try, a tour
//! whose seed was drawn, and a match between members.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
};

use serde::{Deserialize, Serialize};

use crate::{
    controller::{
        Ending, Session,
        arena::{MatchEnding, RecordedMatch},
        game::GameId,
        record::{RecordedDaily, RecordedTour},
        today,
    },
    plain::{counted, printable},
    store::{Checkpoint, ClubFolder, FileName, StoreError, Stored},
    tour::Day,
};

const LONGEST_BOARD: usize = 200;
const PAST_DAILIES: usize = 30;
const RECENT: usize = 30;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Posted {
    pub member: String,
    pub id: GameId,
    pub day: Day,
    pub exploit: Exploit,
}

impl Stored for Posted {
    const NAME: &str = "Posted";
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Exploit {
    /// A host's daily is another mission than the public one.
    Daily {
        daily: RecordedDaily,
        turns: u32,
        is_hosted: bool,
    },
    Tour(RecordedTour),
    Match(RecordedMatch),
}

impl Exploit {
    fn tell(&self) -> String {
        match self {
            Self::Daily { daily, turns, .. } => {
                format!("{} in {}", daily.ending, counted(*turns as usize, "turn"))
            }
            Self::Tour(tour) => {
                let (missions, fallen) = (counted(tour.missions, "mission"), tour.fallen.len());
                format!(
                    "{} after {missions}, {}, {fallen} fallen",
                    tour.ending, tour.terms.detachment
                )
            }
            Self::Match(recorded) => format!("{}, {}", recorded.ending, recorded.teams.join(" v ")),
        }
    }
}

impl Posted {
    fn heading(&self) -> String {
        match &self.exploit {
            Exploit::Daily { daily, .. } => format!("the daily of {}", daily.day),
            Exploit::Tour(tour) => format!("a tour at {}, on {}", tour.terms.tier, self.day),
            Exploit::Match(_) => format!("a match on {}", self.day),
        }
    }
}

impl Session {
    pub(in crate::controller) fn post(&mut self, id: GameId, exploit: Exploit) {
        let member = self.profile.name().to_string();
        self.record.edit().outbox.push(Posted { member, id, day: today(), exploit });
    }

    /// A kill may make it post one twice, which the boards allow for.
    pub(in crate::controller) fn empty_outbox(&mut self) -> Result<(), StoreError> {
        while let Some(posted) = self.record().outbox.first() {
            self.profile.club().results().pen()?.add(posted)?;
            self.record.edit().outbox.remove(0);
        }
        self.record.flush(Checkpoint::Now, None)
    }
}

#[derive(Serialize)]
pub struct Board {
    pub title: String,
    /// What a row's score counts.
    pub measure: &'static str,
    pub rows: Vec<Standing>,
}

#[derive(Serialize)]
pub struct Standing {
    pub member: String,
    /// On a board that is ranked.
    pub score: Option<i32>,
    pub detail: String,
}

impl Board {
    /// Its title, and a sentence for each row.
    pub fn sentences(&self) -> Vec<String> {
        let row = |(Standing { member, score, detail }, place): (&Standing, usize)| match score {
            Some(score) => format!("{place}. {member}, {} {score}: {detail}.", self.measure),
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
    fn ranked(title: String, mut results: Vec<(&Posted, Ending, i32)>) -> Self {
        results.sort_by_key(|&(_, ending, score)| Reverse((ending == Ending::Won, score)));
        let mut placed = HashSet::new();
        let best = results.into_iter().filter(|(posted, ..)| placed.insert(&posted.member));
        let rows = best.map(|(posted, _, score)| {
            Standing::new(&posted.member, Some(score), &posted.exploit.tell())
        });
        Self { title, measure: "score", rows: rows.take(LONGEST_BOARD).collect() }
    }
}

impl Standing {
    fn new(member: &str, score: Option<i32>, detail: &str) -> Self {
        Self { member: printable(member, FileName::LONGEST), score, detail: printable(detail, 300) }
    }
}

#[derive(Serialize)]
pub struct Boards {
    /// Today's first.
    pub dailies: Vec<Board>,
    /// The highest tier first.
    pub tours: Vec<Board>,
    pub arena: Vec<Board>,
    pub recent: Vec<Board>,
    pub fallen: Vec<Board>,
}

impl Boards {
    pub fn read(club: &ClubFolder) -> Result<Self, StoreError> {
        let mut results: Vec<Posted> = match club.results().news() {
            Err(error) if error.is_missing() => Vec::new(),
            read => read?,
        };
        let mut seen = HashSet::with_capacity(results.len());
        results.retain(|posted| seen.insert((posted.id, posted.member.clone())));
        let latest = || results.iter().rev();
        let told = |it: &Posted| format!("{}: {}", it.heading(), it.exploit.tell());
        let recent = latest().map(|it| Standing::new(&it.member, None, &told(it)));
        let fallen = latest().flat_map(|posted| {
            let fallen =
                if let Exploit::Tour(tour) = &posted.exploit { &tour.fallen[..] } else { &[] };
            fallen
                .iter()
                .rev()
                .map(|it| Standing::new(&posted.member, None, it.to_string().trim_end_matches('.')))
        });
        Ok(Self {
            dailies: dailies(&results),
            tours: tours(&results),
            arena: vec![arena(&results)],
            recent: vec![Board {
                title: "Recent results".into(),
                measure: "",
                rows: recent.take(RECENT).collect(),
            }],
            fallen: vec![Board {
                title: "Recent deaths".into(),
                measure: "",
                rows: fallen.take(RECENT).collect(),
            }],
        })
    }

    /// Each with the word that asks for it.
    pub fn pages(&self) -> [(&'static str, &[Board]); 5] {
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

fn dailies(results: &[Posted]) -> Vec<Board> {
    let mut days: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for posted in results {
        if let Exploit::Daily { daily, is_hosted, .. } = &posted.exploit {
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
        Board::ranked(format!("The {which} of {day}"), results.clone())
    };
    days.iter().rev().take(1 + PAST_DAILIES).map(board).collect()
}

fn tours(results: &[Posted]) -> Vec<Board> {
    let mut tiers: BTreeMap<_, Vec<_>> = BTreeMap::from([Default::default()]);
    for posted in results {
        if let Exploit::Tour(tour) = &posted.exploit {
            tiers.entry(tour.terms.tier).or_default().push((posted, tour.ending, tour.score));
        }
    }
    tiers
        .into_iter()
        .rev()
        .map(|(tier, results)| Board::ranked(format!("Tours at {tier}"), results))
        .collect()
}

fn arena(results: &[Posted]) -> Board {
    let mut tallies: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
    for posted in results {
        if let Exploit::Match(recorded) = &posted.exploit {
            let (won, played) = tallies.entry(&posted.member).or_default();
            (*won, *played) =
                (*won + usize::from(recorded.ending == MatchEnding::Won), *played + 1);
        }
    }
    let mut tallies = Vec::from_iter(tallies);
    tallies.sort_by_key(|&(_, (won, played))| (Reverse(won), played));
    let row = |(member, (won, played))| {
        Standing::new(member, Some(won as i32), &format!("{played} played"))
    };
    Board {
        title: "Arena wins".into(),
        measure: "wins",
        rows: tallies.into_iter().take(LONGEST_BOARD).map(row).collect(),
    }
}
