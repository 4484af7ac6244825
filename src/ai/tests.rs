//! Each behaviour on a small map. Rows are separated by spaces.

use super::*;
use crate::{
    mission::*,
    scenario::Spec,
    sim,
    testing::{Trial, any_mission, setup},
    text::mission::spell,
};

/// An alerted garrison, against a squad that never reacts.
fn battle(kind: &str, map: &str, more: &str) -> Trial {
    let mut setup = setup(kind, map, more, 2);
    setup
        .units
        .iter_mut()
        .filter(|it| it.role == Role::Trooper)
        .for_each(|it| it.order = StandingOrder::Hold);
    Trial::of(setup)
}

fn alerted(map: &str, more: &str) -> Trial {
    battle("annihilation", map, &format!("alarm = true\n{more}"))
}

/// Ends the squad's turn so many times, and returns all that the garrison orders.
fn orders(game: &mut Trial, difficulty: Difficulty, turns: u32) -> String {
    let (mut enemy, mut given) = (Tactician::new(Style::Garrison(difficulty), 1), Vec::new());
    for _ in 0..turns {
        game.run("end");
        while game.mission.to_move() == Some(Side::Enemy) {
            let view = game.mission.view(Side::Enemy);
            let command = enemy.decide(&view);
            given.push(spell(&view, command));
            game.mission.execute(command, Pictures::Off).unwrap();
        }
    }
    given.join("; ")
}

#[track_caller]
fn assert_orders(mut game: Trial, turns: u32, expected: &str) -> Trial {
    let given = orders(&mut game, Difficulty::Hard, turns);
    assert!(given.contains(expected), "no \"{expected}\" in: {given}");
    game
}

const DUEL: &str = "######### #1...a..# #.......# #########";

#[test]
fn a_patrol_walks_its_beat_from_the_second_turn() {
    let mut game = battle(
        "annihilation",
        "############ #1+a.......# ############",
        "units.a.patrol = [10, 1]",
    );
    orders(&mut game, Difficulty::Normal, 1);
    assert_eq!(game.pos("a"), (3, 1));
    assert!(orders(&mut game, Difficulty::Normal, 4).contains("go a 10 1; end; go a 5 1"));
}

#[test]
fn a_suspicious_enemy_comes_to_look() {
    let mut game = battle("annihilation", "###### #1+..# ####+# #.a..# ######", "");
    game.run("open 1 e");
    orders(&mut game, Difficulty::Normal, 2);
    assert!(game.view().progress.alarm.is_raised());
}

#[test]
fn hunters_search_until_they_find_the_squad() {
    assert_orders(
        alerted("############# #1..+...+..a# #...#...#...# #############", ""),
        4,
        "attack a 1",
    );
}

#[test]
fn the_belief_spreads_with_time_and_is_cleared_by_looking() {
    let mut game =
        alerted("################ #...........1/a# ################", "units.a.order = 'hold'");
    game.run("close 1 e; go 1 1 1; end");
    let (mut belief, view) = (Belief::default(), game.mission.view(Side::Enemy));
    belief.revise(&view);
    let at_first = belief.squares(&view).len();
    belief.spread(&view);
    assert!(belief.squares(&view).len() > at_first && at_first < 9);
    game.run("open a w");
    belief.revise(&game.mission.view(Side::Enemy));
    assert!(!belief.has_lead());
}

#[test]
fn guards_keep_their_posts_on_overwatch_and_a_hunter_cuts_off_the_exit() {
    let map = "################## >....+..a..+..b+1# #....#.....#..$### ##################";
    let game = assert_orders(
        battle("retrieval", map, "alarm = true\nunits.b.guard = true"),
        2,
        "overwatch b",
    );
    assert!(game.pos("a").0 <= 2 && game.pos("b") == (14, 1));
}

#[test]
fn fire_is_focused_on_the_weak() {
    assert_orders(
        alerted("####### #1...a# #2....# #######", "units.2.health = 6"),
        1,
        "attack a 2",
    );
}

#[test]
fn veterans_shoot_and_break_sight_while_militia_stand_there() {
    let map = "######## #1....a# ######.# ######.# ########";
    for (difficulty, exposed) in [(Difficulty::Hard, false), (Difficulty::Easy, true)] {
        let mut game = alerted(map, "units.1.max_health = 99");
        assert!(orders(&mut game, difficulty, 1).contains("attack a 1"));
        assert_eq!(game.notices("1", "a"), exposed);
    }
}

#[test]
fn an_attacker_takes_cover_if_there_is_some() {
    let mut game = alerted(
        "########## #1....=..# #.......b# #######.## #######a## ##########",
        "units.1.max_health = 99\nunits.b = { items = [], guard = true }\nunits.a.items = ['rifle']\nunits.a.skills = { heavy_firearms = 3 }",
    );
    orders(&mut game, Difficulty::Normal, 1);
    assert!(game.view().gives_cover(game.unit("1").pos, game.unit("a").pos), "{:?}", game.pos("a"));
}

#[test]
fn a_doorway_where_a_friend_was_shot_is_gone_round_or_grenaded() {
    let map = "######### #1../a.b# #...#...# #...+...# #########";
    let more = |items| {
        format!(
            "units.a.health = 1\nunits.a.order = 'hold'\nunits.b = {{ order = 'hold', items = [{items}] }}\nunits.1.max_health = 99\nalarm = true"
        )
    };
    let ambush = |items| {
        Trial::where_it_happens(
            map,
            &more(items),
            "end; step a w; react attack; end; order 1 hold; go 1 1 3",
            "is killed",
        )
    };
    let mut game = ambush("'pistol'");
    let enemy = game.mission.view(Side::Enemy);
    let belief = Belief::default();
    let route = |difficulty| {
        let situation = Situation::new(
            &enemy,
            Style::Garrison(difficulty).doctrine(&enemy),
            &belief,
            UnitSet::default(),
        );
        situation
            .distances([game.unit("1").pos])
            .to(game.unit("b").pos)
            .unwrap()
            .contains(&crate::grid::Pos::new(4, 1))
    };
    assert_eq!([route(Difficulty::Easy), route(Difficulty::Normal)], [true, false]);
    game = ambush("'pistol', 'grenade'");
    game.run("go 1 1 1");
    assert_orders(game, 1, "throw b grenade");
}

#[test]
fn a_huddle_is_grenaded_unless_a_friend_is_in_it() {
    let more = "units.a.items = ['pistol', 'grenade']";
    assert_orders(alerted("######## #12...a# ########", more), 1, "throw a grenade");
    assert!(
        !orders(&mut alerted("######## #1b2..a# ########", more), Difficulty::Hard, 1)
            .contains("throw")
    );
}

#[test]
fn specialists_play_their_roles() {
    let apart = "########## #1+...ab.# #.#......# ##########";
    assert_orders(
        alerted(apart, "units.a.items = ['medikit']\nunits.b.unconscious = true"),
        1,
        "heal a b",
    );
    assert_orders(alerted(apart, "units.a.class = 'officer'\nunits.b.morale = 0"), 1, "rally a b");
    assert_orders(alerted(apart, "units.a.morale = 3"), 1, "rest a");
    assert_orders(
        alerted(apart, "units.a = { class = 'juggernaut', guard = true }"),
        1,
        "transform a",
    );
    assert_orders(
        alerted("###### #1+.a# ######", "units.a = { items = ['scanner'], guard = true }"),
        2,
        "scan a",
    );
    assert_orders(
        alerted(DUEL, "units.a = { items = ['amplifier'], skills = { psionics = 3 } }"),
        1,
        "attack a 1 shock",
    );
    assert_orders(alerted(DUEL, "units.a.stunned = true"), 1, "recover a");
    assert_orders(
        alerted(DUEL, "units.a.items = ['shotgun']\nunits.1.max_health = 99"),
        3,
        "reload a",
    );
}

#[test]
fn the_broken_run_and_the_target_keeps_away() {
    let map = "############ >1..a/.....# #....#.....# ############";
    for (kind, more) in
        [("annihilation", "units.a.morale = 0"), ("assassination", "units.1.max_health = 99")]
    {
        let mut game = battle(kind, map, &format!("alarm = true\n{more}"));
        orders(&mut game, Difficulty::Normal, 1);
        assert!(!game.notices("1", "a") && game.pos("a").0 > 5, "{kind}");
    }
}

#[test]
fn every_turn_ends_well_within_bounds_however_shut_in_or_crowded() {
    for map in [
        "########### #1+abcdefg# ###########",
        "####### #1/a/b# ###+### #cdefg# #hijkl# #######",
        "####### #12+ab# #34#cd# #######",
    ] {
        let mut game = alerted(map, "units.1.max_health = 99");
        let enemies = game.mission.view(Side::Enemy).active().count();
        assert!(
            orders(&mut game, Difficulty::Hard, 1).split(';').count()
                < enemies * MOST_ORDERS_EACH / 3,
            "{map}"
        );
    }
}

#[test]
fn no_bot_is_ever_refused_and_tactics_beat_rushing() {
    let wins = |bot| {
        let games: Vec<_> =
            (0..48).map(|seed| sim::missions::play(any_mission(seed), bot)).collect();
        assert!(games.iter().all(|it| it.refused == 0));
        games.iter().filter(|it| it.verdict == Some(Verdict::Won)).count()
    };
    let tactical = wins(Bot::Tactical);
    assert!([Bot::Rush, Bot::Sprint].into_iter().all(|bot| wins(bot) < tactical));
}

#[test]
fn the_simulator_gives_the_same_results_on_any_number_of_cores() {
    let results = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let figures = serde_json::json!(pool.install(|| sim::missions::run(
            Spec::default(),
            Bot::Tactical,
            24
        )));
        [figures["by_type"].clone(), figures["uses"].clone()]
    };
    assert_eq!(results(1), results(3));
}
