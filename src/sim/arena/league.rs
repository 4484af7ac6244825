//! The ready-made teams against one another.

use std::{collections::BTreeMap, fmt};

use serde::Serialize;
use strum::VariantArray;

use super::duel::{Duel, Opposition, duel};
use crate::{
    arena::{Team, Tree},
    sim::bulk::{median, p99_in_ms, percent, play_in_bulk, to_one_decimal},
};

#[derive(Clone, Copy)]
struct Pairing {
    /// The indices of two of the ready-made teams.
    teams: [usize; 2],
    opposition: Opposition,
}

impl Pairing {
    fn is_mirror(self) -> bool {
        self.teams[0] == self.teams[1]
    }
}

struct PlayedMatch {
    pairing: Pairing,
    /// Which of the pairing's two teams sat first.
    first_seat: usize,
    duel: Duel,
}

#[derive(Serialize)]
pub struct LeagueTable {
    matches: usize,
    unfinished: usize,
    median_rounds: u32,
    teams: Vec<TeamRecord>,
    first_seat_wins_mirrors: f64,
    computer_beats_random: f64,
    /// For each token type, the best record against the field of a team that has it.
    best_with_token: BTreeMap<String, f64>,
    unit_turn_ms_p99: f64,
}

/// The percentages of its matches that one team won.
#[derive(Serialize)]
struct TeamRecord {
    name: String,
    shape: String,
    /// The team's own place in the list is empty.
    against_teams: Vec<Option<f64>>,
    /// Only the shapes that several teams have are listed, and never the team's own.
    against_shapes: BTreeMap<String, f64>,
    against_field: f64,
}

/// Plays `count` matches for each pairing, with seats swapped on each board.
pub fn run(seed: u64, count: u64) -> LeagueTable {
    let teams = Team::ready_made();
    let pairings = pairings(teams.len());
    let batch = play_in_bulk(count.saturating_mul(pairings.len() as u64), |index| {
        let pairing = pairings[(index / count) as usize];
        let nth_match = index % count;
        // Swapping the seats of a mirror match would only repeat it.
        let board = if pairing.is_mirror() { index } else { nth_match / 2 };
        let first_seat = (nth_match % 2) as usize;
        let sides = pairing.teams.map(|team| &teams[team]);
        let duel = duel(sides, pairing.opposition, seed.wrapping_add(board), first_seat);
        PlayedMatch { pairing, first_seat, duel }
    });
    LeagueTable::of(&batch.results, &teams)
}

/// Each team meets every team, itself included, and then itself played at random.
fn pairings(team_count: usize) -> Vec<Pairing> {
    let mut pairings = Vec::new();
    for first in 0..team_count {
        for second in first..team_count {
            pairings.push(Pairing { teams: [first, second], opposition: Opposition::Computer });
        }
    }
    for team in 0..team_count {
        pairings.push(Pairing { teams: [team, team], opposition: Opposition::Random });
    }
    pairings
}

impl LeagueTable {
    fn of(games: &[PlayedMatch], teams: &[Team]) -> Self {
        let records: Vec<_> =
            (0..teams.len()).map(|team| TeamRecord::of(team, games, teams)).collect();
        let best_with = |&tree: &Tree| {
            let holders = teams.iter().zip(&records).filter(|(team, _)| team.spent_in(tree) > 0);
            let best = holders.map(|(_, record)| record.against_field).fold(0.0, f64::max);
            (tree.to_string(), best)
        };
        let mirrors = |opposition| {
            games.iter().filter(move |game| {
                game.pairing.is_mirror() && game.pairing.opposition == opposition
            })
        };
        Self {
            matches: games.len(),
            unfinished: games.iter().filter(|game| !game.duel.is_finished).count(),
            median_rounds: median(games.iter().map(|game| game.duel.rounds)),
            first_seat_wins_mirrors: win_rate(
                mirrors(Opposition::Computer).map(|game| game.duel.winner == Some(game.first_seat)),
            ),
            computer_beats_random: win_rate(
                mirrors(Opposition::Random).map(|game| game.duel.winner == Some(0)),
            ),
            best_with_token: Tree::VARIANTS.iter().map(best_with).collect(),
            unit_turn_ms_p99: p99_in_ms(
                games.iter().flat_map(|game| &game.duel.turn_times).copied(),
            ),
            teams: records,
        }
    }
}

impl TeamRecord {
    fn of(team: usize, games: &[PlayedMatch], teams: &[Team]) -> Self {
        let shape = teams[team].shape();
        let mut against_teams = Vec::new();
        let mut against_shapes = BTreeMap::new();
        for (other, other_shape) in teams.iter().map(Team::shape).enumerate() {
            against_teams
                .push((other != team).then(|| rate_against(team, games, |foe| foe == other)));
            let has_that_shape = |foe: usize| teams[foe].shape() == other_shape;
            let is_shared = (0..teams.len()).filter(|&foe| has_that_shape(foe)).count() > 1;
            if is_shared && other_shape != shape {
                let rate = rate_against(team, games, has_that_shape);
                against_shapes.insert(other_shape, rate);
            }
        }
        Self {
            name: teams[team].name.clone(),
            shape,
            against_teams,
            against_shapes,
            against_field: rate_against(team, games, |_| true),
        }
    }
}

/// Returns the percentage that a team won of its matches against the other teams that `counts` picks.
fn rate_against(team: usize, games: &[PlayedMatch], counts: impl Fn(usize) -> bool) -> f64 {
    win_rate(games.iter().filter_map(|game| {
        let side = game.pairing.teams.iter().position(|&entrant| entrant == team)?;
        let foe = game.pairing.teams[1 - side];
        (foe != team && counts(foe)).then_some(game.duel.winner == Some(side))
    }))
}

/// Returns the percentage of matches won, given whether each one was.
fn win_rate(results: impl Iterator<Item = bool>) -> f64 {
    let results: Vec<_> = results.collect();
    let wins = results.iter().filter(|&&is_won| is_won).count();
    to_one_decimal(percent(wins, results.len()))
}

impl fmt::Display for TeamRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:10}{:9}", self.name, self.shape)?;
        for rate in &self.against_teams {
            match rate {
                Some(rate) => write!(f, "{rate:6.0}")?,
                None => write!(f, "{:>6}", "-")?,
            }
        }
        write!(f, "{:7.0}", self.against_field)?;
        for (shape, rate) in &self.against_shapes {
            write!(f, "  {shape} {rate:.0}")?;
        }
        Ok(())
    }
}

impl fmt::Display for LeagueTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: String = self.teams.iter().map(|team| format!("{:>6.5}", team.name)).collect();
        writeln!(f, "{:19}{names}  Field  Against shapes", "% won against")?;
        for team in &self.teams {
            writeln!(f, "{team}")?;
        }
        writeln!(f, "\nThe first seat wins {}% of mirror matches.", self.first_seat_wins_mirrors)?;
        writeln!(f, "The computer beats random play in {}%.", self.computer_beats_random)?;
        if let Some(weakest) = self.best_with_token.values().copied().min_by(f64::total_cmp) {
            writeln!(f, "Every token type is in a team that wins {weakest}% or more.")?;
        }
        write!(
            f,
            "{} matches, {} unfinished; median {} rounds; unit turn p99 {} ms",
            self.matches, self.unfinished, self.median_rounds, self.unit_turn_ms_p99
        )
    }
}
