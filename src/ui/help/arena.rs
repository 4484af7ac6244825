//! Everything that the Arena's board can show.

use strum::VariantArray;

use crate::{
    arena::{Feature, Role, Square},
    ui::{
        arena::panes::map::{self, open_ground},
        paint::Tint,
        style::Ink,
        widgets::{Highlight, Sign, Tile, Token},
    },
};

pub fn legend() -> Vec<(Tile, String)> {
    let mut entries = Vec::new();
    for &feature in Feature::VARIANTS {
        let tile = map::tile(Square { height: Square::USUAL_HEIGHT, feature });
        entries.push((tile, format!("{feature}: {}", feature.about())));
    }
    for &role in Role::VARIANTS {
        entries.push((standing(token(role)), describe(role)));
    }
    let marked = |sign| Tile { mark: Some(sign), ..open_ground() };
    let tinted = |tint| Tile { tint: Some(tint), ..open_ground() };
    let unit = token(Role::Striker);
    let others = [
        (
            map::tile(Square { height: 3, feature: Feature::Open }),
            "ground of height 3. The higher, the lighter",
        ),
        (marked(map::SUMMIT), "the summit"),
        (
            standing(Token { highlight: Some(Highlight::Selected), label: ['A', '2'], ..unit }),
            "player A's unit 2, whose turn it is",
        ),
        (
            standing(Token { label: ['B', '1'], ink: Ink::Foe, is_hostile: true, ..unit }),
            "an opponent. Allies share a colour",
        ),
        (
            standing(Token {
                label: ['A', '3'],
                state: Some(map::AFFLICTED),
                is_underlined: true,
                ..unit
            }),
            "a unit with a condition",
        ),
        (marked(Sign::CURSOR), "the cursor"),
        (tinted(Tint::Reach), "the unit can move here, or is about to help whoever is here"),
        (tinted(Tint::Route), "the way to the cursor"),
        (tinted(Tint::FarReach), "the action can reach this far"),
        (tinted(Tint::LineOfFire), "a line of fire"),
        (tinted(Tint::Peril), "the action will hit this square"),
        (marked(map::OBSTACLE), "this blocks the line of fire"),
        (tinted(Tint::Watched), "with threats shown, an opponent can move here"),
        (tinted(Tint::SoonWatched), "with threats shown, an opponent can strike here"),
    ];
    entries.extend(others.map(|(tile, meaning)| (tile, meaning.into())));
    entries
}

fn describe(role: Role) -> String {
    match role.tag().trim() {
        "" => format!("a {role}: it {}", role.about()),
        tag => format!("a {role} ({tag}): it {}", role.about()),
    }
}

fn standing(token: Token) -> Tile {
    Tile { token: Some(token), ..open_ground() }
}

fn token(role: Role) -> Token {
    Token {
        label: ['A', '1'],
        ink: Ink::Friend,
        state: None,
        facing: None,
        symbol: Some(role.symbol()),
        tag: role.tag(),
        figure: role.into(),
        health: 1,
        full_health: 1,
        highlight: None,
        is_underlined: false,
        is_hostile: false,
        is_only_remembered: false,
    }
}
