//! The choices that the computer makes.

use super::*;

/// Lets the computer play one turn, and returns its orders.
fn turn(game: &mut Match) -> Vec<Command> {
    let mut orders = Vec::new();
    while orders.is_empty() || !game.is_between_turns() {
        let order = computer::decide(game);
        game.execute(order).unwrap();
        orders.push(order);
    }
    orders
}

#[test]
fn it_uses_every_action_that_it_is_given() {
    for (talent, spec) in all_actions() {
        let mut stage = Stage::duel(&talent.id(), 2, "arrow longbow").with(0, "swing", (3, 4));
        stage.fighters[0].inertia = if spec.from_band.is_some() { 5 } else { 2 };
        stage.fighters[2].hp = 1;
        let orders = turn(&mut stage.begin(1));
        assert!(
            orders.iter().any(|order| matches!(order, Command::Use(used, _) if *used == talent)),
            "{talent}"
        );
    }
}

#[test]
fn it_finishes_off_the_wounded() {
    let mut stage =
        Stage::duel("arrow", 4, "swing").with(1, "swing", (7, 5)).with(1, "swing", (7, 1));
    stage.fighters[2].hp = 1;
    assert!(turn(&mut stage.begin(1)).contains(&using("arrow", (7, 5))));
}

#[test]
fn an_archer_shoots_and_then_gets_out_of_a_swords_reach() {
    let mut game = Stage::duel("arrow", 4, "swing").begin(1);
    assert_eq!(turn(&mut game)[0], using("arrow", (7, 3)));
    assert!(!game.threats(game.fighter(B1)).strikes.contains(game.fighter(A1).unwrap().pos));
}

#[test]
fn it_climbs_for_the_range_and_for_a_talent_that_wants_height() {
    let knoll =
        |stage: Stage| stage.ground((3, 4), 2, Feature::Open).ground((3, 5), 3, Feature::Open);
    for (talents, gap) in [("arrow", 8), ("arrow high_ground", 6)] {
        let mut stage = knoll(Stage::duel(talents, gap, "bulwark"));
        for y in 0..8 {
            stage.board[Pos::new(4, y)] = Square { height: 0, feature: Feature::Water };
            stage.board[Pos::new(5, y)].height = 0;
        }
        stage.fighters[0].inertia = 0;
        let mut game = stage.begin(1);
        let orders = turn(&mut game);
        assert!(
            matches!(orders[..], [Command::Move(to), Command::Use(..)] if game.board().height(to) > 1),
            "{orders:?}"
        );
    }
}

#[test]
fn it_stands_still_to_get_its_spell_back() {
    let mut stage = Stage::duel("firebolt", 8, "");
    stage.fighters[0].inertia = 8;
    assert_eq!(turn(&mut stage.begin(1)), [Command::End]);
}

#[test]
fn the_first_aim_offered_is_not_through_a_friend() {
    let game = Stage::duel("arrow", 2, "").with(0, "", (4, 3)).with(1, "", (3, 7)).begin(1);
    let (unit, arrow) = ready(&game, "arrow");
    assert_eq!(computer::best_aim(&game, unit, arrow), Some(Pos::new(3, 7)));
}
