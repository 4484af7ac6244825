//! What a panic leaves of the terminal.

use std::{env, process::Command, time::Duration};

use rustix::termios::{LocalModes, tcgetattr};

use crate::terminal::{Capabilities, Console, JobControl, Shutdown, Suspending};

#[path = "../../../tests/binary/pty.rs"]
#[expect(dead_code, reason = "the tests of the binary use the rest")]
mod pty;

const IN_THE_CHILD: &str = "CADRE_TEST_PANICS";

fn panic_in_play() -> ! {
    let jobs = JobControl::begin(Suspending::Refused).unwrap();
    let shutdown = Shutdown::watch().unwrap();
    let mut console = Console::open(Capabilities::named(""), jobs, &shutdown, None).unwrap();
    console.draw(|frame| frame.render_widget("in play", frame.area())).unwrap();
    // A release build aborts, and drops nothing.
    std::mem::forget(console);
    panic!("on purpose");
}

/// This test runs itself in a pseudo-terminal, where it panics.
#[test]
fn a_panic_restores_the_terminal_and_then_says_what_happened() {
    if env::var_os(IN_THE_CHILD).is_some() {
        panic_in_play();
    }
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["a_panic_restores_the_terminal", "--nocapture"]).env(IN_THE_CHILD, "1");
    let mut child = pty::Pty::spawn(command, 80, 24);
    let received = std::iter::repeat_with(|| child.receive(Duration::from_secs(30)));
    let bytes: Vec<u8> = received.take_while(|bytes| !bytes.is_empty()).flatten().collect();
    let mut terminal = vt100::Parser::new(200.try_into().unwrap(), 80.try_into().unwrap(), 0);
    terminal.process(&bytes);
    let screen = terminal.screen();
    assert!(String::from_utf8_lossy(&bytes).contains("play"));
    assert!(screen.contents().contains("on purpose"));
    let modes = tcgetattr(child.line.as_ref().unwrap()).unwrap();
    assert!(modes.local_modes.contains(LocalModes::ECHO | LocalModes::ICANON));
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
}
