//! The map's glyphs, from the same definitions that draw them.

use strum::VariantArray;

use super::legend_line;
use crate::{
    grid::Facing,
    mission::{Air, Ap, Class, ItemKind, MarkKind, Peril, Sound, Status, Terrain},
    ui::{
        mission::panes::glyphs,
        style::{Ink, Row},
        widgets::{BLAST, TRACE, Tile},
    },
};

pub fn legend() -> Vec<Row> {
    let mut rows = Vec::new();
    for terrain in Terrain::all() {
        let about = terrain.about().map_or_else(String::new, |about| format!(": {about}"));
        rows.extend(legend_line(glyphs::terrain(terrain), &format!("{terrain}{about}")));
    }
    for &air in Air::VARIANTS {
        if let Some(about) = air.about() {
            rows.extend(legend_line(glyphs::air(air), &format!("{air}: {about}")));
        }
    }
    let mut groups: Vec<_> = ItemKind::portable().map(glyphs::item).collect();
    groups.sort_by_key(|&(_, group)| group);
    groups.dedup();
    for (sign, group) in groups {
        rows.extend(legend_line(sign.into(), group));
    }
    for (tile, about) in people_and_marks() {
        rows.extend(legend_line(tile, about));
    }
    for class in Class::all().filter(|&class| class != Class::CIVILIAN) {
        let tile = Tile::new(['a', class.spec().sign], Ink::Foe);
        rows.extend(legend_line(tile, &format!("an alerted {class}")));
    }
    for &status in Status::VARIANTS {
        let tile = Tile::new(['1', glyphs::status(status)], Ink::Friend);
        rows.extend(legend_line(tile, &format!("{status}: {}", status.about())));
    }
    rows
}

fn people_and_marks() -> Vec<(Tile, &'static str)> {
    let enemy = |mark| Tile::new(['a', mark], Ink::Foe);
    vec![
        (glyphs::FOG, "never seen. Floor is dotted while in view, and blank when remembered"),
        (glyphs::LEAD, "a cabinet that may hold a card"),
        (Tile::new(['&', glyphs::SEARCHED], Ink::Furniture), "a cabinet that has been searched"),
        (Tile::new(['1', ' '], Ink::Friend), "one of your squad; highlighted when selected"),
        (enemy(' '), "an enemy; an assassination's target is underlined"),
        (Tile::new(['1', '×'], Ink::Friend), "in the squad list: it has made its one attack"),
        (Tile::new(['H', ' '], Ink::Prize), "a hostage"),
        (
            enemy(glyphs::facing(Facing::East)),
            "a calm guard and the way it faces; in reverse, a suspicious one",
        ),
        (glyphs::next_move(Facing::South), "where a guard will stand and face after its turn"),
        (
            Tile::new(['·', glyphs::next_move(Facing::North).mark.symbol], Ink::Warning),
            "beside a guard: it will turn to face this way",
        ),
        (glyphs::mark(MarkKind::Overheard(Some(Facing::West))), "a guard heard through a door"),
        (glyphs::mark(MarkKind::Captive), "a hostage heard through a door"),
        (glyphs::mark(MarkKind::Wave), "a reinforcement enters here after this turn"),
        (
            glyphs::mark(MarkKind::Breach),
            "the enemy means to come through this door after this turn",
        ),
        (glyphs::mark(MarkKind::Peril(Peril::Flame)), "a flame lands here after this turn"),
        (glyphs::mark(MarkKind::Peril(Peril::Shot)), "a long shot does"),
        (glyphs::mark(MarkKind::Peril(Peril::Blast)), "a blast does"),
        (
            Tile::new(['1', glyphs::IN_PERIL.symbol], Ink::Friend),
            "one of your squad, on such a square",
        ),
        (glyphs::mark(MarkKind::Mine), "one of your mines"),
        (enemy(TRACE.symbol), "in the briefing: the selected unit has it in sight"),
        (enemy(glyphs::LAST_SEEN), "where an enemy was last seen"),
        (enemy('▴'), "on the frame: someone or something is off screen that way"),
        (Tile::new(['a', glyphs::UNCONSCIOUS], Ink::Faint), "unconscious"),
        (glyphs::DEAD, "dead"),
        (glyphs::mark(MarkKind::Noise(Sound::Door)), "a noise came from near here"),
        (glyphs::mark(MarkKind::Blip), "someone on the scanner"),
        (glyphs::mark(MarkKind::Lead), "on a large site: a hostage or the target is near here"),
        (glyphs::mark(MarkKind::Bearing), "command's bearing on an enemy"),
        (glyphs::jump('A'), "while going: that key puts the cursor here"),
        (
            glyphs::reachable(Ap(2)),
            "while going: two AP or more would be left here. While throwing: in range",
        ),
        (glyphs::reachable(Ap(1)), "while going: one AP would"),
        (glyphs::reachable(Ap(0)), "while going: none would"),
        (glyphs::PATH.into(), "while going: the way"),
        (glyphs::PATH_LATER.into(), "while going: the way, beyond this turn's reach"),
        (glyphs::PATH_WATCHED.into(), "while going: an enemy would notice you here"),
        (
            glyphs::EXPOSED.into(),
            "while sneaking, or with enemy sight shown: you would be noticed here",
        ),
        (TRACE.into(), "a line of fire"),
        (BLAST.into(), "a hit, or a blast"),
    ]
}
