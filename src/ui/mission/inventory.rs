//! The inventory: what is within reach, what is ready, and what is in the pack, in one list.

use strum::VariantArray;

use super::Intent;
use crate::{
    mission::*,
    ui::{
        keys::{Hint, Verb},
        widgets::{Choice, Menu},
    },
};

#[derive(Default)]
pub struct Kitbag {
    at: usize,
}

/// What each key would do to one item.
type Uses = Vec<(Verb, &'static str, Action)>;

impl Kitbag {
    pub fn menu(&self, view: &View, unit: &Unit) -> Menu<Uses> {
        let line = |place: &str, name: String, kind: ItemKind, uses: Uses| {
            let outcome =
                |&(_, name, action): &(Verb, &str, Action)| match view.plan(unit.id, action) {
                    Ok(plan) => format!("{name}: {}", plan.cost),
                    Err(_) if frees_a_hand(view, unit, action).is_some() => {
                        format!("free a hand and {name}")
                    }
                    Err(why) => format!("cannot {name}: {why}"),
                };
            let detail = uses.first().map(outcome).unwrap_or_default();
            let about = format!("{} ({})", kind.spec().about, kind.figures());
            Choice::new(format!("{place:8}{name:18}"), uses).detail(detail).about(about)
        };
        let release = |kind| match view.open_cabinets(unit).next() {
            Some(cabinet) => (Verb::Drop, "put away", Action::Put(kind, cabinet)),
            None => (Verb::Drop, "drop", Action::Drop(kind)),
        };
        let loot = view.loot(unit).into_iter().map(|(kind, from)| {
            let uses = vec![
                (Verb::Confirm, "take", Action::Take(kind, from)),
                (Verb::Switch, "equip", Action::Equip(kind, from)),
            ];
            line(if from == unit.pos { "Floor" } else { "Cabinet" }, kind.name().into(), kind, uses)
        });
        let ready = Slot::VARIANTS.iter().map(|&slot| match unit.kit.slot(slot) {
            Some(item @ Item { kind, .. }) => {
                let uses = [(Verb::Confirm, "stow", Action::Stow(kind)), release(kind)];
                line(
                    &slot.to_string(),
                    item.to_string(),
                    kind,
                    uses.into_iter().chain(employ(unit, kind)).collect(),
                )
            }
            None => Choice::new(format!("{:8}—", slot.to_string()), Vec::new()).greyed(true),
        });
        let packed = unit.kit.packed().iter().map(|item @ &Item { kind, .. }| {
            let uses = [(Verb::Confirm, "ready", Action::Ready(kind)), release(kind)];
            line(
                "Pack",
                item.to_string(),
                kind,
                uses.into_iter().chain(employ(unit, kind)).collect(),
            )
        });
        let Unit { name, kit, budget, .. } = unit;
        let title = format!(
            "{name} · load {}/{} · pack {}/{} · {} AP, {} move",
            kit.weight(),
            unit.capacity(),
            kit.packed().len(),
            Inventory::PACK_SLOTS,
            budget.ap,
            budget.points
        );
        Menu::new(title, loot.chain(ready).chain(packed)).at(self.at)
    }

    pub fn press(&mut self, view: &View, unit: &Unit, verb: Verb) -> Intent {
        let mut menu = self.menu(view, unit);
        self.at = menu.steer(Some(verb));
        let verb = if verb == Verb::Take { Verb::Confirm } else { verb };
        match menu.chosen().into_iter().flatten().find(|it| it.0 == verb) {
            Some((.., Action::Throw(..))) => Intent::Verb(Verb::Throw),
            Some((.., Action::Heal(_))) => Intent::Verb(Verb::Heal),
            Some(&(.., action)) => Intent::Act(action),
            None if verb == Verb::Inventory => Intent::Cancel,
            None => Intent::Nothing,
        }
    }

    pub fn hints(&self, view: &View, unit: &Unit) -> Vec<Hint> {
        let menu = self.menu(view, unit);
        let uses = menu.chosen().into_iter().flatten().map(|&(verb, name, _)| (verb, name));
        [(Verb::North, "choose")].into_iter().chain(uses).chain([(Verb::Back, "close")]).collect()
    }
}

/// What to stow first, if an item cannot be moved only for want of a free hand.
pub fn frees_a_hand(view: &View, unit: &Unit, action: Action) -> Option<Action> {
    let blocked = view.plan(unit.id, action) == Err(Refusal::HandsFull);
    let spare = unit.kit.held().min_by_key(|item| item.kind.is_gun()).filter(|_| blocked)?;
    Some(Action::Stow(spare.kind)).filter(|&stow| view.allows(unit.id, stow))
}

fn employ(unit: &Unit, kind: ItemKind) -> Option<(Verb, &'static str, Action)> {
    let action = match kind {
        ItemKind::Medikit => Action::Heal(unit.id),
        ItemKind::Scanner => Action::Scan,
        ItemKind::Stimulant => Action::Inject,
        ItemKind::Grenade | ItemKind::StunGrenade => Action::Throw(kind, unit.pos),
        _ => return None,
    };
    Some((Verb::Switch, "use", action))
}
