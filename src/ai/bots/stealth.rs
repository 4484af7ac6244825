//! Play before the alarm: keeping out of the guards' notice, and taking them down.

use std::cmp::Reverse;

use super::{objective, plan::SquadPlan, travel};
use crate::{
    ai::{
        behaviours::{attack, grenades},
        situation::{IN_A_DOORWAY, Opponent, Situation, ap_in},
    },
    grid::{Pos, Region},
    mission::{
        Action, Ap, Attack, Budget, Floorplan, Loudness, Reach, Role, Terrain, Timing, Unit,
        UnitId, View,
    },
};

/// After this many turns held up, the squad takes a guard down even in front of others.
const TURNS_BEFORE_A_RISK: usize = 3;
/// After this many turns held up, the squad gives up on stealth.
const TURNS_BEFORE_SHOOTING: usize = 4;
/// The cost of stopping where a guard is about to look, in hundredths of a move point.
const WILL_BE_SEEN: i32 = 3000;
/// How many squares from a witness a friend may be, and still be counted on to deal with it.
const HELPING_DISTANCE: i32 = 5;
/// The lowest chance to hit, in percent, at which a dart is fired.
const LEAST_DART_ODDS: i32 = 60;
/// A decoy lands within this many squares of the guard that is to hear it.
const DECOY_EARSHOT: i32 = 5;
/// A decoy lands more than this many squares from every friend.
const DECOY_CLEARANCE: i32 = 3;

/// Takes down a guard who has noticed the squad, before it can raise the alarm.
pub fn silence_witness(situation: &Situation<SquadPlan>, unit: &Unit) -> Option<Action> {
    if situation.is_quiet() {
        return None;
    }
    let reach = situation.view.reach(unit);
    situation.witnesses().find_map(|witness| pounce(situation, unit, witness, &reach))
}

/// Takes down a guard whose fall can be kept quiet. The unit creeps up unseen if it can.
pub fn take_down(situation: &Situation<SquadPlan>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    if !situation.is_quiet() || unit.round.attacked || situation.opponents().is_empty() {
        return None;
    }
    let is_held_up = situation.plan.is_held_up();
    // Someone alone cannot afford the search that a body brings.
    let is_alone = view.active().filter(|friend| friend.role == Role::Trooper).count() == 1;
    let takes_risks = situation.plan.turns_held_up() >= TURNS_BEFORE_A_RISK;
    let mut targets: Vec<_> = situation
        .opponents()
        .iter()
        .filter(|guard| !is_alone || is_held_up || view.must_be_put_out(&guard.figure))
        .filter(|guard| takes_risks || can_be_kept_quiet(situation, unit, guard))
        .collect();
    targets.sort_by_key(|guard| {
        (guard.figure.role != Role::Target, guard.figure.pos.distance(unit.pos))
    });

    let pounce_within =
        |reach: Reach| targets.iter().find_map(|target| pounce(situation, unit, target, &reach));
    let unseen = pounce_within(view.reach_avoiding(unit, &watched_squares(view, unit)));
    let cannot_go_round = is_held_up || view.brief.kind.must_be_put_out(Role::Enemy);
    if unseen.is_none() && cannot_go_round {
        return pounce_within(view.reach(unit));
    }
    unseen
}

/// Whether there is a friend at hand for each guard who would see the victim fall.
fn can_be_kept_quiet(situation: &Situation<SquadPlan>, unit: &Unit, victim: &Opponent) -> bool {
    let onlookers: Vec<_> = situation
        .opponents_overlooking(victim.figure.pos)
        .filter(|other| other.figure.id != victim.figure.id)
        .map(|other| other.figure.pos)
        .collect();
    let helpers = situation
        .view
        .active()
        .filter(|friend| friend.id != unit.id && friend.can_take_down())
        .filter(|friend| !friend.round.attacked && friend.budget.ap > Ap(1))
        .filter(|friend| onlookers.iter().any(|pos| pos.distance(friend.pos) <= HELPING_DISTANCE));
    helpers.count() >= onlookers.len()
}

/// Returns the next thing to do toward a takedown, if one can be made this turn.
fn pounce(
    situation: &Situation<SquadPlan>,
    unit: &Unit,
    victim: &Opponent,
    reach: &Reach,
) -> Option<Action> {
    if unit.round.attacked {
        return None;
    }
    let target = &victim.figure;
    let can_take_down_from = |pos: Pos, left: Budget| {
        let eyes = (pos, unit.posture);
        let strike = situation.view.forecast(unit, eyes, target, Attack::Melee, Timing::Chosen);
        strike.is_ok_and(|strike| strike.is_takedown() && strike.ap <= left.ap)
    };
    if can_take_down_from(unit.pos, unit.budget) && unit.notices.contains(target.id) {
        return Some(Action::Attack(target.id, Attack::Melee));
    }
    let square = situation.best_square(reach, Ap(1), |pos, left| {
        (victim.sight.contains(pos) && can_take_down_from(pos, left)).then(|| -ap_in(left))
    })?;
    situation.follow(unit, reach, square)
}

/// Puts out a guard who has not noticed the unit, with a dart.
pub fn fire_dart(situation: &Situation<SquadPlan>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    if !unit.kit.held().any(|item| item.kind.is_dart_gun()) {
        return None;
    }
    let is_a_good_shot = |&target: &UnitId| {
        let strike = view.strike(unit, target, Attack::Aimed, Timing::Chosen);
        strike.is_ok_and(|strike| strike.is_takedown() && strike.chance() >= LEAST_DART_ODDS)
    };
    let target = view.noticed_by(unit).map(|contact| contact.figure.id).find(is_a_good_shot)?;
    Some(Action::Attack(target, Attack::Aimed))
}

/// Throws a decoy beyond a guard who is holding the squad up, so that it turns away.
pub fn throw_decoy(situation: &Situation<SquadPlan>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    if !situation.is_quiet() || !situation.plan.is_held_up() {
        return None;
    }
    let decoy = grenades::find_grenade(unit, |blast| blast.noise == Loudness::Lure)?;
    let guards = view.lookouts().map(|lookout| lookout.gaze.from);
    let guard = guards.min_by_key(|pos| pos.distance(unit.pos))?;
    let mut squares: Vec<_> = view
        .known
        .visible
        .iter()
        .filter(|pos| pos.distance(guard) <= DECOY_EARSHOT)
        .filter(|&pos| view.active().all(|friend| friend.pos.distance(pos) > DECOY_CLEARANCE))
        .collect();
    squares.sort_by_key(|pos| Reverse(pos.distance(unit.pos)));
    situation.first_allowed(unit, squares.into_iter().map(|pos| Action::Throw(decoy, pos)))
}

/// Gives up on stealth, when the alarm is sure to come or the way stays barred.
pub fn open_fire(situation: &Situation<SquadPlan>, unit: &Unit) -> Option<Action> {
    if situation.is_quiet() && situation.plan.turns_held_up() < TURNS_BEFORE_SHOOTING {
        return None;
    }
    attack::engage(situation, unit)
}

/// Opens fire if one of the squad is about to be found anyway.
pub fn strike_first(situation: &Situation<SquadPlan>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    if !view.active().any(|friend| view.coming_exposure(friend).contains(friend.pos)) {
        return None;
    }
    attack::engage(situation, unit)
}

/// Moves toward the goal by squares that nobody watches, to one that nobody will.
pub fn creep(situation: &Situation<SquadPlan>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let reserve = ap_to_keep(situation, unit);
    if !unit.budget.can_move_keeping(reserve) {
        return None;
    }
    let mut watched_now = Region::empty(view.extent());
    let mut watched_soon = Region::empty(view.extent());
    if situation.plan.turns_held_up() < TURNS_BEFORE_SHOOTING {
        watched_now = watched_squares(view, unit);
        watched_soon = view.coming_exposure(unit);
    }
    // A unit enters the unknown only with AP for what may be there. The point man needs less, and so
    // is the first to go.
    let is_point_man = objective::point_man(view).is_some_and(|leader| leader.id == unit.id);
    let ap_for_the_unknown = if is_point_man { Ap(1) } else { Ap(2) };
    let is_homeward = objective::is_homeward(view);

    let limit = travel::leash(situation, unit);
    let reach = view.reach_avoiding(unit, &watched_now);
    let square = situation.best_square(&reach, reserve, |pos, left| {
        let is_unknown = !view.known.visible.contains(pos) && !view.known.swept.contains(pos);
        if is_unknown && !is_homeward && left.ap < ap_for_the_unknown {
            return None;
        }
        let way = travel::remaining_way(situation, pos, limit)?;
        let discovery = WILL_BE_SEEN * i32::from(watched_soon.contains(pos));
        let blocking = IN_A_DOORWAY * i32::from(view.terrain(pos).is_doorway());
        Some(way + discovery + blocking)
    })?;
    situation.follow(unit, &reach, square)
}

/// A creeping trooper keeps the AP for a takedown, or for a shot if there are guards about.
fn ap_to_keep(situation: &Situation<SquadPlan>, unit: &Unit) -> Ap {
    if unit.role != Role::Trooper || unit.round.attacked || travel::is_slow(unit) {
        Ap(0)
    } else if unit.kit.holds_a_gun() && !situation.opponents().is_empty() {
        Ap(2)
    } else {
        Ap(1)
    }
}

/// Spends what is left on getting out of where a guard is about to look.
pub fn hide(situation: &Situation<SquadPlan>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let watched_soon = view.coming_exposure(unit);
    if !watched_soon.contains(unit.pos) {
        return None;
    }
    let reach = view.reach_avoiding(unit, &watched_squares(view, unit));
    let square = situation.best_square(&reach, Ap(0), |pos, left| {
        (!watched_soon.contains(pos)).then(|| -ap_in(left))
    })?;
    situation.follow(unit, &reach, square)
}

/// Returns the squares where a unit would be noticed, with the doors that it would be noticed opening.
fn watched_squares(view: &View, unit: &Unit) -> Region {
    let mut watched = view.exposure(unit);
    for door in view.squares_of(Terrain::CLOSED_DOOR).chain(view.squares_of(Terrain::LOCKED_DOOR)) {
        if view.watchers(unit, door, &[door]).next().is_some() {
            watched.insert(door);
        }
    }
    watched
}
