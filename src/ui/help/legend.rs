//! The map's glyphs, from the same functions that draw them.

use strum::VariantArray;

use super::entry;
use crate::{
    mission::*,
    ui::{
        canvas::{Row, inked},
        mission::map::*,
        theme::Ink,
    },
};

pub fn legend() -> Vec<Row> {
    let item = |kind| ([item_glyph(kind).0, ' '], item_glyph(kind).1);
    let enemy = |mark| (['a', mark], Ink::Foe);
    let people = [
        ((['1', ' '], Ink::Friend), "one of your squad; highlighted when selected"),
        ((['H', ' '], Ink::Prize), "a hostage"),
        (
            enemy(awareness_mark(Awareness::Calm)),
            "a calm enemy; an assassination's target is underlined",
        ),
        (enemy(awareness_mark(Awareness::Suspicious)), "suspicious: it will come and look"),
        (enemy(awareness_mark(Awareness::Alerted)), "alerted: it knows that you are here"),
        (enemy(LAST_SEEN), "where an enemy was last seen"),
        ((['a', UNCONSCIOUS], Ink::Faint), "unconscious"),
        (DEAD, "dead"),
        (mark_glyph(MarkKind::Noise(Sound::Door)), "a noise came from near here"),
        (mark_glyph(MarkKind::Blip), "someone on the scanner"),
        (mark_glyph(MarkKind::Bearing), "command's bearing on an enemy"),
        (item(ItemKind::Card), "a data card"),
        (item(ItemKind::Rifle), "a weapon"),
        (item(ItemKind::Helmet), "a helmet or armour"),
        (item(ItemKind::Medikit), "other kit"),
        (LEAD, "a cabinet that may hold a card"),
        ((['&', SEARCHED], Ink::Furniture), "a cabinet that has been searched"),
        (FOG, "never seen. Floor is dotted while in view, and blank when remembered"),
        ((['·', '₂'], Ink::Faint), "while going: the AP left on arrival"),
        ((['!', ' '], Ink::Foe), "while going: an enemy would notice you here"),
        ((['×', ' '], Ink::Bad), "with enemy sight shown: you would be noticed here"),
    ];
    let ground = Terrain::VARIANTS.iter().map(|&it| {
        (
            terrain_glyph(it),
            it.about().map_or_else(|| it.to_string(), |about| format!("{it}: {about}")),
        )
    });
    let statuses = Status::VARIANTS
        .iter()
        .map(|&it| ((['1', status_mark(it)], Ink::Friend), format!("{it}: {}", it.about())));
    let all = ground.chain(people.map(|(glyph, about)| (glyph, about.to_string()))).chain(statuses);
    all.flat_map(|((symbols, ink), about)| entry(inked(String::from_iter(symbols), ink), 4, &about))
        .collect()
}
