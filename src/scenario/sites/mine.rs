//! Caves, which grow from scattered seeds until only a wall of rock parts them.

use super::{Site, Use};
use crate::{
    dice::Dice,
    grid::{Grid, Pos},
};

/// How far apart the seeds are, across and down.
const SPACING: (i16, i16) = (5, 4);
/// How many squares a cave may grow to.
const LARGEST: (i32, i32) = (13, 21);

impl Site {
    pub(super) fn dig_mine(&mut self, dice: &mut Dice) {
        let size = self.terrain.size();
        let mut owners: Grid<Option<usize>> = Grid::filled(size, None);
        let mut caves: Vec<(Vec<Pos>, usize)> = Vec::new();
        let is_free = |owners: &Grid<Option<usize>>, pos: Pos, cave| {
            let is_clear = pos.neighbours().all(|pos| {
                owners.get(pos).is_some_and(|owner| owner.is_none_or(|other| other == cave))
            });
            owners.get(pos) == Some(None) && is_clear
        };
        for seed in size.squares().filter(|pos| pos.x % SPACING.0 == 2 && pos.y % SPACING.1 == 2) {
            let seed =
                Pos::new(seed.x + dice.between(-1, 1) as i16, seed.y + dice.between(-1, 1) as i16);
            if is_free(&owners, seed, caves.len()) {
                owners[seed] = Some(caves.len());
                caves.push((vec![seed], dice.between(LARGEST.0, LARGEST.1) as usize));
            }
        }
        for _ in 0..LARGEST.1 {
            for (cave, (squares, largest)) in caves.iter_mut().enumerate() {
                // A square counts once for each side that it touches, which keeps a cave plump.
                let edge: Vec<_> = squares
                    .iter()
                    .flat_map(|pos| pos.sides())
                    .filter(|&pos| is_free(&owners, pos, cave))
                    .collect();
                if let Some(&pos) = dice.pick(&edge).filter(|_| squares.len() < *largest) {
                    owners[pos] = Some(cave);
                    squares.push(pos);
                }
            }
        }
        for (squares, _) in caves.into_iter().filter(|(squares, _)| squares.len() > 3) {
            self.dig(squares, Use::Ordinary);
        }
    }
}
