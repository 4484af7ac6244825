//! The rules of the arena.

use strum::VariantArray;

use super::entry;
use crate::{
    arena::{ARENA, Band, Feature, Tree},
    ui::{
        arena::map::feature_glyph,
        canvas::{Row, inked},
    },
};

pub fn rules() -> String {
    let arena = &*ARENA;
    format!(
        "# Turns
Units go one at a time: a move and an action, in either order. Put the cursor on a square and press {{confirm}} to move. {{attack}} aims an action, and shows its transforms first. {{go}} advances and attacks for you; {{overwatch}} holds until threatened; {{end_turn}} ends the turn. The cursor on any unit shows it.
# HP and inertia
A unit has {} HP and moves {}, unless talents add to that. Moving, acting and being attacked raise inertia; a turn without moving lowers it by {}. High inertia (7 to 9) brings turns sooner and adds 1 to a move, but aim is {:+}, or {:+} at 10, and many spells fail. Low inertia (0 to 3) gives {:+} aim and {:+} defence; at 0, moves are shorter and turns later.
A hampered unit may move but not act, and an incapacitated one loses its turn. Both are underlined.
# Fights
Every talent on both sides adds a transform of (HP, inertia). They are summed, and clamped once. Pushes, conditions and changes to the ground follow.
# The board
The digit on a square is its height. A unit climbs 1 and drops 2. Height blocks shots, and lengthens a projectile's range downhill. Being pushed off a ledge or into something hurts. After {} rounds with no net loss of HP the board shrinks.
",
        arena.base_hp, arena.base_move, arena.calm_by, arena.aim[Band::High], arena.aim[Band::Maximum],
        arena.aim[Band::Low], arena.defence[Band::Low], arena.quiet_rounds
    )
}

pub fn legend() -> Vec<Row> {
    let features =
        Feature::VARIANTS.iter().map(|&it| (feature_glyph(it), format!("{it}: {}", it.about())));
    features.flat_map(|((symbol, ink), about)| entry(inked(symbol, ink), 4, &about)).collect()
}

pub fn talents() -> String {
    let tree = |tree: &Tree| {
        let talents: String =
            tree.talents().iter().map(|it| format!("{it}|{}\n", it.about())).collect();
        format!("# {tree}\n{talents}")
    };
    format!("\n{}", Tree::VARIANTS.iter().map(tree).collect::<String>())
}
