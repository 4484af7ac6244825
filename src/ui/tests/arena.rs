//! These tests play the arena's screens by their keys.

use std::collections::HashSet;

use super::*;
use crate::{
    arena::{self, BoardSize, Build, FighterId, Player, Seat, Side, Team},
    grid::Pos,
    ui::{Flow, arena::SetupForm, widgets::Form},
};

/// These keys lead from a mission to the team builder of the first player.
const OPEN_BUILDER: &str = "Esc 7 Enter Down Down Down Enter";

impl Sitting {
    /// Starts a match. A seat is given as its player, its side and the talents of each of its units.
    fn in_the_arena(board_width: i16, seats: &[(Player, u8, &[&str])]) -> Self {
        Self::in_the_arena_with(GLYPHS, board_width, seats)
    }

    fn in_the_arena_with(
        settings: &str,
        board_width: i16,
        seats: &[(Player, u8, &[&str])],
    ) -> Self {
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
        let mut sitting = Self::with(super::setup("retrieval", OFFICE, KIT, 1), settings);
        sitting.interface.app.session.start_match(setup).unwrap();
        sitting.interface.follow(Flow::Home);
        sitting
    }

    /// Starts a match between two humans, so that nobody moves unless a key says so.
    fn sparring(settings: &str) -> Self {
        let seats = [(Player::Human, 1, &["swing"][..]), (Player::Human, 2, &["swing"])];
        Self::in_the_arena_with(&format!("{GLYPHS}\n{settings}"), 16, &seats)
    }

    fn game(&self) -> &arena::Match {
        self.interface.app.session.games.arena().unwrap()
    }

    /// Returns the unit whose turn it is, and its square.
    fn to_play(&self) -> (FighterId, Pos) {
        self.game().active().map(|unit| (unit.id, unit.pos)).unwrap()
    }

    fn square_of(&self, id: FighterId) -> Pos {
        self.game().fighter(id).unwrap().pos
    }
}

#[test]
fn the_go_key_picks_a_square_and_moves_there_without_ending_the_turn() {
    for keys in ["Enter", "g"] {
        let mut sitting = Sitting::sparring("");
        let (unit, start) = sitting.to_play();
        assert_eq!(sitting.keys("g").shows("move here").to_play(), (unit, start));
        let (still_to_play, end) = sitting.keys(keys).to_play();
        assert!(still_to_play == unit && end != start, "{keys}");
    }
}

#[test]
fn the_auto_key_plays_the_whole_turn_and_the_hold_key_passes_it() {
    for (key, moves) in [("A", true), (".", false)] {
        let mut sitting = Sitting::sparring("");
        let (unit, start) = sitting.to_play();
        assert_ne!(sitting.keys(key).to_play().0, unit, "{key}");
        assert_eq!(sitting.square_of(unit) != start, moves, "{key}");
    }
    // One who holds is passed over, while the opponent is still far away.
    let mut sitting = Sitting::sparring("");
    let (other, _) = sitting.keys(".").to_play();
    assert_eq!(sitting.keys("e").to_play().0, other);
}

#[test]
fn the_actions_key_lists_what_the_unit_can_do_and_a_line_does_what_its_key_does() {
    let mut sitting = Sitting::sparring("");
    let (unit, _) = sitting.to_play();
    sitting.keys("a").shows(&format!("Actions for {unit}"));
    for line in ["► Swing", "Move", "End the turn", "Hold", "Auto"] {
        sitting.shows(line);
    }
    assert_ne!(sitting.keys("Down Down Enter").does_not_show("Actions for").to_play().0, unit);
}

#[test]
fn a_setting_brings_back_the_old_auto_key_and_leaves_it_as_go_in_a_mission() {
    let settings = "[keys]\nauto = \"g\"";
    let mut sitting = Sitting::sparring(settings);
    let (unit, start) = sitting.shows("g auto").does_not_show("g go").to_play();
    assert_ne!(sitting.keys("g").to_play().0, unit);
    assert_ne!(sitting.square_of(unit), start);
    Sitting::with(setup("retrieval", OFFICE, KIT, 1), settings)
        .shows("g go")
        .keys("g")
        .shows("Type a letter that is shown on the map");
}

#[test]
fn the_usual_board_has_both_axes_at_80_by_24() {
    let screen = Sitting::sparring("").screen();
    let numbers: Vec<String> = (0..16).map(|number| format!("{number:2}")).collect();
    let columns = numbers.join(" ");
    let lines: Vec<&str> = screen.lines().collect();
    let bottom = lines.iter().position(|line| line.contains(&columns));
    let bottom = bottom.unwrap_or_else(|| panic!("the columns have no numbers in\n{screen}"));
    for (line, number) in lines[bottom - 16..bottom].iter().zip(&numbers) {
        assert!(line.starts_with(number), "row {number} has no number in\n{screen}");
    }
}

#[test]
fn the_help_key_opens_the_entry_of_the_chosen_talent_in_the_builder() {
    let mut sitting = Sitting::office();
    sitting.keys(OPEN_BUILDER);
    while !sitting.screen().contains("‹ Sword ›") {
        sitting.keys("Right");
    }
    sitting.keys("?").shows_the_entry("Swing").keys("Esc Down ?").shows_the_entry("Keen Edge");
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
        sitting.keys("A");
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
    sitting.keys("A A").shows("raise inertia");
    sitting.interface.follow(Flow::Home);
    assert!(!sitting.keys("A").screen().contains("raise inertia"));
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
fn a_challenge_has_a_clock_and_leaves_the_other_team_to_its_player() {
    let mut sitting = Sitting::office();
    let form =
        SetupForm::against(&mut sitting.interface.app, "bob".into(), crate::arena::MoveClock::Live);
    sitting.interface.follow(Flow::push(form.screen()));
    sitting
        .shows("for a ranked match")
        .shows("live, 2 minutes")
        .keys("7 Right")
        .shows("their own choice");
    sitting.keys("2 Right 1").shows("for a friendly");
}
