//! Looking for a squad whose whereabouts are unknown.

use super::{BattlePlan, Job, Phase, Teamwork};
use crate::{
    ai::belief::Belief,
    grid::{Paths, Pos, Region},
    mission::{Unit, View},
};

/// Searchers prefer a place that is about this many move points away.
const BEST_DISTANCE: u16 = 14;
/// They avoid a place within this many squares of one that others are making for.
const SPREAD: i32 = 5;

impl BattlePlan {
    /// Sends each pair, or with no teamwork each guard, to a different place where the squad may be.
    pub(super) fn plan_search(
        &mut self,
        view: &View,
        teamwork: Teamwork,
        hunters: &[&Unit],
        belief: &Belief,
    ) {
        self.phase = Phase::Searching;
        let places = self.places_to_search(view, hunters, belief);
        let mut idle = hunters.to_vec();
        let mut taken = Vec::new();
        while let Some(leader) = idle.pop() {
            let paths = paths_from(view, leader, &places);
            let place = best_place(&places, &paths, &taken).unwrap_or(leader.pos);
            taken.push(place);
            self.jobs.insert(leader.id, Job::Search(place));

            let distance = |unit: &Unit| paths.cost(unit.pos).unwrap_or(u16::MAX);
            if teamwork != Teamwork::None
                && let Some(nearest) = (0..idle.len()).min_by_key(|&index| distance(idle[index]))
            {
                let partner = idle.remove(nearest);
                self.jobs.insert(partner.id, Job::Search(place));
            }
        }
    }

    /// Returns the likely squares that can be reached and have not been cleared. Once all have been
    /// cleared, the search starts over.
    fn places_to_search(&mut self, view: &View, hunters: &[&Unit], belief: &Belief) -> Vec<Pos> {
        let reachable = view.distances_to(hunters.iter().map(|unit| unit.pos), |_| 0);
        let mut places = belief.squares_to_search(view);
        places.retain(|&pos| reachable.cost(pos).is_some());
        if places.iter().all(|&pos| self.cleared.contains(pos)) {
            self.cleared = Region::default();
        }
        places.retain(|&pos| !self.cleared.contains(pos));
        places
    }
}

fn paths_from(view: &View, searcher: &Unit, places: &[Pos]) -> Paths {
    let open_paths = view.explore(searcher, |_, _| false);
    if places.iter().any(|&pos| open_paths.cost(pos).is_some()) {
        return open_paths;
    }
    // A friend at the door, or a wedge in it, is no reason to stand about.
    view.distances_to([searcher.pos], |_| 0)
}

fn best_place(places: &[Pos], paths: &Paths, taken: &[Pos]) -> Option<Pos> {
    let is_taken = |pos: Pos| taken.iter().any(|other| other.distance(pos) < SPREAD);
    places
        .iter()
        .filter_map(|&pos| Some((pos, paths.cost(pos)?)))
        .min_by_key(|&(pos, cost)| (is_taken(pos), cost.abs_diff(BEST_DISTANCE)))
        .map(|(pos, _)| pos)
}
