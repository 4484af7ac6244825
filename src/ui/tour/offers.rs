//! This page shows the missions on offer, as cards side by side.

use ratatui::{
    Frame,
    layout::{Constraint, Flex, Layout, Margin, Rect},
    macros::line,
    widgets::{Block, Padding, Paragraph},
};

use super::issue;
use crate::{
    grid::{Grid, Pos, Size},
    mission::{ItemKind, SiteKind, Terrain},
    plain::capitalised,
    tour::{MISSIONS, Offer, Order, Prize, Risk, TOUR, Tour},
    ui::{
        App, Confirming, Flow, Hotspots,
        mission::panes::signs,
        style::{Ink, Row, Theme, hanging, inked, label, wrapped},
        widgets::{Board, MapPane, Place, Scale, Tile, Viewport, boxed, cut_top},
    },
};

const WIDEST_CARD: u16 = 46;
const WIDEST_STRONGHOLD_CARD: u16 = 96;
/// A card's picture of its site is a room of this many squares from north to south.
const ROOM_DEPTH: i16 = 3;
const PICTURE_HEIGHT: u16 = 2 * ROOM_DEPTH as u16;

pub fn draw(
    tour: &Tour,
    theme: &Theme,
    chosen: usize,
    frame: &mut Frame,
    area: Rect,
    hotspots: &mut Hotspots,
) {
    let text_width = area.width - 2;
    let story = preface(tour, text_width);
    let widest = if tour.stages().is_empty() { WIDEST_CARD } else { WIDEST_STRONGHOLD_CARD };
    let card_width = (area.width / tour.offers().len().max(1) as u16).min(widest);
    let explain = |offer| -> Vec<Row> {
        particulars(tour, offer)
            .iter()
            .flat_map(|line| wrapped(line, Ink::Faint, text_width))
            .collect()
    };
    let most_rows = |rows_of: &dyn Fn(usize) -> usize| {
        (0..tour.offers().len()).map(rows_of).max().unwrap_or(0) as u16
    };
    let words_height =
        2 + most_rows(&|index| card(tour, &tour.offers()[index], card_width - 4).len());
    let needed = story.len() as u16
        + words_height
        + most_rows(&|index| explain(&tour.offers()[index]).len());
    let has_pictures = area.height >= needed + PICTURE_HEIGHT;
    let picture_height = if has_pictures { PICTURE_HEIGHT } else { 0 };

    let parts = Layout::vertical([
        Constraint::Length(story.len() as u16),
        Constraint::Length(words_height + picture_height),
        Constraint::Fill(1),
    ]);
    let has_room_for_gaps = area.height >= needed + picture_height + 2;
    let [top, cards, bottom] = area.layout(&parts.spacing(u16::from(has_room_for_gaps)));
    frame.render_widget(Paragraph::new(story), top.inner(Margin::new(1, 0)));
    if let Some(offer) = tour.offers().get(chosen) {
        let mut rows = explain(offer);
        if rows.len() > bottom.height.into() {
            // One paragraph takes fewer rows. The foe goes last, since the squad's page tells of it too.
            let mut lines = particulars(tour, offer);
            lines.rotate_left(1);
            rows = wrapped(&lines.join(" "), Ink::Faint, text_width);
        }
        frame.render_widget(Paragraph::new(rows), bottom.inner(Margin::new(1, 0)));
    }

    let widths = vec![Constraint::Length(card_width); tour.offers().len()];
    let places = Layout::horizontal(widths).flex(Flex::Center).split(cards);
    for (index, (offer, &place)) in tour.offers().iter().zip(places.iter()).enumerate() {
        let block = border(tour, offer, index, chosen);
        let (picture, words) = cut_top(block.inner(place), picture_height);
        frame.render_widget(block, place);
        hotspots.add_entry(place, index, chosen, Confirming::SecondClick);
        frame.render_widget(Paragraph::new(card(tour, offer, words.width)), words);
        if has_pictures {
            let board = room_of(offer.site, picture.width as i16 / 4);
            let pane = MapPane { board: &board, scale: Scale::Medium, theme };
            frame.render_stateful_widget(pane, picture, &mut Viewport::default());
        }
        if index == chosen {
            frame.set_cursor_position((place.x + 2, place.y));
        }
    }
}

/// A front's story is told as it opens, and what is at stake with each job.
fn preface(tour: &Tour, width: u16) -> Vec<Row> {
    let mut rows =
        if tour.opens_a_front() { wrapped(tour.story(), Ink::Text, width) } else { Vec::new() };
    rows.extend(
        tour.describe_stakes().iter().flat_map(|stakes| wrapped(stakes, Ink::Warning, width)),
    );
    rows
}

/// Takes an offer. One that cannot be chosen, such as a stronghold, is passed over in silence.
pub fn choose(app: &mut App, index: usize) {
    let order = Order::Choose(index);
    if app.session.games.tour().is_some_and(|tour| tour.check(&order).is_ok()) {
        issue(app, &order, Flow::Stay);
    }
}

fn border(tour: &Tour, offer: &Offer, index: usize, chosen: usize) -> Block<'static> {
    let title = format!("{}. {}", index + 1, tour.describe_kind(offer));
    let mut block = if index == chosen {
        boxed(&format!("► {title}")).border_style(Ink::Accent)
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
    let bonus = offer.bonus.map(|bonus| match offer.bonus_prize {
        Some(gear) => format!("{}, for the {}", capitalised(&bonus.name()), gear.name()),
        None => format!("{} +{}", capitalised(&bonus.name()), tour.bonus_pay()),
    });
    let mut rows = vec![
        field("Site", offer.site.to_string(), Ink::Strong),
        field("Danger", "●".repeat(danger), Ink::Bad) + unlit_pips,
    ];
    rows.extend(optional_field("Twist", twist, Ink::Warning, width));
    rows.extend(optional_field("Bonus", bonus, Ink::Text, width));
    // After the last mission there is nothing left to buy.
    if tour.mission() < MISSIONS {
        rows.push(field("Pays", format!("{} supply", offer.pay), Ink::Prize));
    }
    let frees_captives = matches!(offer.prize, Some(Prize::Captives(_)));
    let prize_ink = if frees_captives { Ink::Warning } else { Ink::Good };
    rows.extend(
        tour.describe_prize(offer).iter().flat_map(|prize| wrapped(prize, prize_ink, width)),
    );
    rows.extend(tour.describe_stronghold().iter().flat_map(|line| wrapped(line, Ink::Text, width)));
    rows
}

fn field(name: &str, value: String, ink: Ink) -> Row {
    line![label(format!("{name:7}")), inked(value, ink)]
}

fn optional_field(name: &str, value: Option<String>, ink: Ink, width: u16) -> Vec<Row> {
    value.map_or_else(Vec::new, |value| hanging(label(format!("{name:7}")), &value, ink, width))
}

/// Makes a corner of a site to show on its card, with a door and the furniture that is usual there.
fn room_of(site: SiteKind, width: i16) -> Board {
    let furniture = match site {
        SiteKind::Mockup => ["table", "chair", "cabinet"],
        SiteKind::Ship => ["terminal", "canister", "chair"],
        SiteKind::Mine => ["rubble", "canister", "rubble"],
        SiteKind::Lab => ["terminal", "table", "cabinet"],
        SiteKind::Depot => ["crate", "crate", "canister"],
        SiteKind::Habitat => ["chair", "table", "chair"],
    };
    let terrain_at = |Pos { x, y }| match (x, y) {
        (2, 0) => Terrain::CLOSED_DOOR,
        (_, 0) => Terrain::WALL,
        (0, 1) => furniture[0].parse().unwrap_or(Terrain::FLOOR),
        (4, 2) => furniture[1].parse().unwrap_or(Terrain::FLOOR),
        (5, 1) => furniture[2].parse().unwrap_or(Terrain::FLOOR),
        _ => Terrain::FLOOR,
    };
    let tiles =
        Grid::from_fn(Size::new(width, ROOM_DEPTH), |pos| Tile::of(signs::ground(terrain_at(pos))));
    Board::new(tiles, Place::Site(site), Pos::default())
}

/// Explains the words on an offer's card.
fn particulars(tour: &Tour, offer: &Offer) -> Vec<String> {
    let mut lines: Vec<String> = offer.gear().map(ItemKind::describe).collect();
    if let Some(twist) = offer.twist {
        lines.push(format!("{twist}: {}", twist.spec().about));
    }
    if let Some(bonus) = offer.bonus {
        lines.push(format!("Bonus objective: {}", bonus.about()));
    }
    let foe = tour.foe_of(tour.mission());
    if tour.stages().is_empty() {
        lines.push(format!("{}: {}", offer.site, offer.site.about()));
    } else if let Some(boss) = &foe.leader().spec().boss {
        lines.push(format!("{}: {}", foe.leader(), boss.describe()));
    }
    lines
}
