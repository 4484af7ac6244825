//! The ground, and the kit that is no weapon.

use super::{
    objective, only_if,
    situation::{IN_THE_OPEN, Situation, THROUGH_COVER},
};
use crate::{grid::Pos, mission::*};

/// What an AP left over after dodging is worth, beside exposure.
const HASTE: i32 = 8;

fn having(unit: &Unit, test: impl Fn(ItemKind) -> bool) -> Option<ItemKind> {
    unit.kit.all().map(|item| item.kind).find(|&kind| test(kind))
}

fn leaving(unit: &Unit, air: Air) -> Option<ItemKind> {
    having(unit, |kind| {
        kind.thrown().and_then(|blast| blast.leaves).is_some_and(|(left, _)| left == air)
    })
}

fn first_allowed(
    view: &View,
    unit: &Unit,
    mut actions: impl Iterator<Item = Action>,
) -> Option<Action> {
    actions.find(|&action| view.allows(unit.id, action))
}

/// Gets out of fire, a vent, or where something is about to land.
pub fn dodge(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    only_if(view.is_perilous(unit.pos) || view.terrain(unit.pos).is_crawlway())?;
    let reach = view.reach(unit);
    let square = situation.best_square(&reach, Ap(0), |pos, left| {
        Some(situation.exposure(pos) - HASTE * i32::from(left.ap.0))
    });
    square.map(Action::Go)
}

/// Out of a Puppeteer's sight, if nobody has hurt it.
pub fn break_hold(situation: &Situation, unit: &Unit) -> Option<Action> {
    let hold = unit.condition.held?;
    let field = &situation.opponents().iter().find(|opponent| opponent.figure.id == hold.by)?.field;
    situation.best_move(unit, Ap(0), |pos, left| {
        (!field.contains(pos)).then(|| situation.exposure(pos) - i32::from(left.ap.0))
    })
}

/// At a machine that is a threat, or at two of any kind.
pub fn throw_pulse(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let pulse = having(unit, |kind| kind.thrown().is_some_and(|blast| blast.machines_only))?;
    let machines = view
        .targets()
        .map(|it| it.figure)
        .filter(|it| it.class.is(Nature::Machine) && !it.is(Status::Stunned));
    let worth = |it: &Figure| {
        it.role != Role::Fixture || situation.is_quiet() && view.caught_by(pulse, it.pos).len() > 1
    };
    first_allowed(view, unit, machines.filter(worth).map(|it| Action::Throw(pulse, it.pos)))
}

/// Toward a whisper, or a noise in the dark.
pub fn throw_flare(situation: &Situation, unit: &Unit) -> Option<Action> {
    let (view, flare) = (situation.view, leaving(unit, Air::Glow)?);
    let is_hidden = |&(pos, kind): &(Pos, MarkKind)| match kind {
        MarkKind::Noise(Sound::Whisper) => view.air(pos) < Air::Glow,
        MarkKind::Noise(_) => view.air(pos) == Air::Dark,
        _ => false,
    };
    let squares = view
        .marks()
        .filter(is_hidden)
        .flat_map(|(pos, _)| [pos].into_iter().chain(pos.neighbours()));
    first_allowed(view, unit, squares.map(|pos| Action::Throw(flare, pos)))
}

/// On itself, when it has had its turn and is left under two guns or a hold.
pub fn throw_smoke(situation: &Situation, unit: &Unit) -> Option<Action> {
    let is_pinned = situation.exposure(unit.pos) >= THROUGH_COVER + IN_THE_OPEN
        || unit.condition.held.is_some();
    only_if(is_pinned && situation.view.air(unit.pos) != Air::Smoke)?;
    Some(Action::Throw(leaving(unit, Air::Smoke)?, unit.pos))
}

/// Behind a guard who is holding the squad up, so that it turns away.
pub fn throw_decoy(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    only_if(situation.is_quiet() && situation.memory.turns_held_up() > 0)?;
    let decoy =
        having(unit, |kind| kind.thrown().is_some_and(|blast| blast.noise == Loudness::Lure))?;
    let guard = view.lookouts().map(|it| it.gaze.from).min_by_key(|pos| pos.distance(unit.pos))?;
    let is_away = |pos: &Pos| {
        view.active().all(|friend| friend.pos.distance(*pos) > 3) && pos.distance(guard) <= 5
    };
    let mut squares: Vec<_> = view.known.visible.iter().filter(is_away).collect();
    squares.sort_by_key(|pos| -pos.distance(unit.pos));
    first_allowed(view, unit, squares.into_iter().map(|pos| Action::Throw(decoy, pos)))
}

/// A guard who has not noticed it, with a dart.
pub fn fire_dart(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    only_if(unit.kit.held().any(|item| item.kind.is_dart_gun()))?;
    let is_sure = |it: &&Contact| {
        let strike = view.strike(unit, it.figure.id, Attack::Aimed, Timing::Chosen);
        strike.is_ok_and(|strike| strike.is_takedown() && strike.chance() >= 60)
    };
    view.noticed_by(unit).find(is_sure).map(|it| Action::Attack(it.figure.id, Attack::Aimed))
}

/// A camera or a sentry gun, from outside its arc.
pub fn cut_machine(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let machine = view
        .targets()
        .map(|contact| contact.figure)
        .find(|figure| figure.class.is(Nature::Fixed))?;
    if unit.pos.is_next_to(machine.pos) {
        let cut = (machine.role == Role::Fixture && situation.is_quiet())
            .then_some(Action::Attack(machine.id, Attack::Melee));
        return first_allowed(view, unit, [Action::Hack(machine.pos)].into_iter().chain(cut));
    }
    only_if(situation.is_quiet() && !unit.round.attacked && machine.role == Role::Fixture)?;
    let reach = view.reach_avoiding(unit, &view.exposure(unit));
    let square = situation.best_square(&reach, Ap(1), |pos, left| {
        pos.is_next_to(machine.pos).then(|| -i32::from(left.ap.0))
    })?;
    view.first_leg(unit, &reach, square).map(|pos| unit.heading_for(pos))
}

/// One that it can reach with the AP to do it.
pub fn hack_machine(situation: &Situation, unit: &Unit) -> Option<Action> {
    let (view, cost) = (situation.view, Action::Hack(unit.pos).usual_cost()?);
    only_if(unit.skill(Skill::Technician) > 0 && unit.budget.ap >= cost)?;
    let machines = Vec::from_iter(view.threats().map(|it| it.figure).filter(Figure::can_be_hacked));
    only_if(!machines.is_empty())?;
    first_allowed(view, unit, machines.iter().map(|it| Action::Hack(it.pos))).or_else(|| {
        situation.best_move(unit, cost, |pos, left| {
            let is_alongside = machines.iter().any(|it| it.pos.is_next_to(pos));
            is_alongside.then(|| situation.exposure(pos) - i32::from(left.ap.0))
        })
    })
}

/// A canister with an enemy beside it, and no friend.
pub fn shoot_canister(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let is_safe = |pos: &Pos| {
        let hostages = view
            .known
            .contacts
            .iter()
            .filter(|it| it.side() == Side::Squad)
            .map(|it| it.figure.pos);
        view.units().map(|it| it.pos).chain(hostages).all(|friend| friend.distance(*pos) > 2)
    };
    let beside = view.threats().flat_map(|it| it.figure.pos.neighbours());
    let canisters =
        beside.filter(|&pos| view.terrain(pos).spec().explodes.is_some()).filter(is_safe);
    first_allowed(view, unit, canisters.map(Action::Shoot))
}

/// Whatever it is passing: a panel, a safe, a relay once that is no louder, or a switch.
pub fn work_fixture(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let is_worth_it = |&pos: &Pos| match view.terrain(pos).spec().fixture {
        Some(Fixture::Switch) => !situation.is_quiet() && view.air(unit.pos) == Air::Dark,
        Some(_) => {
            !situation.in_contact()
                && (!situation.is_quiet() || !view.is_loud(unit, Action::Work(pos)))
        }
        None => false,
    };
    first_allowed(view, unit, unit.pos.neighbours().filter(is_worth_it).map(Action::Work))
}

/// Wedges a door that the enemy has called a breach on, and mines a doorway behind it on the way home.
pub fn bar_the_way(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let is_useful = |action: &Action| {
        let Action::Place(kind, at) = *action else { return false };
        let is_behind = situation.way().cost(at) > situation.way().cost(unit.pos);
        let is_last =
            view.active().all(|it| situation.way().cost(it.pos) <= situation.way().cost(unit.pos));
        match kind.spec().set {
            Some(Placement::Wedge) => {
                view.marks().any(|mark| mark == (at, MarkKind::Breach)) || is_behind && is_last
            }
            Some(Placement::Trap) => {
                at.sides().any(|side| view.terrain(side).is_doorway())
                    && (is_last || objective::is_homeward(view))
            }
            _ => false,
        }
    };
    only_if(!situation.in_contact())?;
    view.placements(unit).into_iter().find(is_useful)
}

/// Through a wall, when the way round is long.
pub fn blow_a_short_cut(situation: &Situation, unit: &Unit) -> Option<Action> {
    const LONG_WAY_ROUND: u16 = 24;
    let view = situation.view;
    only_if(
        unit.budget.ap > Ap(2)
            && !situation.in_contact()
            && view.active().all(|it| it.id == unit.id || !it.round.acted),
    )?;
    let is_short_cut = |action: &Action| {
        let Action::Place(kind, wall) = *action else { return false };
        let beyond = unit.pos.bearing(wall).and_then(|dir| situation.way().cost(wall + dir));
        let saves = beyond
            .zip(situation.way().cost(unit.pos))
            .is_some_and(|(there, here)| there + LONG_WAY_ROUND <= here);
        kind.spec().set == Some(Placement::Charge) && saves
    };
    view.placements(unit).into_iter().find(is_short_cut)
}
