//! Missions that end only when everyone is out.

use crate::{
    mission::*,
    testing::{Trial, setup},
};

fn on_tour(kind: &str, map: &str, more: &str) -> Trial {
    let mut setup = setup(kind, map, more, 1);
    setup.brief.rules.everyone_out = true;
    Trial::of(setup)
}

fn verdict(game: &Trial) -> Option<Verdict> {
    game.view().progress.verdict
}

#[test]
fn a_card_that_is_out_wins_only_once_the_last_trooper_has_left() {
    let mut game = on_tour("retrieval", "######## >1$.+.a# >2..#### ########", "");
    game.run("step 1 e; take 1 card; go 1 0 1");
    assert_eq!(verdict(&game), None);
    game.refuses("finish", "no enemy is here");
    game.run("step 2 w");
    assert_eq!(verdict(&game), Some(Verdict::Won));
}

#[test]
fn walking_out_with_the_job_undone_loses() {
    let mut game = on_tour("annihilation", "####### >1.+.a# #######", "");
    game.run("step 1 w");
    assert_eq!(verdict(&game), Some(Verdict::Lost(Defeat::Withdrew)));
}

#[test]
fn once_all_is_clear_finishing_brings_the_fallen_home_with_their_kit() {
    let more = "units.1.items = ['blade']\nunits.1.sneaking = true\nunits.2.unconscious = true\nunits.a.facing = 'e'\n\
        [[piles]]\nat = [1, 1]\nitems = ['grenade']";
    let mut game = on_tour("annihilation", "###### >2.1a# ######", more);
    assert!(game.run("attack 1 a melee").contains(&"recalled") && verdict(&game).is_none());
    assert_eq!(game.view().left_behind(|unit| unit.is_active()), [&game.unit("2").name]);
    game.run("finish");
    assert_eq!((verdict(&game), game.unit("2").place), (Some(Verdict::Won), Place::Left));
    assert!(game.unit("2").kit.has(ItemKind::GRENADE));
}

#[test]
fn a_dead_hostage_does_not_end_it() {
    let mut game = on_tour(
        "hostage",
        "######### >1..H.+a# #########",
        "units.1.items = ['grenade']\nunits.H.max_health = 1",
    );
    assert!(game.run("throw 1 grenade 4 1").contains(&"recalled") && verdict(&game).is_none());
    game.run("step 1 w");
    assert_eq!(verdict(&game), Some(Verdict::Lost(Defeat::HostagesDead)));
}

#[test]
fn a_single_mission_cannot_be_finished_by_an_order() {
    Trial::new("###### #1.+a# ######", "").refuses("finish", "only a mission of a tour");
}

#[test]
fn mercy_turns_a_mortal_blow_on_a_conscious_trooper_into_a_knockout() {
    for (mercy, life) in [(0, Life::Dead), (100, Life::Unconscious)] {
        let mut setup = setup(
            "annihilation",
            "######## #12..+a# ########",
            "units.1 = { items = ['grenade'], health = 2 }",
            1,
        );
        setup.brief.rules.mercy = mercy;
        let mut game = Trial::of(setup);
        game.run("throw 1 grenade 1 1");
        assert_eq!(game.unit("1").life, life);
    }
}

#[test]
fn once_all_is_clear_a_medikit_only_wakes() {
    let more = "units.1 = { items = ['blade', 'medikit'], sneaking = true, health = 15 }\n\
        units.2.unconscious = true\nunits.a.facing = 'e'";
    let mut game = on_tour("annihilation", "###### >.21a# ######", more);
    game.run("attack 1 a melee");
    game.refuses("heal 1 1", "can now only wake");
    assert!(game.view().describe_cost_of_finishing().is_some());
    game.run("heal 1 2");
    assert!(game.unit("2").is_active() && game.view().describe_cost_of_finishing().is_none());
}
