//! The manual's pictures are the real game. `CADRE_REDRAW=1 cargo test picture` redraws them.

use std::{
    fs,
    sync::Arc,
    time::{Duration, SystemTime},
};

use super::*;
use crate::{
    clock::ManualClock,
    controller::Session,
    store::{FileName, Memory, Profile, StoragePath},
    terminal::Input,
    testing::session_at,
    text::{self, ReplyStyle},
};

/// A game at 120x36 in full colour, which keeps every frame that it draws.
struct Recording {
    interface: Interface,
    clock: Arc<ManualClock>,
    frames: Vec<(Buffer, Duration)>,
}

impl Recording {
    /// Opens the screen on what some commands of text play have led to.
    fn after(commands: &str) -> Self {
        let folder = StoragePath::new(Arc::new(Memory::default()), "profile");
        let profile = Profile::alone(folder, FileName::default());
        profile.settings().write(b"hints = false").unwrap();
        let (mut session, clock): (Session, _) = session_at(SystemTime::UNIX_EPOCH, profile);
        text::play(&mut session, ReplyStyle::Json, Vec::new(), commands.as_bytes(), Vec::new())
            .unwrap();
        let app = App::new(session, Looks::of(&Capabilities::of_the_page()));
        let mut recording = Self { interface: Interface::new(app), clock, frames: Vec::new() };
        recording.hold(Duration::ZERO);
        recording
    }

    fn hold(&mut self, time: Duration) {
        self.clock.advance(time);
        self.frames.push((draw(&mut self.interface, 120, 36), time));
    }

    /// Presses keys at a player's pace, lets each animation play, and then waits for some milliseconds.
    fn keys(&mut self, keys: &str, pause: u64) -> &mut Self {
        for key in keys.split_whitespace() {
            let mut response = self.interface.handle(Input::Key(key.parse().unwrap()));
            while let Some(due) = response.continue_value().unwrap().wake_at {
                self.hold(self.interface.now().until(due));
                response = self.interface.wake();
            }
            self.hold(Duration::from_millis(120));
        }
        self.hold(Duration::from_millis(pause));
        self
    }

    /// Checks that the screen has the words that the manual speaks of, and is its picture of this name.
    #[track_caller]
    fn is_pictured(&mut self, name: &str, words: &str) -> &mut Self {
        let (screen, _) = self.frames.last().unwrap();
        assert!(text_of(screen).contains(words), "no \"{words}\" in\n{}", text_of(screen));
        assert_drawn(name, &svg::still(screen));
        self
    }
}

#[track_caller]
fn assert_drawn(name: &str, picture: &str) {
    let path = format!("{}/docs/pictures/{name}.svg", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("CADRE_REDRAW").is_some() {
        fs::write(&path, picture).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == picture, "{name} is out of date");
}

#[test]
fn the_pictures_and_the_film_of_a_turn_are_true() {
    let mut game =
        Recording::after("new seed 29 type retrieval squad balanced foe raiders twist none");
    game.keys("", 1200).is_pictured("turn-start", "Take the data card");
    game.keys("g Down Down Down Down Right Right Right Right Right Right", 1000);
    game.is_pictured("turn-move", "8 steps, leaving 1 action point");
    game.keys("Enter", 1200).keys("f", 1600).is_pictured("turn-attack", "81% to hit");
    game.keys("Enter", 800).keys("2 g r", 500).keys("Enter 3 g p", 500).keys("Enter E", 600);
    game.keys("Enter", 1800).is_pictured("turn-reaction", "Attack it first?");
    let first_of_the_fight = game.frames.len();
    game.keys("Enter", 1500).keys("3 f", 1500).keys("Enter", 2500);
    for (screen, _) in &game.frames[first_of_the_fight..] {
        let log = text_of(screen).split(" Log ─").nth(1).unwrap().to_string();
        assert!(log.lines().nth(1).is_some_and(|row| !row.starts_with("   ")), "{log}");
    }
    assert_drawn("play", &svg::film(&game.frames));
}

#[test]
fn the_picture_of_a_tour_is_true() {
    let mut game = Recording::after(&format!("tour seed 3\nlaunch\n{}", "march exit\n".repeat(4)));
    game.keys("Enter", 0).is_pictured("tour", "Offers");
}

#[test]
fn the_picture_of_the_arena_is_true() {
    let commands = format!("arena seed 4 teams Tempest,Rangers\n{}", "advance\n".repeat(8));
    Recording::after(&commands).is_pictured("arena", "Turn order");
}
