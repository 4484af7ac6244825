//! A trooper's file.

use ratatui::macros::line;

use crate::{
    plain::capitalised,
    tour::{Tour, TrooperId, TrooperState},
    ui::{
        style::{Ink, Row, fitted, gauge, hanging, inked, joined, label, wrapped},
        widgets::Reader,
    },
};

pub fn of(tour: &Tour, id: TrooperId) -> Reader {
    let (trooper, unit) = (tour.trooper(id), tour.kitted_out(id));
    let text = |text: &str, ink| wrapped(text, ink, Reader::WIDTH);
    let rank = line![
        inked("›".repeat(trooper.rank().into()) + " ", Ink::Prize),
        inked(format!("{}   ", trooper.class), Ink::Strong)
    ];
    let state = match &trooper.state {
        TrooperState::Ready => {
            gauge(unit.health.now(), unit.health.max(), 10) + label(format!(" {}", unit.health))
        }
        TrooperState::Captured { .. } => line![inked("A captive", Ink::Warning)],
        TrooperState::Dead { how } => line![inked(capitalised(how), Ink::Bad)],
    };
    let perks = trooper.perks.iter().flat_map(|perk| {
        let ink = if perk.is_scar() { Ink::Bad } else { Ink::Good };
        hanging(inked(fitted(&perk.to_string(), 17), ink), &perk.about(), Ink::Text, Reader::WIDTH)
    });
    let service = format!(
        "{}. {}",
        trooper.describe_service(),
        trooper.describe_prospects().unwrap_or_default()
    );
    let missions = tour.service_record(id).into_iter().flat_map(|it| text(&it, Ink::Faint));
    let mut parts = vec![
        [vec![joined([rank, state])], text(&trooper.background, Ink::Faint)].concat(),
        unit.describe_means().iter().flat_map(|it| text(it, Ink::Text)).collect(),
        perks.collect(),
        text(&service, Ink::Strong).into_iter().chain(missions).collect(),
    ];
    parts.retain(|rows: &Vec<Row>| !rows.is_empty());
    Reader::of(&format!("{} {}", trooper.title(), trooper.name), parts.join(&Row::default()))
}
