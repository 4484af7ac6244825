//! A line for each person who is in sight.

use ratatui::macros::line;

use super::{glyphs, map};
use crate::{
    mission::{Life, Piece, Role, Side},
    ui::style::{Ink, Row, abridged, fitted, gauge, inked},
};

/// Shows a person's letter, class, health and state. The class gives way first when room is short.
pub fn row(piece: &Piece, width: u16) -> Row {
    let class = class_name(piece);
    let name = match width {
        28.. => fitted(class, 11),
        20.. => fitted(class, 3) + " ",
        _ => String::new(),
    };
    named_row(piece, &name, width)
}

pub fn named_row(piece: &Piece, name: &str, width: u16) -> Row {
    let symbol = inked(format!("{} ", piece.label.symbol()), glyphs::role_ink(piece.role));
    let mut row = line![symbol, inked(name.to_string(), Ink::Text)];
    if piece.is_conscious() {
        row.extend(gauge(piece.health.now(), piece.health.max(), 3));
        row.push_span(inked(" ", Ink::Text));
    }
    let room = usize::from(width).saturating_sub(row.width());
    row.push_span(inked(abridged(&state(piece), room), Ink::Faint));
    row
}

/// Shows a person as on the map, and their class.
pub fn tag(piece: &Piece) -> Row {
    map::person(piece).sample() + inked(format!(" {}", class_name(piece)), Ink::Text)
}

fn class_name(piece: &Piece) -> &'static str {
    if piece.role == Role::Target { "TARGET" } else { piece.class.name() }
}

fn state(piece: &Piece) -> String {
    match (piece.life, piece.statuses.iter().next()) {
        (Life::Unconscious, _) => "down".into(),
        (Life::Dead, _) => "dead".into(),
        (Life::Conscious, Some(status)) => status.to_string(),
        (Life::Conscious, None) if piece.role.side() == Side::Enemy => piece.awareness.to_string(),
        (Life::Conscious, None) => String::new(),
    }
}
