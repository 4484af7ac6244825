//! These pages are read over a match. One tells how it has gone, and one tells all about a unit.

use ratatui::macros::line;

use super::panes::{map::SideColours, unit};
use crate::{
    arena::{Deeds, Fighter, Match, SeatId},
    ui::{
        style::{Ink, Row, fitted, inked, label, wrapped},
        widgets::Reader,
    },
};

pub fn summary(game: &Match, colours: SideColours) -> Reader {
    let standing = game
        .verdict()
        .unwrap_or_else(|| format!("Round {}. {}", game.clock().round, game.goal.about()));
    let mut rows = wrapped(&standing, Ink::Strong, Reader::WIDTH);
    for (seat, letter) in game.seats.iter().zip(SeatId::all()) {
        rows.extend(wrapped(&game.seat_summary(letter), colours.ink(seat.side), Reader::WIDTH));
    }
    rows.push(Row::default());
    rows.extend(table_of_deeds(game, colours));
    Reader::of("Summary", rows)
}

fn table_of_deeds(game: &Match, colours: SideColours) -> Vec<Row> {
    let mut rows = vec![
        line![label(format!("{:26}Damage Damage     HP    Units", ""))],
        line![label(format!("{:26} dealt  taken healed defeated", "Unit"))],
    ];
    for (seat, letter) in game.seats.iter().zip(SeatId::all()) {
        for (id, Deeds { dealt, taken, healed, felled, .. }) in game.ranked_deeds(letter) {
            let role = seat.team.units[usize::from(id.number) - 1].starting_fighter().kit.role();
            let fate_ink = if game.fighter(id).is_some() { Ink::Good } else { Ink::Faint };
            rows.push(line![
                inked(fitted(&game.unit_label(id), 16), colours.ink(seat.side)),
                label(format!("{role:10}")),
                inked(format!("{dealt:6}{taken:7}{healed:7}{felled:9} "), Ink::Text),
                inked(game.fate(id), fate_ink),
            ]);
        }
    }
    rows
}

pub fn file(game: &Match, unit: &Fighter) -> Reader {
    let role = unit.kit.role();
    let rows =
        [unit::vitals(game, unit), vec![Row::default()], unit::explained(unit, Reader::WIDTH)];
    Reader::of(&format!("{} · {role}: {}", game.unit_label(unit.id), role.about()), rows.concat())
}
