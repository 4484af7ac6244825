//! What a unit's perks and scars come to.

use super::{Ap, Health, Unit};
use crate::mission::{Action, Attack, Hazard, ItemKind, Measure, Perk, PerkEffect, Task};

impl Unit {
    /// Gives a unit that is about to start its perks and scars, and whatever comes with them.
    pub fn learn(&mut self, perks: &[Perk]) {
        self.perks = perks.into();
        let wounds = self.health.missing();
        self.health = Health::full(self.health.max() + self.bonus(Measure::Health));
        self.health.change(-wounds.min(self.health.max() - 1));
        self.morale.change(self.bonus(Measure::Morale));
        for kind in Vec::from_iter(self.issued_by_perks()) {
            _ = self.kit.pack(kind.into());
        }
    }

    pub fn knacks(&self) -> impl Iterator<Item = PerkEffect> {
        self.perks.iter().flat_map(|perk| &perk.spec().knacks).copied()
    }

    pub fn has(&self, knack: PerkEffect) -> bool {
        self.knacks().any(|it| it == knack)
    }

    pub fn shrugs(&self, hazard: Hazard) -> bool {
        self.has(PerkEffect::Shrugs(hazard))
    }

    pub fn bonus(&self, measure: Measure) -> i32 {
        let amount = |knack| match knack {
            PerkEffect::Adds(to, amount) if to == measure => amount,
            _ => 0,
        };
        self.knacks().map(amount).sum()
    }

    /// The AP that an action takes it, if that is a fixed number.
    pub fn price_of(&self, action: Action) -> Option<Ap> {
        self.own_price(action).or(action.usual_cost())
    }

    /// The same, if it is not the usual. A later perk or scar undoes an earlier.
    pub fn own_price(&self, action: Action) -> Option<Ap> {
        let price = |knack| match knack {
            PerkEffect::Costs(task, ap) if Some(task) == task_of(action) => Some(ap),
            _ => None,
        };
        self.knacks().filter_map(price).last()
    }

    /// In squares.
    pub fn reach_for(&self, task: Task) -> i32 {
        let range = |knack| match knack {
            PerkEffect::Reaches(it, range) if it == task => range,
            _ => 1,
        };
        self.knacks().map(range).max().unwrap_or(1)
    }

    pub(super) fn issued_by_perks(&self) -> impl Iterator<Item = ItemKind> {
        self.knacks()
            .filter_map(|it| if let PerkEffect::Issued(kind) = it { Some(kind) } else { None })
    }
}

fn task_of(action: Action) -> Option<Task> {
    Some(match action {
        Action::Attack(_, Attack::Snap) => Task::Snap,
        Action::Attack(_, Attack::Shock) => Task::Shock,
        Action::Throw(..) => Task::Throw,
        Action::Place(..) => Task::Place,
        Action::Heal(_) => Task::Heal,
        Action::Scan => Task::Scan,
        Action::Hack(_) => Task::Hack,
        Action::Carry(_) => Task::Carry,
        Action::Transform => Task::Transform,
        Action::Overwatch => Task::Overwatch,
        Action::Rally(_) => Task::Rally,
        _ => return None,
    })
}
