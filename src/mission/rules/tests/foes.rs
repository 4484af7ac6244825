//! Each kind of enemy, with the computer playing it.

use crate::{
    mission::*,
    testing::{Trial, setup},
};

/// Trooper 1 seldom misses with a pistol.
const CRACK_SHOT: &str = "units.1.skills = { light_firearms = 6 }";

/// Starts a fight. `kinds` gives the class of `a`, of `b`, and so on.
fn against(kinds: &str, map: &str, more: &str) -> Trial {
    let classes = kinds
        .split(' ')
        .zip('a'..)
        .map(|(class, letter)| format!("units.{letter}.class = '{class}'\n"));
    Trial::fight(map, &(classes.collect::<String>() + more))
}

fn kinds_of(events: &[Event]) -> Vec<&'static str> {
    events.iter().map(Event::kind).collect()
}

#[test]
fn a_hound_smells_a_sneak_behind_it_and_is_stopped_by_a_door_but_not_a_vent() {
    let more = "units.a = { class = 'hound', facing = 'e' }\nunits.1 = { sneaking = true, skills = { stealth = 4 } }";
    let mut game = Trial::new("######## #1...a.# ########", more);
    assert!(!game.notices("a", "1"));
    game.run("step 1 e");
    assert!(game.notices("a", "1"));
    for (way, is_bitten) in [('+', false), ('V', true)] {
        let mut game = against("hound", &format!(r#"######## #"1.{way}a.# ########"#), "");
        game.run("shoot 1 1 1");
        let events = [game.enemy_turn().1, game.enemy_turn().1].concat();
        assert_eq!(kinds_of(&events).contains(&"attacked"), is_bitten, "{way}");
    }
}

#[test]
fn a_shield_stops_shots_from_the_front_only_and_covers_those_behind() {
    let mut game =
        against("shield auxiliary", "######## #1..ab.# #...2..# ########", "units.a.facing = 'w'");
    assert_eq!(game.strike("1", "a", Attack::Aimed).unwrap().block, Some(Block::Shield));
    assert_eq!(game.strike("2", "a", Attack::Aimed).unwrap().block, None);
    assert!(game.strike("1", "b", Attack::Aimed).unwrap().itemised().contains("cover"));
    assert!(!game.run("attack 1 a snap").contains(&"attacked"));
}

#[test]
fn a_breacher_marks_a_wall_and_comes_through_it() {
    let map = r#"############ #1..#..a...# #...#......# #"..######.# #...+......# ############"#;
    let mut game = against("breacher", map, "units.1.max_health = 99");
    game.run("step 1 e; shoot 1 1 3");
    let (orders, _) = game.enemy_turn();
    assert!(orders.iter().any(|order| order.starts_with("place a charge")), "{orders:?}");
    assert!(!game.perils().is_empty());
    game.enemy_turn();
    assert!([1, 2].iter().any(|&y| game.ground(4, y) == ':'));
}

#[test]
fn a_torch_burns_the_line_that_it_marked_and_explodes_when_shot_dead() {
    let map = "######## #1...a.# #......# ########";
    for (order, is_burnt) in [("crouch 1", true), ("step 1 s", false)] {
        let mut game = against("torch", map, "");
        game.enemy_turn();
        assert!(game.perils().contains(&(1, 1)) && game.unit("a").is(Status::Poised));
        game.run(&format!("{order}; end"));
        assert_eq!((game.health("1") < 20, game.air(2, 1)), (is_burnt, Air::Fire));
    }
    let mut game = against(
        "torch auxiliary",
        "####### #1..ab# #######",
        &format!("{CRACK_SHOT}\nunits.a.health = 1"),
    );
    assert!(game.run("attack 1 a aimed").contains(&"blast") && game.health("b") < 20);
}

#[test]
fn a_runner_does_not_fight_and_brings_the_wave_early() {
    let map = "############### #1.a..........# #..b..........# ###############";
    let mut game = against("runner auxiliary", map, "reinforcements = 2\nunits.b.stunned = true");
    let (orders, events) = game.enemy_turn();
    assert!(orders.iter().all(|order| !order.starts_with("attack a")));
    assert!(
        game.unit("a").place == Place::Left && kinds_of(&events).contains(&"wave_marked"),
        "{orders:?}"
    );
}

#[test]
fn a_warlord_gives_those_near_a_move_more_and_they_break_when_it_falls() {
    let map = "############# #1.ab......c# #############";
    let mut game = against("warlord", map, &format!("{CRACK_SHOT}\nunits.a.health = 1"));
    assert_eq!((game.budget("b").1, game.budget("c").1), (10, 0));
    game.run("attack 1 a aimed");
    assert!(game.unit("b").is(Status::Panicked) && !game.unit("c").is(Status::Panicked));
}

#[test]
fn a_drone_sees_all_round_flies_over_tables_foils_takedowns_and_marks() {
    let more = "units.a = { class = 'drone', facing = 'e' }\nunits.1.sneaking = true";
    let game = Trial::new("###### #1.a.# ######", more);
    assert!(game.notices("a", "1") && game.unit("a").is_proof_against_takedowns());
    let mut game = against("drone", "####### #1.=.a# #.....# #######", "");
    assert!(game.mission.view(Side::Enemy).admits(game.unit("a"), (3, 1).into()).is_ok());
    game.enemy_turn();
    let strike = game.mission.view(Side::Enemy).strike(
        game.unit("a"),
        game.unit("1").id,
        Attack::Aimed,
        Timing::Reaction,
    );
    assert!(game.unit("1").is(Status::Marked) && strike.unwrap().itemised().contains("+20 marked"));
}

#[test]
fn a_sentry_gun_fires_only_in_its_arc_and_a_hack_turns_it_on_its_owners() {
    let more = "alarm = true\nunits.a = { class = 'sentry', facing = 'e' }\nunits.b = { max_health = 99, order = 'hold' }\nunits.1 = { max_health = 99, order = 'hold', skills = { technician = 1 } }";
    let map = "######### #.......# #1.a...b# #########";
    let mut game = Trial::new(map, more);
    assert!(
        !game.run("go 1 3 1").contains(&"attacked") && game.mission.to_move() == Some(Side::Squad)
    );
    game.run("step 1 e");
    assert!(game.run("react attack; end").iter().filter(|&&kind| kind == "attacked").count() >= 2);
    let mut game = Trial::new(map, more);
    game.run(&format!("step 1 e; hack 1 e; {}", "end; end; ".repeat(4)));
    assert!(game.unit("a").is(Status::Turned) && game.health("b") < 99 && game.health("1") == 99);
}

#[test]
fn a_marksman_hits_whoever_stays_on_its_line_unless_smoke_or_a_stun_comes_between() {
    let map = "########## #1......a# #........# ##########";
    for (order, is_hit) in [
        ("crouch 1", true),
        ("step 1 s", false),
        ("throw 1 smoke_grenade 4 1", false),
        ("throw 1 stun_grenade 7 1", false),
    ] {
        let mut game =
            against("marksman", map, "units.1.items = ['smoke_grenade', 'stun_grenade']");
        game.enemy_turn();
        assert!(game.perils().contains(&(1, 1)));
        game.run(&format!("{order}; end"));
        assert_eq!(game.health("1") < 20, is_hit, "{order}");
    }
}

#[test]
fn a_mechanic_rebuilds_each_machine_once() {
    let mut game = against(
        "drone mechanic",
        "####### #1..ab# #######",
        &format!("{CRACK_SHOT}\nunits.1.max_health = 99"),
    );
    game.run("attack 1 a aimed");
    assert_eq!(game.unit("a").life, Life::Dead);
    game.enemy_turn();
    assert!(game.unit("a").is_active());
    game.run("attack 1 a snap");
    game.enemy_turn();
    assert_eq!(game.unit("a").life, Life::Dead);
}

#[test]
fn a_walker_walks_through_doors_and_tables_and_is_thin_only_behind() {
    let mut game =
        against("walker", "######### #1.=.a.2# #.......# #########", "units.a.facing = 'w'");
    let damage =
        |unit| game.strike(unit, "a", Attack::Aimed).unwrap().damage(&game.unit("a").figure()).high;
    assert_eq!((damage("1"), damage("2")), (4, 10));
    game.run("end; go a 3 1");
    assert_eq!(game.ground(3, 1), ':');
    let mut game = against("walker", "###### #1.+a# ######", "");
    game.run("end; step a w");
    assert_eq!((game.pos("a"), game.ground(3, 1)), ((3, 1), ':'));
}

#[test]
fn an_overseer_locks_a_door_for_a_turn_and_its_cameras_raise_the_alarm() {
    let mut game = against("overseer", "######### #1+....a# #########", "");
    game.run("end; end; end; invoke a 2 1; end");
    game.refuses("step 1 e", "locked");
    game.run("end; open a 2 1");
    assert_eq!(game.ground(2, 1), '/');
    let more = "units.a = { class = 'camera', facing = 'w' }\nunits.b.class = 'overseer'";
    assert!(Trial::new("######## #1..a#b# #....+.# ########", more).is_alarm_raised());
}

#[test]
fn a_martyr_runs_in_and_explodes_a_turn_later_unless_it_is_put_out() {
    let map =
        "############## #.....1....a.# #............# #####+######## #####b######## ##############";
    for (order, is_hurt) in [("crouch 1", true), ("go 1 1 1", false), ("attack 1 a snap", false)] {
        let mut game = against(
            "martyr",
            map,
            &format!(
                "{CRACK_SHOT}\nunits.a.health = 1\nunits.b = {{ stunned = true, items = [] }}"
            ),
        );
        game.enemy_turn();
        assert!(game.perils().contains(&(6, 1)));
        game.run(&format!("{order}; end"));
        assert_eq!((game.health("1") < 20, game.unit("a").life), (is_hurt, Life::Dead), "{order}");
    }
}

#[test]
fn a_seer_senses_through_walls_and_the_squad_can_tell() {
    for (order, is_sensed) in [("crouch 1", false), ("step 1 e", true)] {
        let mut game = Trial::new(
            "########## #1..+.a+b# ##########",
            "security = 20\nunits.a.class = 'seer'\nunits.1.sneaking = true",
        );
        assert_eq!(game.run(&format!("{order}; end")).contains(&"observed"), is_sensed);
        assert_eq!(game.unit("b").vigilance != Vigilance::Calm, is_sensed);
    }
}

#[test]
fn a_shade_is_unseen_until_scanned_or_lit_and_is_heard_a_turn_before_it_strikes() {
    let map = "######## #1...a.# ########";
    let kit = "units.1 = { items = ['scanner', 'flare'], max_health = 99 }";
    for order in ["scan 1", "throw 1 flare 4 1"] {
        let mut game = against("shade", map, kit);
        assert!(!game.notices("1", "a"));
        game.run(order);
        assert!(game.notices("1", "a"), "{order}");
    }
    let mut game = against("shade", map, kit);
    let first = kinds_of(&game.enemy_turn().1);
    let second = kinds_of(&game.enemy_turn().1);
    assert!(
        first.contains(&"heard") && !first.contains(&"attacked") && second.contains(&"attacked")
    );
}

#[test]
fn a_cantor_wards_one_friend_in_its_sight_and_never_a_cantor() {
    let kit = "units.1 = { items = ['pistol', 'smoke_grenade', 'grenade'], max_health = 99 }";
    let mut game = against("cantor cantor auxiliary", "########## #1.c...ab# ##########", kit);
    game.run("end");
    game.refuses("invoke a 8 1", "no enemy in sight");
    game.run("invoke a 3 1; end; throw 1 grenade 4 1");
    assert!(!game.run("attack 1 c aimed").contains(&"attacked") && game.health("c") == 20);
    game.run("throw 1 smoke_grenade 5 1");
    assert!(!game.unit("c").is(Status::Warded));
}

#[test]
fn a_puppeteers_hold_costs_a_turn_unless_sight_is_broken_or_it_is_hurt() {
    let map = "########## #1......a# #.######## #.######## ##########";
    for (order, walks) in [("crouch 1", true), ("go 1 1 3", false), ("attack 1 a aimed", false)] {
        let mut game = against("puppeteer", map, &format!("{CRACK_SHOT}\nunits.a.max_health = 99"));
        game.enemy_turn();
        assert!(game.unit("1").is(Status::Held));
        assert_eq!(
            game.run(&format!("{order}; end; end")).contains(&"compelled"),
            walks,
            "{order}"
        );
        assert_eq!((game.pos("1") == (5, 1), game.budget("1").0 == 0), (walks, walks));
    }
}

#[test]
fn a_prophet_trades_places_with_a_follower_when_hit() {
    let mut game = against(
        "prophet",
        "######## #1.a.+b# ########",
        &format!("{CRACK_SHOT}\nunits.a.max_health = 99"),
    );
    assert!(game.run("attack 1 a aimed").contains(&"swapped"));
    assert_eq!((game.pos("a"), game.pos("b")), ((6, 1), (3, 1)));
}

#[test]
fn each_kind_has_its_own_sound_through_a_door() {
    let sounds: std::collections::BTreeSet<_> =
        Class::all().filter_map(|class| class.spec().sound.as_ref()).collect();
    assert_eq!(sounds.len(), Class::all().filter(|class| class.is_exotic()).count());
    let mut game =
        Trial::new("####### #1.+.a# #######", "units.a.class = 'hound'\nunits.1.sneaking = true");
    let events = game.attempt("step 1 e").unwrap();
    assert!(events.iter().any(|event| event.narrate(&game.view()).contains("Hound (panting)")));
}

#[test]
fn a_reaver_is_too_quick_for_a_rifle_but_not_a_pistol_and_one_dread_breaks_it() {
    let squad =
        "units.1.items = ['rifle']\nunits.3 = { items = ['amplifier'], skills = { psionics = 6 } }";
    let mut game = against("reaver", "####### #1...a# #23...# #######", squad);
    let is_slow =
        |unit| game.strike(unit, "a", Attack::Aimed).unwrap().itemised().contains("quick target");
    assert!(is_slow("1") && !is_slow("2"));
    game.run("attack 3 a dread; end");
    assert!(game.unit("a").is(Status::Panicked));
}

#[test]
fn an_enforcer_turns_bolts_and_ignores_armour_but_falls_to_a_blade_or_a_hack() {
    let squad = "units.1.items = ['pistol', 'heavy_armour']\nunits.2.items = ['blade']\nunits.3.skills = { technician = 2 }";
    let mut game = against("enforcer", "###### #1.a2# #..3.# ######", squad);
    let machine = game.unit("a").figure();
    let trooper = game.unit("1").figure();
    let most = |unit, attack| game.strike(unit, "a", attack).unwrap().damage(&machine).high;
    assert_eq!((most("1", Attack::Aimed), most("2", Attack::Melee)), (3, 11));
    let view = game.mission.view(Side::Enemy);
    let needle = view.strike(game.unit("a"), trooper.id, Attack::Aimed, Timing::Chosen).unwrap();
    assert_eq!(needle.damage(&trooper), needle.weapon.unwrap().weapon().unwrap().damage);
    game.run("hack 3 n");
    assert_eq!(game.unit("a").life, Life::Dead);
}

#[test]
fn a_shock_falls_on_all_of_the_choir_nearby_and_on_nobody_else() {
    let map = "################## #1.ab+c.........d# ##################";
    let psion = "units.1 = { items = ['amplifier'], skills = { psionics = 6 } }";
    let mut game = against("acolyte auxiliary seer acolyte", map, psion);
    game.run("attack 1 a shock");
    let stunned = ["a", "b", "c", "d"].map(|label| game.unit(label).is_stunned());
    assert_eq!(stunned, [true, false, true, false]);
}

#[test]
fn one_snap_shot_never_kills_an_unhurt_trooper() {
    let more = "alarm = true\nunits.a = { items = ['rifle'], order = 'hold', skills = { heavy_firearms = 6 } }\n\
        units.1 = { max_health = 14, order = 'hold' }";
    let shot = |seed, health| {
        let more = more.replace("max_health = 14", &format!("max_health = 14, health = {health}"));
        let mut game = Trial::of(setup("annihilation", "###### #1..a# ######", &more, seed));
        game.run("end; attack a 1 snap");
        game.health("1")
    };
    let least = |health| (0..20).map(|seed| shot(seed, health)).min();
    assert_eq!((least(14), least(13)), (Some(1), Some(0)));
}

#[test]
fn a_breacher_uses_its_hole_rather_than_a_far_door() {
    let map = r#"########## #1..#..a.# #...#....# #"..#....# #...#....# #...#....# #...#....# #+###....# #........# ##########"#;
    let mut game = against("breacher", map, "units.1.max_health = 99");
    game.run("step 1 e; shoot 1 1 3");
    let events: Vec<_> = (0..4).flat_map(|_| game.enemy_turn().1).collect();
    assert!(kinds_of(&events).contains(&"attacked") && game.ground(1, 7) == '+');
}

#[test]
fn a_marksman_hits_everyone_on_its_line_and_a_shut_door_stops_a_torch() {
    let mut game = against("marksman", "############ #12......a.# ############", "");
    game.enemy_turn();
    game.enemy_turn();
    for label in ["1", "2"] {
        let has_adrenaline =
            game.unit(label).allowance.lines().any(|(factor, _)| factor == ApFactor::Adrenaline);
        assert!(game.health(label) < 20 && has_adrenaline, "{label}");
    }
    let mut game = against("torch", "######### #.1/..a.# #########", "");
    game.enemy_turn();
    assert!(game.perils().contains(&(2, 1)));
    game.run("close 1 e; end");
    assert_eq!(game.health("1"), 20);
}

#[test]
fn a_hound_in_the_dark_gives_away_that_it_has_a_scent() {
    let more = "units.a = { class = 'hound', facing = 'e' }\nunits.1.sneaking = true\nrooms = [{ at = [1, 1], dark = true }]";
    let mut game = Trial::new("######## #1...a.# ########", more);
    assert!(game.run("step 1 e").contains(&"observed") && !game.notices("1", "a"));
}

#[test]
fn a_runner_who_is_the_target_never_leaves_the_site() {
    let more = "alarm = true\nunits.a.class = 'runner'\nunits.1.order = 'hold'";
    let map = "###################### >1.......a...........# #....................# ######################";
    let mut game = Trial::of(setup("assassination", map, more, 1));
    for _ in 0..3 {
        game.enemy_turn();
    }
    assert_eq!(game.unit("a").place, Place::OnSite);
}

#[test]
fn a_camera_is_cut_for_sure_only_from_behind() {
    for (facing, is_sure) in [('e', true), ('w', false)] {
        let more = format!("units.b = {{ class = 'camera', facing = '{facing}' }}");
        let game = Trial::new("######## #1b.+.a# ########", &more);
        assert_eq!(game.strike("1", "b", Attack::Melee).unwrap().is_sure(), is_sure);
    }
}

#[test]
fn the_warning_of_a_marked_line_says_who_cannot_leave_it() {
    let mut game = against("torch", "######## #12..a.# ########", "units.2.unconscious = true");
    game.run("end; invoke a 1 1; end");
    let warning = game.view().describe_coming_danger().unwrap();
    for (label, where_it_is) in [("1", "is where"), ("2", "lies unconscious where")] {
        let name = &game.unit(label).name;
        assert!(warning.contains(&format!("{name} {where_it_is}")), "{warning}");
    }
    game.run("end; end; end");
    assert!(game.health("2") < 20);
}
