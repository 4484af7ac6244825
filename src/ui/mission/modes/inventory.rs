//! The inventory: what is within reach, what is ready, and what is in the pack, in one list.

use ratatui::{Frame, layout::Rect};
use strum::VariantArray;

use super::{Context, Intent, Mode, actions::take_all, throw::Throwing};
use crate::{
    mission::{Action, Inventory, Item, ItemKind, Slot, Unit},
    ui::{
        keys::{Hint, Verb},
        widgets::{Choice, Menu},
    },
};

#[derive(Default)]
pub struct InventoryMode {
    line: usize,
}

/// What one key does to one item.
#[derive(Clone, Copy)]
struct Use {
    verb: Verb,
    name: &'static str,
    action: Action,
}

impl InventoryMode {
    fn menu(&self, context: Context) -> Menu<Vec<Use>> {
        let Context { view, unit, .. } = context;
        let mut loot = view.loot(unit);
        loot.sort_by_key(|&(kind, _)| kind != ItemKind::CARD);
        let loot = loot.into_iter().map(|(kind, from)| {
            let uses = vec![
                Use { verb: Verb::Confirm, name: "take", action: Action::Take(kind, from) },
                Use { verb: Verb::Switch, name: "equip", action: Action::Equip(kind, from) },
            ];
            line(context, if from == unit.pos { "Floor" } else { "Cabinet" }, kind.into(), uses)
        });
        let ready = Slot::VARIANTS.iter().map(|&slot| match unit.kit.slot(slot) {
            Some(item) => own(context, &slot.to_string(), item, "stow", Action::Stow(item.kind)),
            None => Choice::new(format!("{slot:8}—"), Vec::new()).greyed(true),
        });
        let packed = unit
            .kit
            .packed()
            .iter()
            .map(|&item| own(context, "Pack", item, "ready", Action::Ready(item.kind)));
        Menu::new(title(unit), loot.chain(ready).chain(packed)).at(self.line)
    }
}

impl Mode for InventoryMode {
    fn press(&self, context: Context, verb: Verb) -> Intent {
        let menu = self.menu(context);
        let verb = if verb == Verb::Take { Verb::Confirm } else { verb };
        let chosen = menu.chosen().into_iter().flatten().find(|it| it.verb == verb);
        match chosen.map(|it| it.action) {
            Some(Action::Throw(kind, _)) => Throwing::begin(context, Some(kind)),
            Some(Action::Place(..)) => Intent::Press(Verb::Place),
            Some(Action::Heal(_)) => Intent::Press(Verb::Heal),
            Some(action) => context.act(action),
            None if verb == Verb::TakeAll => Intent::Press(verb),
            None if verb == Verb::Inventory => self.back(context),
            None => Intent::enter(Self { line: menu.steered(Some(verb)) }),
        }
    }

    fn hints(&self, context: Context) -> Vec<Hint> {
        let menu = self.menu(context);
        let uses = menu.chosen().into_iter().flatten().map(|it| (it.verb, it.name));
        [(Verb::North, "choose")]
            .into_iter()
            .chain(uses)
            .chain(take_all(context))
            .chain([(Verb::Back, "close")])
            .collect()
    }

    fn has_pop_up(&self) -> bool {
        true
    }

    fn is_usually_closed_by_hand(&self) -> bool {
        true
    }

    fn pop_up(&self, context: Context, frame: &mut Frame, _: Rect) {
        self.menu(context).pop_up(frame);
    }
}

fn title(unit: &Unit) -> String {
    let Unit { name, kit, budget, .. } = unit;
    let load = format!("load {}/{}", kit.weight(), unit.capacity());
    let pack = format!("pack {}/{}", kit.packed().len(), Inventory::PACK_SLOTS);
    format!("{name} · {load} · {pack} · {} AP, {} move", budget.ap, budget.points)
}

/// An item that the unit has. `action` is what confirming does with it.
fn own(
    context: Context,
    place: &str,
    item: Item,
    name: &'static str,
    action: Action,
) -> Choice<Vec<Use>> {
    let (kind, unit) = (item.kind, context.unit);
    let release = match context.view.open_cabinets(unit).next() {
        Some(cabinet) => {
            Use { verb: Verb::Drop, name: "put away", action: Action::Put(kind, cabinet) }
        }
        None => Use { verb: Verb::Drop, name: "drop", action: Action::Drop(kind) },
    };
    let mut uses = vec![Use { verb: Verb::Confirm, name, action }, release];
    uses.extend(unit.use_of(kind).map(|action| Use { verb: Verb::Switch, name: "use", action }));
    line(context, place, item, uses)
}

fn line(context: Context, place: &str, item: Item, uses: Vec<Use>) -> Choice<Vec<Use>> {
    let outcome = |Use { name, action, .. }: &Use| match context.view.plan(context.unit.id, *action)
    {
        Ok(plan) => format!("{name}: {}", plan.cost),
        Err(why) => format!("cannot {name}: {why}"),
    };
    let detail = uses.first().map(outcome).unwrap_or_default();
    let about = format!("{} ({})", item.kind.spec().about, item.kind.figures());
    Choice::new(format!("{place:8}{:18}", item.to_string()), uses).detail(detail).about(about)
}
