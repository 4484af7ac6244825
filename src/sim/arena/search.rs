//! Looking for a team that breaks the arena, by breeding.
//!
//! A search is a few eras, each bred from fresh founders. The first is judged against the
//! ready-made teams, and so is the last, which the earlier finalists join. Those between are judged
//! against the earlier champions as well. A tree can do badly by mere neglect, so those that lag then
//! get a short era each to themselves. The finalists are measured on boards that took no part in
//! choosing them.

use std::{collections::BTreeMap, fmt};

use serde::Serialize;
use strum::VariantArray;

use super::evolution::{Breeder, SURVIVORS, Stock, TOKENS_TO_STAND, cull, stands_for};
use crate::{
    arena::{Team, Tree},
    sim::bulk::{percent, to_one_decimal},
};

/// How many eras are open to any team.
const OPEN_ERAS: usize = 4;
/// How many teams go through from each open era, besides the best of each tree.
const FINALISTS_PER_ERA: usize = 4;
/// How many trees get an era to themselves.
const LAGGARDS: usize = 4;
const FINALISTS_PER_LAGGARD: usize = 2;

#[derive(Serialize)]
pub struct SearchResults {
    matches: u64,
    /// The best against the ready-made teams comes first.
    found: Vec<Finalist>,
    /// For each tree, the best record against the ready-made teams of a finalist that stands for it.
    best_with_token: BTreeMap<String, f64>,
}

#[derive(Serialize)]
struct Finalist {
    shape: String,
    units: Vec<String>,
    /// The percentage of matches that it won against the ready-made teams.
    against_field: f64,
    /// The percentage that it won against the first finalist, unless it is that one.
    against_best: Option<f64>,
    #[serde(skip)]
    team: Team,
}

/// Searches, and then has each finalist play `count` matches against each ready-made team.
pub fn run(seed: u64, generations: u32, count: u64) -> SearchResults {
    let mut breeder = Breeder::new(seed);
    let field = Team::ready_made();
    let mut teams = run_open_eras(&mut breeder, &field, generations);
    for tree in breeder.weakest_trees(&teams, &field, count * 2).into_iter().take(LAGGARDS) {
        let mut best =
            breeder.run_era(&teams, &field, Stock::StandingFor(tree), generations * 2 / 3);
        best.truncate(FINALISTS_PER_LAGGARD);
        add_new(&mut teams, best);
    }

    let found = measure(&mut breeder, teams, &field, count);
    let best_with = |&tree: &Tree| {
        let best = found.iter().find(|finalist| stands_for(&finalist.team, tree));
        (tree.to_string(), best.map_or(0.0, |finalist| finalist.against_field))
    };
    let best_with_token = Tree::VARIANTS.iter().map(best_with).collect();
    SearchResults { matches: breeder.matches_played, found, best_with_token }
}

fn run_open_eras(breeder: &mut Breeder, field: &[Team], generations: u32) -> Vec<Team> {
    let mut champions: Vec<Team> = Vec::new();
    let mut finalists = Vec::new();
    for era in 1..=OPEN_ERAS {
        let mut best = if era < OPEN_ERAS {
            // However few they are, the champions are half of the opposition.
            let rivals = champions.iter().cycle().take(field.len());
            let opponents: Vec<_> = field.iter().chain(rivals).cloned().collect();
            breeder.run_era(&[], &opponents, Stock::Any, generations)
        } else {
            breeder.run_era(&finalists, field, Stock::Any, generations)
        };
        champions.push(best[0].clone());
        cull(&mut best, FINALISTS_PER_ERA, |team| team);
        add_new(&mut finalists, best);
    }
    finalists
}

fn add_new(finalists: &mut Vec<Team>, mut teams: Vec<Team>) {
    teams.retain(|team| !finalists.contains(team));
    finalists.extend(teams);
}

/// Ranks the teams against the field, and then plays the rest against the best of them.
fn measure(breeder: &mut Breeder, teams: Vec<Team>, field: &[Team], count: u64) -> Vec<Finalist> {
    let rates = win_rates(breeder, &teams, field, count * field.len() as u64);
    let mut finalists: Vec<_> = teams
        .into_iter()
        .zip(rates)
        .map(|(team, against_field)| Finalist {
            shape: team.shape(),
            units: team.outline(),
            against_field,
            against_best: None,
            team,
        })
        .collect();
    finalists.sort_by(|a, b| b.against_field.total_cmp(&a.against_field));

    let ranked: Vec<_> = finalists.iter().map(|finalist| finalist.team.clone()).collect();
    let (best, rest) = ranked.split_at(1);
    for (finalist, rate) in finalists[1..].iter_mut().zip(win_rates(breeder, rest, best, 2 * count))
    {
        finalist.against_best = Some(rate);
    }
    finalists
}

fn win_rates(breeder: &mut Breeder, teams: &[Team], opponents: &[Team], count: u64) -> Vec<f64> {
    let wins = breeder.count_wins(teams, opponents, count);
    wins.into_iter().map(|won| to_one_decimal(percent(won, count as usize))).collect()
}

impl SearchResults {
    /// Picks the best finalists, the best of each tree, and the one that does best against the first.
    fn worth_showing(&self) -> Vec<&Finalist> {
        let mut shown: Vec<_> = self.found.iter().collect();
        cull(&mut shown, SURVIVORS, |finalist| &finalist.team);
        let rate = |finalist: &Finalist| finalist.against_best.unwrap_or(0.0);
        if let Some(rival) = self.found.iter().max_by(|a, b| rate(a).total_cmp(&rate(b)))
            && shown.iter().all(|finalist| finalist.team != rival.team)
        {
            shown.push(rival);
        }
        shown
    }
}

impl fmt::Display for SearchResults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "% won against the ready-made teams, and against the first of these:")?;
        for Finalist { units, against_field, against_best, .. } in self.worth_showing() {
            let against_best = against_best.map_or("-".into(), |rate| format!("{rate:.0}"));
            writeln!(f, "{against_field:3.0} {against_best:>3}  {}", units.join("; "))?;
        }
        let trees: Vec<_> =
            self.best_with_token.iter().map(|(tree, rate)| format!("{tree} {rate:.0}")).collect();
        write!(
            f,
            "\nThe best with {TOKENS_TO_STAND} tokens or more in a tree: {}.\n{} matches",
            trees.join(", "),
            self.matches
        )
    }
}
