//! Adding a bonus objective to a mission that is otherwise ready.

use super::{
    garrison::mobile_guards,
    places::PLACES,
    reach::{FIXED_UNIT, can_block, most_steps, steps_from},
};
use crate::{
    dice::Dice,
    grid::{Paths, Pos},
    mission::{Bonus, BonusKind, Class, ItemKind, Nature, Role, Setup, Terrain, Trigger, Unit},
};

/// A deadline allows for walking to the far end and back at this pace, with some turns to spare.
const STEPS_PER_TURN: u16 = 6;
const TURNS_TO_SPARE: u32 = 4;

/// Sets the bonus and adds whatever it needs. If there is no room for that, there is no bonus.
pub fn add(setup: &mut Setup, kind: BonusKind) {
    let dice = &mut Dice::new(setup.seed(), "bonus");
    let depth = steps_from(&setup.terrain, [setup.units[0].pos]);
    let is_possible = match kind {
        BonusKind::Safe => ensure_fixture(setup, Terrain::SAFE, &depth, dice),
        BonusKind::Relay => ensure_fixture(setup, Terrain::RELAY, &depth, dice),
        BonusKind::Officer => ensure_officer(setup, dice),
        BonusKind::NoAlarm | BonusKind::Deadline | BonusKind::NoKills => true,
    };
    if is_possible {
        let by_turn = u32::from(2 * most_steps(&depth) / STEPS_PER_TURN) + TURNS_TO_SPARE;
        setup.brief.bonus = Some(Bonus { kind, by_turn });
    }
}

/// Adds the fixture unless the site has one, and says whether it has one now.
fn ensure_fixture(setup: &mut Setup, fixture: Terrain, depth: &Paths, dice: &mut Dice) -> bool {
    if setup.terrain.squares_where(|ground| ground == fixture).next().is_some() {
        return true;
    }
    let Some(&pos) = dice.pick(&squares_for_fixture(setup, depth)) else { return false };
    setup.terrain[pos] = fixture;
    if fixture == Terrain::SAFE {
        setup.items.insert(pos, vec![PLACES.loot.draw(dice).into()]);
    }
    true
}

/// Prefers the far half of the site, and there a square with nobody beside it.
fn squares_for_fixture(setup: &Setup, depth: &Paths) -> Vec<Pos> {
    let mut terrain = setup.terrain.clone();
    for unit in setup.units.iter().filter(|unit| unit.class.is(Nature::Fixed)) {
        terrain[unit.pos] = FIXED_UNIT;
    }
    let halfway = most_steps(depth) / 2;
    // A trigger may open a way that this would block.
    let scripted: Vec<Pos> = setup.script.triggers().flat_map(Trigger::squares).collect();
    for (least_steps, clearance) in [(halfway, 1), (halfway, 0), (0, 0)] {
        let squares: Vec<Pos> = depth
            .reached()
            .filter(|&(pos, steps)| steps >= least_steps && can_block(&terrain, pos))
            .map(|(pos, _)| pos)
            .filter(|pos| !setup.items.contains_key(pos))
            .filter(|&pos| scripted.iter().all(|square| square.distance(pos) > 1))
            .filter(|&pos| setup.units.iter().all(|unit| unit.pos.distance(pos) > clearance))
            .collect();
        if !squares.is_empty() {
            return squares;
        }
    }
    Vec::new()
}

/// Makes a guard into an Officer unless there is one, and says whether there is one now.
fn ensure_officer(setup: &mut Setup, dice: &mut Dice) -> bool {
    if setup.units.iter().any(|unit| unit.class == Class::OFFICER && unit.role == Role::Enemy) {
        return true;
    }
    // The guard's kit is replaced, so it must not be one who carries a card.
    let guards = mobile_guards(&mut setup.units).filter(|guard| !guard.kit.has(ItemKind::CARD));
    let Some(guard) = guards.last() else { return false };
    let officer = Unit::recruit(Role::Enemy, Class::OFFICER, 1, guard.pos, dice);
    *guard = Unit {
        duty: guard.duty,
        watch: guard.watch.clone(),
        label: guard.label,
        vigilance: guard.vigilance,
        condition: guard.condition,
        round: guard.round,
        ..officer
    };
    true
}
