//! How a bot gets on with the mission.

use super::only_if;
use crate::{
    ai::{
        errand,
        situation::{Situation, go},
    },
    mission::*,
};

/// How many move points one of a careful squad may get ahead of the last.
const LEASH: u16 = 14;
/// How many turns without a sight of the enemy a camper waits out.
const PATIENCE: u32 = 5;

/// Leaves, if it may and the exit is within this turn's reach.
pub fn escape(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let reach = errand::may_leave(view, unit).then(|| view.reach(unit))?;
    view.squares_of(Terrain::Exit)
        .find(|&exit| reach.left(exit).is_some())
        .map(|exit| go(unit, exit))
}

/// Unties, searches or takes what the squad came for, going to it if it is within reach.
pub fn secure_prize(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    only_if(unit.role == Role::Trooper && !errand::is_homeward(view))?;
    if let Some((card, at)) = view.loot(unit).into_iter().find(|it| it.0 == ItemKind::Card) {
        return Some(Action::Take(card, at));
    }
    let prizes = errand::prizes(view);
    let wanted = |action: &Action| match *action {
        Action::Search(cabinet) => prizes.contains(&cabinet),
        Action::Carry(id) => view.unit(id).is_some_and(|it| it.role == Role::Hostage),
        action => matches!(action, Action::Untie(_)) && view.brief.kind.has_hostages(),
    };
    view.interactions(unit).into_iter().find(wanted).or_else(|| {
        let in_view: Vec<_> =
            prizes.iter().filter(|&&it| view.known.visible.contains(it)).collect();
        only_if(!in_view.is_empty() && !situation.in_contact())?;
        let on_floor = |at| view.brief.kind.has_cards() && view.terrain(at).is_walkable();
        situation.best_move(unit, Ap(0), |pos, left| {
            let placed = in_view
                .iter()
                .any(|&&at| if on_floor(at) { at == pos } else { at.is_next_to(pos) });
            placed.then_some(-i32::from(left.ap.0))
        })
    })
}

/// Moves toward the next goal. A careful squad keeps together, with AP in hand.
pub fn advance(situation: &Situation, unit: &Unit) -> Option<Action> {
    let (view, careful) = (situation.view, situation.doctrine.caution > 0);
    let fighting = situation.in_contact() && !situation.is_quiet();
    if unit.budget == Budget::default() || (careful && fighting && unit.round.attacked) {
        return None;
    }
    let distances = situation.distances(errand::goal(situation));
    let reserve = situation.doctrine.reserve.min(Ap(unit.allowance.total() as u8 / 2));
    if !careful {
        return situation.approach(unit, &distances, reserve);
    }
    let escorts = view.active().filter(|it| it.id != unit.id && it.role == Role::Trooper);
    let gaps: Vec<_> = escorts
        .filter(|it| !it.condition.panicked)
        .filter_map(|it| distances.cost(it.pos))
        .collect();
    let (first, last) = (gaps.iter().min().copied(), gaps.iter().max().copied());
    let (limit, reserve) = match unit.role {
        Role::Hostage => (first.unwrap_or(0), Ap(0)),
        _ => (last.map_or(0, |last| last.saturating_sub(LEASH)), reserve),
    };
    let caution = situation.doctrine.caution * if situation.is_quiet() { 4 } else { 1 };
    let to_go = |pos| Some(100 * i32::from(distances.cost(pos)?.max(limit)));
    let warily = situation.best_move(unit, reserve, |pos, _| {
        let in_doorway = i32::from(view.terrain(pos).is_doorway());
        Some(to_go(pos)? + caution * situation.exposure(unit, pos) + 150 * in_doorway)
    });
    // A crowded doorway or a watched room must not hold the squad up for good.
    let held_up = !fighting && view.active().all(|it| !it.round.acted);
    warily.or_else(|| held_up.then(|| situation.best_move(unit, Ap(0), |pos, _| to_go(pos)))?)
}

pub fn expects_company(view: &View) -> bool {
    view.clock.turn < view.known.last_contact + PATIENCE
}

/// Joins the first of the squad.
pub fn fall_in(situation: &Situation, unit: &Unit) -> Option<Action> {
    let leader = situation.view.active().next().filter(|it| it.pos.distance(unit.pos) > 2)?;
    situation.approach(unit, &situation.distances([leader.pos]), Ap(2))
}
