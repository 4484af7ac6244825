//! How the board looks. Each square shows its height as a digit, whatever the theme.

use ratatui::style::Modifier;

use crate::{
    arena::{Feature, Picture, SeatId, Square},
    grid::{Grid, Pos},
    ui::{
        theme::{Ink, Wash},
        widgets::{Board, Tile},
    },
};

pub fn seat_ink(seat: SeatId) -> Ink {
    [Ink::Friend, Ink::Foe, Ink::Prize, Ink::Strong][seat.index() % 4]
}

pub fn feature_glyph(feature: Feature) -> (char, Ink) {
    match feature {
        Feature::Open => (' ', Ink::Faint),
        Feature::Brush => ('"', Ink::Plant),
        Feature::Tree => ('♣', Ink::Plant),
        Feature::Water => ('≈', Ink::Water),
        Feature::Rock => ('#', Ink::Furniture),
        Feature::Fire => ('^', Ink::Bad),
        Feature::Void => ('░', Ink::Frame),
    }
}

pub fn board(picture: &Picture, focus: Pos) -> Board {
    let tiles = Grid::from_fn(picture.board.size(), |pos| {
        let Square { height, feature } = picture.board[pos];
        let (symbol, ink) = feature_glyph(feature);
        let wash =
            [Wash::None, Wash::Rise1, Wash::Rise2, Wash::Rise3, Wash::Rise4][usize::from(height)];
        let digit = char::from_u32('₀' as u32 + u32::from(height)).unwrap_or(' ');
        let glyph = if symbol == ' ' && picture.board.is_summit(pos) {
            ('▴', Ink::Warning)
        } else {
            (symbol, ink)
        };
        Tile {
            glyph,
            wash,
            ..Tile::new([symbol, digit], if height > 1 { Ink::Furniture } else { Ink::Frame })
        }
    });
    let mut board = Board { tiles, focus };
    for pawn in &picture.pawns {
        board.touch(pawn.pos, |tile| {
            tile.put(pawn.id.symbols(), seat_ink(pawn.id.seat));
            tile.mark.1 = Ink::Text;
            tile.health = Some((pawn.hp, pawn.max_hp));
            tile.emphasis.set(Modifier::UNDERLINED, pawn.condition.is_some());
        });
    }
    board
}
