//! The map's glyphs, from the same definitions that draw them.

use strum::VariantArray;

use super::glyph;
use crate::{
    grid::Facing,
    mission::{Air, Ap, Class, ItemKind, MarkKind, Peril, Sound, Status, Terrain},
    ui::{
        mission::panes::glyphs::{self, *},
        style::{Ink, Row},
        widgets::{BLAST, TRACE, Tile},
    },
};

pub fn legend() -> Vec<Row> {
    let mut rows = Vec::new();
    for terrain in Terrain::all() {
        let about = terrain.about().map_or_else(String::new, |it| format!(": {it}"));
        rows.extend(glyph(glyphs::terrain(terrain), &format!("{terrain}{about}")));
    }
    for (kind, about) in Air::VARIANTS.iter().filter_map(|&kind| Some((kind, kind.about()?))) {
        rows.extend(glyph(air(kind), &format!("{kind}: {about}")));
    }
    let mut groups: Vec<_> = ItemKind::portable().map(item).collect();
    groups.sort_by_key(|&(_, group)| group);
    groups.dedup();
    for (sign, group) in groups {
        rows.extend(glyph(sign.into(), group));
    }
    for (tile, about) in others() {
        rows.extend(glyph(tile, about));
    }
    for class in Class::all().filter(|&class| class != Class::CIVILIAN) {
        rows.extend(glyph(
            Tile::new(['a', class.spec().sign], Ink::Foe),
            &format!("an alerted {class}"),
        ));
    }
    for &it in Status::VARIANTS {
        rows.extend(glyph(
            Tile::new(['1', status(it)], Ink::Friend),
            &format!("{it}: {}", it.about()),
        ));
    }
    rows
}

fn others() -> Vec<(Tile, &'static str)> {
    let enemy = |mark| Tile::new(['a', mark], Ink::Foe);
    vec![
        (FOG, "never seen. Floor is dotted while in view, and blank when remembered"),
        (LEAD, "a cabinet that may hold a card"),
        (Tile::new(['&', SEARCHED], Ink::Furniture), "a cabinet that has been searched"),
        (Tile::new(['1', ' '], Ink::Friend), "one of your squad; highlighted when selected"),
        (enemy(' '), "an enemy; an assassination's target is underlined"),
        (Tile::new(['1', '×'], Ink::Friend), "in the squad list: it has made its one attack"),
        (Tile::new(['H', ' '], Ink::Prize), "a hostage"),
        (
            enemy(facing(Facing::East)),
            "a calm guard and the way it faces; in reverse, a suspicious one",
        ),
        (next_move(Facing::South), "where a guard will stand and face after its turn"),
        (
            Tile::new(['·', next_move(Facing::North).mark.symbol], Ink::Warning),
            "beside a guard: it will turn to face this way",
        ),
        (mark(MarkKind::Overheard(Some(Facing::West))), "a guard heard through a door"),
        (mark(MarkKind::Captive), "a hostage heard through a door"),
        (mark(MarkKind::Wave), "a reinforcement enters here after this turn"),
        (mark(MarkKind::Breach), "the enemy means to come through this door after this turn"),
        (mark(MarkKind::Peril(Peril::Flame)), "a flame lands here after this turn"),
        (mark(MarkKind::Peril(Peril::Shot)), "a long shot does"),
        (mark(MarkKind::Peril(Peril::Blast)), "a blast does"),
        (Tile::new(['1', IN_PERIL.symbol], Ink::Friend), "one of your squad, on such a square"),
        (mark(MarkKind::Mine), "one of your mines"),
        (enemy(TRACE.symbol), "in the briefing: the selected unit has it in sight"),
        (enemy(LAST_SEEN), "where an enemy was last seen"),
        (enemy('▴'), "on the frame: someone or something is off screen that way"),
        (Tile::new(['a', UNCONSCIOUS], Ink::Faint), "unconscious"),
        (DEAD, "dead"),
        (mark(MarkKind::Noise(Sound::Door)), "a noise came from near here"),
        (mark(MarkKind::Blip), "someone on the scanner"),
        (mark(MarkKind::Lead), "on a large site: a hostage or the target is near here"),
        (mark(MarkKind::Bearing), "command's bearing on an enemy"),
        (jump('A'), "while going: that key puts the cursor here"),
        (band(Ap(2)), "while going: two AP or more would be left here. While throwing: in range"),
        (band(Ap(1)), "while going: one AP would"),
        (band(Ap(0)), "while going: none would"),
        (PATH.into(), "while going: the way"),
        (PATH_LATER.into(), "while going: the way, beyond this turn's reach"),
        (PATH_WATCHED.into(), "while going: an enemy would notice you here"),
        (EXPOSED.into(), "while sneaking, or with enemy sight shown: you would be noticed here"),
        (TRACE.into(), "a line of fire"),
        (BLAST.into(), "a hit, or a blast"),
    ]
}
