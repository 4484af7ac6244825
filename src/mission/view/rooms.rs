//! The named rooms. Their true shapes are private to this file, so a side can ask only about
//! squares that it has charted.

use serde::{Deserialize, Serialize};

use super::View;
use crate::grid::{Pos, Region};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub name: String,
    pub squares: Region,
}

/// Every room that has a name, whether or not anyone has seen it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct NamedRooms(Vec<Room>);

impl NamedRooms {
    #[cfg(test)]
    pub fn all(&self) -> &[Room] {
        &self.0
    }
}

impl FromIterator<Room> for NamedRooms {
    fn from_iter<I: IntoIterator<Item = Room>>(rooms: I) -> Self {
        Self(rooms.into_iter().collect())
    }
}

impl Extend<Room> for NamedRooms {
    fn extend<I: IntoIterator<Item = Room>>(&mut self, rooms: I) {
        self.0.extend(rooms);
    }
}

impl<'a> View<'a> {
    /// The name of the room that a square is in, if it has one and the square is charted.
    pub fn room_at(&self, pos: Pos) -> Option<&'a str> {
        if !self.is_charted(pos) {
            return None;
        }
        let room = self.brief.rooms.0.iter().find(|room| room.squares.contains(pos))?;
        Some(&room.name)
    }

    /// The charted squares of each named room, in reading order. Rooms of one name count as one,
    /// since a side may have no way to tell them apart.
    pub fn known_rooms(&self) -> Vec<Room> {
        let size = self.known.map.size();
        let mut rooms: Vec<Room> = Vec::new();
        for pos in size.squares() {
            let Some(name) = self.room_at(pos) else { continue };
            match rooms.iter_mut().find(|room| room.name == name) {
                Some(room) => room.squares.insert(pos),
                None => rooms.push(Room { name: name.into(), squares: Region::of(size, [pos]) }),
            }
        }
        rooms
    }
}
