//! This page shows the missions on offer, as cards side by side.

use ratatui::{
    Frame,
    layout::{Constraint, Flex, Layout, Rect},
    macros::line,
    widgets::{Block, Padding, Paragraph},
};

use super::issue;
use crate::{
    mission::SiteKind,
    plain::capitalised,
    tour::{Offer, Order, Prize, Risk, TOUR, Tour},
    ui::{
        App, Flow,
        mission::panes::glyphs,
        style::{Ink, Row, inked, label, wrapped},
        widgets::boxed,
    },
};

const CARD_WIDTH: u16 = 46;
const CARD_HEIGHT: u16 = 10;
/// From this height, the parts of the page have a blank line between them.
const ROOMY: u16 = 20;

pub fn draw(tour: &Tour, chosen: usize, frame: &mut Frame, area: Rect) {
    let text_area = Rect { x: area.x + 1, width: area.width - 2, ..area };
    let story = wrapped(tour.story(), Ink::Text, text_area.width);
    let parts = Layout::vertical([
        Constraint::Length(story.len() as u16),
        Constraint::Length(CARD_HEIGHT),
        Constraint::Fill(1),
    ]);
    let [top, cards, bottom] = area.layout(&parts.spacing(u16::from(area.height >= ROOMY)));
    frame.render_widget(Paragraph::new(story), top.intersection(text_area));
    draw_cards(tour, chosen, frame, cards);
    if let Some(offer) = tour.offers().get(chosen) {
        let lines = particulars(tour, offer);
        let rows: Vec<_> =
            lines.iter().flat_map(|line| wrapped(line, Ink::Faint, text_area.width)).collect();
        frame.render_widget(Paragraph::new(rows), bottom.intersection(text_area));
    }
}

/// Takes an offer. One that cannot be chosen, such as a stronghold, is passed over in silence.
pub fn choose(app: &mut App, index: usize) {
    let order = Order::Choose(index);
    if app.session.games.tour().is_some_and(|tour| tour.check(&order).is_ok()) {
        issue(app, &order, Flow::Stay);
    }
}

fn draw_cards(tour: &Tour, chosen: usize, frame: &mut Frame, area: Rect) {
    let widths = vec![Constraint::Max(CARD_WIDTH); tour.offers().len()];
    let places = Layout::horizontal(widths).flex(Flex::Center).split(area);
    for (index, (offer, &place)) in tour.offers().iter().zip(places.iter()).enumerate() {
        let rows = card(tour, offer, place.width - 4);
        frame.render_widget(Paragraph::new(rows).block(border(offer, index, chosen)), place);
        if index == chosen {
            frame.set_cursor_position((place.x + 2, place.y));
        }
    }
}

fn border(offer: &Offer, index: usize, chosen: usize) -> Block<'static> {
    let title = format!("{}. {}", index + 1, offer.kind);
    let mut block = if index == chosen {
        boxed(&format!("▸ {title}")).border_style(Ink::Accent)
    } else {
        boxed(&title)
    };
    if offer.risk != Risk::Usual {
        block = block.title_bottom(line![label(format!(" {} ", offer.risk))].right_aligned());
    }
    block.padding(Padding::horizontal(1))
}

fn card(tour: &Tour, offer: &Offer, width: u16) -> Vec<Row> {
    let danger = usize::from(offer.danger);
    let highest_danger = TOUR.dangers.len() - 1;
    let unlit_pips = inked("○".repeat(highest_danger.saturating_sub(danger)), Ink::Frame);
    let twist = offer.twist.map(|twist| twist.to_string());
    let bonus =
        offer.bonus.map(|bonus| format!("{} +{}", capitalised(&bonus.name()), tour.bonus_pay()));
    let mut rows = vec![
        banner(offer.site, width),
        field("Danger", "●".repeat(danger), Ink::Bad) + unlit_pips,
        optional_field("Twist", twist, Ink::Warning),
        optional_field("Bonus", bonus, Ink::Text),
        field("Pays", format!("{} supply", offer.pay), Ink::Prize),
    ];
    let frees_captives = matches!(offer.prize, Some(Prize::Captives(_)));
    let prize_ink = if frees_captives { Ink::Warning } else { Ink::Good };
    for prize in tour.describe_prize(offer).into_iter().chain(tour.describe_stronghold()) {
        rows.extend(wrapped(&prize, prize_ink, width));
    }
    rows
}

fn field(name: &str, value: String, ink: Ink) -> Row {
    line![label(format!("{name:7}")), inked(value, ink)]
}

fn optional_field(name: &str, value: Option<String>, ink: Ink) -> Row {
    match value {
        Some(value) => field(name, value, ink),
        None => field(name, "none".into(), Ink::Faint),
    }
}

/// Sets the site's name in a length of its own wall.
fn banner(site: SiteKind, width: u16) -> Row {
    let wall = glyphs::wall(site).glyph;
    let stretch = |length: usize| inked(wall.symbol.to_string().repeat(length), wall.ink);
    let name = format!(" {site} ");
    let rest = usize::from(width).saturating_sub(2 + name.len());
    line![stretch(2), inked(name, Ink::Strong), stretch(rest)]
}

fn particulars(tour: &Tour, offer: &Offer) -> Vec<String> {
    let foe = tour.foe_of(tour.mission());
    let mut lines =
        vec![format!("{foe}: {}", foe.about()), format!("{}: {}", offer.site, offer.site.about())];
    if let Some(twist) = offer.twist {
        lines.push(format!("{twist}: {}", twist.spec().about));
    }
    if let Some(bonus) = offer.bonus {
        lines.push(format!("Bonus: {}", bonus.about()));
    }
    lines
}
