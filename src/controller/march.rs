//! Where each of the squad should go for the squad to be at a square.

use crate::{
    grid::{Paths, Pos},
    mission::{Floorplan, Terrain, UnitId, View},
};

/// Those who have yet to arrive, the nearest first, each with a square of its own.
pub fn stages(view: &View, goal: Pos) -> Vec<(UnitId, Pos)> {
    if !view.terrain(goal).is_passable() {
        return Vec::new();
    }
    let step = |from: Pos, dir| {
        (view.terrain(from + dir).is_passable() && !view.is_awkward(from, dir)).then_some(1)
    };
    let around = Paths::flood(view.extent(), [goal], step);
    let mut squad: Vec<_> = view.active().filter(|it| around.cost(it.pos).is_some()).collect();
    squad.sort_by_key(|unit| around.cost(unit.pos));
    if view.terrain(goal) == Terrain::Exit {
        return squad.iter().map(|unit| (unit.id, goal)).collect();
    }
    let standing_room =
        |pos: &Pos| !view.terrain(*pos).is_doorway() && view.stranger_at(*pos).is_none();
    let places: Vec<_> =
        around.reached().map(|(pos, _)| pos).filter(standing_room).take(squad.len()).collect();
    let vacant = places.iter().copied().filter(|&pos| view.friend_at(pos).is_none());
    squad
        .iter()
        .filter(|unit| !places.contains(&unit.pos))
        .map(|unit| unit.id)
        .zip(vacant)
        .collect()
}
