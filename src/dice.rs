//! Seeded random streams that give the same rolls on every machine.

use std::fmt;

use rand::{
    Rng, RngExt, SeedableRng, TryRng,
    rngs::{SysRng, Xoshiro256PlusPlus},
    seq::SliceRandom,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Xoshiro256PlusPlus")]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Starts one of a seed's streams. Rolling on one stream never disturbs another.
    pub fn new(seed: u64, stream: &str) -> Self {
        let salt = u64::from(crc32fast::hash(stream.as_bytes()));
        Self(Xoshiro256PlusPlus::seed_from_u64(seed ^ salt.wrapping_mul(0x9e37_79b9_7f4a_7c15)))
    }

    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        self.0.random_range(low..=high.max(low))
    }

    /// Rolls a seed for a part of a game. It is short enough to read out, unless the game's own is
    /// too long to guess: a part would then give the game away to whoever tried every short one.
    pub fn seed_like(&mut self, whole: u64) -> u64 {
        if u32::try_from(whole).is_ok() {
            self.between(0, 999_999) as u64
        } else {
            self.0.next_u64()
        }
    }

    pub fn roll(&mut self, span: Span) -> i32 {
        self.between(span.low, span.high)
    }

    /// Returns true `chance` times in a hundred.
    pub fn percent(&mut self, chance: i32) -> bool {
        self.between(1, 100) <= chance
    }

    pub fn pick<'a, T>(&mut self, options: &'a [T]) -> Option<&'a T> {
        options.get(self.between(0, options.len() as i32 - 1) as usize)
    }

    /// Picks in proportion to the weights.
    pub fn weighted<T>(&mut self, options: impl Iterator<Item = (T, i32)> + Clone) -> Option<T> {
        let mut roll = self.between(1, options.clone().map(|(_, weight)| weight).sum());
        for (option, weight) in options {
            roll -= weight;
            if roll <= 0 {
                return Some(option);
            }
        }
        None
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }
}

impl TryFrom<Xoshiro256PlusPlus> for Dice {
    type Error = &'static str;

    fn try_from(state: Xoshiro256PlusPlus) -> Result<Self, Self::Error> {
        // The all-zero state rolls zero for ever.
        let mut trial = state.clone();
        if (0..4).all(|_| trial.next_u64() == 0) {
            Err("the dice are stuck")
        } else {
            Ok(Self(state))
        }
    }
}

/// Returns a number that nobody chose, for new games. The rules never call this.
pub fn entropy() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| u64::from(std::process::id()))
}

/// Returns a fresh seed that is short enough to read out to a friend.
pub fn fresh_seed() -> u64 {
    entropy() % 1_000_000
}

/// The numbers from `low` to `high`, both included. Data files write it as `[low, high]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "(i32, i32)")]
pub struct Span {
    pub low: i32,
    pub high: i32,
}

impl Span {
    pub fn map(self, convert: impl Fn(i32) -> i32) -> Self {
        Self { low: convert(self.low), high: convert(self.high) }
    }
}

impl From<(i32, i32)> for Span {
    fn from((low, high): (i32, i32)) -> Self {
        Self { low, high }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { low, high } = self;
        if low == high { write!(f, "{low}") } else { write!(f, "{low}-{high}") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn streams_of_one_seed_differ_and_repeat() {
        let rolls = |stream| {
            let mut dice = Dice::new(7, stream);
            [(); 8].map(|()| dice.between(1, 100))
        };
        assert_eq!(rolls("squad"), rolls("squad"));
        assert_ne!(rolls("squad"), rolls("enemy"));
    }

    #[test]
    fn stuck_dice_do_not_load() {
        assert!(serde_json::from_str::<Dice>(r#"{"s":[0,0,0,0]}"#).is_err());
        assert!(serde_json::from_str::<Dice>(r#"{"s":[0,0,0,1]}"#).is_ok());
    }
}
