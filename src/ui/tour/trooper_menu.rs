//! This menu swaps a trooper into or out of the squad, changes their kit, or renames them.

use super::{file, issue};
use crate::{
    tour::{Order, Tour, TrooperId},
    ui::{
        App, Flow,
        widgets::{Choice, Menu, OnPick, Picker, TextField, on_pick},
    },
};

pub fn trooper_menu(tour: &Tour, id: TrooperId) -> Picker {
    let mut choices = swaps(tour, id);
    choices.extend(kit_changes(tour, id));
    choices.push(Choice::new("Show details", on_pick(move |app| read_file(app, id))));
    choices.push(Choice::new("Rename", on_pick(move |_| Flow::Swap(Box::new(ask_name(id))))));
    Picker::new(Menu::new(tour.trooper(id).name.clone(), choices))
}

fn swaps(tour: &Tour, id: TrooperId) -> Vec<Choice<OnPick>> {
    let is_going = |id| tour.squad_member(id).is_some();
    let mut choices = Vec::new();
    for (other_id, other) in tour.ready() {
        if is_going(other_id) == is_going(id) {
            continue;
        }
        let (action, swap) = if is_going(id) {
            ("Stay at the base, and send", Order::Swap { joins: other_id, stays: id })
        } else {
            ("Go in place of", Order::Swap { joins: id, stays: other_id })
        };
        let detail = format!("{}, {}", other.class, other.health());
        choices.push(order_choice(tour, format!("{action} {}", other.name), swap).detail(detail));
    }
    choices
}

/// Only a trooper who is going can draw from the store.
fn kit_changes(tour: &Tour, id: TrooperId) -> Vec<Choice<OnPick>> {
    let Some(berth) = tour.squad_member(id) else { return Vec::new() };
    let mut choices = Vec::new();
    for &item in &berth.extras {
        let label = format!("Put the {} back in storage", item.name());
        choices.push(order_choice(tour, label, Order::Return(id, item)).about(&item.spec().about));
    }
    let mut in_store = tour.store().to_vec();
    in_store.dedup();
    for item in in_store {
        let label = format!("Take the {} from storage", item.name());
        choices.push(order_choice(tour, label, Order::Give(id, item)).about(&item.spec().about));
    }
    choices
}

fn order_choice(tour: &Tour, label: String, order: Order) -> Choice<OnPick> {
    let is_refused = tour.check(&order).is_err();
    Choice::new(label, on_pick(move |app| issue(app, &order, Flow::Pop))).greyed(is_refused)
}

fn read_file(app: &App, id: TrooperId) -> Flow {
    match app.session.games.tour() {
        Some(tour) => Flow::Swap(Box::new(file::of(tour, id))),
        None => Flow::Pop,
    }
}

fn ask_name(id: TrooperId) -> TextField {
    TextField::for_any_text("Rename", move |app, name| {
        issue(app, &Order::Rename(id, name.trim().into()), Flow::Pop)
    })
}
