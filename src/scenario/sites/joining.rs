//! Doors between rooms that have been dug.

use std::collections::BTreeMap;

use super::{Groups, Site, Use};
use crate::{
    dice::Dice,
    grid::{Dir, Grid, Pos},
    mission::{Floorplan, Terrain},
    scenario::tables::PLACES,
};

impl Site {
    /// A door from each hub to each room beside it, then enough to reach every room, and then
    /// whatever more ways round the site has. Says whether every room can be reached.
    pub(super) fn join(&mut self, dice: &mut Dice) -> bool {
        let mut walls = Vec::from_iter(self.shared_walls());
        dice.shuffle(&mut walls);
        let is_of_a_hub =
            |rooms: &[usize; 2]| rooms.iter().any(|&room| self.rooms[room].used_as == Use::Hub);
        let mut walls: Vec<_> = walls
            .into_iter()
            .map(|(rooms, squares)| (is_of_a_hub(&rooms), rooms, squares))
            .collect();
        walls.sort_by_key(|&(is_of_a_hub, ..)| !is_of_a_hub);
        let mut joined = Groups((0..self.rooms.len()).collect());
        for (is_of_a_hub, rooms, mut squares) in walls {
            squares.retain(|pos| pos.neighbours().all(|it| !self.terrain.terrain(it).is_doorway()));
            if let Some(&pos) = dice.pick(&squares) {
                let is_needed = joined.join(rooms) || is_of_a_hub;
                self.terrain[pos] = if is_needed {
                    Terrain::CLOSED_DOOR
                } else {
                    PLACES.of(self.kind).ways_round.draw(dice)
                };
            }
        }
        joined.size(joined.0[0]) == self.rooms.len()
    }

    /// For each two rooms, the squares of wall that have one on each side.
    pub fn shared_walls(&self) -> BTreeMap<[usize; 2], Vec<Pos>> {
        let mut owners = Grid::filled(self.terrain.size(), None);
        for (index, room) in self.rooms.iter().enumerate() {
            room.squares.iter().for_each(|&pos| owners[pos] = Some(index));
        }
        let mut walls: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for pos in self.terrain.squares_where(|ground| ground == Terrain::WALL) {
            let [north, east, south, west] =
                Dir::STRAIGHT.map(|dir| owners.get(pos + dir).flatten());
            if let (Some(a), Some(b), None, None) | (None, None, Some(a), Some(b)) =
                (north, south, east, west)
                && a != b
            {
                walls.entry([a.min(b), a.max(b)]).or_default().push(pos);
            }
        }
        walls
    }
}
