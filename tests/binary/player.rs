//! Running the real program as a player would.
//!
//! A [`Player`] owns a data folder and launches the game in it: to its end with piped input, as a
//! [`Conversation`] in JSON, or on a [`Screen`] in a pseudo-terminal. Arguments are one string, which is
//! split at spaces.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Child, ChildStdout, Command, ExitStatus, Output, Stdio},
    thread,
    time::{Duration, Instant},
};

use serde_json::Value;
use tempfile::TempDir;

use super::pty::Pty;

pub const CADRE: &str = env!("CARGO_BIN_EXE_cadre");
/// A test fails if something that should happen at once takes this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Player(pub TempDir);

impl Player {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with_settings(settings: &str) -> Self {
        let player = Self::new();
        fs::create_dir_all(player.file("")).unwrap();
        fs::write(player.file("settings.toml"), settings).unwrap();
        player
    }

    pub fn data_dir(&self) -> &Path {
        self.0.path()
    }

    /// Returns the path of a file in the default profile.
    pub fn file(&self, name: &str) -> PathBuf {
        self.data_dir().join("profiles/default").join(name)
    }

    /// Lists a folder of the default profile. A missing folder is empty.
    pub fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.file(folder)).into_iter().flatten();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
    }

    /// Writes a file in the data folder, which is also the game's working folder.
    pub fn write_file(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.data_dir().join(name), contents).unwrap();
    }

    /// Returns another player, with a copy of all that this one has.
    pub fn twin(&self) -> Self {
        let twin = Self::new();
        copy_folder(self.data_dir(), twin.data_dir());
        twin
    }

    pub fn command(&self, arguments: &str) -> Command {
        self.through(Command::new(CADRE), arguments)
    }

    /// Gives a command the player's folder and a fixed environment. It may be a wrapper around the game.
    pub fn through(&self, mut command: Command, arguments: &str) -> Command {
        command
            .args(arguments.split_whitespace())
            .arg("--data-dir")
            .arg(self.data_dir())
            .current_dir(self.data_dir());
        command.env("TERM", "xterm-256color").env("LC_ALL", "C.UTF-8").env_remove("NO_COLOR");
        command.env_remove("COLORTERM");
        command
    }

    pub fn run(&self, arguments: &str, input: &str) -> Output {
        let mut command = self.command(arguments);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        child.wait_with_output().unwrap()
    }

    /// Runs a command that must succeed, and returns its standard output.
    #[track_caller]
    pub fn prints(&self, arguments: &str, input: &str) -> String {
        let output = self.run(arguments, input);
        assert!(
            output.status.success(),
            "{arguments}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub fn assert_refused(&self, arguments: &str, why: &str) {
        let Output { status, stderr, .. } = self.run(arguments, "");
        let said = String::from_utf8_lossy(&stderr);
        assert!(
            !status.success() && said.contains(why) && !said.contains("panic"),
            "{arguments}: {said}"
        );
    }

    /// Plays some lines in JSON, and returns the last reply without its events or `undo`, neither of
    /// which survives a relaunch.
    #[track_caller]
    pub fn after(&self, arguments: &str, input: &str) -> Value {
        let replies = self.prints(&format!("{arguments} --json"), input);
        let mut reply: Value = serde_json::from_str(replies.lines().last().unwrap()).unwrap();
        reply["events"].take();
        reply["legal"].as_array_mut().unwrap().retain(|command| command != "undo");
        reply
    }

    /// Returns the game as a fresh launch finds it.
    pub fn state(&self) -> Value {
        self.after("", "")
    }

    pub fn scores(&self) -> Value {
        serde_json::from_str(&self.prints("scores --json", "")).unwrap()
    }

    /// Starts JSON play, and waits for its first reply.
    pub fn converse(&self, arguments: &str) -> Conversation {
        Conversation::with(self.command(arguments))
    }

    /// Launches the game at 80x24, and waits until it is on screen.
    pub fn open_screen(&self, arguments: &str) -> Screen {
        let mut screen = Screen::of(self.command(arguments));
        screen.sees("help");
        screen
    }
}

pub fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy);
        } else {
            fs::copy(entry.path(), copy).unwrap();
        }
    }
}

/// JSON play, a line at a time.
pub struct Conversation {
    pub child: Child,
    replies: BufReader<ChildStdout>,
    /// This is the latest reply.
    pub reply: Value,
}

impl Conversation {
    pub fn with(mut command: Command) -> Self {
        command.arg("--json");
        Self::over(command)
    }

    /// Starts a command that speaks JSON with no further flag.
    pub fn over(mut command: Command) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let replies = BufReader::new(child.stdout.take().unwrap());
        let mut conversation = Self { child, replies, reply: Value::Null };
        conversation.hear();
        conversation
    }

    pub fn say(&mut self, line: &str) -> &Value {
        self.send(line);
        self.hear()
    }

    pub fn send(&mut self, line: &str) {
        self.child.stdin.as_ref().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
    }

    pub fn hear(&mut self) -> &Value {
        let mut line = String::new();
        self.replies.read_line(&mut line).unwrap();
        self.reply = serde_json::from_str(&line).unwrap_or_else(|_| panic!("{:?}", self.end()));
        &self.reply
    }

    pub fn legal(&self) -> Vec<String> {
        serde_json::from_value(self.reply["legal"].clone()).unwrap()
    }

    /// Ends the input, and gives the exit status and whatever went to standard error.
    pub fn end(&mut self) -> (ExitStatus, String) {
        let status = self.child.wait().unwrap();
        let errors = self.child.stderr.take().map(|pipe| std::io::read_to_string(pipe).unwrap());
        (status, errors.unwrap_or_default())
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        _ = self.child.wait();
    }
}

/// A program in a pseudo-terminal, and what an 80x24 terminal would show of it.
pub struct Screen {
    pub pty: Pty,
    pub terminal: vt100::Parser,
    /// This holds every byte that the program has sent.
    pub received: Vec<u8>,
}

impl Screen {
    pub fn of(command: Command) -> Self {
        Self::sized(command, 80, 24)
    }

    /// Starts a program in a terminal that claims to be of this size.
    pub fn sized(command: Command, columns: u16, rows: u16) -> Self {
        let [height, width] =
            [rows.max(24), columns.max(80)].map(|length| length.min(200).try_into().unwrap());
        let terminal = vt100::Parser::new(height, width, 0);
        Self { pty: Pty::spawn(command, columns, rows), terminal, received: Vec::new() }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.pty.send(keys);
        self
    }

    /// Takes in what arrives until there is a silence this long, and says how many bytes did.
    pub fn listen(&mut self, silence: Duration) -> usize {
        let before = self.received.len();
        loop {
            let bytes = self.pty.receive(silence);
            if bytes.is_empty() {
                return self.received.len() - before;
            }
            self.terminal.process(&bytes);
            self.received.extend(bytes);
        }
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !holds(self) {
            assert!(start.elapsed() < PATIENCE, "never saw {what} in\n{}", self.text());
            if self.pty.line.is_none() || self.listen(Duration::from_millis(3)) == 0 {
                thread::sleep(Duration::from_millis(1));
            }
        }
        self
    }

    /// Waits until some text is on the screen.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |screen| screen.text().contains(text))
    }

    /// Goes down a menu to the entry that starts with `label`, and confirms it.
    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        let chosen = |screen: &Self| {
            // A window's own pointer comes before that of the main menu, which may show behind it.
            let text = screen.text();
            let in_a_window = text.lines().find(|line| line.contains("│ ► "));
            in_a_window.or(text.lines().find(|line| line.starts_with(" ► "))).map(String::from)
        };
        self.sees(label).wait_until("a menu", |screen| chosen(screen).is_some());
        for _ in 0..40 {
            self.listen(Duration::from_millis(20));
            let before = chosen(self);
            if before.as_ref().is_some_and(|line| line.contains(&format!("► {label}"))) {
                return self.press("\r");
            }
            self.press("j").wait_until("the next entry", |screen| chosen(screen) != before);
        }
        panic!("no {label} in\n{}", self.text());
    }

    pub fn text(&self) -> String {
        self.terminal.screen().contents()
    }

    pub fn mouse_mode(&self) -> vt100::MouseProtocolMode {
        self.terminal.screen().mouse_protocol_mode()
    }

    /// Waits for the program to end, and takes in the last of its output.
    #[track_caller]
    pub fn ends(&mut self) -> ExitStatus {
        self.wait_until("the program end", |screen| screen.pty.child.try_wait().unwrap().is_some());
        if self.pty.line.is_some() {
            self.listen(Duration::ZERO);
        }
        self.pty.child.wait().unwrap()
    }

    /// Says whether the terminal is as a shell would want it.
    pub fn is_restored(&self) -> bool {
        let modes =
            rustix::termios::tcgetattr(self.pty.line.as_ref().unwrap()).unwrap().local_modes;
        let screen = self.terminal.screen();
        modes.contains(rustix::termios::LocalModes::ECHO)
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
    }
}
