//! A unit in the arena: HP and inertia, with everything else worked out from its talents.

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::Display;

use super::{
    ARENA, FighterId, Talent,
    talents::blocks::{Change, Stat},
};
use crate::{dice::Span, grid::Pos};

pub const MOST_INERTIA: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, Enum, Deserialize)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Band {
    Low,
    Moderate,
    High,
    Maximum,
}

impl Band {
    pub fn span(self) -> Span {
        Span::from(match self {
            Self::Low => (0, 3),
            Self::Moderate => (4, 6),
            Self::High => (7, MOST_INERTIA - 1),
            Self::Maximum => (MOST_INERTIA, MOST_INERTIA),
        })
    }

    pub fn of(inertia: i32) -> Self {
        let mut bands = [Self::Low, Self::Moderate, Self::High].into_iter();
        bands.find(|band| inertia <= band.span().high).unwrap_or(Self::Maximum)
    }
}

/// The two values that a unit tracks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vitals {
    pub hp: i32,
    pub inertia: i32,
}

/// Each lasts until the end of the unit's next turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, Serialize, Deserialize)]
#[serde(rename = "ArenaCondition", rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Condition {
    /// It may move but not act.
    Hampered,
    /// Its turn is skipped.
    Incapacitated,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fighter {
    pub id: FighterId,
    pub talents: Vec<Talent>,
    pub hp: i32,
    pub inertia: i32,
    pub condition: Option<Condition>,
    pub pos: Pos,
    /// The turns that others have had since its last, or `None` before its first.
    pub waited: Option<u32>,
    /// It passes its turns until it is threatened.
    pub holding: bool,
}

impl Fighter {
    pub fn new(id: FighterId, talents: Vec<Talent>, pos: Pos) -> Self {
        let inertia = ARENA.starting_inertia;
        let fighter = Self {
            id,
            talents,
            hp: 0,
            inertia,
            condition: None,
            pos,
            waited: None,
            holding: false,
        };
        Self { hp: fighter.max_hp(), ..fighter }
    }

    pub fn band(&self) -> Band {
        Band::of(self.inertia)
    }

    pub fn actions(&self) -> impl Iterator<Item = Talent> + Clone {
        self.talents.iter().copied().filter(|it| it.action().is_some())
    }

    pub fn max_hp(&self) -> i32 {
        ARENA.base_hp + self.plain_bonus(Stat::Hp)
    }

    pub fn movement(&self) -> i32 {
        let momentum = i32::from(self.band() >= Band::High) - i32::from(self.inertia == 0);
        (ARENA.base_move + self.plain_bonus(Stat::Move) + momentum).max(1)
    }

    pub fn climb(&self) -> i32 {
        ARENA.base_climb + self.plain_bonus(Stat::Climb)
    }

    /// How quickly its next turn comes.
    pub fn pace(&self) -> i32 {
        (ARENA.base_pace + self.inertia + self.plain_bonus(Stat::Pace)
            - i32::from(self.inertia == 0))
        .max(1)
    }

    pub fn vitals(&self) -> Vitals {
        Vitals { hp: self.hp, inertia: self.inertia }
    }

    /// The sum of its state and a change, clamped.
    pub fn after(&self, change: Change) -> Vitals {
        Vitals {
            hp: (self.hp + change.hp).clamp(0, self.max_hp()),
            inertia: (self.inertia + change.inertia).clamp(0, MOST_INERTIA),
        }
    }

    pub fn describe(&self) -> String {
        let Self { id, hp, inertia, pos, .. } = self;
        let talents: Vec<_> = self.talents.iter().map(Talent::to_string).collect();
        let condition = self.condition.map_or_else(String::new, |it| format!(", {it}"));
        format!(
            "{id} at {pos}: {hp}/{} HP, inertia {inertia} ({}){condition}. {}.",
            self.max_hp(),
            self.band(),
            talents.join(", ")
        )
    }
}
