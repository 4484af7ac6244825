//! A fight before it is confirmed: the transforms at their strongest, line by line.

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

impl FightPreview<'_> {
    pub fn fits(&self, pane: Rect) -> bool {
        compact(self.0, inside(pane).width).len() <= inside(pane).height.into()
    }
}

impl Widget for FightPreview<'_> {
    fn render(self, pane: Rect, buf: &mut Buffer) {
        let area = inside(pane);
        let spacious =
            Some(spacious(self.0, area.width)).filter(|it| it.len() <= area.height.into());
        let rows = spacious.unwrap_or_else(|| compact(self.0, area.width));
        Paragraph::new(rows).block(boxed("At best (HP, inertia)")).render(pane, buf);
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

fn sections(fight: &Fight) -> impl Iterator<Item = (String, Vec<String>, Ink)> {
    fight.lines().into_iter().filter(|line| !line.parts.is_empty()).map(|line| {
        let ink = if line.source.is_some() { Ink::Text } else { Ink::Strong };
        (line.heading(), line.parts, ink)
    })
}
