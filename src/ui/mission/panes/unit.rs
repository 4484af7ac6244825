//! The selected unit, and the rest of the squad under it.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};
use unicode_width::UnicodeWidthStr;

use super::{particulars::Particulars, roster::RosterLine, vitals::Vital};
use crate::{
    mission::*,
    ui::{
        style::{Ink, abridged, inked},
        widgets::{boxed, inside},
    },
};

const LONGEST_ROSTER: usize = 7;

pub struct UnitPanel<'a> {
    pub view: View<'a>,
    /// Health and falls are taken from this, so that an animation is not given away.
    pub scene: &'a Scene,
    pub unit: &'a Unit,
    pub holding: UnitSet,
}

impl Widget for UnitPanel<'_> {
    fn render(self, pane: Rect, buf: &mut Buffer) {
        let (Self { view, scene, unit, holding }, area) = (self, inside(pane));
        let piece = |unit: &Unit| scene.piece(unit.id).unwrap_or_else(|| Piece::of(unit));
        let name = format!("{} {}", unit.label, unit.name);
        let name_and_class = format!("{name} {}", unit.class);
        let room = usize::from(pane.width - 4);
        let class_fits = name_and_class.width() <= room;
        let title = if class_fits { name_and_class } else { abridged(&name, room) };
        boxed(&title).render(pane, buf);

        let place = view.units().position(|it| it.id == unit.id).unwrap_or(0);
        let squad = view.numbered().skip((place + 1).saturating_sub(LONGEST_ROSTER));
        let squad: Vec<_> = squad.take(LONGEST_ROSTER).collect();
        let roster =
            Rect { y: area.bottom() - squad.len() as u16, height: squad.len() as u16, ..area };
        for ((number, member), row) in squad.into_iter().zip(roster.rows()) {
            let line = RosterLine::new(member, number, piece(member), member.id == unit.id)
                .holding(holding.contains(member.id));
            line.render(row, buf);
        }

        let class =
            (!class_fits).then(|| Vital::Words(inked(unit.class.to_string(), Ink::Strong).into()));
        let mut rest = Rect { height: area.height - roster.height, ..area };
        for (line, row) in
            class.into_iter().chain(Vital::all(unit, piece(unit), area.width)).zip(rest.rows())
        {
            line.render(row, buf);
            (rest.y, rest.height) = (rest.y + 1, rest.height - 1);
        }
        Particulars::of(unit).render(rest, buf);
    }
}
