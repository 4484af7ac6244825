//! What the coach asks for those who are in danger, wounded or unconscious.

use super::{Coach, Guidance};
use crate::{
    controller::Order,
    grid::Pos,
    mission::{Action, Floorplan, ItemKind, Life, Place, Role, Terrain, Unit},
};

/// A trooper with no more than this percent of their health is worth stopping for.
const BADLY_HURT: i32 = 50;

impl Coach<'_> {
    /// Moves someone off a square that is burning or is about to be hit. This comes before all else.
    pub(super) fn get_out_of_danger(&self) -> Option<Guidance> {
        let view = &self.view;
        view.active().filter(|unit| view.is_perilous(unit.pos)).find_map(|unit| {
            let reach = view.careful_reach(unit);
            let is_a_refuge = |&(pos, _): &(Pos, u16)| {
                reach.left(pos).is_some()
                    && !view.is_perilous(pos)
                    && view.terrain(pos) != Terrain::EXIT
                    && view.friend_at(pos).is_none()
            };
            let (refuge, _) =
                reach.paths.reached().filter(is_a_refuge).min_by_key(|&(_, cost)| cost)?;
            let advice = format!(
                "{} will be hurt on that square when the turn ends. Move them off it.",
                unit.name
            );
            self.walk(unit, refuge, advice)
        })
    }

    /// With no enemy in sight, nobody is left lying where they fell.
    pub(super) fn care_for_the_squad(&self) -> Option<Guidance> {
        let Some(patient) = self.unconscious_friend() else {
            return self.rearm().or_else(|| self.dress_a_wound());
        };
        match self.medic() {
            Some(medic) => self.wake_a_friend().or_else(|| {
                let advice = format!(
                    "{} is unconscious. {} has a medikit, so bring them alongside.",
                    patient.name, medic.name
                );
                self.go_to_help(medic, patient, advice)
            }),
            None => self.carry(patient),
        }
    }

    pub(super) fn wake_a_friend(&self) -> Option<Guidance> {
        let patient = self.unconscious_friend()?;
        let medic = self.medic()?;
        let advice =
            format!("{} is unconscious. Wake them with {}'s medikit.", patient.name, medic.name);
        Some(self.act(medic, Action::Heal(patient.id), advice)?.pointing_at(patient.pos))
    }

    /// A trooper who has been woken is standing on all that they dropped.
    fn rearm(&self) -> Option<Guidance> {
        let view = &self.view;
        let can_rearm = |unit: &&Unit| {
            let mut weapons =
                view.known.items_at(unit.pos).iter().filter(|item| item.kind.weapon().is_some());
            unit.condition.was_knocked_out
                && unit.kit.all().all(|item| item.kind.weapon().is_none())
                && weapons.any(|item| view.allows(unit.id, Action::Equip(item.kind, unit.pos)))
        };
        let unit = view.active().find(can_rearm)?;
        let advice = format!("{} dropped everything when they fell. Pick it all up.", unit.name);
        Some(Guidance::to_give(Order::TakeAll(unit.id), advice).pointing_at(unit.pos))
    }

    fn dress_a_wound(&self) -> Option<Guidance> {
        let medic = self.medic()?;
        self.view.active().filter(|unit| unit.health.at_most(BADLY_HURT)).find_map(|patient| {
            let advice = format!("{} is badly hurt. Use {}'s medikit.", patient.name, medic.name);
            Some(self.act(medic, Action::Heal(patient.id), advice)?.pointing_at(patient.pos))
        })
    }

    fn carry(&self, patient: &Unit) -> Option<Guidance> {
        if !self.view.may_withdraw() {
            return None;
        }
        let free = self
            .view
            .active()
            .filter(|unit| unit.role == Role::Trooper && unit.passenger.is_none());
        let bearer = free.min_by_key(|unit| unit.pos.distance(patient.pos))?;
        let (name, fallen) = (&bearer.name, &patient.name);
        let advice =
            format!("{fallen} is unconscious, and would be left behind. Have {name} carry them.");
        self.act(bearer, Action::Carry(patient.id), advice).or_else(|| {
            let advice = format!(
                "{fallen} is unconscious, and would be left behind. Bring {name} alongside."
            );
            self.go_to_help(bearer, patient, advice)
        })
    }

    /// Brings a helper alongside, or waits for the action points that it needs there.
    fn go_to_help(&self, helper: &Unit, patient: &Unit, advice: String) -> Option<Guidance> {
        if let Some(bystander) = self.view.friend_at(patient.pos) {
            let advice = format!(
                "{} is standing over {}, and must step aside.",
                bystander.name, patient.name
            );
            if let Some(step) = self.step(bystander, advice) {
                return Some(step);
            }
        }
        if helper.pos.distance(patient.pos) <= 1 {
            let wait =
                format!("{} can help {} next turn. End the turn.", helper.name, patient.name);
            return (helper.budget.ap < helper.full_ap()).then(|| Guidance::to_end_the_turn(wait));
        }
        let reach = self.view.careful_reach(helper);
        let beside = patient.pos.neighbours().filter(|&pos| self.view.friend_at(pos).is_none());
        let (_, spot) = beside.filter_map(|pos| Some((reach.paths.cost(pos)?, pos))).min()?;
        self.walk_or_wait(helper, spot, advice)
    }

    fn unconscious_friend(&self) -> Option<&Unit> {
        self.view.units().find(|unit| unit.life == Life::Unconscious && unit.place == Place::OnSite)
    }

    fn medic(&self) -> Option<&Unit> {
        self.view.active().find(|unit| unit.kit.has(ItemKind::MEDIKIT))
    }
}
