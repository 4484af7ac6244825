//! These tests cover the menus, the options and the settings file.

use strum::VariantArray;

use super::*;
use crate::{
    request::MenuItem,
    settings::{Settings, ThemeName},
    terminal::Key,
    testing::play_out,
    tour::Terms,
    ui::{Flow, keys::Verb},
};

// These keys lead from a mission to an item of the main menu.
const DRILLS: &str = "Esc Down Down Down Enter";
const ARENA: &str = "Esc Down Down Down Down Enter";
const SAVE: &str = "Esc Down Down Down Down Down Down Down Down Enter";
const LOAD: &str = "Esc Down Down Down Down Down Down Down Down Down Enter";
const OPTIONS: &str = "Esc Up Up Up Up Enter";

#[test]
fn options_are_saved_and_clashes_are_reported() {
    let mut sitting = Sitting::office();
    sitting
        .keys(OPTIONS)
        .keys("Right Up Enter Enter Enter")
        .shows("already used for confirm")
        .keys("Enter K");
    let (saved, _) = Settings::load(sitting.interface.app.session.profile.settings());
    assert_eq!(
        (saved.theme, &saved.rebound[&Verb::North][..]),
        (Some(ThemeName::Light), &[Key::Char('K')][..])
    );
}

#[test]
fn a_mistake_in_the_settings_names_its_line_and_play_goes_on() {
    let mut sitting =
        Sitting::with(setup("retrieval", OFFICE, KIT, 1), "ascii = true\n[keys]\nundo = 'Esc'");
    assert!(sitting.interface.app.session.profile.settings().as_ref().starts_with(&sitting.folder));
    let screen = sitting.screen().replace('│', " ");
    let unwrapped = screen.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(unwrapped.contains("line 3: Esc clashes"), "{unwrapped}");
    sitting.keys("Enter").shows("####");
}

#[test]
fn the_numpad_preset_steps_with_digits() {
    Sitting::with(setup("retrieval", OFFICE, KIT, 1), "preset = 'numpad'")
        .keys("6")
        .shows("19 steps left");
}

#[test]
fn a_named_save_loads_and_a_match_starts_in_three_keys() {
    let mut sitting = Sitting::office();
    sitting.keys(SAVE).keys("Q u i t Enter").shows("Saved as \"Quit\"");
    sitting.keys("E Enter").shows("turn 2").keys(LOAD).keys("Enter").shows("turn 1");
    sitting.keys(ARENA).keys("Enter").shows("Arena · round 1");
}

#[test]
fn saving_under_a_name_that_is_taken_in_another_case_asks_first() {
    let mut sitting = Sitting::office();
    sitting.keys(SAVE).keys("A l Enter").keys(SAVE).keys("a l Enter");
    sitting.shows("There is already a save called \"Al\".");
    sitting.keys("Down Enter").shows("Saved as \"Al\".");
    assert_eq!(sitting.interface.app.session.archive.saves().len(), 1);
}

#[test]
fn the_builder_refuses_with_a_reason_and_keeps_the_work() {
    let mut sitting = Sitting::office();
    sitting.keys(ARENA).keys("Down Down Down Enter");
    // The builder opens on its team's first tree, and teams are dealt by lot: load the Paladins.
    sitting.keys("a Down Down Down Down Down Enter Esc Enter");
    sitting.keys("a Down Down Enter Down Enter").shows("Keen Edge needs Swing. Buy that first.");
    sitting.keys("a ?").shows("[Arena]").keys("Esc Esc");
    sitting.keys("Up Enter").shows("1/20 tokens").keys("Esc Enter").shows("1/20 tokens");
}

#[test]
fn a_drill_that_is_won_is_ticked_and_leads_to_the_next() {
    let mut sitting = Sitting::office();
    sitting.keys(DRILLS).keys("Enter").shows("Moving and AP · turn 1");
    play_out(&mut sitting.interface.app.session);
    sitting.keys("Space Enter").shows("Next drill").keys("Enter").shows("Cover · turn 1");
    sitting.keys(DRILLS).shows("done").shows("► 2. Cover");
}

#[test]
fn a_drill_names_the_players_own_keys() {
    let mut sitting = Sitting::with(setup("retrieval", OFFICE, KIT, 1), "keys.go = 'F5'");
    sitting.keys(DRILLS).shows("[F5]").keys("Enter B").shows("[F5]");
}

#[test]
fn the_main_menu_lists_every_item_under_its_heading() {
    let mut sitting = Sitting::office();
    sitting.keys("Esc").shows("► Resume mission");
    for item in MenuItem::VARIANTS {
        sitting.shows(&item.to_string()).shows(item.section());
    }
}

#[test]
fn a_main_menu_that_does_not_fit_marks_the_end_that_is_cut() {
    let mut sitting = Sitting::office();
    // Each game in progress adds a line.
    sitting.keys(ARENA).keys("Enter");
    let session = &mut sitting.interface.app.session;
    session.start_tour(Terms::default()).unwrap();
    session.start_mission(setup("retrieval", OFFICE, KIT, 1), Scoring::Recorded).unwrap();
    sitting.interface.follow(Flow::Home);
    let mut marks_after = |keys| {
        let picture = sitting.keys(keys).picture(80, 23);
        ["▲", "▼"].map(|mark| picture.content.iter().any(|cell| cell.symbol() == mark))
    };
    assert_eq!(marks_after("Esc"), [false, true]);
    assert_eq!(marks_after("Up"), [true, false]);
}
