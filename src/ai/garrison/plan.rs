//! The plan for a turn: who holds, who gathers, who goes in, and what they shout.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    doctrine::{Doctrine, Teamwork},
    estimate::SquadEstimate,
};
use crate::{
    ai::belief::Belief,
    grid::{Paths, Pos, Region},
    mission::{Call, Clock, Duty, Mark, MarkKind, Nature, Role, Terrain, Unit, UnitId, View},
};

// In move points.
const WITHIN_A_CHARGE: u16 = 24;
const AT_THE_DOOR: u16 = 10;
const WORTH_GOING_ROUND: u16 = 26;
const AN_AMBUSH: u16 = 12;
const WORTH_THE_WALK: u16 = 14;
/// How far from the exit, in squares, the squad must be for it to be worth getting there first.
const DEEP: i32 = 6;
/// In percent of full health.
pub const BADLY_HURT: i32 = 35;
/// Armour counts once for each.
const BLOWS_IN_A_FIGHT: i32 = 3;
/// How far apart two pairs search, in squares.
const SPREAD: i32 = 5;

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

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct BattlePlan {
    made: Option<Clock>,
    pub estimate: SquadEstimate,
    jobs: BTreeMap<UnitId, Job>,
    phase: Phase,
    /// Where the search has been since the squad was last placed.
    cleared: Region,
    calls: Vec<(UnitId, Call)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    #[default]
    Searching,
    /// With the turns that someone has been kept waiting at a door.
    Gathering(u8),
    /// The breach has been called, for the next turn.
    Poised,
    Storming,
}

pub fn takes_orders(unit: &Unit) -> bool {
    !unit.class.is(Nature::Fixed) && !unit.condition.asleep
}

pub fn toughness(unit: &Unit) -> i32 {
    unit.health.now() + BLOWS_IN_A_FIGHT * unit.absorb()
}

impl BattlePlan {
    pub fn job(&self, unit: &Unit) -> Job {
        self.jobs.get(&unit.id).copied().unwrap_or(Job::Hold(unit.pos))
    }

    pub fn take_call(&mut self) -> Option<(UnitId, Call)> {
        self.calls.pop()
    }

    /// Plans each turn once, and again if a search finds the squad.
    pub fn revise(&mut self, view: &View, doctrine: &Doctrine, belief: &Belief) {
        let has_found = self.phase == Phase::Searching && view.threats().next().is_some();
        if self.made.replace(view.clock) == Some(view.clock) && !has_found {
            return;
        }
        self.estimate = SquadEstimate::locate(view, &self.estimate.squares);
        let before = std::mem::take(&mut self.jobs);
        let free = self.post_guards(view, doctrine, &before);
        if self.estimate.is_known() {
            self.cleared = Region::default();
            self.attack(view, doctrine, &free, &before);
        } else {
            self.search(view, doctrine, &free, belief);
        }
        self.announce(doctrine, &before);
    }

    /// At the end of the turn, calls the breach if enough are in place or they have waited enough.
    pub fn close(&mut self, view: &View, doctrine: &Doctrine) {
        let mut cleared = view.known.swept.clone();
        cleared.unite(&self.cleared);
        self.cleared = cleared;
        let Phase::Gathering(waited) = self.phase else { return };
        let gathering: Vec<_> = view
            .active()
            .filter_map(|unit| match self.job(unit) {
                Job::Gather(door) => Some((unit, door)),
                _ => None,
            })
            .collect();
        let is_placed = |(unit, door): &&(&Unit, Pos)| self.is_at_the_door(view, unit, *door);
        let placed: Vec<_> = gathering.iter().filter(is_placed).collect();

        let is_manned = |door: Pos| placed.iter().any(|it| it.1 == door);
        let is_a_pincer =
            doctrine.teamwork < Teamwork::Veteran || gathering.iter().all(|it| is_manned(it.1));
        let is_enough = placed.len() >= 2
            && is_a_pincer
            && (placed.len() == gathering.len() || placed.len() >= 3 || waited > 0);
        if placed.is_empty() {
            return;
        }
        if !is_enough && waited < doctrine.patience {
            self.phase = Phase::Gathering(waited + 1);
            return;
        }
        self.phase = Phase::Poised;
        let doors: BTreeMap<_, _> = placed.iter().map(|&&(unit, door)| (door, unit.id)).collect();
        self.calls.extend(doors.into_iter().map(|(door, id)| (id, Call::Breach(door))));
    }

    /// By the door, or as near as it can get unseen.
    fn is_at_the_door(&self, view: &View, unit: &Unit, door: Pos) -> bool {
        let paths = view.explore(unit, |pos, cost| pos == door || cost > WITHIN_A_CHARGE);
        let is_out_of_cover =
            |way: Vec<Pos>| way.iter().take(2).any(|&pos| self.estimate.watched.contains(pos));
        paths
            .cost(door)
            .is_some_and(|cost| cost <= AT_THE_DOOR || paths.to(door).is_some_and(is_out_of_cover))
    }

    /// Hands out the jobs that keep a unit from the hunt, and returns those left for it.
    fn post_guards<'a>(
        &mut self,
        view: &View<'a>,
        doctrine: &Doctrine,
        before: &BTreeMap<UnitId, Job>,
    ) -> Vec<&'a Unit> {
        let is_robbed = view.progress.prize_missed || view.progress.target_down;
        let mut free = Vec::new();
        for unit in view.active().filter(|unit| takes_orders(unit) && !unit.is_on_watch()) {
            match unit.duty {
                Duty::Guard(post) if !is_robbed => _ = self.jobs.insert(unit.id, Job::Hold(post)),
                _ => free.push(unit),
            }
        }
        if doctrine.teamwork == Teamwork::None {
            return free;
        }
        let posts: Vec<_> = view
            .active()
            .filter(|unit| self.jobs.contains_key(&unit.id))
            .map(|unit| unit.pos)
            .collect();
        for unit in free.extract_if(.., |unit| is_beaten(unit) && !posts.is_empty()) {
            let refuge = posts.iter().copied().min_by_key(|post| post.distance(unit.pos));
            self.jobs.insert(unit.id, Job::FallBack(refuge.unwrap_or(unit.pos)));
        }
        if let Some(exit) = view.squares_of(Terrain::EXIT).next()
            && self.estimate.squares.iter().all(|pos| pos.distance(exit) > DEEP)
        {
            let wanted = if is_robbed {
                free.len()
            } else {
                usize::from(free.len() > 2 || !self.estimate.is_known() && free.len() > 1)
            };
            let was_watching =
                |unit: &Unit| matches!(before.get(&unit.id), Some(Job::WatchExit(_)));
            free.sort_by_key(|unit| (!was_watching(unit), unit.pos.distance(exit)));
            let can_get_ahead = |unit: &mut &Unit| {
                self.estimate
                    .squares
                    .iter()
                    .all(|pos| pos.distance(exit) >= unit.pos.distance(exit))
            };
            let watchers: Vec<_> = free.extract_if(..wanted, can_get_ahead).collect();
            self.jobs.extend(watchers.into_iter().map(|unit| (unit.id, Job::WatchExit(exit))));
        }
        free
    }

    fn attack(
        &mut self,
        view: &View,
        doctrine: &Doctrine,
        free: &[&Unit],
        before: &BTreeMap<UnitId, Job>,
    ) {
        let ways = if doctrine.teamwork == Teamwork::None {
            Vec::new()
        } else {
            self.estimate.ways_in(view)
        };
        let direct = view.distances_to(self.estimate.squares.iter().copied(), |_| 0);
        let can_charge = free
            .iter()
            .filter(|unit| direct.cost(unit.pos).is_some_and(|cost| cost <= WITHIN_A_CHARGE));
        let is_a_fight = view.threats().next().is_some() && can_charge.count() >= 2;
        let was_poised = self.phase == Phase::Poised;
        self.phase = match self.phase {
            _ if was_poised || is_a_fight || ways.is_empty() => Phase::Storming,
            Phase::Gathering(waited) => Phase::Gathering(waited),
            _ => Phase::Gathering(0),
        };
        let doors = share_out_doors(view, free, &ways, doctrine.teamwork);
        for unit in free {
            let job = match (self.phase, before.get(&unit.id), doors.get(&unit.id)) {
                (Phase::Storming, Some(&Job::Gather(door)), _) if was_poised => {
                    Job::Storm(Some(door))
                }
                (Phase::Gathering(_), _, Some(&door)) => Job::Gather(door),
                (_, _, door) => {
                    Job::Storm(door.copied().filter(|_| !self.estimate.room.contains(unit.pos)))
                }
            };
            self.jobs.insert(unit.id, job);
        }
        let first_door = free.first().and_then(|unit| doors.get(&unit.id));
        let flanker = free
            .iter()
            .find(|unit| doors.get(&unit.id) != first_door)
            .filter(|_| is_a_fight && !was_poised);
        let is_new = |unit: &&&Unit| !matches!(before.get(&unit.id), Some(Job::Storm(_)));
        self.calls.extend(flanker.filter(is_new).map(|unit| (unit.id, Call::Flank)));
    }

    /// Each pair, or each of a rabble, makes for a different place where the squad may be.
    fn search(&mut self, view: &View, doctrine: &Doctrine, free: &[&Unit], belief: &Belief) {
        self.phase = Phase::Searching;
        let (mut likely, open) =
            (belief.squares(view), view.distances_to(free.iter().map(|unit| unit.pos), |_| 0));
        likely.retain(|&pos| open.cost(pos).is_some());
        if likely.iter().all(|&pos| self.cleared.contains(pos)) {
            self.cleared = Region::default();
        }
        likely.retain(|&pos| !self.cleared.contains(pos));
        let (mut left, mut taken) = (free.to_vec(), Vec::<Pos>::new());
        while let Some(leader) = left.pop() {
            let mut paths = view.explore(leader, |_, _| false);
            // A friend at the door, or a wedge in it, is no reason to stand about.
            if likely.iter().all(|&pos| paths.cost(pos).is_none()) {
                paths = view.distances_to([leader.pos], |_| 0);
            }
            let is_taken = |pos: Pos| taken.iter().any(|other| other.distance(pos) < SPREAD);
            let reached = likely.iter().filter_map(|&pos| Some((pos, paths.cost(pos)?)));
            let best =
                reached.min_by_key(|&(pos, cost)| (is_taken(pos), cost.abs_diff(WORTH_THE_WALK)));
            let place = best.map_or(leader.pos, |(pos, _)| pos);
            let nearest = (0..left.len())
                .min_by_key(|&index| paths.cost(left[index].pos).unwrap_or(u16::MAX));
            let partner = nearest
                .filter(|_| doctrine.teamwork > Teamwork::None)
                .map(|index| left.remove(index));
            self.jobs.extend(
                partner.into_iter().chain([leader]).map(|unit| (unit.id, Job::Search(place))),
            );
            taken.push(place);
        }
    }

    /// Each kind of job is called once, when nobody had it the turn before.
    fn announce(&mut self, doctrine: &Doctrine, before: &BTreeMap<UnitId, Job>) {
        let call_for = |job: &Job| match job {
            Job::WatchExit(_) => Some(Call::HoldExit),
            Job::FallBack(_) => Some(Call::FallBack),
            Job::Search(_) if doctrine.teamwork > Teamwork::None => Some(Call::Search),
            _ => None,
        };
        for (&id, job) in &self.jobs {
            let is_news = |call: &Call| {
                before.values().all(|job| call_for(job) != Some(*call))
                    && self.calls.iter().all(|(_, made)| made != call)
            };
            if let Some(call) = call_for(job).filter(is_news) {
                self.calls.push((id, call));
            }
        }
    }
}

pub fn is_beaten(unit: &Unit) -> bool {
    unit.role != Role::Target && (unit.health.at_most(BADLY_HURT) || unit.morale.level() <= 1)
}

/// Each takes its nearest door, but shuns one where a friend was shot. If that is the same for all, veterans send someone round.
fn share_out_doors(
    view: &View,
    free: &[&Unit],
    ways: &[(Pos, Paths)],
    teamwork: Teamwork,
) -> BTreeMap<UnitId, Pos> {
    let toll = |door: Pos| {
        let is_here = |mark: &Mark| (mark.kind, mark.pos) == (MarkKind::Ambush, door);
        AN_AMBUSH * u16::from(view.known.marks.iter().any(is_here))
    };
    let ranked = |unit: &Unit| {
        let mut doors: Vec<_> = ways
            .iter()
            .filter_map(|(door, paths)| Some((paths.cost(unit.pos)? + toll(*door), *door)))
            .collect();
        doors.sort();
        (unit.id, doors)
    };
    let choices: Vec<_> = free.iter().map(|unit| ranked(unit)).collect();
    let mut doors: BTreeMap<_, _> =
        choices.iter().filter_map(|(id, doors)| Some((*id, doors.first()?.1))).collect();
    let is_one_door = doors.len() > 1 && doors.values().min() == doors.values().max();
    let detours = choices
        .iter()
        .filter_map(|(id, doors)| doors.get(1).map(|&(cost, door)| (cost, *id, door)));
    if let Some((cost, id, door)) =
        detours.min().filter(|_| is_one_door && teamwork == Teamwork::Veteran)
        && choices.iter().any(|(_, doors)| {
            doors.first().is_some_and(|&(nearest, _)| cost <= nearest + WORTH_GOING_ROUND)
        })
    {
        doors.insert(id, door);
    }
    doors
}
