//! Posting each kind of enemy where its power can be used, and leaving the gunmen to meet the squad first.

use std::mem::swap;

use crate::{
    grid::{Grid, Paths},
    mission::{Duty, Floorplan, Nature, Posture, Role, Station, Terrain, Unit},
};

/// A post gains no more from being deeper in the site than this many steps.
const DEEP_ENOUGH: u16 = 20;
/// These are in steps of depth: a square of lane, a friend in sight, and being free to leave a post.
const PER_SQUARE_OF_LANE: i32 = 3;
const PER_FRIEND: i32 = 8;
const FREE_TO_ROAM: i32 = 8;

/// Has each guard that has a station trade posts with whoever holds the best one for it.
pub fn assign(units: &mut [Unit], terrain: &Grid<Terrain>, depth: &Paths) {
    let can_be_moved = |unit: &Unit| {
        unit.role == Role::Enemy && unit.is_present() && !unit.class.is(Nature::Fixed)
    };
    let mut unsettled: Vec<usize> =
        (0..units.len()).filter(|&index| can_be_moved(&units[index])).collect();
    for guard in unsettled.clone() {
        let Some(station) = units[guard].class.spec().station else { continue };
        let worth = |&holder: &usize| worth_of_post(station, &units[holder], units, terrain, depth);
        let best = unsettled.iter().copied().max_by_key(worth).unwrap_or(guard);
        if let Ok([one, other]) = units.get_disjoint_mut([guard, best]) {
            swap(&mut one.pos, &mut other.pos);
            swap(&mut one.duty, &mut other.duty);
            swap(&mut one.watch, &mut other.watch);
        }
        unsettled.retain(|&index| index != guard);
    }
}

fn worth_of_post(
    station: Station,
    holder: &Unit,
    units: &[Unit],
    terrain: &Grid<Terrain>,
    depth: &Paths,
) -> i32 {
    let in_sight = terrain.field(holder.pos, Posture::Standing);
    let merit = match station {
        Station::Lane => {
            let lane = in_sight.iter().map(|pos| pos.distance(holder.pos)).max();
            PER_SQUARE_OF_LANE * lane.unwrap_or(0)
        }
        Station::Company => {
            let is_a_friend = |unit: &&Unit| unit.side() == holder.side() && unit.is_present();
            let friends =
                units.iter().filter(is_a_friend).filter(|unit| in_sight.contains(unit.pos));
            PER_FRIEND * friends.count() as i32
        }
        Station::Rear => FREE_TO_ROAM * i32::from(!matches!(holder.duty, Duty::Guard(_))),
    };
    merit + i32::from(depth.cost(holder.pos).unwrap_or(0).min(DEEP_ENOUGH))
}
