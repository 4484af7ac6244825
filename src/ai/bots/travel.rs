//! How a bot gets on with the mission.

use super::{objective, only_if, situation::Situation};
use crate::{grid::Pos, mission::*};

/// How many move points one of a careful squad may get ahead of the last.
const LEASH: u16 = 18;
const SLOW: i32 = 3;
/// In hundredths of a move point.
const IN_A_DOORWAY: i32 = 150;
const IN_ONE_BLAST: i32 = 120;

/// Leaves, if it may and the exit is within this turn's reach.
pub fn escape(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    only_if(objective::may_leave(view, unit))?;
    only_if(super::care::fetch_the_fallen(situation, unit).is_none())?;
    let reach = if situation.is_quiet() && situation.routine.caution > 0 {
        view.reach_avoiding(unit, &view.exposure(unit))
    } else {
        view.reach(unit)
    };
    view.squares_of(Terrain::EXIT)
        .find(|&exit| reach.left(exit).is_some())
        .map(|exit| unit.heading_for(exit))
}

/// For a card or a target, all but the best sneaker walk out at once.
pub fn leave_it_to_one(situation: &Situation, unit: &Unit) -> Option<Action> {
    let (view, kind) = (situation.view, situation.view.brief.kind);
    only_if(
        (kind.has_cards() || kind == MissionType::Assassination)
            && objective::point_man(view)?.id != unit.id,
    )?;
    view.squares_of(Terrain::EXIT).next().map(|exit| unit.heading_for(exit))
}

/// Unties, searches or takes what the squad came for, going to it if it is within reach.
pub fn secure_prize(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    only_if(unit.role == Role::Trooper && !objective::is_homeward(view))?;
    if let Some((card, at)) = view.loot(unit).into_iter().find(|&(kind, _)| kind == ItemKind::CARD)
    {
        return Some(Action::Take(card, at));
    }
    let prizes = objective::prizes(view);
    let is_wanted = |action: &Action| match *action {
        Action::Search(cabinet) => prizes.contains(&cabinet),
        Action::Carry(id) => view.unit(id).is_some_and(|it| it.role == Role::Hostage),
        action => matches!(action, Action::Untie(_)) && view.brief.kind.has_hostages(),
    };
    view.interactions(unit).into_iter().find(is_wanted).or_else(|| {
        let in_view: Vec<_> =
            prizes.iter().filter(|&&at| view.known.visible.contains(at)).collect();
        only_if(
            !in_view.is_empty() && (!situation.in_contact() || situation.routine.caution == 0),
        )?;
        let is_on_floor = |at| view.brief.kind.has_cards() && view.terrain(at).is_walkable();
        situation.best_move(unit, Ap(0), |pos, left| {
            let is_placed = in_view
                .iter()
                .any(|&&at| if is_on_floor(at) { at == pos } else { at.is_next_to(pos) });
            is_placed.then_some(-i32::from(left.ap.0))
        })
    })
}

/// How near the goal a unit may go without leaving the others behind. A hostage follows the first.
pub fn leash(situation: &Situation, unit: &Unit) -> u16 {
    let escorts = situation
        .view
        .active()
        .filter(|it| it.id != unit.id && it.role == Role::Trooper && !it.condition.panicked);
    let gaps = escorts.filter_map(|it| situation.way().cost(it.pos));
    match unit.role {
        Role::Hostage => gaps.min().unwrap_or(0),
        _ if is_a_race(situation.view) => 0,
        _ => gaps.max().map_or(0, |last| last.saturating_sub(LEASH)),
    }
}

/// On the way home nobody waits, except on a tour, where those left behind are lost for good.
fn is_a_race(view: &View) -> bool {
    objective::is_homeward(view) && !view.brief.rules.everyone_out
}

/// Moves toward the next goal. A careful squad keeps together, with AP in hand.
pub fn advance(situation: &Situation, unit: &Unit) -> Option<Action> {
    let (view, caution) = (situation.view, situation.routine.caution);
    if caution == 0 {
        return situation.best_move(unit, Ap(0), |pos, _| situation.way().cost(pos).map(i32::from));
    }
    only_if(!(situation.in_contact() && unit.round.attacked) || is_a_race(view))?;
    let reserve = ap_to_keep(situation, unit);
    let limit = unit.budget.can_move_keeping(Ap(0)).then(|| leash(situation, unit))?;
    let to_go = |pos| Some(100 * i32::from(situation.way().cost(pos)?.max(limit)));
    let warily = situation.best_move(unit, reserve, |pos, _| {
        let in_doorway = i32::from(view.terrain(pos).is_doorway());
        Some(
            to_go(pos)?
                + caution * situation.exposure(pos)
                + IN_A_DOORWAY * in_doorway
                + IN_ONE_BLAST * neighbours(view, unit, pos),
        )
    });
    // A crowded doorway or a watched room must not hold the squad up for good.
    let is_held_up = !situation.in_contact() && view.active().all(|it| !it.round.acted);
    warily.or_else(|| is_held_up.then(|| situation.best_move(unit, Ap(0), |pos, _| to_go(pos)))?)
}

/// Whoever has the card makes for the exit before thinking of a fight.
pub fn run_with_the_card(situation: &Situation, unit: &Unit) -> Option<Action> {
    only_if(unit.kit.has(ItemKind::CARD) && is_a_race(situation.view))?;
    advance(situation, unit)
}

pub fn is_slow(unit: &Unit) -> bool {
    unit.speed() <= SLOW
}

/// Time tells against it, so it keeps nothing back on the way home, or if it is slow and unopposed.
fn ap_to_keep(situation: &Situation, unit: &Unit) -> Ap {
    let usual = situation.routine.reserve.min(Ap(unit.full_ap().0 / 2));
    match unit.role {
        Role::Hostage => Ap(0),
        _ if objective::is_homeward(situation.view) => Ap(0),
        _ if is_slow(unit) && situation.opponents().is_empty() => Ap(0),
        _ => usual,
    }
}

/// The friends that one grenade would catch with a unit.
pub fn neighbours(view: &View, unit: &Unit, pos: Pos) -> i32 {
    view.active().filter(|friend| friend.id != unit.id && friend.pos.distance(pos) <= 1).count()
        as i32
}

/// Takes a place apart from the others, with a view of as many of the room's doors as can be.
pub fn dig_in(situation: &Situation, unit: &Unit) -> Option<Action> {
    const OUT_OF_THE_ROOM: i32 = 10;
    const A_NEIGHBOUR: i32 = 3;
    const BLOCKING_A_DOOR: i32 = 5;
    const A_DOOR_COVERED: i32 = 2;
    let view = situation.view;
    only_if(!situation.in_contact() && unit.posture == Posture::Standing && !unit.round.acted)?;
    let first = view.active().next()?.pos;
    let room = view.field(first, Posture::Standing);
    let doors =
        room.iter().filter(|&pos| view.terrain(pos).is_doorway() && pos.distance(first) <= 5);
    let lanes: Vec<_> = doors.map(|door| (door, view.field(door, Posture::Standing))).collect();
    situation.best_move(unit, Ap(2), |pos, _| {
        let covered = lanes
            .iter()
            .filter(|(door, lane)| lane.contains(pos) && door.distance(pos) > 1)
            .count();
        let strayed = if room.contains(pos) { 0 } else { OUT_OF_THE_ROOM + pos.distance(first) };
        let in_doorway = i32::from(view.terrain(pos).is_doorway());
        Some(
            strayed + A_NEIGHBOUR * neighbours(view, unit, pos) + BLOCKING_A_DOOR * in_doorway
                - A_DOOR_COVERED * covered as i32,
        )
    })
}
