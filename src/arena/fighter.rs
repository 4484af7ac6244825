//! A unit in the arena: HP and inertia, with everything else worked out from its talents.

use std::fmt;

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::Display;

use super::{
    ARENA, Talent,
    talents::blocks::{Change, Proviso, Stat},
};
use crate::{dice::Span, grid::Pos};

pub const MOST_INERTIA: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SeatId(pub u8);

impl SeatId {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn letter(self) -> char {
        char::from(b'A' + self.0 % 26)
    }
}

/// Shown as its seat's letter and one character more: `A1`, or `Bc` for B's twelfth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FighterId {
    pub seat: SeatId,
    pub number: u8,
}

impl FighterId {
    pub const MOST: usize = 35;

    pub fn symbols(self) -> [char; 2] {
        [self.seat.letter(), char::from_digit(self.number.into(), 36).unwrap_or('?')]
    }
}

impl fmt::Display for FighterId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_iter(self.symbols()))
    }
}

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
#[serde(rename_all = "snake_case")]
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

/// What a proviso can ask about, besides the unit whose talent it is.
#[derive(Clone, Copy, Default)]
pub struct Circumstances<'a> {
    /// The action being taken, by either unit.
    pub action: Option<Talent>,
    pub other: Option<&'a Fighter>,
    pub other_wet: bool,
    pub above: bool,
    /// Rolled beforehand, from 1 to 100.
    pub luck: i32,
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

    pub fn plain_bonus(&self, stat: Stat) -> i32 {
        self.bonus(stat, Circumstances::default())
    }

    pub fn bonus(&self, stat: Stat, circumstances: Circumstances) -> i32 {
        let bonuses = self.talents.iter().flat_map(|it| &it.spec().bonuses);
        let applying =
            bonuses.filter(|it| it.stat == stat && self.meets(&it.proviso, circumstances));
        applying.map(|it| it.by + it.per_token * self.talents.len() as i32).sum()
    }

    pub fn meets(&self, proviso: &Proviso, circumstances: Circumstances) -> bool {
        let Circumstances { action, other, other_wet, above, luck } = circumstances;
        proviso.using.as_ref().is_none_or(|name| action.is_some_and(|it| it.spec().name == *name))
            && proviso.tree.is_none_or(|tree| action.is_some_and(|it| it.tree() == tree))
            && proviso.melee.is_none_or(|melee| {
                action.and_then(Talent::action).is_some_and(|it| it.is_melee() == melee)
            })
            && proviso.from_band.is_none_or(|band| self.band() >= band)
            && proviso.to_band.is_none_or(|band| self.band() <= band)
            && proviso.hp_from.is_none_or(|hp| self.hp >= hp)
            && proviso.hp_below.is_none_or(|hp| self.hp < hp)
            && proviso.other_from_band.is_none_or(|band| other.is_some_and(|it| it.band() >= band))
            && (!proviso.other_wet || other_wet)
            && (!proviso.other_afflicted || other.is_some_and(|it| it.condition.is_some()))
            && (!proviso.above || above)
            && proviso.chance.is_none_or(|chance| luck <= chance)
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
