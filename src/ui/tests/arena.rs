//! These tests play the arena's screens by their keys.

use std::collections::HashSet;

use super::*;
use crate::{
    arena::{self, BoardSize, Build, Player, Seat, Side, Team},
    ui::{Flow, arena::SetupForm, widgets::Form},
};

/// These keys lead from a mission to the team builder of the first seat.
const OPEN_BUILDER: &str = "Esc Down Down Down Down Enter Down Down Down Enter";

impl Sitting {
    /// Starts a match. A seat is given as its player, its side and the talents of each of its units.
    fn in_the_arena(board_width: i16, seats: &[(Player, u8, &[&str])]) -> Self {
        let build =
            |names: &&str| Build::of(names.split(' ').map(|name| name.parse().unwrap()).collect());
        let seat = |&(player, side, units): &(_, _, &[&str])| Seat {
            member: None,
            player,
            side: Side(side),
            team: Team { name: format!("Side {side}"), units: units.iter().map(build).collect() },
        };
        let setup = arena::Setup {
            size: BoardSize::square(board_width),
            seats: seats.iter().map(seat).collect(),
            ..arena::Setup::new(1)
        };
        let mut sitting = Self::with(super::setup("retrieval", OFFICE, KIT, 1), GLYPHS);
        sitting.interface.app.session.start_match(setup).unwrap();
        sitting.interface.follow(Flow::Home);
        sitting
    }
}

#[test]
fn units_show_role_and_side_and_the_cursor_is_not_the_active_unit() {
    let seats = [
        (Player::Human, 1, &["swing", "mend"][..]),
        (Player::Computer, 2, &["arrow"]),
        (Player::Computer, 1, &["bomb"]),
    ];
    let mut sitting = Sitting::in_the_arena(16, &seats);
    sitting.shows("/A1").shows("+A2").shows("*C1").shows("}B1").keys("Down Down Down").shows("[]");
    // The three inks are those of the unit in hand, of its side and of the unit that is pointed at.
    let inks_of = |sitting: &mut Sitting| {
        let picture = sitting.picture(80, 24);
        let on_the_board =
            picture.area.positions().filter(|at| at.x < 48 && (1..17).contains(&at.y));
        let seats = on_the_board.map(|at| &picture[at]).filter(|cell| "AC".contains(cell.symbol()));
        seats.map(|cell| cell.fg).collect::<HashSet<_>>().len()
    };
    assert_eq!(inks_of(&mut sitting), 2);
    assert_eq!(inks_of(sitting.keys("Tab Tab")), 3);
}

#[test]
fn the_overlay_shows_where_opponents_can_move_and_strike() {
    let mut sitting = Sitting::in_the_arena(
        16,
        &[(Player::Human, 1, &["swing"]), (Player::Human, 2, &["arrow"])],
    );
    let count =
        |sitting: &mut Sitting| ["× ", "×·"].map(|sign| sitting.screen().matches(sign).count());
    assert_eq!(count(&mut sitting), [0, 0]);
    assert!(count(sitting.keys("v")).iter().all(|&count| count > 10));
    assert_eq!(count(sitting.keys("v")), [0, 0]);
}

#[test]
fn a_change_of_human_seat_is_announced() {
    let mut sitting = Sitting::in_the_arena(
        16,
        &[(Player::Human, 1, &["swing"]), (Player::Human, 2, &["arrow"])],
    );
    let next = if sitting.screen().contains("Side 1 (A)") { "Side 2 (B)" } else { "Side 1 (A)" };
    sitting.keys("w").shows(&format!("Over to {next}.")).shows(&format!("· {next}"));
}

#[test]
fn a_match_ends_with_a_summary_and_enters_the_record_apart_from_missions() {
    let mut sitting = Sitting::in_the_arena(
        8,
        &[(Player::Human, 1, &["swing veteran keen_edge"]), (Player::Computer, 2, &["bulwark"])],
    );
    while sitting.interface.app.session.games.in_progress(crate::controller::Game::Arena) {
        sitting.keys("g");
    }
    sitting
        .shows("You have won")
        .shows("1 of 1 units left; dealt 5 damage, took 0")
        .shows("defeated in round");
    sitting.keys("Esc").shows("A1's Swing hits B1 for");
    assert!(!sitting.screen().contains("A1 +2 inertia"), "the transforms are for the whole log");
    sitting.keys("m").shows("Swing: A1 +2 inertia");
    let record = sitting.interface.app.session.archive.record();
    assert_eq!(
        (record.match_tally().won, record.matches.len(), record.tally(|_| true).played),
        (1, 1, 0)
    );
}

#[test]
fn the_builder_shows_what_the_talents_come_to_and_names_a_unit() {
    let mut sitting = Sitting::office();
    sitting.keys(OPEN_BUILDER).keys("a Down Down Enter");
    sitting.keys("Tab").shows("Custom: 0/20");
    while !sitting.screen().contains("‹ Sword ›") {
        sitting.keys("Right");
    }
    sitting
        .keys("Enter")
        .shows("striker: HP 3, move 4, pace 10")
        .keys("Down Down Down Enter")
        .shows("HP 5");
    sitting.keys("a Down Down Down Down Enter A d a Enter").shows("Ada, with Swing, Veteran");
    sitting
        .keys("Esc Up Up Up")
        .shows("A has 18 tokens left to spend")
        .keys("Enter")
        .shows("A1 Ada");
}

#[test]
fn inertia_is_explained_once() {
    let mut sitting = Sitting::in_the_arena(
        16,
        &[(Player::Human, 1, &["swing"]), (Player::Human, 2, &["swing"])],
    );
    sitting.interface.app.settings.hints = true;
    sitting.keys("g g").shows("raise inertia");
    sitting.interface.follow(Flow::Home);
    assert!(!sitting.keys("g").screen().contains("raise inertia"));
}

#[test]
fn the_builder_copies_a_unit_only_within_the_bank_and_says_when_it_has_saved() {
    let mut sitting = Sitting::office();
    sitting.keys(OPEN_BUILDER).keys("a Enter");
    sitting.shows("You cannot copy this unit. With the copy").shows("20/20");
    sitting.keys("Down Enter A d a Enter").shows("Saved the team as Ada.");
}

#[test]
fn the_builder_asks_before_it_replaces_a_team_and_never_hides_a_ready_made_one() {
    let own_teams = |sitting: &Sitting| {
        let teams = sitting.interface.app.session.archive.teams();
        let own = teams.into_iter().filter(|team| team.about().is_none());
        own.map(|team| format!("{} {}", team.name, team.spent())).collect::<Vec<_>>()
    };
    let mut sitting = Sitting::office();
    sitting.keys(OPEN_BUILDER).keys("a Down Enter A d a Enter");
    sitting.keys("a Down Down Enter a Down Enter a d a Enter");
    sitting.shows("There is already a team called \"Ada\".").keys("Enter");
    assert_eq!(own_teams(&sitting), ["Ada 20"]);
    sitting.keys("a Down Enter a d a Enter Down Enter").shows("Saved the team as Ada.");
    assert_eq!(own_teams(&sitting), ["Ada 0"]);
    sitting.keys("a Down Enter C o v e n Enter").shows("Save as Coven 2?");
    sitting.keys("Down Enter").shows("Saved the team as Coven 2.").shows("Coven 2: 0/20 tokens");
}

#[test]
fn a_challenge_is_ranked_until_the_other_seat_is_given_another_team() {
    let mut sitting = Sitting::office();
    let form = SetupForm::against(&mut sitting.interface.app, "bob".into());
    sitting.interface.follow(Flow::push(form.screen()));
    sitting.shows("for a ranked match").keys("4 Right 1").shows("for a ranked match");
    sitting.keys("7 Right 1").shows("for a friendly");
}
