//! What the foes' own kinds do with their powers.

use super::{estimate::is_a_breach, only_if, plan::Job, situation::Situation};
use crate::{
    grid::{Dir, Pos},
    mission::*,
};

const STALKING_DISTANCE: i32 = 3;

/// How near the squad is, in squares, when a Shade whispers or a Mechanic or a Cantor holds back.
const NEAR: i32 = 7;
/// How near a charge on a wall, in squares, a guard waits for it to go off.
const BESIDE_A_CHARGE: i32 = 4;
/// Beside a friend caught in a Martyr's blast.
const AN_OPPONENT_CAUGHT: i32 = 3;
/// What its leader is worth to a Cantor, beside exposure.
const THE_LEADER: i32 = 20;

/// Each kind's power, in its own way.
pub fn use_power(situation: &Situation, unit: &Unit) -> Option<Action> {
    only_if(!unit.round.invoked && !unit.condition.poised && !unit.round.arriving)?;
    match *unit.class.power()? {
        Power::Flame { length, .. } | Power::Snipe { length, .. } => {
            paint_a_line(situation, unit, length)
        }
        Power::Detonate(ref blast) => run_in(situation, unit, blast.radius),
        Power::Beckon { .. } | Power::Mark => pick_on_someone(situation, unit),
        Power::Ward => ward(situation, unit),
        Power::Rebuild => rebuild(situation, unit),
        Power::Summon => fetch_help(situation, unit),
        Power::Oversee => work_doors(situation, unit),
        Power::Whisper | Power::Drive { .. } => None,
    }
}

/// The line with the most opponents on it and no friend, from here or from a square in reach.
fn paint_a_line(situation: &Situation, unit: &Unit, length: i32) -> Option<Action> {
    let view = situation.view;
    let worth = |from: Pos, at: Pos| {
        let line = view.ray(from, at, length);
        let caught = situation
            .opponents()
            .iter()
            .filter(|opponent| line.contains(&opponent.figure.pos))
            .count();
        let is_fire = matches!(unit.class.power(), Some(Power::Flame { .. }));
        (line.contains(&at) && !(is_fire && line.iter().any(|&pos| view.friend_at(pos).is_some())))
            .then_some(caught)
    };
    let seen = view.noticed_by(unit).map(|it| it.figure.pos);
    let best = seen.filter_map(|at| Some((worth(unit.pos, at)?, at))).max();
    best.map(|(_, at)| Action::Invoke(at)).or_else(|| {
        only_if(
            !situation.opponents().is_empty()
                && !matches!(situation.plan.job(unit), Job::Gather(_) | Job::Hold(_)),
        )?;
        situation.best_move(unit, Ap(1), |pos, _| {
            let mut opponents =
                situation.opponents().iter().filter(|opponent| opponent.field.contains(pos));
            let opponent = opponents.find(|opponent| worth(pos, opponent.figure.pos).is_some())?;
            Some(situation.exposure(unit, pos) - opponent.figure.pos.distance(pos))
        })
    })
}

/// To where its blast would catch the most, and there it stops.
fn run_in(situation: &Situation, unit: &Unit, radius: i32) -> Option<Action> {
    let caught = |pos: Pos| {
        let near = situation.opponents().iter().filter(|opponent| {
            opponent.field.contains(pos) && opponent.figure.pos.distance(pos) < radius
        });
        let friends =
            situation.view.active().filter(|it| it.id != unit.id && it.pos.distance(pos) <= radius);
        Some(near.count() as i32)
            .filter(|&count| count > 0)
            .map(|count| friends.count() as i32 - AN_OPPONENT_CAUGHT * count)
    };
    situation
        .best_move(unit, Ap(1), |pos, _| caught(pos))
        .or_else(|| caught(unit.pos).map(|_| Action::Invoke(unit.pos)))
}

/// The healthiest opponent in its sight.
fn pick_on_someone(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let open = view
        .noticed_by(unit)
        .map(|it| it.figure)
        .filter(|it| view.allows(unit.id, Action::Invoke(it.pos)));
    let best = open.max_by_key(|it| (it.role == Role::Trooper, it.health.now()));
    best.map(|it| Action::Invoke(it.pos)).or_else(|| {
        only_if(
            unit.notices.is_empty()
                && situation.in_contact()
                && matches!(situation.plan.job(unit), Job::Storm(_)),
        )?;
        situation.best_move(unit, Ap(1), |pos, _| {
            let gap = situation
                .opponents()
                .iter()
                .filter(|opponent| opponent.field.contains(pos))
                .map(|opponent| opponent.figure.pos.distance(pos));
            Some(situation.exposure(unit, pos) - gap.min().filter(|&gap| gap > 1)?)
        })
    })
}

/// Whoever is under the most guns, once everyone has moved.
pub fn ward(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    only_if(matches!(unit.class.power(), Some(Power::Ward)) && !situation.opponents().is_empty())?;
    let need = |friend: &Unit| {
        situation.exposure(friend, friend.pos) + THE_LEADER * i32::from(friend.role == Role::Target)
    };
    let best = view
        .active()
        .filter(|friend| view.can_ward(unit, friend))
        .max_by_key(|friend| need(friend))?;
    let present = view.active().find(|friend| friend.condition.warded_by == Some(unit.id));
    present.is_none_or(|friend| need(friend) < need(best)).then_some(Action::Invoke(best.pos))
}

fn rebuild(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let wreck = view.wrecks().map(|wreck| wreck.pos).min_by_key(|pos| pos.distance(unit.pos))?;
    if unit.pos.is_next_to(wreck) {
        return Some(Action::Invoke(wreck));
    }
    let beside = situation.best_move(unit, Ap(2), |pos, _| {
        pos.is_next_to(wreck).then(|| situation.exposure(unit, pos))
    });
    beside.or_else(|| {
        situation.approach(
            unit,
            &view.distances_to(wreck.neighbours().filter(|&it| view.is_passable(it)), |_| 0),
            Ap(1),
        )
    })
}

/// By the nearest panel, or failing that by the outer wall far from the squad.
fn fetch_help(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let panels: Vec<_> = view.squares_of(Terrain::PANEL).collect();
    let is_worth_it = view.progress.alarm.can_be_hastened() && !panels.is_empty();
    let start =
        situation.plan.estimate.squares.first().copied().or(view.squares_of(Terrain::EXIT).next());
    let is_a_way_out = |pos: Pos| {
        let is_clear = start.is_none_or(|squad| squad.distance(pos) > NEAR)
            && pos.distance(unit.duty.post()) > NEAR;
        view.is_by_the_outer_wall(pos) && is_clear
    };
    let is_a_goal = |&pos: &Pos| {
        view.terrain(pos) == Terrain::FLOOR
            && if is_worth_it {
                panels.iter().any(|it| it.is_next_to(pos))
            } else {
                is_a_way_out(pos)
            }
    };
    match panels.iter().find(|panel| is_worth_it && panel.is_next_to(unit.pos)) {
        Some(&panel) => Some(Action::Work(panel)),
        None if is_a_goal(&unit.pos) => Some(Action::Invoke(unit.pos)),
        None => situation.approach(
            unit,
            &view.distances_to(view.extent().squares().filter(is_a_goal), |_| 0),
            Ap(0),
        ),
    }
}

/// Opens the door of a breach for its friends, and otherwise locks the one nearest the squad.
fn work_doors(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let stormed = view.active().find_map(|friend| match situation.plan.job(friend) {
        Job::Storm(Some(door)) if view.terrain(door).is_shut() => Some(Action::Open(door)),
        _ => None,
    });
    stormed.or_else(|| {
        let doors = situation
            .plan
            .estimate
            .room
            .iter()
            .filter(|&pos| view.allows(unit.id, Action::Invoke(pos)));
        doors.min_by_key(|door| door.distance(unit.pos)).map(Action::Invoke)
    })
}

/// A Shade that is near its prey gives its warning, as the last thing in its turn.
pub fn whisper(situation: &Situation, unit: &Unit) -> Option<Action> {
    let is_near = situation.plan.estimate.squares.iter().any(|pos| pos.distance(unit.pos) <= NEAR);
    (is_near && matches!(unit.class.power(), Some(Power::Whisper)))
        .then_some(Action::Invoke(unit.pos))
}

/// Until it may strike, a Shade closes in only as far as it stays unseen.
pub fn stalk(situation: &Situation, unit: &Unit) -> Option<Action> {
    only_if(matches!(unit.class.power(), Some(Power::Whisper)) && !unit.round.may_strike)?;
    let gap = |pos: Pos| {
        situation.opponents().iter().map(|opponent| opponent.figure.pos.distance(pos)).min()
    };
    situation.best_move(unit, Ap(0), |pos, _| {
        Some(gap(pos)?.abs_diff(STALKING_DISTANCE) as i32 + situation.exposure(unit, pos))
    })
}

/// Sets a charge on a wall of the squad's room, and then stands clear.
pub fn blow_a_wall(situation: &Situation, unit: &Unit) -> Option<Action> {
    let (view, estimate) = (situation.view, &situation.plan.estimate);
    let charge = unit
        .kit
        .all()
        .map(|item| item.kind)
        .find(|kind| kind.spec().set == Some(Placement::Charge))?;
    only_if(
        unit.notices.is_empty()
            && view.known.perils.iter().all(|&(_, peril)| peril != Peril::Blast)
            && !estimate
                .room
                .iter()
                .any(|pos| is_a_breach(view, pos) && pos.distance(unit.pos) <= NEAR),
    )?;
    let wall_from = |pos: Pos| {
        let leads_in = |&dir: &Dir| {
            view.terrain(pos + dir).is_partition()
                && estimate.room.contains(pos + dir + dir)
                && !estimate.room.contains(pos)
        };
        Dir::STRAIGHT.into_iter().find(leads_in).map(|dir| pos + dir)
    };
    let here = wall_from(unit.pos)
        .map(|wall| Action::Place(charge, wall))
        .filter(|_| unit.budget.ap > Ap(1));
    here.or_else(|| {
        situation.best_move(unit, Ap(2), |pos, left| wall_from(pos).map(|_| -i32::from(left.ap.0)))
    })
}

/// A wall nearby is about to open, so there is no call to set off for a door.
pub fn awaits_a_breach(view: &View, unit: &Unit) -> bool {
    view.known.perils.iter().any(|&(pos, peril)| {
        peril == Peril::Blast
            && view.terrain(pos).is_partition()
            && pos.distance(unit.pos) <= BESIDE_A_CHARGE
    })
}
