//! Who gets in, as whom, and to do what.

use std::fs;

use rustix::process::Signal;

use crate::{
    host::{Host, assert_refused, run},
    player::Screen,
};

#[test]
fn a_new_key_plays_and_comes_back_to_the_same_move_after_a_cut_and_after_the_server_is_killed() {
    let mut host = Host::start("");
    let mut ada = host.open_screen("ada");
    ada.sees("turn 1").press("2c").sees("Crouching");
    ada.pty.signal(Signal::KILL);
    host.logs("The connection was lost");
    let mut ada = host.open_screen("ada");
    let mut bob = host.converse("bob");
    ada.sees("Crouching");
    let mut before = bob.say("crouch 1").clone();

    host.restart();
    assert!(!ada.ends().success());
    assert!(host.open_screen("ada").sees("Crouching").press("Q").ends().success());
    let mut after = host.converse("bob").reply.clone();
    for reply in [&mut before, &mut after] {
        reply["events"].take();
        reply["legal"].as_array_mut().unwrap().retain(|order| order != "undo");
    }
    assert_eq!(before, after);
    assert_eq!(host.profiles(), ["ada", "bob"]);
}

#[test]
fn another_key_or_one_that_never_signs_cannot_reach_a_profile() {
    let host = Host::start("");
    assert!(run(host.ssh("ada", "ada", ""), "text", "save mine\n").0);
    for name in ["ada", "ADA", "default"] {
        assert_refused(host.ssh(name, "eve", ""), "text", "is taken. Connect with a new name");
    }
    // The client offers Ada's public key, and has nothing to sign with.
    fs::copy(host.path("ada-key.pub"), host.path("stolen-key")).unwrap();
    assert_refused(host.ssh("ada", "stolen", ""), "text", "Permission denied");
    let then_her_own = format!("-i {}", host.key("eve").display());
    assert_refused(host.ssh("ada", "stolen", &then_her_own), "text", "is taken");

    // A member's key is its own name, unless it asks for another member's.
    assert!(run(host.ssh("eve", "eve", ""), "text", "").0);
    assert_refused(host.ssh("ada", "eve", ""), "text", "is taken");
    assert!(run(host.ssh("free", "ada", ""), "text", "saves\n").1.contains("mine:"));
    assert_eq!(host.profiles(), ["ada", "eve"]);
}

#[test]
fn other_keys_ahead_of_the_right_one_are_passed_over() {
    let host = Host::start("");
    assert!(run(host.ssh("ada", "ada", ""), "text", "save mine\n").0);
    assert!(run(host.ssh("bob", "bob", ""), "text", "").0);
    // Bob's key comes first, and then a dozen that nobody has registered.
    let keys = (0..12).map(|number| format!("spare{number}")).chain(["ada".into()]);
    let options: String = keys.map(|key| format!("-i {} ", host.key(&key).display())).collect();
    let (succeeded, said) = run(host.ssh("ada", "bob", &options), "text", "saves\ncrouch 1\n");
    assert!(succeeded && said.contains("mine:") && said.contains("crouches"), "{said}");
    assert!(!said.contains("is taken"), "{said}");
    assert_eq!(host.profiles(), ["ada", "bob"]);
}

#[test]
fn a_client_with_no_key_is_told_once_how_to_make_one() {
    let host = Host::start("");
    let (succeeded, said) = run(host.ssh("ada", "ada", "-o PubkeyAuthentication=no"), "text", "");
    assert!(!succeeded && said.matches("ssh-keygen").count() == 1, "{said}");
    host.logs("did not send one");
    assert!(host.profiles().is_empty());
}

#[test]
fn a_fault_in_the_servers_files_is_named_in_the_log_and_not_to_the_player() {
    let host = Host::start("");
    fs::create_dir(host.path("server/keys")).unwrap();
    let (succeeded, said) = run(host.ssh("ada", "ada", ""), "text", "");
    assert!(
        !succeeded && said.contains("because of an error") && !said.contains("server/keys"),
        "{said}"
    );
    host.logs("server/keys");
}

#[test]
fn odd_names_never_become_paths() {
    let host = Host::start("");
    for name in ["../up", "/tmp/x", "a/b", ".", "..", "a.b", "Zoë", "_", &"x".repeat(300)] {
        assert_refused(host.ssh(name, "odd", ""), "text", "A name must have 1 to 24");
    }
    assert!(host.profiles().is_empty() && !host.path("up").exists());
}

#[test]
fn commands_forwarding_and_subsystems_are_refused_and_only_the_locale_crosses() {
    let host = Host::start("");
    let marker = host.path("ran");
    for command in [&format!("touch {}", marker.display()), "text --profile bob", "sh"] {
        assert_refused(host.ssh("ada", "ada", ""), command, "runs only the game");
    }
    assert_refused(host.ssh("ada", "ada", "-s"), "sftp", "subsystem request failed");
    assert_refused(
        host.ssh("ada", "ada", &format!("-W 127.0.0.1:{}", host.port)),
        "",
        "forwarding failed",
    );
    assert_refused(
        host.ssh(
            "ada",
            "ada",
            &format!("-o ExitOnForwardFailure=yes -N -R 0:127.0.0.1:{}", host.port),
        ),
        "",
        "forwarding failed",
    );
    assert!(!marker.exists() && host.profiles().is_empty());

    let mut ssh = host.ssh("ada", "ada", "-tt -o SendEnv=NO_COLOR");
    ssh.env("NO_COLOR", "1");
    let mut ada = Screen::of(ssh);
    assert!(ada.sees("help").sees("─").received.windows(5).any(|bytes| bytes == b"38;5;"));
}
