//! This page shows the roster, and who on it is going on the next mission.

use ratatui::{
    Frame,
    layout::{Constraint, Rect},
    macros::line,
    style::Style,
    widgets::{List, ListState, Paragraph},
};

use super::{
    file, issue,
    trooper_menu::trooper_menu,
    wording::{card, career, chevrons, item_names, perk_names},
};
use crate::{
    plain::capitalised,
    tour::{Order, Tour, Trooper, TrooperId, TrooperState},
    ui::{
        App, Confirming, Flow, Hotspots,
        pictures::{Cards, Portrait},
        style::{Ink, Row, Theme, abridged, fitted, gauge, hanging, inked, joined, label, wrapped},
        widgets::{cut_bottom, cut_right, cut_top, ruled},
    },
};

/// The first line launches the mission, and the troopers come after it.
pub const LAUNCH_LINE: usize = 0;
/// The pane of details grows from this height if its words need more.
const DETAIL_HEIGHT: u16 = 7;

pub fn draw(
    tour: &Tour,
    theme: &Theme,
    line: usize,
    frame: &mut Frame,
    area: Rect,
    hotspots: &mut Hotspots,
) {
    let has_portrait = trooper_on(tour, line).is_some() && theme.palette().is_some();
    let portrait_width = if has_portrait { Portrait::SIZE.width + 1 } else { 0 };
    let (title, rows) = details(tour, line, area.width - portrait_width - 2);
    let (list, mut detail) = cut_bottom(area, DETAIL_HEIGHT.max(rows.len() as u16 + 1));
    let (list, spare) = cut_top(list, tour.roster().count() as u16 + 1);
    draw_list(tour, line, frame, list, hotspots);
    let going = tour.squad().iter().map(|berth| card(tour.trooper(berth.trooper))).collect();
    if let Some(cards) = Cards::within(going, spare.width, spare.height, theme) {
        let place = spare.centered_vertically(Constraint::Length(cards.height()));
        frame.render_widget(cards, place);
    }
    if let (Some((_, trooper)), Some(palette)) = (trooper_on(tour, line), theme.palette()) {
        let place;
        (detail, place) = cut_right(detail, portrait_width);
        let is_lost = trooper.state != TrooperState::Ready;
        let portrait = Portrait { name: &trooper.name, class: trooper.class, is_lost, palette };
        frame.render_widget(portrait, cut_top(place, 1).1);
    }
    frame.render_widget(Paragraph::new(rows).block(ruled(&title, Ink::Frame)), detail);
}

/// Returns the title and the rows of the pane under the list.
fn details(tour: &Tour, line: usize, width: u16) -> (String, Vec<Row>) {
    match trooper_on(tour, line) {
        Some((id, trooper)) => {
            (format!("{} {}", trooper.title(), trooper.name), trooper_details(tour, id, width))
        }
        None => ("Ready to go".into(), launch_details(tour, width)),
    }
}

/// Launches the mission, or opens the menu of a trooper who is ready, or the file of one who is not.
pub fn confirm(app: &mut App, line: usize) -> Flow {
    let Some(tour) = app.session.games.tour() else { return Flow::Stay };
    match trooper_on(tour, line) {
        Some((id, trooper)) if trooper.state == TrooperState::Ready => {
            Flow::push(trooper_menu(tour, id))
        }
        Some((id, _)) => Flow::push(file::of(tour, id)),
        None => issue(app, &Order::Launch, Flow::Home),
    }
}

pub fn look(tour: &Tour, line: usize) -> Flow {
    match trooper_on(tour, line) {
        Some((id, _)) => Flow::push(file::of(tour, id)),
        None => Flow::Stay,
    }
}

/// Lists the ready first, then the captives, and then the dead.
fn sorted_roster(tour: &Tour) -> Vec<(TrooperId, &Trooper)> {
    let mut roster: Vec<_> = tour.roster().collect();
    roster.sort_by_key(|(_, trooper)| match trooper.state {
        TrooperState::Ready => 0,
        TrooperState::Captured { .. } => 1,
        TrooperState::Dead { .. } => 2,
    });
    roster
}

fn trooper_on(tour: &Tour, line: usize) -> Option<(TrooperId, &Trooper)> {
    sorted_roster(tour).get(line.checked_sub(1)?).copied()
}

fn draw_list(tour: &Tour, line: usize, frame: &mut Frame, area: Rect, hotspots: &mut Hotspots) {
    let launch = match tour.chosen() {
        Some(offer) => format!("Launch the mission: {}, {}", tour.describe_kind(offer), offer.site),
        None => "Choose a mission first".into(),
    };
    let mut rows = vec![line![inked(launch, Ink::Strong)]];
    rows.extend(
        sorted_roster(tour).into_iter().map(|(id, _)| trooper_row(tour, id, area.width - 2)),
    );
    let list =
        List::new(rows).highlight_symbol("► ").highlight_style(Style::from(Ink::Accent).reversed());
    let mut state = ListState::default().with_selected(Some(line));
    frame.render_stateful_widget(list, area, &mut state);
    frame.set_cursor_position((area.x, area.y + (line - state.offset()) as u16));
    for (index, row) in (state.offset()..).zip(area.rows()) {
        hotspots.add_entry(row, index, line, Confirming::SecondClick);
    }
}

fn trooper_row(tour: &Tour, id: TrooperId, width: u16) -> Row {
    let trooper = tour.trooper(id);
    let is_going = tour.squad_member(id).is_some();
    let (mark, ink) = match trooper.state {
        TrooperState::Ready if is_going => ("going", Ink::Friend),
        TrooperState::Ready => ("stays", Ink::Faint),
        TrooperState::Captured { .. } => ("held ", Ink::Warning),
        TrooperState::Dead { .. } => ("  †  ", Ink::Frame),
    };
    let name_ink = if is_going { Ink::Strong } else { ink };
    let who = line![
        inked(format!("{mark} "), ink),
        inked(fitted(&trooper.name, Trooper::LONGEST_NAME + 1), name_ink),
        label(fitted(trooper.class.name(), 11)),
        inked(fitted(&chevrons(trooper), 6), Ink::Prize),
    ];
    let room = usize::from(width) - who.width();
    match &trooper.state {
        TrooperState::Ready => joined([who, health_and_extras(tour, id, room)]),
        TrooperState::Captured { .. } => who + inked("a prisoner", Ink::Warning),
        TrooperState::Dead { how } => who + inked(abridged(how, room), Ink::Frame),
    }
}

fn health_and_extras(tour: &Tour, id: TrooperId, room: usize) -> Row {
    let (health, extras) = match tour.squad_member(id) {
        Some(berth) => (tour.health_on_going(id), item_names(&berth.extras)),
        None => (tour.trooper(id).health(), String::new()),
    };
    let health = gauge(health.now(), health.max(), 5) + label(format!(" {:6}", health.to_string()));
    let extras = abridged(&extras, room - health.width());
    health + inked(extras, Ink::Text)
}

fn trooper_details(tour: &Tour, id: TrooperId, width: u16) -> Vec<Row> {
    let trooper = tour.trooper(id);
    let perks = perk_names(trooper.perks.iter().filter(|perk| !perk.is_scar()));
    let scars = perk_names(trooper.perks.iter().filter(|perk| perk.is_scar()));
    // The list may have room for only the start of this.
    let fate = match &trooper.state {
        TrooperState::Dead { how } => capitalised(how) + ".",
        TrooperState::Ready | TrooperState::Captured { .. } => String::new(),
    };
    let kit: Vec<_> = tour.kitted_out(id).kit.all().map(|item| item.kind).collect();
    [
        wrapped(&trooper.background, Ink::Faint, width),
        field("Record", &career(trooper), Ink::Text, width),
        field("Perks", &perks, Ink::Good, width),
        field("Scars", &scars, Ink::Bad, width),
        field("Kit", &item_names(&kit), Ink::Text, width),
        field("Fate", &fate, Ink::Bad, width),
    ]
    .concat()
}

fn launch_details(tour: &Tour, width: u16) -> Vec<Row> {
    let foe = tour.foe_of(tour.mission());
    let rule = "Troopers who stay at the base heal fully. A trooper who is knocked out and left \
                behind is captured. Death is permanent.";
    let store = if tour.store().is_empty() { "empty".into() } else { item_names(tour.store()) };
    [
        field("Enemy", &format!("{foe}. {}", foe.about()), Ink::Text, width),
        field("Note", rule, Ink::Faint, width),
        field("Storage", &store, Ink::Text, width),
    ]
    .concat()
}

/// Lays out a text beside its name. An empty text takes no rows.
fn field(name: &str, text: &str, ink: Ink, width: u16) -> Vec<Row> {
    if text.is_empty() { Vec::new() } else { hanging(label(fitted(name, 8)), text, ink, width) }
}
