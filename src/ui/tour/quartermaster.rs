//! What supply can buy.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    widgets::Paragraph,
};

use super::{issue, squad::names};
use crate::{
    mission::ItemKind,
    plain::capitalised,
    tour::{Order, Tour},
    ui::{
        App, Flow,
        style::{Ink, wrapped},
        widgets::{Choice, Menu, ruled},
    },
};

pub fn wares(tour: &Tour) -> Vec<Choice<Order>> {
    let item = |&kind: &ItemKind| {
        let taker =
            tour.taker_of(kind).map(|index| &tour.trooper(tour.squad()[index].trooper).name);
        let goes = taker
            .map_or("It would go into the store.".into(), |name| format!("{name} would take it."));
        let has_figures = kind.weapon().is_some() || kind.spec().blast.is_some();
        let figures = if has_figures { capitalised(&kind.figures()) + ". " } else { String::new() };
        Choice::new(capitalised(kind.name()), Order::Buy(kind))
            .detail(format!("{} supply", tour.price(kind)))
            .about(format!("{} {figures}{goes}", kind.spec().about))
    };
    let recruit = tour.recruit().map(|it| {
        let perks =
            String::from_iter(it.perks.iter().map(|perk| format!(" {perk}: {}", perk.about())));
        Choice::new(format!("Hire {}, {}, rank {}", it.name, it.class, it.rank()), Order::Hire)
            .detail(format!("{} supply", tour.recruit_price()))
            .about(format!(
                "{} {} Health {}.{perks}",
                it.background,
                it.class.spec().about,
                it.health().max()
            ))
    });
    let greyed =
        |choice: Choice<Order>| Choice { greyed: tour.check(&choice.value).is_err(), ..choice };
    tour.stock().iter().map(item).chain(recruit).map(greyed).collect()
}

pub fn draw(tour: &Tour, at: usize, frame: &mut Frame, area: Rect) {
    let [list, store] =
        area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(5)]));
    let menu = Menu::new("", wares(tour))
        .preface("The stock and the recruit change after each mission.")
        .at(at);
    let list = Rect { x: list.x + 1, width: list.width - 2, ..list };
    frame.render_widget(&menu, list);
    frame.set_cursor_position(menu.cursor(list));
    let drawn = tour.squad().iter().flat_map(|berth| &berth.extras);
    let mut owned = Vec::from_iter(tour.store().iter().chain(drawn).copied());
    owned.sort();
    let owned =
        if owned.is_empty() { "Nothing but class kit.".into() } else { names(owned.into_iter()) };
    let rows = wrapped(&owned, Ink::Text, store.width - 2);
    frame.render_widget(Paragraph::new(rows).block(ruled("Yours", Ink::Frame)), store);
}

pub fn buy(app: &mut App, at: usize) -> Flow {
    let ware = app.session.games.tour().and_then(|tour| wares(tour).into_iter().nth(at));
    ware.map_or(Flow::Stay, |ware| issue(app, &ware.value, Flow::Stay))
}
