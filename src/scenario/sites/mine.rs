//! Caves, which grow from scattered seeds until only a wall of rock parts them.

use super::{RoomKind, Site};
use crate::{
    dice::{Dice, Span},
    grid::{Grid, Pos},
};

/// The caves start about this many columns and rows apart.
const COLUMNS_APART: i16 = 5;
const ROWS_APART: i16 = 4;
/// Each cave stops growing at a number of squares in this range.
const FULL_AREA: Span = Span { low: 13, high: 21 };
/// A cave that was hemmed in before it reached this many squares is left as rock.
const SMALLEST_AREA: usize = 4;

struct Cave {
    squares: Vec<Pos>,
    full_area: usize,
}

/// The index of the cave that each square belongs to.
type Owners = Grid<Option<usize>>;

impl Site {
    pub(super) fn dig_mine(&mut self, dice: &mut Dice) {
        let mut owners: Owners = Grid::filled(self.terrain.size(), None);
        let mut caves = start_caves(&mut owners, dice);
        for _ in 0..FULL_AREA.high {
            for (index, cave) in caves.iter_mut().enumerate() {
                // A square is listed once for each side that it touches, which keeps a cave round.
                let sides = cave.squares.iter().flat_map(|pos| pos.sides());
                let edge: Vec<Pos> = sides.filter(|&pos| can_claim(&owners, pos, index)).collect();
                if let Some(&pos) = dice.pick(&edge)
                    && cave.squares.len() < cave.full_area
                {
                    owners[pos] = Some(index);
                    cave.squares.push(pos);
                }
            }
        }
        for cave in caves {
            if cave.squares.len() >= SMALLEST_AREA {
                self.dig(cave.squares, RoomKind::Ordinary);
            }
        }
    }
}

/// Starts caves of one square each, near the points of a lattice.
fn start_caves(owners: &mut Owners, dice: &mut Dice) -> Vec<Cave> {
    let size = owners.size();
    let mut caves = Vec::new();
    for point in size.squares().filter(|pos| pos.x % COLUMNS_APART == 2 && pos.y % ROWS_APART == 2)
    {
        let x = point.x + dice.between(-1, 1) as i16;
        let y = point.y + dice.between(-1, 1) as i16;
        let start = Pos::new(x, y);
        if can_claim(owners, start, caves.len()) {
            owners[start] = Some(caves.len());
            caves.push(Cave { squares: vec![start], full_area: dice.roll(FULL_AREA) as usize });
        }
    }
    caves
}

/// A cave can grow into rock that touches neither another cave nor the edge of the map.
fn can_claim(owners: &Owners, pos: Pos, cave: usize) -> bool {
    let is_rock = |pos| owners.get(pos) == Some(None);
    let is_own = |pos| owners.get(pos) == Some(Some(cave));
    is_rock(pos) && pos.neighbours().all(|neighbour| is_rock(neighbour) || is_own(neighbour))
}
