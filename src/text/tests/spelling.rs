//! Whatever the game prints can be typed back to it.

use super::*;

#[test]
fn a_direction_can_be_typed_as_it_is_printed() {
    assert_eq!("north-east".parse(), Ok(Dir::NorthEast));
}

#[test]
fn a_unit_answers_to_a_name_that_is_its_alone() {
    let names = "units.1.name = 'Ada Osei'\nunits.2.name = 'Bo Osei'";
    let replies = replies(setup("retrieval", VAULT, names, 1), b"step ada e\nstep Osei e\n");
    assert_eq!(replies[1]["units"][0]["x"], 2);
    assert!(replies[2]["error"].as_str().unwrap().contains("expected one of your units"));
}

#[test]
fn what_the_game_names_is_understood() {
    let mission =
        setup("retrieval", "####### >1.$.a# #2##### #######", "units.a.order = 'hold'", 1);
    let replies =
        replies(mission, b"look auxiliary a\nlook Auxiliary a\nattack 1 2\nattack 1 auxiliary a\n");
    let errors: Vec<_> = replies.iter().map(|reply| reply["error"].as_str()).collect();
    assert!(errors[3].unwrap().ends_with("that is a friend"));
    assert_eq!([errors[1], errors[2], errors[4]], [None; 3]);
    let alone = setup("retrieval", "###### >1..$# ######", "", 1);
    assert_eq!(self::replies(alone, b"go 1 card")[1]["units"][0]["x"], 4);
}

#[test]
fn an_item_can_be_given_by_the_name_that_the_game_prints() {
    let more = "units.1.items = ['smoke_grenade']";
    assert_heard("######### #1....+a# #########", more, "throw 1 smoke grenade 4 1", "goes off");
}
