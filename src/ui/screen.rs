//! What a screen is: something that draws, takes keys, and says where to go next.

use std::time::Duration;

use ratatui::Frame;

use super::{
    App, Hotspots,
    keys::{Hint, Press},
    widgets::Viewport,
};
use crate::{
    controller::{Attention, Game},
    grid::Pos,
    store::FileName,
};

/// What a screen wants done after a key or a tick.
pub enum Flow {
    Stay,
    /// A tick has changed nothing, so nothing need be drawn.
    Unchanged,
    Push(Box<dyn Screen>),
    Pop,
    /// Replaces the top screen.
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
        match result {
            Ok(_) => {
                self.message = None;
                onward
            }
            Err(why) => self.refuse(why),
        }
    }

    /// Stays on the same screen, and says why.
    pub(super) fn refuse(&mut self, why: impl ToString) -> Flow {
        self.message = Some(why.to_string());
        Flow::Stay
    }
}

/// How a screen takes keys.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum KeyMode {
    #[default]
    ForVerbs,
    /// The screen gets every key as it was typed, so only Ctrl-C quits.
    ForText,
}

pub trait Screen {
    /// Draws the screen, and notes which parts of it the pointer can use.
    fn draw(&mut self, app: &App, frame: &mut Frame, hotspots: &mut Hotspots);
    fn press(&mut self, app: &mut App, press: Press) -> Flow;
    /// Lists the keys that matter now, for the bottom line.
    fn hints(&self, app: &App) -> Vec<Hint>;

    /// An overlay is drawn over the screen beneath it, which is dimmed.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Names the game that the screen belongs to, if any, so that help can open at the right page.
    fn game(&self) -> Option<Game> {
        None
    }

    /// Says whether the player is looking at the shared game in hand, and so needs no word of it.
    fn attention(&self) -> Attention {
        Attention::Elsewhere
    }

    /// Names the thing under the cursor or chosen in a list, so that help can open at its entry.
    fn help_subject(&self, _app: &App) -> Option<String> {
        None
    }

    /// A screen that takes the help key gets it as any other, and no help is opened.
    fn takes_help_key(&self) -> bool {
        false
    }

    fn key_mode(&self) -> KeyMode {
        KeyMode::ForVerbs
    }

    /// Acts on a click on a square of the map.
    fn click(&mut self, _app: &mut App, _square: Pos) -> Flow {
        Flow::Stay
    }

    /// Gives the pointer the screen's map to scroll, if it has one.
    fn viewport(&mut self) -> Option<&mut Viewport> {
        None
    }

    fn paste(&mut self, _text: &str) {}

    /// Says how long it is until the next [`Self::tick`], while something is moving.
    fn time_to_next_tick(&self, _app: &App) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _app: &mut App) -> Flow {
        Flow::Stay
    }
}
