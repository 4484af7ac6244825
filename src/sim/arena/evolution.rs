//! Breeding better teams for an era: a run of generations against one set of opponents.

use std::{cmp::Reverse, iter::repeat_with};

use strum::VariantArray;

use super::{
    breeding::{child, founder},
    duel::{Opposition, duel},
};
use crate::{
    arena::{Team, Tree},
    dice::Dice,
    sim::bulk::play_in_bulk,
};

/// A team stands for a tree if it spends at least this many tokens in it.
pub const TOKENS_TO_STAND: usize = 4;
/// How many teams live on from each generation, besides the best of each tree.
pub const SURVIVORS: usize = 10;
const CHILDREN: usize = 32;
/// How many matches each team plays in each generation.
const MATCHES_EACH: u64 = 18;
/// A team's record starts with this many wins and as many losses, so that luck alone lifts nobody.
const PRIOR_WINS: usize = 8;

pub fn stands_for(team: &Team, tree: Tree) -> bool {
    team.spent_in(tree) >= TOKENS_TO_STAND
}

/// Which teams an era may breed.
#[derive(Clone, Copy)]
pub enum Stock {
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

    fn founder_count(self) -> usize {
        match self {
            Self::Any => 120,
            Self::StandingFor(_) => 30,
        }
    }
}

struct Entrant {
    team: Team,
    won: usize,
    played: usize,
}

impl Entrant {
    fn new(team: Team) -> Self {
        Self { team, won: 0, played: 0 }
    }

    /// Estimates how many of 10,000 matches the team would win.
    fn strength(&self) -> usize {
        10_000 * (self.won + PRIOR_WINS) / (self.played + 2 * PRIOR_WINS)
    }
}

pub struct Breeder {
    dice: Dice,
    /// The seed of the next board that nobody has played on.
    next_board: u64,
    pub matches_played: u64,
}

impl Breeder {
    pub fn new(seed: u64) -> Self {
        Self { dice: Dice::new(seed, "search"), next_board: seed, matches_played: 0 }
    }

    /// Returns how many of `count` matches each team wins. All meet the same opponents on the same
    /// fresh boards.
    pub fn count_wins(&mut self, teams: &[Team], opponents: &[Team], count: u64) -> Vec<usize> {
        let first_board = self.next_board;
        let total = count * teams.len() as u64;
        let batch = play_in_bulk(total, |index| {
            let team = &teams[(index / count) as usize];
            let board = first_board.wrapping_add(index % count);
            let opponent = &opponents[(board % opponents.len() as u64) as usize];
            // The seats are swapped each time that all the opponents have been met.
            let first_seat = (board / opponents.len() as u64 % 2) as usize;
            duel([team, opponent], Opposition::Computer, board, first_seat).winner == Some(0)
        });
        self.next_board = first_board.wrapping_add(count);
        self.matches_played += total;
        let by_team = batch.results.chunks(count as usize);
        by_team.map(|results| results.iter().filter(|&&is_won| is_won).count()).collect()
    }

    /// Breeds from `veterans` and fresh founders, and returns the survivors, best first.
    pub fn run_era(
        &mut self,
        veterans: &[Team],
        opponents: &[Team],
        stock: Stock,
        generations: u32,
    ) -> Vec<Team> {
        let veterans = veterans.iter().filter(|team| stock.admits(team)).cloned();
        let founders = repeat_with(|| founder(&mut self.dice))
            .filter(|team| stock.admits(team))
            .take(stock.founder_count());
        let mut pool: Vec<_> = veterans.chain(founders).map(Entrant::new).collect();
        self.select(&mut pool, opponents);
        for _ in 0..generations {
            self.breed(&mut pool, stock);
            self.select(&mut pool, opponents);
        }
        pool.into_iter().map(|entrant| entrant.team).collect()
    }

    /// Adds some matches to each record, and keeps the strongest teams, best first.
    fn select(&mut self, pool: &mut Vec<Entrant>, opponents: &[Team]) {
        let teams: Vec<_> = pool.iter().map(|entrant| entrant.team.clone()).collect();
        let wins = self.count_wins(&teams, opponents, MATCHES_EACH);
        for (entrant, won) in pool.iter_mut().zip(wins) {
            entrant.won += won;
            entrant.played += MATCHES_EACH as usize;
        }
        pool.sort_by_key(|entrant| Reverse(entrant.strength()));
        cull(pool, SURVIVORS, |entrant| &entrant.team);
    }

    fn breed(&mut self, pool: &mut Vec<Entrant>, stock: Stock) {
        let last_survivor = pool.len() as i32 - 1;
        for _ in 0..CHILDREN {
            let mut draw = || self.dice.between(0, last_survivor) as usize;
            // The better of two draws is the parent.
            let parent = draw().min(draw());
            let donor = draw();
            let team = child(&pool[parent].team, &pool[donor].team, &mut self.dice);
            if stock.admits(&team) && pool.iter().all(|entrant| entrant.team != team) {
                pool.push(Entrant::new(team));
            }
        }
    }

    /// Returns every tree, starting with the one whose best team wins least.
    pub fn weakest_trees(&mut self, teams: &[Team], opponents: &[Team], count: u64) -> Vec<Tree> {
        let wins = self.count_wins(teams, opponents, count);
        let mut trees = Tree::VARIANTS.to_vec();
        trees.sort_by_key(|&tree| {
            let standing = teams.iter().zip(&wins).filter(|(team, _)| stands_for(team, tree));
            standing.map(|(_, won)| won).max()
        });
        trees
    }
}

/// Keeps the first so many, and the first to stand for each tree, so that no tree dies out untried.
pub fn cull<T>(ranked: &mut Vec<T>, places: usize, team_of: impl Fn(&T) -> &Team) {
    let first_of_each_tree: Vec<_> = Tree::VARIANTS
        .iter()
        .filter_map(|&tree| ranked.iter().position(|entry| stands_for(team_of(entry), tree)))
        .collect();
    for (rank, entry) in std::mem::take(ranked).into_iter().enumerate() {
        if rank < places || first_of_each_tree.contains(&rank) {
            ranked.push(entry);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::Build;

    #[test]
    fn a_cull_keeps_the_best_and_the_best_of_each_tree() {
        let team_of = |talent: &str| {
            let units = vec![Build::of(vec![talent.parse().unwrap()]); TOKENS_TO_STAND];
            Team { name: talent.into(), units }
        };
        let mut ranked =
            Vec::from(["swing", "parry", "veteran", "arrow", "volley", "mend"].map(team_of));
        cull(&mut ranked, 2, |team| team);
        let names: Vec<_> = ranked.iter().map(|team| &team.name).collect();
        assert_eq!(names, ["swing", "parry", "arrow", "mend"]);
    }

    #[test]
    #[ignore = "a soak, which CI runs"]
    fn a_tree_that_no_team_stands_for_lags_and_its_own_era_breeds_only_teams_that_do() {
        let mut breeder = Breeder::new(1);
        let field = Team::ready_made();
        let paladins = &field[..1];
        let opponents = &field[1..2];
        let trees = breeder.weakest_trees(paladins, opponents, 2);
        assert!(!trees[..4].contains(&Tree::Sword));

        let bred = breeder.run_era(paladins, opponents, Stock::StandingFor(Tree::Ether), 1);
        assert!(!bred.is_empty());
        assert!(bred.iter().all(|team| team.spent_in(Tree::Ether) >= TOKENS_TO_STAND));
    }
}
