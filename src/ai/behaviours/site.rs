//! Using what is on the site: canisters, doors, switches, panels and machines.

use crate::{
    ai::situation::{Situation, Strategy, ap_in},
    grid::Pos,
    mission::{
        Action, Air, Ap, Attack, Figure, Fixture, Floorplan, Foe, Life, Nature, Place, Role, Skill,
        Status, Terrain, Unit,
    },
};

/// A friend within this many squares of a canister is in danger from it.
const CANISTER_DANGER: i32 = 2;

/// Shoots a canister that has an opponent beside it, and no friend or bound hostage near.
pub fn shoot_canister(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let friends = view.units().filter(|own| own.place == Place::OnSite && own.life != Life::Dead);
    let hostages = view.known.contacts.iter().filter(|contact| contact.figure.is(Status::Bound));
    let spared: Vec<_> = friends
        .map(|friend| friend.pos)
        .chain(hostages.map(|contact| contact.figure.pos))
        .collect();
    let canisters = situation
        .opponents()
        .iter()
        .flat_map(|opponent| opponent.figure.pos.neighbours())
        .filter(|&pos| view.terrain(pos).spec().explodes.is_some())
        .filter(|&canister| spared.iter().all(|pos| pos.distance(canister) > CANISTER_DANGER));
    situation.first_allowed(unit, canisters.map(Action::Shoot))
}

/// Works whatever a unit is passing: a light switch once the fighting has begun, or in a lull a panel,
/// a safe or a relay, so long as that gives nothing away.
pub fn work_fixture(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let is_worth_it = |&pos: &Pos| match view.terrain(pos).spec().fixture {
        Some(Fixture::Switch) => !situation.is_quiet() && view.air(unit.pos) == Air::Dark,
        Some(Fixture::Console) => true,
        Some(_) => {
            let raises_alarm = situation.is_quiet() && view.is_loud(unit, Action::Operate(pos));
            !situation.is_in_contact() && !raises_alarm
        }
        None => false,
    };
    situation.first_allowed(unit, unit.pos.neighbours().filter(is_worth_it).map(Action::Operate))
}

/// Forces a wedged door.
pub fn force_door(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    if unit.sees_an_opponent() {
        return None;
    }
    let mut sides = unit.pos.sides();
    sides.find(|&pos| situation.view.terrain(pos) == Terrain::WEDGED_DOOR).map(Action::Operate)
}

/// Works a switch that a unit is passing in the dark, unless the dark suits it.
pub fn turn_lights_on(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let likes_the_dark = view.brief.foe == Foe::Choir || unit.gaze().senses.night;
    if likes_the_dark || view.air(unit.pos) != Air::Dark {
        return None;
    }
    unit.pos.neighbours().find(|&pos| view.terrain(pos) == Terrain::SWITCH).map(Action::Operate)
}

/// Works an alarm panel that a unit is passing.
pub fn sound_panel(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    let mut neighbours = unit.pos.neighbours();
    neighbours.find(|&pos| situation.view.terrain(pos) == Terrain::PANEL).map(Action::Operate)
}

/// Hacks a camera or a sentry gun alongside. While all is quiet, a unit also creeps up on a camera,
/// and smashes one that it cannot hack.
pub fn disable_fixed_machine(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let mut figures = view.targets().map(|contact| contact.figure);
    let machine = figures.find(|figure| figure.class.is(Nature::Fixed))?;
    let can_stalk = machine.role == Role::Fixture
        && situation.is_quiet()
        && situation.opponents_overlooking(machine.pos).next().is_none();
    if unit.pos.is_next_to(machine.pos) {
        let hack = Action::Hack(machine.pos);
        if view.allows(unit.id, hack) {
            return Some(hack);
        }
        return can_stalk.then_some(Action::Attack(machine.id, Attack::Melee));
    }
    if !can_stalk || unit.round.attacked {
        return None;
    }
    let reach = view.reach_avoiding(unit, &view.exposure(unit));
    let square = situation.best_square(&reach, Ap(1), |pos, left| {
        pos.is_next_to(machine.pos).then(|| -ap_in(left))
    })?;
    situation.follow(unit, &reach, square)
}

/// Has a Technician shut down a machine that it can reach with the AP to do it.
pub fn hack_machine(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    let cost = Action::Hack(unit.pos).usual_cost()?;
    if unit.skill(Skill::Technician) == 0 || unit.budget.ap < cost {
        return None;
    }
    let threats = situation.view.threats().map(|contact| contact.figure);
    let machines: Vec<_> = threats.filter(Figure::can_be_hacked).map(|figure| figure.pos).collect();
    if machines.is_empty() {
        return None;
    }
    if let Some(hack) = situation.first_allowed(unit, machines.iter().copied().map(Action::Hack)) {
        return Some(hack);
    }
    situation.best_move(unit, cost, |pos, left| {
        let is_alongside = machines.iter().any(|machine| machine.is_next_to(pos));
        is_alongside.then(|| situation.exposure(unit, pos) - ap_in(left))
    })
}
