//! Health, morale and sanity: numbers that cannot leave their ranges.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Health {
    now: u8,
    max: u8,
}

impl Health {
    pub const LIMIT: i32 = 99;

    pub fn full(max: i32) -> Self {
        let max = max.clamp(1, Self::LIMIT) as u8;
        Self { now: max, max }
    }

    pub fn now(self) -> i32 {
        i32::from(self.now)
    }

    pub fn max(self) -> i32 {
        i32::from(self.max)
    }

    pub fn missing(self) -> i32 {
        self.max() - self.now()
    }

    pub fn change(&mut self, amount: i32) {
        self.now = (self.now() + amount).clamp(0, self.max()) as u8;
    }

    pub fn at_most(self, percent: i32) -> bool {
        self.now() * 100 <= self.max() * percent
    }
}

impl fmt::Display for Health {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.now, self.max)
    }
}

pub type Morale = Gauge<12>;
pub type Sanity = Gauge<100>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gauge<const MAX: u8>(u8);

impl<const MAX: u8> Gauge<MAX> {
    pub const FULL: Self = Self(MAX);

    pub fn new(level: i32) -> Self {
        Self(level.clamp(0, i32::from(MAX)) as u8)
    }

    pub fn level(self) -> i32 {
        i32::from(self.0)
    }

    pub fn change(&mut self, amount: i32) {
        *self = Self::new(self.level() + amount);
    }
}

impl<const MAX: u8> fmt::Display for Gauge<MAX> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
