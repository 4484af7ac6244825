//! This pane shows how one unit stands, and its talents.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::line,
    widgets::{Paragraph, Widget},
};

use crate::{
    arena::{Fighter, Match, Talent},
    ui::{
        style::{Ink, Row, abridged, gauge, hanging, inked, joined, label, pack},
        widgets::ruled,
    },
};

pub struct FighterPanel<'a> {
    pub game: &'a Match,
    pub unit: &'a Fighter,
}

impl FighterPanel<'_> {
    /// Says how many rows it would take of a pane of this width, given the most that it may have.
    pub fn height_within(&self, width: u16, most: u16) -> u16 {
        self.rows(width - 2, most.saturating_sub(1)).len() as u16 + 1
    }

    fn rows(&self, width: u16, room: u16) -> Vec<Row> {
        let mut rows = vitals(self.game, self.unit);
        let explained = explained(self.unit, width);
        if rows.len() + explained.len() <= room.into() {
            rows.extend(explained);
        } else {
            rows.extend(names_only(self.unit, width));
        }
        rows
    }
}

impl Widget for FighterPanel<'_> {
    fn render(self, pane: Rect, buf: &mut Buffer) {
        let title = format!("{} · {}", self.game.unit_label(self.unit.id), self.unit.kit.role());
        let block = ruled(&abridged(&title, usize::from(pane.width) - 2), Ink::Frame);
        let area = block.inner(pane);
        Paragraph::new(self.rows(area.width, area.height)).block(block).render(pane, buf);
    }
}

pub fn vitals(game: &Match, unit: &Fighter) -> Vec<Row> {
    let pair = |name, value: String| line![label(name), inked(value, Ink::Text)];
    let turn = game.turn();
    let state = match unit.condition {
        Some(condition) => inked(condition.to_string(), Ink::Warning),
        None if turn.unit != unit.id || game.outcome().is_some() => {
            label(format!("· {}", abridged(&game.seat(unit.id).team.name, 18)))
        }
        None if turn.moved => inked("can still act", Ink::Good),
        None if turn.acted => inked("can still move", Ink::Good),
        None => inked("can move and act", Ink::Good),
    };
    let Fighter { hp, max_hp, inertia, .. } = *unit;
    let wind = match game.movement(unit) - unit.own_move() {
        0 => String::new(),
        by => format!("(wind {by:+}) "),
    };
    vec![
        joined([
            pair("HP ", format!("{hp}/{max_hp} ")),
            gauge(hp, max_hp, max_hp.min(10)),
            pair(" Height ", game.board().height(unit.pos).to_string()),
        ]),
        joined([
            pair("Inertia ", format!("{inertia} {} ", unit.band())),
            pair("Pace ", unit.pace().to_string()),
        ]),
        joined([pair("Move ", format!("{} {wind}", game.movement(unit))), state.into()]),
    ]
}

/// Packs the names of a unit's talents into rows, for a pane with no room to explain them.
fn names_only(unit: &Fighter, width: u16) -> Vec<Row> {
    let mut rows = Vec::new();
    for (talent, _) in unit.abilities() {
        // An action goes by one name, however many talents it took.
        let is_part_of_another =
            unit.kit.action(talent).is_some_and(|action| action.name != talent);
        if !is_part_of_another {
            pack(&mut rows, heading(unit, talent), "  ", width);
        }
    }
    rows
}

/// Lists a unit's actions by number and then its other talents, each with what it does.
pub fn explained(unit: &Fighter, width: u16) -> Vec<Row> {
    let rows = |(talent, about): (Talent, String)| {
        [vec![heading(unit, talent)], hanging(label("  "), &about, Ink::Faint, width)].concat()
    };
    unit.abilities().into_iter().flat_map(rows).collect()
}

/// Names a talent. An action has its key before it, and is faint while it cannot be used.
fn heading(unit: &Fighter, talent: Talent) -> Row {
    match unit.kit.actions().iter().zip(1..).find(|(action, _)| action.name == talent) {
        Some((action, number)) => {
            let ink = if unit.can_use(action).is_ok() { Ink::Strong } else { Ink::Faint };
            line![inked(format!("{number} "), Ink::Accent), inked(talent.to_string(), ink)]
        }
        None => inked(talent.to_string(), Ink::Text).into(),
    }
}
