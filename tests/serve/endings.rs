//! What the player, the log and the exit status say when a game is ended from outside.

use std::{
    io::Read,
    process::{Command, Stdio},
};

use rustix::process::{Signal, kill_process};
use serde_json::Value;

use crate::host::{Host, SERVE};

#[test]
fn on_a_signal_to_stop_players_are_told_and_their_terminals_put_back() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        // The tests themselves may be running under `nohup`.
        let mut server = Command::new("env");
        server.args(["--default-signal=HUP", SERVE]);
        let mut host = Host::start_with(server, "");
        let mut ada = host.open_screen("ada");
        ada.press("2c").sees("Crouching");
        host.signal(signal);
        assert!(ada.sees("shutting down. Every move is saved.").ends().success());
        assert!(ada.is_restored() && host.server.wait().unwrap().success());
        host.restart();
        host.open_screen("ada").sees("Crouching");
    }
}

#[test]
fn under_nohup_a_hangup_changes_nothing() {
    let mut server = Command::new("nohup");
    server.arg(SERVE);
    let host = Host::start_with(server, "");
    host.signal(Signal::HUP);
    assert_eq!(host.converse("ada").say("status")["ok"], true);
}

#[test]
#[cfg(target_os = "linux")]
fn a_stop_on_a_full_disk_is_told_to_the_player_and_the_log_and_fails() {
    use rustix::process::{Resource, Rlimit, prlimit};
    let mut host = Host::start("");
    let mut ada = host.open_screen("ada");
    let mut bob = host.converse("bob");
    for game in host.games() {
        prlimit(Some(game), Resource::Fsize, Rlimit { current: Some(0), maximum: None }).unwrap();
    }
    let mut cy = host.open_screen("cy");
    ada.press("2c").sees("NOT SAVING");
    assert!(bob.say("crouch 1")["warning"].as_str().unwrap().starts_with("NOT SAVING"));
    let _open_input = bob.child.stdin.take();
    host.signal(Signal::TERM);

    assert!(!ada.sees("may not have been saved").ends().success() && ada.is_restored());
    assert!(ada.text().contains("not everything was saved") && !ada.text().contains("Every move"));
    let (status, said) = bob.end();
    assert!(!status.success() && said.contains("not everything was saved"), "{said}");
    assert!(cy.sees("Every move is saved").ends().success());

    assert_eq!(host.server.wait().unwrap().code(), Some(1));
    let log = host.log();
    assert_eq!(log.matches("not everything was saved").count(), 2, "{log}");
    let verdict = log.lines().last().unwrap();
    assert!(verdict.contains("ada, bob may not") || verdict.contains("bob, ada may not"), "{log}");
}

#[test]
fn a_game_that_is_killed_is_not_said_to_be_saved() {
    let host = Host::start("");
    let mut ada = host.open_screen("ada");
    kill_process(host.games()[0], Signal::KILL).unwrap();
    assert_eq!(ada.ends().code(), Some(137));
    let said = String::from_utf8_lossy(&ada.received);
    assert!(said.contains("signal 9") && !said.contains("Every move is saved"));
    host.logs("signal 9. The latest moves may not have been saved.");
}

#[test]
fn a_bot_that_is_taken_over_reads_only_json_and_is_told_on_standard_error() {
    for options in ["", "-tt"] {
        let host = Host::start("");
        let mut ssh = host.ssh("ada", "ada", options);
        ssh.arg("json").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut first = ssh.spawn().unwrap();
        let _open_input = first.stdin.take();
        let mut first_byte = [0];
        first.stdout.as_mut().unwrap().read_exact(&mut first_byte).unwrap();
        let _second = host.converse("ada");

        let output = first.wait_with_output().unwrap();
        let replies = String::from_utf8([&first_byte, &output.stdout[..]].concat()).unwrap();
        for reply in replies.lines() {
            assert!(serde_json::from_str::<Value>(reply).is_ok(), "{reply}");
        }
        assert!(String::from_utf8_lossy(&output.stderr).contains("has taken over"));
        host.logs("has taken over");
    }
}
