//! A bot playing whole tours.

use std::{
    array,
    collections::{BTreeMap, BTreeSet},
    fmt,
};

use serde::Serialize;

use super::{
    bulk::{Batch, median, percent, play_in_bulk, to_one_decimal},
    contest::Contest,
};
use crate::{
    ai::{Bot, Choices, Planner},
    mission::{MissionType, Perk, Pictures, Role, Side, Status, Unit, Verdict},
    scenario::strongholds::Stage,
    tour::{CombatRecord, Fate, MISSIONS, Order, Terms, Tour, TourEnding},
};

/// A mission that is undecided after this many turns has stalled, and its tour with it.
const MOST_TURNS: u32 = 150;
/// A death in this many missions from the start of a tour is an early one.
const EARLY_MISSIONS: usize = 3;

/// Who plays, and how they choose between missions.
#[derive(Clone, Copy, Default)]
pub struct Player {
    pub bot: Bot,
    pub choices: Choices,
    pub favourite: Option<Perk>,
}

struct PlayedTour {
    tour: Tour,
    wins: Vec<Win>,
    stages: Vec<PlayedStage>,
}

/// A mission that was won, other than a stronghold.
struct Win {
    kind: MissionType,
    turns: u32,
    was_all_clear: bool,
}

struct PlayedStage {
    name: String,
    is_won: bool,
    turns: u32,
    /// This is `None` unless the stage was a fight with its foe's leader.
    saw_second_phase: Option<bool>,
}

/// Plays a tour to its end, or until a mission stalls or an order is refused.
fn play(terms: Terms, player: Player) -> PlayedTour {
    let mut played = PlayedTour { tour: Tour::begin(terms), wins: Vec::new(), stages: Vec::new() };
    let mut planner = Planner::new(player.choices, player.favourite, terms.seed);
    while played.tour.ending().is_none() {
        let order = planner.decide(&played.tour);
        if played.tour.execute(&order).is_err() {
            break;
        }
        let bot = if planner.walks_out_of(&played.tour) { Bot::Leave } else { player.bot };
        if order == Order::Launch && !play_mission(&mut played, bot) {
            break;
        }
    }
    played
}

/// Plays the mission or the stage that has been launched, and says whether it came to an end.
fn play_mission(PlayedTour { tour, wins, stages }: &mut PlayedTour, bot: Bot) -> bool {
    let Some(setup) = tour.setup() else { return false };
    let mut contest = Contest::new(setup, bot, MOST_TURNS);
    let mut saw_second_phase = false;
    while let Some((command, _)) = contest.next_command() {
        if contest.mission.execute(command, Pictures::Off).is_err() {
            break;
        }
        let is_enraged = |unit: &Unit| unit.role == Role::Target && unit.is(Status::Enraged);
        saw_second_phase |= contest.mission.view(Side::Enemy).active().any(is_enraged);
    }
    let view = contest.mission.view(Side::Squad);
    let Some(verdict) = view.progress.verdict else { return false };
    let (is_won, turns) = (verdict == Verdict::Won, view.clock.turn);
    if let Some(stage) = tour.stage_in_hand() {
        let name = view.brief.name.clone();
        let saw_second_phase = (stage == Stage::Lair).then_some(saw_second_phase);
        stages.push(PlayedStage { name, is_won, turns, saw_second_phase });
    } else if is_won {
        wins.push(Win { kind: view.brief.kind, turns, was_all_clear: view.progress.all_clear });
    }
    tour.conclude(&view, |_| CombatRecord::default());
    true
}

#[derive(Serialize)]
struct StageStats {
    played: usize,
    won: usize,
    median_turns_of_a_win: u32,
}

#[derive(Serialize)]
pub struct TourStats {
    tours: usize,
    won: usize,
    stalled: usize,
    median_missions: usize,
    /// These three are of the missions that were won: jobs, the first two strongholds, and the last.
    median_turns_of_a_win: u32,
    median_turns_of_a_stronghold: u32,
    median_turns_of_the_finale: u32,
    median_turns_of_a_won_tour: u32,
    /// These two count the fights with a leader that were won, and those of them with a second phase.
    leaders_beaten: usize,
    second_phases: usize,
    /// The stages of strongholds, by the names of their sites.
    stages: BTreeMap<String, StageStats>,
    /// These two count the missions that were won, Annihilations apart, and those of them that ended all clear.
    jobs_won: usize,
    jobs_won_all_clear: usize,
    deaths_per_tour: f64,
    deaths_per_won_tour: f64,
    /// The number of tours in which someone was carried out or captured.
    with_a_rescue_or_capture: usize,
    with_an_early_death: usize,
    won_after_an_early_death: usize,
    /// How often each of a tour's missions was played, from the first to the last.
    played: [usize; MISSIONS],
    /// How often each of them was failed.
    failed: [usize; MISSIONS],
    perks_taken: BTreeMap<&'static str, usize>,
    tours_per_second: f64,
    cores: usize,
}

/// Plays `count` tours, on the seeds from `terms.seed` up.
pub fn run(terms: Terms, player: Player, count: u64) -> TourStats {
    let Batch { results, games_per_second } = play_in_bulk(count, |index| {
        play(Terms { seed: terms.seed.wrapping_add(index), ..terms }, player)
    });
    let (mut tours, mut wins, mut stages) = (Vec::new(), Vec::new(), Vec::new());
    for played in results {
        tours.push(played.tour);
        wins.extend(played.wins);
        stages.extend(played.stages);
    }
    let leader_fights =
        || stages.iter().filter(|stage| stage.is_won).filter_map(|stage| stage.saw_second_phase);
    let jobs_won = || wins.iter().filter(|win| win.kind != MissionType::Annihilation);
    let count_where = |test: fn(&Tour) -> bool| tours.iter().filter(|tour| test(tour)).count();
    let nth_missions =
        |index: usize| tours.iter().filter_map(move |tour| tour.past_missions().get(index));
    TourStats {
        tours: tours.len(),
        won: count_where(is_won),
        stalled: count_where(|tour| tour.ending().is_none()),
        median_missions: median(tours.iter().map(|tour| tour.past_missions().len())),
        median_turns_of_a_win: median(wins.iter().map(|win| win.turns)),
        median_turns_of_a_stronghold: median_turns(&tours, |mission| {
            Tour::is_stronghold(mission) && mission < MISSIONS
        }),
        median_turns_of_the_finale: median_turns(&tours, |mission| mission == MISSIONS),
        median_turns_of_a_won_tour: median(
            tours.iter().filter(|tour| is_won(tour)).map(total_turns),
        ),
        leaders_beaten: leader_fights().count(),
        second_phases: leader_fights().filter(|&saw_it| saw_it).count(),
        stages: stage_stats(&stages),
        jobs_won: jobs_won().count(),
        jobs_won_all_clear: jobs_won().filter(|win| win.was_all_clear).count(),
        deaths_per_tour: mean_deaths(tours.iter()),
        deaths_per_won_tour: mean_deaths(tours.iter().filter(|tour| is_won(tour))),
        with_a_rescue_or_capture: count_where(had_a_rescue_or_capture),
        with_an_early_death: count_where(had_an_early_death),
        won_after_an_early_death: count_where(|tour| had_an_early_death(tour) && is_won(tour)),
        played: array::from_fn(|index| nth_missions(index).count()),
        failed: array::from_fn(|index| {
            nth_missions(index).filter(|mission| !mission.is_won).count()
        }),
        perks_taken: perks_taken(&tours),
        tours_per_second: to_one_decimal(games_per_second),
        cores: rayon::current_num_threads(),
    }
}

/// Returns the median length of the missions that were won, of those whose numbers are wanted.
fn median_turns(tours: &[Tour], is_wanted: fn(usize) -> bool) -> u32 {
    let missions = tours.iter().flat_map(|tour| tour.past_missions().iter().zip(1..));
    let wins = missions.filter(|(mission, number)| mission.is_won && is_wanted(*number));
    median(wins.map(|(mission, _)| mission.turns))
}

fn total_turns(tour: &Tour) -> u32 {
    tour.past_missions().iter().map(|mission| mission.turns).sum()
}

fn stage_stats(stages: &[PlayedStage]) -> BTreeMap<String, StageStats> {
    let stats_of = |name: &String| {
        let played = || stages.iter().filter(|stage| stage.name == *name);
        let won = || played().filter(|stage| stage.is_won);
        let median_turns_of_a_win = median(won().map(|stage| stage.turns));
        (
            name.clone(),
            StageStats { played: played().count(), won: won().count(), median_turns_of_a_win },
        )
    };
    let names: BTreeSet<&String> = stages.iter().map(|stage| &stage.name).collect();
    names.into_iter().map(stats_of).collect()
}

fn is_won(tour: &Tour) -> bool {
    tour.ending() == Some(TourEnding::Won)
}

fn had_an_early_death(tour: &Tour) -> bool {
    let mut troopers =
        tour.past_missions().iter().take(EARLY_MISSIONS).flat_map(|mission| &mission.squad);
    troopers.any(|trooper| trooper.fate == Fate::Killed)
}

fn had_a_rescue_or_capture(tour: &Tour) -> bool {
    let mut troopers = tour.past_missions().iter().flat_map(|mission| &mission.squad);
    troopers.any(|trooper| matches!(trooper.fate, Fate::CarriedOut(_) | Fate::Captured))
}

/// Returns the mean to two decimals.
fn mean_deaths<'a>(tours: impl Iterator<Item = &'a Tour> + Clone) -> f64 {
    let deaths = tours.clone().flat_map(Tour::fallen).count();
    percent(deaths, tours.count()).round() / 100.0
}

fn perks_taken(tours: &[Tour]) -> BTreeMap<&'static str, usize> {
    let mut counts = BTreeMap::new();
    for (_, trooper) in tours.iter().flat_map(Tour::roster) {
        for perk in trooper.perks.iter() {
            *counts.entry(perk.id()).or_default() += 1;
        }
    }
    counts
}

impl fmt::Display for TourStats {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { tours, won, stalled, with_an_early_death, won_after_an_early_death, .. } = *self;
        writeln!(
            f,
            "{tours} tours: {:.1}% won and {stalled} stalled, in a median of {} missions.",
            percent(won, tours),
            self.median_missions
        )?;
        writeln!(
            f,
            "A job is won in a median of {} turns. Annihilations apart, {:.1}% of wins end all clear.",
            self.median_turns_of_a_win,
            percent(self.jobs_won_all_clear, self.jobs_won)
        )?;
        writeln!(
            f,
            "A stronghold is won in a median of {} turns, the finale in {}, and a whole tour in {}.",
            self.median_turns_of_a_stronghold,
            self.median_turns_of_the_finale,
            self.median_turns_of_a_won_tour
        )?;
        writeln!(
            f,
            "A leader reaches its second phase in {:.1}% of the fights that are won.",
            percent(self.second_phases, self.leaders_beaten)
        )?;
        for (name, StageStats { played, won, median_turns_of_a_win }) in &self.stages {
            let share = percent(*won, *played);
            writeln!(
                f,
                "  {name}: {share:.0}% of {played} won, in a median of {median_turns_of_a_win} turns."
            )?;
        }
        writeln!(
            f,
            "Deaths: {} a tour, and {} a won tour.",
            self.deaths_per_tour, self.deaths_per_won_tour
        )?;
        writeln!(
            f,
            "Someone is carried out or captured in {:.1}%.",
            percent(self.with_a_rescue_or_capture, tours)
        )?;
        writeln!(
            f,
            "Won after a death in the first {EARLY_MISSIONS} missions: {:.1}%, and otherwise {:.1}%.",
            percent(won_after_an_early_death, with_an_early_death),
            percent(won - won_after_an_early_death, tours - with_an_early_death)
        )?;
        write!(f, "Failed, by mission:")?;
        for (failed, played) in self.failed.into_iter().zip(self.played) {
            write!(f, " {:.0}%", percent(failed, played))?;
        }
        writeln!(f, ".")?;
        write!(f, "{} tours a second on {} cores", self.tours_per_second, self.cores)
    }
}
