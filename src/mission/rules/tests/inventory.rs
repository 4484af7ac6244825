//! Hands, pack, piles and cabinets.

use super::HALL;
use crate::{
    grid::Pos,
    mission::*,
    testing::{Trial, item},
};

/// Trooper 1 carries `items`, and stands on a pile of `floor`.
fn carrying(items: &str, floor: &str) -> Trial {
    Trial::new(
        HALL,
        &format!(
            "units.1 = {{ speed = 12, items = [{items}] }}\npiles = [{{ at = [1, 1], items = [{floor}] }}]"
        ),
    )
}

/// Trooper 1's Speed of 12 makes its first AP worth 24 move points.
fn points_spent(game: &Trial) -> u16 {
    24 - game.budget("1").1
}

#[test]
fn taking_needs_a_free_hand_but_what_is_worn_does_not() {
    let mut game = carrying("'pistol', 'blade'", "'medikit', 'helmet', 'light armour'");
    assert_eq!(game.run("equip 1 helmet; take 1 light_armour"), ["took", "took"]);
    assert_eq!(game.unit("1").kit.slot(Slot::Head), Some(item("helmet").into()));
    assert_eq!(game.run("drop 1 light_armour; drop 1 helmet"), ["dropped", "dropped"]);
    assert_eq!(game.run("take 1 medikit"), ["stowed", "took"]);
    assert!(game.unit("1").kit.holds(item("pistol")), "the gun is the last to go");
    let mut scout = carrying("'blade', 'stun grenade'", "'card'");
    scout.run("take 1 card");
    assert!(scout.unit("1").kit.holds(item("blade")));
    carrying(&"'card', ".repeat(8), "'medikit'").refuses("take 1 medikit", "needs a free hand");
}

#[test]
fn putting_down_from_the_pack_needs_a_free_hand_too() {
    let mut game = carrying("'pistol', 'blade', 'medikit'", "");
    assert_eq!(game.run("drop 1 medikit"), ["stowed", "dropped"]);
}

#[test]
fn compound_orders_cost_the_sum_of_their_parts() {
    for (items, compound, parts) in [
        ("", "take 1 medikit", "equip 1 medikit; stow 1 medikit"),
        ("'rifle', 'pistol'", "ready 1 pistol", "stow 1 rifle; ready 1 pistol"),
        ("'pistol', 'blade'", "take 1 medikit", "stow 1 blade; equip 1 medikit; stow 1 medikit"),
    ] {
        let result = |orders| {
            let mut game = carrying(items, "'medikit'");
            game.run(orders);
            (points_spent(&game), game.unit("1").kit.clone())
        };
        assert_eq!(result(compound), result(parts), "{compound}");
    }
}

#[test]
fn the_pack_holds_six_and_only_ready_items_work() {
    let mut game = Trial::new(
        "#### #1a# ####",
        &format!("{}units.1.items = [{}'pistol']", super::PASSIVE, "'card', ".repeat(7)),
    );
    game.refuses("stow 1 card", "pack is full");
    game.refuses("attack 1 a aimed", "needs a gun in hand");
    game.run("ready 1 pistol; attack 1 a aimed");
}

#[test]
fn too_much_load_costs_an_ap_and_is_told() {
    let mut game = carrying("'rifle', 'heavy armour', 'shotgun'", "'rifle'");
    assert!(game.run("take 1 rifle").contains(&"status_began"));
    game.run("end; end");
    assert_eq!(game.budget("1").0, 3);
    assert!(game.run("drop 1 rifle").contains(&"status_ended"));
}

#[test]
fn a_pile_shows_what_was_dropped_last() {
    let mut game = carrying("'pistol'", "'helmet'");
    game.run("drop 1 pistol");
    assert_eq!(game.view().scene().piles, [(Pos::new(1, 1), item("pistol"))]);
}

#[test]
fn a_cabinet_hides_its_contents_until_opened_and_items_go_in_and_out() {
    let mut game =
        Trial::new("###### #&1+a# ######", "piles = [{ at = [1, 1], items = ['scanner'] }]");
    assert!(game.view().known.items.is_empty());
    game.refuses("take 1 scanner w", "must be searched first");
    assert_eq!(game.run("step 1 w"), ["searched"]);
    game.run("take 1 scanner w; put 1 pistol w");
    assert_eq!(game.view().known.items_at(Pos::new(1, 1)), [item("pistol").into()]);
}
