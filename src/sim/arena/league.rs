//! The ready-made teams against one another.

use std::{collections::BTreeMap, fmt};

use serde::Serialize;
use strum::VariantArray;

use super::duel::{Duel, Opposition, duel};
use crate::{
    arena::{Team, Tree},
    sim::{in_bulk, p99_in_ms, percent, percentile},
};

struct Played {
    teams: [usize; 2],
    opposition: Opposition,
    /// Which of `teams` sat first.
    first: usize,
    duel: Duel,
}

#[derive(Serialize)]
pub struct Figures {
    matches: usize,
    unfinished: usize,
    median_rounds: u32,
    teams: Vec<Standing>,
    first_seat_wins_mirrors: f64,
    computer_beats_random: f64,
    /// For each token type, the best record against the field of a team that has it.
    best_with_token: BTreeMap<String, f64>,
    unit_turn_ms_p99: f64,
}

/// Percentages of matches won.
#[derive(Serialize)]
struct Standing {
    name: String,
    shape: String,
    against_teams: Vec<Option<f64>>,
    /// Those that several teams have.
    against_shapes: BTreeMap<String, f64>,
    against_field: f64,
}

/// Plays `count` matches for each pairing, with seats swapped on each board.
pub fn run(seed: u64, count: u64) -> Figures {
    let teams = Team::ready_made();
    let mut pairings = Vec::new();
    for a in 0..teams.len() {
        pairings.extend((a..teams.len()).map(|b| ([a, b], Opposition::Computer)));
    }
    pairings.extend((0..teams.len()).map(|it| ([it, it], Opposition::Random)));
    let (games, _) = in_bulk(count.saturating_mul(pairings.len() as u64), |index| {
        let ((pair, opposition), nth) = (pairings[(index / count) as usize], index % count);
        // Swapping the seats of a mirror match would only repeat it.
        let board = if pair[0] == pair[1] { index } else { nth / 2 };
        let (first, seed) = ((nth % 2) as usize, seed.wrapping_add(board));
        Played {
            teams: pair,
            opposition,
            first,
            duel: duel(pair.map(|it| &teams[it]), opposition, seed, first),
        }
    });
    Figures::of(&games, &teams)
}

impl Figures {
    fn of(games: &[Played], teams: &[Team]) -> Self {
        let standings: Vec<_> = (0..teams.len()).map(|it| Standing::of(it, games, teams)).collect();
        let best_with = |&tree: &Tree| {
            let has_it = |team: &Team| team.spent_in(tree) > 0;
            let holders = teams.iter().zip(&standings).filter(|(team, _)| has_it(team));
            (tree.to_string(), holders.map(|(_, it)| it.against_field).fold(0.0, f64::max))
        };
        let is_mirror =
            |it: &Played| it.teams[0] == it.teams[1] && it.opposition == Opposition::Computer;
        Self {
            matches: games.len(),
            unfinished: games.iter().filter(|it| !it.duel.ended).count(),
            median_rounds: percentile(games.iter().map(|it| it.duel.rounds), 50),
            first_seat_wins_mirrors: win_rate(games, |it| is_mirror(it).then_some(it.first)),
            computer_beats_random: win_rate(games, |it| {
                (it.opposition == Opposition::Random).then_some(0)
            }),
            best_with_token: Tree::VARIANTS.iter().map(best_with).collect(),
            unit_turn_ms_p99: p99_in_ms(games.iter().flat_map(|it| &it.duel.turns).copied()),
            teams: standings,
        }
    }
}

impl Standing {
    fn of(team: usize, games: &[Played], teams: &[Team]) -> Self {
        let against = |is_foe: &dyn Fn(usize) -> bool| {
            win_rate(games, |game| {
                let side = game.teams.iter().position(|&it| it == team)?;
                let foe = game.teams[1 - side];
                (foe != team && is_foe(foe)).then_some(side)
            })
        };
        let against_team = |foe| (foe != team).then(|| against(&|it| it == foe));
        let against_shape =
            |shape: String| (shape.clone(), against(&|it| teams[it].shape() == shape));
        let shape = teams[team].shape();
        Self {
            name: teams[team].name.clone(),
            against_teams: (0..teams.len()).map(against_team).collect(),
            against_shapes: teams
                .iter()
                .map(Team::shape)
                .filter(|it| {
                    *it != shape && teams.iter().filter(|team| team.shape() == *it).count() > 1
                })
                .map(against_shape)
                .collect(),
            against_field: against(&|_| true),
            shape,
        }
    }
}

/// The percentage won by whichever side `backed` picks, of the games in which it picks one.
fn win_rate(games: &[Played], backed: impl Fn(&Played) -> Option<usize>) -> f64 {
    let results = games.iter().filter_map(|it| Some(it.duel.winner == Some(backed(it)?)));
    let rate = percent(results.clone().filter(|&won| won).count(), results.count());
    (10.0 * rate).round() / 10.0
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: String = self.teams.iter().map(|it| format!("{:>6.5}", it.name)).collect();
        writeln!(f, "{:19}{names}  Field  Against shapes", "% won against")?;
        for team in &self.teams {
            let cells: String = team
                .against_teams
                .iter()
                .map(|cell| cell.map_or("     -".into(), |rate| format!("{rate:6.0}")))
                .collect();
            let shapes: String = team
                .against_shapes
                .iter()
                .map(|(shape, it)| format!("  {shape} {it:.0}"))
                .collect();
            writeln!(
                f,
                "{:10}{:9}{cells}{:7.0}{shapes}",
                team.name, team.shape, team.against_field
            )?;
        }
        let weakest = self.best_with_token.iter().min_by(|a, b| a.1.total_cmp(b.1));
        writeln!(f, "\nThe first seat wins {}% of mirror matches.", self.first_seat_wins_mirrors)?;
        writeln!(f, "The computer beats random play in {}%.", self.computer_beats_random)?;
        if let Some((_, best)) = weakest {
            writeln!(f, "Every token type is in a team that wins {best}% or more.")?;
        }
        write!(
            f,
            "{} matches, {} unfinished; median {} rounds; unit turn p99 {} ms",
            self.matches, self.unfinished, self.median_rounds, self.unit_turn_ms_p99
        )
    }
}
