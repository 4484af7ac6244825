//! The glyph for every kind of square, item and mark.

use ratatui::style::Modifier;

use crate::{
    grid::Facing,
    mission::{Ap, Class, ItemKind, MarkKind, Role, Status, Terrain},
    ui::{
        style::{Ink, Wash},
        widgets::{Sign, Subject, Tile},
    },
};

pub const FOG: Tile = Tile::new(['░', '░'], Ink::Fog);
pub const LEAD: Tile = Tile::new(['&', '?'], Ink::Prize).of(Subject::Goal);
pub const DEAD: Tile = Tile::new(['%', ' '], Ink::Faint);
pub const SEARCHED: char = '-';
pub const LAST_SEEN: char = '\'';
pub const UNCONSCIOUS: char = 'z';

pub const EXPOSED: Sign = Sign::new('×', Ink::Bad);
pub const SOON_EXPOSED: Sign = Sign::new('×', Ink::Warning);
pub const PATH: Sign = Sign::new('•', Ink::Strong);
pub const PATH_LATER: Sign = Sign::new('○', Ink::Faint);
pub const PATH_WATCHED: Sign = Sign::new('!', Ink::Foe);

pub fn terrain(terrain: Terrain) -> Tile {
    let plain = |ink| Tile::new([terrain.symbol(), ' '], ink);
    match terrain {
        Terrain::Floor => Tile::new(['·', ' '], Ink::Faint),
        Terrain::Wall => Tile::new(['█', '█'], Ink::Wall),
        Terrain::Table => Tile::new(['=', '='], Ink::Furniture),
        Terrain::ClosedDoor | Terrain::OpenDoor => plain(Ink::Door),
        Terrain::Cabinet | Terrain::Chair | Terrain::Rubble => plain(Ink::Furniture),
        Terrain::Terminal => plain(Ink::Accent),
        Terrain::Exit => Tile::new(['>', '>'], Ink::Good).of(Subject::Goal),
    }
}

/// An item's glyph, and the group of items that it stands for.
pub fn item(kind: ItemKind) -> (Sign, &'static str) {
    match (kind, kind.spec()) {
        (ItemKind::Card, _) => (Sign::new('$', Ink::Prize), "data card"),
        (_, spec) if spec.weapon.is_some() => (Sign::new(')', Ink::Accent), "weapon"),
        (_, spec) if spec.armour.is_some() => (Sign::new('[', Ink::Accent), "armour"),
        _ => (Sign::new('(', Ink::Accent), "other kit"),
    }
}

pub fn mark(kind: MarkKind) -> Tile {
    match kind {
        MarkKind::Noise(_) | MarkKind::Ambush => Tile::new(['?', '?'], Ink::Warning),
        MarkKind::Overheard(way) => {
            Tile::new(['G', way.map_or('!', facing)], Ink::Bad).of(Subject::Goal)
        }
        MarkKind::Captive => Tile::new(['H', '?'], Ink::Prize),
        MarkKind::Wave => telegraph(['W', '!']),
        MarkKind::Breach => telegraph(['!', '!']),
        MarkKind::Blip => Tile::new(['<', '>'], Ink::Foe),
        MarkKind::Lead => Tile::new(['?', '!'], Ink::Prize).of(Subject::Goal),
        MarkKind::Bearing => Tile::new(['>', '<'], Ink::Warning).of(Subject::Goal),
    }
}

pub fn status(status: Status) -> char {
    match status {
        Status::Bound => '"',
        Status::Panicked => 'P',
        Status::Stunned => '@',
        Status::Surprised => '*',
        Status::Suppressed => '|',
        Status::Overwatch => '^',
        Status::Overloaded => '+',
        Status::Shaken => ';',
        Status::Turret => ']',
        Status::Carrying => '&',
        Status::Crouching => ',',
        Status::Winded => '`',
        Status::Sneaking => '~',
    }
}

fn telegraph(symbols: [char; 2]) -> Tile {
    Tile { emphasis: Modifier::REVERSED, ..Tile::new(symbols, Ink::Foe).of(Subject::Goal) }
}

pub fn facing(facing: Facing) -> char {
    match facing {
        Facing::North => '↑',
        Facing::East => '→',
        Facing::South => '↓',
        Facing::West => '←',
    }
}

/// Where a guard will stand and face after its turn. A hollow arrow is always of that turn.
pub fn next_move(way: Facing) -> Tile {
    let arrow = match way {
        Facing::North => '⇧',
        Facing::East => '⇨',
        Facing::South => '⇩',
        Facing::West => '⇦',
    };
    Tile::new(['○', arrow], Ink::Warning)
}

/// Ground that can be reached, by the AP left on arrival: the denser, the more.
pub fn band(left: Ap) -> Tile {
    let (symbols, ink, wash) = match left {
        Ap(0) => (['.', ' '], Ink::Faint, Wash::Lit),
        Ap(1) => (['·', ' '], Ink::Warning, Wash::Scant),
        _ => (['·', '·'], Ink::Good, Wash::Ample),
    };
    Tile { wash, ..Tile::new(symbols, ink) }
}

/// A square that its key jumps to.
pub fn jump(key: char) -> Tile {
    Tile { emphasis: Modifier::UNDERLINED, ..Tile::new([key, ' '], Ink::Strong) }.of(Subject::Goal)
}

/// What follows an alerted enemy's letter: the sign of its kind.
pub fn kind(class: Class) -> char {
    match class {
        Class::Soldier | Class::Civilian => '!',
        Class::Auxiliary => ':',
        Class::Medic => '+',
        Class::Scout => '/',
        Class::Officer => '<',
        Class::Technician => '=',
        Class::Psion => '?',
        Class::Juggernaut => '#',
    }
}

pub fn role_ink(role: Role) -> Ink {
    match role {
        Role::Trooper => Ink::Friend,
        Role::Hostage | Role::Target => Ink::Prize,
        Role::Enemy => Ink::Foe,
        Role::Reinforcement => Ink::Bad,
    }
}
