//! Play before the alarm: keeping out of the guards' notice, and taking them down.

use std::cmp::Reverse;

use super::{objective, plan::SquadPlan, travel};
use crate::{
    ai::{
        behaviours::{attack, grenades},
        belief::within_steps,
        situation::{IN_A_DOORWAY, Opponent, Situation, ap_in},
    },
    grid::{Pos, Region},
    mission::{
        Action, Ap, Attack, Awareness, Budget, Floorplan, Loudness, Reach, Role, Skill, Strike,
        TUNING, Terrain, Timing, Unit, UnitId, View,
    },
};

/// After this many turns held up, the squad throws a decoy, which may as well draw a guard onto it.
const TURNS_BEFORE_A_DECOY: usize = 3;
/// After this many turns held up, the squad takes a guard down even in front of others.
const TURNS_BEFORE_A_RISK: usize = 5;
/// After this many turns held up, the squad gives up on stealth.
const TURNS_BEFORE_SHOOTING: usize = 6;
/// A trooper with this much Stealth is fit to lead the way.
const FIT_TO_LEAD: i32 = 3;
/// The others keep this many move points behind the point man.
const TRAILING: u16 = 7;
/// A suspicious guard is expected to notice anyone within this many steps of where it is.
const SUSPICIOUS_STEPS: u16 = 7;
/// The cost of stopping where a guard is about to look, in hundredths of a move point.
const WILL_BE_SEEN: i32 = 3000;
/// A blow on a witness must be expected to take this percentage of its health.
const LEAST_SHARE_OF_A_WITNESS: i32 = 45;
/// The lowest chance to hit, in percent, at which a dart is fired.
const LEAST_DART_ODDS: i32 = 60;
/// A decoy lands within this many squares of the guard that is to hear it.
const DECOY_EARSHOT: i32 = 5;
/// A decoy lands more than this many squares from every friend.
const DECOY_CLEARANCE: i32 = 3;

/// Cuts down a guard who has noticed the squad, before it can raise the alarm.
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
        .filter(|guard| takes_risks || is_unwatched(situation, guard))
        .collect();
    targets.sort_by_key(|guard| {
        (guard.figure.role != Role::Target, guard.figure.pos.distance(unit.pos))
    });

    let reach = view.reach_avoiding(unit, &watched_squares(view, unit));
    targets.iter().find_map(|target| pounce(situation, unit, target, &reach))
}

/// Whether no other guard would see the victim fall.
fn is_unwatched(situation: &Situation<SquadPlan>, victim: &Opponent) -> bool {
    let mut onlookers = situation.opponents_overlooking(victim.figure.pos);
    onlookers.all(|other| other.figure.id == victim.figure.id)
}

/// Returns the next thing to do toward a takedown or a telling blow on a witness, if one can be made this turn.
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
        let is_telling = |strike: &Strike| {
            let is_a_witness = target.awareness == Awareness::Alerted;
            strike.is_takedown()
                || (is_a_witness
                    && strike.expected(target) >= LEAST_SHARE_OF_A_WITNESS * target.health.now())
        };
        strike.is_ok_and(|strike| strike.ap <= left.ap && is_telling(&strike))
    };
    if can_take_down_from(unit.pos, unit.budget) && unit.notices.contains(target.id) {
        return Some(Action::Attack(target.id, Attack::Melee));
    }
    let square = situation.best_square(reach, Ap(1), |pos, left| {
        let is_overlooked = situation.is_quiet()
            && situation.plan.turns_held_up() < TURNS_BEFORE_A_RISK
            && situation.opponents_overlooking(pos).any(|other| other.figure.id != target.id);
        (victim.sight.contains(pos) && !is_overlooked && can_take_down_from(pos, left))
            .then(|| -ap_in(left))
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
    if !situation.is_quiet() || situation.plan.turns_held_up() < TURNS_BEFORE_A_DECOY {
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
        watched_soon = likely_to_be_watched(view, unit);
    }
    // A unit enters the unknown only with AP for what may be there. The point man needs less, and so
    // is the first to go.
    let is_point_man = objective::point_man(view).is_some_and(|leader| leader.id == unit.id);
    let ap_for_the_unknown = if is_point_man { Ap(1) } else { Ap(2) };
    let is_homeward = objective::is_homeward(view);

    let mut limit = travel::leash(situation, unit);
    if !is_homeward && let Some(leader) = leader_to_trail(view, unit) {
        let ahead = situation.plan.distance_to_goal(view, leader.pos).unwrap_or(0);
        limit = limit.max(ahead + TRAILING);
        let unseen = view.extent().squares().filter(|&pos| !view.known.seen.contains(pos));
        watched_now.unite(&Region::of(view.extent(), unseen));
    }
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

/// Returns the point man, if this unit is easier to notice and so had better hang back.
fn leader_to_trail<'a>(view: &View<'a>, unit: &Unit) -> Option<&'a Unit> {
    let stealth = |unit: &Unit| unit.skill(Skill::Stealth).min(FIT_TO_LEAD);
    objective::point_man(view).filter(|leader| stealth(unit) < stealth(leader))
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
    let watched_soon = likely_to_be_watched(view, unit);
    if !watched_soon.contains(unit.pos) {
        return None;
    }
    let reach = view.reach_avoiding(unit, &watched_squares(view, unit));
    let square = situation.best_square(&reach, Ap(0), |pos, left| {
        (!watched_soon.contains(pos)).then(|| -ap_in(left))
    })?;
    situation.follow(unit, &reach, square)
}

/// Returns where a unit will be noticed in the guards' turn, and where a suspicious guard may come to look.
fn likely_to_be_watched(view: &View, unit: &Unit) -> Region {
    let mut watched = view.coming_exposure(unit);
    let suspicious = view.lookouts().filter(|guard| guard.gaze.awareness == Awareness::Suspicious);
    watched.unite(&within_steps(view, suspicious.map(|guard| guard.gaze.from), SUSPICIOUS_STEPS));
    watched
}

/// Returns the squares where a unit would be noticed, with the doors that it would be noticed opening.
fn watched_squares(view: &View, unit: &Unit) -> Region {
    let mut watched = view.exposure(unit);
    let shut = view.squares_of(Terrain::CLOSED_DOOR).chain(view.squares_of(Terrain::LOCKED_DOOR));
    let is_near_a_guard = |door: &Pos| {
        view.lookouts().any(|guard| {
            guard.gaze.from.distance(*door) <= TUNING.notice.within[Awareness::Alerted]
        })
    };
    for door in shut.filter(is_near_a_guard) {
        let is_watched = |who: &Unit, pos| view.watchers(who, pos, &[door]).next().is_some();
        let mut threshold =
            door.sides().filter(|&side| view.terrain(side).is_walkable()).chain([door]);
        if threshold.any(|pos| is_watched(unit, pos))
            || view.active().any(|friend| is_watched(friend, friend.pos))
        {
            watched.insert(door);
        }
    }
    watched
}
