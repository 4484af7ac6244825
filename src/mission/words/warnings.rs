//! What a player is warned of before an order.

use std::collections::BTreeSet;

use crate::{
    grid::Pos,
    mission::{
        Air, Awareness, BonusKind, Floorplan, GoalStatus, ItemKind, Life, Lookout, Peril, Place,
        Role, Status, Unit, View,
    },
    plain::{listed, paragraph},
};

impl View<'_> {
    /// Warns if opening a door would show a unit to a guard who has yet to notice the squad.
    pub fn describe_door_risk(&self, unit: &Unit, door: Pos) -> Option<String> {
        self.describe_exposure(unit, unit.pos, &[door])
    }

    /// Warns if a step would show a unit to a guard who has yet to notice the squad.
    pub fn describe_step_risk(&self, unit: &Unit, to: Pos) -> Option<String> {
        self.describe_exposure(unit, to, &[])
    }

    fn describe_exposure(&self, unit: &Unit, pos: Pos, opened_doors: &[Pos]) -> Option<String> {
        let watchers = self.watchers(unit, pos, opened_doors);
        let unaware = watchers.filter(|lookout| lookout.gaze.awareness != Awareness::Alerted);
        let names = self.list_lookouts(unaware)?;
        Some(format!("{} would be noticed by {names}.", unit.name))
    }

    /// Warns if anyone is where they should not end the turn.
    pub fn describe_coming_danger(&self) -> Option<String> {
        let mut warnings = Vec::new();
        for unit in self.units() {
            if unit.place == Place::OnSite && unit.life != Life::Dead {
                warnings.extend(self.describe_danger_to(unit));
            }
        }
        for figure in self.in_view().map(|contact| contact.figure) {
            let is_a_captive = figure.is(Status::Bound) && figure.life != Life::Dead;
            if is_a_captive && self.air(figure.pos) == Air::Fire {
                warnings.push(format!("{} is tied up in fire.", self.name(figure.id)));
            }
        }
        warnings.extend(self.describe_coming_notice());
        paragraph(warnings)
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

    /// Warns of those whom finishing now would scar.
    pub fn describe_cost_of_finishing(&self) -> Option<String> {
        if !self.progress.all_clear {
            return None;
        }
        let takes_a_visit = self
            .brief
            .bonus
            .is_some_and(|bonus| matches!(bonus.kind, BonusKind::Safe | BonusKind::Relay));
        let bonus = (takes_a_visit && self.progress.bonus == GoalStatus::Open)
            .then(|| "The bonus objective is not done yet.".into());
        paragraph(self.describe_scars(|unit| unit.place != Place::Left).into_iter().chain(bonus))
    }

    /// On a tour, a trooper who comes home unconscious is scarred.
    fn describe_scars(&self, is_going_home: impl Fn(&Unit) -> bool) -> Option<String> {
        let is_down = |unit: &&Unit| unit.role == Role::Trooper && unit.life == Life::Unconscious;
        let fallen = self.units().filter(is_down).filter(|unit| is_going_home(unit));
        if !self.brief.rules.everyone_out {
            return None;
        }
        let names = listed(fallen.map(|unit| &unit.name))?;
        if self.active().any(|unit| unit.kit.has(ItemKind::MEDIKIT)) {
            Some(format!(
                "{names} will come home with a lasting scar, unless you wake them with a medikit first."
            ))
        } else {
            Some(format!("{names} will come home with a lasting scar."))
        }
    }

    /// Warns of what it would cost if some units went out by the exit now. `who` names them.
    pub fn describe_leaving(
        &self,
        who: &str,
        is_leaving: impl Fn(&Unit) -> bool,
    ) -> Option<String> {
        let mut warnings = Vec::new();
        if !self.may_withdraw() {
            warnings.push(format!("The job is not done, and {who} cannot come back."));
        }
        if let Some(names) = listed(self.left_behind(&is_leaving)) {
            warnings.push(format!("That ends the mission, and leaves {names} to the enemy."));
        }
        let is_carried_out = |fallen: &Unit| {
            self.active().any(|bearer| is_leaving(bearer) && bearer.passenger == Some(fallen.id))
        };
        warnings.extend(self.describe_scars(is_carried_out));
        paragraph(warnings)
    }

    fn describe_coming_notice(&self) -> Option<String> {
        let is_alerted = |lookout: Lookout| lookout.gaze.awareness == Awareness::Alerted;
        if self.progress.alarm.is_raised() || self.lookouts().any(is_alerted) {
            return None;
        }
        let exposed = self.active().filter(|unit| self.coming_exposure(unit).contains(unit.pos));
        let names = listed(exposed.map(|unit| &unit.name))?;
        Some(format!("{names} will be noticed in the guards' turn."))
    }

    pub(super) fn list_lookouts(
        &self,
        lookouts: impl IntoIterator<Item = Lookout>,
    ) -> Option<String> {
        let name = |lookout: Lookout| match lookout.id {
            Some(id) => self.name(id),
            None => "a guard that you have heard".into(),
        };
        let names: BTreeSet<_> = lookouts.into_iter().map(name).collect();
        listed(names)
    }
}
