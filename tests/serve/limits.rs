//! Clients that ask too much. Each gets an answer, and an honest player beside it plays on.

use std::{
    io::{Read, Write},
    net::TcpStream,
    process::Stdio,
    thread,
};

use crate::host::{Host, eventually, is_refused, run};

#[test]
fn one_past_each_count_is_told_which() {
    for (flag, why) in [
        ("--max-connections 1", "is full"),
        ("--max-per-address 1", "Your address has 1"),
        ("--max-new-profiles 1", "this hour"),
    ] {
        let host = Host::start(flag);
        let mut ada = host.converse("ada");
        is_refused(host.ssh("bob", "bob", ""), "text", why);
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
    let (mut mute, mut dawdler, mut heard) =
        (connect(b""), connect(b"SSH-2.0-dawdler\r\n"), Vec::new());
    assert_eq!(host.converse("ada").say("status")["ok"], true);
    is_refused(host.ssh("bob", "bob", "-N"), "", "within 3 s");
    mute.read_to_end(&mut Vec::new()).unwrap();
    _ = dawdler.read_to_end(&mut heard);
    host.logs("did not speak SSH");

    let host = Host::start("--idle-time 2");
    let mut ada = crate::player::Seat::at(host.ssh("ada", "ada", "-tt -o ServerAliveInterval=1"));
    assert!(ada.sees("No key for 2 s").ends().success() && ada.is_restored());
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
        let _crowd = Vec::from_iter((0..500).map(dawdle));
        eventually("all have been heard", || {
            std::fs::read_to_string(host.path("log")).unwrap().lines().count() >= 480
        });
        assert_eq!(ada.say("status")["ok"], true);
        // What they have sent comes to 15 MB.
        assert!(host.kibibytes() < before + 6 * 1024, "{before} KiB became {}", host.kibibytes());
    }
}

#[test]
fn a_client_that_stops_reading_costs_bounded_memory_and_delays_nobody() {
    let host = Host::start("--idle-time 4");
    assert!(run(host.ssh("ada", "ada", ""), "json", "status\n").0);
    let (before, mut ssh) = (host.kibibytes(), host.ssh("deaf", "deaf", ""));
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
    let mut most = 0;
    eventually("the deaf client is let go", || {
        assert!(run(host.ssh("ada", "ada", ""), "json", "status\n").0);
        most = most.max(host.kibibytes());
        std::fs::read_to_string(host.path("log")).unwrap().contains("No key for 4 s")
    });
    assert!(most < before + 8 * 1024, "{before} KiB became {most}");
    _ = deaf.kill();
    _ = (deaf.wait(), flood.join());
}

#[test]
fn a_profile_is_held_to_its_quota() {
    let host = Host::start("--quota 2");
    let saves: String = (0..21).map(|number| format!("save number {number}\n")).collect();
    assert!(run(host.ssh("ada", "ada", ""), "text", &saves).1.contains("delete one first"));
    let mut ada = host.converse("ada");
    ada.say("status");
    let games = std::process::Command::new("ps")
        .args(["-o", "args=", "-ww", "--ppid", &host.server.id().to_string()])
        .output();
    assert!(String::from_utf8(games.unwrap().stdout).unwrap().contains("--quota 2"));
}
