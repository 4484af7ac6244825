//! What a square is made of, and what that does to feet, eyes, shots and blasts, from
//! `assets/ground.toml`.

use std::fmt;

use serde::Deserialize;

use super::Blast;
use crate::catalogue::{Catalogue, Code, Entry, code, content};
use crate::{grid::Packed, mission::Posture};

content! {
    /// A kind of ground. Its code is its symbol in mission files, JSON maps and saves.
    Terrain: TerrainSpec = "ground.toml"
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TerrainSpec {
    symbol: Symbol,
    pub name: String,
    about: Option<String>,
    /// The map draws it with these two characters.
    pub look: [char; 2],
    pub tint: Tint,
    feet: Feet,
    #[serde(default)]
    sight: Sight,
    #[serde(default)]
    shots: Shots,
    /// No diagonal step goes in or out.
    #[serde(default)]
    doorway: bool,
    #[serde(default)]
    pub stops_blasts: bool,
    /// The floor plan shows it as this ground.
    plan: Option<Symbol>,
    /// Its place is given in the briefing, even where there is no floor plan.
    #[serde(default)]
    pub briefed: bool,
    /// A blast turns it into this ground.
    wreck: Option<Symbol>,
    #[serde(default)]
    pub burns: bool,
    /// This goes off when it is shot, burnt or blasted.
    pub explodes: Option<Blast>,
    pub fixture: Option<Fixture>,
}

/// What it takes to walk onto a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feet {
    Clear,
    Slow,
    Door,
    Locked,
    Wedged,
    Crawl,
    /// Only what flies gets over it.
    Low,
    Solid,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Sight {
    #[default]
    Clear,
    /// It hides whoever crouches.
    Low,
    Blocked,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Shots {
    #[default]
    Clear,
    Cover,
    /// It stops one bolt, and breaks.
    Pane,
}

/// Something built into a square that a unit can work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fixture {
    Switch,
    Panel,
    Safe,
    Relay,
    /// It does nothing until a trigger waits for work on it.
    Console,
}

/// What sort of thing a square looks like, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tint {
    Floor,
    Wall,
    Door,
    Furniture,
    Device,
    Glass,
    Hazard,
    Prize,
    Exit,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "char")]
struct Symbol(Code);

impl TryFrom<char> for Symbol {
    type Error = &'static str;

    fn try_from(symbol: char) -> Result<Self, Self::Error> {
        let byte = u8::try_from(symbol).ok().filter(u8::is_ascii_graphic);
        byte.map(|byte| Self(code(byte))).ok_or("a symbol is a visible ASCII character")
    }
}

impl Entry for TerrainSpec {
    fn code(&self) -> Code {
        self.symbol.0
    }
}

impl Terrain {
    pub const FLOOR: Self = Self(code(b'.'));
    pub const WALL: Self = Self(code(b'#'));
    pub const CLOSED_DOOR: Self = Self(code(b'+'));
    pub const OPEN_DOOR: Self = Self(code(b'/'));
    pub const LOCKED_DOOR: Self = Self(code(b'L'));
    pub const WEDGED_DOOR: Self = Self(code(b'W'));
    pub const TABLE: Self = Self(code(b'='));
    pub const CABINET: Self = Self(code(b'&'));
    pub const CHAIR: Self = Self(code(b'_'));
    pub const BARRIER: Self = Self(code(b'%'));
    pub const CRATE: Self = Self(code(b'X'));
    pub const GLASS: Self = Self(code(b'"'));
    pub const SWITCH: Self = Self(code(b'S'));
    pub const PANEL: Self = Self(code(b'A'));
    pub const SAFE: Self = Self(code(b'B'));
    pub const RELAY: Self = Self(code(b'R'));
    pub const RUBBLE: Self = Self(code(b':'));
    pub const TERMINAL: Self = Self(code(b'*'));
    pub const EXIT: Self = Self(code(b'>'));
    pub const VENT: Self = Self(code(b'V'));
    pub const SEALED_EXIT: Self = Self(code(b'Y'));
    pub const SEALED_DOOR: Self = Self(code(b'Z'));
    pub const CONSOLE: Self = Self(code(b'C'));
    pub const HATCH: Self = Self(code(b'E'));

    pub fn symbol(self) -> char {
        char::from(self.pack())
    }

    pub fn about(self) -> Option<&'static str> {
        self.spec().about.as_deref()
    }

    pub fn feet(self) -> Feet {
        self.spec().feet
    }

    pub fn is_walkable(self) -> bool {
        matches!(self.feet(), Feet::Clear | Feet::Slow)
    }

    /// Whether anyone with hands can walk on it, once any door is opened.
    pub fn is_passable(self) -> bool {
        matches!(self.feet(), Feet::Clear | Feet::Slow | Feet::Door)
    }

    /// Whether it is a door that is not open.
    pub fn is_shut(self) -> bool {
        matches!(self.feet(), Feet::Door | Feet::Locked | Feet::Wedged)
    }

    /// Whether it is the squad's way out, be it open or sealed.
    pub fn is_an_exit(self) -> bool {
        matches!(self, Self::EXIT | Self::SEALED_EXIT)
    }

    pub fn is_sealed(self) -> bool {
        matches!(self, Self::SEALED_EXIT | Self::SEALED_DOOR)
    }

    pub fn can_be_in_the_outer_wall(self) -> bool {
        self.is_an_exit() || matches!(self, Self::WALL | Self::HATCH)
    }

    pub fn is_crawlway(self) -> bool {
        self.feet() == Feet::Crawl
    }

    pub fn is_difficult(self) -> bool {
        self.feet() == Feet::Slow
    }

    pub fn is_doorway(self) -> bool {
        self.spec().doorway
    }

    /// Whether it parts one room from another, and has no way through.
    pub fn is_partition(self) -> bool {
        self.spec().plan.is_some() && !self.is_doorway()
    }

    pub fn gives_cover(self) -> bool {
        self.spec().shots == Shots::Cover
    }

    pub fn is_pane(self) -> bool {
        self.spec().shots == Shots::Pane
    }

    /// Whether anything comes of shooting it.
    pub fn is_shootable(self) -> bool {
        self.is_pane()
            || self.spec().explodes.is_some()
            || self.spec().fixture == Some(Fixture::Relay)
    }

    /// Returns how a briefing's floor plan shows it, if at all.
    pub fn on_floor_plan(self) -> Option<Self> {
        self.spec().plan.map(|symbol| Self(symbol.0))
    }

    pub fn wrecked(self) -> Option<Self> {
        self.spec().wreck.map(|symbol| Self(symbol.0))
    }

    pub fn blocks_sight(self, eyes: Posture) -> bool {
        match self.spec().sight {
            Sight::Clear => false,
            Sight::Low => eyes == Posture::Crouching,
            Sight::Blocked => true,
        }
    }

    /// Whether it fills its square from floor to ceiling. No diagonal step then cuts its corner,
    /// and it stops rays and throws.
    pub fn is_tall(self) -> bool {
        self.spec().sight == Sight::Blocked || self.is_pane()
    }
}

impl fmt::Display for Terrain {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.spec().name)
    }
}

impl Packed for Terrain {
    fn pack(self) -> u8 {
        self.0.get()
    }

    fn unpack(byte: u8) -> Option<Self> {
        CATALOGUE.get(byte).map(|listing| Self(listing.spec.code()))
    }
}
