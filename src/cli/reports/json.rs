//! The reports, as `--json` prints them. The comments on these types are published as the
//! descriptions in `docs/schema.json`.

use std::{cell::RefCell, collections::BTreeMap};

use serde::{Serialize, Serializer};
use strum::VariantArray;

use crate::{
    controller::{
        Entry, Game, MatchTally, Member, Record, RecordedDaily, RecordedMatch, RecordedMission,
        RecordedTour, Replay, Tally,
    },
    mission::{Class, Difficulty, MissionType, Perk},
    plain::harmless,
    store::StoreError,
    tour::{Day, Detachment, Epitaph, Tier},
};

/// The player's record. Drills are left out of it.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ScoresReport {
    #[serde(flatten)]
    all_missions: Tally,
    /// The totals of generated missions, for each type.
    #[cfg_attr(test, schemars(with = "BTreeMap<String, Tally>"))]
    by_type: BTreeMap<MissionType, Tally>,
    /// The totals of generated missions, for each difficulty.
    #[cfg_attr(test, schemars(with = "BTreeMap<String, Tally>"))]
    by_difficulty: BTreeMap<Difficulty, Tally>,
    /// The totals of missions from files.
    files: Tally,
    /// The co-op missions, which are not counted by type or by difficulty.
    co_op: Tally,
    /// The single missions, oldest first.
    missions: Vec<MissionResult>,
    /// The tours, oldest first.
    tours: Vec<TourResult>,
    /// The first try at each daily, oldest first.
    dailies: Vec<DailyResult>,
    /// How many dailies in a row the player has won.
    streak: usize,
    /// The player's record in the Arena.
    arena: ArenaRecord,
}

impl ScoresReport {
    pub fn of(record: &Record, today: Day) -> Self {
        let of_type = |&kind: &MissionType| {
            (kind, record.tally(|mission| mission.is_ordinary() && mission.kind == kind))
        };
        let of_difficulty = |&level: &Difficulty| {
            (level, record.tally(|mission| mission.is_ordinary() && mission.difficulty == level))
        };
        Self {
            all_missions: record.tally(|_| true),
            by_type: MissionType::GENERATED.iter().map(of_type).collect(),
            by_difficulty: Difficulty::VARIANTS.iter().map(of_difficulty).collect(),
            files: record.tally(|mission| mission.is_from_a_file),
            co_op: record.tally(|mission| mission.is_co_op),
            missions: record.missions.iter().map(MissionResult::of).collect(),
            tours: record.tours.iter().map(TourResult::of).collect(),
            dailies: record.dailies.iter().map(DailyResult::of).collect(),
            streak: record.streak(today),
            arena: ArenaRecord {
                totals: record.match_tally(),
                matches: record.matches.iter().map(MatchResult::of).collect(),
            },
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct MissionResult {
    /// The mission's name.
    name: String,
    /// The type of mission.
    #[serde(rename = "type")]
    kind: MissionType,
    /// The mission's difficulty.
    difficulty: Difficulty,
    /// The mission's seed.
    seed: u64,
    /// How many turns the mission took.
    turns: u32,
    /// This is `won`, `lost` or `abandoned`.
    outcome: String,
    /// The mission's score. Only a win scores.
    score: i32,
    /// Whether the mission came from a file.
    file: bool,
    /// The other members who played it. It is null unless the mission was a co-op.
    with: Option<Vec<String>>,
}

impl MissionResult {
    fn of(mission: &RecordedMission) -> Self {
        Self {
            name: mission.name.clone(),
            kind: mission.kind,
            difficulty: mission.difficulty,
            seed: mission.seed,
            turns: mission.turns,
            outcome: mission.ending.to_string(),
            score: mission.score,
            file: mission.is_from_a_file,
            with: mission.partners.clone(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct TourResult {
    /// The tour's seed.
    seed: u64,
    /// The tier that the tour was played at.
    tier: Tier,
    /// The detachment that the tour began with.
    detachment: Detachment,
    /// The tour's difficulty.
    difficulty: Difficulty,
    /// This is `won`, `lost` or `abandoned`.
    outcome: String,
    /// How many missions were played.
    missions: usize,
    /// The tour's score.
    score: i32,
    /// The troopers who did not come home.
    fallen: Vec<FallenTrooper>,
}

impl TourResult {
    fn of(tour: &RecordedTour) -> Self {
        Self {
            seed: tour.terms.seed,
            tier: tour.terms.tier,
            detachment: tour.terms.detachment,
            difficulty: tour.terms.difficulty,
            outcome: tour.ending.to_string(),
            missions: tour.missions,
            score: tour.score,
            fallen: tour.fallen.iter().cloned().map(FallenTrooper::of).collect(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct FallenTrooper {
    /// The trooper's name.
    name: String,
    /// The trooper's class.
    class: Class,
    /// The rank that the trooper had reached.
    rank: u8,
    /// The trooper's perks and scars.
    perks: Vec<Perk>,
    /// How many missions the trooper went on.
    missions: u8,
    /// How the trooper was lost, in words.
    how: String,
}

impl FallenTrooper {
    fn of(Epitaph { name, class, rank, perks, missions, how }: Epitaph) -> Self {
        Self { name, class, rank, perks, missions, how }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct DailyResult {
    /// The day whose mission it was, as `2026-09-22`.
    date: String,
    /// This is `won`, `lost` or `abandoned`.
    outcome: String,
    /// The mission's score. Only a win scores.
    score: i32,
}

impl DailyResult {
    fn of(daily: &RecordedDaily) -> Self {
        Self { date: daily.day.to_string(), outcome: daily.ending.to_string(), score: daily.score }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ArenaRecord {
    #[serde(flatten)]
    totals: MatchTally,
    /// The matches, oldest first.
    matches: Vec<MatchResult>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct MatchResult {
    /// The team in each seat.
    teams: Vec<String>,
    /// The winning side, if there was one.
    winners: Option<String>,
    /// How many rounds the match took.
    rounds: u32,
    /// This is `won`, `lost`, `drawn` or `abandoned`, or `decided` if the humans were on several sides
    /// or on none.
    outcome: String,
}

impl MatchResult {
    fn of(recorded: &RecordedMatch) -> Self {
        Self {
            teams: recorded.teams.clone(),
            winners: recorded.winners.clone(),
            rounds: recorded.rounds,
            outcome: recorded.ending.to_string(),
        }
    }
}

/// Who is on in the club.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct WhoReport {
    /// The members who have the game open.
    on: Vec<MemberOn>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct MemberOn {
    /// The member's name.
    name: String,
    /// What the member has in hand, if anything: a `mission`, `match`, `tour` or `daily`.
    game: Option<&'static str>,
    /// The name of that game.
    title: String,
    /// Its turn or round, while it is in progress.
    turn: Option<u32>,
    /// The member whom this one is watching, if any.
    watching: Option<String>,
    /// The seconds since the member last did anything.
    idle: u64,
}

impl WhoReport {
    pub fn of(members: Vec<Member>) -> Self {
        let on = members.into_iter().map(|Member { name, presence, idle }| MemberOn {
            name: name.to_string(),
            game: presence.game.map(Game::noun),
            title: presence.name,
            turn: presence.turn,
            watching: presence.watching,
            idle: idle.as_secs(),
        });
        Self { on: on.collect() }
    }
}

/// Everything that happened in a finished game. Its text is harmless to a terminal.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ReplayReport<'a> {
    /// The game's name.
    name: String,
    /// The game's type, difficulty and seed, in words.
    about: String,
    /// Why the replay stops before the game did, if it does.
    warning: Option<String>,
    /// Every event, oldest first.
    #[cfg_attr(test, schemars(with = "Vec<ReplayEvent>"))]
    events: EventStream<'a>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ReplayEvent {
    /// The turn or round in which the event happened.
    turn: u32,
    /// What kind of event it is.
    #[cfg_attr(test, schemars(with = "crate::controller::EventKind"))]
    kind: String,
    /// The event, in the words that were shown at the time.
    text: String,
}

impl<'a> ReplayReport<'a> {
    pub fn of(replay: &'a mut Replay) -> Result<Self, StoreError> {
        let event = |Entry { turn, kind, text, .. }| ReplayEvent {
            turn,
            kind: harmless(&kind.to_string()),
            text: harmless(&text),
        };
        Ok(Self {
            name: harmless(&replay.title.name),
            about: harmless(&replay.title.about),
            warning: replay.cut_short.as_deref().map(harmless),
            events: EventStream(RefCell::new(Box::new(replay.entries()?.map(event)))),
        })
    }
}

/// Events that are read from their file as they are written out, since there may be very many.
struct EventStream<'a>(RefCell<Box<dyn Iterator<Item = ReplayEvent> + 'a>>);

impl Serialize for EventStream<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&mut *self.0.borrow_mut())
    }
}
