//! A server with a data folder of its own, and clients for it.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Write},
    path::PathBuf,
    process::{Child, Command, Output, Stdio},
    thread,
    time::{Duration, Instant},
};

use rustix::process::{Pid, Signal, kill_process};

use crate::player::{Conversation, Player, Screen};

pub const SERVE: &str = env!("CARGO_BIN_EXE_cadre-serve");

pub struct Host {
    /// This player's data folder is the club's.
    pub local: Player,
    pub server: Child,
    pub port: u16,
}

impl Host {
    pub fn start(flags: &str) -> Self {
        Self::start_with(Command::new(SERVE), flags)
    }

    /// `command` must become the server, as `nohup` or a shell's `exec` does.
    pub fn start_with(command: Command, flags: &str) -> Self {
        let local = Player::new();
        let (server, port) = listen(command, &local, flags);
        Self { local, server, port }
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.server), signal).unwrap();
    }

    /// Returns the process of each player who is on.
    pub fn games(&self) -> Vec<Pid> {
        let mut ps = Command::new("ps");
        let output = ps.args(["-o", "pid=", "--ppid", &self.server.id().to_string()]).output();
        let ids = String::from_utf8(output.unwrap().stdout).unwrap();
        ids.split_whitespace().map(|id| Pid::from_raw(id.parse().unwrap()).unwrap()).collect()
    }

    pub fn restart(&mut self) {
        _ = self.server.kill();
        _ = self.server.wait();
        (self.server, self.port) = listen(Command::new(SERVE), &self.local, "");
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.local.data_dir().join(name)
    }

    /// Runs a command that must succeed and name the folder, and returns all that it printed.
    #[track_caller]
    pub fn operator(&self, arguments: &str) -> String {
        let (succeeded, said) = run(self.local.through(Command::new(SERVE), arguments), "", "");
        assert!(succeeded && said.contains(self.local.data_dir().to_str().unwrap()), "{said}");
        said
    }

    #[track_caller]
    pub fn refuses_operator(&self, arguments: &str, why: &str) {
        assert_refused(self.local.through(Command::new(SERVE), arguments), "", why);
    }

    /// Returns the path of a private key, which is made when it is first asked for.
    pub fn key(&self, name: &str) -> PathBuf {
        let path = self.path(&format!("{name}-key"));
        if !path.exists() {
            let mut make = Command::new("ssh-keygen");
            make.args(["-q", "-t", "ed25519", "-N", "", "-f"]).arg(&path);
            assert!(make.status().unwrap().success());
        }
        path
    }

    /// `options` go before the host, and the caller may add a command after it.
    pub fn ssh(&self, user: &str, key: &str, options: &str) -> Command {
        let mut ssh = Command::new("ssh");
        ssh.args(["-F", "none", "-p", &self.port.to_string(), "-l", user, "-i"]).arg(self.key(key));
        for option in [
            "IdentitiesOnly=yes",
            "IdentityAgent=none",
            "StrictHostKeyChecking=no",
            "UserKnownHostsFile=/dev/null",
            "LogLevel=INFO",
        ] {
            ssh.args(["-o", option]);
        }
        ssh.args(options.split_whitespace()).arg("127.0.0.1").env("TERM", "xterm-256color");
        ssh
    }

    pub fn open_screen(&self, name: &str) -> Screen {
        let mut screen = Screen::of(self.ssh(name, name, "-tt"));
        screen.sees("help");
        screen
    }

    pub fn converse(&self, name: &str) -> Conversation {
        let mut ssh = self.ssh(name, name, "");
        ssh.arg("json");
        Conversation::over(ssh)
    }

    pub fn profiles(&self) -> Vec<String> {
        let entries = fs::read_dir(self.path("profiles")).into_iter().flatten();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap()
    }

    #[track_caller]
    pub fn logs(&self, text: &str) {
        eventually(text, || self.log().contains(text));
    }

    /// Returns the server's own resident size.
    pub fn kibibytes(&self) -> u64 {
        let output =
            Command::new("ps").args(["-o", "rss=", "-p", &self.server.id().to_string()]).output();
        String::from_utf8(output.unwrap().stdout).unwrap().trim().parse().unwrap()
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        _ = self.server.kill();
        _ = self.server.wait();
    }
}

fn listen(command: Command, local: &Player, flags: &str) -> (Child, u16) {
    let log = File::options().create(true).append(true).open(local.data_dir().join("log")).unwrap();
    let mut command = local.through(command, &format!("--listen 127.0.0.1:0 {flags}"));
    let mut server = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
    let mut line = String::new();
    BufReader::new(server.stdout.take().unwrap()).read_line(&mut line).unwrap();
    let port = line.split_once("127.0.0.1:").unwrap().1.split_once('.').unwrap().0;
    (server, port.parse().unwrap())
}

/// Runs a program to its end, and returns whether it succeeded and all that it printed.
pub fn run(mut ssh: Command, command: &str, input: &str) -> (bool, String) {
    ssh.args(command.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = ssh.spawn().unwrap();
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let Output { status, stdout, stderr } = child.wait_with_output().unwrap();
    (status.success(), String::from_utf8_lossy(&[stdout, stderr].concat()).into())
}

#[track_caller]
pub fn assert_refused(ssh: Command, command: &str, why: &str) {
    let (succeeded, said) = run(ssh, command, "");
    assert!(!succeeded && said.contains(why) && !said.contains("Type help"), "{why}: {said}");
}

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(60), "never: {what}");
        thread::sleep(Duration::from_millis(20));
    }
}
