//! An attack as it is previewed, and then rolled.

use super::chance_to_fall;
use crate::{
    dice::Span,
    mission::{AimFactor, Ap, Attack, Block, Figure, ItemKind, Ledger, Timing},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takedown {
    /// The takedown is by hand or by blade.
    Sure,
    /// The takedown is by a dart, which may miss.
    Darted,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strike {
    pub attack: Attack,
    pub timing: Timing,
    pub weapon: Option<ItemKind>,
    pub ap: Ap,
    pub odds: Ledger<AimFactor>,
    /// The damage of each blow, before the target absorbs any.
    pub force: Span,
    pub blows: i32,
    pub takedown: Option<Takedown>,
    pub block: Option<Block>,
    pub is_silenced: bool,
}

impl Strike {
    pub(super) fn plain(attack: Attack, ap: Ap, odds: Ledger<AimFactor>) -> Self {
        Self {
            attack,
            timing: Timing::Chosen,
            weapon: None,
            ap,
            odds,
            force: Span::default(),
            blows: 1,
            takedown: None,
            block: None,
            is_silenced: false,
        }
    }

    pub fn is_takedown(&self) -> bool {
        self.takedown.is_some()
    }

    pub fn sedates(&self) -> bool {
        self.weapon.is_some_and(ItemKind::is_dart_gun)
    }

    pub fn is_gunfire(&self) -> bool {
        self.attack.is_shot() && !self.sedates()
    }

    pub fn is_loud(&self) -> bool {
        self.is_gunfire() && !self.is_silenced
    }

    /// Counts the blows that could do harm, as nothing blocks them.
    pub fn unblocked_blows(&self) -> i32 {
        match self.block {
            None => self.blows,
            Some(Block::Pane(_)) => self.blows - 1,
            Some(_) => 0,
        }
    }

    pub fn is_sure(&self) -> bool {
        self.takedown == Some(Takedown::Sure)
    }

    /// Returns the percent chance of a hit, which is 0 if every blow will be blocked.
    pub fn chance(&self) -> i32 {
        if self.unblocked_blows() == 0 { 0 } else { self.odds.total() }
    }

    /// Returns what each blow that lands takes from the target's health.
    pub fn damage(&self, target: &Figure) -> Span {
        if self.attack.is_psionic() || self.unblocked_blows() == 0 {
            Span::default()
        } else {
            self.force.map(|force| target.harm(force))
        }
    }

    /// Whether it is a takedown by bare hands or a dart, which needs no damage to put its target
    /// out.
    pub fn knocks_out(&self) -> bool {
        self.is_takedown() && !self.weapon.is_some_and(ItemKind::is_blade)
    }

    /// Returns the percent chance that it kills its target or knocks it out.
    pub fn chance_to_fell(&self, target: &Figure) -> i32 {
        chance_to_fall(target, [self])
    }

    /// Returns the damage to be expected, in hundredths of a point.
    pub fn expected(&self, target: &Figure) -> i32 {
        let Span { low, high } = self.damage(target);
        let twice_the_mean = if self.knocks_out() { 2 * target.health.now() } else { low + high };
        self.unblocked_blows() * self.chance() * twice_the_mean / 2
    }
}
