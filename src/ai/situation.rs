//! What every behaviour is given: a side's view, weights and plan, and the sums that several need.

use std::cell::OnceCell;

use super::weights::Weights;
use crate::{
    grid::{Paths, Pos, Region},
    mission::{
        Action, Ap, Awareness, Budget, Contact, Figure, Floorplan, ItemKind, Nature, Reach, Status,
        Terrain, Trace, Unit, View,
    },
};

// One opponent adds one of these to the exposure of a square that it has in sight.
const HELPLESS: i32 = 2;
const NO_SHOT: i32 = 3;
pub const THROUGH_COVER: i32 = 7;
pub const IN_THE_OPEN: i32 = 10;
const ALONGSIDE: i32 = 11;

/// Squares on a journey are rated in hundredths of a move point.
pub const MOVE_POINT: i32 = 100;
/// The cost of stopping in a doorway, where a unit blocks its friends.
pub const IN_A_DOORWAY: i32 = 150;

/// What the shared behaviours ask of a side's plan.
pub trait Strategy {
    /// Whether the plan lets a unit go to this square to attack.
    fn may_fight_from(&self, unit: &Unit, pos: Pos) -> bool;

    /// Whether units should move up to attack even when they expect to come off worse.
    fn accepts_losses(&self) -> bool;

    /// Returns the move points that a move gains toward the side's goal, or 0 if there is no hurry.
    fn ground_gained(&self, view: &View, from: Pos, to: Pos) -> i32;

    /// Whether an opponent is thought to be able to step out and shoot at this square next turn.
    fn expects_fire_on(&self, pos: Pos) -> bool;

    /// Whether this opponent is worth a grenade even when it stands alone.
    fn deserves_a_grenade(&self, view: &View, thrower: &Unit, opponent: &Opponent) -> bool;
}

/// An opponent that is in view, or was within the last turn.
pub struct Opponent {
    pub figure: Figure,
    pub is_in_view: bool,
    /// The squares to which it has a line of sight, whichever way it faces.
    pub sight: Region,
}

/// One side's circumstances, for as long as it takes to choose one order.
pub struct Situation<'a, S> {
    pub view: &'a View<'a>,
    pub weights: &'a Weights,
    pub plan: &'a S,
    /// Lines of sight are slow to work out, and many orders are chosen without them.
    opponents: OnceCell<Vec<Opponent>>,
}

impl<'a, S: Strategy> Situation<'a, S> {
    pub fn new(view: &'a View, weights: &'a Weights, plan: &'a S) -> Self {
        Self { view, weights, plan, opponents: OnceCell::new() }
    }

    pub fn opponents(&self) -> &[Opponent] {
        self.opponents.get_or_init(|| recent_opponents(self.view))
    }

    /// Returns the opponents that have a line of sight to a square.
    pub fn opponents_overlooking(&self, pos: Pos) -> impl Iterator<Item = &Opponent> {
        self.opponents().iter().filter(move |opponent| opponent.sight.contains(pos))
    }

    pub fn distance_to_nearest_opponent(&self, pos: Pos) -> Option<i32> {
        self.opponents().iter().map(|opponent| opponent.figure.pos.distance(pos)).min()
    }

    /// Returns the opponents that have noticed this side.
    pub fn witnesses(&self) -> impl Iterator<Item = &Opponent> {
        self.opponents().iter().filter(|opponent| opponent.figure.awareness == Awareness::Alerted)
    }

    /// Whether the alarm is off, and nobody is known to be about to raise it.
    pub fn is_quiet(&self) -> bool {
        !self.view.progress.alarm.is_raised() && self.witnesses().next().is_none()
    }

    /// Whether any unit of this side has an opponent in view.
    pub fn is_in_contact(&self) -> bool {
        self.view.threats().next().is_some()
    }

    /// Counts the friends that would be next to a unit on a square, where one grenade catches all.
    pub fn friends_beside(&self, unit: &Unit, pos: Pos) -> i32 {
        let others = self.view.active().filter(|friend| friend.id != unit.id);
        others.filter(|friend| friend.pos.distance(pos) <= 1).count() as i32
    }

    /// Rates how much fire a unit would be open to on a square. It is 0 out of everyone's sight.
    pub fn exposure(&self, unit: &Unit, pos: Pos) -> i32 {
        self.opponents_overlooking(pos)
            .map(|opponent| self.exposure_to(&opponent.figure, unit, pos))
            .sum()
    }

    /// Adds a little to [`Self::exposure`] where an opponent could step out and shoot next turn.
    pub fn exposure_next_turn(&self, unit: &Unit, pos: Pos) -> i32 {
        let later = if self.plan.expects_fire_on(pos) { self.weights.round_the_corner } else { 0 };
        self.exposure(unit, pos) + later
    }

    fn exposure_to(&self, opponent: &Figure, unit: &Unit, pos: Pos) -> i32 {
        if self.weights.trusts_concealment && !self.view.gives_away(unit, pos, opponent.gaze()) {
            return 0;
        }
        if opponent.is(Status::Stunned) || opponent.is(Status::Panicked) {
            HELPLESS
        } else if opponent.class.is(Nature::Peaceful) || !opponent.gaze().takes_in(pos) {
            0
        } else if opponent.pos.distance(pos) == 1 {
            ALONGSIDE
        } else if opponent.is(Status::Suppressed) || !opponent.weapon.is_some_and(ItemKind::is_gun)
        {
            NO_SHOT
        } else if self.view.gives_cover(opponent.pos, pos) {
            THROUGH_COVER
        } else {
            IN_THE_OPEN
        }
    }

    /// Returns the AP that a unit keeps in hand as it moves on, which is never more than half of its own.
    pub fn usual_reserve(&self, unit: &Unit) -> Ap {
        self.weights.reserve.min(Ap(unit.full_ap().0 / 2))
    }

    /// Returns the first of these actions that the rules allow.
    pub fn first_allowed(
        &self,
        unit: &Unit,
        actions: impl IntoIterator<Item = Action>,
    ) -> Option<Action> {
        actions.into_iter().find(|&action| self.view.allows(unit.id, action))
    }

    /// Finds the square with the lowest `badness`, of those that a unit reaches with `reserve` in hand.
    /// `badness` is also told what the unit would have left there, and rules a square out with `None`.
    /// The nearest wins a tie. An exit is never chosen, since a unit that stops on one leaves.
    pub fn best_square(
        &self,
        reach: &Reach,
        reserve: Ap,
        badness: impl Fn(Pos, Budget) -> Option<i32>,
    ) -> Option<Pos> {
        reach
            .squares()
            .filter(|&(pos, left)| left.ap >= reserve && self.view.terrain(pos) != Terrain::EXIT)
            .filter_map(|(pos, left)| Some((pos, badness(pos, left)?)))
            .min_by_key(|&(_, badness)| badness)
            .map(|(pos, _)| pos)
    }

    /// Moves to the [`Self::best_square`], unless the unit is already on it.
    pub fn best_move(
        &self,
        unit: &Unit,
        reserve: Ap,
        badness: impl Fn(Pos, Budget) -> Option<i32>,
    ) -> Option<Action> {
        if !unit.budget.can_move_keeping(reserve) {
            return None;
        }
        let best = self.best_square(&self.view.reach(unit), reserve, badness)?;
        (best != unit.pos).then(|| unit.heading_for(best))
    }

    /// Moves toward the goals that `distances` are measured from.
    pub fn approach(&self, unit: &Unit, distances: &Paths, reserve: Ap) -> Option<Action> {
        self.best_move(unit, reserve, |pos, _| {
            Some(MOVE_POINT * i32::from(distances.cost(pos)?) + self.cost_of_stopping(unit, pos))
        })
    }

    /// Rates a square as a place to break a journey, in hundredths of a move point.
    pub fn cost_of_stopping(&self, unit: &Unit, pos: Pos) -> i32 {
        if !self.weights.is_careful() {
            return 0;
        }
        let blocks_a_door = self.view.terrain(pos).is_doorway();
        self.weights.caution * self.exposure(unit, pos) + IN_A_DOORWAY * i32::from(blocks_a_door)
    }

    /// Sets out for `goal` by the way that `reach` found. An order to go there would take the shortest
    /// way, so this goes only as far as the two agree.
    pub fn follow(&self, unit: &Unit, reach: &Reach, goal: Pos) -> Option<Action> {
        self.view.first_leg(unit, reach, goal).map(|pos| unit.heading_for(pos))
    }
}

/// Returns the AP in a budget as a number that can be weighed against others.
pub fn ap_in(budget: Budget) -> i32 {
    i32::from(budget.ap.0)
}

fn recent_opponents(view: &View) -> Vec<Opponent> {
    let is_recent = |contact: &Contact| match contact.trace {
        Trace::InView => true,
        Trace::LastSeen => view.clock.turns_since(contact.seen) <= 1,
        Trace::Lost => false,
    };
    view.known
        .contacts
        .iter()
        .filter(|contact| contact.is_threat() && is_recent(contact))
        .map(|contact| {
            let (pos, posture) = contact.figure.eyes();
            Opponent {
                figure: contact.figure,
                is_in_view: contact.trace == Trace::InView,
                sight: view.field(pos, posture),
            }
        })
        .collect()
}
