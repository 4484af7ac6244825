//! Throwing things: grenades, pulses, flares and smoke.

use crate::{
    ai::situation::{IN_THE_OPEN, Opponent, Situation, Strategy, THROUGH_COVER, ap_in},
    grid::Pos,
    mission::{
        Action, Air, Ap, Blast, Figure, Floorplan, ItemKind, MarkKind, Nature, Posture, Role,
        Sound, Status, TUNING, Unit, View,
    },
};

// A blast is rated by adding up one of these for each opponent in it.
const REMEMBERED: i32 = 1;
const IN_VIEW: i32 = 2;
const WORTH_A_GRENADE: i32 = 3;

/// The exposure that a unit accepts to save one AP on its way to a throw.
const SPARE_AP: i32 = 5;

/// Finds the first thing in a unit's kit that can be thrown and whose blast passes `test`.
pub fn find_grenade(unit: &Unit, test: impl Fn(&Blast) -> bool) -> Option<ItemKind> {
    unit.kit.all().map(|item| item.kind).find(|kind| kind.thrown().is_some_and(&test))
}

fn find_grenade_that_leaves(unit: &Unit, air: Air) -> Option<ItemKind> {
    find_grenade(unit, |blast| blast.leaves.is_some_and(|(left, _)| left == air))
}

/// Grenades a huddle, or an opponent that the plan singles out, moving first if it has to.
pub fn throw_grenade(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    if unit.budget.ap == Ap(0) || unit.is_suppressed() || unit.round.arriving {
        return None;
    }
    let grenade = find_grenade(unit, Blast::is_harmful)?;
    let blast = grenade.thrown()?;
    let can_throw = |from, centre| view.check_throw((from, unit.posture), centre).is_ok();
    let (centre, _) = aiming_points(situation, unit)
        .map(|centre| (centre, worth_of_blast(situation, unit, blast, centre)))
        .filter(|&(centre, worth)| worth >= WORTH_A_GRENADE && is_safe(view, grenade, centre))
        .max_by_key(|&(centre, worth)| (worth, can_throw(unit.pos, centre)))?;
    if can_throw(unit.pos, centre) {
        return Some(Action::Throw(grenade, centre));
    }
    let in_sight = view.field(centre, Posture::Standing);
    situation.best_move(unit, Ap(2), |pos, left| {
        let is_placed = situation.plan.may_fight_from(unit, pos)
            && in_sight.contains(pos)
            && pos.distance(centre) > blast.radius
            && can_throw(pos, centre);
        is_placed.then(|| situation.exposure(unit, pos) - SPARE_AP * ap_in(left))
    })
}

/// Returns the open squares under and around the opponents that are not too far off.
fn aiming_points(situation: &Situation<impl Strategy>, unit: &Unit) -> impl Iterator<Item = Pos> {
    let range = situation.weights.grenade_run_up.map(|run_up| TUNING.gadgets.throw_range + run_up);
    situation
        .opponents()
        .iter()
        .flat_map(|opponent| opponent.figure.pos.neighbours().chain([opponent.figure.pos]))
        .filter(|&pos| situation.view.terrain(pos).is_walkable())
        .filter(move |pos| range.is_none_or(|range| pos.distance(unit.pos) <= range))
}

fn worth_of_blast(
    situation: &Situation<impl Strategy>,
    thrower: &Unit,
    blast: &Blast,
    centre: Pos,
) -> i32 {
    let worth = |opponent: &Opponent| {
        if blast.stuns && !opponent.figure.can_be_stunned() {
            0
        } else if situation.plan.deserves_a_grenade(situation.view, thrower, opponent) {
            WORTH_A_GRENADE
        } else if opponent.is_in_view {
            IN_VIEW
        } else {
            REMEMBERED
        }
    };
    let area = situation.view.blast(centre, blast.radius);
    let opponents = situation.opponents().iter();
    opponents.filter(|opponent| area.contains(&opponent.figure.pos)).map(worth).sum()
}

/// Whether a grenade, with whatever it sets off, would spare this side's own and any bound hostage.
fn is_safe(view: &View, grenade: ItemKind, centre: Pos) -> bool {
    let is_bound = |id| view.known.contact(id).is_some_and(|other| other.figure.is(Status::Bound));
    !view.caught_by(grenade, centre).into_iter().any(|id| view.is_friend(id) || is_bound(id))
}

/// Raises the alarm with a grenade, so that the enemy comes to the squad.
pub fn make_a_noise(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let grenades = unit.kit.grenades();
    let grenade = grenades.into_iter().find(|kind| kind.thrown().is_some_and(Blast::is_loud))?;
    let mut squares = view.known.visible.iter();
    squares
        .find(|&pos| view.check_throw(unit.eyes(), pos).is_ok() && is_safe(view, grenade, pos))
        .map(|pos| Action::Throw(grenade, pos))
}

/// Throws a pulse at a machine that fights, or before the alarm at a camera with another machine near.
pub fn throw_pulse(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let pulse = find_grenade(unit, |blast| blast.machines_only)?;
    let is_worth_it = |machine: &Figure| {
        machine.role != Role::Fixture
            || (situation.is_quiet() && view.caught_by(pulse, machine.pos).len() > 1)
    };
    let throws = view
        .targets()
        .map(|contact| contact.figure)
        .filter(|figure| figure.class.is(Nature::Machine) && figure.can_be_stunned())
        .filter(is_worth_it)
        .map(|machine| Action::Throw(pulse, machine.pos));
    situation.first_allowed(unit, throws)
}

/// Throws a flare toward a whisper, or toward a noise in the dark.
pub fn throw_flare(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let flare = find_grenade_that_leaves(unit, Air::Glow)?;
    let needs_light = |&(pos, kind): &(Pos, MarkKind)| match kind {
        MarkKind::Noise(Sound::Whisper) => view.air(pos) < Air::Glow,
        MarkKind::Noise(_) => view.air(pos) == Air::Dark,
        _ => false,
    };
    let throws = view
        .marks()
        .filter(needs_light)
        .flat_map(|(pos, _)| [pos].into_iter().chain(pos.neighbours()))
        .map(|pos| Action::Throw(flare, pos));
    situation.first_allowed(unit, throws)
}

/// Drops smoke at a unit's own feet, if it is under two guns or in a Puppeteer's hold.
pub fn throw_smoke(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    let smoke = find_grenade_that_leaves(unit, Air::Smoke)?;
    let is_pinned = situation.exposure(unit, unit.pos) >= THROUGH_COVER + IN_THE_OPEN
        || unit.condition.held.is_some();
    let is_in_smoke = situation.view.air(unit.pos) == Air::Smoke;
    (is_pinned && !is_in_smoke).then_some(Action::Throw(smoke, unit.pos))
}
