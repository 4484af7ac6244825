//! What is said before an order is what then happens.

use crate::{
    grid::Pos,
    mission::*,
    testing::{Trial, setup},
};

#[test]
fn a_grenades_preview_names_whoever_its_canisters_will_catch() {
    for (map, grenade, is_caught) in [
        ("########## #1...O2#a# #......+.# ##########", "grenade", true),
        ("########## #1...OO2## #......+a# ##########", "grenade", true),
        ("########## #1...O.2## #......+a# ##########", "grenade", false),
        ("########## #1...OO2## #......+a# ##########", "stun_grenade", false),
    ] {
        let mut game = Trial::fight(map, &format!("units.1.items = ['{grenade}']"));
        let caught = game.view().caught_by(grenade.parse().unwrap(), Pos::new(4, 1));
        assert_eq!(caught.contains(&game.unit("2").id), is_caught, "{map} {grenade}");
        game.run(&format!("throw 1 {grenade} 4 1"));
        assert_eq!(game.health("2") < 20, is_caught, "{map} {grenade}");
    }
}

#[test]
fn a_blasts_preview_names_a_bound_hostage_and_one_who_is_carried() {
    let map = "########## #1...OH### #...32.+a# ##########";
    let mut game = Trial::new(map, "units.3.unconscious = true\nunits.1.items = ['grenade']");
    game.run("carry 2 3");
    let warning = game.view().describe_blast_of(Pos::new(5, 1)).unwrap();
    assert!(["H1", "2", "3"].iter().all(|label| warning.contains(&game.unit(label).name)));
    assert!(game.view().caught_by(ItemKind::GRENADE, Pos::new(4, 2)).contains(&game.unit("3").id));
}

#[test]
fn the_marked_squares_of_a_charge_include_its_canisters() {
    let map = "######### #..O2#### #1#...+a# #....#### #########";
    let mut game = Trial::fight(map, "units.1.items = ['charge']");
    game.run("place 1 charge e");
    assert!(game.view().describe_coming_danger().unwrap().contains(&game.unit("2").name));
    game.run("end; end");
    assert!(game.health("2") < 20);
}

#[test]
fn a_reaver_that_is_stunned_or_asleep_is_not_too_quick() {
    for (state, is_too_quick) in [("guard", true), ("stunned", false), ("asleep", false)] {
        let more =
            format!("units.1.items = ['rifle']\nunits.a = {{ class = 'reaver', {state} = true }}");
        let game = Trial::new("####### #1...a# #######", &more);
        let odds = game.strike("1", "a", Attack::Aimed).unwrap().itemised();
        assert_eq!(odds.contains("quick target"), is_too_quick, "{state}");
    }
}

#[test]
fn a_dart_is_stopped_by_glass_and_is_given_no_chance() {
    let mut game = Trial::fight(r#"####### #1.".a# #######"#, "units.1.items = ['dart_gun']");
    let dart = game.strike("1", "a", Attack::Aimed).unwrap();
    assert!(dart.itemised().ends_with(" 0% to hit."), "{}", dart.itemised());
    assert_eq!(
        dart.effect(&game.unit("a").figure()),
        "It will do no harm: the glass stops the dart."
    );
    let events = game.attempt("attack 1 a aimed").unwrap();
    assert!(
        events.iter().any(|event| event.narrate(&game.view()).contains("glass stops the dart"))
    );
    assert_eq!(game.ground(3, 1), '"');
}

#[test]
fn a_route_keeps_clear_of_where_an_enemy_was_last_seen_or_says_that_it_does_not() {
    let map = "########## #1+.....a# #.#......# #.#......# #.+......# ##########";
    let mut game = Trial::fight(map, "units.a.class = 'walker'");
    game.run("open 1 e; close 1 e; end; end");
    let (view, unit) = (game.view(), game.unit("1"));
    let route = view.careful_route(unit, Pos::new(8, 3)).unwrap();
    assert!(route.iter().all(|pos| pos.distance(Pos::new(8, 1)) > 1), "{route:?}");
    let dangers = view.describe_dangers(unit, &route).unwrap();
    assert!(dangers.contains("can be seen from where Walker (a) was last seen"), "{dangers}");
}

#[test]
fn a_route_crosses_squares_that_are_marked_for_later_rather_than_go_round_by_unseen_rooms() {
    let map = "######### #1.....a# #.......# #+#####+# #.......# #########";
    let mut game = Trial::fight(map, "units.a.class = 'marksman'");
    game.run("end; invoke a 1 1; end");
    let route = game.view().careful_route(game.unit("1"), Pos::new(6, 2)).unwrap();
    assert!(game.perils().len() > 4 && route.len() == 5, "{route:?}");
}

#[test]
fn a_route_out_of_the_exit_names_whoever_it_leaves_behind() {
    let warning = |kind, more: &str| {
        let more = format!("units.1.items = ['card']\nunits.2.name = 'Ito'\n{more}");
        let game = Trial::of(setup(kind, "######## >1.2.+a# ########", &more, 1));
        game.view().describe_dangers(game.unit("1"), &[Pos::new(0, 1)])
    };
    for kind in ["retrieval", "heist"] {
        assert_eq!(warning(kind, ""), None);
        let warning = warning(kind, "units.2.unconscious = true").unwrap();
        assert_eq!(warning, "That ends the mission, and leaves Ito to the enemy.");
    }
}
