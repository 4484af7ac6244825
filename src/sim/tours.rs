//! A bot playing whole tours.

use std::{collections::BTreeMap, fmt};

use serde::Serialize;

use super::{contest::Contest, in_bulk, percent, percentile};
use crate::{
    ai::{Bot, Choices, Planner},
    mission::{Perk, Side},
    tour::{Account, Fate, MISSIONS, Order, PastMission, Terms, Tour, TourEnding},
};

/// A mission that is undecided after this many turns has stalled, and its tour with it.
const MOST_TURNS: u32 = 150;
/// The missions in which a death is an early one.
const EARLY: usize = 3;

/// Who plays, and how they choose between missions.
#[derive(Clone, Copy, Default)]
pub struct Player {
    pub bot: Bot,
    pub choices: Choices,
    pub favourite: Option<Perk>,
}

/// The tour is not over if it stalled, or an order was refused.
pub fn play(terms: Terms, player: Player) -> Tour {
    let mut tour = Tour::begin(terms);
    let mut planner = Planner::new(player.choices, player.favourite, terms.seed);
    while tour.ending().is_none() {
        let order = planner.decide(&tour);
        if tour.execute(&order).is_err()
            || order == Order::Launch && fight(&mut tour, player.bot).is_none()
        {
            break;
        }
    }
    tour
}

fn fight(tour: &mut Tour, bot: Bot) -> Option<()> {
    let mut contest = Contest::new(tour.setup()?, bot, MOST_TURNS);
    while contest.step(|_, _| {}).is_some_and(|played| played.is_ok()) {}
    let view = contest.mission.view(Side::Squad);
    view.progress.verdict.map(|_| tour.conclude(&view, |_| Account::default()))
}

#[derive(Serialize)]
pub struct Figures {
    tours: usize,
    won: usize,
    stalled: usize,
    median_missions: usize,
    deaths_per_tour: f64,
    deaths_per_won_tour: f64,
    /// Tours in which someone was carried out or captured.
    with_a_rescue_or_capture: usize,
    /// Tours with a death in their first three missions, and how many of those were won.
    with_an_early_death: usize,
    won_after_an_early_death: usize,
    /// For each mission of the ten, how often it was played and how often failed.
    played: [usize; MISSIONS],
    failed: [usize; MISSIONS],
    perks_taken: BTreeMap<&'static str, usize>,
    tours_per_second: f64,
    cores: usize,
}

/// Plays `count` tours, on the seeds from `terms.seed` up.
pub fn run(terms: Terms, player: Player, count: u64) -> Figures {
    let (tours, seconds) = in_bulk(count, |index| {
        play(Terms { seed: terms.seed.wrapping_add(index), ..terms }, player)
    });
    let is_won = |tour: &&Tour| tour.ending() == Some(TourEnding::Won);
    let has = |sorties: &[PastMission], test: fn(Fate) -> bool| {
        sorties.iter().flat_map(|sortie| &sortie.squad).any(|home| test(home.fate))
    };
    let early = tours.iter().filter(|tour| {
        has(&tour.sorties()[..tour.sorties().len().min(EARLY)], |fate| fate == Fate::Killed)
    });
    let is_a_close_call = |fate| matches!(fate, Fate::CarriedOut(_) | Fate::Captured);
    let nth = |index: usize| tours.iter().filter_map(move |tour| tour.sorties().get(index));
    let mut perks_taken = BTreeMap::new();
    for (_, trooper) in tours.iter().flat_map(Tour::roster) {
        trooper.perks.iter().for_each(|perk| *perks_taken.entry(perk.id()).or_default() += 1);
    }
    Figures {
        tours: tours.len(),
        won: tours.iter().filter(is_won).count(),
        stalled: tours.iter().filter(|tour| tour.ending().is_none()).count(),
        median_missions: percentile(tours.iter().map(|tour| tour.sorties().len()), 50),
        deaths_per_tour: mean_deaths(tours.iter()),
        deaths_per_won_tour: mean_deaths(tours.iter().filter(is_won)),
        with_a_rescue_or_capture: tours
            .iter()
            .filter(|it| has(it.sorties(), is_a_close_call))
            .count(),
        with_an_early_death: early.clone().count(),
        won_after_an_early_death: early.filter(is_won).count(),
        played: std::array::from_fn(|index| nth(index).count()),
        failed: std::array::from_fn(|index| nth(index).filter(|it| !it.is_won).count()),
        perks_taken,
        tours_per_second: (10.0 * count as f64 / seconds).round() / 10.0,
        cores: rayon::current_num_threads(),
    }
}

fn mean_deaths<'a>(tours: impl Iterator<Item = &'a Tour> + Clone) -> f64 {
    percent(tours.clone().flat_map(Tour::fallen).count(), tours.count()).round() / 100.0
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            tours,
            won,
            stalled,
            with_an_early_death: early,
            won_after_an_early_death: despite,
            ..
        } = *self;
        writeln!(
            f,
            "{tours} tours: {:.1}% won and {stalled} stalled, in a median of {} missions.",
            percent(won, tours),
            self.median_missions
        )?;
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
        let (with, without) = (percent(despite, early), percent(won - despite, tours - early));
        writeln!(
            f,
            "Won after a death in the first {EARLY} missions: {with:.1}%, and otherwise {without:.1}%."
        )?;
        let failed = self
            .failed
            .iter()
            .zip(self.played)
            .map(|(&it, of)| format!(" {:.0}%", percent(it, of)));
        writeln!(f, "Failed, by mission:{}.", String::from_iter(failed))?;
        write!(f, "{} tours a second on {} cores", self.tours_per_second, self.cores)
    }
}
