//! What can be walked to, and what can be put down without cutting anything off.

use crate::{
    grid::{Grid, Paths, Pos},
    mission::{Floorplan, Terrain},
};

/// Stands in for a unit that never moves. Like a terminal, it is in the way and must not be walled in.
pub const FIXED_UNIT: Terrain = Terrain::TERMINAL;

/// Counts the steps to each square from the nearest of `starts`, by the movement rules.
pub fn steps_from(terrain: &Grid<Terrain>, starts: impl IntoIterator<Item = Pos>) -> Paths {
    Paths::flood(terrain.size(), starts, |from, dir| terrain.allows_step(from, dir).then_some(1))
}

/// Returns the number of steps to the farthest square that can be reached.
pub fn most_steps(paths: &Paths) -> u16 {
    paths.reached().last().map_or(0, |(_, steps)| steps)
}

/// Whether something can stand here for good without cutting anything off: it is plain floor away
/// from doors, the floor around it stays in one piece, and no fixture is walled in.
pub fn can_block(terrain: &Grid<Terrain>, pos: Pos) -> bool {
    terrain.terrain(pos) == Terrain::FLOOR
        && open_arcs_around(terrain, pos) <= 1
        && pos.sides().all(|side| !terrain.terrain(side).is_doorway())
        && pos.sides().all(|side| !would_be_walled_in(terrain, side, pos))
}

/// Counts the separate stretches of open ground that touch the sides of a square.
fn open_arcs_around(terrain: &Grid<Terrain>, pos: Pos) -> usize {
    // The ring runs clockwise from north, so the sides are at the even indices.
    const RING: [(i16, i16); 8] =
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
    let is_open =
        RING.map(|(dx, dy)| terrain.terrain(Pos::new(pos.x + dx, pos.y + dy)).is_passable());
    let joins_previous_side = |side: usize| is_open[(side + 7) % 8] && is_open[(side + 6) % 8];
    (0..8).step_by(2).filter(|&side| is_open[side] && !joins_previous_side(side)).count()
}

/// Whether `pos` holds something that units use, and `blocked` is the last square to use it from.
fn would_be_walled_in(terrain: &Grid<Terrain>, pos: Pos, blocked: Pos) -> bool {
    let ground = terrain.terrain(pos);
    let is_usable =
        matches!(ground, Terrain::CABINET | Terrain::TERMINAL) || ground.spec().fixture.is_some();
    is_usable && !pos.sides().any(|side| side != blocked && terrain.terrain(side).is_walkable())
}
