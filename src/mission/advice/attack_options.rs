//! The attacks that a unit could make this turn, from where it stands or after a walk.

use std::cmp::Reverse;

use super::{Merit, Vantage};
use crate::{
    grid::Pos,
    mission::{Figure, Strike, Timing, Unit, UnitId, View},
};

pub struct AttackOption {
    pub target: UnitId,
    /// The unit walks here first.
    pub from: Option<Pos>,
    pub strike: Strike,
    pub merit: Merit,
}

impl View<'_> {
    /// Lists the attacks that can be made on one target, with the best first.
    pub fn attack_options(
        &self,
        unit: &Unit,
        vantages: &[Vantage],
        target: UnitId,
    ) -> Vec<AttackOption> {
        let Some(contact) = self.known.contact(target) else { return Vec::new() };
        let option = |from: Option<Pos>, strike: Strike| {
            let route =
                from.and_then(|from| self.careful_route(unit, from).ok()).unwrap_or_default();
            let merit = self.merit_of(unit, &route, &contact.figure, &strike);
            AttackOption { target, from, strike, merit }
        };
        let mut options = Vec::new();
        for attack in self.attacks_on(unit, target) {
            if let Ok(strike) = self.strike(unit, target, attack, Timing::Chosen) {
                options.push(option(None, strike));
            }
        }
        for (from, strike) in self.approaches(unit, vantages, &contact.figure) {
            options.push(option(Some(from), strike));
        }
        options.sort_by_key(|option| Reverse(option.merit));
        options
    }

    /// Lists the attacks that can be made on anyone, with the best first.
    pub fn all_attack_options(&self, unit: &Unit) -> Vec<AttackOption> {
        let vantages = self.vantages(unit, &self.careful_reach(unit));
        let targets = self.targets_in_order(unit).into_iter();
        let mut options: Vec<_> =
            targets.flat_map(|target| self.attack_options(unit, &vantages, target)).collect();
        options.sort_by_key(|option| Reverse(option.merit));
        options
    }

    /// Lists the enemies that the unit sees for itself first, and otherwise the nearest first.
    pub fn targets_in_order(&self, unit: &Unit) -> Vec<UnitId> {
        let mut enemies: Vec<Figure> = self.targets().map(|contact| contact.figure).collect();
        enemies
            .sort_by_key(|enemy| (!unit.notices.contains(enemy.id), enemy.pos.distance(unit.pos)));
        enemies.into_iter().map(|enemy| enemy.id).collect()
    }
}
