//! Walls, rooms and doors. Each kind of site has a file that digs its rooms.

mod buildings;
mod groups;
mod joining;
mod mine;
mod mockup;

use std::ops::Range;

use crate::{
    dice::Dice,
    grid::{Grid, Pos, Region, Size},
    mission::{self, Floorplan, NamedRooms, SiteKind, Terrain},
};

/// A site while it is being built.
pub struct Site {
    pub kind: SiteKind,
    pub terrain: Grid<Terrain>,
    pub rooms: Vec<Room>,
    pub dark: Region,
}

pub struct Room {
    /// The squares inside its walls, including any that furniture now stands on.
    pub squares: Vec<Pos>,
    pub kind: RoomKind,
    pub name: Option<String>,
}

impl Room {
    pub fn is_hub(&self) -> bool {
        self.kind == RoomKind::Hub
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RoomKind {
    Ordinary,
    /// A corridor or hall, which every room beside it opens on.
    Hub,
    SetPiece,
}

impl Site {
    /// Digs the rooms and hangs the doors. Returns `None` if some room cannot be reached.
    pub fn lay_out(kind: SiteKind, size: Size, dice: &mut Dice) -> Option<Self> {
        let mut site = Self::solid(kind, size);
        match kind {
            SiteKind::Mockup => return Some(Self::mockup(size, dice)),
            SiteKind::Ship => site.dig_ship(dice),
            SiteKind::Mine => site.dig_mine(dice),
            SiteKind::Lab => site.dig_lab(dice),
            SiteKind::Depot => site.dig_depot(dice),
            SiteKind::Habitat => site.dig_habitat(dice),
        }
        site.join_rooms(dice).then_some(site)
    }

    fn solid(kind: SiteKind, size: Size) -> Self {
        Self {
            kind,
            terrain: Grid::filled(size, Terrain::WALL),
            rooms: Vec::new(),
            dark: Region::default(),
        }
    }

    fn dig(&mut self, squares: Vec<Pos>, kind: RoomKind) {
        for &pos in &squares {
            self.terrain[pos] = Terrain::FLOOR;
        }
        self.rooms.push(Room { squares, kind, name: None });
    }

    pub fn is_by_a_wall(&self, pos: Pos) -> bool {
        pos.sides().any(|side| self.terrain.terrain(side) == Terrain::WALL)
    }

    pub fn centre(&self) -> Pos {
        let Size { width, height } = self.terrain.size();
        Pos::new(width / 2, height / 2)
    }

    pub fn includes_hub(&self, rooms: [usize; 2]) -> bool {
        rooms.iter().any(|&room| self.rooms[room].is_hub())
    }

    pub fn named_rooms(&self) -> NamedRooms {
        let named = |room: &Room| {
            let name = room.name.clone()?;
            let squares = Region::of(self.terrain.size(), room.squares.iter().copied());
            Some(mission::Room { name, squares })
        };
        self.rooms.iter().filter_map(named).collect()
    }

    /// Returns the squares of the wanted terrain that touch a room's floor, such as its doors.
    pub fn squares_around(&self, room: usize, is_wanted: impl Fn(Terrain) -> bool) -> Vec<Pos> {
        let sides = self.rooms[room].squares.iter().flat_map(|pos| pos.sides());
        let mut found: Vec<_> =
            sides.filter(|&side| is_wanted(self.terrain.terrain(side))).collect();
        found.sort();
        found.dedup();
        found
    }
}

/// Returns the squares of a rectangle, row by row.
fn rectangle(xs: &Range<i16>, ys: &Range<i16>) -> Vec<Pos> {
    ys.clone().flat_map(|y| xs.clone().map(move |x| Pos::new(x, y))).collect()
}
