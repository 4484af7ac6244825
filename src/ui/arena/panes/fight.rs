//! A fight before it is confirmed: the odds, and the transforms line by line.

use ratatui::layout::Rect;

use crate::{
    arena::Fight,
    ui::paint::{Canvas, Ink, Row, hanging, inked, pack, wrapped},
};

pub fn draw(canvas: &mut Canvas, pane: Rect, fight: &Fight) {
    let area = canvas.pane(pane, "(HP, inertia)");
    let spacious = spacious(fight, area.width);
    let fits = spacious.len() <= area.height.into();
    canvas.rows(area, &if fits { spacious } else { compact(fight, area.width) });
}

/// Each heading, with its parts under it.
fn spacious(fight: &Fight, width: u16) -> Vec<Row> {
    let mut rows = Vec::new();
    for (heading, parts, ink) in sections(fight) {
        rows.push(vec![inked(heading, ink)]);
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
