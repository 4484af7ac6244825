//! The setup in `docs/hosting.md`, against a real `sshd` on a loopback port.

use std::{
    fs,
    net::{TcpListener, TcpStream},
    process::{Child, Command},
    thread,
    time::Duration,
};

use rustix::process::Signal;

use crate::player::{CADRE, Player, Screen};

const MANUAL: &str = include_str!("../../docs/hosting.md");
const DATA_FOLDER: &str = "/var/lib/cadre";

struct Server(Child);

impl Server {
    /// Starts `sshd`, and waits until it listens.
    fn start(config: &str, port: u16) -> Self {
        let server =
            Self(Command::new("/usr/sbin/sshd").args(["-D", "-f", config]).spawn().unwrap());
        for _ in 0..200 {
            if TcpStream::connect(("127.0.0.1", port)).is_ok() {
                return server;
            }
            thread::sleep(Duration::from_millis(50));
        }
        panic!("sshd never listened");
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[test]
#[ignore = "needs OpenSSH's server; .ci/run installs it and runs this"]
fn a_player_whose_client_is_killed_reconnects_to_the_same_game() {
    let player = Player::new();
    let home = player.data_dir().display().to_string();
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    set_up_as_in_the_manual(&home, port);
    let _server = Server::start(&format!("{home}/sshd_config"), port);

    let connect = || {
        let mut ssh = Command::new("ssh");
        ssh.args(["-tt", "-F", "none", "-p", &port.to_string(), "-i", &format!("{home}/alice")])
            .env("TERM", "xterm-256color");
        ssh.args([
            "-o",
            "IdentitiesOnly=yes",
            "-o",
            "StrictHostKeyChecking=no",
            "-o",
            "UserKnownHostsFile=/dev/null",
        ]);
        ssh.args(["127.0.0.1", "new --profile bob"]);
        Screen::of(ssh)
    };
    let mut first = connect();
    first.sees("help").press("E").sees("These have done nothing").press("\r").sees("turn 2");
    first.sees("help").press("2c").sees("Crouching");
    let heading = first.text().lines().next().unwrap().to_string();
    first.pty.signal(Signal::KILL);
    let mut second = connect();
    second.sees(&heading).sees("Crouching");

    // A member who plays at the machine itself can share a mission with her. The seed settles the
    // troopers' names, and so where the lines of the log break.
    let mut carol = player.converse("new --seed 1 --with alice --profile carol");
    second
        .sees("carol invites you")
        .press("\x1b")
        .choose("Club")
        .sees("carol invites you")
        .press("\r");
    second.choose("Join the mission").sees("Everyone moves at once");
    assert_eq!(carol.say("mark wait 1")["crew"][1]["state"], "moving");
    assert!(second.sees("carol: Wait").press("Q").ends().success());
    let mut profiles: Vec<_> = fs::read_dir(format!("{home}/profiles"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name())
        .collect();
    profiles.sort();
    assert_eq!(profiles, ["alice", "carol"]);
}

#[test]
fn every_recipe_in_the_manual_names_the_same_data_folder() {
    let starts_a_game = |line: &&str| line.contains("--listen") || line.contains("--hosted --");
    let recipes: Vec<_> = MANUAL.lines().filter(starts_a_game).collect();
    assert!(recipes.len() >= 3);
    for recipe in recipes {
        assert!(recipe.contains(&format!("--data-dir {DATA_FOLDER}")), "{recipe}");
    }
}

#[test]
fn root_is_refused_a_data_folder_that_another_account_owns() {
    if !rustix::process::geteuid().is_root() {
        return;
    }
    let player = Player::new();
    std::os::unix::fs::chown(player.data_dir(), Some(65534), None).unwrap();
    for arguments in ["--json", "--hosted --text", "scores --club", "who"] {
        player.assert_refused(arguments, "sudo -u '#65534' cadre");
    }
    assert_eq!(fs::read_dir(player.data_dir()).unwrap().count(), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn a_game_that_is_stuck_writing_still_tries_to_save_and_its_status_says_whether_it_did() {
    use rustix::process::{Pid, Resource, Rlimit, kill_process, prlimit};
    for has_room_at_the_end in [false, true] {
        let player = Player::new();
        let mut game = player.converse("new --seed 1");
        let id = Pid::from_child(&game.child);
        let allow = |current| {
            prlimit(Some(id), Resource::Fsize, Rlimit { current, maximum: None }).unwrap();
        };
        allow(Some(0));
        assert!(game.say("crouch 1")["warning"].as_str().unwrap().starts_with("NOT SAVING"));
        // These are read in one piece, and their replies are far more than a pipe holds.
        game.send(&"status\n".repeat(500));
        thread::sleep(Duration::from_millis(500));
        if has_room_at_the_end {
            allow(None);
        }
        kill_process(id, Signal::TERM).unwrap();
        let (status, said) = game.end();
        assert_eq!(status.success(), has_room_at_the_end, "{said}");
        assert_eq!(said.contains("not everything was saved"), !has_room_at_the_end, "{said}");
        assert_eq!(player.state()["units"][0]["statuses"][0] == "crouching", has_room_at_the_end);
    }
}

#[test]
fn a_whole_visit_can_be_made_by_ear_with_no_map() {
    let visit = [
        ("drills", "Drill 1: Moving and AP."),
        ("drill 1", "Coach: Walk to the door"),
        ("rooms", "Room 3, from 11 1 to 17 3, not seen."),
        (
            "go 1 room 3\ngo 1 room 3\nend\ngo 1 card\ntake 1 card\nend\ngo 1 exit\nend\ngo 1 exit",
            "Mission accomplished.",
        ),
        ("drills", "Drill 1: Moving and AP, done."),
        ("new heist easy squad stealth seed 7", "Heist, Easy"),
        ("save by ear\nabandon\nsaves", "by ear: turn 1, Heist, Easy, seed 7."),
        ("load by ear\nmarch exit", "the squad left before the job was done"),
        ("scores", "Easy: 1 played, 0 won, 0 lost, 1 abandoned."),
        ("replay", "Heist, Easy, seed 7"),
        ("options hints off\noptions", "hints is off."),
        ("help stealth", "anyone on it can see you"),
        ("build My Own\nbuy 1 swing\ncopy 1\nteams", "My Own: 2 units, 2 tokens."),
        ("arena teams My Own, Legion seed 1", "Player A: My Own, human"),
        (&"advance\n".repeat(40), "You have lost in"),
    ];
    let lines: String = visit.iter().map(|(lines, _)| format!("{}\n", lines.trim_end())).collect();
    let told = Player::new().prints("--hosted --text", &lines);
    let mut rest = told.as_str();
    for (_, expected) in visit {
        (_, rest) = rest.split_once(expected).unwrap_or_else(|| panic!("no {expected} in {rest}"));
    }
}

/// Writes the keys and the `sshd_config` that the manual advises, with this test's paths in them.
fn set_up_as_in_the_manual(home: &str, port: u16) {
    for key in ["host", "alice"] {
        let mut keygen = Command::new("ssh-keygen");
        keygen.args(["-q", "-t", "ed25519", "-N", "", "-f", &format!("{home}/{key}")]);
        assert!(keygen.status().unwrap().success());
    }
    let public_key = fs::read_to_string(format!("{home}/alice.pub")).unwrap();
    let authorized = MANUAL
        .lines()
        .find(|line| line.starts_with("restrict,"))
        .unwrap()
        .replace("/usr/local/bin/cadre", CADRE)
        .replace(DATA_FOLDER, home)
        .replace("ssh-ed25519 AAAA...", &public_key);
    fs::write(format!("{home}/authorized_keys"), authorized).unwrap();

    let config = format!(
        "ListenAddress 127.0.0.1:{port}\nHostKey {home}/host\nPidFile none\n\
         StrictModes no\nPasswordAuthentication no\nKbdInteractiveAuthentication no\nUsePAM yes\n"
    );
    let (_, from_the_block) = MANUAL.split_once("```sshd_config\n").unwrap();
    let (block, _) = from_the_block.split_once("```").unwrap();
    let advised = block
        .replace("User cadre", "all")
        .replace("/etc/ssh/cadre_keys", &format!("{home}/authorized_keys"));
    fs::write(format!("{home}/sshd_config"), config + &advised).unwrap();
}
