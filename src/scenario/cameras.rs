//! Where a site's cameras go.

use super::{
    placement::Positions,
    places::PLACES,
    reach::{FIXED_UNIT, can_block},
    sites::Site,
    tables::standard_sites_in,
};
use crate::{
    dice::Dice,
    grid::Pos,
    mission::{Class, Duty, Floorplan, Role, Unit},
};

/// No camera is fewer steps than this from the squad's way in.
const FEWEST_STEPS_FROM_SQUAD: u16 = 6;

/// Hangs each camera in a room of its own, the hub first, and in a corner if it can.
pub fn hang(site: &Site, positions: &Positions, units: &[Unit], dice: &mut Dice) -> Vec<Unit> {
    let wanted = PLACES.site(site.kind).cameras * standard_sites_in(site.terrain.size());
    let mut rooms: Vec<_> = site.rooms.iter().collect();
    dice.shuffle(&mut rooms);
    rooms.sort_by_key(|room| !room.is_hub());

    let mut terrain = site.terrain.clone();
    let mut cameras = Vec::new();
    for room in rooms {
        if cameras.len() == wanted {
            break;
        }
        let free_squares = room.squares.iter().copied().filter(|&pos| {
            positions.depth.cost(pos) >= Some(FEWEST_STEPS_FROM_SQUAD)
                && !units.iter().any(|unit| is_in_the_way_of(unit, pos))
                && can_block(&terrain, pos)
        });
        let Some(pos) = free_squares.max_by_key(|&pos| walls_beside(site, pos)) else { continue };
        terrain[pos] = FIXED_UNIT;
        let mut camera = Unit::recruit(Role::Enemy, Class::CAMERA, 1, pos, dice);
        camera.watch.facing = site.terrain.facing_a_door(pos);
        cameras.push(camera);
    }
    cameras
}

fn is_in_the_way_of(unit: &Unit, pos: Pos) -> bool {
    unit.pos.distance(pos) <= 1 || matches!(unit.duty, Duty::Patrol(_, end) if end == pos)
}

fn walls_beside(site: &Site, pos: Pos) -> usize {
    pos.sides().filter(|&side| site.terrain.terrain(side).is_partition()).count()
}
