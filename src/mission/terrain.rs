//! What a square is made of, and what that does to feet and eyes.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::Posture;
use crate::grid::{Dir, Facing, Grid, Packed, Paths, Pos, Region, Size, sight};

/// The discriminants are the legend of mission files, JSON maps and saves.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Display,
    strum::IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[repr(u8)]
pub enum Terrain {
    Floor = b'.',
    Wall = b'#',
    #[strum(to_string = "closed door")]
    ClosedDoor = b'+',
    #[strum(to_string = "open door")]
    OpenDoor = b'/',
    Table = b'=',
    Cabinet = b'&',
    Chair = b'_',
    Rubble = b':',
    Terminal = b'*',
    Exit = b'>',
}

impl Terrain {
    pub fn symbol(self) -> char {
        char::from(self as u8)
    }

    pub fn about(self) -> Option<&'static str> {
        match self {
            Self::Floor | Self::Wall => None,
            Self::ClosedDoor => Some("step into it to open it"),
            Self::OpenDoor => Some("no diagonal steps in or out"),
            Self::Table => Some("cover, and hides a crouching unit"),
            Self::Cabinet => Some("cover; step into it to search it"),
            Self::Chair => Some("cover, and slow to cross"),
            Self::Rubble => Some("slow to cross"),
            Self::Terminal => Some("cover; a Technician can hack it"),
            Self::Exit => Some("whoever steps here is out for good"),
        }
    }

    pub fn is_walkable(self) -> bool {
        matches!(self, Self::Floor | Self::OpenDoor | Self::Chair | Self::Rubble | Self::Exit)
    }

    /// Can be walked on, once any door is opened.
    pub fn is_passable(self) -> bool {
        self.is_walkable() || self == Self::ClosedDoor
    }

    pub fn is_difficult(self) -> bool {
        matches!(self, Self::Chair | Self::Rubble)
    }

    pub fn is_doorway(self) -> bool {
        matches!(self, Self::ClosedDoor | Self::OpenDoor | Self::Exit)
    }

    pub fn is_furniture(self) -> bool {
        matches!(self, Self::Table | Self::Cabinet | Self::Chair | Self::Terminal)
    }

    /// How a briefing's floor plan shows it, if at all.
    pub fn on_floor_plan(self) -> Option<Self> {
        match self {
            Self::Wall | Self::Exit => Some(self),
            Self::ClosedDoor | Self::OpenDoor => Some(Self::ClosedDoor),
            _ => None,
        }
    }

    pub fn blocks_sight(self, eyes: Posture) -> bool {
        matches!(self, Self::Wall | Self::ClosedDoor)
            || (eyes == Posture::Crouching && self.is_furniture())
    }
}

impl Packed for Terrain {
    fn pack(self) -> u8 {
        self as u8
    }

    fn unpack(byte: u8) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|terrain| terrain.pack() == byte)
    }
}

/// The geometry of a site, whether the true one or one side's idea of it.
pub trait Floorplan {
    fn extent(&self) -> Size;

    /// Everything off the map is wall.
    fn terrain(&self, pos: Pos) -> Terrain;

    /// Whether a diagonal step would cut a wall's corner, or enter or leave a doorway.
    fn is_awkward(&self, from: Pos, dir: Dir) -> bool {
        let to = from + dir;
        dir.is_diagonal()
            && (self.terrain(from).is_doorway()
                || self.terrain(to).is_doorway()
                || [Pos::new(from.x, to.y), Pos::new(to.x, from.y)]
                    .into_iter()
                    .any(|corner| self.terrain(corner).blocks_sight(Posture::Standing)))
    }

    /// Whether the ground allows this step, opening a door if need be. Nobody comes back
    /// from the exit.
    fn allows_step(&self, from: Pos, dir: Dir) -> bool {
        self.terrain(from + dir).is_passable()
            && self.terrain(from) != Terrain::Exit
            && !self.is_awkward(from, dir)
    }

    fn field(&self, from: Pos, eyes: Posture) -> Region {
        sight::field(self.extent(), from, |pos| self.terrain(pos).blocks_sight(eyes))
    }

    /// Whether two units could see each other. It is always mutual.
    fn in_sight(&self, a: (Pos, Posture), b: (Pos, Posture)) -> bool {
        let eyes = a.1.max(b.1);
        let reaches =
            |from, to| sight::reaches(from, to, |pos| self.terrain(pos).blocks_sight(eyes));
        // A chair is opaque to a crouching unit yet can be stood on, which spoils the symmetry.
        reaches(a.0, b.0) && (eyes == Posture::Standing || reaches(b.0, a.0))
    }

    /// The way to face so as to watch the door that is fewest steps away.
    fn facing_a_door(&self, from: Pos) -> Facing {
        let is_door = |pos: Pos| pos != from && self.terrain(pos).is_doorway();
        let step = |at, dir| self.allows_step(at, dir).then_some(1);
        let nearest = Paths::search(self.extent(), [from], step, |pos, _| is_door(pos)).last();
        Facing::default().turned_to(from, nearest.unwrap_or(from))
    }

    /// The squares that a blast reaches.
    fn blast(&self, centre: Pos, radius: i32) -> Vec<Pos> {
        let open = |pos: Pos| !self.terrain(pos).blocks_sight(Posture::Standing);
        let field = self.field(centre, Posture::Standing);
        field.iter().filter(|&pos| centre.distance(pos) <= radius && open(pos)).collect()
    }
}

impl Floorplan for Grid<Terrain> {
    fn extent(&self) -> Size {
        self.size()
    }

    fn terrain(&self, pos: Pos) -> Terrain {
        self.get(pos).unwrap_or(Terrain::Wall)
    }
}

/// A side plans as if whatever it has not seen were bare floor.
impl Floorplan for Grid<Option<Terrain>> {
    fn extent(&self) -> Size {
        self.size()
    }

    fn terrain(&self, pos: Pos) -> Terrain {
        self.get(pos).map_or(Terrain::Wall, |known| known.unwrap_or(Terrain::Floor))
    }
}
