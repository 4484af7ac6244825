//! Doors between rooms that have been dug.

use std::collections::BTreeMap;

use super::{Site, groups::Groups};
use crate::{
    dice::Dice,
    grid::{Dir, Grid, Pos},
    mission::{Floorplan, Terrain},
    scenario::places::PLACES,
};

impl Site {
    /// Hangs a door from each hub to each room beside it, then enough to reach every room, and then
    /// adds whatever other ways round the site has. Says whether every room can be reached.
    pub(super) fn join_rooms(&mut self, dice: &mut Dice) -> bool {
        let mut walls: Vec<_> = self.shared_walls().into_iter().collect();
        dice.shuffle(&mut walls);
        walls.sort_by_key(|&(rooms, _)| !self.includes_hub(rooms));
        let mut connected = Groups::new(self.rooms.len());
        for (rooms, mut squares) in walls {
            let is_doorway = |pos| self.terrain.terrain(pos).is_doorway();
            squares.retain(|pos| !pos.neighbours().any(is_doorway));
            let Some(&pos) = dice.pick(&squares) else { continue };
            let were_apart = connected.join(rooms);
            self.terrain[pos] = if were_apart || self.includes_hub(rooms) {
                Terrain::CLOSED_DOOR
            } else {
                PLACES.site(self.kind).ways_round.draw(dice)
            };
        }
        connected.size_with(0) == self.rooms.len()
    }

    /// Returns, for each pair of neighbouring rooms, the squares of wall that have one on each side.
    pub fn shared_walls(&self) -> BTreeMap<[usize; 2], Vec<Pos>> {
        let mut owners = Grid::filled(self.terrain.size(), None);
        for (index, room) in self.rooms.iter().enumerate() {
            for &pos in &room.squares {
                owners[pos] = Some(index);
            }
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
