//! What seats and units are called.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SeatId(pub u8);

impl SeatId {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..).map(Self)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn letter(self) -> char {
        char::from(b'A' + self.0 % 26)
    }
}

/// A unit is shown as its seat's letter and one character more: `A1`, or `Bc` for B's twelfth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct FighterId {
    pub seat: SeatId,
    pub number: u8,
}

impl FighterId {
    /// The digits 1 to 9 and the 26 letters can number no more units than this.
    pub const MAX_PER_SEAT: usize = 35;

    pub fn symbols(self) -> [char; 2] {
        [self.seat.letter(), char::from_digit(self.number.into(), 36).unwrap_or('?')]
    }
}

impl fmt::Display for FighterId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_iter(self.symbols()))
    }
}

impl fmt::Display for SeatId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}
