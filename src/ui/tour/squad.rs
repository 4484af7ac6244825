//! This page shows the roster, and who on it is going on the next mission.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    macros::line,
    style::Style,
    widgets::{List, ListState, Paragraph},
};

use super::{
    file, issue,
    trooper_menu::trooper_menu,
    wording::{career, chevrons, item_names, perk_names},
};
use crate::{
    tour::{Order, Tour, Trooper, TrooperId, TrooperState},
    ui::{
        App, Flow,
        style::{Ink, Row, fitted, gauge, hanging, inked, joined, label},
        widgets::ruled,
    },
};

/// The first line launches the mission, and the troopers come after it.
pub const LAUNCH_LINE: usize = 0;
const DETAIL_HEIGHT: u16 = 7;

pub fn draw(tour: &Tour, line: usize, frame: &mut Frame, area: Rect) {
    let [list, detail] =
        area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(DETAIL_HEIGHT)]));
    draw_list(tour, line, frame, list);
    let width = detail.width - 2;
    let (title, rows) = match trooper_on(tour, line) {
        Some((id, trooper)) => {
            (format!("{} {}", trooper.title(), trooper.name), trooper_details(tour, id, width))
        }
        None => ("Ready to go".into(), launch_details(tour, width)),
    };
    frame.render_widget(Paragraph::new(rows).block(ruled(&title, Ink::Frame)), detail);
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

fn draw_list(tour: &Tour, line: usize, frame: &mut Frame, area: Rect) {
    let launch = match tour.chosen() {
        Some(offer) => format!("Launch: {}, {}", offer.kind, offer.site),
        None => "Choose an offer".into(),
    };
    let mut rows = vec![line![inked(launch, Ink::Strong)]];
    rows.extend(sorted_roster(tour).into_iter().map(|(id, _)| trooper_row(tour, id)));
    let list =
        List::new(rows).highlight_symbol("▸ ").highlight_style(Style::from(Ink::Accent).reversed());
    let mut state = ListState::default().with_selected(Some(line));
    frame.render_stateful_widget(list, area, &mut state);
    frame.set_cursor_position((area.x, area.y + (line - state.offset()) as u16));
}

fn trooper_row(tour: &Tour, id: TrooperId) -> Row {
    let trooper = tour.trooper(id);
    let is_going = tour.squad_member(id).is_some();
    let (mark, ink) = match trooper.state {
        TrooperState::Ready if is_going => ("goes ", Ink::Friend),
        TrooperState::Ready => ("rests", Ink::Faint),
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
    match &trooper.state {
        TrooperState::Ready => joined([who, health_and_extras(tour, id)]),
        TrooperState::Captured { .. } => who + inked("a captive", Ink::Warning),
        TrooperState::Dead { how } => who + inked(how.clone(), Ink::Frame),
    }
}

fn health_and_extras(tour: &Tour, id: TrooperId) -> Row {
    let (health, extras) = match tour.squad_member(id) {
        Some(berth) => (tour.health_on_going(id), item_names(&berth.extras)),
        None => (tour.trooper(id).health(), String::new()),
    };
    gauge(health.now(), health.max(), 5)
        + label(format!(" {:6}", health.to_string()))
        + inked(extras, Ink::Text)
}

fn trooper_details(tour: &Tour, id: TrooperId, width: u16) -> Vec<Row> {
    let trooper = tour.trooper(id);
    let perks = perk_names(trooper.perks.iter().filter(|perk| !perk.is_scar()));
    let scars = perk_names(trooper.perks.iter().filter(|perk| perk.is_scar()));
    let kit: Vec<_> = tour.kitted_out(id).kit.all().map(|item| item.kind).collect();
    [
        vec![line![label(trooper.background.clone())]],
        field("Record", &career(trooper), Ink::Text, width),
        field("Perks", &perks, Ink::Good, width),
        field("Scars", &scars, Ink::Bad, width),
        field("Kit", &item_names(&kit), Ink::Text, width),
    ]
    .concat()
}

fn launch_details(tour: &Tour, width: u16) -> Vec<Row> {
    let foe = tour.foe_of(tour.mission());
    let rule = "Those who rest are healed. Those who fall and are left behind are captured, and the \
                dead stay dead.";
    let store = if tour.store().is_empty() { "empty".into() } else { item_names(tour.store()) };
    [
        field("Foe", &format!("{foe}. {}", foe.about()), Ink::Text, width),
        field("Note", rule, Ink::Faint, width),
        field("Store", &store, Ink::Text, width),
    ]
    .concat()
}

/// Lays out a text beside its name. An empty text takes no rows.
fn field(name: &str, text: &str, ink: Ink, width: u16) -> Vec<Row> {
    if text.is_empty() { Vec::new() } else { hanging(label(fitted(name, 7)), text, ink, width) }
}
