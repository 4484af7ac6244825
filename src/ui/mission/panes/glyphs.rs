//! The glyph for every kind of square, item and mark.

use crate::{
    mission::{Awareness, ItemKind, MarkKind, Role, Status, Terrain},
    ui::{
        style::Ink,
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
        MarkKind::Blip => Tile::new(['<', '>'], Ink::Foe),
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
        Status::Sneaking => '~',
    }
}

pub fn awareness(awareness: Awareness) -> char {
    match awareness {
        Awareness::Calm => ' ',
        Awareness::Suspicious => '?',
        Awareness::Alerted => '!',
    }
}

pub fn role_ink(role: Role) -> Ink {
    match role {
        Role::Trooper => Ink::Friend,
        Role::Hostage | Role::Target => Ink::Prize,
        Role::Enemy => Ink::Foe,
    }
}
