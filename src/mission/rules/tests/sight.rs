//! Who sees what, and what is remembered of it.

use super::PASSIVE;
use crate::{
    grid::Pos,
    mission::*,
    testing::{Trial, any_mission, setup},
};

#[test]
fn sight_is_mutual_for_every_pair_of_squares_and_postures() {
    let postures = [Posture::Standing, Posture::Crouching];
    for seed in 0..12 {
        let site = any_mission(seed).terrain.map(|ground| {
            if ground == Terrain::CLOSED_DOOR && seed > 2 { Terrain::OPEN_DOOR } else { ground }
        });
        let squares: Vec<_> = site.squares_where(Terrain::is_walkable).collect();
        let eyes: Vec<_> =
            squares.iter().flat_map(|&pos| postures.map(|posture| (pos, posture))).collect();
        for (index, &a) in eyes.iter().enumerate() {
            for &b in &eyes[..index] {
                assert_eq!(
                    site.in_sight(a, b),
                    site.in_sight(b, a),
                    "seed {seed}: {a:?} and {b:?}"
                );
            }
        }
    }
}

#[test]
fn furniture_hides_both_ways_when_either_crouches() {
    let mut game = Trial::new("####### #1=..a# #.###.# #.....# #######", PASSIVE);
    assert!(game.notices("1", "a") && game.notices("a", "1"));
    game.run("crouch 1");
    assert!(!game.notices("1", "a") && !game.notices("a", "1"));
    game.refuses("attack 1 a aimed", "no enemy in sight");
    game.run("stand 1; end; crouch a");
    assert!(!game.notices("1", "a") && !game.notices("a", "1"));
}

#[test]
fn units_do_not_block_sight_or_shots() {
    let game = Trial::new("####### #12.ba# #######", PASSIVE);
    assert!(game.strike("1", "a", Attack::Aimed).is_ok());
}

#[test]
fn a_square_is_unseen_then_in_view_then_remembered() {
    let mut game = Trial::new("######## #1+.=.## #.###+a# #.....## ########", "");
    let state = |game: &Trial| {
        let known = game.view().known;
        let table = Pos::new(4, 1);
        (known.map[table], known.visible.contains(table))
    };
    assert_eq!(state(&game), (None, false));
    game.run("open 1 e");
    assert_eq!(state(&game), (Some(Terrain::TABLE), true));
    game.run("close 1 e");
    assert_eq!(state(&game), (Some(Terrain::TABLE), false));
}

#[test]
fn the_floor_plan_shows_walls_and_doorways_except_on_hard() {
    let far = |more| Trial::new("######## #1+./.a# ########", more).view().known.map.clone();
    assert_eq!(
        [4, 7].map(|x| far("")[Pos::new(x, 1)]),
        [Some(Terrain::CLOSED_DOOR), Some(Terrain::WALL)]
    );
    assert_eq!([4, 7].map(|x| far("difficulty = 'hard'")[Pos::new(x, 1)]), [None, None]);
}

#[test]
fn an_enemy_that_leaves_view_leaves_a_mark_where_it_was() {
    let mut game = Trial::new(
        "####### #1...a# #####.# #####.# #######",
        &format!("{PASSIVE}units.1.order = 'hold'"),
    );
    assert!(game.run("end; go a 5 3").contains(&"vanished"));
    let contact = &game.view().known.contacts[0];
    assert_eq!((contact.trace, contact.figure.pos), (Trace::LastSeen, Pos::new(5, 1)));
}

#[test]
fn the_squad_is_told_nothing_of_what_it_cannot_see_or_hear() {
    let mut game = Trial::new("############# #1+........a# #############", "");
    assert_eq!(
        game.run("end; step a w; crouch a; drop a pistol; end"),
        ["turn_began", "turn_began"]
    );
    assert_eq!(game.run("end; go a 3 1"), ["turn_began", "heard"]);
    assert!(game.view().known.marks.iter().any(|mark| mark.pos.distance(Pos::new(3, 1)) <= 1));
}

#[test]
fn generated_enemies_are_lettered_in_order_of_sighting() {
    let mut setup = setup("annihilation", "####### #a+1+b# #######", "", 1);
    for enemy in &mut setup.units[1..] {
        enemy.label = Label::Unsighted;
        enemy.order = StandingOrder::Hold;
    }
    let mut game = Trial::of(setup);
    game.run("open 1 e; open 1 w");
    let seen: Vec<_> = game
        .view()
        .known
        .contacts
        .iter()
        .map(|contact| (contact.label.symbol(), contact.figure.pos.x))
        .collect();
    assert_eq!(seen, [('a', 5), ('b', 1)]);
}

#[test]
fn a_door_that_is_seen_through_is_known_to_be_open_and_a_hidden_one_is_not() {
    let game =
        Trial::new("######### #1..#...# #.../..a# #...#...# ##/###### #...##### #########", "");
    let crooked = Trial::new("####### #.....# ###/#.# #1#.#.# #...+a# #######", "");
    let door = |game: &Trial, x, y| {
        let known = game.view().known;
        let pos = Pos::new(x, y);
        (known.visible.contains(pos), known.map[pos])
    };
    assert_eq!(door(&game, 4, 2), (true, Some(Terrain::OPEN_DOOR)));
    assert_eq!(door(&crooked, 3, 2), (false, Some(Terrain::CLOSED_DOOR)));
    let slanting = Trial::new("######### #1....+a# #####/### #.......# #########", "");
    assert_eq!(door(&slanting, 5, 2), (false, Some(Terrain::OPEN_DOOR)));
}
