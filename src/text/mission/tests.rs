//! The warnings that a listener gets in place of the screen's questions.

use super::{json::MissionState, questions::ask};
use crate::{
    controller::Scoring,
    testing::{Trial, session_in, setup},
    text::{
        commands::{MissionQuestion, TextCommand},
        words::Words,
    },
};

fn answer(game: &Trial, question: &str) -> String {
    let (word, words) = Words::of(question).unwrap();
    ask(&game.view(), MissionQuestion::named(&word).unwrap(), words, Vec::new).unwrap().join("\n")
}

#[test]
fn targets_and_actions_name_the_friends_that_a_blast_would_catch() {
    let game = Trial::fight("######## #1..aO2# ########", "units.1.items = ['pistol', 'grenade']");
    assert!(answer(&game, "targets 1").contains("can be shot. The blast will reach Rahman."));
    let actions = answer(&game, "actions 1");
    assert!(
        actions.contains("throw 1 grenade 4 1: 1 AP. The blast will reach Rahman."),
        "{actions}"
    );
}

#[test]
fn once_all_is_clear_the_status_says_who_could_be_woken() {
    let more =
        "units.1.items = ['medikit']\nunits.2.unconscious = true\nunits.a.unconscious = true";
    let mut mission = setup("annihilation", "###### >12.a# ######", more, 1);
    mission.brief.rules.everyone_out = true;
    assert!(
        answer(&Trial::of(mission), "status").contains("Rahman will come home with a lasting scar")
    );
}

#[test]
fn a_bot_is_told_what_would_stop_an_attack() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = session_in(&folder);
    let duel =
        setup("annihilation", r#"####### #1.".a# #######"#, "units.1.items = ['dart_gun']", 1);
    session.start_mission(duel, Scoring::Recorded).unwrap();
    let state = MissionState::of(session.games.mission().unwrap(), &session);
    let attack = &serde_json::to_value(state).unwrap()["attacks"][0];
    assert_eq!(attack["blocked"], "the glass stops the dart");
    assert_eq!(attack["chance"], 0);
}
