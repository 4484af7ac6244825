//! How every mission, tour, daily and match has ended.

mod earlier;
mod matches;
mod ranked;

pub use matches::{MatchEnding, MatchTally, RecordedMatch};
pub use ranked::{PostedResult, RankedGame};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use self::earlier::{EarlierGames, MissionTotals};
use crate::{
    controller::identity::GameId,
    mission::{Difficulty, MissionType},
    plain::counted,
    store::{LARGEST_GROWING_PAYLOAD, Stored},
    tour::{Day, Detachment, Epitaph, Terms, Tier, Tour},
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Record {
    pub missions: Vec<RecordedMission>,
    #[serde(default)]
    pub tours: Vec<RecordedTour>,
    /// Only the first try of each day is here.
    #[serde(default)]
    pub dailies: Vec<RecordedDaily>,
    #[serde(default)]
    pub matches: Vec<RecordedMatch>,
    /// Results on their way to the club's boards. They are saved with what they tell of, so a kill
    /// loses none.
    #[serde(default)]
    pub(super) outbox: Vec<PostedResult>,
    #[serde(default)]
    earlier: EarlierGames,
}

impl Stored for Record {
    const NAME: &str = "Record";
    const LARGEST: u64 = LARGEST_GROWING_PAYLOAD;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RecordedMission {
    pub id: GameId,
    pub name: String,
    pub kind: MissionType,
    pub difficulty: Difficulty,
    pub seed: u64,
    pub turns: u32,
    pub ending: Ending,
    pub score: i32,
    #[serde(default)]
    pub is_from_a_file: bool,
    /// A co-op mission has the names of the others who played it.
    #[serde(default)]
    pub partners: Option<Vec<String>>,
}

/// What the record's tables sort missions by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MissionCategory {
    pub kind: MissionType,
    pub difficulty: Difficulty,
    pub is_from_a_file: bool,
    #[serde(default)]
    pub is_co_op: bool,
}

impl MissionCategory {
    /// Only these are counted by type and by difficulty.
    pub fn is_ordinary(self) -> bool {
        !self.is_from_a_file && !self.is_co_op
    }
}

impl RecordedMission {
    fn category(&self) -> MissionCategory {
        let Self { kind, difficulty, is_from_a_file, .. } = *self;
        MissionCategory { kind, difficulty, is_from_a_file, is_co_op: self.partners.is_some() }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RecordedTour {
    pub id: GameId,
    pub terms: Terms,
    pub ending: Ending,
    pub missions: usize,
    pub score: i32,
    pub fallen: Vec<Epitaph>,
    pub opened: Vec<Detachment>,
}

impl RecordedTour {
    pub(super) fn of(id: GameId, tour: &Tour, ending: Ending) -> Self {
        Self {
            id,
            terms: tour.terms(),
            ending,
            missions: tour.past_missions().len(),
            score: if ending == Ending::Abandoned { 0 } else { tour.score().total() },
            fallen: tour.fallen().collect(),
            opened: tour.feats(),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RecordedDaily {
    pub id: GameId,
    pub day: Day,
    pub ending: Ending,
    pub score: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum Ending {
    Won,
    Lost,
    Abandoned,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Tally {
    /// How many missions were played.
    pub played: usize,
    /// How many missions were won.
    pub won: usize,
    /// How many missions were lost.
    pub lost: usize,
    /// How many missions were given up.
    pub abandoned: usize,
    /// The average score of the wins, since only a win scores.
    pub average: i32,
    /// The highest score.
    pub best: i32,
}

impl Record {
    pub fn is_empty(&self) -> bool {
        self.missions.is_empty()
            && self.tours.is_empty()
            && self.dailies.is_empty()
            && self.matches.is_empty()
    }

    pub(in crate::controller) fn has(&self, id: GameId) -> bool {
        self.missions.iter().any(|mission| mission.id == id)
            || self.matches.iter().any(|recorded| recorded.id == id)
            || self.tours.iter().any(|tour| tour.id == id)
    }

    /// Whether this tour or daily has been given up.
    pub(in crate::controller) fn is_abandoned(&self, id: GameId) -> bool {
        let tours = self.tours.iter().map(|tour| (tour.id, tour.ending));
        let dailies = self.dailies.iter().map(|daily| (daily.id, daily.ending));
        tours.chain(dailies).any(|recorded| recorded == (id, Ending::Abandoned))
    }

    pub fn tally(&self, counts: impl Fn(MissionCategory) -> bool) -> Tally {
        let mut totals = MissionTotals::default();
        for (category, earlier) in &self.earlier.missions {
            if counts(*category) {
                totals.add(*earlier);
            }
        }
        for mission in &self.missions {
            if counts(mission.category()) {
                totals.add(MissionTotals::of(mission));
            }
        }
        totals.tally()
    }

    /// Gives a row for the generated missions of each of these types and difficulties, then one each for
    /// mission files and co-op missions if there are any, and one for the totals.
    pub fn rows(&self, kinds: &[MissionType], difficulties: &[Difficulty]) -> Vec<(String, Tally)> {
        let mut rows = Vec::new();
        for &kind in kinds {
            let tally = self.tally(|category| category.is_ordinary() && category.kind == kind);
            rows.push((kind.to_string(), tally));
        }
        for &level in difficulties {
            let tally =
                self.tally(|category| category.is_ordinary() && category.difficulty == level);
            rows.push((level.to_string(), tally));
        }
        let files = ("Mission files".into(), self.tally(|category| category.is_from_a_file));
        let co_op = ("Co-op missions".into(), self.tally(|category| category.is_co_op));
        rows.extend([files, co_op].into_iter().filter(|(_, tally)| tally.played > 0));
        rows.push(("All".into(), self.tally(|_| true)));
        rows
    }

    /// Puts the whole record into words for a listener, without the rows that have nothing in them.
    pub fn sentences(&self, today: Day) -> Vec<String> {
        let rows = self.rows(MissionType::GENERATED, Difficulty::VARIANTS).into_iter();
        let sentence = |(name, Tally { played, won, lost, abandoned, average, best })| {
            format!(
                "{name}: {played} played, {won} won, {lost} lost, {abandoned} abandoned. Average win {average}, best {best}."
            )
        };
        let played = rows.filter(|(_, tally)| tally.played > 0);
        played.map(sentence).chain(self.describe_other_games(today)).collect()
    }

    /// Lays the rows out in columns, under a heading.
    pub fn table(&self, kinds: &[MissionType], difficulties: &[Difficulty]) -> Vec<String> {
        let row = |(name, Tally { played, won, lost, abandoned, average, best })| {
            format!("{name:<14}{played:>6}{won:>5}{lost:>6}{abandoned:>11}{average:>13}{best:>6}")
        };
        let heading = format!("{:14}Played  Won  Lost  Abandoned  Average win  Best", "");
        [heading].into_iter().chain(self.rows(kinds, difficulties).into_iter().map(row)).collect()
    }

    pub fn highest_tier(&self) -> Tier {
        let won = self.tours.iter().filter(|tour| tour.ending == Ending::Won);
        let opened = won.filter_map(|tour| tour.terms.next_tier());
        opened.fold(self.earlier.highest_tier, Tier::max).min(Tier::HIGHEST)
    }

    /// Refuses a tier or a detachment that is not open yet, and says what would open it.
    pub fn admits(&self, Terms { tier, detachment, .. }: Terms) -> Result<(), String> {
        let is_open = self.earlier.detachments.contains(&detachment)
            || self.tours.iter().any(|tour| tour.opened.contains(&detachment));
        match detachment.spec().feat {
            _ if tier > self.highest_tier() => {
                Err(format!("to unlock difficulty {tier}, win a tour at {}", Tier(tier.0 - 1)))
            }
            Some(feat) if !is_open => Err(format!("to unlock the {detachment}, {feat}")),
            _ => Ok(()),
        }
    }

    /// Says how a win ranks among the others of its difficulty.
    pub fn standing_of(&self, win: &RecordedMission) -> String {
        let difficulty = win.difficulty;
        let is_alike = |category: MissionCategory| {
            MissionCategory { kind: win.kind, ..category } == win.category()
        };
        let Tally { won, best, .. } = self.tally(is_alike);
        let rivals =
            self.missions.iter().filter(|other| other.id != win.id && is_alike(other.category()));
        let rank = 1 + rivals.filter(|other| other.score >= win.score).count();
        if won <= 1 {
            format!("This is your first win on {difficulty}.")
        } else if rank == 1 && win.score >= best {
            format!("That is a new best on {difficulty}!")
        } else if win.score >= best {
            format!("That equals your best on {difficulty}.")
        } else {
            format!(
                "That ranks {} among your {won} wins on {difficulty}. Your best is {best}.",
                rank.max(2)
            )
        }
    }

    pub fn daily(&self, day: Day) -> Option<&RecordedDaily> {
        self.dailies.iter().find(|daily| daily.day == day)
    }

    /// The dailies won on end, up to today's or, while that is still to play, yesterday's.
    pub fn streak(&self, today: Day) -> usize {
        let last = if self.daily(today).is_some() { today } else { today.before() };
        let days =
            std::iter::successors(Some(last), |day| Some(day.before())).take(self.dailies.len());
        days.take_while(|&day| self.daily(day).is_some_and(|daily| daily.ending == Ending::Won))
            .count()
    }

    /// Describes all but single missions: the dailies, each tour with the latest first, and the Arena.
    pub fn describe_other_games(&self, today: Day) -> Vec<String> {
        let mut sentences = Vec::new();
        if !self.dailies.is_empty() {
            let played = self.dailies.len();
            let won = self.dailies.iter().filter(|daily| daily.ending == Ending::Won).count();
            let streak = self.streak(today);
            sentences.push(format!("Dailies: {played} played, {won} won. Streak: {streak}."));
        }
        for RecordedTour { terms, ending, missions, score, fallen, .. } in self.tours.iter().rev() {
            let missions = counted(*missions, "mission");
            let fallen = fallen.len();
            sentences.push(format!(
                "Tour, {terms}: {ending} after {missions}, {fallen} dead. Score {score}."
            ));
        }
        sentences.extend(self.earlier.describe_tours());
        sentences.extend(self.describe_matches());
        sentences
    }
}
