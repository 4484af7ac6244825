//! The arena's glyphs.

use strum::VariantArray;

use super::legend_line;
use crate::{
    arena::{Feature, Role, Square},
    ui::{
        arena::panes::map,
        style::{Ink, Row},
        widgets::{BLAST, POINTER, Tile},
    },
};

pub fn legend() -> Vec<Row> {
    let mut rows = Vec::new();
    for &feature in Feature::VARIANTS {
        let tile = map::ground(Square { height: 2, feature });
        rows.extend(legend_line(tile, &format!("{feature}: {}", feature.about())));
    }
    let units_and_marks = [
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
    for (tile, about) in units_and_marks {
        rows.extend(legend_line(tile, about));
    }
    for role in Role::VARIANTS {
        let tile = Tile::new([role.symbol(), ' '], Ink::Friend);
        rows.extend(legend_line(tile, &format!("before a unit, a {role}: it {}", role.about())));
    }
    rows
}
