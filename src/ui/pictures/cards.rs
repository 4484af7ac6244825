//! People side by side, each with a portrait over a few lines about them.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Flex, Layout, Rect},
    widgets::{Paragraph, Widget},
};

use super::Portrait;
use crate::{
    mission::Class,
    ui::{
        paint::Palette,
        style::{Ink, Row, Theme, wrapped},
        widgets::cut_top,
    },
};

const NARROWEST_CARD: u16 = 16;
const WIDEST_CARD: u16 = 32;

pub struct Card {
    pub name: String,
    pub class: Class,
    pub is_lost: bool,
    pub lines: Vec<(String, Ink)>,
}

pub struct Cards<'a> {
    cards: Vec<Card>,
    card_width: u16,
    palette: &'a Palette,
}

impl Card {
    fn rows(&self, width: u16) -> Vec<Row> {
        let mut rows = wrapped(&self.name, Ink::Strong, width);
        for (text, ink) in self.lines.iter().filter(|(text, _)| !text.is_empty()) {
            rows.extend(wrapped(text, *ink, width));
        }
        rows
    }
}

impl<'a> Cards<'a> {
    /// Returns `None` if the terminal cannot show portraits, or there is too little room for them all.
    pub fn within(cards: Vec<Card>, width: u16, height: u16, theme: &'a Theme) -> Option<Self> {
        let card_width = width.checked_div(cards.len() as u16)?.min(WIDEST_CARD);
        let cards = Self { cards, card_width, palette: theme.palette()? };
        (card_width >= NARROWEST_CARD && cards.height() <= height).then_some(cards)
    }

    pub fn height(&self) -> u16 {
        let heights = self.cards.iter().map(|card| card.rows(self.card_width - 2).len());
        Portrait::SIZE.height + heights.max().unwrap_or(0) as u16
    }
}

impl Widget for Cards<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let widths = vec![Constraint::Length(self.card_width); self.cards.len()];
        let places = Layout::horizontal(widths).flex(Flex::Center).split(area);
        for (card, &place) in self.cards.iter().zip(places.iter()) {
            let (top, words) = cut_top(place, Portrait::SIZE.height);
            let Card { name, class, is_lost, .. } = card;
            let portrait =
                Portrait { name, class: *class, is_lost: *is_lost, palette: self.palette };
            portrait
                .render(top.centered_horizontally(Constraint::Length(Portrait::SIZE.width)), buf);
            Paragraph::new(card.rows(self.card_width - 2)).centered().render(words, buf);
        }
    }
}
