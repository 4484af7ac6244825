//! A unit in the arena: HP and inertia, with everything else worked out from its talents.

use serde::{Deserialize, Serialize};

use super::{
    ARENA, Action, Band, Condition, FighterId, Kit, MAX_INERTIA, MAX_TOKENS, Vitals,
    talents::effects::{Delta, Requirement, Stat},
};
use crate::grid::Pos;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fighter {
    pub id: FighterId,
    #[serde(rename = "talents")]
    pub kit: Kit,
    pub hp: i32,
    /// This is fixed as the match begins, so that retuning a talent never changes a saved unit's HP.
    pub max_hp: i32,
    pub inertia: i32,
    pub condition: Option<Condition>,
    pub pos: Pos,
    /// Others have had this many turns since the unit's last. It is `None` before the unit's first.
    pub waited: Option<u32>,
    /// The unit passes its turns until it is threatened.
    pub holding: bool,
}

/// What a [`Requirement`] can ask about, besides the unit whose talent it is.
#[derive(Clone, Copy, Default)]
pub struct Circumstances<'a> {
    /// Either unit may be the one that is taking this action.
    pub action: Option<&'a Action>,
    pub other: Option<&'a Fighter>,
    pub is_other_in_water: bool,
    pub is_above_other: bool,
    /// A talent with a chance of its own works if this roll, from 1 to 100, is no higher.
    pub luck: i32,
}

impl<'a> Circumstances<'a> {
    /// Describes the use of an action, apart from any target.
    pub fn using(action: &'a Action) -> Self {
        Self { action: Some(action), ..Self::default() }
    }
}

impl Fighter {
    pub fn new(id: FighterId, kit: Kit, pos: Pos) -> Self {
        let mut fighter = Self {
            id,
            kit,
            hp: 0,
            max_hp: 0,
            inertia: ARENA.starting_inertia,
            condition: None,
            pos,
            waited: None,
            holding: false,
        };
        fighter.max_hp = (ARENA.base_hp + fighter.base_modifier(Stat::Hp)).min(ARENA.hp_cap);
        fighter.hp = fighter.max_hp;
        fighter
    }

    pub fn band(&self) -> Band {
        Band::of(self.inertia)
    }

    /// Returns how far the unit moves where no wind blows.
    pub fn own_move(&self) -> i32 {
        let momentum = if self.inertia == 0 {
            -1
        } else if self.band() >= Band::High {
            1
        } else {
            0
        };
        ARENA.base_move + self.base_modifier(Stat::Move) + momentum
    }

    pub fn climb(&self) -> i32 {
        ARENA.base_climb + self.base_modifier(Stat::Climb)
    }

    /// Returns how quickly the unit's next turn comes.
    pub fn pace(&self) -> i32 {
        let momentum = if self.inertia == 0 { -1 } else { self.inertia };
        let pace = ARENA.base_pace + self.base_modifier(Stat::Pace) + momentum;
        let tempo = ARENA.tempo[self.kit.talents().len().clamp(1, MAX_TOKENS) - 1];
        (pace * tempo / 100).max(1)
    }

    pub fn vitals(&self) -> Vitals {
        Vitals { hp: self.hp, inertia: self.inertia }
    }

    /// Returns the HP and inertia that the unit would have after a change, within their limits.
    pub fn after(&self, delta: Delta) -> Vitals {
        Vitals {
            hp: (self.hp + delta.hp).clamp(0, self.max_hp),
            inertia: (self.inertia + delta.inertia).clamp(0, MAX_INERTIA),
        }
    }

    /// Returns the unit's inertia after a walk of so many steps.
    pub fn inertia_after(&self, steps: usize) -> i32 {
        let gain = if steps >= ARENA.long_move {
            2
        } else if steps > 0 {
            1
        } else {
            0
        };
        (self.inertia + gain).min(MAX_INERTIA)
    }

    /// Returns what the unit's talents add to a statistic when no action or other unit is involved.
    pub fn base_modifier(&self, stat: Stat) -> i32 {
        self.modifier(stat, Circumstances::default())
    }

    /// Returns the sum of the unit's modifiers to a statistic whose requirements are met.
    pub fn modifier(&self, stat: Stat, circumstances: Circumstances) -> i32 {
        self.kit
            .modifiers()
            .iter()
            .filter(|modifier| {
                modifier.stat == stat && self.meets(&modifier.requirement, circumstances)
            })
            .map(|modifier| modifier.by + modifier.per_token * self.kit.tokens())
            .sum()
    }

    pub fn meets(&self, needs: &Requirement, circumstances: Circumstances) -> bool {
        let Circumstances { action, other, is_other_in_water, is_above_other, luck } =
            circumstances;
        let is_melee = action.map(|action| action.spec.is_melee());
        let is_other_afflicted = other.is_some_and(|other| other.condition.is_some());
        needs.tree.is_none_or(|tree| action.map(Action::tree) == Some(tree))
            && needs.melee.is_none_or(|melee| is_melee == Some(melee))
            && needs.from_band.is_none_or(|band| self.band() >= band)
            && needs.to_band.is_none_or(|band| self.band() <= band)
            && needs.hp_from.is_none_or(|hp| self.hp >= hp)
            && needs.hp_below.is_none_or(|hp| self.hp < hp)
            && needs
                .other_from_band
                .is_none_or(|band| other.is_some_and(|other| other.band() >= band))
            && (!needs.other_wet || is_other_in_water)
            && (!needs.other_afflicted || is_other_afflicted)
            && (!needs.above || is_above_other)
            && needs.chance.is_none_or(|chance| luck <= chance)
    }
}
