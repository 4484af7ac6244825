//! The sites that are a hub with rooms round it: ships, labs, depots and habitats.

use std::ops::Range;

use super::{Site, Use};
use crate::{
    dice::Dice,
    grid::{Pos, Size},
    mission::Terrain,
};

type Extent = Range<i16>;

/// How many squares across a room is, if it has the choice.
const ACROSS: (i16, i16) = (3, 5);

impl Site {
    /// A spine from end to end, with cabins down both sides.
    pub(super) fn dig_ship(&mut self, dice: &mut Dice) {
        let Size { width, height } = self.terrain.size();
        let (length, spine) = (1..width - 1, height / 2);
        self.dig(block(&length, &(spine..spine + 1)), Use::Hub);
        self.dig_rooms(length.clone(), 1..spine - 1, dice);
        self.dig_rooms(length, spine + 2..height - 1, dice);
    }

    /// An atrium, with wards on every side.
    pub(super) fn dig_lab(&mut self, dice: &mut Dice) {
        let Size { width, height } = self.terrain.size();
        let (wide, deep) = (width / 5, (height - 3) / 4);
        let (xs, ys) = (wide + 2..width - wide - 2, deep + 2..height - deep - 2);
        self.dig(block(&xs, &ys), Use::Hub);
        self.dig_rooms(1..width - 1, 1..ys.start - 1, dice);
        self.dig_rooms(1..width - 1, ys.end + 1..height - 1, dice);
        self.dig_rooms(1..xs.start - 1, ys.clone(), dice);
        self.dig_rooms(xs.end + 1..width - 1, ys, dice);
    }

    /// A great hall, with offices at both ends and along half of one side.
    pub(super) fn dig_depot(&mut self, dice: &mut Dice) {
        let Size { width, height } = self.terrain.size();
        let (xs, ys, middle) = (5..width - 5, 1..height - 1, width / 2);
        let annex = if dice.percent(50) { xs.start..middle - 2 } else { middle + 2..xs.end };
        let (rows, wall) =
            if dice.percent(50) { (1..3, 3) } else { (ys.end - 2..ys.end, ys.end - 3) };
        let is_taken = |pos: &Pos| {
            (annex.start - 1..=annex.end).contains(&pos.x)
                && (rows.contains(&pos.y) || pos.y == wall)
        };
        self.dig(block(&xs, &ys).into_iter().filter(|pos| !is_taken(pos)).collect(), Use::Hub);
        self.dig_rooms(annex, rows, dice);
        self.dig_rooms(1..xs.start - 1, ys.clone(), dice);
        self.dig_rooms(xs.end + 1..width - 1, ys, dice);
    }

    /// A ring corridor round a core of rooms, with more at each end. A bulkhead shuts each long side.
    pub(super) fn dig_habitat(&mut self, dice: &mut Dice) {
        let Size { width, height } = self.terrain.size();
        let (xs, ys) = (5..width - 5, 1..height - 1);
        let is_on_the_ring = |pos: &Pos| {
            [xs.start, xs.end - 1].contains(&pos.x) || [ys.start, ys.end - 1].contains(&pos.y)
        };
        let bulkheads =
            [ys.start, ys.end - 1].map(|y| Pos::new(width / 2 + dice.between(-2, 2) as i16, y));
        let ring = block(&xs, &ys).into_iter().filter(is_on_the_ring);
        self.dig(ring.filter(|pos| !bulkheads.contains(pos)).collect(), Use::Hub);
        bulkheads.into_iter().for_each(|pos| self.terrain[pos] = Terrain::CLOSED_DOOR);
        self.dig_rooms(xs.start + 2..xs.end - 2, ys.start + 2..ys.end - 2, dice);
        self.dig_rooms(1..xs.start - 1, ys.clone(), dice);
        self.dig_rooms(xs.end + 1..width - 1, ys, dice);
    }

    /// Fills a rectangle with rooms.
    fn dig_rooms(&mut self, xs: Extent, ys: Extent, dice: &mut Dice) {
        for row in divide(ys, dice) {
            for column in divide(xs.clone(), dice) {
                self.dig(block(&column, &row), Use::Ordinary);
            }
        }
    }
}

/// With a wall between each part and the next.
fn divide(whole: Extent, dice: &mut Dice) -> Vec<Extent> {
    let ((least, most), mut start, mut parts) = (ACROSS, whole.start, Vec::new());
    while whole.end - start > 2 * least {
        let room = (whole.end - start - least - 1).min(most);
        let end = start + dice.between(least.into(), room.into()) as i16;
        parts.push(start..end);
        start = end + 1;
    }
    parts.push(start..whole.end);
    parts
}

fn block(xs: &Extent, ys: &Extent) -> Vec<Pos> {
    ys.clone().flat_map(|y| xs.clone().map(move |x| Pos::new(x, y))).collect()
}
