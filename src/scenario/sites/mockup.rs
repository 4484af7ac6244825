//! A mock-up: a lattice of cells, some knocked together, joined by doors with loops.

use std::ops::Range;

use super::{RoomKind, Site, groups::Groups, rectangle};
use crate::{
    dice::Dice,
    grid::{Pos, Size},
    mission::{SiteKind, Terrain},
    scenario::{places::PLACES, tables::SITES},
};

const MOST_CELLS_IN_A_ROOM: usize = 4;

/// The stretch of wall between two neighbouring cells.
struct Partition {
    cells: [usize; 2],
    squares: Vec<Pos>,
}

impl Site {
    pub(super) fn mockup(size: Size, dice: &mut Dice) -> Self {
        let columns = cut_into_strips(size.width, dice);
        let rows = cut_into_strips(size.height, dice);
        let cells: Vec<_> =
            rows.iter().flat_map(|ys| columns.iter().map(|xs| rectangle(xs, ys))).collect();
        let mut partitions = partitions(&columns, &rows);
        dice.shuffle(&mut partitions);

        let groups = merge_cells(cells.len(), &partitions, dice);
        let mut rooms = vec![Vec::new(); cells.len()];
        for (cell, squares) in cells.into_iter().enumerate() {
            rooms[groups.of(cell)].extend(squares);
        }
        let mut walls = Vec::new();
        for partition in partitions {
            if groups.are_joined(partition.cells) {
                rooms[groups.of(partition.cells[0])].extend(partition.squares);
            } else {
                walls.push(partition);
            }
        }

        let mut site = Self::solid(SiteKind::Mockup, size);
        for squares in rooms.into_iter().filter(|squares| !squares.is_empty()) {
            site.dig(squares, RoomKind::Ordinary);
        }
        site.hang_doors(walls, &groups, dice);
        site
    }

    /// Hangs enough doors to connect every room, then a second for each room that has only one, and
    /// then a few more.
    fn hang_doors(&mut self, mut walls: Vec<Partition>, rooms: &Groups, dice: &mut Dice) {
        dice.shuffle(&mut walls);
        let mut connected = rooms.clone();
        let (mut with_doors, others): (Vec<_>, Vec<_>) =
            walls.into_iter().partition(|wall| connected.join(wall.cells));
        let ways_round = &PLACES.site(self.kind).ways_round;
        let rooms_beside = |wall: &Partition| wall.cells.map(|cell| rooms.of(cell));
        for wall in others {
            let doors_of =
                |room| with_doors.iter().filter(|wall| rooms_beside(wall).contains(&room)).count();
            let opens_a_dead_end = rooms_beside(&wall).into_iter().any(|room| doors_of(room) < 2);
            if opens_a_dead_end || ways_round.draw(dice).is_doorway() {
                with_doors.push(wall);
            }
        }
        for wall in with_doors {
            let is_open = dice.percent(SITES.open_door_chance);
            if let Some(&pos) = dice.pick(&wall.squares) {
                self.terrain[pos] = if is_open { Terrain::OPEN_DOOR } else { Terrain::CLOSED_DOOR };
            }
        }
    }
}

/// Groups the cells into rooms, by knocking through some of the partitions.
fn merge_cells(cells: usize, partitions: &[Partition], dice: &mut Dice) -> Groups {
    let mut groups = Groups::new(cells);
    for partition in partitions {
        let [a, b] = partition.cells;
        let merged_size = groups.size_with(a) + groups.size_with(b);
        if dice.percent(SITES.merge_chance) && merged_size <= MOST_CELLS_IN_A_ROOM {
            groups.join(partition.cells);
        }
    }
    groups
}

/// Divides the inside of one side into strips, with a wall between each and the next.
fn cut_into_strips(length: i16, dice: &mut Dice) -> Vec<Range<i16>> {
    let end = length - 1;
    let mut strips = Vec::new();
    let mut start = 1;
    while start < end {
        let wanted = start + SITES.strips.draw(dice);
        let stop = if wanted + 1 >= end { end } else { wanted };
        strips.push(start..stop);
        start = stop + 1;
    }
    strips
}

fn partitions(columns: &[Range<i16>], rows: &[Range<i16>]) -> Vec<Partition> {
    let mut all = Vec::new();
    for (row, ys) in rows.iter().enumerate() {
        for (column, xs) in columns.iter().enumerate() {
            let cell = row * columns.len() + column;
            if column + 1 < columns.len() {
                all.push(Partition {
                    cells: [cell, cell + 1],
                    squares: rectangle(&(xs.end..xs.end + 1), ys),
                });
            }
            if row + 1 < rows.len() {
                let squares = rectangle(xs, &(ys.end..ys.end + 1));
                all.push(Partition { cells: [cell, cell + columns.len()], squares });
            }
        }
    }
    all
}
