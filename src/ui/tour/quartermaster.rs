//! This page shows what supply can buy.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    widgets::Paragraph,
};

use super::{issue, wording::item_names};
use crate::{
    mission::ItemKind,
    plain::capitalised,
    tour::{Order, Tour, Trooper},
    ui::{
        App, Flow, Hotspots,
        style::{Ink, wrapped},
        widgets::{Choice, Menu, ruled},
    },
};

/// Lists the items in stock, and then any recruit.
pub fn wares(tour: &Tour) -> Vec<Choice<Order>> {
    let mut wares: Vec<_> = tour.stock().iter().map(|&item| item_for_sale(tour, item)).collect();
    if let Some(recruit) = tour.recruit() {
        wares.push(recruit_for_hire(tour, recruit));
    }
    for ware in &mut wares {
        ware.greyed = tour.check(&ware.value).is_err();
    }
    wares
}

fn item_for_sale(tour: &Tour, item: ItemKind) -> Choice<Order> {
    let mut sentences = vec![item.spec().about.clone()];
    if item.weapon().is_some() || item.spec().blast.is_some() {
        sentences.push(capitalised(&item.describe_numbers()) + ".");
    }
    sentences.push(match tour.taker_of(item) {
        Some(index) => format!(
            "If you buy it, {} will carry it.",
            tour.trooper(tour.squad()[index].trooper).name
        ),
        None => "If you buy it, it goes into storage.".into(),
    });
    let kind = if item.is_gear() { " (gear)" } else { "" };
    Choice::new(capitalised(item.name()) + kind, Order::Buy(item))
        .detail(format!("{} supply", tour.price(item)))
        .about(sentences.join(" "))
}

fn recruit_for_hire(tour: &Tour, recruit: &Trooper) -> Choice<Order> {
    let Trooper { name, class, background, .. } = recruit;
    let mut about =
        format!("{background} {} Health {}.", class.spec().about, recruit.health().max());
    for perk in recruit.perks.iter() {
        about += &format!(" {perk}: {}", perk.about());
    }
    Choice::new(format!("Hire {name}, {class}, rank {}", recruit.rank()), Order::Hire)
        .detail(format!("{} supply", tour.recruit_price()))
        .about(about)
}

pub fn draw(tour: &Tour, chosen: usize, frame: &mut Frame, area: Rect, hotspots: &mut Hotspots) {
    let [list, store] =
        area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(5)]));
    let list = Rect { x: list.x + 1, width: list.width - 2, ..list };
    let menu = Menu::new("", wares(tour))
        .preface(
            "Spend supply here. Items change after each mission, and gear after each stronghold.",
        )
        .selecting(chosen)
        .needing_a_second_click();
    menu.draw(frame, list, hotspots);
    let rows = wrapped(&describe_belongings(tour), Ink::Text, store.width - 2);
    frame.render_widget(Paragraph::new(rows).block(ruled("Items you own", Ink::Frame)), store);
}

/// Names what is in the store, together with what the squad has drawn from it.
fn describe_belongings(tour: &Tour) -> String {
    let drawn = tour.squad().iter().flat_map(|berth| &berth.extras);
    let mut items: Vec<_> = tour.store().iter().chain(drawn).copied().collect();
    items.sort();
    if items.is_empty() {
        "None yet. Your troopers have only their standard kit.".into()
    } else {
        item_names(&items)
    }
}

/// Names the chosen item, or the class of the recruit, for help to look up.
pub fn help_subject(tour: &Tour, chosen: usize) -> Option<String> {
    match wares(tour).get(chosen)?.value {
        Order::Buy(item) => Some(item.name().into()),
        _ => tour.recruit().map(|recruit| recruit.class.name().into()),
    }
}

pub fn buy(app: &mut App, chosen: usize) -> Flow {
    let Some(tour) = app.session.games.tour() else { return Flow::Stay };
    match wares(tour).get(chosen) {
        Some(ware) => issue(app, &ware.value, Flow::Stay),
        None => Flow::Stay,
    }
}
