//! The screens, driven by keys and drawn into memory.

mod arena;
mod coach;
mod colours;
mod fit;
mod help;
mod layout;
mod menus;
mod mission;
mod pictures;
mod pointer;
mod screens;
mod shortcuts;
mod svg;
mod tour;
mod twins;
mod waking;

use ratatui::{
    Terminal,
    backend::TestBackend,
    buffer::{Buffer, Cell},
};
use tempfile::{TempDir, tempdir};

use super::{App, Interface, Looks};
use crate::{
    controller::Scoring,
    mission::Setup,
    terminal::Capabilities,
    testing::{play_out, session_in, setup},
};

const OFFICE: &str =
    "############### #1..#...=.a..&# >2..+.._=.....# #3.&#.....b.*$# ###############";
const KIT: &str = "name = 'Cold Storage'\nbriefing = 'Rebels hold the relay.'\n\
    units.1.items = ['pistol', 'grenade', 'medikit', 'helmet']\nunits.2 = { health = 9, morale = 2 }";

/// These settings give a board of glyphs, whose tints and walls show in the text of a screen.
const GLYPHS: &str = "colours = 16\nanimation = 'none'\nhints = false";

/// These keys lead from a debriefing to the record.
const OPEN_RECORD: &str = "Enter Up Up Up Up Enter";

fn draw(interface: &mut Interface, width: u16, height: u16) -> Buffer {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| interface.draw(frame)).unwrap().buffer.clone()
}

/// Returns the characters of a picture, a line for each row.
fn text_of(picture: &Buffer) -> String {
    let mut lines = Vec::new();
    for row in picture.content.chunks(picture.area.width.into()) {
        let line: String = row.iter().map(Cell::symbol).collect();
        lines.push(line.trim_end().to_string());
    }
    lines.join("\n")
}

/// A player at the keyboard, with a profile of their own.
struct Sitting {
    interface: Interface,
    folder: TempDir,
}

impl Sitting {
    fn at(setup: Setup) -> Self {
        Self::with(setup, "animation = 'none'\nhints = false")
    }

    fn with(setup: Setup, settings: &str) -> Self {
        let folder = tempdir().unwrap();
        let mut session = session_in(&folder);
        session.start_mission(setup, Scoring::Recorded).unwrap();
        std::fs::write(session.profile.settings(), settings).unwrap();
        let looks = Looks::of(&Capabilities::named(""));
        Self { interface: Interface::new(App::new(session, looks)), folder }
    }

    fn office() -> Self {
        Self::at(setup("retrieval", OFFICE, KIT, 1))
    }

    /// Opens on the debriefing of the office mission, which the bot has won.
    fn debriefed() -> Self {
        let mut sitting = Self::office();
        play_out(&mut sitting.interface.app.session);
        sitting.keys("Space");
        sitting
    }

    /// Presses the keys that are named, with spaces between them.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.split_whitespace() {
            self.interface.press(key.parse().unwrap());
        }
        self
    }

    fn picture(&mut self, width: u16, height: u16) -> Buffer {
        draw(&mut self.interface, width, height)
    }

    fn screen(&mut self) -> String {
        text_of(&self.picture(80, 24))
    }

    fn unbroken(&mut self) -> String {
        self.screen().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().contains(text), "no \"{text}\" in\n{}", self.screen());
        self
    }

    /// Looks for words that may have been broken over the rows of a log as wide as the screen.
    #[track_caller]
    fn says(&mut self, text: &str) -> &mut Self {
        assert!(self.unbroken().contains(text), "no \"{text}\" in\n{}", self.screen());
        self
    }

    /// Checks that help has been searched for something, and that its entry comes first.
    #[track_caller]
    fn shows_the_entry(&mut self, term: &str) -> &mut Self {
        let screen = self.screen().to_lowercase();
        let mut from_the_query = screen.lines().skip_while(|line| !line.contains("search for:"));
        let first_result = from_the_query.nth(2).unwrap_or_default();
        let start = format!("│ {}", term.to_lowercase());
        assert!(first_result.contains(&start), "no entry for {term} in\n{}", self.screen());
        self
    }

    #[track_caller]
    fn does_not_say(&mut self, text: &str) -> &mut Self {
        assert!(!self.unbroken().contains(text), "\"{text}\" is in\n{}", self.screen());
        self
    }

    #[track_caller]
    fn does_not_show(&mut self, text: &str) -> &mut Self {
        assert!(!self.screen().contains(text), "\"{text}\" is in\n{}", self.screen());
        self
    }
}
