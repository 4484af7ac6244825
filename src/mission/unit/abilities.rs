//! What a unit is trained and kitted for, wherever it stands.

use crate::mission::{Action, ItemKind, Nature, Role, Skill, Unit};

impl Unit {
    /// Those whose weapon is part of them have none.
    pub fn has_hands(&self) -> bool {
        !self.kit.held().any(|item| item.kind.spec().built_in)
    }

    pub fn could_ever(&self, action: Action) -> bool {
        let has = |kind| self.kit.has(kind);
        match action {
            _ if self.role == Role::Hostage => action.is_civil(),
            Action::Attack(_, attack) if attack.is_psionic() => self.skill(Skill::Psionics) > 0,
            Action::Attack(_, attack) if attack.is_shot() => {
                self.kit.all().any(|item| item.kind.is_gun())
            }
            Action::Throw(kind, _) => has(kind),
            Action::Place(kind, _) => has(kind) && kind.spec().set.is_some(),
            Action::Shoot(mark) => mark != self.pos && self.kit.holds_a_gun(),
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

    /// What an item is for, as if it were used where the unit stands.
    pub fn use_of(&self, kind: ItemKind) -> Option<Action> {
        match kind {
            ItemKind::MEDIKIT => Some(Action::Heal(self.id)),
            ItemKind::SCANNER => Some(Action::Scan),
            ItemKind::STIMULANT => Some(Action::Inject),
            _ if kind.spec().set.is_some() => Some(Action::Place(kind, self.pos)),
            _ => kind.thrown().map(|_| Action::Throw(kind, self.pos)),
        }
    }

    pub fn way_to_rest(&self) -> Action {
        if self.is_stunned() { Action::Recover } else { Action::Rest }
    }
}
