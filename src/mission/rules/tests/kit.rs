//! The special items, one by one.

use crate::{
    mission::*,
    testing::{Trial, bytes},
};

/// Gives trooper 1 some items, whose ids are separated by spaces.
fn carrying(items: &str) -> String {
    format!(
        "units.1.items = [{}]",
        items.split(' ').map(|id| format!("'{id}'")).collect::<Vec<_>>().join(", ")
    )
}

#[test]
fn smoke_blocks_sight_for_two_turns_and_is_quiet() {
    let mut game = Trial::new(
        "########## #1......a# ##########",
        "units.1 = { items = ['smoke_grenade'], sneaking = true }\nunits.a.facing = 'e'",
    );
    game.run("throw 1 smoke_grenade 4 1");
    assert!(!game.notices("1", "a") && !game.is_alarm_raised());
    game.run("end; end");
    assert_eq!(game.air(3, 1), Air::Smoke);
    game.run("end; end");
    assert!(game.air(3, 1) == Air::Clear && game.notices("1", "a"));
}

#[test]
fn a_pulse_harms_only_machines_whatever_their_plating() {
    let mut game = Trial::fight(
        "####### #1..ab# #######",
        &format!("{}\nunits.a.class = 'walker'", carrying("pulse_grenade")),
    );
    game.run("throw 1 pulse_grenade 3 1");
    assert!(game.health("a") <= 14 - 7 && game.unit("a").is_stunned());
    assert_eq!((game.health("1"), game.health("b")), (20, 20));
}

#[test]
fn a_decoy_turns_a_guard_toward_it() {
    let map = "############# #1........a.# #############";
    let mut game =
        Trial::new(map, "units.1 = { items = ['decoy'], sneaking = true }\nunits.a.facing = 'e'");
    game.run("throw 1 decoy 7 1");
    assert!(matches!(game.unit("a").vigilance, Vigilance::Suspicious { of, .. } if of.x == 7));
    assert!(!game.is_alarm_raised());
}

#[test]
fn a_mine_goes_off_under_an_enemy_but_not_a_friend_or_a_drone() {
    for (class, is_hurt) in [("auxiliary", true), ("drone", false)] {
        let mut game = Trial::fight(
            "####### #.1..a# #######",
            &format!("{}\nunits.a.class = '{class}'", carrying("mine")),
        );
        game.run("place 1 mine; step 1 w; step 1 e; step 1 w; end");
        assert!(game.mission.view(Side::Enemy).marks().all(|(_, kind)| kind != MarkKind::Mine));
        game.run("go a 2 1");
        assert_eq!(
            (game.unit("a").health.missing() > 0, game.health("1")),
            (is_hurt, 20),
            "{class}"
        );
    }
}

#[test]
fn a_wedge_costs_the_enemy_a_turn() {
    let mut game = Trial::fight("##### #1+a# #####", &carrying("wedge"));
    game.run("place 1 wedge e; end");
    game.refuses("step a w", "wedged door");
    game.run("work a w");
    assert_eq!((game.budget("a").0, game.ground(2, 1)), (0, '+'));
}

#[test]
fn a_dart_silently_puts_out_the_unwary_and_there_are_only_two() {
    let more = "units.1 = { items = ['pistol', 'dart_gun'], sneaking = true, skills = { light_firearms = 6 } }\nunits.a.facing = 'e'\nunits.b.asleep = true";
    let mut game = Trial::new("######### #1..a.+b# #########", more);
    game.run("attack 1 a aimed");
    assert!(game.unit("a").life == Life::Unconscious && !game.is_alarm_raised());
    game.refuses("reload 1", "nothing to reload");

    let mut game = Trial::fight(
        "###### #1..a# ######",
        "units.1 = { items = ['dart_gun'], skills = { light_firearms = 6 } }",
    );
    game.refuses("attack 1 a snap", "only aimed");
    game.run("attack 1 a aimed");
    assert!(game.unit("a").is_stunned() && game.unit("a").is_active());
    game.run("end; end; attack 1 a aimed; end; end");
    game.refuses("attack 1 a aimed", "no darts");
}

#[test]
fn a_long_rifle_ignores_range_and_cover_but_not_after_a_move() {
    let more = "units.1 = { items = ['long_rifle'], skills = { heavy_firearms = 2 } }";
    let mut game =
        Trial::fight("################ #1...........=a# #..............# ################", more);
    assert_eq!(game.strike("1", "a", Attack::Aimed).unwrap().chance(), 66);
    game.run("step 1 e");
    game.refuses("attack 1 a aimed", "after a move");
}

#[test]
fn a_riot_shield_turns_to_the_enemy_and_stops_shots_until_its_bearer_attacks() {
    let map = "####### #1...a# #######";
    let mut game = Trial::fight(map, &carrying("pistol riot_shield"));
    assert!(game.run("end; attack a 1 snap").contains(&"spared") && game.health("1") == 20);
    assert!(!game.run("end; attack 1 a aimed; end; attack a 1 aimed").contains(&"spared"));
}

#[test]
fn a_gun_and_an_enemy_can_be_added_with_no_rust() {
    let mut game = Trial::fight(
        "######## #1..=.a# #.....b# ########",
        &format!("{}\nunits.a.class = 'gargoyle'", carrying("nail_gun")),
    );
    assert_eq!(game.strike("1", "b", Attack::Aimed).unwrap().force.low, 30);
    assert_eq!(game.view().name(game.unit("a").id), "Gargoyle (a)");
    game.run("end; go a 4 1; invoke a 1 1; end");
    assert_eq!(game.perils(), [(3, 1), (2, 1), (1, 1)]);
    assert!(Class::all().all(|class| class.id() != "gargoyle"));
}

#[test]
fn released_codes_never_change() {
    // A new entry adds a line to the snapshot, which is to be accepted. No line may change or go.
    let code = |bytes: Vec<u8>| bytes[0];
    let items = ItemKind::all().map(|kind| format!("{} {kind:?}", code(bytes(&kind))));
    let classes = Class::all().map(|class| format!("{} {class:?}", code(bytes(&class))));
    let twists = Twist::all().map(|twist| format!("{} {twist:?}", code(bytes(&twist))));
    insta::assert_snapshot!(items.chain(classes).chain(twists).collect::<Vec<_>>().join("\n"));
    let named = [
        ItemKind::MEDIKIT,
        ItemKind::GRENADE,
        ItemKind::SCANNER,
        ItemKind::STIMULANT,
        ItemKind::AMPLIFIER,
        ItemKind::CARD,
        ItemKind::KEYCARD,
    ];
    assert_eq!(
        named.map(ItemKind::id).join(" "),
        "medikit grenade scanner stimulant amplifier card keycard"
    );
    let named = [Class::AUXILIARY, Class::SOLDIER, Class::OFFICER, Class::CIVILIAN, Class::CAMERA];
    assert_eq!(named.map(Class::id).join(" "), "auxiliary soldier officer civilian camera");
}

#[test]
fn a_rifleman_puts_the_medikit_back_and_can_still_shoot() {
    let mut game =
        Trial::fight(super::DUEL, "units.1 = { items = ['rifle', 'medikit'], health = 15 }");
    game.run("heal 1 1");
    assert!(game.health("1") > 15 && game.strike("1", "a", Attack::Aimed).is_ok());
}
