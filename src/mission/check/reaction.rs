//! Who can make an opportunity attack.

use super::Strike;
use crate::mission::{
    FirstContact, ReactionTrigger, Readiness, StandingOrder, TUNING, Timing, Unit, UnitId, View,
};

/// An opportunity attack that a unit could make now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opportunity {
    pub unit: UnitId,
    pub strike: Strike,
}

impl View<'_> {
    /// Returns the attacks that the pending question is about.
    pub fn offers(&self) -> Vec<Opportunity> {
        match self.question {
            Some(cause) => self.offers_for(cause),
            None => Vec::new(),
        }
    }

    pub(in crate::mission) fn offers_for(&self, cause: ReactionTrigger) -> Vec<Opportunity> {
        let asking = self.active().filter(|unit| unit.order == StandingOrder::Ask);
        asking.filter_map(|unit| self.opportunity(unit, cause)).collect()
    }

    /// Finds the best attack that the unit's standing order allows and that it can pay for.
    pub(in crate::mission) fn opportunity(
        &self,
        unit: &Unit,
        cause: ReactionTrigger,
    ) -> Option<Opportunity> {
        if !unit.notices.contains(cause.by) || !unit.can_react() {
            return None;
        }
        let target = &self.known.contact(cause.by)?.figure;
        // Of equally good attacks the last is taken, which is the first in the order.
        let attacks = unit.order.allows().iter().rev();
        let strike = attacks
            .filter_map(|&attack| self.strike(unit, cause.by, attack, Timing::Reaction).ok())
            .filter(|strike| strike.ap <= unit.budget.ap && strike.unblocked_blows() > 0)
            .max_by_key(|strike| strike.expected(target))?;
        // A unit that has let this opponent pass is asked again only if something has changed.
        if let Readiness::Waiting { on, chance } = unit.round.readiness
            && on == cause.by
            && !cause.trigger.is_a_last_chance()
            && strike.chance() < chance + TUNING.aim.much_better
        {
            return None;
        }
        Some(Opportunity { unit: unit.id, strike })
    }
}

impl Unit {
    fn can_react(&self) -> bool {
        self.is_active()
            && self.round.readiness != Readiness::Done
            && !self.round.has_passed
            && self.round.first_contact != FirstContact::Surprised
            && !self.round.just_alarmed
            && !self.is_stunned()
            && !self.condition.panicked
    }
}
