//! The part of the unit panel that seldom changes: nerves, statistics, kit and training.

use ratatui::macros::line;

use crate::{
    mission::{ApFactor, Inventory, Item, Perk, Status, Trait, Unit},
    ui::style::{Ink, Row, fitted, hanging, inked, joined, label, wrapped},
};

/// Tells as much as there is `room` for. Training is the first thing to go.
pub fn particulars(unit: &Unit, width: u16, room: usize) -> Vec<Row> {
    let mut rows = vec![nerves(unit), statistics(unit, width)];
    rows.extend(perks(&unit.perks, width));
    rows.extend(kit(&unit.kit, width, room.saturating_sub(rows.len())));
    let training = training(unit);
    if rows.len() + training.len() < room {
        rows.extend(training);
    }
    rows
}

/// Shows morale and sanity, each in a warning ink if it is low enough to matter.
fn nerves(unit: &Unit) -> Row {
    let show = |name, level: i32, is_low: bool| {
        label(name) + inked(format!("{level:<3}"), if is_low { Ink::Bad } else { Ink::Text })
    };
    let morale_costs_ap = unit.allowance.lines().any(|(factor, _)| factor == ApFactor::Morale);
    joined([
        show("Morale ", unit.morale.level(), morale_costs_ap || unit.condition.panicked),
        show("Sanity ", unit.sanity.level(), unit.is(Status::Shaken)),
    ])
}

fn statistics(unit: &Unit, width: u16) -> Row {
    let gap = if width >= 24 { " " } else { "" };
    let show = |name: &str, value: i32| {
        label(format!("{name}{gap}")) + inked(format!("{value} "), Ink::Text)
    };
    joined([
        show("Str", unit.stats.strength),
        show("Agi", unit.agility()),
        show("End", unit.stats.endurance),
        show("Spd", unit.speed()),
    ])
}

fn training(unit: &Unit) -> Vec<Row> {
    let mut rank = line![label("Rank "), inked(unit.rank.to_string(), Ink::Text)];
    for &known in &unit.traits {
        let is_in_effect = known != Trait::Agile || unit.is_agile();
        if is_in_effect {
            rank.push_span(inked(format!(" {known}"), Ink::Good));
        }
    }
    let mut rows = vec![Row::default(), rank];
    for (skill, level) in unit.known_skills() {
        rows.push(label(fitted(&skill.to_string(), 16)) + inked(level.to_string(), Ink::Text));
    }
    rows
}

/// Names the perks, or only counts them if that would take more than two rows.
fn perks(perks: &[Perk], width: u16) -> Vec<Row> {
    if perks.is_empty() {
        return Vec::new();
    }
    let names: Vec<String> = perks.iter().map(Perk::to_string).collect();
    let rows = wrapped(&names.join(", "), Ink::Good, width);
    if rows.len() <= 2 {
        rows
    } else {
        vec![line![inked(format!("{} perks or scars", perks.len()), Ink::Good)]]
    }
}

/// Lists what is in hand, worn and packed. While that is more than there is `room` for, the lists
/// are only counted, starting with the pack.
fn kit(kit: &Inventory, width: u16, room: usize) -> Vec<Row> {
    let places: [(&str, Vec<Item>); 3] = [
        ("Hand ", kit.held().collect()),
        ("Worn ", kit.worn().collect()),
        ("Pack ", kit.packed().into()),
    ];
    let mut lists = places.each_ref().map(|(place, items)| item_list(place, items, width));
    for (index, (place, items)) in places.iter().enumerate().rev() {
        let height: usize = lists.iter().map(Vec::len).sum();
        if height > room && lists[index].len() > 1 {
            lists[index] = vec![label(*place) + inked(format!("{} items", items.len()), Ink::Text)];
        }
    }
    lists.concat()
}

fn item_list(place: &'static str, items: &[Item], width: u16) -> Vec<Row> {
    if items.is_empty() {
        return Vec::new();
    }
    let names: Vec<String> = items.iter().copied().map(short_name).collect();
    hanging(label(place), &names.join(", "), Ink::Text, width)
}

pub fn short_name(item: Item) -> String {
    let name = item.kind.to_string().replace('_', " ");
    match item.shells() {
        Some(shells) => format!("{name} ({shells})"),
        None => name,
    }
}
