//! The garrison's plan for a turn: who holds, who gathers, who goes in, and what they shout.

mod assault;
mod posts;
mod search;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::estimate::SquadEstimate;
use crate::{
    ai::{
        behaviours::care,
        belief::Belief,
        situation::{Opponent, Strategy},
    },
    grid::{Pos, Region},
    mission::{Call, Floorplan, MarkKind, Nature, Role, Status, TurnClock, Unit, UnitId, View},
};

/// How many squares a guard will stray from its post to fight.
const TETHER: i32 = 4;
/// A trooper within this many squares of a doorway is blamed for an ambush there.
const COVERS_A_DOOR: i32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Teamwork {
    /// Each guard comes as it can.
    None,
    /// They gather before going in, search in pairs, watch the exit and fall back.
    Drilled,
    /// They also come by two doors, and wait longer for each other.
    Veteran,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    Hold(Pos),
    WatchExit(Pos),
    FallBack(Pos),
    Search(Pos),
    /// Get to this door unseen, and wait for the rest.
    Gather(Pos),
    /// Go in, by this door if one was agreed.
    Storm(Option<Pos>),
}

type Jobs = BTreeMap<UnitId, Job>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    #[default]
    Searching,
    /// The number counts the turns that someone has been kept waiting at a door.
    Gathering(u8),
    /// The breach has been called, for the next turn.
    Poised,
    Storming,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct BattlePlan {
    /// The turn for which the plan was made.
    made: Option<TurnClock>,
    pub estimate: SquadEstimate,
    jobs: Jobs,
    phase: Phase,
    /// Where the search has been since the squad was last placed.
    cleared: Region,
    /// The calls that are still to be shouted, and by whom.
    calls: Vec<(UnitId, Call)>,
}

pub fn takes_orders(unit: &Unit) -> bool {
    !unit.class.is(Nature::Fixed) && !unit.condition.asleep
}

/// Whether a guard has had enough of the fight. The target of an assassination never has that choice.
pub fn is_beaten(unit: &Unit) -> bool {
    unit.role != Role::Target && (care::is_badly_hurt(unit) || care::is_shaken(unit))
}

impl BattlePlan {
    /// A unit that has been given no job stays where it is.
    pub fn job(&self, unit: &Unit) -> Job {
        self.jobs.get(&unit.id).copied().unwrap_or(Job::Hold(unit.pos))
    }

    pub fn take_call(&mut self) -> Option<(UnitId, Call)> {
        self.calls.pop()
    }

    /// Plans each turn once, and again if a search finds the squad.
    pub fn revise(&mut self, view: &View, teamwork: Teamwork, belief: &Belief) {
        let has_found_squad = self.phase == Phase::Searching && view.threats().next().is_some();
        if self.made == Some(view.clock) && !has_found_squad {
            return;
        }
        self.made = Some(view.clock);
        self.estimate = SquadEstimate::locate(view, &self.estimate.squares);
        let old_jobs = std::mem::take(&mut self.jobs);
        let hunters = self.assign_posts(view, teamwork, &old_jobs);
        if self.estimate.is_known() {
            self.cleared = Region::default();
            self.plan_assault(view, teamwork, &hunters, &old_jobs);
        } else {
            self.plan_search(view, teamwork, &hunters, belief);
        }
        self.announce_new_jobs(teamwork, &old_jobs);
    }

    /// Notes what has been searched this turn, and calls the breach if it is time.
    pub fn end_turn(&mut self, view: &View, teamwork: Teamwork) {
        // The union starts from `swept`, since a default region has no size.
        let mut cleared = view.known.swept.clone();
        cleared.unite(&self.cleared);
        self.cleared = cleared;
        self.consider_breach(view, teamwork);
    }

    /// Has each kind of job called once, if nobody had it the turn before.
    fn announce_new_jobs(&mut self, teamwork: Teamwork, old_jobs: &Jobs) {
        let call_for = |job: &Job| match job {
            Job::WatchExit(_) => Some(Call::HoldExit),
            Job::FallBack(_) => Some(Call::FallBack),
            Job::Search(_) if teamwork != Teamwork::None => Some(Call::Search),
            _ => None,
        };
        for (&id, job) in &self.jobs {
            let Some(call) = call_for(job) else { continue };
            let is_old = old_jobs.values().any(|old| call_for(old) == Some(call));
            let is_queued = self.calls.iter().any(|&(_, queued)| queued == call);
            if !is_old && !is_queued {
                self.calls.push((id, call));
            }
        }
    }
}

impl Strategy for BattlePlan {
    fn may_fight_from(&self, unit: &Unit, pos: Pos) -> bool {
        if pos == unit.pos {
            return true;
        }
        if unit.is_a_boss() {
            return true;
        }
        if unit.role == Role::Target {
            return false;
        }
        match self.job(unit) {
            Job::Hold(post) | Job::WatchExit(post) | Job::FallBack(post) => {
                post.distance(pos) <= TETHER
            }
            // One who is waiting for the rest fights only if it has been found.
            Job::Gather(_) => unit.sees_an_opponent(),
            Job::Search(_) | Job::Storm(_) => true,
        }
    }

    fn accepts_losses(&self) -> bool {
        true
    }

    /// Time is on the garrison's side, so it is never in a hurry.
    fn ground_gained(&self, _: &View, _: Pos, _: Pos) -> i32 {
        0
    }

    fn expects_fire_on(&self, pos: Pos) -> bool {
        self.estimate.threatened.contains(pos)
    }

    /// Guards grenade a turret, whoever covers a doorway where a friend was shot, and whoever they see
    /// as they storm a door.
    fn deserves_a_grenade(&self, view: &View, thrower: &Unit, opponent: &Opponent) -> bool {
        let lies_in_ambush = view.known.marks.iter().any(|mark| {
            mark.kind == MarkKind::Ambush
                && view.terrain(mark.pos).is_doorway()
                && mark.pos.distance(opponent.figure.pos) <= COVERS_A_DOOR
        });
        let is_storming_a_door = matches!(self.job(thrower), Job::Storm(Some(_)));
        opponent.figure.is(Status::Turret)
            || lies_in_ambush
            || (is_storming_a_door && opponent.is_in_view)
    }
}
