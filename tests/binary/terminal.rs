use std::{os::unix::process::CommandExt, process::Command, thread, time::Duration};

use rustix::process::Signal;

use crate::{
    player::{CADRE, Player, Seat},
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
    seat.sees("turn 1")
        .sees("Hint")
        .press("2c")
        .sees("crouches")
        .press("E")
        .sees("Not used yet")
        .press("\r")
        .sees("turn 2");
    assert!(seat.press("Q").ends().success() && seat.is_restored());
    let state = player.state();
    assert!(
        state["turn"] == 2
            && state["difficulty"] == "easy"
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

/// A session of its own, with the terminal as its controlling one.
fn in_a_session(player: &Player, program: &[&str]) -> Seat {
    let mut command = Command::new("setsid");
    command.arg("--ctty").args(program).env("PS1", "ready$ ").env("CADRE", CADRE);
    Seat::at(player.through(command, ""))
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_z_stops_the_whole_job_and_fg_redraws() {
    let player = Player::new();
    let mut seat = in_a_session(&player, &["sh", "-c", "exec sh -i"]);
    seat.sees("ready$").press("sh -c '\"$CADRE\" --data-dir .; echo over'\r").sees("help");
    seat.press("\x1a").until("a stop", |seat| seat.is_restored()).sees("Stopped");
    seat.press("bg\r").listen(A_WHILE);
    assert!(seat.is_restored() && !seat.text().contains("Health"));
    seat.press("fg\r").sees("help").listen(A_WHILE);
    seat.terminal.process(b"\x1b[2J");
    assert!(!seat.press("\x0c").sees("Health").is_restored());
    assert!(seat.press("Q").sees("over\nready$").is_restored());
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_z_does_nothing_where_no_shell_could_continue_the_game() {
    let player = Player::new();
    let mut seat = in_a_session(&player, &[CADRE]);
    seat.sees("help").press("\x1a").listen(A_WHILE);
    assert!(seat.sees("help").press("c").sees("crouches").press("Q").ends().success());
}

#[test]
fn a_stop_from_outside_gives_the_terminal_back_first() {
    let player = Player::new();
    let mut command = player.command("");
    command.process_group(0);
    let mut seat = Seat::at(command);
    seat.sees("help").pty.signal(Signal::TSTP);
    seat.until("the terminal back", |seat| seat.is_restored()).listen(A_WHILE);
    seat.pty.signal(Signal::CONT);
    assert!(seat.sees("help").press("Q").ends().success());
}

#[test]
fn a_terminal_with_no_size_goes_by_the_environment_and_one_in_tmux_is_enough() {
    for (columns, rows, stated, text) in
        [(0, 0, "24", "help"), (0, 0, "", "help"), (0, 0, "9", "Too small"), (80, 23, "9", "help")]
    {
        let player = Player::new();
        let mut command = player.command("");
        command.env("COLUMNS", "80").env("LINES", stated);
        Seat::sized(command, columns, rows).sees(text);
    }
}

#[test]
fn a_terminal_that_cannot_draw_is_played_by_lines() {
    let player = Player::new();
    let mut command = player.command("");
    command.env("TERM", "dumb");
    let mut seat = Seat::at(command);
    assert!(seat.press("crouch 1\nquit\n").sees("crouches").ends().success());
    assert!(!seat.received.contains(&0x1b));
}

#[test]
fn a_terminal_with_one_screen_is_left_blank_and_has_its_own_shift_tab() {
    let player = Player::new();
    let mut command = player.command("");
    command.env("TERM", "linux");
    let mut seat = Seat::at(command);
    assert!(seat.sees("1>").press("\x1b\t").sees("4>").press("Q").ends().success());
    assert!(seat.is_restored() && seat.text().trim().is_empty(), "{}", seat.text());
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
    assert!(output("", "TERM", "vte-256color").contains("38;5;"));
    assert!(output("--theme dark", "NO_COLOR", "1").contains("38;5;"));
    assert_eq!(highest_code(&output("", "TERM", "xterm-m")), 7);
    assert!((90..=107).contains(&highest_code(&output("", "TERM", "xterm-16color"))));
    assert!((30..=49).contains(&highest_code(&output("", "TERM", "linux"))));
    assert_eq!(
        [output("", "NO_COLOR", "1"), output("--theme monochrome", "A", "")]
            .map(|it| highest_code(&it)),
        [7, 7]
    );
    assert!(output("--ascii", "A", "").is_ascii() && output("", "LC_ALL", "C").is_ascii());
}

/// Launches the game with these variables in place of the usual ones, and no locale unless given.
fn sit_with(player: &Player, arguments: &str, variables: &[(&str, &str)]) -> Seat {
    let mut command = player.command(arguments);
    command.env_remove("LC_ALL").env_remove("LC_CTYPE").env_remove("LANG");
    command.envs(variables.iter().copied());
    let mut seat = Seat::at(command);
    seat.sees("help");
    seat
}

fn has_full_colour(seat: &Seat) -> bool {
    String::from_utf8_lossy(&seat.received).contains("38;5;")
}

#[test]
fn colorterm_gives_full_colour_to_a_terminal_that_has_any() {
    for (name, colorterm, expected) in [
        ("xterm", "truecolor", true),
        ("xterm", "24bit", true),
        ("xterm", "rxvt", false),
        ("xterm-m", "truecolor", false),
    ] {
        let player = Player::new();
        let seat = sit_with(&player, "", &[("TERM", name), ("COLORTERM", colorterm)]);
        assert_eq!(has_full_colour(&seat), expected, "{name} with {colorterm}");
    }
}

#[test]
fn a_chosen_theme_wins_over_no_color() {
    let no_color = [("NO_COLOR", "1")];
    let player = Player::with_settings("theme = 'dark'");
    assert!(has_full_colour(&sit_with(&player, "", &no_color)));

    let player = Player::with_settings("hints = false");
    let mut seat = sit_with(&player, "", &no_color);
    assert!(!has_full_colour(&seat));
    seat.press("\x1b").choose("Options").sees("monochrome").press("l").sees("dark");
    assert!(seat.press("Q").ends().success());
    assert!(has_full_colour(&sit_with(&player, "", &no_color)));
}

#[test]
fn with_no_locale_the_game_draws_in_unicode() {
    assert!(sit_with(&Player::new(), "", &[]).text().contains('╭'));
}

#[test]
fn the_ascii_option_shows_the_truth_and_works_both_ways() {
    let option = |seat: &Seat| {
        let text = seat.text();
        text.lines().find_map(|line| line.split_once("ASCII only")).unwrap().1.to_string()
    };
    for (arguments, locale) in [("", "C"), ("--ascii", "C.UTF-8")] {
        let player = Player::with_settings("hints = false");
        let mut seat = sit_with(&player, arguments, &[("LANG", locale)]);
        seat.press("\x1b").sees("Options").press("kkkk\r").sees("ASCII only").listen(A_WHILE);
        assert!(seat.received.is_ascii() && option(&seat).contains("on"), "{}", seat.text());
        seat.press("jl").sees("╭").until("off", |seat| option(seat).contains("off"));
        assert!(seat.press("Q").ends().success());
        assert!(sit_with(&player, "", &[("LANG", "C")]).text().contains('╭'));
    }
    let player = Player::new();
    assert!(player.prints("--text", "options ascii on\n").contains("ascii is on."));
    assert!(sit_with(&player, "", &[]).received.is_ascii());
}

#[test]
fn the_linux_console_is_sent_only_what_its_fonts_have() {
    // These are in the kernel's own font, and in console-setup's Latin and Cyrillic ones.
    const IN_EVERY_FONT: &str = "█▒░─│┌┐└┘├┤┬╬·•°§≈↑→↓←";
    let sites = (1..=12).map(|seed| format!("new --seed {seed}"));
    for arguments in sites.chain(["tour --seed 1".into(), "arena --seed 1".into()]) {
        let player = Player::new();
        let mut seat = sit_with(&player, &arguments, &[("TERM", "linux")]);
        assert!(seat.press("?Q").ends().success());
        let sent = String::from_utf8(seat.received.clone()).unwrap();
        let lacking =
            sent.replace(|symbol: char| symbol.is_ascii() || IN_EVERY_FONT.contains(symbol), "");
        assert!(lacking.is_empty() && sent.contains('┌'), "{arguments}: {lacking}");
    }
}
