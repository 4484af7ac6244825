//! The screen in real terminals: keys, resizing, job control, colours and character sets.

use std::{os::unix::process::CommandExt, process::Command, thread, time::Duration};

use rustix::process::Signal;

use crate::{
    player::{CADRE, Player, Screen},
    pty::set_size,
};

const A_WHILE: Duration = Duration::from_millis(300);
const CORRIDOR: &str = "type = 'annihilation'\nmap = '''\n############\n#1....+...a#\n#.....######\n############\n'''\n\
    [units.1]\nspeed = 10\nitems = []\n[units.a]\norder = 'hold'";

fn in_a_corridor() -> (Player, Screen) {
    let player = Player::with_settings("hints = false");
    player.write_file("corridor.toml", CORRIDOR);
    let screen = player.open_screen("new --mission corridor.toml --seed 1");
    (player, screen)
}

#[test]
fn first_launch_some_moves_quit_and_resume() {
    let player = Player::new();
    let mut screen = player.open_screen("");
    screen
        .sees("turn 1")
        .sees("Coach:")
        .press("2c")
        .sees("crouches")
        .press("E")
        .sees("These have done nothing")
        .press("\r")
        .sees("turn 2");
    assert!(screen.press("Q").ends().success() && screen.is_restored());
    let state = player.state();
    assert!(
        state["turn"] == 2
            && state["difficulty"] == "easy"
            && state["units"][1]["statuses"][0] == "crouching"
    );
    assert!(player.open_screen("").sees("turn 2").press("?\x03").ends().success());
}

#[test]
fn resizing_is_live_and_a_tiny_terminal_can_still_quit() {
    let (_player, mut screen) = in_a_corridor();
    let resize = |screen: &mut Screen, columns, rows| {
        set_size(screen.pty.line.as_ref().unwrap(), columns, rows);
        screen.pty.signal(Signal::WINCH);
    };
    for (columns, rows, text) in [(60, 20, "Too small"), (80, 24, "Health"), (30, 5, "Too small")] {
        resize(&mut screen, columns, rows);
        screen.sees(text);
    }
    resize(&mut screen, 0, 0);
    assert!(screen.press("Q").ends().success());
}

/// Starts a program in a session of its own, with the terminal as its controlling one.
fn in_a_session(player: &Player, program: &[&str]) -> Screen {
    let mut command = Command::new("setsid");
    command.arg("--ctty").args(program).env("PS1", "ready$ ").env("CADRE", CADRE);
    Screen::of(player.through(command, ""))
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_z_stops_the_whole_job_and_fg_redraws() {
    let player = Player::new();
    let mut screen = in_a_session(&player, &["sh", "-c", "exec sh -i"]);
    screen.sees("ready$").press("sh -c '\"$CADRE\" --data-dir .; echo over'\r").sees("help");
    screen.press("\x1a").wait_until("a stop", |screen| screen.is_restored()).sees("Stopped");
    screen.press("bg\r").listen(A_WHILE);
    assert!(screen.is_restored() && !screen.text().contains("Health"));
    screen.press("fg\r").sees("help").listen(A_WHILE);
    screen.terminal.process(b"\x1b[2J");
    assert!(!screen.press("\x0c").sees("Health").is_restored());
    assert!(screen.press("Q").sees("over\nready$").is_restored());
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_z_does_nothing_where_no_shell_could_continue_the_game() {
    let player = Player::new();
    let mut screen = in_a_session(&player, &[CADRE]);
    screen.sees("help").press("\x1a").listen(A_WHILE);
    assert!(screen.sees("help").press("c").sees("crouches").press("Q").ends().success());
}

#[test]
fn a_stop_from_outside_gives_the_terminal_back_first() {
    let player = Player::new();
    let mut command = player.command("");
    command.process_group(0);
    let mut screen = Screen::of(command);
    screen.sees("help").pty.signal(Signal::TSTP);
    screen.wait_until("the terminal back", |screen| screen.is_restored()).listen(A_WHILE);
    screen.pty.signal(Signal::CONT);
    assert!(screen.sees("help").press("Q").ends().success());
}

#[test]
fn a_terminal_with_no_size_goes_by_the_environment_and_one_in_tmux_is_enough() {
    for (columns, rows, stated, text) in
        [(0, 0, "24", "help"), (0, 0, "", "help"), (0, 0, "9", "Too small"), (80, 23, "9", "help")]
    {
        let player = Player::new();
        let mut command = player.command("");
        command.env("COLUMNS", "80").env("LINES", stated);
        Screen::sized(command, columns, rows).sees(text);
    }
}

#[test]
fn a_terminal_that_cannot_draw_is_played_by_lines() {
    let player = Player::new();
    let mut command = player.command("");
    command.env("TERM", "dumb");
    let mut screen = Screen::of(command);
    assert!(screen.press("crouch 1\nquit\n").sees("crouches").ends().success());
    assert!(!screen.received.contains(&0x1b));
}

#[test]
fn a_terminal_with_one_screen_is_left_blank_and_has_its_own_shift_tab() {
    let player = Player::new();
    let mut command = player.command("");
    command.env("TERM", "linux");
    let mut screen = Screen::of(command);
    assert!(screen.sees("1>").press("\x1b\t").sees("4>").press("Q").ends().success());
    assert!(screen.is_restored() && screen.text().trim().is_empty(), "{}", screen.text());
}

#[test]
fn split_arrows_keypads_and_a_quick_esc_all_count_and_a_paste_does_not() {
    let (_player, mut screen) = in_a_corridor();
    for part in ["\x1b", "[", "C"] {
        screen.press(part);
        thread::sleep(Duration::from_millis(10));
    }
    screen.sees("39 steps").press("\x1bOv").sees("38 steps").press("g\x1bl").sees("37 steps");
    screen.press("\x1b[200~hhEQ\x1b[201~j").sees("36 steps").sees("turn 1");
}

#[test]
fn keys_typed_ahead_all_count_until_something_dangerous_happens() {
    let (player, mut screen) = in_a_corridor();
    screen.press(&format!("{}lllllllll", "x\x1b".repeat(1200))).sees("comes into view");
    screen.listen(A_WHILE);
    screen.press("Q").ends();
    assert_eq!(player.state()["units"][0]["x"], 5);
}

#[test]
fn an_idle_game_is_silent_and_the_cursor_rests_on_the_focus() {
    let (_player, mut screen) = in_a_corridor();
    screen.press("l").sees("39 steps").listen(A_WHILE);
    assert_eq!(screen.listen(A_WHILE), 0);
    let (row, column) = screen.terminal.screen().cursor_position();
    assert_eq!(screen.terminal.screen().cell(row, column).unwrap().contents(), "1");
}

#[test]
fn colours_and_characters_keep_to_what_the_terminal_allows() {
    let output = |arguments: &str, variable: &str, value: &str| {
        let player = Player::new();
        let mut command = player.command(&format!("new --seed 1 {arguments}"));
        command.env(variable, value);
        String::from_utf8(Screen::of(command).sees("help").received.clone()).unwrap()
    };
    let highest_code = |text: &str| {
        let sequences =
            text.split("\x1b[").filter_map(|sequence| Some(sequence.split_once('m')?.0));
        let styles = sequences
            .filter(|codes| codes.chars().all(|letter| letter.is_ascii_digit() || letter == ';'));
        styles
            .flat_map(|codes| codes.split(';'))
            .filter_map(|code| code.parse::<u8>().ok())
            .max()
            .unwrap()
    };
    assert!(output("", "TERM", "vte-256color").contains("38;5;"));
    assert!(output("--theme dark", "NO_COLOR", "1").contains("38;5;"));
    assert_eq!(highest_code(&output("", "TERM", "xterm-m")), 7);
    assert!((90..=107).contains(&highest_code(&output("", "TERM", "xterm-16color"))));
    assert!((30..=49).contains(&highest_code(&output("", "TERM", "linux"))));
    assert_eq!(
        [output("", "NO_COLOR", "1"), output("--theme monochrome", "A", "")]
            .map(|text| highest_code(&text)),
        [7, 7]
    );
    assert!(output("--ascii", "A", "").is_ascii() && output("", "LC_ALL", "C").is_ascii());
}

/// Launches the game with these variables in place of the usual ones, and no locale unless given.
fn open_screen_with(player: &Player, arguments: &str, variables: &[(&str, &str)]) -> Screen {
    let mut command = player.command(arguments);
    command.env_remove("LC_ALL").env_remove("LC_CTYPE").env_remove("LANG");
    command.envs(variables.iter().copied());
    let mut screen = Screen::of(command);
    screen.sees("help");
    screen
}

fn has_256_colours(screen: &Screen) -> bool {
    String::from_utf8_lossy(&screen.received).contains("38;5;")
}

#[test]
fn colorterm_gives_full_colour_to_a_terminal_that_has_any() {
    for (name, colorterm, expected) in [
        ("xterm", "truecolor", true),
        ("xterm", "24bit", true),
        ("xterm", "rxvt", false),
        ("xterm-256color", "", false),
        ("unheard-of-direct", "", true),
        ("xterm-m", "truecolor", false),
    ] {
        let player = Player::new();
        let screen = open_screen_with(&player, "", &[("TERM", name), ("COLORTERM", colorterm)]);
        let has_true_colour = String::from_utf8_lossy(&screen.received).contains("48;2;");
        assert_eq!(has_true_colour, expected, "{name} with {colorterm}");
    }
}

#[test]
fn a_chosen_theme_wins_over_no_color() {
    let no_color = [("NO_COLOR", "1")];
    let player = Player::with_settings("theme = 'dark'");
    assert!(has_256_colours(&open_screen_with(&player, "", &no_color)));

    let player = Player::with_settings("hints = false");
    let mut screen = open_screen_with(&player, "", &no_color);
    assert!(!has_256_colours(&screen));
    screen.press("\x1b").choose("Options").sees("monochrome").press("l").sees("dark");
    assert!(screen.press("Q").ends().success());
    assert!(has_256_colours(&open_screen_with(&player, "", &no_color)));
}

#[test]
fn with_no_locale_the_game_draws_in_unicode() {
    assert!(open_screen_with(&Player::new(), "", &[]).text().contains('─'));
}

#[test]
fn the_ascii_option_shows_the_truth_and_works_both_ways() {
    let option = |screen: &Screen| {
        let text = screen.text();
        text.lines().find_map(|line| line.split_once("ASCII only")).unwrap().1.to_string()
    };
    for (arguments, locale) in [("", "C"), ("--ascii", "C.UTF-8")] {
        let player = Player::with_settings("hints = false");
        let mut screen = open_screen_with(&player, arguments, &[("LANG", locale)]);
        screen.press("\x1b").sees("Options").press("kkkk\r").sees("ASCII only").listen(A_WHILE);
        assert!(screen.received.is_ascii() && option(&screen).contains("on"), "{}", screen.text());
        screen.press("jl").sees("┌").wait_until("off", |screen| option(screen).contains("off"));
        assert!(screen.press("Q").ends().success());
        assert!(open_screen_with(&player, "", &[("LANG", "C")]).text().contains('─'));
    }
    let player = Player::new();
    assert!(player.prints("--text", "options ascii on\n").contains("ascii is on."));
    assert!(open_screen_with(&player, "", &[]).received.is_ascii());
}

#[test]
fn the_linux_console_is_sent_only_what_its_fonts_have() {
    // These are in the kernel's own font, and in console-setup's Latin and Cyrillic ones.
    const IN_EVERY_FONT: &str = "█▒░─│┌┐└┘├┤┬╬·•°§≈↑→↓←";
    let sites = (1..=12).map(|seed| format!("new --seed {seed}"));
    for arguments in sites.chain(["tour --seed 1".into(), "arena --seed 1".into()]) {
        let player = Player::new();
        let mut screen = open_screen_with(&player, &arguments, &[("TERM", "linux")]);
        assert!(screen.press("?Q").ends().success());
        let sent = String::from_utf8(screen.received.clone()).unwrap();
        let lacking =
            sent.replace(|symbol: char| symbol.is_ascii() || IN_EVERY_FONT.contains(symbol), "");
        assert!(lacking.is_empty() && sent.contains('┌'), "{arguments}: {lacking}");
    }
}

#[test]
fn the_mouse_is_asked_for_only_while_its_option_is_on() {
    use vt100::MouseProtocolMode::{None, PressRelease};
    let (_player, mut screen) = in_a_corridor();
    let click_on_help = |screen: &mut Screen| {
        let column = screen.text().lines().last().unwrap().find("? help").unwrap() + 1;
        screen.press(&format!("\x1b[<0;{column};24M"));
    };
    click_on_help(screen.sees("? help"));
    assert_eq!(screen.mouse_mode(), None);
    screen.press("\x1b").choose("Options").choose("Mouse");
    screen.wait_until("the mouse come on", |screen| screen.mouse_mode() == PressRelease);
    screen.press("\r").wait_until("the mouse go off", |screen| screen.mouse_mode() == None);
    screen.press("\r\x1b\x1b").sees("? help");
    click_on_help(&mut screen);
    screen.sees("next page");
    assert!(screen.press("Q").ends().success() && screen.is_restored());
    assert_eq!(screen.mouse_mode(), None);
}
