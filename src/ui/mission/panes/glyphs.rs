//! The glyph for every kind of square, item and mark.

use ratatui::style::Modifier;

use crate::{
    grid::Facing,
    mission::{Air, Ap, ItemKind, MarkKind, Peril, Role, SiteKind, Status, Terrain, Tint},
    ui::{
        style::{Ink, Wash},
        widgets::{Sign, Subject, Tile, WALLS},
    },
};

pub const FOG: Tile = Tile::new(['░', '░'], Ink::Fog);
pub const LEAD: Tile = Tile::new(['&', '?'], Ink::Prize).of(Subject::Goal);
pub const DEAD: Tile = Tile::new(['%', ' '], Ink::Faint);
pub const SEARCHED: char = '-';
pub const LAST_SEEN: char = '\'';
pub const UNCONSCIOUS: char = 'z';

pub const IN_PERIL: Sign = Sign::new('!', Ink::Foe);
pub const EXPOSED: Sign = Sign::new('×', Ink::Bad);
pub const SOON_EXPOSED: Sign = Sign::new('×', Ink::Warning);
pub const PATH: Sign = Sign::new('•', Ink::Strong);
pub const PATH_LATER: Sign = Sign::new('○', Ink::Faint);
pub const PATH_WATCHED: Sign = Sign::new('!', Ink::Foe);

pub fn terrain(terrain: Terrain) -> Tile {
    let ground = terrain.spec();
    let (ink, subject) = match ground.tint {
        Tint::Floor => (Ink::Faint, Subject::Ground),
        Tint::Wall => (Ink::Wall, Subject::Ground),
        Tint::Door => (Ink::Door, Subject::Ground),
        Tint::Furniture => (Ink::Furniture, Subject::Ground),
        Tint::Device => (Ink::Accent, Subject::Ground),
        Tint::Glass => (Ink::Water, Subject::Ground),
        Tint::Hazard => (Ink::Warning, Subject::Ground),
        Tint::Prize => (Ink::Prize, Subject::Goal),
        Tint::Exit => (Ink::Good, Subject::Goal),
    };
    Tile::new(ground.look, ink).of(subject)
}

pub fn wall(site: SiteKind) -> Tile {
    let [mockup, ship, mine, lab, depot, habitat] = WALLS;
    let (symbol, ink) = match site {
        SiteKind::Mockup => (mockup, Ink::Wall),
        SiteKind::Ship => (ship, Ink::Hull),
        SiteKind::Mine => (mine, Ink::Rock),
        SiteKind::Lab => (lab, Ink::Tiling),
        SiteKind::Depot => (depot, Ink::Siding),
        SiteKind::Habitat => (habitat, Ink::Garden),
    };
    Tile::new([symbol; 2], ink)
}

/// Shows the air as it looks over bare floor.
pub fn air(air: Air) -> Tile {
    let (symbols, ink, wash) = match air {
        Air::Clear => (['·', ' '], Ink::Faint, Wash::Lit),
        Air::Dark => ([',', ' '], Ink::Frame, Wash::None),
        Air::Glow => (['·', '\''], Ink::Warning, Wash::Lit),
        Air::Smoke => (['≈', '≈'], Ink::Text, Wash::Lit),
        Air::Fire => (['^', '^'], Ink::Warning, Wash::Danger),
    };
    Tile { wash, ..Tile::new(symbols, ink) }
}

/// Gives an item's glyph, and the group of items that it stands for.
pub fn item(kind: ItemKind) -> (Sign, &'static str) {
    if kind == ItemKind::CARD {
        (Sign::new('$', Ink::Prize), "data card")
    } else if kind.spec().weapon.is_some() {
        (Sign::new(')', Ink::Accent), "weapon")
    } else if kind.spec().armour.is_some() {
        (Sign::new('[', Ink::Accent), "armour")
    } else {
        (Sign::new('(', Ink::Accent), "other kit")
    }
}

pub fn mark(kind: MarkKind) -> Tile {
    match kind {
        MarkKind::Noise(_) | MarkKind::Ambush => Tile::new(['?', '?'], Ink::Warning),
        MarkKind::Overheard(way) => {
            Tile::new(['G', way.map_or('!', facing)], Ink::Bad).of(Subject::Goal)
        }
        MarkKind::Captive => Tile::new(['H', '?'], Ink::Prize),
        MarkKind::Wave => warning(['W', '!']),
        MarkKind::Breach => warning(['!', '!']),
        MarkKind::Peril(Peril::Flame) => peril('^'),
        MarkKind::Peril(Peril::Shot) => peril('-'),
        MarkKind::Peril(Peril::Blast) => peril('*'),
        MarkKind::Mine => Tile::new(['°', '°'], Ink::Friend),
        MarkKind::Blip => Tile::new(['<', '>'], Ink::Foe),
        MarkKind::Lead => Tile::new(['?', '!'], Ink::Prize).of(Subject::Goal),
        MarkKind::Bearing => Tile::new(['>', '<'], Ink::Warning).of(Subject::Goal),
    }
}

pub fn status(status: Status) -> char {
    match status {
        Status::Bound => '"',
        Status::Turned => 'T',
        Status::Asleep => 'Z',
        Status::Held => '§',
        Status::Poised => '‼',
        Status::Warded => ')',
        Status::Marked => '°',
        Status::Shielding => '[',
        Status::Panicked => 'P',
        Status::Stunned => '@',
        Status::Surprised => '*',
        Status::Suppressed => '|',
        Status::Overwatch => '^',
        Status::Overloaded => '_',
        Status::Shaken => ';',
        Status::Turret => ']',
        Status::Carrying => '&',
        Status::Crouching => ',',
        Status::Winded => '`',
        Status::Sneaking => '~',
    }
}

fn peril(symbol: char) -> Tile {
    Tile::new([symbol, '!'], Ink::Foe)
}

/// Makes a warning of what the enemy will do next turn.
fn warning(symbols: [char; 2]) -> Tile {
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

/// Shows where a guard will stand and face after its turn. A hollow arrow is always of that turn.
pub fn next_move(way: Facing) -> Tile {
    let arrow = match way {
        Facing::North => '⇧',
        Facing::East => '⇨',
        Facing::South => '⇩',
        Facing::West => '⇦',
    };
    Tile::new(['○', arrow], Ink::Warning)
}

/// Shows ground that can be reached. The more AP are left on arrival, the denser its dots.
pub fn reachable(left: Ap) -> Tile {
    let (symbols, ink, wash) = match left {
        Ap(0) => (['.', ' '], Ink::Faint, Wash::Lit),
        Ap(1) => (['·', ' '], Ink::Warning, Wash::Scant),
        _ => (['·', '·'], Ink::Good, Wash::Ample),
    };
    Tile { wash, ..Tile::new(symbols, ink) }
}

/// Marks a square with the key that jumps to it.
pub fn jump(key: char) -> Tile {
    Tile { emphasis: Modifier::UNDERLINED, ..Tile::new([key, ' '], Ink::Strong) }.of(Subject::Goal)
}

pub fn role_ink(role: Role) -> Ink {
    match role {
        Role::Trooper => Ink::Friend,
        Role::Hostage | Role::Target => Ink::Prize,
        Role::Enemy => Ink::Foe,
        Role::Reinforcement => Ink::Bad,
        Role::Fixture => Ink::Warning,
    }
}

#[test]
fn no_sign_of_a_kind_reads_as_a_status_or_as_another_kind_of_its_foe() {
    use strum::VariantArray;

    use crate::mission::{Class, Foe};
    for &foe in Foe::VARIANTS {
        let kinds = foe.kinds().chain(Class::fighting()).chain([Class::CAMERA]);
        let statuses = Status::VARIANTS.iter().map(|&shown| status(shown));
        let mut signs: Vec<char> = kinds.map(|class| class.spec().sign).chain(statuses).collect();
        signs.extend([LAST_SEEN, UNCONSCIOUS]);
        signs.sort();
        assert!(signs.windows(2).all(|pair| pair[0] != pair[1]), "{foe}: {signs:?}");
    }
}
