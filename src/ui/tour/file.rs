//! A trooper's file has all that is known of them.

use ratatui::macros::line;

use super::wording::{career, chevrons};
use crate::{
    mission::{Perk, Unit},
    plain::capitalised,
    tour::{Tour, Trooper, TrooperId, TrooperState},
    ui::{
        style::{Ink, Row, fitted, gauge, hanging, inked, joined, label, wrapped},
        widgets::Reader,
    },
};

pub fn of(tour: &Tour, id: TrooperId) -> Reader {
    let trooper = tour.trooper(id);
    let unit = tour.kitted_out(id);

    let mut person = vec![heading(trooper, &unit)];
    person.extend(paragraph(&trooper.background, Ink::Faint));
    let means = unit.describe_means().iter().flat_map(|text| paragraph(text, Ink::Text)).collect();
    let mut perks: Vec<Row> = trooper.perks.iter().flat_map(|&perk| explain_perk(perk)).collect();
    perks.extend(unit.gear().flat_map(|gear| paragraph(&gear.describe(), Ink::Prize)));
    let mut service = paragraph(&career(trooper), Ink::Strong);
    for mission in tour.service_record(id) {
        service.extend(paragraph(&mission, Ink::Faint));
    }

    let mut parts = vec![person, means, perks, service];
    parts.retain(|rows| !rows.is_empty());
    Reader::of(&format!("{} {}", trooper.title(), trooper.name), parts.join(&Row::default()))
}

fn heading(trooper: &Trooper, unit: &Unit) -> Row {
    let rank = line![
        inked(chevrons(trooper) + " ", Ink::Prize),
        inked(format!("{}   ", trooper.class), Ink::Strong)
    ];
    let state = match &trooper.state {
        TrooperState::Ready => {
            gauge(unit.health.now(), unit.health.max(), 10) + label(format!(" {}", unit.health))
        }
        TrooperState::Captured { .. } => line![inked("A prisoner", Ink::Warning)],
        TrooperState::Dead { how } => line![inked(capitalised(how), Ink::Bad)],
    };
    joined([rank, state])
}

fn explain_perk(perk: Perk) -> Vec<Row> {
    let ink = if perk.is_scar() { Ink::Bad } else { Ink::Good };
    hanging(inked(fitted(&perk.to_string(), 17), ink), &perk.about(), Ink::Text, Reader::WIDTH)
}

fn paragraph(text: &str, ink: Ink) -> Vec<Row> {
    wrapped(text, ink, Reader::WIDTH)
}
