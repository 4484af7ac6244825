//! The arena's glyphs.

use strum::VariantArray;

use super::glyph;
use crate::{
    arena::{Feature, Role, Square},
    ui::{
        arena::panes::map,
        style::{Ink, Row},
        widgets::{BLAST, POINTER, Tile},
    },
};

pub fn legend() -> Vec<Row> {
    let features = Feature::VARIANTS.iter().flat_map(|&feature| {
        glyph(
            map::ground(Square { height: 2, feature }),
            &format!("{feature}: {}", feature.about()),
        )
    });
    let others = [
        (map::SUMMIT.into(), "the summit"),
        (
            Tile::new(['A', '1'], Ink::Friend),
            "seat A's unit 1: highlighted on its turn, underlined with a condition",
        ),
        (Tile::new(['b', '1'], Ink::Foe), "an opponent, in small letters. Allies share a colour"),
        (map::CURSOR, "the cursor"),
        (POINTER.into(), "the cursor, on a unit"),
        (map::IN_REACH.into(), "within the move, or where the action can hit"),
        (map::PATH.into(), "the way to the cursor"),
        (BLAST.into(), "touched by the action"),
        (map::OBSTACLE.into(), "while aiming, what blocks the line"),
        (map::OPPONENTS_MOVE.into(), "with threats shown, where an opponent can move"),
        (map::OPPONENTS_STRIKE.into(), "and where else it can strike"),
    ];
    let roles = Role::VARIANTS.iter().flat_map(|role| {
        glyph(
            Tile::new([role.symbol(), ' '], Ink::Friend),
            &format!("before a unit, a {role}: it {}", role.about()),
        )
    });
    features
        .chain(others.into_iter().flat_map(|(tile, about)| glyph(tile, about)))
        .chain(roles)
        .collect()
}
