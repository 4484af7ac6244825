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
        let living =
            self.units().filter(|unit| unit.place == Place::OnSite && unit.life != Life::Dead);
        let dangers = living.filter_map(|unit| self.describe_danger_to(unit));
        let is_burning_captive = |figure: &Figure| {
            figure.is(Status::Bound)
                && figure.life != Life::Dead
                && self.air(figure.pos) == Air::Fire
        };
        let captives = self.in_view().map(|contact| contact.figure).filter(is_burning_captive);
        let captives =
            captives.map(|figure| format!("{} is tied up in fire.", self.name(figure.id)));
        paragraph(dangers.chain(captives).chain(self.describe_coming_notice()))
    }

    fn describe_danger_to(&self, unit: &Unit) -> Option<String> {
        let name = &unit.name;
        // A long shot passes over the fallen.
        let can_hit = |peril: Peril| unit.is_active() || peril != Peril::Shot;
        let peril =
            self.known.perils.iter().find(|&&(pos, peril)| pos == unit.pos && can_hit(peril));
        let is = if unit.is_active() { "is" } else { "lies unconscious" };
        if let Some((_, peril)) = peril {
            Some(format!("{name} {is} where a {peril} will land."))
        } else if self.air(unit.pos) == Air::Fire && unit.can_burn() {
            Some(format!("{name} {is} in fire."))
        } else if unit.condition.held.is_some() {
            Some(format!("{name} is held by a Puppeteer."))
        } else {
            None
        }
    }

    /// A warning, if finishing now would scar someone who could be woken first.
    pub fn describe_needless_scars(&self) -> Option<String> {
        if !self.progress.all_clear {
            return None;
        }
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
