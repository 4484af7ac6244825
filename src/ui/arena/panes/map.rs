//! A picture of a match as a board. In every theme, a height other than the usual one is a digit.

use ratatui::text::Span;

use crate::{
    arena::{Feature, Pawn, Picture, Side, Square},
    grid::{Grid, Pos},
    ui::{
        style::{Ink, inked},
        widgets::{Board, Ground, Haze, KeyEntry, Place, Shape, Sign, Tile, Token},
    },
};

pub const SUMMIT: Sign = Sign::new(['▲', ' '], Ink::Warning);
pub const OBSTACLE: Sign = Sign::new(['Ø', ' '], Ink::Bad).plated();
/// This follows the label of a unit that has a condition.
pub const AFFLICTED: char = '§';

/// This tells the sides apart. Allies share a colour.
#[derive(Clone, Copy)]
pub struct SideColours {
    pub home: Side,
}

impl SideColours {
    pub fn ink(self, side: Side) -> Ink {
        let others = Side::ALL.into_iter().filter(|&other| other != self.home);
        let mut inks = others.zip([Ink::Foe, Ink::Prize, Ink::Good]);
        inks.find(|&(other, _)| other == side).map_or(Ink::Friend, |(_, ink)| ink)
    }

    /// Returns a unit's role, seat and number, as they are on the smallest board.
    pub fn chip(self, pawn: &Pawn) -> Span<'static> {
        inked(self.token(pawn).small_text(open_ground()), self.ink(pawn.side).plate())
    }

    pub fn token(self, pawn: &Pawn) -> Token {
        Token {
            label: pawn.id.symbols(),
            ink: self.ink(pawn.side),
            state: pawn.condition.map(|_| AFFLICTED),
            facing: None,
            symbol: Some(pawn.role.symbol()),
            tag: pawn.role.tag(),
            figure: pawn.role.into(),
            health: pawn.hp,
            full_health: pawn.max_hp,
            highlight: None,
            is_underlined: pawn.condition.is_some(),
            is_hostile: pawn.side != self.home,
            is_only_remembered: false,
        }
    }
}

pub fn tile(Square { height, feature }: Square) -> Tile {
    let thing = |id, symbols, ink| Ground::new(Shape::Thing(id), Sign::new(symbols, ink));
    let ground = match feature {
        Feature::Open | Feature::Fire => Ground::new(Shape::Floor, Sign::BLANK),
        Feature::Brush => thing("brush", ['"', ' '], Ink::Plant),
        Feature::Tree => thing("tree", ['♣', ' '], Ink::Plant),
        Feature::Water => thing("water", ['≈', '≈'], Ink::Water),
        Feature::Rock => thing("rock", ['#', '#'], Ink::Furniture),
        Feature::Void => return Tile::of(Ground::UNKNOWN),
    };
    let haze = (feature == Feature::Fire).then_some(Haze::Fire);
    Tile { haze, ..Tile::of(Ground { height: Some(height), ..ground }) }
}

pub fn open_ground() -> Tile {
    tile(Square { height: Square::USUAL_HEIGHT, feature: Feature::Open })
}

pub fn board(picture: &Picture, colours: SideColours, focus: Pos) -> Board {
    let tiles = Grid::from_fn(picture.board.size(), |pos| Tile {
        item: picture.board.is_summit(pos).then_some(SUMMIT),
        ..tile(picture.board[pos])
    });
    let mut board = Board::new(tiles, Place::Arena, focus);
    for pawn in &picture.pawns {
        board.touch(pawn.pos, |tile| tile.token = Some(colours.token(pawn)));
    }
    board
}

/// Names the ground that is on a board.
pub fn key(picture: &Picture) -> Vec<KeyEntry> {
    let height = Square::USUAL_HEIGHT;
    let mut entries = vec![(tile(Square { height: 3, feature: Feature::Open }), "high ground")];
    for feature in [Feature::Fire, Feature::Water, Feature::Brush, Feature::Tree, Feature::Rock] {
        if picture.board.iter().any(|(_, square)| square.feature == feature) {
            entries.push((tile(Square { height, feature }), feature.into()));
        }
    }
    entries.push((Tile { item: Some(SUMMIT), ..open_ground() }, "summit"));
    entries
}
