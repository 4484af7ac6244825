//! Steps, doors and long moves.

use super::HALL;
use crate::testing::Trial;

#[test]
fn an_ap_becomes_move_points_when_a_step_needs_it() {
    let mut game = Trial::new(HALL, "");
    assert_eq!(game.run("step 1 e"), ["stepped"]);
    assert_eq!(game.budget("1"), (3, 8));
    game.run("step 1 se");
    assert_eq!(game.budget("1"), (3, 5));
    game.run("step 1 e; step 1 e; step 1 e");
    assert_eq!(game.budget("1"), (2, 9));
}

#[test]
fn one_ap_covers_exactly_speed_squares() {
    for speed in [6, 9, 12] {
        let mut game = Trial::new(HALL, &format!("units.1.speed = {speed}"));
        game.run(&format!("go 1 {} 1", 1 + speed));
        assert_eq!((game.pos("1"), game.budget("1")), ((1 + speed, 1), (3, 0)));
    }
}

#[test]
fn armour_slows_by_its_weight() {
    for (armour, speed) in [("light", 5), ("medium", 4), ("heavy", 3)] {
        let game = Trial::new(HALL, &format!("units.1.items = ['{armour} armour']"));
        assert_eq!(game.unit("1").speed(), speed);
    }
}

#[test]
fn difficult_ground_crouching_and_sneaking_cost_more() {
    let cost = |ground: &str, stance: &str| {
        let mut game = Trial::new(&format!("###### #1{ground}+a# ######"), stance);
        game.run("step 1 e");
        10 - game.budget("1").1
    };
    assert_eq!([cost(".", ""), cost(":", ""), cost("_", "")], [2, 4, 4]);
    assert_eq!(
        [cost(".", "units.1.crouching = true"), cost(".", "units.1.sneaking = true")],
        [3, 3]
    );
}

#[test]
fn a_unit_with_ap_can_always_afford_one_step() {
    let mut game =
        Trial::new("###### #1:+a# ######", "units.1 = { speed = 1, morale = 0, crouching = true }");
    game.run("step 1 e");
    assert_eq!(game.budget("1"), (0, 0));
    game.refuses("step 1 w", "no action points left");
}

#[test]
fn any_other_action_ends_the_move() {
    let mut game = Trial::new(HALL, "");
    game.run("step 1 e; rest 1");
    assert_eq!(game.budget("1"), (1, 0));
}

#[test]
fn walls_furniture_corners_and_doorways_refuse_a_step() {
    let mut game = Trial::new("####### #.=/.## #.1#.## #.*..## #...+a# #######", "");
    game.refuses("step 1 n", "a table is in the way");
    game.refuses("step 1 s", "a terminal is in the way");
    game.refuses("step 1 e", "a wall is in the way");
    game.refuses("step 1 ne", "diagonally");
    game.refuses("step 1 se", "diagonally");
    assert_eq!(game.run("step 1 nw"), ["stepped"]);
}

#[test]
fn a_step_into_a_door_opens_it_and_it_closes_only_when_clear() {
    let mut game = Trial::new("######## #1+..+a# ########", "units.1.speed = 12");
    assert_eq!(game.run("step 1 e"), ["door_opened"]);
    assert_eq!(game.pos("1"), (1, 1));
    game.run("step 1 e");
    game.refuses("close 1 2 1", "will not close");
    game.run("drop 1 pistol; step 1 e");
    game.refuses("close 1 w", "will not close");
    assert_eq!(
        game.run("step 1 w; take 1 pistol; step 1 w; close 1 e").last(),
        Some(&"door_closed")
    );
}

#[test]
fn a_step_into_a_friend_swaps_and_a_long_move_passes_through() {
    let mut game = Trial::new("######## #12..+a# ########", "");
    game.run("step 1 e");
    assert_eq!([game.pos("1"), game.pos("2")], [(2, 1), (1, 1)]);
    assert_eq!([game.budget("1"), game.budget("2")], [(3, 8), (4, 0)]);
    assert!(!game.unit("2").round.moved && !game.unit("2").round.ran);
    game.refuses("go 2 2 1", "in the way");
    game.run("go 2 3 1");
    assert_eq!([game.pos("1"), game.pos("2")], [(2, 1), (3, 1)]);
}

#[test]
fn the_fallen_block_nothing() {
    let mut game = Trial::new("####### #12.+a# #######", "units.2.unconscious = true");
    game.run("step 1 e");
    assert_eq!(game.pos("1"), game.pos("2"));
}

#[test]
fn a_long_move_is_exactly_its_single_steps() {
    let map = "########### #1.+.:..+a# ###########";
    let mut long = Trial::new(map, "");
    let mut single = Trial::new(map, "");
    assert_eq!(long.run("go 1 6 1"), single.run(&"step 1 e;".repeat(6)));
    assert_eq!((long.pos("1"), long.budget("1")), (single.pos("1"), single.budget("1")));
}

#[test]
fn a_long_move_stops_at_a_new_enemy_or_objective_with_nothing_wasted() {
    let mut game = Trial::new("########## #1.+....a# ##########", "units.a.order = 'hold'");
    assert!(game.run("go 1 7 1").contains(&"spotted"));
    assert_eq!((game.pos("1"), game.budget("1")), ((2, 1), (3, 5)));
    let mut game = Trial::new("########## #1.+..$+a# ##########", "");
    assert!(game.run("go 1 5 1").contains(&"card_seen"));
    assert_eq!(game.pos("1"), (2, 1));
}

#[test]
fn speed_8_moves_shoots_moves_and_throws_in_one_turn() {
    let map = "######################## #1.....................# #....................a.# ########################";
    let mut game = Trial::new(
        map,
        &format!("{}units.1 = {{ speed = 8, items = ['pistol', 'grenade'] }}", super::PASSIVE),
    );
    game.run("go 1 9 1; attack 1 a aimed; go 1 17 1");
    assert!(game.run("throw 1 grenade 21 2").contains(&"blast"));
    assert_eq!((game.pos("1"), game.budget("1")), ((17, 1), (0, 0)));
}
