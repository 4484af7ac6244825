//! Before the alarm: keeping out of the guards' notice, and taking them down.

use super::{
    fight, objective, only_if,
    situation::{Opponent, Situation},
    travel,
};
use crate::{
    grid::{Pos, Region},
    mission::*,
};

/// The turns that it waits for a better moment, before it takes a risk, and before it shoots.
const RISKS_IT_AFTER: usize = 3;
const SHOOTS_AFTER: usize = 4;
/// In hundredths of a move point.
const WILL_BE_SEEN: i32 = 3000;
const IN_A_DOORWAY: i32 = 150;
/// How near a friend must be to deal with a witness.
const HELPING_DISTANCE: i32 = 5;

pub fn sneak(_: &Situation, _: &Unit) -> Option<Action> {
    Some(Action::Pace(Gait::Sneaking))
}

/// Whoever has noticed the squad must be put out this turn, by hand if that can be done.
pub fn silence_witness(situation: &Situation, unit: &Unit) -> Option<Action> {
    let reach = (!situation.is_quiet()).then(|| situation.view.reach(unit))?;
    situation.witnesses().find_map(|opponent| pounce(situation, unit, opponent, &reach))
}

/// Takes down a guard that nobody would see fall, or nobody that a friend could not reach.
pub fn take_down(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    only_if(situation.is_quiet() && !unit.round.attacked && !situation.opponents().is_empty())?;
    let is_ready = |it: &&Unit| {
        it.id != unit.id && !it.round.attacked && it.budget.ap > Ap(1) && it.can_take_down()
    };
    let can_be_hushed = |opponent: &&Opponent| {
        let sees_it = |other: &&Opponent| {
            other.figure.id != opponent.figure.id && other.field.contains(opponent.figure.pos)
        };
        let onlookers: Vec<_> = situation.opponents().iter().filter(sees_it).collect();
        let is_near = |friend: &&Unit| {
            onlookers.iter().any(|it| it.figure.pos.distance(friend.pos) <= HELPING_DISTANCE)
        };
        onlookers.len() <= view.active().filter(is_ready).filter(is_near).count()
            || situation.memory.turns_held_up() >= RISKS_IT_AFTER
    };
    // Someone alone cannot afford the search that a body brings.
    let is_alone = view.active().filter(|it| it.role == Role::Trooper).count() == 1;
    let is_needed = |opponent: &&Opponent| {
        !is_alone || view.is_quarry(&opponent.figure) || situation.memory.turns_held_up() > 0
    };
    let mut targets: Vec<_> =
        situation.opponents().iter().filter(is_needed).filter(can_be_hushed).collect();
    targets.sort_by_key(|opponent| {
        (opponent.figure.role != Role::Target, opponent.figure.pos.distance(unit.pos))
    });
    let unseen = view.reach_avoiding(unit, &watched(view, unit));
    targets.iter().find_map(|opponent| pounce(situation, unit, opponent, &unseen)).or_else(|| {
        let is_in_the_way =
            situation.memory.turns_held_up() > 0 || view.brief.kind.is_quarry(Role::Enemy);
        let openly = is_in_the_way.then(|| view.reach(unit))?;
        targets.iter().find_map(|opponent| pounce(situation, unit, opponent, &openly))
    })
}

/// The next thing to do toward a takedown, if one can be made this turn.
fn pounce(
    situation: &Situation,
    unit: &Unit,
    opponent: &Opponent,
    reach: &Reach,
) -> Option<Action> {
    let (view, target) = (situation.view, &opponent.figure);
    only_if(!unit.round.attacked)?;
    let is_placed = |pos: Pos, left: Budget| {
        let strike =
            view.forecast(unit, (pos, unit.posture), target, Attack::Melee, Timing::Chosen).ok()?;
        (strike.is_takedown() && strike.ap <= left.ap).then(|| -i32::from(left.ap.0))
    };
    if is_placed(unit.pos, unit.budget).is_some() && unit.notices.contains(target.id) {
        return Some(Action::Attack(target.id, Attack::Melee));
    }
    let square = situation.best_square(reach, Ap(1), |pos, left| {
        is_placed(pos, left).filter(|_| opponent.field.contains(pos))
    })?;
    along(view, unit, reach, square)
}

/// Gives up on quiet, when the alarm is sure to come or the way stays barred.
pub fn open_fire(situation: &Situation, unit: &Unit) -> Option<Action> {
    only_if(!situation.is_quiet() || situation.memory.turns_held_up() >= SHOOTS_AFTER)?;
    fight::engage(situation, unit)
}

/// Moves on by squares that nobody watches, to one that nobody will.
pub fn creep(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let reserve = match unit.role {
        Role::Trooper if unit.round.attacked || travel::is_slow(unit) => Ap(0),
        Role::Trooper if unit.kit.holds_a_gun() && !situation.opponents().is_empty() => Ap(2),
        Role::Trooper => Ap(1),
        _ => Ap(0),
    };
    only_if(unit.budget.can_move_keeping(reserve))?;
    let is_desperate = situation.memory.turns_held_up() >= SHOOTS_AFTER;
    let heeded = |region| if is_desperate { Region::empty(view.extent()) } else { region };
    let (reach, soon) = (
        view.reach_avoiding(unit, &heeded(watched(view, unit))),
        heeded(view.coming_exposure(unit)),
    );
    let limit = travel::leash(situation, unit);
    let is_point = objective::point_man(view).is_some_and(|it| it.id == unit.id);
    let square = situation.best_square(&reach, reserve, |pos, left| {
        // The unknown is the point man's to enter, and only with AP for what may be there.
        let is_blind = !view.known.visible.contains(pos) && !view.known.swept.contains(pos);
        only_if(!is_blind || objective::is_homeward(view) || left.ap > Ap(u8::from(!is_point)))?;
        let to_go = 100 * i32::from(situation.way().cost(pos)?.max(limit));
        let in_doorway = view.terrain(pos).is_doorway();
        Some(
            to_go
                + WILL_BE_SEEN * i32::from(soon.contains(pos))
                + IN_A_DOORWAY * i32::from(in_doorway),
        )
    })?;
    along(view, unit, &reach, square)
}

/// Spends what is left on getting out of where a guard is about to look.
pub fn hide(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let soon = Some(view.coming_exposure(unit)).filter(|soon| soon.contains(unit.pos))?;
    let reach = view.reach_avoiding(unit, &watched(view, unit));
    let square = situation.best_square(&reach, Ap(0), |pos, left| {
        (!soon.contains(pos)).then(|| -i32::from(left.ap.0))
    })?;
    along(view, unit, &reach, square)
}

/// Better to open fire than to be found.
pub fn strike_first(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    only_if(view.active().any(|it| view.coming_exposure(it).contains(it.pos)))?;
    fight::engage(situation, unit)
}

/// Where a unit would be noticed, or would be on opening a door.
fn watched(view: &View, unit: &Unit) -> Region {
    let mut watched = view.exposure(unit);
    for door in view.squares_of(Terrain::CLOSED_DOOR).chain(view.squares_of(Terrain::LOCKED_DOOR)) {
        if view.watchers(unit, door, &[door]).next().is_some() {
            watched.insert(door);
        }
    }
    watched
}

fn along(view: &View, unit: &Unit, reach: &Reach, goal: Pos) -> Option<Action> {
    view.first_leg(unit, reach, goal).map(|pos| unit.heading_for(pos))
}
