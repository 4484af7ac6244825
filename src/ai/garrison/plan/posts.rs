//! The jobs that keep a guard out of the hunt: holding a post, falling back and watching the exit.

use super::{BattlePlan, Job, Jobs, Teamwork, is_beaten, takes_orders};
use crate::mission::{Duty, Unit, View};

/// The squad must be more than this many squares from the exit for it to be worth getting there first.
const FAR_FROM_THE_EXIT: i32 = 6;
/// Any more than this go on hunting, so that a squad in hiding is found in the end.
const MOST_AT_THE_EXIT: usize = 4;

impl BattlePlan {
    /// Hands out these jobs, and returns the units that are left to hunt.
    pub(super) fn assign_posts<'a>(
        &mut self,
        view: &View<'a>,
        teamwork: Teamwork,
        old_jobs: &Jobs,
    ) -> Vec<&'a Unit> {
        let mut hunters = Vec::new();
        for unit in view.active().filter(|unit| takes_orders(unit) && !unit.is_on_watch()) {
            match unit.duty {
                Duty::Sent(post) => _ = self.jobs.insert(unit.id, Job::Hold(post)),
                Duty::Guard(post) if !is_prize_lost(view) => {
                    _ = self.jobs.insert(unit.id, Job::Hold(post))
                }
                _ => hunters.push(unit),
            }
        }
        if teamwork != Teamwork::None {
            self.pull_back_the_beaten(view, &mut hunters);
            self.cut_off_the_exit(view, &mut hunters, old_jobs);
        }
        hunters
    }

    /// Sends each beaten hunter to the nearest guard who is holding a post, if there is one.
    fn pull_back_the_beaten(&mut self, view: &View, hunters: &mut Vec<&Unit>) {
        let posted = view.active().filter(|unit| self.jobs.contains_key(&unit.id));
        let refuges: Vec<_> = posted.map(|unit| unit.pos).collect();
        for unit in hunters.iter().filter(|unit| is_beaten(unit)) {
            if let Some(&refuge) = refuges.iter().min_by_key(|pos| pos.distance(unit.pos)) {
                self.jobs.insert(unit.id, Job::FallBack(refuge));
            }
        }
        hunters.retain(|unit| !self.jobs.contains_key(&unit.id));
    }

    /// Sends one hunter to the exit if it can be spared, and several once the prize is lost. Only
    /// those who can get there ahead of the squad go.
    fn cut_off_the_exit(&mut self, view: &View, hunters: &mut Vec<&Unit>, old_jobs: &Jobs) {
        let Some(exit) = view.exits().next() else { return };
        let squad_distance = self.estimate.squares.iter().map(|pos| pos.distance(exit)).min();
        if squad_distance.is_some_and(|distance| distance <= FAR_FROM_THE_EXIT) {
            return;
        }
        let needed_to_hunt = if self.estimate.is_known() { 2 } else { 1 };
        let wanted = if is_prize_lost(view) {
            hunters.len().min(MOST_AT_THE_EXIT)
        } else {
            usize::from(hunters.len() > needed_to_hunt)
        };
        let was_watching = |unit: &Unit| matches!(old_jobs.get(&unit.id), Some(Job::WatchExit(_)));
        hunters.sort_by_key(|unit| (!was_watching(unit), unit.pos.distance(exit)));
        for unit in &hunters[..wanted] {
            if squad_distance.is_none_or(|distance| unit.pos.distance(exit) <= distance) {
                self.jobs.insert(unit.id, Job::WatchExit(exit));
            }
        }
        hunters.retain(|unit| !self.jobs.contains_key(&unit.id));
    }
}

/// Whether the garrison knows that it has nothing left to guard.
fn is_prize_lost(view: &View) -> bool {
    view.progress.prize_missed || view.progress.target_down
}
