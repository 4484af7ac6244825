//! Making a board that is the same seen from every corner.

use super::{
    Feature, Square,
    board::{Board, HIGHEST},
};
use crate::{
    dice::Dice,
    grid::{Grid, Paths, Pos, Size},
};

impl Board {
    /// A board on which every corner can reach the summit.
    pub fn raise(size: Size, dice: &mut Dice) -> Self {
        loop {
            let quarter = landscape(size, dice);
            let board = Self::from_fn(size, |pos| quarter[folded(size, pos)]);
            let paths = Paths::flood(size, [Pos::new(0, 0)], |from, dir| {
                board.step_cost(from, from + dir, 1)
            });
            if size
                .squares()
                .filter(|&pos| board.is_summit(pos))
                .all(|pos| paths.cost(pos).is_some())
            {
                return board;
            }
        }
    }

    pub fn is_summit(&self, pos: Pos) -> bool {
        folded(self.size(), pos) == middle(self.size())
    }
}

/// The length of the level square in each corner, where units start.
pub fn start_side(size: Size) -> i16 {
    let shorter = size.width.min(size.height);
    (shorter / 2 - 1).min(5.max(shorter / 4))
}

/// The square of the north-west quarter that this one mirrors.
fn folded(size: Size, pos: Pos) -> Pos {
    Pos::new(pos.x.min(size.width - 1 - pos.x), pos.y.min(size.height - 1 - pos.y))
}

fn middle(size: Size) -> Pos {
    Pos::new((size.width - 1) / 2, (size.height - 1) / 2)
}

/// The north-west quarter: a few hills, with the highest in the middle of the board.
fn landscape(size: Size, dice: &mut Dice) -> Board {
    let (summit, side) = (middle(size), start_side(size));
    let quarter = Size::new(summit.x + 1, summit.y + 1);
    let mut anywhere = || {
        Pos::new(dice.between(0, summit.x.into()) as i16, dice.between(0, summit.y.into()) as i16)
    };
    let count = 1 + quarter.area() / 50;
    let [hills, ponds, woods] =
        [(); 3].map(|()| (0..count).map(|_| anywhere()).collect::<Vec<_>>());
    let near =
        |places: &[Pos], pos: Pos| places.iter().map(|it| it.distance(pos)).min().unwrap_or(99);
    Grid::from_fn(quarter, |pos| {
        let peak = i32::from(HIGHEST) - summit.distance(pos);
        let height = peak
            .max(3 - near(&hills, pos) - dice.between(0, 1))
            .max(Square::USUAL_HEIGHT.into()) as u8;
        let (height, feature) = match dice.between(1, 100) {
            _ if pos == summit => (HIGHEST, Feature::Open),
            _ if pos.x < side && pos.y < side => (Square::USUAL_HEIGHT, Feature::Open),
            ..=75 if near(&ponds, pos) <= 1 && peak < 3 => (0, Feature::Water),
            ..=25 if near(&woods, pos) <= 1 => (height, Feature::Tree),
            ..=55 if near(&woods, pos) <= 2 => (height, Feature::Brush),
            91..=95 => (height, Feature::Brush),
            96.. => (height, Feature::Rock),
            _ => (height, Feature::Open),
        };
        Square { height, feature }
    })
}
