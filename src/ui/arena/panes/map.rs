//! How the board looks. Any height but the usual one is shown as a digit, whatever the theme.

use ratatui::style::Modifier;

use crate::{
    arena::{Feature, Pawn, Picture, SeatId, Square},
    grid::{Grid, Pos},
    ui::{
        style::{Ink, Wash, subscript},
        widgets::{Board, Sign, Subject, Tile},
    },
};

pub const SUMMIT: Sign = Sign::new('▴', Ink::Warning);
pub const IN_REACH: Sign = Sign::new('·', Ink::Text);
pub const PATH: Sign = Sign::new('•', Ink::Strong);

const HEIGHTS: [Wash; 5] = [Wash::None, Wash::Rise1, Wash::Rise2, Wash::Rise3, Wash::Rise4];

pub fn seat_ink(seat: SeatId) -> Ink {
    [Ink::Friend, Ink::Foe, Ink::Prize, Ink::Warning][seat.index() % 4]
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

pub fn board(picture: &Picture, focus: Pos) -> Board {
    let tiles = Grid::from_fn(picture.board.size(), |pos| {
        let mut tile = ground(picture.board[pos]);
        if tile.is_bare() && picture.board.is_summit(pos) {
            tile.glyph = SUMMIT;
        }
        tile
    });
    let mut board = Board::new(tiles, focus);
    for pawn in &picture.pawns {
        board.touch(pawn.pos, |tile| tile.put(unit(pawn)));
    }
    board
}

fn unit(pawn: &Pawn) -> Tile {
    let mut tile = Tile::new(pawn.id.symbols(), seat_ink(pawn.id.seat));
    // Two inks, so that the names of neighbours do not run together.
    tile.mark.ink = Ink::Text;
    tile.emphasis.set(Modifier::UNDERLINED, pawn.condition.is_some());
    tile.of(Subject::Person { health: pawn.hp, most: pawn.max_hp })
}
