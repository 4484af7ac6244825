//! Fire and mines act on a unit however it comes to their square.

use crate::{
    mission::*,
    testing::{Trial, setup},
};

fn burns_of(game: &Trial, label: &str) -> i32 {
    game.unit(label).health.missing() / TUNING.fire.damage
}

#[test]
fn smoke_puts_out_a_fire_and_blocks_sight() {
    let more =
        "fires = [[3, 1], [4, 1], [5, 1], [6, 1], [7, 1]]\nunits.1.items = ['smoke_grenade']";
    let mut game = Trial::fight("########### #1.......a# ###########", more);
    game.run("throw 1 smoke_grenade 5 1");
    assert!(game.air(4, 1) == Air::Smoke && !game.notices("1", "a") && !game.notices("a", "1"));
    game.run("end; end");
    assert_ne!(game.air(5, 1), Air::Dark);
    game.run("end; end");
    assert_eq!([game.air(3, 1), game.air(5, 1)], [Air::Fire, Air::Clear]);
}

#[test]
fn the_squad_knows_that_its_smoke_has_put_out_a_fire_that_it_can_no_longer_see() {
    let more = "fires = [[5, 1], [8, 1]]\nunits.1.items = ['smoke_grenade']";
    let mut game = Trial::fight("############ #1.......+a# ############", more);
    game.run("throw 1 smoke_grenade 5 1");
    assert!(!game.view().known.visible.contains((5, 1).into()));
    assert_eq!([game.air(5, 1), game.air(8, 1)], [Air::Smoke, Air::Fire]);
}

#[test]
fn a_canister_that_goes_off_in_smoke_does_not_burn_it_away() {
    let map = "########### #1...O...a# #.........# ###########";
    let mut game = Trial::fight(map, "units.1.items = ['smoke_grenade', 'grenade']");
    game.run("throw 1 smoke_grenade 6 1; throw 1 grenade 4 1");
    assert!(game.air(4, 1) == Air::Fire && game.air(5, 1) == Air::Smoke);
}

#[test]
fn the_unconscious_and_the_bound_burn_as_the_warning_says() {
    let more = "fires = [[2, 1], [3, 1]]\nunits.2.unconscious = true";
    let mut game = Trial::new("######## #12H.+a# ########", more);
    let warning = game.view().describe_coming_danger().unwrap();
    assert!(warning.contains("lies unconscious in fire") && warning.contains("tied up in fire"));
    game.run("end");
    assert_eq!([burns_of(&game, "2"), burns_of(&game, "H1")], [1, 1]);
}

#[test]
fn nobody_is_warned_of_what_cannot_hurt_them() {
    let mut setup = setup("annihilation", "###### #1.+a# ######", "fires = [[1, 1]]", 1);
    let is_fireproof =
        |perk: &Perk| perk.spec().effects.contains(&PerkEffect::Shrugs(Immunity::Fire));
    setup.units[0].learn(&[Perk::all().find(is_fireproof).unwrap()]);
    assert_eq!(Trial::of(setup).view().describe_coming_danger(), None);

    let more = "units.a.class = 'marksman'\nunits.2.unconscious = true";
    let mut game = Trial::fight("######### #1.2...a# #########", more);
    game.run("end; invoke a 1 1; end");
    let warning = game.view().describe_coming_danger().unwrap();
    assert!(game.perils().contains(&(3, 1)) && !warning.contains(&game.unit("2").name));
}

#[test]
fn one_who_is_carried_through_fire_burns_only_when_set_down_or_dropped_in_it() {
    let map = "######## #21..+a# ########";
    let more = "fires = [[3, 1]]\nunits.2.unconscious = true";
    let mut game = Trial::new(map, more);
    game.run("carry 1 2; step 1 e");
    assert_eq!(burns_of(&game, "2"), 0);
    game.run("setdown 1");
    assert_eq!(burns_of(&game, "2"), 1);

    let mut game = Trial::new(map, &format!("{more}\nunits.1.health = 1"));
    game.run("carry 1 2; step 1 e");
    assert_eq!(burns_of(&game, "2"), 1);
}

#[test]
fn one_who_is_woken_on_a_friends_shoulders_stands_clear_of_fire_if_it_can() {
    for (fires, burns) in [("[[3, 1]]", 0), ("[[1, 1]]", 0), ("[[1, 1], [3, 1]]", 1)] {
        let more =
            format!("fires = {fires}\nunits.2.unconscious = true\nunits.1.items = ['medikit']");
        let mut game = Trial::new("######## #21..+a# ########", &more);
        game.run("carry 1 2; heal 1 2");
        assert_eq!(burns_of(&game, "2"), burns, "{fires}");
    }
}

#[test]
fn passing_a_friend_in_fire_burns_even_on_the_way_out() {
    let mut game = Trial::new("###### >21+a# ######", "fires = [[1, 1]]");
    game.run("go 1 0 1");
    assert_eq!((game.unit("1").place, burns_of(&game, "1")), (Place::Left, 1));
}

#[test]
fn a_mine_under_a_drone_goes_off_under_whoever_passes_it() {
    let more = "units.1.items = ['mine']\nunits.a.class = 'drone'\nunits.b.max_health = 99";
    let mut game = Trial::fight("######## #...1ab# ########", more);
    game.run("place 1 mine; go 1 1 1; end; step a w; step b w");
    assert_eq!(game.health("b"), 99);
    assert!(game.run("go b 3 1").contains(&"blast") && game.health("b") < 99);
}

#[test]
fn a_wave_that_enters_on_a_mine_sets_it_off() {
    let more = "reinforcements = 1\nunits.1.items = ['mine']\nunits.a.unconscious = true";
    let mut game = Trial::fight("######## #1a.#+b# #.....## ########", more);
    let is_marked = |game: &Trial| game.view().marks().find(|(_, kind)| *kind == MarkKind::Wave);
    for _ in 0..10 {
        if is_marked(&game).is_none() {
            game.run("end; end");
        }
    }
    let (entry, _) = is_marked(&game).unwrap();
    let events = game.run(&format!("go 1 {entry}; place 1 mine; go 1 1 1; end"));
    assert!(events.contains(&"wave_arrived") && events.contains(&"blast"), "{events:?}");
}

#[test]
fn a_follower_who_is_traded_into_fire_burns() {
    let more = "fires = [[4, 1]]\nunits.a = { class = 'prophet', max_health = 99 }";
    let mut game = Trial::fight("######## #1..a.b# ########", more);
    game.run("end; step a w; step a e");
    assert_eq!((game.pos("b"), burns_of(&game, "b")), ((4, 1), 1));
}
