//! A fight before it is confirmed: the odds, and the transforms line by line.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::line,
    widgets::{Paragraph, Widget},
};

use crate::{
    arena::Fight,
    ui::{
        style::{Ink, Row, hanging, inked, pack, wrapped},
        widgets::{boxed, inside},
    },
};

pub struct FightPreview<'a>(pub &'a Fight);

impl Widget for FightPreview<'_> {
    fn render(self, pane: Rect, buf: &mut Buffer) {
        let area = inside(pane);
        let spacious =
            Some(spacious(self.0, area.width)).filter(|it| it.len() <= area.height.into());
        let rows = spacious.unwrap_or_else(|| compact(self.0, area.width));
        Paragraph::new(rows).block(boxed("(HP, inertia)")).render(pane, buf);
    }
}

/// Each heading, with its parts under it.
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

fn sections(fight: &Fight) -> Vec<(String, Vec<String>, Ink)> {
    let mut sections = vec![("To hit".into(), fight.odds(), Ink::Accent)];
    for line in fight.lines() {
        let ink = if line.source.is_some() { Ink::Text } else { Ink::Strong };
        sections.push((line.heading(), line.parts, ink));
    }
    sections.retain(|(_, parts, _)| !parts.is_empty());
    sections
}
