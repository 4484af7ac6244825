//! The inventory: what is within reach, what is ready, and what is in the pack, in one list.

use ratatui::{Frame, layout::Rect};
use strum::VariantArray;

use super::{Context, Intent, Mode, throw::Throwing};
use crate::{
    mission::{Action, Inventory, Item, ItemKind, Slot, Unit},
    plain::counted,
    ui::{
        Hotspots,
        keys::{Hint, Verb},
        widgets::{Choice, Menu},
    },
};

#[derive(Default)]
pub struct InventoryMode {
    line: usize,
}

/// One thing that a key can do to the chosen item.
#[derive(Clone, Copy)]
struct ItemAction {
    verb: Verb,
    name: &'static str,
    action: Action,
}

impl InventoryMode {
    fn menu(&self, context: Context) -> Menu<Vec<ItemAction>> {
        let Context { view, unit, .. } = context;
        let mut lines = Vec::new();
        let mut loot = view.loot(unit);
        loot.sort_by_key(|&(kind, _)| kind != ItemKind::CARD);
        for (kind, from) in loot {
            let place = if from == unit.pos { "Floor" } else { "Cabinet" };
            let actions = vec![
                ItemAction { verb: Verb::Confirm, name: "take", action: Action::Take(kind, from) },
                ItemAction { verb: Verb::Switch, name: "equip", action: Action::Equip(kind, from) },
            ];
            lines.push(line(context, place, kind.into(), actions));
        }
        for &slot in Slot::VARIANTS {
            lines.push(match unit.kit.slot(slot) {
                Some(item) => {
                    carried(context, &slot.to_string(), item, "stow", Action::Stow(item.kind))
                }
                None => Choice::new(format!("{slot:8}—"), Vec::new()).greyed(true),
            });
        }
        for &item in unit.kit.packed() {
            lines.push(carried(context, "Pack", item, "ready", Action::Ready(item.kind)));
        }
        Menu::new(title(context), lines).selecting(self.line)
    }
}

impl Mode for InventoryMode {
    fn press(&self, context: Context, verb: Verb) -> Intent {
        let menu = self.menu(context);
        let verb = if verb == Verb::Take { Verb::Confirm } else { verb };
        let offered = menu.chosen().into_iter().flatten().find(|offered| offered.verb == verb);
        if let Some(offered) = offered {
            return match offered.action {
                Action::Throw(kind, _) => Throwing::begin(context, Some(kind)),
                Action::Place(..) => Intent::Press(Verb::Place),
                Action::Heal(_) => Intent::Press(Verb::Heal),
                action => context.act(action),
            };
        }
        match verb {
            Verb::TakeAll => Intent::Press(verb),
            Verb::Inventory => self.back(context),
            _ => Intent::enter(Self { line: menu.steered(Some(verb)) }),
        }
    }

    fn hints(&self, context: Context) -> Vec<Hint> {
        let mut hints = vec![(Verb::North, "choose")];
        if let Some(actions) = self.menu(context).chosen() {
            hints.extend(actions.iter().map(|offered| (offered.verb, offered.name)));
        }
        hints.extend(take_all_hint(context));
        hints.push((Verb::Back, "close"));
        hints
    }

    fn help_subject(&self, context: Context) -> Option<String> {
        match self.menu(context).chosen()?.first()?.action {
            Action::Take(kind, _) | Action::Stow(kind) | Action::Ready(kind) => {
                Some(kind.name().into())
            }
            _ => None,
        }
    }

    fn has_pop_up(&self) -> bool {
        true
    }

    fn is_usually_closed_by_hand(&self) -> bool {
        true
    }

    fn pop_up(&self, context: Context, frame: &mut Frame, _: Rect, hotspots: &mut Hotspots) {
        self.menu(context).needing_a_second_click().pop_up(frame, hotspots);
    }
}

/// The key that takes everything is worth a hint only on a pile of several things.
pub fn take_all_hint(Context { view, unit, .. }: Context) -> Option<Hint> {
    (view.known.items_at(unit.pos).len() > 1).then_some((Verb::TakeAll, "take all"))
}

fn title(Context { view, unit, .. }: Context) -> String {
    let Unit { name, kit, .. } = unit;
    let load = format!("load {}/{}", kit.weight(), unit.capacity());
    let pack = format!("pack {}/{}", kit.packed().len(), Inventory::PACK_SLOTS);
    format!("{name} · {load} · {pack} · {} left", counted(view.steps_left(unit), "step"))
}

/// Makes the line for an item that the unit has. `action` is what confirming does with it.
fn carried(
    context: Context,
    place: &str,
    item: Item,
    name: &'static str,
    action: Action,
) -> Choice<Vec<ItemAction>> {
    let kind = item.kind;
    let unit = context.unit;
    let release = match context.view.open_cabinets(unit).next() {
        Some(cabinet) => {
            ItemAction { verb: Verb::Drop, name: "put away", action: Action::Put(kind, cabinet) }
        }
        None => ItemAction { verb: Verb::Drop, name: "drop", action: Action::Drop(kind) },
    };
    let mut actions = vec![ItemAction { verb: Verb::Confirm, name, action }, release];
    if let Some(action) = unit.use_of(kind) {
        actions.push(ItemAction { verb: Verb::Switch, name: "use", action });
    }
    line(context, place, item, actions)
}

/// Makes the line for an item, which shows what the first of its `actions` would cost.
fn line(
    context: Context,
    place: &str,
    item: Item,
    actions: Vec<ItemAction>,
) -> Choice<Vec<ItemAction>> {
    let ItemAction { name, action, .. } = actions[0];
    let detail = match context.view.plan(context.unit.id, action) {
        Ok(plan) => format!("{name}: {}", plan.cost),
        Err(why) => format!("cannot {name}: {why}"),
    };
    let about = format!("{} ({})", item.kind.spec().about, item.kind.describe_numbers());
    Choice::new(format!("{place:8}{:18}", item.to_string()), actions).detail(detail).about(about)
}
