//! The ground: heights and features, the same seen from every corner.

use strum::{Display, VariantArray};

use super::{SeatId, talents::blocks::Groundwork};
use crate::{
    dice::Dice,
    grid::{Grid, Packed, Paths, Pos, Size},
};

pub const HIGHEST: u8 = 4;

/// The discriminants are stored in saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Feature {
    #[strum(to_string = "open ground")]
    Open = 0,
    Brush = 1,
    Tree = 2,
    Water = 3,
    Rock = 4,
    Fire = 5,
    /// Outside a board that has shrunk.
    Void = 6,
}

impl Feature {
    pub fn symbol(self) -> char {
        match self {
            Self::Open => '.',
            Self::Brush => '"',
            Self::Tree => 'T',
            Self::Water => '~',
            Self::Rock => '#',
            Self::Fire => '^',
            Self::Void => 'x',
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Open => "nothing in the way",
            Self::Brush => "slow, and burns",
            Self::Tree => "blocks moves and shots, and burns",
            Self::Water => "slow; some talents hit harder here",
            Self::Rock => "blocks moves and shots",
            Self::Fire => "1 damage to whoever ends a turn in it",
            Self::Void => "hurts every round, and more each time",
        }
    }

    pub fn is_solid(self) -> bool {
        matches!(self, Self::Tree | Self::Rock)
    }

    pub fn burns(self) -> bool {
        matches!(self, Self::Brush | Self::Tree)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    pub height: u8,
    pub feature: Feature,
}

impl Square {
    /// That of the start areas, and of most of the board.
    pub const USUAL_HEIGHT: u8 = 1;

    pub fn worked(self, work: Groundwork) -> Self {
        match work {
            Groundwork::Raise => Self { height: (self.height + 1).min(HIGHEST), ..self },
            Groundwork::Lower => Self { height: self.height.saturating_sub(1), ..self },
            Groundwork::Flood if !self.feature.is_solid() && self.feature != Feature::Void => {
                Self { feature: Feature::Water, ..self }
            }
            Groundwork::Ignite if self.feature.burns() => Self { feature: Feature::Fire, ..self },
            _ => self,
        }
    }
}

impl Packed for Square {
    fn pack(self) -> u8 {
        (self.feature as u8) << 4 | self.height
    }

    fn unpack(byte: u8) -> Option<Self> {
        let feature = Feature::VARIANTS.iter().copied().find(|&it| it as u8 == byte >> 4)?;
        Some(Self { feature, height: byte & 15 }).filter(|it| it.height <= HIGHEST)
    }
}

pub type Board = Grid<Square>;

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

    pub fn height(&self, pos: Pos) -> i32 {
        self.get(pos).map_or(0, |it| it.height.into())
    }

    /// The price of a step for a unit that can climb so far. It can drop one further.
    pub fn step_cost(&self, from: Pos, to: Pos, climb: i32) -> Option<u16> {
        let (feature, rise) = (self.get(to)?.feature, self.height(to) - self.height(from));
        let slow = matches!(feature, Feature::Brush | Feature::Water | Feature::Fire);
        (!feature.is_solid() && (-climb - 1..=climb).contains(&rise)).then_some(1 + u16::from(slow))
    }

    /// Whether nothing solid, and no ground above eye level, lies between two squares.
    pub fn has_line(&self, from: Pos, to: Pos) -> bool {
        let (length, start, rise) =
            (from.distance(to), self.height(from), self.height(to) - self.height(from));
        from.between(to).zip(1..).all(|(pos, step)| {
            !self[pos].feature.is_solid() && (self.height(pos) - start - 1) * length < rise * step
        })
    }
}

/// A seat's corner, from the back forward.
pub fn start_area(size: Size, seat: SeatId) -> Vec<Pos> {
    let side = start_side(size);
    let mut squares: Vec<_> = Size::new(side, side).squares().collect();
    squares.sort_by_key(|pos| (pos.x + pos.y, (pos.x - pos.y).abs()));
    let (far_x, far_y) =
        [(false, false), (true, true), (true, false), (false, true)][seat.index() % 4];
    let flip = |far: bool, at: i16, length: i16| if far { length - 1 - at } else { at };
    squares
        .into_iter()
        .map(|pos| Pos::new(flip(far_x, pos.x, size.width), flip(far_y, pos.y, size.height)))
        .collect()
}

fn start_side(size: Size) -> i16 {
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
