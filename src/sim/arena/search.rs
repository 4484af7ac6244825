//! Looking for a team that breaks the arena, by breeding.
//!
//! A search is a few eras, each bred from fresh founders. The first is judged against the
//! ready-made teams, and so is the last, which the earlier champions join. Those between are judged
//! against the earlier champions as well. A tree can do badly by mere neglect, so those that lag then
//! get a short era each to themselves. The finalists are measured on boards that took no part in
//! choosing them.

use std::{collections::BTreeMap, fmt, iter::repeat_with};

use serde::Serialize;
use strum::VariantArray;

use super::{
    breeding::{child, founder},
    duel::{Opposition, duel},
};
use crate::{
    arena::{Team, Tree},
    dice::Dice,
    sim::{in_bulk, percent},
};

const ERAS: usize = 4;
const FOUNDERS: usize = 120;
const CHILDREN: usize = 32;
const SURVIVORS: usize = 10;
/// Of each era.
const FINALISTS: usize = 4;
/// The tokens that a team must spend in a tree to stand for it.
const STAKE: usize = 4;
/// The trees that get an era to themselves.
const LAGGARDS: usize = 4;
/// For each team in each generation.
const TRIALS: u64 = 18;
/// A team's record starts as if it had won this many of twice as many, so luck alone lifts nobody.
const DOUBT: usize = 8;

#[derive(Clone)]
struct Entrant {
    team: Team,
    won: usize,
    played: usize,
}

impl Entrant {
    fn new(team: Team) -> Self {
        Self { team, won: 0, played: 0 }
    }

    /// Best first.
    fn rank(&self) -> std::cmp::Reverse<usize> {
        std::cmp::Reverse(10_000 * (self.won + DOUBT) / (self.played + 2 * DOUBT))
    }
}

fn stands_for(team: &Team, tree: Tree) -> bool {
    team.spent_in(tree) >= STAKE
}

/// The teams that an era may breed.
#[derive(Clone, Copy)]
enum Stock {
    Any,
    StandingFor(Tree),
}

impl Stock {
    fn admits(self, team: &Team) -> bool {
        match self {
            Self::Any => true,
            Self::StandingFor(tree) => stands_for(team, tree),
        }
    }

    fn founders(self) -> usize {
        match self {
            Self::Any => FOUNDERS,
            Self::StandingFor(_) => FOUNDERS / LAGGARDS,
        }
    }
}

struct Search {
    dice: Dice,
    /// The next board that nobody has played on.
    seed: u64,
    matches: u64,
}

impl Search {
    /// How many of `count` matches each team wins. All meet the same opponents on the same boards.
    fn wins(&mut self, teams: &[&Team], opponents: &[&Team], count: u64) -> Vec<usize> {
        let (seed, total) = (self.seed, count * teams.len() as u64);
        let (results, _) = in_bulk(total, |index| {
            let (team, seed) = (teams[(index / count) as usize], seed.wrapping_add(index % count));
            let (round, opponent) = (seed / opponents.len() as u64, seed % opponents.len() as u64);
            duel(
                [team, opponents[opponent as usize]],
                Opposition::Computer,
                seed,
                (round % 2) as usize,
            )
            .winner
                == Some(0)
        });
        (self.seed, self.matches) = (seed.wrapping_add(count), self.matches + total);
        results
            .chunks(count as usize)
            .map(|results| results.iter().filter(|&&won| won).count())
            .collect()
    }

    fn rates(&mut self, teams: &[&Team], opponents: &[&Team], count: u64) -> Vec<f64> {
        let rate = |won| (10.0 * percent(won, count as usize)).round() / 10.0;
        self.wins(teams, opponents, count).into_iter().map(rate).collect()
    }

    /// The best that it finds, best first.
    fn era(
        &mut self,
        heirs: &[Team],
        opponents: &[&Team],
        stock: Stock,
        generations: u32,
    ) -> Vec<Team> {
        let admitted = |team: &Team| stock.admits(team);
        let founders =
            repeat_with(|| founder(&mut self.dice)).filter(admitted).take(stock.founders());
        let mut pool: Vec<_> = heirs
            .iter()
            .filter(|it| admitted(it))
            .cloned()
            .chain(founders)
            .map(Entrant::new)
            .collect();
        for generation in 0..=generations {
            let teams: Vec<_> = pool.iter().map(|entrant| &entrant.team).collect();
            for (won, entrant) in self.wins(&teams, opponents, TRIALS).into_iter().zip(&mut pool) {
                (entrant.won, entrant.played) =
                    (entrant.won + won, entrant.played + TRIALS as usize);
            }
            pool.sort_by_key(Entrant::rank);
            cull(&mut pool, SURVIVORS, |entrant| &entrant.team);
            if generation < generations {
                self.breed(&mut pool, stock);
            }
        }
        pool.into_iter().map(|entrant| entrant.team).collect()
    }

    fn breed(&mut self, pool: &mut Vec<Entrant>, stock: Stock) {
        let last = pool.len() as i32 - 1;
        for _ in 0..CHILDREN {
            let [a, b, other] = [(); 3].map(|()| self.dice.between(0, last) as usize);
            let team = child(&pool[a.min(b)].team, &pool[other].team, &mut self.dice);
            if stock.admits(&team) && pool.iter().all(|entrant| entrant.team != team) {
                pool.push(Entrant::new(team));
            }
        }
    }

    /// The trees whose best teams win least.
    fn laggards(&mut self, teams: &[Team], opponents: &[&Team], count: u64) -> Vec<Tree> {
        let wins = self.wins(&Vec::from_iter(teams), opponents, count);
        let mut trees = Tree::VARIANTS.to_vec();
        trees.sort_by_key(|&tree| {
            let standing = teams.iter().zip(&wins).filter(|it| stands_for(it.0, tree));
            standing.map(|(_, won)| won).max()
        });
        trees.truncate(LAGGARDS);
        trees
    }
}

/// Keeps the first so many, and the first to stand for each tree, so that none dies out untried.
fn cull<T>(ranked: &mut Vec<T>, mut places: usize, team: impl Fn(&T) -> &Team) {
    let mut unseen = Tree::VARIANTS.to_vec();
    ranked.retain(|entry| {
        let firsts = unseen.extract_if(.., |&mut tree| stands_for(team(entry), tree)).count();
        let is_kept = places > 0 || firsts > 0;
        places = places.saturating_sub(1);
        is_kept
    });
}

#[derive(Serialize)]
pub struct Figures {
    matches: u64,
    /// Best against the ready-made teams first.
    found: Vec<Found>,
    /// For each tree, the best record against the ready-made teams of a found team that stands
    /// for it.
    best_with_token: BTreeMap<String, f64>,
}

/// Percentages of matches won.
#[derive(Serialize)]
struct Found {
    shape: String,
    units: Vec<String>,
    against_field: f64,
    /// Against the first of those found.
    against_best: Option<f64>,
    #[serde(skip)]
    team: Team,
}

/// `count` is the matches that each finalist then plays against each ready-made team.
pub fn run(seed: u64, generations: u32, count: u64) -> Figures {
    let mut search = Search { dice: Dice::new(seed, "search"), seed, matches: 0 };
    let (field, mut champions, mut found) = (Team::ready_made(), Vec::new(), Vec::<Team>::new());
    for era in 1..=ERAS {
        // However few they are, the champions are half of the opposition.
        let rivals = champions.iter().cycle().take(if era < ERAS { field.len() } else { 0 });
        let opponents: Vec<_> = field.iter().chain(rivals).collect();
        let mut best =
            search.era(if era < ERAS { &[] } else { &found }, &opponents, Stock::Any, generations);
        champions.push(best[0].clone());
        cull(&mut best, FINALISTS, |team| team);
        best.retain(|team| !found.contains(team));
        found.extend(best);
    }
    let opponents = Vec::from_iter(&field);
    for tree in search.laggards(&found, &opponents, count * 2) {
        let mut best =
            search.era(&found, &opponents, Stock::StandingFor(tree), generations * 2 / 3);
        best.truncate(FINALISTS / 2);
        best.retain(|team| !found.contains(team));
        found.extend(best);
    }
    Figures::of(found, &field, search, count)
}

impl Figures {
    fn of(teams: Vec<Team>, field: &[Team], mut search: Search, count: u64) -> Self {
        let rates = search.rates(
            &Vec::from_iter(&teams),
            &Vec::from_iter(field),
            count * field.len() as u64,
        );
        let measured = |(team, against_field): (Team, f64)| Found {
            shape: team.shape(),
            units: team.outline(),
            against_field,
            against_best: None,
            team,
        };
        let mut found: Vec<_> = teams.into_iter().zip(rates).map(measured).collect();
        found.sort_by(|a, b| b.against_field.total_cmp(&a.against_field));
        let teams: Vec<_> = found.iter().map(|it| &it.team).collect();
        for (rate, other) in
            search.rates(&teams[1..], &teams[..1], 2 * count).into_iter().zip(&mut found[1..])
        {
            other.against_best = Some(rate);
        }
        let best_with = |&tree: &Tree| {
            let best = found.iter().find(|it| stands_for(&it.team, tree));
            (tree.to_string(), best.map_or(0.0, |it| it.against_field))
        };
        Self {
            matches: search.matches,
            best_with_token: Tree::VARIANTS.iter().map(best_with).collect(),
            found,
        }
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "% won against the ready-made teams, and against the first of these:")?;
        let mut shown = Vec::from_iter(&self.found);
        cull(&mut shown, SURVIVORS, |found| &found.team);
        let rival = self
            .found
            .iter()
            .max_by(|a, b| a.against_best.unwrap_or(0.0).total_cmp(&b.against_best.unwrap_or(0.0)));
        shown.extend(rival.filter(|rival| shown.iter().all(|it| it.team != rival.team)));
        for Found { units, against_field, against_best, .. } in shown {
            let against_best = against_best.map_or("-".into(), |rate| format!("{rate:.0}"));
            writeln!(f, "{against_field:3.0} {against_best:>3}  {}", units.join("; "))?;
        }
        let trees: Vec<_> =
            self.best_with_token.iter().map(|(tree, rate)| format!("{tree} {rate:.0}")).collect();
        write!(
            f,
            "\nThe best with {STAKE} tokens or more in a tree: {}.\n{} matches",
            trees.join(", "),
            self.matches
        )
    }
}

#[test]
fn a_cull_keeps_the_best_and_the_best_of_each_tree() {
    let of = |name: &str| {
        let units = vec![crate::arena::Build::of(vec![name.parse().unwrap()]); STAKE];
        Team { name: name.into(), units }
    };
    let mut ranked = Vec::from(["swing", "parry", "veteran", "arrow", "volley", "mend"].map(of));
    cull(&mut ranked, 2, |team| team);
    assert_eq!(
        Vec::from_iter(ranked.iter().map(|it| &it.name)),
        ["swing", "parry", "arrow", "mend"]
    );
}

#[test]
fn a_tree_that_no_team_stands_for_lags_and_its_own_era_breeds_only_teams_that_do() {
    let mut search = Search { dice: Dice::new(1, "test"), seed: 1, matches: 0 };
    let field = Team::ready_made();
    let (paladins, opponents) = (&field[..1], [&field[1]]);
    let laggards = search.laggards(paladins, &opponents, 2);
    assert!(laggards.len() == LAGGARDS && !laggards.contains(&Tree::Sword));
    let bred = search.era(paladins, &opponents, Stock::StandingFor(Tree::Ether), 1);
    assert!(!bred.is_empty() && bred.iter().all(|team| team.spent_in(Tree::Ether) >= STAKE));
}
