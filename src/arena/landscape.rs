//! Making a board that is the same seen from every corner.

use super::{
    Feature, Square,
    board::{Board, MAX_HEIGHT},
};
use crate::{
    dice::Dice,
    grid::{Grid, Paths, Pos, Size},
};

impl Board {
    /// Makes a board on which a unit from any corner can walk to the summit.
    pub fn generate(size: Size, dice: &mut Dice) -> Self {
        loop {
            let quarter = generate_quarter(size, dice);
            let board = Self::from_fn(size, |pos| quarter[folded(size, pos)]);
            if board.is_summit_reachable() {
                return board;
            }
        }
    }

    fn is_summit_reachable(&self) -> bool {
        let step_cost = |from: Pos, dir| self.step_cost(from, from + dir, 1);
        let paths = Paths::flood(self.size(), [Pos::new(0, 0)], step_cost);
        let mut summit = self.size().squares().filter(|&pos| self.is_summit(pos));
        summit.all(|pos| paths.cost(pos).is_some())
    }

    pub fn is_summit(&self, pos: Pos) -> bool {
        folded(self.size(), pos) == middle(self.size())
    }
}

/// Returns the side of the level square in each corner, where units start.
pub fn start_area_side(size: Size) -> i16 {
    let shorter = size.width.min(size.height);
    (shorter / 2 - 1).min(5.max(shorter / 4))
}

/// Returns the square of the north-west quarter that `pos` mirrors.
fn folded(size: Size, pos: Pos) -> Pos {
    Pos::new(pos.x.min(size.width - 1 - pos.x), pos.y.min(size.height - 1 - pos.y))
}

fn middle(size: Size) -> Pos {
    Pos::new((size.width - 1) / 2, (size.height - 1) / 2)
}

/// Makes the north-west quarter: a few hills, ponds and woods, and a peak in the middle of the board.
fn generate_quarter(size: Size, dice: &mut Dice) -> Board {
    let summit = middle(size);
    let start_side = start_area_side(size);
    let quarter = Size::new(summit.x + 1, summit.y + 1);
    let hills = scatter(quarter, dice);
    let ponds = scatter(quarter, dice);
    let woods = scatter(quarter, dice);
    Grid::from_fn(quarter, |pos| {
        let peak_height = i32::from(MAX_HEIGHT) - summit.distance(pos);
        let hill_height = 3 - distance_to_nearest(&hills, pos) - dice.between(0, 1);
        let height = peak_height.max(hill_height).max(Square::USUAL_HEIGHT.into()) as u8;
        let roll = dice.between(1, 100);
        if pos == summit {
            Square { height: MAX_HEIGHT, feature: Feature::Open }
        } else if pos.x < start_side && pos.y < start_side {
            Square { height: Square::USUAL_HEIGHT, feature: Feature::Open }
        } else if roll <= 75 && distance_to_nearest(&ponds, pos) <= 1 && peak_height < 3 {
            Square { height: 0, feature: Feature::Water }
        } else {
            Square { height, feature: dry_feature(roll, distance_to_nearest(&woods, pos)) }
        }
    })
}

/// Chooses what covers dry ground, given a roll from 1 to 100.
fn dry_feature(roll: i32, distance_to_wood: i32) -> Feature {
    match roll {
        ..=25 if distance_to_wood <= 1 => Feature::Tree,
        ..=55 if distance_to_wood <= 2 => Feature::Brush,
        91..=95 => Feature::Brush,
        96.. => Feature::Rock,
        _ => Feature::Open,
    }
}

/// Picks a random square, and one more for every fifty that there are.
fn scatter(size: Size, dice: &mut Dice) -> Vec<Pos> {
    let mut below = |limit: i16| dice.between(0, i32::from(limit) - 1) as i16;
    (0..=size.area() / 50).map(|_| Pos::new(below(size.width), below(size.height))).collect()
}

fn distance_to_nearest(places: &[Pos], pos: Pos) -> i32 {
    places.iter().map(|place| place.distance(pos)).min().unwrap_or(i32::MAX)
}
