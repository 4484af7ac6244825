//! The selected unit, and the rest of the squad under it.

use std::fmt;

use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};
use unicode_width::UnicodeWidthStr;

use super::{particulars::Particulars, roster::RosterLine, vitals::Vital};
use crate::{
    mission::*,
    ui::{
        style::{Ink, abridged, inked},
        widgets::{Boxed, Cache, Cached, inside},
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

#[derive(Hash)]
struct Title<'a> {
    label: Label,
    name: &'a str,
    class: Class,
    room: u16,
}

impl Title<'_> {
    fn has_room_for_class(&self) -> bool {
        let label = if matches!(self.label, Label::Hostage(_)) { "H1 " } else { "1 " };
        label.len() + self.name.width() + 1 + self.class.name().len() <= self.room.into()
    }
}

impl fmt::Display for Title<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { label, name, class, room } = *self;
        match self.has_room_for_class() {
            true => write!(f, "{label} {name} {class}"),
            false => f.write_str(&abridged(&format!("{label} {name}"), room.into())),
        }
    }
}

impl StatefulWidget for UnitPanel<'_> {
    type State = Cache;

    fn render(self, pane: Rect, buf: &mut Buffer, cache: &mut Cache) {
        let (Self { view, scene, unit, holding }, area) = (self, inside(pane));
        let piece = |unit: &Unit| scene.piece(unit.id).unwrap_or_else(|| Piece::of(unit));
        let title =
            Title { label: unit.label, name: &unit.name, class: unit.class, room: pane.width - 4 };
        let class_fits = title.has_room_for_class();
        cache.border(Boxed(title), pane, buf);

        let place = view.units().position(|it| it.id == unit.id).unwrap_or(0);
        let squad = view.numbered().skip((place + 1).saturating_sub(LONGEST_ROSTER));
        let squad: Vec<_> = squad.take(LONGEST_ROSTER).collect();
        let roster =
            Rect { y: area.bottom() - squad.len() as u16, height: squad.len() as u16, ..area };
        for ((number, member), row) in squad.into_iter().zip(roster.rows()) {
            let line = RosterLine::new(member, number, piece(member), member.id == unit.id)
                .holding(holding.contains(member.id));
            Cached(line).render(row, buf, cache);
        }

        let class =
            (!class_fits).then(|| Vital::Words(inked(unit.class.to_string(), Ink::Strong).into()));
        let mut rest = Rect { height: area.height - roster.height, ..area };
        for (line, row) in
            class.into_iter().chain(Vital::all(unit, piece(unit), area.width)).zip(rest.rows())
        {
            Cached(line).render(row, buf, cache);
            (rest.y, rest.height) = (rest.y + 1, rest.height - 1);
        }
        Cached(Particulars::of(unit)).render(rest, buf, cache);
    }
}
