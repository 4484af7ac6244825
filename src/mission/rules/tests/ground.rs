//! Glass, locks, vents, canisters, darkness and the rest of a site's features.

use crate::{grid::Pos, mission::*, testing::Trial};

#[test]
fn glass_is_seen_through_and_stops_feet_a_blast_and_one_bolt() {
    let map = r#"######## #1."..a# ########"#;
    let mut game = Trial::fight(map, "units.1.items = ['pistol', 'grenade']");
    assert!(game.notices("1", "a"));
    game.refuses("go 1 4 1", "no way");
    game.refuses("throw 1 grenade 5 1", "in the way of that throw");
    assert_eq!(game.strike("1", "a", Attack::Snap).unwrap().unblocked_blows(), 1);
    assert!(game.run("attack 1 a aimed").contains(&"spared"));
    assert_eq!((game.health("a"), game.ground(3, 1)), (20, ':'));

    let mut game = Trial::fight(r#"####### #1.."a# #######"#, "units.1.items = ['stun_grenade']");
    game.run("throw 1 stun_grenade 3 1");
    assert!(game.unit("1").is_stunned() && !game.unit("a").is_stunned());
}

#[test]
fn a_crate_hides_even_those_who_stand_until_a_blast_makes_it_rubble() {
    let mut game = Trial::fight(
        "######## #1...Xa# #+####+# #......# ########",
        "units.1.items = ['grenade']\nunits.a.max_health = 99",
    );
    assert!(!game.notices("1", "a"));
    game.run("throw 1 grenade 4 1");
    assert!(game.notices("1", "a") && game.ground(5, 1) == ':');
}

#[test]
fn a_lock_yields_to_a_keycard_a_technician_a_charge_or_a_guard() {
    let map = "######## #1L..+a# #.###### #.###### #.###### ########";
    Trial::new(map, "").refuses("step 1 e", "locked");
    for more in ["units.1.items = ['keycard']", "units.1.skills = { technician = 1 }"] {
        assert!(Trial::new(map, more).run("step 1 e").contains(&"door_opened"));
    }
    let mut game = Trial::fight(map, "units.1.items = ['charge']");
    game.run("place 1 charge e; go 1 1 4; end; end");
    assert_eq!((game.ground(2, 1), game.health("1")), (':', 20));
    assert!(Trial::fight("##### #1La# #####", "").run("end; step a w").contains(&"door_opened"));
}

#[test]
fn a_charge_breaches_an_inner_wall_and_never_the_outer() {
    let mut game =
        Trial::fight("####### #1#a..# #.###.# #...+.# #######", "units.1.items = ['charge']");
    game.refuses("place 1 charge w", "outer wall");
    game.run("place 1 charge e");
    assert!(game.perils().contains(&(1, 1)));
    game.run("go 1 1 3; end; end");
    assert!(game.health("a") < 20 && game.unit("a").is_stunned() && game.perils().is_empty());
}

#[test]
fn a_camera_raises_security_in_its_arc_once_a_turn_and_can_be_cut_shot_or_hacked() {
    let map = "######### #.......# #1..a...# #.......# ######+## ######b## #########";
    let camera =
        "security = 20\nunits.a = { class = 'camera', facing = 'east' }\nunits.b.asleep = true";
    let mut game = Trial::new(map, &format!("{camera}\nunits.1.sneaking = true"));
    assert!(!game.run("go 1 4 1").contains(&"observed"));
    assert!(game.run("go 1 6 1").contains(&"observed"));
    assert!(!game.run("step 1 e").contains(&"observed"));
    assert_eq!((game.view().progress.gauge().unwrap().level, game.is_alarm_raised()), (3, false));
    for (last, is_loud) in
        [("attack 1 a melee", false), ("hack 1 e", false), ("attack 1 a snap", true)]
    {
        let mut game = Trial::new(
            map,
            &format!("{camera}\nunits.1.skills = {{ technician = 1, light_firearms = 6 }}"),
        );
        game.run(&format!("go 1 3 2; {last}"));
        assert_eq!((game.unit("a").life, game.is_alarm_raised()), (Life::Dead, is_loud), "{last}");
    }
}

#[test]
fn a_panel_brings_a_wave_at_once_unless_it_has_been_disabled() {
    let map = "####### #1.A.a# #..#..# #..+..# #######";
    let more = "reinforcements = 2";
    let mut game = Trial::fight(map, more);
    assert!(game.run("end; step a w; work a w; end").contains(&"wave_marked"));
    let mut game = Trial::fight(map, more);
    game.run("step 1 e; step 1 e; end; step a w");
    game.refuses("work a w", "nothing there");
}

#[test]
fn a_vent_takes_only_the_unburdened_and_hides_them() {
    let map = "######## #1V...a# ########";
    Trial::fight(map, "units.1 = { items = ['heavy_armour'], crouching = true }")
        .refuses("step 1 e", "too bulky to fit");
    let mut game = Trial::fight(map, "units.1.crouching = true");
    game.run("step 1 e");
    game.refuses("stand 1", "crouching");
    assert!(!game.notices("a", "1") && !game.notices("1", "a"));
    game.run("step 1 e");
    assert!(game.notices("a", "1"));
}

#[test]
fn a_trooper_crouches_to_enter_a_vent_at_the_price_that_the_route_showed() {
    let map = "########### #1.V....+a# ###########";
    let mut told = Trial::new(map, "");
    told.run("step 1 e; crouch 1; go 1 6 1");

    let mut untold = Trial::new(map, "");
    let goal = Pos::new(6, 1);
    let (view, unit) = (untold.view(), untold.unit("1"));
    let route = view.careful_route(unit, goal).unwrap();
    let shown = [view.progress_along(unit, &route).1, view.reach(unit).left(goal).unwrap()];
    untold.run("go 1 6 1");
    assert_eq!(untold.unit("1").posture, Posture::Crouching);
    assert_eq!([untold.unit("1").budget, told.unit("1").budget], shown);
    assert_eq!(shown[0], shown[1]);
}

#[test]
fn a_canister_that_is_shot_sets_off_its_neighbours_and_leaves_fire() {
    let mut game = Trial::new("######### #1...O.## ######Oa# #########", "units.a.max_health = 99");
    game.refuses("shoot 1 3 1", "no glass, canister");
    assert!(game.run("shoot 1 5 1").contains(&"blast"));
    assert!(game.health("a") < 99 && game.air(5, 1) == Air::Fire && game.is_alarm_raised());
}

#[test]
fn fire_hurts_lights_spreads_sets_off_canisters_and_burns_out() {
    let more = "fires = [[2, 1]]\nrooms = [{ at = [1, 1], dark = true }]\nunits.a.order = 'hold'";
    let mut game = Trial::fight("######### #1.=....# #......a# #########", more);
    assert_eq!([game.air(1, 1), game.air(2, 1), game.air(5, 2)], [Air::Glow, Air::Fire, Air::Dark]);
    game.run("step 1 e; step 1 w");
    assert_eq!(game.health("1"), 20 - TUNING.fire.damage);
    game.run(&"end; end; ".repeat(12));
    assert_eq!((game.air(2, 1), game.ground(3, 1)), (Air::Dark, ':'));

    let mut game = Trial::fight("########## #1...O##.# #.......a# ##########", "fires = [[4, 1]]");
    assert!(game.run("end; end").contains(&"blast"));
}

#[test]
fn darkness_hides_anyone_until_they_fire_and_a_switch_a_flare_or_goggles_undo_it() {
    let map = "######### ##S###### #.1....a# #########";
    let dark = "rooms = [{ at = [1, 2], dark = true }]";
    let mut game = Trial::fight(map, &format!("{dark}\nunits.1.items = ['goggles', 'pistol']"));
    assert!(game.notices("1", "a") && !game.notices("a", "1"));
    game.run("attack 1 a aimed");
    assert!(game.notices("a", "1"));
    for (order, items) in [("step 1 n", "[]"), ("throw 1 flare 6 2", "['flare']")] {
        let mut game = Trial::fight(map, &format!("{dark}\nunits.1.items = {items}"));
        assert!(!game.notices("1", "a"));
        game.run(order);
        assert!(game.notices("1", "a"), "{order}");
    }
}

#[test]
fn a_route_goes_round_fire_and_never_offers_a_marked_square() {
    let game = Trial::fight("####### #1....# #.....# ####+## ####a## #######", "fires = [[3, 1]]");
    let (view, fire) = (game.view(), Pos::new(3, 1));
    assert!(!view.route(game.unit("1"), Pos::new(5, 1)).unwrap().contains(&fire));
    assert!(view.reach(game.unit("1")).squares().all(|(pos, _)| pos != fire));
}

#[test]
fn nobody_grows_too_big_for_the_vent_that_it_is_in() {
    let more = "units.1 = { class = 'juggernaut', items = ['light_armour', 'heavy_armour'] }";
    let mut game = Trial::new("######## #1V..#a# #.####+# #......# ########", more);
    game.run("crouch 1; step 1 e");
    game.refuses("ready 1 heavy_armour", "too bulky to fit");
    game.refuses("transform 1", "too bulky to fit");
}

#[test]
fn a_chain_of_blasts_never_kills_an_unhurt_trooper() {
    let map = "########## #.O......# #1O.....a# #.O......# ##########";
    for (health, survives) in [(16, true), (15, false)] {
        let more = format!("units.1 = {{ max_health = 16, health = {health} }}");
        let mut game = Trial::fight(map, &more);
        game.run("end; shoot a 2 2");
        assert_eq!(game.unit("1").life != Life::Dead, survives);
    }
}

#[test]
fn fire_burns_whoever_is_swapped_into_it_or_passes_a_friend_in_it() {
    let map = "######## #12..+a# ########";
    for (fire, order, burnt) in [(1, "step 1 e", "2"), (2, "go 1 3 1", "1")] {
        let mut game = Trial::new(map, &format!("fires = [[{fire}, 1]]"));
        game.run(order);
        assert_eq!(game.health(burnt), 20 - TUNING.fire.damage, "{order}");
    }
}

#[test]
fn a_room_that_is_not_on_the_plan_has_no_name_until_it_is_seen() {
    for (difficulty, is_named) in [("normal", true), ("hard", false)] {
        let more =
            format!("difficulty = '{difficulty}'\nrooms = [{{ at = [4, 1], name = 'brig' }}]");
        let game = Trial::new("####### #1.+.a# #######", &more);
        assert_eq!(game.view().describe_ground((4, 1).into()).contains("brig"), is_named);
    }
}
