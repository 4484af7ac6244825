//! A unit in the arena: HP and inertia, with everything else worked out from its talents.

use serde::{Deserialize, Serialize};

use super::{
    ARENA, Band, Condition, FighterId, Kit, MOST_INERTIA, MOST_TOKENS, Vitals,
    talents::blocks::{Change, Stat},
};
use crate::grid::Pos;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fighter {
    pub id: FighterId,
    #[serde(rename = "talents")]
    pub kit: Kit,
    pub hp: i32,
    /// Settled as the match begins, so that a change to a talent never touches a saved unit.
    pub max_hp: i32,
    pub inertia: i32,
    pub condition: Option<Condition>,
    pub pos: Pos,
    /// The turns that others have had since its last, or `None` before its first.
    pub waited: Option<u32>,
    /// It passes its turns until it is threatened.
    pub holding: bool,
}

impl Fighter {
    pub fn new(id: FighterId, kit: Kit, pos: Pos) -> Self {
        let (inertia, condition, waited) = (ARENA.starting_inertia, None, None);
        let fighter =
            Self { id, kit, hp: 0, max_hp: 0, inertia, condition, pos, waited, holding: false };
        let hp = (ARENA.base_hp + fighter.plain_bonus(Stat::Hp)).min(ARENA.most_hp);
        Self { hp, max_hp: hp, ..fighter }
    }

    pub fn band(&self) -> Band {
        Band::of(self.inertia)
    }

    /// Its move where no wind blows.
    pub fn own_move(&self) -> i32 {
        let momentum = i32::from(self.band() >= Band::High) - i32::from(self.inertia == 0);
        ARENA.base_move + self.plain_bonus(Stat::Move) + momentum
    }

    pub fn climb(&self) -> i32 {
        ARENA.base_climb + self.plain_bonus(Stat::Climb)
    }

    /// How quickly its next turn comes.
    pub fn pace(&self) -> i32 {
        let own = ARENA.base_pace + self.plain_bonus(Stat::Pace) + self.inertia;
        let tempo = ARENA.tempo[self.kit.talents().len().clamp(1, MOST_TOKENS) - 1];
        ((own - i32::from(self.inertia == 0)) * tempo / 100).max(1)
    }

    pub fn vitals(&self) -> Vitals {
        Vitals { hp: self.hp, inertia: self.inertia }
    }

    /// The sum of its state and a change, clamped.
    pub fn after(&self, change: Change) -> Vitals {
        Vitals {
            hp: (self.hp + change.hp).clamp(0, self.max_hp),
            inertia: (self.inertia + change.inertia).clamp(0, MOST_INERTIA),
        }
    }

    /// Its inertia after walking so many steps.
    pub fn inertia_after(&self, steps: usize) -> i32 {
        let gain = i32::from(steps > 0) + i32::from(steps >= ARENA.long_move);
        (self.inertia + gain).min(MOST_INERTIA)
    }
}
