//! This pane previews a fight before it is confirmed, with each transform at its strongest.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::line,
    widgets::{Block, Paragraph, Widget},
};

use crate::{
    arena::Fight,
    ui::{
        style::{Ink, Row, hanging, inked, pack, wrapped},
        widgets::ruled,
    },
};

pub struct FightPreview<'a>(pub &'a Fight);

impl FightPreview<'_> {
    pub fn fits(&self, pane: Rect) -> bool {
        compact(self.0, block().inner(pane).width).len() <= block().inner(pane).height.into()
    }
}

impl Widget for FightPreview<'_> {
    fn render(self, pane: Rect, buf: &mut Buffer) {
        let area = block().inner(pane);
        let mut rows = spacious(self.0, area.width);
        if rows.len() > area.height.into() {
            rows = compact(self.0, area.width);
        }
        Paragraph::new(rows).block(block()).render(pane, buf);
    }
}

fn block() -> Block<'static> {
    ruled("Best case (HP, inertia)", Ink::Frame)
}

/// Gives each heading a row, with its parts under it.
fn spacious(fight: &Fight, width: u16) -> Vec<Row> {
    let mut rows = Vec::new();
    for (heading, parts, ink) in sections(fight) {
        rows.push(line![inked(heading, ink)]);
        for part in parts {
            rows.extend(hanging(inked(" ", ink), &part.replace(", ", ","), ink, width));
        }
    }
    rows
}

/// Runs the headings and their parts together, in as few rows as it can.
fn compact(fight: &Fight, width: u16) -> Vec<Row> {
    let mut rows = Vec::new();
    for (heading, parts, ink) in sections(fight) {
        let text = format!("{heading}: {}.", parts.join(" ").replace(", ", ","));
        for row in wrapped(&text, ink, width) {
            pack(&mut rows, row, " ", width);
        }
    }
    rows
}

/// Returns the heading, the parts and the ink of each line of a fight that has any parts.
fn sections(fight: &Fight) -> impl Iterator<Item = (String, Vec<String>, Ink)> {
    fight.lines().into_iter().filter(|line| !line.parts().is_empty()).map(|line| {
        let ink = if line.source.is_some() { Ink::Text } else { Ink::Strong };
        (line.heading(), line.parts(), ink)
    })
}
