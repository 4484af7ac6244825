//! The garrison's behaviours, each on a small map whose rows are separated by spaces.

use super::*;
use crate::{
    ai::agenda::MOST_ORDERS_EACH,
    grid::Pos,
    mission::*,
    scenario::{Preference, Spec, generate},
    testing::{Trial, setup},
};

/// Begins a mission in which the squad never reacts.
fn battle(kind: &str, map: &str, more: &str) -> Trial {
    let mut setup = setup(kind, map, more, 2);
    for trooper in setup.units.iter_mut().filter(|unit| unit.role == Role::Trooper) {
        trooper.order = StandingOrder::Hold;
    }
    Trial::of(setup)
}

fn alerted(map: &str, more: &str) -> Trial {
    alerted_on("hard", map, more)
}

fn alerted_on(difficulty: &str, map: &str, more: &str) -> Trial {
    battle("annihilation", map, &format!("alarm = true\ndifficulty = '{difficulty}'\n{more}"))
}

/// Ends the squad's turn so many times, and returns all that the garrison orders.
fn orders(game: &mut Trial, turns: u32) -> String {
    let turns = (0..turns).map(|_| game.enemy_turn().0.join("; "));
    turns.collect::<Vec<_>>().join("; ")
}

#[track_caller]
fn assert_orders(mut game: Trial, turns: u32, expected: &str) -> Trial {
    let given = orders(&mut game, turns);
    assert!(given.contains(expected), "no \"{expected}\" in: {given}");
    game
}

const DUEL: &str = "######### #1...a..# #.......# #########";

#[test]
fn a_patrol_walks_its_beat_from_the_second_turn_and_rests_at_each_end() {
    let mut game = battle(
        "annihilation",
        "############ #1+a.......# ############",
        "units.a.patrol = [10, 1]",
    );
    for column in [3, 7, 10, 10, 6, 3, 3] {
        game.enemy_turn();
        assert_eq!(game.pos("a").0, column);
    }
}

#[test]
fn a_suspicious_enemy_comes_to_look() {
    let mut game = battle("annihilation", "###### #1+..# ####+# #.a..# ######", "");
    game.run("open 1 e");
    orders(&mut game, 2);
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
    let view = game.mission.view(Side::Enemy);
    let mut belief = Belief::default();
    belief.revise(&view);
    let at_first = belief.squares_to_search(&view).len();
    belief.spread(&view);
    assert!(belief.squares_to_search(&view).len() > at_first && at_first < 9);
    game.run("open a w");
    belief.revise(&game.mission.view(Side::Enemy));
    assert!(!belief.has_lead());
}

#[test]
fn guards_keep_their_posts_on_overwatch_and_a_hunter_cuts_off_the_exit() {
    let map = "################## >....+.ac..+..b+1# #....#.....#..$### ##################";
    let game = assert_orders(
        battle("retrieval", map, "alarm = true\nunits.b.guard = true\nunits.c.speed = 1"),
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
    for (difficulty, exposed) in [("hard", false), ("easy", true)] {
        let mut game = alerted_on(difficulty, map, "units.1.max_health = 99");
        assert!(orders(&mut game, 1).contains("attack a 1"));
        assert_eq!(game.notices("1", "a"), exposed);
    }
}

#[test]
fn an_attacker_takes_cover_if_there_is_some() {
    let mut game = alerted(
        "########## #1....=..# #.......b# #######.## #######a## ##########",
        "units.1.max_health = 99\nunits.b = { items = [], guard = true }\nunits.a.items = ['rifle']\nunits.a.skills = { heavy_firearms = 3 }",
    );
    orders(&mut game, 1);
    assert!(game.view().gives_cover(game.unit("1").pos, game.unit("a").pos), "{:?}", game.pos("a"));
}

#[test]
fn a_doorway_where_a_friend_was_shot_is_grenaded() {
    let map = "######### #1../a.b# #...#...# #...+...# #########";
    let more = "
        alarm = true
        units.1.max_health = 99
        units.a = { health = 1, order = 'hold' }
        units.b = { order = 'hold', items = ['pistol', 'grenade'] }
    ";
    let ambush = "end; step a w; react attack; end; order 1 hold; go 1 1 3";
    let mut game = Trial::where_it_happens(map, more, ambush, "is killed");
    game.run("go 1 1 1");
    assert_orders(game, 1, "throw b grenade");
}

#[test]
fn a_huddle_is_grenaded_unless_a_friend_is_in_it() {
    let more = "units.a.items = ['pistol', 'grenade']";
    assert_orders(alerted("######## #12...a# ########", more), 1, "throw a grenade");
    assert!(!orders(&mut alerted("######## #1b2..a# ########", more), 1).contains("throw"));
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
        orders(&mut game, 1);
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
        assert!(orders(&mut game, 1).split(';').count() < enemies * MOST_ORDERS_EACH / 3, "{map}");
    }
}

#[test]
fn a_medic_does_not_come_to_a_body_that_nobody_has_seen() {
    let more = "units.1 = { sneaking = true, skills = { stealth = 4, unarmed = 2 } }\nunits.a.facing = 'e'\nunits.b.items = ['medikit']";
    let mut game = battle("annihilation", "######### #1a..+.b# #########", more);
    game.run("attack 1 a melee");
    orders(&mut game, 4);
    assert_eq!((game.pos("b"), game.unit("a").life), ((7, 1), Life::Unconscious));
}

#[test]
fn no_bolt_is_fired_at_long_odds_except_by_militia() {
    let map = format!("{0} #1{1}a# {0}", "#".repeat(20), ".".repeat(16));
    let more = "units.a = { guard = true, skills = { light_firearms = 1 } }";
    let fires = |difficulty| orders(&mut alerted_on(difficulty, &map, more), 1).contains("attack");
    assert_eq!(["easy", "normal", "hard"].map(fires), [true, false, false]);
}

/// The squad has been heard, and waits in a room that has one door to the east and one to the south.
fn besieged(difficulty: &str) -> Trial {
    let map = "############### #1..#.....#...# #...+.....+.a.# #...#.....#.b.# ##+####+###.c.# #.........+...# ###############";
    let more = "units.1 = { max_health = 99, items = ['grenade'] }";
    let mut game = alerted_on(difficulty, map, more);
    game.run("throw 1 grenade 1 2");
    game
}

#[test]
fn veterans_gather_call_the_breach_and_come_by_two_doors_on_the_next_turn() {
    let mut game = besieged("hard");
    let breaches = |game: &Trial| {
        let called = game.view().marks().filter(|&(_, kind)| kind == MarkKind::Breach);
        called.map(|(door, _)| door).collect::<Vec<_>>()
    };
    while breaches(&game).is_empty() {
        game.enemy_turn();
        assert!(game.view().threats().count() == 0 && game.view().clock.turn < 6);
    }
    let doors = breaches(&game);
    assert_eq!(doors.len(), 2);
    let (_, events) = game.enemy_turn();
    let opened = |door: &Pos| {
        events.iter().any(|event| matches!(event, Event::DoorOpened { at, .. } if at == door))
    };
    assert!(doors.iter().all(opened));
    assert!(
        events.iter().filter(|event| matches!(event, Event::Unit(_, UnitEvent::Spotted))).count()
            >= 2
    );
}

#[test]
fn militia_make_no_plan() {
    let given = orders(&mut besieged("easy"), 3);
    assert!(given.contains("attack") && !given.contains("call"), "{given}");
}

#[test]
fn a_search_goes_in_pairs_to_different_places() {
    let map = "##################### #1+.......#.........# #.#.......+.ab......# ######+####.cd......# #.........+.........# #####################";
    let mut game = alerted(map, "");
    game.run("end");
    let view = game.mission.view(Side::Enemy);
    let mut garrison = GarrisonAi::default();
    garrison.decide(&view);
    let jobs: Vec<_> = view.active().map(|unit| garrison.plan.job(unit)).collect();
    let is_shared = |job: &Job| jobs.iter().filter(|&other| other == job).count() == 2;
    assert!(jobs.iter().all(|job| matches!(job, Job::Search(_)) && is_shared(job)), "{jobs:?}");
}

#[test]
fn the_last_of_a_beaten_garrison_gives_up_unless_it_is_the_marked_one() {
    let end = |kind| {
        let mut game =
            battle(kind, "####### >1..a.# #2....# #######", "alarm = true\nunits.a.health = 3");
        orders(&mut game, 1);
        (game.unit("a").place, game.view().progress.verdict)
    };
    assert_eq!(end("annihilation"), (Place::Left, Some(Verdict::Won)));
    assert_eq!(end("assassination"), (Place::OnSite, None));
}

#[test]
fn a_room_is_not_taken_for_empty_because_a_camera_or_a_sentry_gun_is_in_it() {
    let map = "############ #1.b.#.....# #....#..a..# #+######+### #..........# ############";
    for class in ["camera", "sentry"] {
        let mut game = alerted(map, &format!("units.b = {{ class = '{class}', facing = 'e' }}"));
        let is_found = (0..6).any(|_| {
            game.enemy_turn();
            game.view().labelled(Label::Enemy('a')).is_some()
        });
        assert!(is_found, "{class}");
    }
}

#[test]
fn a_search_always_ends_in_the_room_where_the_squad_waits() {
    let missions = [
        (406, "hard", "habitat", "mutineers"),
        (7, "normal", "habitat", "combine"),
        (499, "normal", "ship", "combine"),
        (2, "normal", "ship", "combine"),
        (2, "normal", "ship", "mutineers"),
    ];
    for (seed, difficulty, site, foe) in missions {
        let spec = Spec {
            seed,
            kind: Some(MissionType::Annihilation),
            difficulty: difficulty.parse().unwrap(),
            site: Preference::Exactly(site.parse().unwrap()),
            foe: Preference::Exactly(foe.parse().unwrap()),
            twist: Preference::Exactly(Some("expected".parse().unwrap())),
            ..Spec::training(0)
        };
        for door in [Terrain::CLOSED_DOOR, Terrain::WEDGED_DOOR] {
            assert!(is_found_behind(door, generate(&spec)), "{seed} {site} {foe} {door}");
        }
    }
}

/// Whether the garrison finds a squad that stays where it starts, with its nearest door made into `door`.
fn is_found_behind(door: Terrain, mut setup: Setup) -> bool {
    let start = setup.units[0].pos;
    let doors = setup.terrain.squares_where(|terrain| terrain == Terrain::CLOSED_DOOR);
    let nearest = doors.min_by_key(|pos| pos.distance(start)).unwrap();
    setup.terrain[nearest] = door;
    let mut game = Trial::of(setup);
    game.hold_fire();
    (0..25).any(|_| {
        game.enemy_turn();
        game.view().known.contacts.iter().any(Contact::is_threat)
    })
}

#[test]
fn a_machine_with_no_hands_forces_a_wedge() {
    let mut game =
        alerted("###### #1+a.# ######", "units.a.class = 'enforcer'\nunits.1.items = ['wedge']");
    game.run("place 1 wedge e");
    assert_orders(game, 1, "work");
}
