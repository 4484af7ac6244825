//! A mock-up: a lattice of cells, some knocked together, joined by doors with loops.

use std::ops::Range;

use super::{Groups, Site, Use};
use crate::{
    dice::Dice,
    grid::{Pos, Size},
    mission::{SiteKind, Terrain},
    scenario::tables::SITES,
};

const MOST_CELLS_IN_A_ROOM: usize = 4;

/// The stretch of wall between two neighbouring cells.
struct Partition {
    cells: [usize; 2],
    squares: Vec<Pos>,
}

impl Site {
    pub(super) fn mockup(size: Size, dice: &mut Dice) -> Self {
        let (columns, rows) = (cut(size.width, dice), cut(size.height, dice));
        let cells: Vec<_> =
            rows.iter().flat_map(|ys| columns.iter().map(|xs| block(xs, ys))).collect();
        let mut partitions = partitions(&columns, &rows);
        dice.shuffle(&mut partitions);

        let mut groups = Groups((0..cells.len()).collect());
        for partition in &partitions {
            let joined: usize = groups.of(partition.cells).map(|it| groups.size(it)).iter().sum();
            if dice.percent(SITES.merge_chance) && joined <= MOST_CELLS_IN_A_ROOM {
                groups.join(partition.cells);
            }
        }
        let mut rooms = vec![Vec::new(); cells.len()];
        for (cell, squares) in cells.into_iter().enumerate() {
            rooms[groups.0[cell]].extend(squares);
        }
        let (knocked, standing): (Vec<_>, Vec<_>) =
            partitions.into_iter().partition(|it| groups.0[it.cells[0]] == groups.0[it.cells[1]]);
        for partition in knocked {
            rooms[groups.0[partition.cells[0]]].extend(partition.squares);
        }
        rooms.retain(|room| !room.is_empty());

        let mut site = Self::solid(SiteKind::Mockup, size);
        rooms.into_iter().for_each(|squares| site.dig(squares, Use::Ordinary));
        site.hang_doors(standing, &groups, dice);
        site
    }

    /// First enough doors to connect every room, then a second for each room that has only one,
    /// then a few more.
    fn hang_doors(&mut self, mut walls: Vec<Partition>, rooms: &Groups, dice: &mut Dice) {
        dice.shuffle(&mut walls);
        let mut connected = rooms.clone();
        let (mut chosen, spare): (Vec<_>, Vec<_>) =
            walls.into_iter().partition(|wall| connected.join(wall.cells));
        for wall in spare {
            let doors =
                |room| chosen.iter().filter(|it| rooms.of(it.cells).contains(&room)).count();
            let dead_end = rooms.of(wall.cells).into_iter().any(|room| doors(room) < 2);
            if dead_end || dice.percent(SITES.extra_door_chance) {
                chosen.push(wall);
            }
        }
        for wall in chosen {
            let open = dice.percent(SITES.open_door_chance);
            if let Some(&pos) = dice.pick(&wall.squares) {
                self.terrain[pos] = if open { Terrain::OPEN_DOOR } else { Terrain::CLOSED_DOOR };
            }
        }
    }
}

/// Divides the inside of one side into strips, with a wall between each and the next.
fn cut(length: i16, dice: &mut Dice) -> Vec<Range<i16>> {
    let (mut strips, mut start, end) = (Vec::new(), 1, length - 1);
    while start < end {
        let wanted = start + SITES.strips.draw(dice);
        let stop = if wanted + 1 >= end { end } else { wanted };
        strips.push(start..stop);
        start = stop + 1;
    }
    strips
}

fn block(xs: &Range<i16>, ys: &Range<i16>) -> Vec<Pos> {
    ys.clone().flat_map(|y| xs.clone().map(move |x| Pos::new(x, y))).collect()
}

fn partitions(columns: &[Range<i16>], rows: &[Range<i16>]) -> Vec<Partition> {
    let mut all = Vec::new();
    for (row, ys) in rows.iter().enumerate() {
        for (column, xs) in columns.iter().enumerate() {
            let cell = row * columns.len() + column;
            if column + 1 < columns.len() {
                all.push(Partition {
                    cells: [cell, cell + 1],
                    squares: block(&(xs.end..xs.end + 1), ys),
                });
            }
            if row + 1 < rows.len() {
                let squares = block(xs, &(ys.end..ys.end + 1));
                all.push(Partition { cells: [cell, cell + columns.len()], squares });
            }
        }
    }
    all
}
