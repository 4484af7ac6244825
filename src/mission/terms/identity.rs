//! Who a unit is, to the rules and to the player.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Side;

/// A handle for the rules. Players never see it: they go by [`Label`].
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct UnitId(pub(in crate::mission) u8);

impl UnitId {
    /// Returns the id that a unit will have, by its place in a mission's setup.
    pub fn of_nth(index: usize) -> Self {
        Self(index as u8)
    }

    pub(in crate::mission) fn index(self) -> usize {
        usize::from(self.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnitSet(u64);

impl UnitSet {
    pub const CAPACITY: usize = 64;

    fn bit(id: UnitId) -> u64 {
        1u64.checked_shl(u32::from(id.0)).unwrap_or(0)
    }

    pub fn contains(self, id: UnitId) -> bool {
        self.0 & Self::bit(id) != 0
    }

    pub fn insert(&mut self, id: UnitId) {
        self.0 |= Self::bit(id);
    }

    pub fn remove(&mut self, id: UnitId) {
        self.0 &= !Self::bit(id);
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl FromIterator<UnitId> for UnitSet {
    fn from_iter<I: IntoIterator<Item = UnitId>>(ids: I) -> Self {
        Self(ids.into_iter().fold(0, |bits, id| bits | Self::bit(id)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Role {
    Trooper,
    Hostage,
    Enemy,
    /// The marked enemy of an assassination.
    Target,
    /// An enemy that came in a wave, and counts toward no objective.
    Reinforcement,
    /// A camera, which is not one of the garrison either.
    Fixture,
}

impl Role {
    pub fn side(self) -> Side {
        match self {
            Self::Trooper | Self::Hostage => Side::Squad,
            Self::Enemy | Self::Target | Self::Reinforcement | Self::Fixture => Side::Enemy,
        }
    }
}

/// What a unit is called on the map and in commands: `2`, `H1` or `c`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Label {
    Trooper(u8),
    Hostage(u8),
    Enemy(char),
    /// A generated enemy, whose letter depends on when the squad first sees it.
    Unsighted,
}

impl Label {
    pub const LETTERS: std::ops::RangeInclusive<char> = 'a'..='z';

    pub fn symbol(self) -> char {
        match self {
            Self::Trooper(number) => char::from_digit(u32::from(number), 10).unwrap_or('@'),
            Self::Hostage(_) => 'H',
            Self::Enemy(letter) if Self::LETTERS.contains(&letter) => letter,
            Self::Enemy(_) | Self::Unsighted => 'E',
        }
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hostage(number) => write!(f, "H{number}"),
            _ => write!(f, "{}", self.symbol()),
        }
    }
}

impl FromStr for Label {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match *text.as_bytes() {
            [digit @ b'1'..=b'9'] => Ok(Self::Trooper(digit - b'0')),
            [b'H'] => Ok(Self::Hostage(1)),
            [b'H' | b'h', digit @ b'1'..=b'9'] => Ok(Self::Hostage(digit - b'0')),
            [letter] if letter.is_ascii_alphabetic() => {
                Ok(Self::Enemy(char::from(letter.to_ascii_lowercase())))
            }
            _ => Err(()),
        }
    }
}
