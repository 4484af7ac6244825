//! What a unit is trained and kitted for, wherever it stands.

use crate::mission::{Action, ItemKind, Nature, Role, Skill, Unit};

impl Unit {
    /// A unit whose weapon is a part of it has no hands.
    pub fn has_hands(&self) -> bool {
        !self.kit.held().any(|item| item.kind.spec().built_in)
    }

    /// Whether it has the skill and the kit for an action, leaving aside its AP and its
    /// surroundings.
    pub fn could_ever(&self, action: Action) -> bool {
        if self.role == Role::Hostage {
            return action.is_open_to_hostages();
        }
        let has = |kind| self.kit.has(kind);
        match action {
            Action::Attack(_, attack) if attack.is_psionic() => self.skill(Skill::Psionics) > 0,
            Action::Attack(_, attack) if attack.is_shot() => {
                self.kit.all().any(|item| item.kind.is_gun())
            }
            Action::Throw(kind, _) => has(kind),
            Action::Place(kind, _) => has(kind) && kind.spec().set.is_some(),
            Action::Shoot(at) => at != self.pos && self.kit.holds_a_gun(),
            Action::Heal(_) => has(ItemKind::MEDIKIT),
            Action::Reload => {
                self.kit.all().any(|item| item.shells().is_some() && !item.kind.is_dart_gun())
            }
            Action::Scan => has(ItemKind::SCANNER),
            Action::Inject => has(ItemKind::STIMULANT),
            Action::Transform => self.class.is(Nature::LocksDown),
            Action::Hack(_) => self.skill(Skill::Technician) > 0,
            _ => true,
        }
    }

    /// Returns the action that an item is for, aimed at the unit's own square.
    pub fn use_of(&self, kind: ItemKind) -> Option<Action> {
        match kind {
            ItemKind::MEDIKIT => Some(Action::Heal(self.id)),
            ItemKind::SCANNER => Some(Action::Scan),
            ItemKind::STIMULANT => Some(Action::Inject),
            device if device.spec().set.is_some() => Some(Action::Place(device, self.pos)),
            grenade if grenade.thrown().is_some() => Some(Action::Throw(grenade, self.pos)),
            _ => None,
        }
    }

    pub fn way_to_rest(&self) -> Action {
        if self.is_stunned() { Action::Recover } else { Action::Rest }
    }
}
