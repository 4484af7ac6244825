//! The sites that are a hub with rooms round it: ships, labs, depots and habitats.

use std::ops::Range;

use super::{RoomKind, Site, rectangle};
use crate::{
    dice::Dice,
    grid::{Pos, Size},
    mission::Terrain,
};

/// A run of columns or of rows.
type Extent = Range<i16>;

/// A room is between this many squares across, where there is space to choose.
const NARROWEST_ROOM: i16 = 3;
const WIDEST_ROOM: i16 = 5;

impl Site {
    /// Digs a spine from end to end, with cabins down both sides.
    pub(super) fn dig_ship(&mut self, dice: &mut Dice) {
        let Size { width, height } = self.terrain.size();
        let length = 1..width - 1;
        let spine = height / 2;
        self.dig(rectangle(&length, &(spine..spine + 1)), RoomKind::Hub);
        self.dig_rooms(length.clone(), 1..spine - 1, dice);
        self.dig_rooms(length, spine + 2..height - 1, dice);
    }

    /// Digs an atrium, with wards on every side.
    pub(super) fn dig_lab(&mut self, dice: &mut Dice) {
        let Size { width, height } = self.terrain.size();
        let ward_width = width / 5;
        let ward_height = (height - 3) / 4;
        let xs = ward_width + 2..width - ward_width - 2;
        let ys = ward_height + 2..height - ward_height - 2;
        self.dig(rectangle(&xs, &ys), RoomKind::Hub);
        self.dig_rooms(1..width - 1, 1..ys.start - 1, dice);
        self.dig_rooms(1..width - 1, ys.end + 1..height - 1, dice);
        self.dig_rooms(1..xs.start - 1, ys.clone(), dice);
        self.dig_rooms(xs.end + 1..width - 1, ys, dice);
    }

    /// Digs a great hall, with offices at both ends and along half of one side.
    pub(super) fn dig_depot(&mut self, dice: &mut Dice) {
        let Size { width, height } = self.terrain.size();
        let xs = 5..width - 5;
        let ys = 1..height - 1;
        let middle = width / 2;
        let annex = if dice.percent(50) { xs.start..middle - 2 } else { middle + 2..xs.end };
        let (rows, wall) =
            if dice.percent(50) { (1..3, 3) } else { (ys.end - 2..ys.end, ys.end - 3) };
        let is_in_annex = |pos: &Pos| {
            (annex.start - 1..=annex.end).contains(&pos.x)
                && (rows.contains(&pos.y) || pos.y == wall)
        };
        self.dig(
            rectangle(&xs, &ys).into_iter().filter(|pos| !is_in_annex(pos)).collect(),
            RoomKind::Hub,
        );
        self.dig_rooms(annex, rows, dice);
        self.dig_rooms(1..xs.start - 1, ys.clone(), dice);
        self.dig_rooms(xs.end + 1..width - 1, ys, dice);
    }

    /// Digs a ring corridor round a core of rooms, with more rooms at each end.
    /// A bulkhead shuts each long side.
    pub(super) fn dig_habitat(&mut self, dice: &mut Dice) {
        let Size { width, height } = self.terrain.size();
        let xs = 5..width - 5;
        let ys = 1..height - 1;
        let is_on_the_ring = |pos: &Pos| {
            [xs.start, xs.end - 1].contains(&pos.x) || [ys.start, ys.end - 1].contains(&pos.y)
        };
        let bulkheads =
            [ys.start, ys.end - 1].map(|y| Pos::new(width / 2 + dice.between(-2, 2) as i16, y));
        let ring = rectangle(&xs, &ys).into_iter().filter(is_on_the_ring);
        self.dig(ring.filter(|pos| !bulkheads.contains(pos)).collect(), RoomKind::Hub);
        for pos in bulkheads {
            self.terrain[pos] = Terrain::CLOSED_DOOR;
        }
        self.dig_rooms(xs.start + 2..xs.end - 2, ys.start + 2..ys.end - 2, dice);
        self.dig_rooms(1..xs.start - 1, ys.clone(), dice);
        self.dig_rooms(xs.end + 1..width - 1, ys, dice);
    }

    /// Fills a rectangle with rooms.
    fn dig_rooms(&mut self, xs: Extent, ys: Extent, dice: &mut Dice) {
        for row in divide(ys, dice) {
            for column in divide(xs.clone(), dice) {
                self.dig(rectangle(&column, &row), RoomKind::Ordinary);
            }
        }
    }
}

/// Divides a run into room-sized parts, leaving a square of wall between each and the next.
fn divide(whole: Extent, dice: &mut Dice) -> Vec<Extent> {
    let mut parts = Vec::new();
    let mut start = whole.start;
    while whole.end - start > 2 * NARROWEST_ROOM {
        let widest = (whole.end - start - NARROWEST_ROOM - 1).min(WIDEST_ROOM);
        let end = start + dice.between(NARROWEST_ROOM.into(), widest.into()) as i16;
        parts.push(start..end);
        start = end + 1;
    }
    parts.push(start..whole.end);
    parts
}
