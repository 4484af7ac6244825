//! Clients that ask too much. Each gets an answer, and an honest player beside it plays on.

use std::{
    io::{Read, Write},
    net::TcpStream,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use rustix::process::Signal;

use crate::host::{Host, SERVE, assert_refused, eventually, run};

#[test]
fn one_past_each_count_is_told_which() {
    for (flag, why) in [
        ("--max-connections 1", "is full"),
        ("--max-per-address 1", "Your address already has 1"),
        ("--max-new-profiles 1", "this hour"),
    ] {
        let host = Host::start(flag);
        let mut ada = host.converse("ada");
        assert_refused(host.ssh("bob", "bob", ""), "text", why);
        assert_eq!(ada.say("status")["ok"], true);
        drop(ada);
        eventually("room again", || run(host.ssh("ada", "ada", ""), "text", "").0);
    }
}

#[test]
fn those_who_never_log_in_or_never_press_a_key_are_let_go() {
    let host = Host::start("--login-time 3");
    let connect = |greeting: &[u8]| {
        let mut stream = TcpStream::connect(("127.0.0.1", host.port)).unwrap();
        stream.write_all(greeting).unwrap();
        stream
    };
    let mut mute = connect(b"");
    let mut dawdler = connect(b"SSH-2.0-dawdler\r\n");
    assert_eq!(host.converse("ada").say("status")["ok"], true);
    assert_refused(host.ssh("bob", "bob", "-N"), "", "within 3 s");
    mute.read_to_end(&mut Vec::new()).unwrap();
    _ = dawdler.read_to_end(&mut Vec::new());
    host.logs("did not speak SSH");

    let host = Host::start("--idle-time 2");
    let mut ada = crate::player::Screen::of(host.ssh("ada", "ada", "-tt -o ServerAliveInterval=1"));
    assert!(ada.sees("no key was pressed for 2 s").ends().success() && ada.is_restored());
}

#[test]
fn crowds_that_never_log_in_or_are_past_a_limit_cost_bounded_memory() {
    for flags in ["--max-connections 20 --max-per-address 20", "--max-per-address 20"] {
        let host = Host::start(flags);
        let mut ada = host.converse("ada");
        let before = host.kibibytes();
        let dawdle = |_| {
            let mut stream = TcpStream::connect(("127.0.0.1", host.port)).unwrap();
            // One that is turned away may be cut off as it writes.
            _ = stream.write_all(&[&b"SSH-2.0-dawdler\r\n\0\0\x7f\xfc"[..], &[0; 30_000]].concat());
            stream
        };
        let mut crowd = Vec::from_iter((0..500).map(dawdle));
        // Each has been heard once it is greeted or cut off.
        for stream in &mut crowd {
            _ = stream.read(&mut [0]);
        }
        assert_eq!(ada.say("status")["ok"], true);
        // What they have sent comes to 15 MB.
        assert!(host.kibibytes() < before + 6 * 1024, "{before} KiB became {}", host.kibibytes());
    }
}

#[test]
fn a_client_that_stops_reading_costs_bounded_memory_and_delays_nobody() {
    let host = Host::start("--idle-time 4");
    assert!(run(host.ssh("ada", "ada", ""), "json", "status\n").0);
    let before = host.kibibytes();
    let mut ssh = host.ssh("deaf", "deaf", "");
    let mut deaf = ssh
        .arg("json")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut input = deaf.stdin.take().unwrap();
    // Were it all queued, the replies would come to gigabytes.
    let flood = thread::spawn(move || while input.write_all(&b"status\n".repeat(1000)).is_ok() {});
    let mut peak = 0;
    eventually("the deaf client is let go", || {
        assert!(run(host.ssh("ada", "ada", ""), "json", "status\n").0);
        peak = peak.max(host.kibibytes());
        host.log().contains("no key was pressed for 4 s")
    });
    assert!(peak < before + 8 * 1024, "{before} KiB became {peak}");
    _ = deaf.kill();
    _ = deaf.wait();
    _ = flood.join();
}

#[test]
fn a_profile_is_held_to_its_quota() {
    let host = Host::start("--quota 2");
    let saves: String = (0..21).map(|number| format!("save number {number}\n")).collect();
    assert!(run(host.ssh("ada", "ada", ""), "text", &saves).1.contains("delete one first"));
    let mut ada = host.converse("ada");
    ada.say("status");
    let games = Command::new("ps")
        .args(["-o", "args=", "-ww", "--ppid", &host.server.id().to_string()])
        .output();
    assert!(String::from_utf8(games.unwrap().stdout).unwrap().contains("--quota 2"));
}

#[test]
fn a_watcher_who_presses_nothing_stays_while_there_is_something_to_see() {
    let host = Host::start("--idle-time 4");
    let mut ada = host.converse("ada");
    let mut bob = host.converse("bob");
    ada.say("status");
    assert_eq!(bob.say("watch ada")["game"], "watch");
    for order in ["crouch 1", "undo", "crouch 2", "undo"].repeat(3) {
        thread::sleep(Duration::from_millis(500));
        assert_eq!(ada.say(order)["ok"], true);
    }
    assert!(!host.log().contains("no key was pressed"));
    assert!(bob.child.try_wait().unwrap().is_none());
}

#[test]
fn one_address_cannot_fill_the_log() {
    let mut host = Host::start("");
    for _ in 0..200 {
        let mut stream = TcpStream::connect(("127.0.0.1", host.port)).unwrap();
        _ = stream.read(&mut [0]);
    }
    host.signal(Signal::TERM);
    assert!(host.server.wait().unwrap().success());
    let log = host.log();
    let (counts, lines): (Vec<_>, Vec<_>) = log.lines().partition(|line| line.contains("left out"));
    let count = |line: &&str| line.rsplit(' ').next().unwrap().parse::<usize>().unwrap();
    assert!(lines.len() <= 60, "{log}");
    assert_eq!(lines.len() + counts.iter().map(count).sum::<usize>(), 200);
}

#[test]
#[cfg(target_os = "linux")]
fn a_login_does_not_read_the_keys_of_a_large_club_again() {
    use russh::keys::{PublicKey, ssh_key::public::Ed25519PublicKey};
    let host = Host::start("");
    let line = |number: u32| {
        let mut bytes = [0; 32];
        bytes[..4].copy_from_slice(&number.to_le_bytes());
        let key = PublicKey::from(Ed25519PublicKey(bytes));
        format!("member{number} {}\n", key.to_openssh().unwrap())
    };
    let keys: String = (0..10_000).map(line).collect();
    std::fs::write(host.path("server/keys"), &keys).unwrap();
    let refuse = || assert_refused(host.ssh("member7", "eve", ""), "text", "is taken");
    // The first login finds the new keys, and the second that they have been marked as seen.
    refuse();
    refuse();
    let bytes_read = || {
        let counts = std::fs::read_to_string(format!("/proc/{}/io", host.server.id())).unwrap();
        counts.split_whitespace().nth(1).unwrap().parse::<usize>().unwrap()
    };
    let before = bytes_read();
    for _ in 0..5 {
        refuse();
    }
    assert!(bytes_read() - before < keys.len());
}

#[test]
fn the_limit_on_open_files_is_raised_or_else_the_log_says_so() {
    let start = |limit: &str| {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("ulimit {limit}; exec \"$0\" \"$@\""), SERVE]);
        Host::start_with(shell, "--max-connections 50")
    };
    start("-n 100").logs("50 connections need 378 open files, and the system allows 100");

    let host = start("-S -n 20");
    let _players = ["ada", "bob", "cy", "di"].map(|name| host.converse(name));
    assert_eq!(host.log(), "");
}
