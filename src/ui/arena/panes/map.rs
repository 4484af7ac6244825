//! This decides how the board looks. In every theme, a height other than the usual one is a digit.

use ratatui::{style::Modifier, text::Span};

use crate::{
    arena::{Feature, Pawn, Picture, Side, Square},
    grid::{Grid, Pos},
    ui::{
        style::{Ink, Wash, inked, subscript},
        widgets::{Badge, Board, Sign, Subject, Tile},
    },
};

pub const SUMMIT: Sign = Sign::new('▴', Ink::Warning);
pub const IN_REACH: Sign = Sign::new('·', Ink::Text);
pub const PATH: Sign = Sign::new('•', Ink::Strong);
pub const OPPONENTS_MOVE: Sign = Sign::new('°', Ink::Bad);
pub const OPPONENTS_STRIKE: Sign = Sign::new('×', Ink::Warning);
pub const OBSTACLE: Sign = Sign::new('×', Ink::Bad);
pub const CURSOR: Tile = Tile::new(['[', ']'], Ink::Strong);

/// A square is this wide, to hold a unit's role, seat and number.
pub const COLUMNS: u16 = 3;

const HEIGHTS: [Wash; 5] = [Wash::None, Wash::Rise1, Wash::Rise2, Wash::Rise3, Wash::Rise4];

/// This tells the sides apart. Allies share a colour, and the home side's letters are capitals.
#[derive(Clone, Copy)]
pub struct SideColours {
    pub home: Side,
}

impl SideColours {
    pub fn ink(self, side: Side) -> Ink {
        let others = Side::ALL.into_iter().filter(|&other| other != self.home);
        let mut inks = others.zip([Ink::Foe, Ink::Prize, Ink::Warning]);
        inks.find(|&(other, _)| other == side).map_or(Ink::Friend, |(_, ink)| ink)
    }

    /// Returns a unit's role, seat and number, as they are on the board.
    pub fn tag(self, pawn: &Pawn) -> Span<'static> {
        let [letter, number] = self.symbols(pawn);
        inked(format!("{}{letter}{number} ", pawn.role.symbol()), self.ink(pawn.side))
    }

    fn symbols(self, pawn: &Pawn) -> [char; 2] {
        let [letter, number] = pawn.id.symbols();
        [if pawn.side == self.home { letter } else { letter.to_ascii_lowercase() }, number]
    }

    fn tile(self, pawn: &Pawn) -> Tile {
        let mut tile = Tile::new(self.symbols(pawn), self.ink(pawn.side));
        tile.emphasis.set(Modifier::UNDERLINED, pawn.condition.is_some());
        tile.of(Subject::Fighter {
            health: pawn.hp as u8,
            most: pawn.max_hp as u8,
            badge: Badge::Role(pawn.role),
        })
    }
}

pub fn ground(Square { height, feature }: Square) -> Tile {
    let glyph = match feature {
        Feature::Open => Sign::new(' ', Ink::Faint),
        Feature::Brush => Sign::new('"', Ink::Plant),
        Feature::Tree => Sign::new('♣', Ink::Plant),
        Feature::Water => Sign::new('≈', Ink::Water),
        Feature::Rock => Sign::new('#', Ink::Furniture),
        Feature::Fire => Sign::new('^', Ink::Bad),
        Feature::Void => Sign::new('▒', Ink::Frame),
    };
    let digit = if height == Square::USUAL_HEIGHT { ' ' } else { subscript(height) };
    let digit = Tile::new([' ', digit], if height == 0 { Ink::Faint } else { Ink::Furniture });
    Tile { glyph, wash: HEIGHTS[usize::from(height)], ..digit }
}

pub fn board(picture: &Picture, colours: SideColours, focus: Pos) -> Board {
    let tiles = Grid::from_fn(picture.board.size(), |pos| {
        let mut tile = ground(picture.board[pos]);
        if tile.is_bare() && picture.board.is_summit(pos) {
            tile.glyph = SUMMIT;
        }
        tile
    });
    let mut board = Board::new(tiles, focus);
    board.columns = COLUMNS;
    for pawn in &picture.pawns {
        board.touch(pawn.pos, |tile| tile.put(colours.tile(pawn)));
    }
    board
}

/// Shades a square, and puts a sign in whichever of its columns is blank.
pub fn mark(board: &mut Board, pos: Pos, sign: Sign, wash: Wash) {
    board.touch(pos, |tile| {
        tile.wash = wash;
        if tile.glyph.symbol == ' ' {
            tile.glyph = sign;
        } else if tile.mark.symbol == ' ' {
            tile.mark = sign;
        }
    });
}

/// Draws the cursor as brackets, or as a pointer on a unit, since the active unit is in reverse.
pub fn put_cursor(board: &mut Board, pos: Pos) {
    board.focus = pos;
    board.touch(pos, |tile| match &mut tile.subject {
        Subject::Fighter { badge, .. } => *badge = Badge::Pointer,
        _ => tile.put(CURSOR),
    });
}
