//! Furniture, by what a room is for.

use super::{
    reach::can_block,
    sites::Site,
    tables::{Furnishing, RoomPurpose, SITES},
};
use crate::{dice::Dice, grid::Pos, mission::Terrain};

/// The data gives the number of pieces for this many squares of floor.
const SQUARES_PER_PIECE: i32 = 12;

impl Site {
    /// Furnishes a room, leaving the `reserved` squares and those beside them clear.
    pub fn furnish(
        &mut self,
        room: usize,
        purpose: RoomPurpose,
        reserved: &[Pos],
        dice: &mut Dice,
    ) {
        let area = self.rooms[room].squares.len() as i32;
        for (&piece, &density) in &SITES.rooms[purpose] {
            let rounding = dice.between(0, SQUARES_PER_PIECE / 2);
            for _ in 0..(density * area + rounding) / SQUARES_PER_PIECE {
                self.put_furniture(room, piece, reserved, dice);
            }
        }
    }

    /// Puts one piece in a room and returns its square, unless there is no place for it.
    pub fn put_furniture(
        &mut self,
        room: usize,
        piece: Furnishing,
        reserved: &[Pos],
        dice: &mut Dice,
    ) -> Option<Pos> {
        let mut squares = self.rooms[room].squares.clone();
        squares.retain(|&pos| {
            self.suits(piece, pos) && reserved.iter().all(|other| other.distance(pos) > 1)
        });
        let pos = *dice.pick(&squares)?;
        self.terrain[pos] = match piece {
            Furnishing::Table => Terrain::TABLE,
            Furnishing::Cabinet => Terrain::CABINET,
            Furnishing::Terminal => Terrain::TERMINAL,
            Furnishing::Chair => Terrain::CHAIR,
            Furnishing::Rubble => Terrain::RUBBLE,
        };
        Some(pos)
    }

    fn suits(&self, piece: Furnishing, pos: Pos) -> bool {
        let is_floor = self.terrain[pos] == Terrain::FLOOR;
        let is_desk = |side: Pos| matches!(self.terrain[side], Terrain::TABLE | Terrain::TERMINAL);
        match piece {
            Furnishing::Table => can_block(&self.terrain, pos),
            Furnishing::Cabinet | Furnishing::Terminal => {
                can_block(&self.terrain, pos) && self.is_by_a_wall(pos)
            }
            Furnishing::Chair => is_floor && pos.sides().any(is_desk),
            Furnishing::Rubble => is_floor && self.is_by_a_wall(pos),
        }
    }
}
