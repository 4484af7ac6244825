//! Who can make an opportunity attack.

use super::{Strike, Timing};
use crate::mission::{
    FirstContact, ReactionTrigger, Readiness, StandingOrder, TUNING, Unit, UnitId, View,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opportunity {
    pub unit: UnitId,
    pub strike: Strike,
}

impl View<'_> {
    /// The attacks that the pending question is about.
    pub fn offers(&self) -> Vec<Opportunity> {
        self.question.map_or_else(Vec::new, |provocation| self.offers_for(provocation))
    }

    pub(in crate::mission) fn offers_for(&self, provocation: ReactionTrigger) -> Vec<Opportunity> {
        let asking = self.active().filter(|unit| unit.order == StandingOrder::Ask);
        asking.filter_map(|unit| self.opportunity(unit, provocation)).collect()
    }

    /// The best attack that the unit's standing order allows and that it can pay for.
    pub(in crate::mission) fn opportunity(
        &self,
        unit: &Unit,
        cause: ReactionTrigger,
    ) -> Option<Opportunity> {
        if !unit.notices.contains(cause.by) || !unit.can_react() {
            return None;
        }
        let target = &self.known.contact(cause.by)?.figure;
        let attacks = unit.order.allows().iter().rev();
        let strike = attacks
            .filter_map(|&attack| self.strike(unit, cause.by, attack, Timing::Reaction).ok())
            .filter(|strike| strike.ap <= unit.budget.ap && strike.landing() > 0)
            .max_by_key(|strike| strike.expected(target))?;
        let still_waiting = matches!(unit.round.readiness, Readiness::Waiting { on, chance }
            if on == cause.by
                && !cause.trigger.is_a_last_chance()
                && strike.chance() < chance + TUNING.aim.much_better);
        (!still_waiting).then_some(Opportunity { unit: unit.id, strike })
    }
}

impl Unit {
    fn can_react(&self) -> bool {
        self.is_active()
            && self.round.readiness != Readiness::Done
            && self.round.first_contact != FirstContact::Surprised
            && !self.is_stunned()
            && !self.condition.panicked
    }
}
