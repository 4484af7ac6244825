//! Everything that a mission's map can show, from the same definitions that draw it.

use strum::VariantArray;

use crate::{
    grid::Facing,
    mission::{Air, Class, ItemKind, MarkKind, Peril, Sound, Terrain},
    ui::{
        mission::panes::{
            legend::{floor, in_air, marked, of_a_mark, tinted},
            map, signs,
        },
        paint::Tint,
        style::Ink,
        widgets::{Fallen, Ground, Highlight, Light, Sign, Tile, Token},
    },
};

pub fn legend() -> Vec<(Tile, String)> {
    let in_words = |entries: Vec<(Tile, &str)>| -> Vec<(Tile, String)> {
        entries.into_iter().map(|(tile, meaning)| (tile, meaning.into())).collect()
    };
    [in_words(people()), in_words(tints()), ground(), in_words(things()), in_words(marks())]
        .concat()
}

fn people() -> Vec<(Tile, &'static str)> {
    let soldier = Class::fighting()[0];
    let trooper = Token {
        label: ['1', ' '],
        ink: Ink::Friend,
        state: None,
        facing: None,
        symbol: None,
        tag: &soldier.spec().tag,
        figure: soldier.id(),
        health: 2,
        full_health: 3,
        highlight: None,
        is_underlined: false,
        is_hostile: false,
        is_only_remembered: false,
    };
    let enemy = Token { label: ['a', ' '], ink: Ink::Foe, is_hostile: true, ..trooper };
    let hostage =
        Token { label: ['H', ' '], ink: Ink::Good, tag: &Class::CIVILIAN.spec().tag, ..trooper };
    let standing = |token| Tile { token: Some(token), ..floor() };
    let in_state = |sign, token| standing(Token { state: Some(sign), ..token });
    let lying =
        |is_dead| Tile { fallen: Some(Fallen { label: 'a', ink: Ink::Foe, is_dead }), ..floor() };
    vec![
        (standing(trooper), "one of your troopers. A larger map also shows their class and health"),
        (
            standing(Token { highlight: Some(Highlight::Selected), label: ['2', ' '], ..trooper }),
            "the trooper who is selected",
        ),
        (in_state(signs::SNEAKING, trooper), "a trooper who is sneaking"),
        (
            Tile { tint: Some(Tint::Peril), ..standing(trooper) },
            "a trooper who will be hit unless they move",
        ),
        (
            standing(Token { facing: Some(Facing::East), ..enemy }),
            "a calm enemy. The arrow is the way that it faces",
        ),
        (in_state(signs::SUSPICIOUS, enemy), "a suspicious enemy"),
        (in_state(signs::ALERTED, enemy), "an alerted enemy, who knows that you are here"),
        (in_state(signs::ASLEEP, enemy), "a sleeping enemy"),
        (
            standing(Token {
                ink: Ink::Prize,
                is_underlined: true,
                facing: Some(Facing::East),
                ..enemy
            }),
            "the target of an assassination",
        ),
        (standing(Token { is_only_remembered: true, ..enemy }), "where an enemy was last seen"),
        (
            in_state(signs::TURNED, Token { ink: Ink::Friend, ..enemy }),
            "a sentry gun that you have hacked",
        ),
        (in_state(signs::BOUND, hostage), "a hostage who is still tied up"),
        (lying(false), "someone who is unconscious"),
        (lying(true), "someone who is dead"),
        (Tile { token: Some(trooper), ..lying(true) }, "a trooper who is standing over a body"),
    ]
}

fn tints() -> Vec<(Tile, &'static str)> {
    vec![
        (tinted(Tint::Reach), "the trooper can go here, and still attack"),
        (tinted(Tint::FarReach), "the trooper can go or throw this far"),
        (tinted(Tint::Route), "the route, or the square that the coach means"),
        (marked(signs::ROUTE_LATER), "the part of the route that is too far for this turn"),
        (marked(signs::ROUTE_WATCHED), "the part of the route where an enemy would notice you"),
        (tinted(Tint::Watched), "an enemy would notice you here now"),
        (tinted(Tint::SoonWatched), "an enemy would notice you here in its turn"),
        (tinted(Tint::LineOfFire), "a line of fire"),
        (
            of_a_mark(MarkKind::Peril(Peril::Blast)).0,
            "a blast, a flame or a long shot is about to land here",
        ),
        (marked(signs::jump('q')), "press this key to put the cursor here"),
        (marked(Sign::CURSOR), "the cursor"),
    ]
}

fn ground() -> Vec<(Tile, String)> {
    let mut entries = vec![
        (floor(), "floor that the squad can see".into()),
        (Tile { light: Light::Remembered, ..floor() }, "floor that it has seen before".into()),
        (Tile::of(Ground::UNKNOWN), "ground that it has never seen".into()),
    ];
    for terrain in Terrain::all().filter(|&terrain| terrain != Terrain::FLOOR) {
        let about = terrain.about().map_or_else(String::new, |about| format!(": {about}"));
        entries.push((Tile::of(signs::ground(terrain)), format!("{terrain}{about}")));
    }
    for &air in Air::VARIANTS {
        entries.extend(air.about().map(|about| (in_air(air), format!("{air}: {about}"))));
    }
    entries
}

fn things() -> Vec<(Tile, &'static str)> {
    let mut groups: Vec<_> = ItemKind::portable().map(signs::item).collect();
    groups.sort_by_key(|&(_, group)| group);
    groups.dedup();
    let mut entries = vec![
        (marked(signs::LEAD), "a cabinet that may hold a card"),
        (Tile::of(map::searched_cabinet()), "a cabinet that has been searched"),
    ];
    entries.extend(groups.into_iter().map(|(sign, group)| (marked(sign), group)));
    entries
}

fn marks() -> Vec<(Tile, &'static str)> {
    let mark = |kind| of_a_mark(kind).0;
    vec![
        (
            marked(signs::next_move(Facing::South)),
            "where a guard will stand and face after its turn",
        ),
        (
            marked(signs::next_look(Facing::North)),
            "the guard beside this will turn to face this way",
        ),
        (mark(MarkKind::Overheard(Some(Facing::West))), "a guard heard through a door"),
        (mark(MarkKind::Captive), "a hostage heard through a door"),
        (mark(MarkKind::Wave), "a reinforcement is about to enter here"),
        (mark(MarkKind::Work), "a trooper has to work here: step into it"),
        (mark(MarkKind::Breach), "the enemy means to come through this door after this turn"),
        (mark(MarkKind::Mine), "one of your mines"),
        (marked(signs::FRIENDS_MARK), "a player has marked this, in a co-op mission"),
        (mark(MarkKind::Noise(Sound::Door)), "a noise came from near here"),
        (mark(MarkKind::Blip), "someone on the scanner"),
        (mark(MarkKind::Lead), "the objective is near here"),
        (mark(MarkKind::Bearing), "command says that an enemy is near here"),
        (
            marked(Sign::new(['a', '▼'], Ink::Foe)),
            "at the edge of the map: this is off the screen in that direction",
        ),
    ]
}
