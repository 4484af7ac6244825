//! Walls, rooms and doors. Each kind of site has a file that digs its rooms.

mod buildings;
mod joining;
mod mine;
mod mockup;

use crate::{
    dice::Dice,
    grid::{Grid, Pos, Region, Size},
    mission::{Floorplan, SiteKind, Terrain},
};

pub struct Site {
    pub kind: SiteKind,
    pub terrain: Grid<Terrain>,
    pub rooms: Vec<Room>,
    pub dark: Region,
}

pub struct Room {
    /// Its floor, and whatever has been put on that.
    pub squares: Vec<Pos>,
    pub used_as: Use,
    pub name: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    Ordinary,
    /// A corridor or hall, which every room beside it opens on.
    Hub,
    SetPiece,
}

impl Site {
    /// `None` if it has come out in pieces.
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
        site.join(dice).then_some(site)
    }

    fn solid(kind: SiteKind, size: Size) -> Self {
        Self {
            kind,
            terrain: Grid::filled(size, Terrain::WALL),
            rooms: Vec::new(),
            dark: Region::default(),
        }
    }

    fn dig(&mut self, squares: Vec<Pos>, used_as: Use) {
        squares.iter().for_each(|&pos| self.terrain[pos] = Terrain::FLOOR);
        self.rooms.push(Room { squares, used_as, name: None });
    }

    pub fn is_by_a_wall(&self, pos: Pos) -> bool {
        pos.sides().any(|side| self.terrain.terrain(side) == Terrain::WALL)
    }

    /// The squares of one kind in a room's walls.
    pub fn around(&self, room: usize, is_wanted: impl Fn(Terrain) -> bool) -> Vec<Pos> {
        let sides = self.rooms[room].squares.iter().flat_map(|pos| pos.sides());
        let mut found: Vec<_> =
            sides.filter(|&side| is_wanted(self.terrain.terrain(side))).collect();
        found.sort();
        found.dedup();
        found
    }
}

/// Whether something can stand here for good without cutting anything off: it is plain floor away
/// from doors, the floor around it stays in one piece, and no fixture is walled in.
pub fn can_block(terrain: &Grid<Terrain>, pos: Pos) -> bool {
    const RING: [(i16, i16); 8] =
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
    let terrain = |pos| terrain.terrain(pos);
    let open = RING.map(|(dx, dy)| terrain(Pos::new(pos.x + dx, pos.y + dy)).is_passable());
    let starts_an_arc =
        |&side: &usize| open[side] && !(open[(side + 7) % 8] && open[(side + 6) % 8]);
    let arcs = (0..8).step_by(2).filter(starts_an_arc).count();
    let keeps_access = |fixture: Pos| {
        let ground = terrain(fixture);
        let is_worked = matches!(ground, Terrain::CABINET | Terrain::TERMINAL)
            || ground.spec().fixture.is_some();
        !is_worked || fixture.sides().any(|side| side != pos && terrain(side).is_walkable())
    };
    terrain(pos) == Terrain::FLOOR
        && arcs <= 1
        && pos.sides().all(|side| !terrain(side).is_doorway() && keeps_access(side))
}

/// Which group each cell or room has been joined into.
#[derive(Clone)]
struct Groups(Vec<usize>);

impl Groups {
    fn of(&self, cells: [usize; 2]) -> [usize; 2] {
        cells.map(|cell| self.0[cell])
    }

    fn size(&self, group: usize) -> usize {
        self.0.iter().filter(|&&it| it == group).count()
    }

    /// Joins two cells' groups, and says whether they were apart.
    fn join(&mut self, cells: [usize; 2]) -> bool {
        let [keep, merge] = self.of(cells);
        self.0.iter_mut().filter(|group| **group == merge).for_each(|group| *group = keep);
        keep != merge
    }
}
