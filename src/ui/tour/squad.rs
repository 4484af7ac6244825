//! The roster, who of it is going, and what can be done with each.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    macros::line,
    style::Style,
    widgets::{List, ListState, Paragraph},
};

use super::{file, issue};
use crate::{
    mission::{ItemKind, Perk},
    tour::{Order, Tour, Trooper, TrooperId, TrooperState},
    ui::{
        App, Flow,
        keys::Verb,
        style::{Ink, Row, fitted, gauge, hanging, inked, joined, label},
        widgets::{Choice, Menu, OnPick, Picker, TextField, on_pick, ruled},
    },
};

const DETAIL_HEIGHT: u16 = 7;

/// The ready first, then the captives, then the dead.
fn listed(tour: &Tour) -> Vec<(TrooperId, &Trooper)> {
    let mut all = Vec::from_iter(tour.roster());
    all.sort_by_key(|(_, it)| {
        (it.state != TrooperState::Ready, matches!(it.state, TrooperState::Dead { .. }))
    });
    all
}

/// Line 0 is the launch.
pub fn draw(tour: &Tour, at: usize, frame: &mut Frame, area: Rect) {
    let [list, detail] =
        area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(DETAIL_HEIGHT)]));
    let launch = tour
        .chosen()
        .map_or("Choose an offer".into(), |it| format!("Launch: {}, {}", it.kind, it.site));
    let troopers = listed(tour);
    let rows = [line![inked(launch, Ink::Strong)]]
        .into_iter()
        .chain(troopers.iter().map(|it| row(tour, it.0)));
    let mut state = ListState::default().with_selected(Some(at));
    let lines =
        List::new(rows).highlight_symbol("▸ ").highlight_style(Style::from(Ink::Accent).reversed());
    frame.render_stateful_widget(lines, list, &mut state);
    frame.set_cursor_position((list.x, list.y + (at - state.offset()) as u16));

    let width = detail.width - 2;
    let (title, rows) = match at.checked_sub(1).and_then(|index| troopers.get(index)) {
        Some(&(id, trooper)) => {
            (format!("{} {}", trooper.title(), trooper.name), glance(tour, id, width))
        }
        None => ("Ready to go".into(), overview(tour, width)),
    };
    frame.render_widget(Paragraph::new(rows).block(ruled(&title, Ink::Frame)), detail);
}

fn row(tour: &Tour, id: TrooperId) -> Row {
    let (trooper, berth) = (tour.trooper(id), tour.berth_of(id));
    let (mark, ink) = match &trooper.state {
        TrooperState::Ready if berth.is_some() => ("goes ", Ink::Friend),
        TrooperState::Ready => ("rests", Ink::Faint),
        TrooperState::Captured { .. } => ("held ", Ink::Warning),
        TrooperState::Dead { .. } => ("  †  ", Ink::Frame),
    };
    let who = line![
        inked(format!("{mark} "), ink),
        inked(
            fitted(&trooper.name, Trooper::LONGEST_NAME + 1),
            if berth.is_some() { Ink::Strong } else { ink }
        ),
        label(fitted(trooper.class.name(), 11)),
        inked(fitted(&"›".repeat(trooper.rank().into()), 6), Ink::Prize),
    ];
    let health = if berth.is_some() { tour.health_on_going(id) } else { trooper.health() };
    match &trooper.state {
        TrooperState::Ready => {
            let extras = berth.map(|it| names(it.extras.iter().copied())).unwrap_or_default();
            joined([
                who,
                gauge(health.now(), health.max(), 5),
                line![label(format!(" {:6}", health.to_string())), inked(extras, Ink::Text)],
            ])
        }
        TrooperState::Captured { .. } => who + inked("a captive", Ink::Warning),
        TrooperState::Dead { how } => who + inked(how.clone(), Ink::Frame),
    }
}

fn field(name: &'static str, text: &str, ink: Ink, width: u16) -> Vec<Row> {
    if text.is_empty() { Vec::new() } else { hanging(label(fitted(name, 7)), text, ink, width) }
}

fn glance(tour: &Tour, id: TrooperId, width: u16) -> Vec<Row> {
    let trooper = tour.trooper(id);
    let named = |are_scars| {
        let perks = trooper.perks.iter().filter(|perk| perk.is_scar() == are_scars);
        Vec::from_iter(perks.map(Perk::to_string)).join(", ")
    };
    let service = format!(
        "{}. {}",
        trooper.describe_service(),
        trooper.describe_prospects().unwrap_or_default()
    );
    [
        vec![line![label(trooper.background.clone())]],
        field("Record", &service, Ink::Text, width),
        field("Perks", &named(false), Ink::Good, width),
        field("Scars", &named(true), Ink::Bad, width),
        field("Kit", &names(tour.kitted_out(id).kit.all().map(|item| item.kind)), Ink::Text, width),
    ]
    .concat()
}

fn overview(tour: &Tour, width: u16) -> Vec<Row> {
    let store = Some(names(tour.store().iter().copied())).filter(|it| !it.is_empty());
    let rule = "Those who rest are healed. Those who fall and are left behind are captured, and the dead stay dead.";
    let foe = tour.foe_of(tour.mission());
    [
        field("Foe", &format!("{foe}. {}", foe.about()), Ink::Text, width),
        field("Note", rule, Ink::Faint, width),
        field("Store", store.as_deref().unwrap_or("empty"), Ink::Text, width),
    ]
    .concat()
}

pub fn names(kinds: impl Iterator<Item = ItemKind>) -> String {
    let kinds = Vec::from_iter(kinds);
    let named = |same: &[ItemKind]| match same.len() {
        1 => same[0].name().to_string(),
        count => format!("{} ({count})", same[0].name()),
    };
    Vec::from_iter(kinds.chunk_by(PartialEq::eq).map(named)).join(", ")
}

pub fn act(app: &mut App, at: usize, verb: Verb) -> Flow {
    let Some(tour) = app.session.games.tour() else { return Flow::Stay };
    match at.checked_sub(1).and_then(|index| listed(tour).get(index).copied()) {
        Some((id, trooper)) if verb == Verb::Look || trooper.state != TrooperState::Ready => {
            Flow::push(file::of(tour, id))
        }
        Some((id, _)) => Flow::push(options(tour, id)),
        None if verb == Verb::Confirm => issue(app, &Order::Launch, Flow::Home),
        None => Flow::Stay,
    }
}

fn options(tour: &Tour, id: TrooperId) -> Picker {
    let order = |label: String, order: Order| -> Choice<OnPick> {
        let is_refused = tour.check(&order).is_err();
        Choice::new(label, on_pick(move |app| issue(app, &order, Flow::Pop))).greyed(is_refused)
    };
    let berth = tour.berth_of(id);
    let others =
        tour.ready().filter(|&(other, _)| tour.berth_of(other).is_some() != berth.is_some());
    let mut choices = Vec::from_iter(others.map(|(other, trooper)| {
        let (label, swap) = match berth {
            Some(_) => ("Stay, and send", Order::Swap { joins: other, stays: id }),
            None => ("Go in place of", Order::Swap { joins: id, stays: other }),
        };
        order(format!("{label} {}", trooper.name), swap).detail(format!(
            "{}, {}",
            trooper.class,
            trooper.health()
        ))
    }));
    let mut store = tour.store().to_vec();
    store.dedup();
    let kit = |verb, kind: ItemKind, it| {
        order(format!("{verb} {}", kind.name()), it).about(&kind.spec().about)
    };
    let extras = berth.into_iter().flat_map(|berth| &berth.extras);
    choices.extend(extras.map(|&kind| kit("Return", kind, Order::Return(id, kind))));
    choices.extend(
        store
            .into_iter()
            .filter(|_| berth.is_some())
            .map(|kind| kit("Draw", kind, Order::Give(id, kind))),
    );
    let rename = move |app: &mut App, name: &str| {
        issue(app, &Order::Rename(id, name.trim().into()), Flow::Pop)
    };
    let read = move |app: &mut App| {
        app.session.games.tour().map_or(Flow::Pop, |it| Flow::Swap(Box::new(file::of(it, id))))
    };
    choices.push(Choice::new("Read the file", on_pick(read)));
    choices.push(Choice::new(
        "Rename",
        on_pick(move |_| Flow::Swap(Box::new(TextField::for_any_text("Rename", rename)))),
    ));
    Picker::new(Menu::new(tour.trooper(id).name.clone(), choices))
}
