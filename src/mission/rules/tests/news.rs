//! What counts as learning something, which bars undo, and as being startled, which stops a long move.

use super::HALL;
use crate::{
    mission::{Side, rules::news::News},
    testing::Trial,
};

/// Returns what the last of some commands told the squad.
fn news_after(map: &str, more: &str, commands: &str) -> News {
    let mut game = Trial::new(map, more);
    game.run(commands);
    game.mission.news.of(Side::Squad)
}

#[test]
fn what_the_squad_does_on_ground_that_it_has_in_view_is_no_news() {
    let sneak = "units.1.sneaking = true";
    for commands in ["step 1 e", "go 1 6 2", "crouch 1", "drop 1 pistol", "order 1 hold"] {
        assert_eq!(news_after(HALL, sneak, commands), News::Nothing, "{commands}");
    }
}

#[test]
fn a_look_into_an_empty_room_is_news_once_a_turn() {
    let map = "########### #1+..+..+a# ###########";
    assert_eq!(news_after(map, "", "open 1 e"), News::Learned);
    assert_eq!(news_after(map, "", "open 1 e; close 1 e; open 1 e"), News::Nothing);
    assert_eq!(news_after(map, "", "open 1 e; close 1 e; end; end; open 1 e"), News::Learned);
}

#[test]
fn an_enemy_startles_the_squad_only_the_first_time_that_it_is_seen_in_a_turn() {
    let map = "####### #1+..a# #######";
    let more = super::PASSIVE;
    assert_eq!(news_after(map, more, "open 1 e"), News::Startled);
    assert_eq!(news_after(map, more, "open 1 e; close 1 e; open 1 e"), News::Nothing);
}

#[test]
fn a_guard_who_is_roused_out_of_sight_is_news_only_to_the_garrison() {
    let mut game = Trial::new("###### #1.+a# ######", "");
    game.run("step 1 e");
    assert_eq!(game.mission.news.of(Side::Squad), News::Nothing);
    assert_eq!(game.mission.news.of(Side::Enemy), News::Startled);
}
