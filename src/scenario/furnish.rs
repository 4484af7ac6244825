//! Furniture, by what a room is for.

use super::{
    sites::{Site, can_block},
    tables::{Furnishing, Purpose, SITES},
};
use crate::{dice::Dice, grid::Pos, mission::Terrain};

impl Site {
    /// Furnishes a room, leaving the `reserved` squares and the way to them clear.
    pub fn furnish(&mut self, room: usize, purpose: Purpose, reserved: &[Pos], dice: &mut Dice) {
        let area = self.rooms[room].squares.len() as i32;
        for (&piece, &density) in &SITES.rooms[purpose] {
            for _ in 0..(density * area + dice.between(0, 6)) / 12 {
                self.put(room, piece, reserved, dice);
            }
        }
    }

    pub fn put(
        &mut self,
        room: usize,
        piece: Furnishing,
        reserved: &[Pos],
        dice: &mut Dice,
    ) -> Option<Pos> {
        let beside_desk = |pos: Pos| {
            pos.sides().any(|side| matches!(self.terrain[side], Terrain::TABLE | Terrain::TERMINAL))
        };
        let suits = |&pos: &Pos| match piece {
            Furnishing::Table => can_block(&self.terrain, pos),
            Furnishing::Cabinet | Furnishing::Terminal => {
                can_block(&self.terrain, pos) && self.is_by_a_wall(pos)
            }
            Furnishing::Chair => self.terrain[pos] == Terrain::FLOOR && beside_desk(pos),
            Furnishing::Rubble => self.terrain[pos] == Terrain::FLOOR && self.is_by_a_wall(pos),
        };
        let clear = |pos: &Pos| reserved.iter().all(|it| it.distance(*pos) > 1);
        let spots: Vec<_> =
            self.rooms[room].squares.iter().copied().filter(suits).filter(clear).collect();
        let pos = *dice.pick(&spots)?;
        self.terrain[pos] = match piece {
            Furnishing::Table => Terrain::TABLE,
            Furnishing::Cabinet => Terrain::CABINET,
            Furnishing::Terminal => Terrain::TERMINAL,
            Furnishing::Chair => Terrain::CHAIR,
            Furnishing::Rubble => Terrain::RUBBLE,
        };
        Some(pos)
    }
}
