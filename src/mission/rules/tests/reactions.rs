//! Opportunity attacks, overwatch and surprise.

use super::{DUEL, PASSIVE};
use crate::{
    mission::*,
    testing::{Trial, setup},
};

/// Both sides have faced each other for a turn, so nobody is surprised. It is the squad's move.
fn standoff(map: &str, more: &str) -> Trial {
    let mut game = Trial::new(
        map,
        &format!("alarm = true\nunits.1.max_health = 99\nunits.a.max_health = 99\n{more}"),
    );
    game.run("end; end");
    game
}

fn is_asked(game: &Trial) -> bool {
    game.view().question.is_some()
}

#[test]
fn stepping_standing_aiming_and_using_a_door_each_give_the_first_blow() {
    let map = "######### #.####### #/####### #1...a..# #+####### #.####### #########";
    for command in ["step 1 e", "crouch 1; stand 1", "open 1 s", "close 1 n", "attack 1 a aimed"] {
        let mut game = standoff(map, "units.a.order = 'aimed'");
        let events = game.attempt(command).unwrap();
        let first = events.iter().find_map(|event| match event {
            Event::Attacked(blow) => Some((blow.attacker, blow.timing)),
            _ => None,
        });
        assert_eq!(first, Some((game.unit("a").id, Timing::Reaction)), "{command}");
        assert_eq!(game.budget("a").0, 3);
    }
}

#[test]
fn a_snap_shot_or_crouching_draws_nothing_and_a_unit_reacts_once() {
    let mut game = standoff(DUEL, "units.a.order = 'aimed'");
    game.run("crouch 1");
    assert_eq!(game.budget("a").0, 4);
    game.run("step 1 e; step 1 s");
    assert_eq!(game.budget("a").0, 3);
    let mut game = standoff(DUEL, "units.a.order = 'aimed'");
    game.run("attack 1 a snap");
    assert_eq!(game.budget("a").0, 4);
}

#[test]
fn holding_too_few_ap_the_wrong_range_and_surprise_each_deny_it() {
    for (order, before) in [("hold", ""), ("melee", ""), ("snap", "end; rest a; step a s; end")] {
        let mut game =
            standoff(DUEL, &format!("units.1.order = 'hold'\nunits.a.order = '{order}'"));
        game.run(before);
        assert!(!game.run("step 1 e").contains(&"attacked"), "{order}");
    }
    let mut game = Trial::where_it_happens(
        "####### #1+..a# #######",
        "units.a.order = 'aimed'",
        "open 1 e",
        "is surprised",
    );
    assert!(!game.run("step 1 e").contains(&"attacked"));
}

#[test]
fn enemies_start_with_ap_in_hand() {
    Trial::where_it_happens(DUEL, "alarm = true\nunits.a.order = 'aimed'", "step 1 e", "reacts");
}

#[test]
fn ask_pauses_the_enemy_turn_with_one_question_for_all() {
    let mut game = standoff("######### #1...a..# #2......# #########", "");
    game.run("end; step a e");
    assert_eq!(game.mission.to_move(), Some(Side::Squad));
    assert_eq!(game.view().offers().len(), 2);
    assert!(game.view().legal().iter().all(|command| matches!(command, Command::React(_))));
    game.refuses("step 1 e", "first decide whether to attack");
    game.run("react attack 2");
    assert_eq!(game.view().offers().len(), 1);
    assert!(game.run("react attack").contains(&"attacked"));
    assert_eq!(game.mission.to_move(), Some(Side::Enemy));
}

#[test]
fn waiting_asks_again_only_at_much_better_odds_or_when_the_enemy_aims() {
    let map = "############## #1..........a# ##############";
    let mut game = standoff(map, "");
    game.run("end; go a 2 1; react wait");
    assert!(is_asked(&game) && game.pos("a").0 < 10);

    let mut game = standoff(map, "");
    game.run("end; step a w; react wait; step a w");
    assert!(!is_asked(&game));
    game.run("attack a 1 aimed");
    assert!(is_asked(&game));
    assert!(game.run("react wait").contains(&"attacked"));
}

#[test]
fn holding_lasts_the_turn() {
    let mut game = standoff(DUEL, "");
    game.run("end; go a 2 1; react hold; attack a 1 aimed");
    assert!(!is_asked(&game) && game.pos("a") == (2, 1));
    game.run("end; end; step a e");
    assert!(is_asked(&game));
}

#[test]
fn a_long_move_costs_no_more_for_being_held_up_by_a_question() {
    let mut unasked = standoff(DUEL, "units.a.order = 'hold'");
    unasked.run("go 1 4 1");
    let mut asked = standoff(DUEL, "");
    asked.run("go 1 4 1; react hold");
    assert_eq!((asked.pos("1"), asked.budget("1")), ((4, 1), unasked.budget("1")));
}

#[test]
fn an_attack_stops_a_long_move_and_a_kill_stops_the_shot() {
    let mut game = standoff(DUEL, "units.a.order = 'aimed'");
    game.run("go 1 4 1");
    assert_eq!(game.pos("1"), (2, 1));

    let more = "alarm = true\nunits.a.health = 1";
    let game = Trial::where_it_happens(
        "####### #1.a+b# #######",
        more,
        "end; attack a 1 aimed; react attack",
        "is killed",
    );
    assert_eq!(game.unit("1").health.missing(), 0);
}

#[test]
fn overwatch_ends_the_turn_and_pays_for_an_attack_without_the_penalty() {
    let chance = |before: &str| {
        let mut game = standoff(DUEL, "units.1.order = 'ask'");
        game.run(&format!("{before}; end; step a w"));
        let offer = game.view().offers().remove(0);
        (offer.strike.odds.to_string().contains("-20 reaction"), offer.strike.ap > Ap(0))
    };
    assert_eq!([chance(""), chance("overwatch 1")], [(true, true), (false, false)]);

    let mut game = Trial::new(DUEL, PASSIVE);
    game.run("overwatch 1");
    game.refuses("step 1 e", "on overwatch");
    assert_eq!(game.unit("1").surprise_chance(), 0);
}

#[test]
fn the_squad_can_be_surprised_and_busy_hands_make_it_likelier() {
    let surprises = |before: &str| {
        let trial =
            |seed| Trial::of(setup("annihilation", "###### #1.+a# ######", "alarm = true", seed));
        let is_caught = |seed: &u64| {
            let mut game = trial(*seed);
            game.run(&format!("{before}; end; open a w")).contains(&"status_began")
        };
        (0..150).filter(is_caught).count()
    };
    let idle = surprises("");
    let busy = surprises("stow 1 pistol");
    assert!((1..20).contains(&idle) && busy > 30, "{idle} idle and {busy} busy");
}
