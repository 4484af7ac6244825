//! Each cue and each effect of a trigger.

use crate::{
    grid::Pos,
    mission::*,
    testing::{Trial, reloaded, setup},
};

/// Enemies a and b are each shut in a room.
const ROOMS: &str = "########### >1.C..$.+a# #.......### #.......+b# ###########";

fn scripted(triggers: &str) -> Trial {
    Trial::of(setup("retrieval", ROOMS, &format!("triggers = [{triggers}]"), 1))
}

fn lines_said(game: &mut Trial, commands: &str) -> Vec<String> {
    let events = game.attempt(commands).unwrap().into_iter();
    events
        .filter_map(|event| if let Event::Announced(line) = event { Some(line) } else { None })
        .collect()
}

#[test]
fn a_trigger_fires_at_its_cue_and_no_sooner_and_only_once() {
    for (when, before, cue) in [
        ("turn = 3", "end; end; end", "end"),
        ("wait = 1", "end", "end"),
        ("alarm = true", "step 1 s", "throw 1 grenade 5 3"),
        ("reach = [[4, 2], [4, 3]]", "go 1 3 2", "go 1 4 2"),
        ("reach = [[7, 1]], by = 'a'", "end; open a w; step a w", "step a w"),
        ("prize = true", "go 1 6 1", "take 1 card"),
        ("work = [3, 1], turns = 2", "step 1 e; step 1 e; end; end", "work 1 3 1"),
    ] {
        let more = format!(
            "units.1 = {{ items = ['grenade'], order = 'hold' }}\ntriggers = [{{ when = {{ {when} }}, say = 'Now' }}]"
        );
        let mut game = Trial::of(setup("retrieval", ROOMS, &more, 1));
        assert!(lines_said(&mut game, before).is_empty(), "{when}");
        assert_eq!(lines_said(&mut game, cue), ["Now"], "{when}");
        assert!(lines_said(&mut game, "end; end").is_empty(), "{when}");
    }
}

#[test]
fn a_long_move_stops_on_the_square_where_a_trigger_speaks() {
    let mut game = scripted("{ when = { reach = [[3, 3]] }, say = 'Halt' }");
    game.run("go 1 1 3; go 1 7 3");
    assert_eq!(game.pos("1"), (3, 3));
}

#[test]
fn wounds_and_falls_are_cues() {
    let has_fired = |game: &Trial| game.view().objectives().last().unwrap().done;
    for (when, falls_needed) in [("falls = 'a'", 1), ("out = 2", 2), ("clear = true", 2)] {
        let mut game = scripted(&format!("{{ when = {{ {when} }}, objective = 'Do it' }}"));
        for label in &["a", "b"][..falls_needed] {
            assert!(!has_fired(&game), "{when}");
            game.strike_down(label);
        }
        assert!(has_fired(&game), "{when}");
    }
    for (health, is_hurt_enough) in [("", true), (", health = 50", false)] {
        let more = format!(
            "units.1.items = ['grenade']\nunits.a.max_health = 99\n\
             triggers = [{{ when = {{ hurt = 'a'{health} }}, objective = 'Hurt it' }}]"
        );
        let mut game = Trial::fight("######## #1....a# ########", &more);
        assert!(!has_fired(&game));
        game.run("throw 1 grenade 6 1");
        assert_eq!(has_fired(&game), is_hurt_enough);
    }
}

#[test]
fn a_hostage_with_work_to_be_done_is_found_and_then_worked_free_by_stepping_into_them() {
    let more = "triggers = [{ name = 'seen', when = { found = [4, 1] } }, \
                { after = 'seen', when = { work = [4, 1] }, say = 'Free' }]";
    let mut game = Trial::of(setup("hostage", "######## >1+.H#a# ####.+.# ########", more, 1));
    assert_eq!(game.view().work().count(), 0);
    game.run("step 1 e; go 1 3 1");
    game.refuses("untie 1 H1", "locked down");
    assert_eq!(lines_said(&mut game, "step 1 e"), ["Free"]);
    assert!(game.view().has_the_prize());
}

#[test]
fn ways_are_sealed_and_opened_and_the_squad_is_told_of_exits_and_of_what_it_sees() {
    let mut game = scripted(
        "{ when = { turn = 2 }, seal = [[0, 1], [8, 1]], ground = [{ at = [2, 3], to = 'crate' }] }, \
         { when = { turn = 3 }, open = [[8, 1], [10, 3]] }",
    );
    game.run("end; end");
    assert_eq!([game.ground(0, 1), game.ground(8, 1), game.ground(2, 3)], ['Y', 'Z', 'X']);
    game.refuses("step 1 w", "sealed exit is in the way");
    game.hold_fire();
    game.run("end; end");
    assert_eq!([game.ground(8, 1), game.ground(10, 3)], ['/', '>']);

    let mut game = scripted("{ when = { turn = 2 }, ground = [{ at = [9, 2], to = 'rubble' }] }");
    assert!(!game.run("end; end").contains(&"altered") && game.ground(9, 2) == '#');
    assert_eq!(game.mission.view(Side::Enemy).terrain(Pos::new(9, 2)), Terrain::RUBBLE);
}

#[test]
fn the_squad_is_told_when_a_door_that_it_knows_as_sealed_opens_out_of_its_sight() {
    let map = "########### >1.$+..Za.# ###########";
    let opening = "triggers = [{ when = { turn = 2 }, open = [[7, 1]] }]";
    let mut game = Trial::of(setup("retrieval", map, opening, 1));
    assert_eq!(game.ground(7, 1), 'Z');
    assert!(game.run("end; end").contains(&"altered") && game.ground(7, 1) == '/');
}

#[test]
fn nobody_and_nothing_is_walled_in() {
    let game =
        scripted("{ ground = [{ at = [1, 1], to = 'wall' }, { at = [6, 1], to = 'wall' }] }");
    assert_eq!([game.ground(1, 1), game.ground(6, 1)], ['.', '.']);
}

#[test]
fn a_wave_is_marked_for_a_turn_and_enters_unable_to_attack() {
    let mut game =
        scripted("{ when = { turn = 2 }, wave = ['b'], send = { b = [7, 3] }, alarm = true }");
    assert_eq!(game.guards().count(), 1);
    assert!(game.run("end; end").contains(&"wave_marked") && game.is_alarm_raised());
    assert!(game.view().marks().any(|mark| mark == (Pos::new(9, 3), MarkKind::Wave)));
    game.hold_fire();
    let (orders, _) = game.enemy_turn();
    assert_eq!(game.pos("b"), (7, 3));
    assert!(orders.iter().all(|order| !order.starts_with("attack b")), "{orders:?}");
    assert_eq!(game.view().announced_entries().count(), 0);
}

#[test]
fn a_trooper_is_warned_of_standing_where_a_wave_will_see_them() {
    let more = "triggers = [{ wave = ['b'] }]";
    let game = Trial::of(setup("annihilation", "######## #1..b#a# ####.+.# ########", more, 1));
    assert!(game.view().describe_coming_danger().unwrap().contains("will be noticed"));
}

#[test]
fn a_target_that_withdraws_loses_the_mission() {
    let more = "triggers = [{ when = { turn = 2 }, withdraw = ['a'] }]";
    let mut game = Trial::of(setup("assassination", ROOMS, more, 1));
    game.run("end; end");
    assert_eq!(game.view().progress.verdict, Some(Verdict::Lost(Defeat::TargetEscaped)));
}

#[test]
fn a_mission_is_lost_once_its_last_exit_is_shut_for_good() {
    let shut = "{ name = 'shut', when = { turn = 2 }, seal = [[0, 1]] }";
    let verdict_after = |triggers: &str| {
        let mut game = scripted(triggers);
        game.run("end; end");
        game.view().progress.verdict
    };
    assert_eq!(verdict_after(shut), Some(Verdict::Lost(Defeat::NoWayOut)));
    assert_eq!(
        verdict_after(&format!("{shut}, {{ when = {{ prize = true }}, open = [[0, 1]] }}")),
        None
    );
}

#[test]
fn a_countdown_and_an_objective_show_while_their_trigger_is_armed_and_survive_a_save() {
    let mut game = scripted(
        "{ name = 'start', when = { turn = 2 } }, \
         { name = 'stop', after = 'start', when = { work = [3, 1] }, objective = 'Stop it' }, \
         { after = 'start', unless = ['stop'], when = { wait = 3 }, countdown = 'Boom', say = 'Boom' }",
    );
    assert_eq!(game.view().describe_standing().len(), 3);
    game.run("end; end; end; end");
    game.mission = reloaded(&game.mission);
    assert_eq!(
        game.view().describe_standing()[2..],
        ["To do: Stop it.", "The alarm has not been raised.", "Boom in 2 turns."]
    );
    assert!(lines_said(&mut game, "step 1 e; step 1 e; end; end; end; end; end; end").is_empty());
    assert_eq!(
        game.view().describe_standing()[2..],
        ["Done: Stop it.", "The alarm has not been raised."]
    );
    assert!(game.mission.view(Side::Enemy).countdowns().is_empty());
}

#[test]
fn triggers_that_set_each_other_off_each_fire_once() {
    let mut game = scripted(
        "{ name = 'a', when = { turn = 2, alarm = true }, say = 'A', alarm = true, open = [[8, 3]] }, \
         { name = 'b', when = { alarm = true }, say = 'B', alarm = true, seal = [[8, 3]] }, \
         { after = 'b', say = 'C', alarm = true }",
    );
    game.hold_fire();
    assert_eq!(lines_said(&mut game, "end; end; end; end"), ["A", "B", "C"]);
}

#[test]
fn a_room_is_marked_for_a_turn_and_then_burns_whoever_is_still_in_it() {
    let map = "######## #1.+..a# #2.#...# ########";
    let mut game = Trial::fight(map, "triggers = [{ when = { turn = 2 }, burn = [[1, 1]] }]");
    game.run("end; end");
    assert_eq!(game.perils(), [(1, 1), (2, 1), (1, 2), (2, 2)]);
    assert_eq!(game.view().countdowns()[0].turns, 1);
    game.mission = reloaded(&game.mission);
    game.run("go 1 2 1; step 1 e; go 1 4 1; end");
    assert!(game.health("1") == 20 && game.health("2") < 20 && game.air(2, 2) == Air::Fire);
}

#[test]
fn a_sentry_gun_changes_sides_and_back_unless_it_was_destroyed() {
    let more = "units.a = { class = 'sentry', facing = 'e' }\nunits.b.max_health = 99
        triggers = [{ when = { turn = 2 }, hack = ['a'] }, { when = { turn = 6 }, reclaim = ['a'] }]";
    for is_destroyed in [false, true] {
        let mut game = Trial::fight("######### #1+a...b# #########", more);
        if is_destroyed {
            game.strike_down("a");
        }
        game.run(&"end; end;".repeat(4));
        assert_eq!([game.unit("a").is(Status::Turned), game.health("b") < 99], [!is_destroyed; 2]);
        game.run("end; end");
        assert_eq!(game.unit("a").is_active(), !is_destroyed);
    }
}

#[test]
fn a_trooper_cannot_keep_a_sentry_gun_by_standing_on_it() {
    let script = "units.a.class = 'sentry'\nunits.1.order = 'hold'\n\
                  triggers = [{ hack = ['a'] }, { when = { turn = 2 }, reclaim = ['a'] }]";
    let mut game = Trial::of(setup("retrieval", "###### >1a.$# ######", script, 1));
    game.run("step 1 e; end; end");
    assert!(game.unit("a").is_active() && game.pos("1") != game.pos("a"));
}

#[test]
fn a_protected_enemy_takes_no_harm_until_it_is_exposed() {
    let more = "units.1.items = ['grenade', 'grenade']
        triggers = [{ protect = ['a'] }, { when = { falls = 'b' }, expose = ['a'] }, { when = { half = 'a' }, alarm = true, objective = 'Halve it' }]
        units.a.max_health = 12";
    let mut game = Trial::fight("########## #1...a.+b# ##########", more);
    game.run("throw 1 grenade 5 1");
    assert!(game.health("a") == 12 && !game.view().objectives()[1].done);
    game.strike_down("b");
    game.run("throw 1 grenade 5 1");
    assert!(game.health("a") <= 6 && game.view().objectives()[1].done);
}

#[test]
fn a_raid_is_won_by_leaving_once_every_required_trigger_has_fired() {
    let triggers = "triggers = [
        { when = { work = [3, 1] }, required = true, objective = 'Work' },
        { when = { did = 'crouch' }, required = true },
        { when = { done = true }, say = 'Done' },
    ]";
    for everyone_out in [false, true] {
        for (orders, is_won) in
            [("crouch 1; work 1 3 1", true), ("work 1 3 1", false), ("crouch 1", false)]
        {
            let mut setup = setup("raid", ROOMS, triggers, 1);
            setup.brief.rules.everyone_out = everyone_out;
            let mut game = Trial::of(setup);
            assert_eq!(game.view().objectives()[0].to_string(), "Work");
            game.run("step 1 e");
            assert_eq!(lines_said(&mut game, orders).len(), usize::from(is_won));
            game.run("end; end; go 1 0 1");
            let verdict = if is_won { Verdict::Won } else { Verdict::Lost(Defeat::Withdrew) };
            assert_eq!(game.view().progress.verdict, Some(verdict));
        }
    }
}
