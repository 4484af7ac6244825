//! These tests cover the menus, the options and the settings file.

use strum::VariantArray;

use super::*;
use crate::{
    controller::Game,
    request::{self, MenuItem},
    settings::{Settings, ThemeName},
    terminal::Key,
    testing::give_orders,
    ui::{Flow, keys::Verb},
};

// These keys lead from a mission to an item of the main menu.
const DAILY: &str = "Esc 5 Enter";
const DRILLS: &str = "Esc 6 Enter";
const ARENA: &str = "Esc 7 Enter";
const SAVE: &str = "Esc 9 Enter";
const LOAD: &str = "Esc 9 Down Enter";
const OPTIONS: &str = "Esc Up Up Up Up Enter";

impl Sitting {
    /// Opens on a mission, with a save, a replay, a result and a death behind it.
    fn with_every_list_filled() -> Self {
        let mut sitting = Self::bereaved();
        let session = &mut sitting.interface.app.session;
        session.start_mission(setup("retrieval", OFFICE, KIT, 1), Scoring::Recorded).unwrap();
        play_out(session);
        // The first of these is kept under Load when the second takes its place.
        for _ in 0..2 {
            session.start_mission(setup("retrieval", OFFICE, KIT, 1), Scoring::Recorded).unwrap();
            give_orders(session, "crouch 1");
        }
        sitting.interface.follow(Flow::Home);
        sitting
    }
}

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
    let session = &mut sitting.interface.app.session;
    give_orders(session, "go 1 3 2; step 1 e; go 1 9 2; end");
    play_out(session);
    sitting.keys("Space Enter").shows("Next drill").keys("Enter").shows("Cover · turn 1");
    sitting.keys(DRILLS).shows("done").shows("► 2. Cover");
}

#[test]
fn a_drill_names_the_players_own_keys() {
    let mut sitting = Sitting::with(setup("retrieval", OFFICE, KIT, 1), "keys.go = 'F5'");
    // The second step of the first drill names the key, and it comes once the door is open.
    sitting.keys(DRILLS).keys("Enter Down Right Right Right").says("or with [F5]");
}

#[test]
fn the_main_menu_lists_every_item_under_its_heading() {
    let mut sitting = Sitting::with_every_list_filled();
    let screen =
        text_of(&sitting.keys("Esc").shows("► Continue mission").picture(80, 40)).to_lowercase();
    for item in MenuItem::VARIANTS {
        let (_, under_its_heading) = screen.split_once(&item.section().to_lowercase()).unwrap();
        assert!(
            under_its_heading.contains(&item.to_string().to_lowercase()),
            "no {item} in\n{screen}"
        );
    }
}

#[test]
fn the_main_menu_hides_a_list_until_it_has_something_in_it() {
    let offered = |sitting: &mut Sitting| {
        let screen = sitting.shows("C A D R E").screen();
        ["Load", "Replays", "Record", "Memorial"].map(|list| screen.contains(&format!("  {list}")))
    };
    assert_eq!(offered(Sitting::office().keys("Esc")), [false; 4]);
    let mut with_a_save = Sitting::office();
    with_a_save.keys(SAVE).keys("A l Enter").interface.follow(Flow::Home);
    assert_eq!(offered(with_a_save.keys("Esc")), [true, false, false, false]);
    assert_eq!(offered(Sitting::debriefed().keys("Enter")), [false, true, true, false]);
}

#[test]
fn the_daily_warns_before_a_first_try_and_not_before_practice() {
    let is_started =
        |sitting: &Sitting| sitting.interface.app.session.games.in_progress(Game::Daily);
    let mut sitting = Sitting::office();
    sitting.keys(DAILY).shows("There is one mission each day").keys("Down Enter");
    assert!(!is_started(&sitting));
    assert!(is_started(sitting.keys("Enter Enter")));
    let session = &mut sitting.interface.app.session;
    request::abandon(session, Game::Daily).unwrap();
    session.start_mission(setup("retrieval", OFFICE, KIT, 1), Scoring::Recorded).unwrap();
    sitting.interface.follow(Flow::Home);
    assert!(is_started(sitting.keys(DAILY).does_not_show("There is one mission each day")));
}

#[test]
fn a_debriefing_sets_the_score_among_earlier_ones_and_charts_them_at_80_by_24() {
    let mut sitting = Sitting::office();
    // Each turn that is wasted lowers the score.
    for (turns_wasted, standing) in [
        (2, "This is your first win on Normal."),
        (0, "That is a new best on Normal!"),
        (1, "That ranks 2 among your 3 wins on Normal."),
        (0, "That equals your best on Normal."),
    ] {
        let session = &mut sitting.interface.app.session;
        let mission = setup("retrieval", "##### >1.$# #234# #####", "", 1);
        session.start_mission(mission, Scoring::Recorded).unwrap();
        for _ in 0..turns_wasted {
            give_orders(session, "end");
        }
        give_orders(session, "go 1 3 1; take 1 card; go 1 0 1");
        sitting.interface.follow(Flow::Home);
        let screen = sitting.says(standing).screen();
        let (_, chart) = screen.split_once("Recent scores").unwrap();
        assert!(chart.contains('█'), "{screen}");
        for win in &sitting.interface.app.session.archive.record().missions {
            assert!(chart.contains(&win.score.to_string()), "{screen}");
        }
    }
}

#[test]
fn a_main_menu_that_does_not_fit_marks_the_end_that_is_cut() {
    let mut sitting = Sitting::with_every_list_filled();
    // Each game in progress adds a line.
    let session = &mut sitting.interface.app.session;
    session.start_arena_drill().unwrap();
    session.start_mission(setup("retrieval", OFFICE, KIT, 1), Scoring::Recorded).unwrap();
    sitting.interface.follow(Flow::Home);
    let mut marks_after = |keys| {
        let picture = sitting.keys(keys).picture(80, 23);
        ["▲", "▼"].map(|mark| picture.content.iter().any(|cell| cell.symbol() == mark))
    };
    assert_eq!(marks_after("Esc"), [false, true]);
    assert_eq!(marks_after("Up"), [true, false]);
}
