//! Which of a unit's talents apply, and what they add up to.

use super::{
    Action, Fighter,
    talents::blocks::{Proviso, Stat},
};

/// What a proviso can ask about, besides the unit whose talent it is.
#[derive(Clone, Copy, Default)]
pub struct Circumstances<'a> {
    /// The action being taken, by either unit.
    pub action: Option<&'a Action>,
    pub other: Option<&'a Fighter>,
    pub other_wet: bool,
    pub above: bool,
    /// Rolled beforehand, from 1 to 100.
    pub luck: i32,
}

impl Fighter {
    pub fn plain_bonus(&self, stat: Stat) -> i32 {
        self.bonus(stat, Circumstances::default())
    }

    pub fn bonus(&self, stat: Stat, circumstances: Circumstances) -> i32 {
        let bonuses = self.kit.bonuses().iter().filter(|bonus| bonus.stat == stat);
        let applying = bonuses.filter(|bonus| self.meets(&bonus.proviso, circumstances));
        applying.map(|bonus| bonus.by + bonus.per_token * self.kit.tokens()).sum()
    }

    pub fn meets(&self, proviso: &Proviso, circumstances: Circumstances) -> bool {
        let Circumstances { action, other, other_wet, above, luck } = circumstances;
        proviso.tree.is_none_or(|tree| action.is_some_and(|it| it.tree() == tree))
            && proviso.melee.is_none_or(|melee| action.is_some_and(|it| it.act.is_melee() == melee))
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
}
