//! Getting to the objective, and home again.

use super::{objective, plan::SquadPlan, rescue};
use crate::{
    ai::situation::{MOVE_POINT, Situation, ap_in},
    grid::Pos,
    mission::{
        Action, Ap, Floorplan, ItemKind, Label, MarkKind, MissionType, Placement, Role, Terrain,
        Unit, View, Work,
    },
};

/// How many move points one of a careful squad may get ahead of the last.
const LEASH: u16 = 18;
/// A unit with no more Speed than this cannot afford to keep AP in hand.
const SLOW: i32 = 3;
/// The cost of each friend beside the square where a unit stops, in hundredths of a move point.
const CROWDING: i32 = 120;
/// How many move points a hole in a wall must save to be worth a charge.
const WORTH_A_CHARGE: u16 = 24;

/// Leaves, if the unit may and the exit is within this turn's reach.
pub fn escape(situation: &Situation<SquadPlan>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    if !objective::may_leave(view, unit) || rescue::fetch_the_fallen(situation, unit).is_some() {
        return None;
    }
    let reach = if situation.is_quiet() && situation.weights.is_careful() {
        view.reach_avoiding(unit, &view.exposure(unit))
    } else {
        view.reach(unit)
    };
    view.squares_of(Terrain::EXIT)
        .find(|&exit| reach.left(exit).is_some())
        .map(|exit| unit.heading_for(exit))
}

/// Sends all but the point man out at once, if one is enough to take a card or kill a target.
pub fn leave_it_to_one(situation: &Situation<SquadPlan>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let is_one_enough =
        view.brief.kind.has_cards() || view.brief.kind == MissionType::Assassination;
    if !is_one_enough || objective::point_man(view)?.id == unit.id {
        return None;
    }
    walk_out(situation, unit)
}

pub fn walk_out(situation: &Situation<SquadPlan>, unit: &Unit) -> Option<Action> {
    situation.view.squares_of(Terrain::EXIT).next().map(|exit| unit.heading_for(exit))
}

/// Unties, searches or takes what the squad came for, going to it if it is within reach.
pub fn secure_prize(situation: &Situation<SquadPlan>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    if unit.role != Role::Trooper || objective::is_homeward(view) {
        return None;
    }
    let mut prizes = objective::prizes(view);
    if let Some(action) = take_prize_at_hand(view, unit, &prizes) {
        return Some(action);
    }
    let is_seen_to = |prize| view.work_at(prize).is_some_and(|work| work.is_done_for_the_turn);
    prizes.retain(|&prize| view.known.visible.contains(prize) && !is_seen_to(prize));
    let should_fight_first = situation.is_in_contact() && situation.weights.is_careful();
    if prizes.is_empty() || should_fight_first {
        return None;
    }
    let can_take = |prize: Pos, from: Pos| {
        let is_on_the_floor = view.brief.kind.has_cards() && view.terrain(prize).is_walkable();
        if is_on_the_floor { prize == from } else { prize.is_next_to(from) }
    };
    situation.best_move(unit, Ap(0), |pos, left| {
        prizes.iter().any(|&prize| can_take(prize, pos)).then(|| -ap_in(left))
    })
}

fn take_prize_at_hand(view: &View, unit: &Unit, prizes: &[Pos]) -> Option<Action> {
    let card = view.loot(unit).into_iter().find(|&(kind, _)| kind == ItemKind::CARD);
    if let Some((card, at)) = card
        && view.work_at(at).is_none()
    {
        return Some(Action::Take(card, at));
    }
    view.interactions(unit).into_iter().find(|&action| match action {
        Action::Search(cabinet) => prizes.contains(&cabinet),
        Action::Carry(id) => view.unit(id).is_some_and(|fallen| fallen.role == Role::Hostage),
        Action::Operate(at) => prizes.contains(&at),
        Action::Untie(_) => view.brief.kind.has_hostages(),
        _ => false,
    })
}

/// Moves toward the goal. A careful squad keeps together, with AP in hand.
pub fn advance(situation: &Situation<SquadPlan>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    if !situation.weights.is_careful() {
        return situation.best_move(unit, Ap(0), |pos, _| remaining_way(situation, pos, 0));
    }
    let is_fighting = situation.is_in_contact() && unit.round.attacked;
    if (is_fighting && !objective::is_a_race(view)) || !unit.budget.can_move_keeping(Ap(0)) {
        return None;
    }
    let limit = leash(situation, unit);
    let wary_move = situation.best_move(unit, ap_to_keep(situation, unit), |pos, _| {
        let way = remaining_way(situation, pos, limit)?;
        let crowding = CROWDING * situation.friends_beside(unit, pos);
        Some(way + situation.cost_of_stopping(unit, pos) + crowding)
    });
    // A crowded doorway or a watched room must not hold the squad up for good.
    let is_stuck = !situation.is_in_contact() && view.active().all(|friend| !friend.round.acted);
    if wary_move.is_none() && is_stuck {
        return situation.best_move(unit, Ap(0), |pos, _| remaining_way(situation, pos, limit));
    }
    wary_move
}

/// Puts in a turn of work, going to it if it is within reach.
pub fn do_the_work(situation: &Situation<SquadPlan>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let is_of_use =
        |work: &Work| view.terrain(work.at) == Terrain::CONSOLE || !objective::is_homeward(view);
    let waiting = view.work().filter(|work| !work.is_done_for_the_turn && is_of_use(work));
    let at = waiting.map(|work| work.at).min_by_key(|at| at.distance(unit.pos))?;
    if unit.role != Role::Trooper {
        return None;
    }
    if unit.pos.distance(at) <= 1 {
        return Some(Action::Operate(at));
    }
    if situation.is_quiet() || !view.known.visible.contains(at) {
        return None;
    }
    situation
        .best_move(unit, Ap(1), |pos, _| pos.is_next_to(at).then(|| situation.exposure(unit, pos)))
}

/// Sends each trooper to a marked cabinet of its own, and whoever has a card back to the exit.
pub fn scatter(situation: &Situation<SquadPlan>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let Label::Trooper(number) = unit.label else { return None };
    let own_cabinet = view.brief.leads.iter().cycle().nth(number.into());
    let Some(&cabinet) = own_cabinet.filter(|cabinet| view.known.leads.contains(cabinet)) else {
        return advance(situation, unit);
    };
    if objective::is_homeward(view) {
        return advance(situation, unit);
    }
    situation.approach(unit, &view.distances_to([cabinet], |_| 0), Ap(0))
}

/// Has whoever holds the card make for the exit before thinking of a fight.
pub fn run_with_the_card(situation: &Situation<SquadPlan>, unit: &Unit) -> Option<Action> {
    if !unit.kit.has(ItemKind::CARD) || !objective::is_a_race(situation.view) {
        return None;
    }
    advance(situation, unit)
}

/// Rates the way from a square to the goal, in hundredths of a move point. Getting nearer than `limit`
/// gains nothing.
pub fn remaining_way(situation: &Situation<SquadPlan>, pos: Pos, limit: u16) -> Option<i32> {
    let distance = situation.plan.distance_to_goal(situation.view, pos)?;
    Some(MOVE_POINT * i32::from(distance.max(limit)))
}

/// Returns how near the goal a unit may go without leaving the others behind. A hostage stays behind
/// the foremost trooper.
pub fn leash(situation: &Situation<SquadPlan>, unit: &Unit) -> u16 {
    let view = situation.view;
    let distances_of_escorts = view
        .active()
        .filter(|friend| friend.id != unit.id)
        .filter(|friend| friend.role == Role::Trooper && !friend.condition.panicked)
        .filter_map(|friend| situation.plan.distance_to_goal(view, friend.pos));
    if unit.role == Role::Hostage {
        distances_of_escorts.min().unwrap_or(0)
    } else if objective::is_a_race(view) {
        0
    } else {
        distances_of_escorts.max().map_or(0, |hindmost| hindmost.saturating_sub(LEASH))
    }
}

pub fn is_slow(unit: &Unit) -> bool {
    unit.speed() <= SLOW
}

/// Time is against the squad, so a unit keeps nothing back on the way home, or if it is slow and unopposed.
fn ap_to_keep(situation: &Situation<SquadPlan>, unit: &Unit) -> Ap {
    let should_hurry = unit.role == Role::Hostage
        || (objective::is_homeward(situation.view) && !objective::is_waiting(situation.view))
        || (is_slow(unit) && situation.opponents().is_empty());
    if should_hurry { Ap(0) } else { situation.usual_reserve(unit) }
}

/// Wedges a door that the enemy has called a breach on. The hindmost trooper also wedges and mines the
/// doors that it passes, and on the way home anyone lays mines.
pub fn bar_the_way(situation: &Situation<SquadPlan>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    if situation.is_in_contact() {
        return None;
    }
    let distance = |pos| situation.plan.distance_to_goal(view, pos);
    let is_behind = |pos| distance(pos) > distance(unit.pos);
    let is_hindmost = || !view.active().any(|friend| is_behind(friend.pos));
    view.placements(unit).into_iter().find(|&action| {
        let Action::Place(kind, at) = action else { return false };
        match kind.spec().set {
            Some(Placement::Wedge) => {
                let is_breach_called = view.marks().any(|mark| mark == (at, MarkKind::Breach));
                is_breach_called || (is_behind(at) && is_hindmost())
            }
            Some(Placement::Trap) => {
                let is_by_a_door = at.sides().any(|side| view.terrain(side).is_doorway());
                is_by_a_door && (is_hindmost() || objective::is_homeward(view))
            }
            _ => false,
        }
    })
}

/// Sets a charge on a wall, when the way round it is long and the others have yet to set out.
pub fn blow_a_short_cut(situation: &Situation<SquadPlan>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let have_others_acted = view.active().any(|friend| friend.id != unit.id && friend.round.acted);
    if unit.budget.ap <= Ap(2) || situation.is_in_contact() || have_others_acted {
        return None;
    }
    let points_saved_through = |wall: Pos| {
        let beyond = wall + unit.pos.bearing(wall)?;
        let from_here = situation.plan.distance_to_goal(view, unit.pos)?;
        from_here.checked_sub(situation.plan.distance_to_goal(view, beyond)?)
    };
    view.placements(unit).into_iter().find(|&action| {
        let Action::Place(kind, wall) = action else { return false };
        kind.spec().set == Some(Placement::Charge)
            && points_saved_through(wall).is_some_and(|saved| saved >= WORTH_A_CHARGE)
    })
}
