//! The arena's glyphs.

use strum::VariantArray;

use super::glyph;
use crate::{
    arena::{Feature, Square},
    ui::{
        arena::panes::map,
        style::{Ink, Row},
        widgets::{BLAST, Tile},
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
        (Tile::new(['A', '1'], Ink::Friend), "seat A's unit 1; underlined if it has a condition"),
        (map::IN_REACH.into(), "within the move, or the range of the action"),
        (map::PATH.into(), "the way to the cursor"),
        (BLAST.into(), "touched by the action"),
    ];
    features.chain(others.into_iter().flat_map(|(tile, about)| glyph(tile, about))).collect()
}
