//! What a screen is: something that draws, takes keys, and says where to go next.

use std::time::Duration;

use ratatui::Frame;

use super::{
    App,
    keys::{Hint, Press},
};
use crate::{
    controller::{Attention, Game},
    store::FileName,
};

/// What a screen wants done after a key.
pub enum Flow {
    Stay,
    /// After a tick: nothing has changed, so nothing need be drawn.
    Rest,
    Push(Box<dyn Screen>),
    Pop,
    Swap(Box<dyn Screen>),
    /// Closes everything, and returns to the game in hand.
    Home,
    /// Opens the main menu.
    Menu,
    /// Plays the replay that has this name.
    Watch(FileName),
    /// Quits, but asks first if anything is unsaved.
    Quit,
    QuitAnyway,
}

impl Flow {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }
}

impl App {
    /// Goes on as given if something worked, and otherwise stays and says why.
    pub(super) fn proceed<T>(&mut self, result: Result<T, impl ToString>, onward: Flow) -> Flow {
        self.message = result.err().map(|why| why.to_string());
        if self.message.is_none() { onward } else { Flow::Stay }
    }
}

/// How a screen takes keys.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum KeyMode {
    #[default]
    ForVerbs,
    /// Every key is its own, so only Ctrl-C quits.
    ForText,
}

pub trait Screen {
    fn draw(&mut self, app: &App, frame: &mut Frame);
    fn press(&mut self, app: &mut App, press: Press) -> Flow;
    /// The keys that matter now, for the bottom line.
    fn hints(&self, app: &App) -> Vec<Hint>;

    /// Whether it is drawn over the game rather than in its place.
    fn is_overlay(&self) -> bool {
        false
    }

    /// The game that it belongs to, if it is not a screen that serves both.
    fn game(&self) -> Option<Game> {
        None
    }

    fn attention(&self) -> Attention {
        Attention::Elsewhere
    }

    /// Whether it takes the help key itself.
    fn takes_help_key(&self) -> bool {
        false
    }

    fn key_mode(&self) -> KeyMode {
        KeyMode::ForVerbs
    }

    fn paste(&mut self, _text: &str) {}

    /// How long until [`Self::tick`], while something is moving.
    fn pace(&self, _app: &App) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _app: &mut App) -> Flow {
        Flow::Stay
    }
}
