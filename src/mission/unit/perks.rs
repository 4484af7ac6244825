//! What a unit's perks, scars and gear do for it.

use super::{Ap, Health, Unit};
use crate::mission::{
    Action, Attack, Edge, Immunity, ItemKind, Perk, PerkAction, PerkEffect, PerkStat, Trait,
};

impl Unit {
    /// Gives a unit that is about to start its perks and scars, and whatever comes with them.
    pub fn learn(&mut self, perks: &[Perk]) {
        self.perks = perks.into();
        let wounds = self.health.missing();
        self.health = Health::full(self.health.max() + self.bonus(PerkStat::Health));
        self.health.change(-wounds.min(self.health.max() - 1));
        self.morale.change(self.bonus(PerkStat::Morale));
        let issued: Vec<_> = self.issued_by_perks().collect();
        for kind in issued {
            // A unit with a full pack goes without.
            _ = self.kit.pack(kind.into());
        }
    }

    pub fn perk_effects(&self) -> impl Iterator<Item = PerkEffect> {
        self.edges().flat_map(Edge::effects).copied()
    }

    pub fn edges(&self) -> impl Iterator<Item = Edge> {
        self.perks.iter().copied().map(Edge::Perk).chain(self.gear().map(Edge::Gear))
    }

    pub fn gear(&self) -> impl Iterator<Item = ItemKind> {
        self.kit.all().map(|item| item.kind).filter(|kind| kind.is_gear())
    }

    /// Whether friends near it get an extra AP.
    pub fn leads(&self) -> bool {
        self.traits.contains(&Trait::Leader) || self.has(PerkEffect::Leads)
    }

    /// Returns the most health that one hit can take from it, if there is such a limit.
    pub fn most_harm(&self) -> Option<i32> {
        let limit = |effect| match effect {
            PerkEffect::Endures(most) => Some(most),
            _ => None,
        };
        self.perk_effects().filter_map(limit).min()
    }

    pub fn has(&self, effect: PerkEffect) -> bool {
        self.perk_effects().any(|own| own == effect)
    }

    /// Whether a perk makes it immune to something.
    pub fn is_immune_to(&self, hazard: Immunity) -> bool {
        self.has(PerkEffect::Shrugs(hazard))
    }

    pub fn bonus(&self, measure: PerkStat) -> i32 {
        let amount = |effect| match effect {
            PerkEffect::Adds(to, amount) if to == measure => amount,
            _ => 0,
        };
        self.perk_effects().map(amount).sum()
    }

    /// Returns the AP that an action takes it, if that is a fixed number.
    pub fn price_of(&self, action: Action) -> Option<Ap> {
        self.perk_price(action).or(action.usual_cost())
    }

    /// Returns the price that a perk or a scar sets on an action. A later one overrides an earlier.
    pub fn perk_price(&self, action: Action) -> Option<Ap> {
        let price = |effect| match effect {
            PerkEffect::Costs(changed, ap) if Some(changed) == perk_action(action) => Some(ap),
            _ => None,
        };
        self.perk_effects().filter_map(price).last()
    }

    /// Returns from how many squares away it can do something.
    pub fn reach_for(&self, wanted: PerkAction) -> i32 {
        let range = |effect| match effect {
            PerkEffect::Reaches(action, range) if action == wanted => range,
            _ => 1,
        };
        self.perk_effects().map(range).max().unwrap_or(1)
    }

    pub(super) fn issued_by_perks(&self) -> impl Iterator<Item = ItemKind> {
        self.perk_effects().filter_map(|effect| match effect {
            PerkEffect::Issued(kind) => Some(kind),
            _ => None,
        })
    }
}

fn perk_action(action: Action) -> Option<PerkAction> {
    Some(match action {
        Action::Attack(_, Attack::Snap) => PerkAction::Snap,
        Action::Attack(_, Attack::Shock) => PerkAction::Shock,
        Action::Throw(..) => PerkAction::Throw,
        Action::Place(..) => PerkAction::Place,
        Action::Heal(_) => PerkAction::Heal,
        Action::Hack(_) => PerkAction::Hack,
        Action::Carry(_) => PerkAction::Carry,
        Action::Transform => PerkAction::Transform,
        Action::Overwatch => PerkAction::Overwatch,
        Action::Rally(_) => PerkAction::Rally,
        _ => return None,
    })
}
