use std::{process::Command, thread, time::Duration};

use rustix::process::Signal;

use crate::{
    player::{Player, Seat},
    pty::set_size,
};

const A_WHILE: Duration = Duration::from_millis(300);
const CORRIDOR: &str = "type = 'annihilation'\nmap = '''\n############\n#1....+...a#\n#.....######\n############\n'''\n\
    [units.1]\nspeed = 10\nitems = []\n[units.a]\norder = 'hold'";

fn in_a_corridor() -> (Player, Seat) {
    let player = Player::with_settings("hints = false");
    std::fs::write(player.0.path().join("corridor.toml"), CORRIDOR).unwrap();
    let seat = player.sit("new --mission corridor.toml --seed 1");
    (player, seat)
}

#[test]
fn first_launch_some_moves_quit_and_resume() {
    let player = Player::new();
    let mut seat = player.sit("");
    seat.sees("turn 1").sees("Hint").press("2c").sees("crouches").press("E").sees("turn 2");
    assert!(seat.press("Q").ends().success() && seat.is_restored());
    let state = player.state();
    assert!(
        state["turn"] == 2
            && state["difficulty"] == "normal"
            && state["units"][1]["statuses"][0] == "crouching"
    );
    assert!(player.sit("").sees("turn 2").press("?\x03").ends().success());
}

#[test]
fn resizing_is_live_and_a_tiny_terminal_can_still_quit() {
    let (_player, mut seat) = in_a_corridor();
    let resize = |seat: &mut Seat, columns, rows| {
        set_size(seat.pty.line.as_ref().unwrap(), columns, rows);
        seat.pty.signal(Signal::WINCH);
    };
    for (columns, rows, text) in [(60, 20, "Too small"), (80, 24, "Health"), (30, 5, "Too small")] {
        resize(&mut seat, columns, rows);
        seat.sees(text);
    }
    resize(&mut seat, 0, 0);
    assert!(seat.press("Q").ends().success());
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_fg_and_ctrl_l_redraw() {
    let (_player, mut seat) = in_a_corridor();
    let is_stopped = |seat: &mut Seat| {
        let listing = Command::new("ps")
            .args(["-o", "stat=", "-p", &seat.pty.child.id().to_string()])
            .output();
        listing.unwrap().stdout.starts_with(b"T")
    };
    seat.press("\x1a").until("a stop", |seat| seat.is_restored() && is_stopped(seat));
    seat.pty.signal(Signal::CONT);
    seat.sees("help").listen(A_WHILE);
    seat.terminal.process(b"\x1b[2J");
    assert!(!seat.press("\x0c").sees("Health").is_restored());
}

#[test]
fn split_arrows_keypads_and_a_quick_esc_all_count_and_a_paste_does_not() {
    let (_player, mut seat) = in_a_corridor();
    for part in ["\x1b", "[", "C"] {
        seat.press(part);
        thread::sleep(Duration::from_millis(10));
    }
    seat.sees("Move 18").press("\x1bOv").sees("Move 16").press("g\x1bl").sees("Move 14");
    seat.press("\x1b[200~hhEQ\x1b[201~j").sees("Move 12").sees("turn 1");
}

#[test]
fn keys_typed_ahead_all_count_until_something_dangerous_happens() {
    let (player, mut seat) = in_a_corridor();
    seat.press(&format!("{}lllllllll", "x\x1b".repeat(1200))).sees("comes into view");
    seat.listen(A_WHILE);
    seat.press("Q").ends();
    assert_eq!(player.state()["units"][0]["x"], 5);
}

#[test]
fn an_idle_game_is_silent_and_the_cursor_rests_on_the_focus() {
    let (_player, mut seat) = in_a_corridor();
    seat.press("l").sees("Move 18").listen(A_WHILE);
    assert_eq!(seat.listen(A_WHILE), 0);
    let (row, column) = seat.terminal.screen().cursor_position();
    assert_eq!(seat.terminal.screen().cell(row, column).unwrap().contents(), "1");
}

#[test]
fn colours_and_characters_keep_to_what_the_terminal_allows() {
    let output = |arguments: &str, variable: &str, value: &str| {
        let player = Player::new();
        let mut command = player.command(&format!("new --seed 1 {arguments}"));
        command.env(variable, value);
        String::from_utf8(Seat::at(command).sees("help").received.clone()).unwrap()
    };
    let highest_code = |text: &str| {
        let styles = text.split("\x1b[").filter_map(|it| it.split_once('m')).map(|it| it.0);
        let numeric = styles.filter(|it| it.chars().all(|c| c.is_ascii_digit() || c == ';'));
        numeric.flat_map(|it| it.split(';')).filter_map(|it| it.parse::<u8>().ok()).max().unwrap()
    };
    assert!(output("", "TERM", "xterm-256color").contains("38;5;"));
    assert!((90..=107).contains(&highest_code(&output("", "TERM", "xterm-16color"))));
    assert!((30..=49).contains(&highest_code(&output("", "TERM", "linux"))));
    assert_eq!(
        [output("", "NO_COLOR", "1"), output("--theme monochrome", "A", "")]
            .map(|it| highest_code(&it)),
        [7, 7]
    );
    assert!(output("--ascii", "A", "").is_ascii() && output("", "LC_ALL", "C").is_ascii());
}
