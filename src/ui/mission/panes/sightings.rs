//! Words for what a scene shows: who is in sight, and a key to the rest.

use ratatui::macros::line;

use super::{
    glyphs::{self, KeyEntry},
    map,
};
use crate::{
    grid::Facing,
    mission::{Life, MarkKind, Piece, Role, Scene, Side, Trace},
    ui::style::{Ink, Row, abridged, fitted, gauge, inked},
};

/// One person's letter, class, health and state. The class gives way first when it is narrow.
pub fn row(piece: &Piece, width: u16) -> Row {
    let Piece { role, class, .. } = *piece;
    let class = if role == Role::Target { "TARGET".into() } else { class.to_string() };
    let name = match width {
        28.. => fitted(&class, 11),
        20.. => fitted(&class, 3) + " ",
        _ => String::new(),
    };
    named_row(piece, &name, width)
}

pub fn named_row(piece: &Piece, name: &str, width: u16) -> Row {
    let state = match piece.statuses.iter().next() {
        _ if piece.life == Life::Unconscious => "down".into(),
        _ if piece.life == Life::Dead => "dead".into(),
        Some(status) => status.to_string(),
        None if piece.role.side() == Side::Enemy => piece.awareness.to_string(),
        None => String::new(),
    };
    let symbol = inked(format!("{} ", piece.label.symbol()), glyphs::role_ink(piece.role));
    let mut row = line![symbol, inked(name.to_string(), Ink::Text)];
    if piece.is_conscious() {
        row.extend(gauge(piece.health.now(), piece.health.max(), 3));
        row.push_span(inked(" ", Ink::Text));
    }
    let room = usize::from(width).saturating_sub(row.width());
    row.push_span(inked(abridged(&state, room), Ink::Faint));
    row
}

/// As it is on the map, and its class.
pub fn tag(piece: &Piece) -> Row {
    let class = if piece.role == Role::Target { "TARGET" } else { piece.class.name() };
    map::person(piece).sample() + inked(format!(" {class}"), Ink::Text)
}

/// The people, marks and items that are on the map now, those that matter most first.
pub fn key(scene: &Scene) -> Vec<KeyEntry> {
    let mut entries = Vec::new();
    let mut add = |tile, name| {
        if entries.iter().all(|&KeyEntry(_, listed)| listed != name) {
            entries.push(KeyEntry(tile, name));
        }
    };
    let marks = scene.marks.iter().map(|&(_, kind)| kind);
    let is_urgent =
        |kind: &MarkKind| matches!(kind, MarkKind::Peril(_) | MarkKind::Breach | MarkKind::Wave);
    for kind in marks.clone().filter(is_urgent) {
        add(glyphs::mark(kind), name_of(kind));
    }
    for piece in &scene.pieces {
        match (piece.life, piece.role) {
            (Life::Dead, _) => add(glyphs::DEAD, "dead"),
            (Life::Unconscious, _) => add(map::person(piece), "unconscious"),
            (_, Role::Hostage) => add(map::person(piece), "hostage"),
            (_, Role::Reinforcement) if piece.trace == Trace::InView => {
                add(map::person(piece), "of a wave")
            }
            _ if piece.trace == Trace::LastSeen => add(map::person(piece), "last seen"),
            _ if piece.facing.is_some() => {
                add(map::person(piece), "its facing");
                add(glyphs::next_move(Facing::East), "its next turn");
            }
            (_, Role::Enemy | Role::Target) => add(map::person(piece), piece.class.name()),
            _ => {}
        }
    }
    for kind in marks {
        add(glyphs::mark(kind), name_of(kind));
    }
    if !scene.leads.is_empty() {
        add(glyphs::LEAD, "search here");
    }
    for &(_, kind) in &scene.piles {
        let (sign, group) = glyphs::item(kind);
        add(sign.into(), group);
    }
    entries
}

fn name_of(kind: MarkKind) -> &'static str {
    match kind {
        MarkKind::Noise(_) | MarkKind::Ambush => "a noise",
        MarkKind::Overheard(_) => "guard heard",
        MarkKind::Captive => "hostage heard",
        MarkKind::Wave => "wave enters",
        MarkKind::Breach => "breach next",
        MarkKind::Peril(_) => "about to land",
        MarkKind::Mine => "your mine",
        MarkKind::Blip => "on scanner",
        MarkKind::Lead => "look here",
        MarkKind::Bearing => "a bearing",
    }
}
