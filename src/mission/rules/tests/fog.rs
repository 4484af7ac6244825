//! Marks and shading that must not give away ground that the squad has not seen.

use crate::{
    grid::Pos,
    mission::*,
    testing::{Trial, setup},
    text::mission::parse,
};

const HARD: &str = "difficulty = 'hard'";

#[test]
fn a_way_to_a_room_is_the_same_whatever_the_shape_of_its_unseen_part() {
    let more = format!("{HARD}\nrooms = [{{ at = [4, 1], name = 'hall' }}]");
    let [small, large] = [
        "####### #1./..# ####..# ####.a# ####### ####### #######",
        "####### #1./..# ####..# ####..# ####..# ####.a# #######",
    ]
    .map(|map| parse(&Trial::new(map, &more).view(), "go 1 hall").unwrap());
    assert_eq!(small, large);
}

#[test]
fn a_charge_marks_the_same_squares_whatever_is_behind_the_wall() {
    let more = format!("{HARD}\nunits.1.items = ['charge']");
    let [open, walled] =
        ["####### #.#...# #1#...# #.+..a# #######", "####### #.##..# #1##..# #.+..a# #######"].map(
            |map| {
                let mut game = Trial::new(map, &more);
                game.run("place 1 charge e");
                game.perils()
            },
        );
    assert!(open == walled && open.contains(&(3, 2)), "{open:?} {walled:?}");
}

#[test]
fn listening_at_a_door_does_not_shade_the_shape_of_the_room() {
    let more = format!("{HARD}\nunits.1.sneaking = true\nunits.a.facing = 'e'");
    let [wide, narrow] = [
        "######## ###....# #1+a...# ###....# ########",
        "######## ######## #1+a..## ######## ########",
    ]
    .map(|map| {
        let game = Trial::new(map, &more);
        game.view().exposure(game.unit("1"))
    });
    assert!(wide == narrow && wide.contains(Pos::new(4, 2)));
}

#[test]
fn a_lead_is_marked_and_kept_whatever_unseen_walls_are_near_it() {
    let [open, walled, solid] = ["...", ".#.", "###"].map(|row| {
        let map = format!(
            "########## #1.+.....# ####.....# ####..a### ####..{row}# ####..#### ##########"
        );
        let mut setup = setup("annihilation", &map, HARD, 1);
        setup.tip_offs = vec![Pos::new(6, 3)];
        Trial::of(setup).view().marks().collect::<Vec<_>>()
    });
    assert_eq!(open, [(Pos::new(7, 4), MarkKind::Lead)]);
    assert!(walled == open && solid == open);
}

#[test]
fn a_runner_who_leaves_unseen_is_remembered_where_it_was_last_seen() {
    let map = "######## #1...a.# ######.# ######.# ######.# ########";
    let mut game = Trial::fight(map, "reinforcements = 2\nunits.a.class = 'runner'");
    game.run("end; go a 6 4; invoke a");
    let runner = game.view().known.contact(game.unit("a").id).unwrap();
    assert!(game.unit("a").place == Place::Left && runner.figure.pos.y == 1);
}
