//! Locked doors, which never bar the only way to anything that a mission needs, and their keycards.

use super::{garrison::mobile_guards, reach::steps_from};
use crate::{
    dice::Dice,
    grid::{Grid, Pos},
    mission::{Floorplan, Inventory, ItemKind, Nature, Setup, Terrain},
};

const GUARDS_WITH_KEYCARDS: usize = 2;

/// Locks each closed door by `chance`, if there is another way round it from `start`.
pub fn lock_at_random(terrain: &mut Grid<Terrain>, chance: i32, start: Pos, dice: &mut Dice) {
    let doors: Vec<Pos> = terrain.squares_where(|ground| ground == Terrain::CLOSED_DOOR).collect();
    for door in doors {
        if dice.percent(chance) {
            try_locking(terrain, &[door], start, &[]);
        }
    }
}

/// Locks all of the doors, unless that would cut `start` off from a square that is not `optional`.
pub fn try_locking(terrain: &mut Grid<Terrain>, doors: &[Pos], start: Pos, optional: &[Pos]) {
    let mut locked = terrain.clone();
    for &door in doors {
        locked[door] = Terrain::LOCKED_DOOR;
    }
    let before = steps_from(terrain, [start]);
    let after = steps_from(&locked, [start]);
    let is_cut_off =
        |pos: Pos| after.cost(pos).is_none() && locked.is_passable(pos) && !optional.contains(&pos);
    if !before.reached().any(|(pos, _)| is_cut_off(pos)) {
        *terrain = locked;
    }
}

/// If any door is locked, gives keycards to the first guards that have pockets.
pub fn hand_out_keycards(setup: &mut Setup) {
    if setup.terrain.squares_where(|ground| ground == Terrain::LOCKED_DOOR).next().is_none() {
        return;
    }
    let with_pockets = mobile_guards(&mut setup.units)
        .filter(|guard| !guard.class.is(Nature::Beast) && !guard.class.is(Nature::Flies));
    for guard in with_pockets.take(GUARDS_WITH_KEYCARDS) {
        let kinds = guard.kit.all().map(|item| item.kind).chain([ItemKind::KEYCARD]);
        if let Ok(kit) = Inventory::issue(kinds) {
            guard.kit = kit;
        }
    }
}
