//! Searching help, and asking about the thing under the cursor.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::*;
use crate::{
    mission::{
        Air, ApFactor, Class, Foe, ItemKind, MarkKind, MissionType, Peril, SecondAct, Side, Sound,
        Status, Terrain, Twist,
    },
    ui::{
        help::Search,
        mission::panes::{legend::legend, signs},
    },
};

/// These are the fixed words of the top bar and the panels.
const LABELS: &str = "turn, enemy turn, no alarm, alarm, reinforcements, site calm, site uneasy, site wary, \
    patrol, briefing, bonus, log, coach, hint, health, action points, AP, steps left, pack, worn, morale, \
    sanity, rank, reacts, has attacked this turn, left, carried, dead, down, watch, waits, in sight, \
    to hit, no shot, target, calm, suspicious, alerted, key";
/// The key to the map has these names for people, and for the marks that a mode or the coach adds.
const NAMES_IN_THE_KEY: &str = "may hold card, dead, knocked out, last seen, guard goes here, on a body, \
    fire, smoke, darkness, go and attack, can reach, type to pick, enemy sees, you are seen, \
    line of fire, route, will be hit, in range, enemy will see, coach points";

const MARKS: [MarkKind; 12] = [
    MarkKind::Noise(Sound::Door),
    MarkKind::Blip,
    MarkKind::Bearing,
    MarkKind::Lead,
    MarkKind::Ambush,
    MarkKind::Overheard(None),
    MarkKind::Captive,
    MarkKind::Wave,
    MarkKind::Breach,
    MarkKind::Peril(Peril::Blast),
    MarkKind::Mine,
    MarkKind::Work,
];

#[test]
fn a_search_finds_an_entry_as_it_is_typed_and_suggests_words_for_a_typo() {
    let mut sitting = Sitting::office();
    sitting.keys("/").shows("Type a word").keys("m e d i k").shows("Heals its holder");
    sitting.keys("i t").shows_the_entry("medikit");
    sitting.keys("Esc / o v e r w a c h").says("The nearest words are: overwatch");
    // The letters were taken as text, and none of them gave an order.
    sitting.keys("Esc").shows("turn 1").shows("20 steps left");
}

#[test]
fn a_search_for_a_sign_of_the_map_says_what_it_means() {
    Sitting::office().keys("/ $ ?").shows("a cabinet that may hold a card");
}

#[test]
fn the_help_key_opens_the_entry_of_whatever_is_pointed_at() {
    let mut sitting =
        Sitting::at(setup("annihilation", "##### #1.a# #####", "units.a.class = 'hound'", 1));
    sitting.keys("x l l ?").shows_the_entry("Hound").keys("Esc Esc f ?").shows_the_entry("Hound");
    Sitting::at(setup("annihilation", "##### #1.a# #####", "", 1))
        .keys("x l l ?")
        .shows_the_entry("Gunner");
    Sitting::office().keys("i ?").shows_the_entry("helmet").keys("Esc").shows("► Head");
    Sitting::office().keys("a Down ?").shows_the_entry("Crouch");
    Sitting::office().keys("?").shows("[Start]");
}

#[test]
fn every_word_on_the_panels_the_top_bar_and_the_key_to_the_map_has_an_entry() {
    fn names<T: ToString>(things: impl IntoIterator<Item = T>) -> Vec<String> {
        things.into_iter().map(|thing| thing.to_string()).collect()
    }
    let notable_ground = Terrain::all().filter(|ground| ground.about().is_some());
    let notable_air = Air::VARIANTS.iter().filter(|air| air.about().is_some());
    let is_shown = |factor: &&ApFactor| !matches!(factor, ApFactor::Base);
    let mut words: BTreeSet<String> = [
        names(LABELS.split(", ")),
        names(NAMES_IN_THE_KEY.split(", ")),
        names(MARKS.map(|kind| signs::mark(kind).1)),
        names(ItemKind::portable().map(|kind| signs::item(kind).1)),
        names(notable_ground.map(|ground| &ground.spec().name)),
        names(notable_air),
        names(MissionType::VARIANTS),
        names(Foe::VARIANTS),
        names(Twist::all()),
        names(SecondAct::VARIANTS.iter().map(|act| act.name())),
        names(Status::VARIANTS),
        names(ApFactor::VARIANTS.iter().filter(is_shown)),
        names(Class::all().flat_map(|class| [class.name(), class.name_on(Side::Enemy)])),
    ]
    .into_iter()
    .flatten()
    .collect();
    // A real scene catches a new name that the lists above lack.
    let sitting = Sitting::debriefed();
    let app = &sitting.interface.app;
    let scene = app.session.games.mission().unwrap().view().scene();
    words.extend(names(legend(&scene).into_iter().map(|(_, name)| name)));

    words.retain(|word| Search::for_entry(word, app).is_none());
    assert!(words.is_empty(), "help has no entry for {words:?}");
}
