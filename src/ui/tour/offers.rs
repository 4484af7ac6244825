//! The offers, as cards side by side.

use ratatui::{
    Frame,
    layout::{Constraint, Flex, Layout, Rect},
    macros::line,
    widgets::{Padding, Paragraph},
};

use super::issue;
use crate::{
    mission::{BonusKind, SiteKind},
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

pub fn draw(tour: &Tour, at: usize, frame: &mut Frame, area: Rect) {
    let text = Rect { x: area.x + 1, width: area.width - 2, ..area };
    let story = wrapped(tour.story(), Ink::Text, text.width);
    let heights = [
        Constraint::Length(story.len() as u16),
        Constraint::Length(CARD_HEIGHT),
        Constraint::Fill(1),
    ];
    let [top, cards, bottom] =
        area.layout(&Layout::vertical(heights).spacing(u16::from(area.height > 19)));
    frame.render_widget(Paragraph::new(story), top.intersection(text));
    let places = Layout::horizontal(tour.offers().iter().map(|_| Constraint::Max(CARD_WIDTH)))
        .flex(Flex::Center)
        .split(cards);
    for (index, (offer, &place)) in tour.offers().iter().zip(places.iter()).enumerate() {
        let pointer = if index == at { "▸ " } else { "" };
        let mut block = boxed(&format!("{pointer}{}. {}", index + 1, offer.kind))
            .padding(Padding::horizontal(1));
        if index == at {
            block = block.border_style(Ink::Accent);
            frame.set_cursor_position((place.x + 2, place.y));
        }
        if offer.risk != Risk::Usual {
            block = block.title_bottom(line![label(format!(" {} ", offer.risk))].right_aligned());
        }
        frame.render_widget(Paragraph::new(card(tour, offer, place.width - 4)).block(block), place);
    }
    let told = tour.offers().get(at).map(|offer| particulars(tour, offer)).unwrap_or_default();
    let rows = told.iter().flat_map(|line| wrapped(line, Ink::Faint, text.width));
    frame.render_widget(Paragraph::new(Vec::from_iter(rows)), bottom.intersection(text));
}

pub fn choose(app: &mut App, index: usize) {
    let order = Order::Choose(index);
    if app.session.games.tour().is_some_and(|tour| tour.check(&order).is_ok()) {
        issue(app, &order, Flow::Stay);
    }
}

fn card(tour: &Tour, offer: &Offer, width: u16) -> Vec<Row> {
    let (danger, most) = (usize::from(offer.danger), TOUR.dangers.len() - 1);
    let field = |name, value: String, ink| line![label(format!("{name:7}")), inked(value, ink)];
    let bonus = |it: BonusKind| format!("{} +{}", capitalised(&it.name()), tour.bonus_pay());
    let mut rows = vec![
        banner(offer.site, width),
        field("Danger", "●".repeat(danger), Ink::Bad)
            + inked("○".repeat(most.saturating_sub(danger)), Ink::Frame),
        field(
            "Twist",
            offer.twist.map_or("none".into(), |it| it.to_string()),
            offer.twist.map_or(Ink::Faint, |_| Ink::Warning),
        ),
        field(
            "Bonus",
            offer.bonus.map_or("none".into(), bonus),
            offer.bonus.map_or(Ink::Faint, |_| Ink::Text),
        ),
        field("Pays", format!("{} supply", offer.pay), Ink::Prize),
    ];
    let ink =
        if matches!(offer.prize, Some(Prize::Captives(_))) { Ink::Warning } else { Ink::Good };
    let prizes = tour.describe_prize(offer).into_iter().chain(tour.describe_stronghold());
    rows.extend(prizes.flat_map(|it| wrapped(&it, ink, width)));
    rows
}

/// The site's name, set in a length of its own wall.
fn banner(site: SiteKind, width: u16) -> Row {
    let (wall, name) = (glyphs::wall(site).glyph, format!(" {site} "));
    let stretch = |length: usize| inked(wall.symbol.to_string().repeat(length), wall.ink);
    line![
        stretch(2),
        inked(name.clone(), Ink::Strong),
        stretch(usize::from(width).saturating_sub(2 + name.len()))
    ]
}

fn particulars(tour: &Tour, offer: &Offer) -> Vec<String> {
    let foe = tour.foe_of(tour.mission());
    let lines = [
        Some(format!("{foe}: {}", foe.about())),
        Some(format!("{}: {}", offer.site, offer.site.about())),
        offer.twist.map(|twist| format!("{twist}: {}", twist.spec().about)),
        offer.bonus.map(|bonus| format!("Bonus: {}", bonus.about())),
    ];
    lines.into_iter().flatten().collect()
}
