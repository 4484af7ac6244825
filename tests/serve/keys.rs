//! Who gets in, as whom, and to do what.

use std::{fs, time::Duration};

use rustix::process::{Pid, Signal, kill_process};

use crate::host::{Host, eventually, is_refused, run};

#[test]
fn a_new_key_plays_and_comes_back_to_the_same_move_after_a_cut_and_after_the_server_is_killed() {
    let mut host = Host::start("");
    let mut ada = host.sit("ada");
    ada.sees("turn 1").press("2c").sees("crouching");
    ada.pty.signal(Signal::KILL);
    host.logs("The line dropped");
    let (mut ada, mut bob) = (host.sit("ada"), host.converse("bob"));
    ada.sees("crouching");
    let mut before = bob.say("crouch 1").clone();

    host.restart();
    assert!(!ada.ends().success());
    assert!(host.sit("ada").sees("crouching").press("Q").ends().success());
    let mut after = host.converse("bob").reply.clone();
    for reply in [&mut before, &mut after] {
        reply["events"].take();
        reply["legal"].as_array_mut().unwrap().retain(|it| it != "undo");
    }
    assert_eq!(before, after);
    assert_eq!(host.profiles(), ["ada", "bob"]);
}

#[test]
fn on_sigterm_players_are_told_and_their_terminals_put_back() {
    let mut host = Host::start("");
    let mut ada = host.sit("ada");
    ada.press("2c").sees("crouching");
    kill_process(Pid::from_child(&host.server), Signal::TERM).unwrap();
    assert!(ada.sees("shutting down").ends().success() && ada.is_restored());
    assert!(host.server.wait().unwrap().success());
    host.restart();
    host.sit("ada").sees("crouching");
}

#[test]
fn another_key_or_one_that_never_signs_cannot_reach_a_profile() {
    let host = Host::start("");
    assert!(run(host.ssh("ada", "ada", ""), "text", "save mine\n").0);
    for name in ["ada", "ADA", "default"] {
        is_refused(host.ssh(name, "eve", ""), "text", "is taken. Pick another");
    }
    // The client offers Ada's public key, and has nothing to sign with.
    fs::copy(host.path("ada-key.pub"), host.path("stolen-key")).unwrap();
    is_refused(host.ssh("ada", "stolen", ""), "text", "Permission denied");
    let then_her_own = format!("-i {}", host.key("eve").display());
    is_refused(host.ssh("ada", "stolen", &then_her_own), "text", "is taken");

    // A key is its own name, whichever it asks for.
    assert!(run(host.ssh("eve", "eve", ""), "text", "").0);
    assert!(run(host.ssh("ada", "eve", ""), "text", "saves\n").1.contains("no saves"));
    assert!(run(host.ssh("eve", "ada", ""), "text", "saves\n").1.contains("mine:"));
}

#[test]
fn odd_names_never_become_paths() {
    let host = Host::start("");
    for name in ["../up", "/tmp/x", "a/b", ".", "..", "a.b", "Zoë", "_", &"x".repeat(300)] {
        is_refused(host.ssh(name, "odd", ""), "text", "A name is 1 to 24");
    }
    assert!(host.profiles().is_empty() && !host.path("up").exists());
}

#[test]
fn commands_forwarding_and_subsystems_are_refused_and_only_the_locale_crosses() {
    let host = Host::start("");
    let marker = host.path("ran");
    for command in [&format!("touch {}", marker.display()), "text --profile bob", "sh"] {
        is_refused(host.ssh("ada", "ada", ""), command, "runs only the game");
    }
    is_refused(host.ssh("ada", "ada", "-s"), "sftp", "subsystem request failed");
    is_refused(
        host.ssh("ada", "ada", &format!("-W 127.0.0.1:{}", host.port)),
        "",
        "forwarding failed",
    );
    is_refused(
        host.ssh("ada", "ada", "-o ExitOnForwardFailure=yes -N -R 0:127.0.0.1:9"),
        "",
        "forwarding failed",
    );
    assert!(!marker.exists() && host.profiles().is_empty());

    let mut ssh = host.ssh("ada", "ada", "-tt -o SendEnv=NO_COLOR");
    ssh.env("NO_COLOR", "1");
    let mut ada = crate::player::Seat::at(ssh);
    assert!(ada.sees("help").sees("╭").received.windows(5).any(|it| it == b"38;5;"));
}

#[test]
fn the_operator_closes_registration_adds_a_key_and_bans_a_name() {
    let host = Host::start("");
    assert!(run(host.ssh("ada", "ada", ""), "text", "save mine\n").0);
    host.operator("registration closed");
    is_refused(host.ssh("ada", "laptop", ""), "text", "no new players");
    host.operator("add-key ADA laptop-key.pub");
    assert!(run(host.ssh("ada", "laptop", ""), "text", "saves\n").1.contains("mine:"));
    host.operator("ban ada");
    is_refused(host.ssh("other", "laptop", ""), "text", "ada is banned");
    host.operator("unban ada");
    host.operator("registration open");
    assert!(
        run(host.ssh("ada", "ada", ""), "text", "").0
            && run(host.ssh("bob", "bob", ""), "text", "").0
    );
    host.logs(" bob SHA256:");
}

#[test]
fn a_ban_reaches_a_player_who_is_on() {
    let host = Host::start("");
    let mut ada = host.sit("ada");
    host.operator("ban ada");
    eventually("the ban is told", || {
        ada.pty.send("1");
        ada.listen(Duration::from_millis(100));
        ada.terminal.screen().contents().contains("ada is banned")
    });
    host.operator("unban ada");
    host.sit("ada");
}
