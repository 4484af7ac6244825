//! The selected unit, and the rest of the squad under it.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    widgets::{Paragraph, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::{particulars::particulars, roster::RosterLine, vitals::vitals};
use crate::{
    mission::{Piece, Scene, Unit, UnitSet, View},
    ui::{
        style::{Ink, Row, abridged, inked},
        widgets::{boxed, inside},
    },
};

const LONGEST_ROSTER: usize = 7;

pub struct UnitPanel<'a> {
    pub view: View<'a>,
    /// Health and falls are taken from this, so that an animation is not given away.
    pub scene: &'a Scene,
    pub unit: &'a Unit,
    /// Those who have been told to hold for this turn.
    pub holding: UnitSet,
}

impl UnitPanel<'_> {
    fn piece_of(&self, unit: &Unit) -> Piece {
        self.scene.piece(unit.id).unwrap_or_else(|| Piece::of(unit))
    }

    /// Lists the squad, scrolled so that the unit that is shown is among them.
    fn roster(&self, width: u16) -> Vec<Row> {
        let place = self.view.units().position(|unit| unit.id == self.unit.id).unwrap_or(0);
        let first = (place + 1).saturating_sub(LONGEST_ROSTER);
        let mut rows = Vec::new();
        for (number, unit) in self.view.numbered().skip(first).take(LONGEST_ROSTER) {
            let line = RosterLine {
                unit,
                number,
                piece: self.piece_of(unit),
                is_selected: unit.id == self.unit.id,
                is_holding: self.holding.contains(unit.id),
            };
            rows.push(line.row(width));
        }
        rows
    }
}

impl Widget for UnitPanel<'_> {
    fn render(self, pane: Rect, buf: &mut Buffer) {
        let unit = self.unit;
        let area = inside(pane);
        let mut rows = Vec::new();

        let name = format!("{} {}", unit.label, unit.name);
        let mut title = format!("{name} {}", unit.class);
        let room_for_title = usize::from(pane.width - 4);
        if title.width() > room_for_title {
            title = abridged(&name, room_for_title);
            rows.push(inked(unit.class.to_string(), Ink::Strong).into());
        }

        let roster = self.roster(area.width);
        let above_roster = usize::from(area.height).saturating_sub(roster.len());
        rows.extend(vitals(unit, self.piece_of(unit), area.width));
        rows.extend(particulars(unit, area.width, above_roster.saturating_sub(rows.len())));
        rows.resize(above_roster, Row::default());
        rows.extend(roster);
        Paragraph::new(rows).block(boxed(&title)).render(pane, buf);
    }
}
