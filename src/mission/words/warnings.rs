//! What a player is warned of before an order.

use std::collections::BTreeSet;

use crate::{
    grid::Pos,
    mission::*,
    plain::{listed, paragraph},
};

impl View<'_> {
    /// A warning, if opening a door would show a unit to a guard who has yet to notice the squad.
    pub fn describe_door_risk(&self, unit: &Unit, door: Pos) -> Option<String> {
        let opened = [door];
        let unaware = self
            .watchers(unit, unit.pos, &opened)
            .filter(|it| it.gaze.awareness != Awareness::Alerted);
        self.list_lookouts(unaware).map(|who| format!("{} would be noticed by {who}.", unit.name))
    }

    /// A warning, if a step would show a unit to a guard who has yet to notice the squad.
    pub fn describe_step_risk(&self, unit: &Unit, to: Pos) -> Option<String> {
        let unaware =
            self.watchers(unit, to, &[]).filter(|it| it.gaze.awareness != Awareness::Alerted);
        self.list_lookouts(unaware).map(|who| format!("{} would be noticed by {who}.", unit.name))
    }

    /// A warning, if anyone is where they should not end the turn.
    pub fn describe_coming_danger(&self) -> Option<String> {
        let doom = |unit: &Unit| match self.known.perils.iter().find(|(pos, _)| *pos == unit.pos) {
            Some((_, peril)) if !unit.is_active() => {
                Some(format!("{} lies unconscious where a {peril} will land.", unit.name))
            }
            Some((_, peril)) => Some(format!("{} is where a {peril} will land.", unit.name)),
            None if self.air(unit.pos) == Air::Fire => Some(format!("{} is in fire.", unit.name)),
            None => unit.condition.held.map(|_| format!("{} is held by a Puppeteer.", unit.name)),
        };
        let living = self.units().filter(|it| it.place == Place::OnSite && it.life != Life::Dead);
        let warnings = living.filter_map(doom).chain(self.describe_coming_notice());
        paragraph(warnings)
    }

    /// A warning, if finishing now would scar someone who could be woken first.
    pub fn describe_needless_scars(&self) -> Option<String> {
        let is_down = |it: &&Unit| {
            it.role == Role::Trooper && it.life == Life::Unconscious && it.place != Place::Left
        };
        let names =
            Vec::from_iter(self.units().filter(is_down).map(|it| it.name.as_str())).join(", ");
        (!names.is_empty() && self.active().any(|unit| unit.kit.has(ItemKind::MEDIKIT)))
            .then(|| format!("{names} will come home scarred, unless woken with a medikit first."))
    }

    fn describe_coming_notice(&self) -> Option<String> {
        let is_unaware = |lookout: Lookout| lookout.gaze.awareness != Awareness::Alerted;
        let is_quiet = !self.progress.alarm.is_raised() && self.lookouts().all(is_unaware);
        let exposed =
            self.active().filter(|unit| is_quiet && self.coming_exposure(unit).contains(unit.pos));
        let names = listed(exposed.map(|unit| &unit.name));
        names.map(|names| format!("{names} will be noticed in the guards' turn."))
    }

    pub(super) fn list_lookouts(
        &self,
        lookouts: impl IntoIterator<Item = Lookout>,
    ) -> Option<String> {
        let name = |lookout: Lookout| {
            lookout.id.map_or_else(|| "a guard overheard".into(), |id| self.name(id))
        };
        listed(BTreeSet::from_iter(lookouts.into_iter().map(name)))
    }
}
