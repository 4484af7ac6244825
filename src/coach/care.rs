//! What the coach asks for the wounded and the unconscious.

use super::{Coach, Guidance};
use crate::mission::{Action, ItemKind, Life, Place, Role, Unit};

/// A trooper with no more than this percent of their health is worth stopping for.
const BADLY_HURT: i32 = 50;

impl Coach<'_> {
    /// With no enemy in sight, nobody is left lying where they fell.
    pub(super) fn care_for_the_squad(&self) -> Option<Guidance> {
        let Some(patient) = self.unconscious_friend() else { return self.dress_a_wound() };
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
