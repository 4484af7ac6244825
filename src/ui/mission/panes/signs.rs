//! The sign for every kind of square, item, mark and state of a mission.

use crate::{
    grid::Facing,
    mission::{Air, Awareness, ItemKind, MarkKind, Piece, Role, Side, Status, Terrain, Tint},
    ui::{
        paint,
        style::Ink,
        widgets::{Finish, Ground, Shape, Sign, arrow, tint_mark},
    },
};

pub const LEAD: Sign = Sign::new(['$', '?'], Ink::Prize).plated();
pub const SEARCHED: Sign = Sign::new(['&', '-'], Ink::Faint);
pub const FRIENDS_MARK: Sign = Sign::new(['@', '!'], Ink::Accent).plated();
pub const ROUTE_LATER: Sign = Sign::new(['◦', ' '], Ink::Text);
pub const ROUTE_WATCHED: Sign = Sign::new(['•', '×'], Ink::Bad);

pub const ALERTED: char = '!';
pub const SUSPICIOUS: char = '?';
pub const ASLEEP: char = 'Z';
pub const SNEAKING: char = '~';
pub const BOUND: char = '"';
pub const TURNED: char = 'T';

pub fn ground(terrain: Terrain) -> Ground {
    let spec = terrain.spec();
    let id = terrain.id();
    let (shape, ink) = match spec.tint {
        Tint::Floor => (Shape::Floor, Ink::Faint),
        Tint::Wall => (Shape::Wall, Ink::Wall),
        Tint::Door => (Shape::Landmark(id), Ink::Door),
        Tint::Furniture => (Shape::Thing(id), Ink::Furniture),
        Tint::Device if terrain.is_doorway() => (Shape::Landmark(id), Ink::Accent),
        Tint::Device => (Shape::Thing(id), Ink::Accent),
        Tint::Glass => (Shape::Thing(id), Ink::Water),
        Tint::Hazard if terrain.is_sealed() => (Shape::Landmark(id), Ink::Warning),
        Tint::Hazard => (Shape::Thing(id), Ink::Warning),
        Tint::Prize => (Shape::Landmark(id), Ink::Prize),
        Tint::Exit => (Shape::Landmark(id), Ink::Good),
    };
    let sign = Sign::new(spec.look, ink);
    let sign = match terrain {
        Terrain::EXIT => sign.plated().captioned("EXIT"),
        Terrain::SEALED_EXIT => sign.plated().captioned("SHUT"),
        Terrain::HATCH => sign.captioned("FLEE"),
        Terrain::LOCKED_DOOR => sign.captioned("lock"),
        _ if terrain.is_crawlway() => sign.captioned("vent"),
        _ => sign,
    };
    Ground::new(shape, sign)
}

/// Returns bare floor as it looks in some air. Smoke and fire lie over it, and are not a part of it.
pub fn floor_in(air: Air) -> Ground {
    let floor = ground(Terrain::FLOOR);
    match air {
        Air::Dark => Ground { sign: Sign { symbols: [',', ' '], ..floor.sign }, ..floor },
        Air::Glow => Ground { sign: Sign::new(['\'', ' '], Ink::Warning), ..floor },
        Air::Clear | Air::Smoke | Air::Fire => floor,
    }
}

/// Gives an item's sign, and the group of items that it stands for.
pub fn item(kind: ItemKind) -> (Sign, &'static str) {
    let sign = |symbol| Sign::new([symbol, ' '], Ink::Accent);
    if kind == ItemKind::CARD {
        (Sign::new(['$', ' '], Ink::Prize).plated().captioned("CARD"), "data card")
    } else if kind.is_gear() {
        (Sign::new(['(', '*'], Ink::Prize).plated().captioned("GEAR"), "gear")
    } else if kind.spec().weapon.is_some() {
        (sign(')'), "weapon")
    } else if kind.spec().armour.is_some() {
        (sign('['), "armour")
    } else {
        (sign('('), "item")
    }
}

/// Gives a mark's sign, and what the key to the map calls it.
pub fn mark(kind: MarkKind) -> (Sign, &'static str) {
    let warning = |symbols| Sign::new(symbols, Ink::Warning);
    match kind {
        MarkKind::Noise(_) | MarkKind::Ambush => (warning(['♪', '♪']), "a noise"),
        MarkKind::Overheard(way) => {
            (Sign::new(['G', way.map_or(' ', arrow)], Ink::Bad), "guard heard")
        }
        MarkKind::Captive => (Sign::new(['H', '♪'], Ink::Prize), "hostage heard"),
        MarkKind::Wave => (warning(['W', '+']).plated().captioned("WAVE"), "enemies enter"),
        MarkKind::Breach => (warning(['!', '!']).plated(), "enemies coming"),
        MarkKind::Peril(_) => (tint_mark(paint::Tint::Peril), "will be hit"),
        MarkKind::Mine => (Sign::new(['°', '°'], Ink::Friend).captioned("mine"), "your mine"),
        MarkKind::Work => {
            (Sign::new(['W', '!'], Ink::Prize).plated().captioned("WORK"), "work here")
        }
        MarkKind::Blip => (Sign::new(['<', '>'], Ink::Foe), "on scanner"),
        MarkKind::Lead => (Sign::new(['◊', '?'], Ink::Prize).captioned("near"), "objective near"),
        MarkKind::Bearing => (warning(['>', '<']), "enemy nearby"),
    }
}

/// Picks the sign that follows a person's label. Anything more is said in words, beside the map.
pub fn state(piece: &Piece) -> Option<char> {
    let states = [(Status::Turned, TURNED), (Status::Bound, BOUND), (Status::Asleep, ASLEEP)];
    if let Some(&(_, sign)) = states.iter().find(|&&(status, _)| piece.statuses.contains(status)) {
        return Some(sign);
    }
    match piece.awareness {
        _ if piece.role.side() == Side::Squad => {
            piece.statuses.contains(Status::Sneaking).then_some(SNEAKING)
        }
        Awareness::Calm => None,
        Awareness::Suspicious => Some(SUSPICIOUS),
        Awareness::Alerted => Some(ALERTED),
    }
}

/// Shows where a guard will stand and face after its turn.
pub fn next_move(way: Facing) -> Sign {
    Sign::new(['○', arrow(way)], Ink::Warning)
}

/// Shows the square that a guard will turn to look at.
pub fn next_look(way: Facing) -> Sign {
    Sign::new([arrow(way), ' '], Ink::Warning)
}

/// Marks a square with the key that jumps to it.
pub fn jump(key: char) -> Sign {
    Sign { finish: Finish::Key, ..Sign::new([key, ' '], Ink::Strong) }
}

pub fn role_ink(role: Role) -> Ink {
    match role {
        Role::Trooper => Ink::Friend,
        Role::Hostage => Ink::Good,
        Role::Target => Ink::Prize,
        Role::Enemy | Role::Reinforcement | Role::Fixture => Ink::Foe,
    }
}
