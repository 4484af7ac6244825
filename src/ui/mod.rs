//! The full-screen front end: a stack of screens, drawn after every key.

mod app;
mod arena;
mod canvas;
mod help;
mod keys;
mod menus;
mod mission;
mod playback;
mod replay;
mod settings;
mod theme;
mod widgets;

#[cfg(test)]
mod tests;

use std::{
    io,
    time::{Duration, Instant},
};

use ratatui::{buffer::Buffer, layout::Position};

pub use app::{App, Looks};
pub use theme::ThemeName;

use self::{
    canvas::Canvas,
    keys::{Hint, Verb},
    theme::Ink,
    widgets::Form,
};
use crate::{
    controller::{Game, Replay},
    terminal::{Input, Key, Terminal},
};

const SMALLEST: (u16, u16) = (80, 24);

/// A key, and what the key map makes of it.
#[derive(Clone, Copy, Debug)]
pub struct Press {
    key: Key,
    verb: Option<Verb>,
    at: Instant,
}

/// What a screen wants done after a key.
pub enum Flow {
    Stay,
    Push(Box<dyn Screen>),
    Pop,
    Swap(Box<dyn Screen>),
    /// Closes everything, and returns to the game in hand.
    Home,
    Quit,
}

impl Flow {
    fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }
}

/// How a screen takes keys.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listening {
    ForVerbs,
    /// Every key is its own, so only Ctrl-C quits.
    ForText,
}

pub trait Screen {
    fn draw(&self, app: &App, canvas: &mut Canvas);
    fn press(&mut self, app: &mut App, press: Press) -> Flow;
    /// The keys that matter now, for the bottom line.
    fn hints(&self, app: &App) -> Vec<Hint>;

    /// Whether it is drawn over the game rather than in its place.
    fn is_overlay(&self) -> bool {
        false
    }

    fn listening(&self) -> Listening {
        Listening::ForVerbs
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

pub struct Interface {
    app: App,
    stack: Vec<Box<dyn Screen>>,
}

impl Interface {
    /// Opens where play stopped.
    pub fn new(mut app: App) -> Self {
        let stack = home(&mut app);
        Self { app, stack }
    }

    /// Opens on the form that sets up an arena match.
    pub fn setting_up_arena(app: App) -> Self {
        let mut interface = Self::new(app);
        interface.stack.push(Box::new(arena::SetupForm::new(&mut interface.app).screen()));
        interface
    }

    pub fn watching(app: App, replay: Replay) -> Self {
        Self { app, stack: vec![Box::new(replay::Viewer::new(replay))] }
    }

    pub fn run(mut self, terminal: &mut Terminal) -> io::Result<()> {
        let mut picture = Buffer::default();
        while let Some(top) = self.stack.last() {
            picture.resize(terminal.area());
            let cursor = self.draw(&mut picture);
            terminal.show(&mut picture, cursor)?;
            let fits = terminal.area().width >= SMALLEST.0 && terminal.area().height >= SMALLEST.1;
            match terminal.next(top.pace(&self.app)) {
                None => self.on_top(|screen, app| screen.tick(app)),
                Some(Input::Closed) => break,
                Some(Input::Disturbed) => {}
                Some(Input::Key(key)) if fits || self.app.quits(key) => self.press(key),
                Some(Input::Key(_)) => {}
                Some(Input::Paste(text)) => {
                    self.stack.last_mut().into_iter().for_each(|it| it.paste(&text))
                }
            }
            if std::mem::take(&mut self.app.startled) {
                terminal.drop_typeahead(|key| self.app.quits(key));
            }
        }
        Ok(())
    }

    fn press(&mut self, key: Key) {
        let typing = self.stack.last().is_some_and(|top| top.listening() == Listening::ForText);
        let press = Press { key, verb: self.app.keys.verb(key), at: Instant::now() };
        self.app.message = None;
        match press.verb {
            _ if key == Key::Ctrl('c') => self.stack.clear(),
            Some(Verb::Quit) if !typing => self.stack.clear(),
            _ => self.on_top(|screen, app| screen.press(app, press)),
        }
    }

    fn on_top(&mut self, act: impl FnOnce(&mut dyn Screen, &mut App) -> Flow) {
        let Some(top) = self.stack.last_mut() else { return };
        match act(top.as_mut(), &mut self.app) {
            Flow::Stay => {}
            Flow::Push(screen) => self.stack.push(screen),
            Flow::Pop => _ = self.stack.pop(),
            Flow::Swap(screen) => *top = screen,
            Flow::Home => self.stack = home(&mut self.app),
            Flow::Quit => self.stack.clear(),
        }
    }

    /// Draws the top screen, and returns where the real cursor should rest.
    fn draw(&self, picture: &mut Buffer) -> Option<Position> {
        let mut canvas = Canvas::new(picture, &self.app.theme);
        let area = canvas.whole();
        if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
            let (quit, (width, height)) = (self.app.keys.name(Verb::Quit), SMALLEST);
            canvas.prose(
                area,
                &format!("Too small: Cadre needs {width}x{height}. {quit} saves and quits."),
                Ink::Text,
            );
        } else if let Some(top) = self.stack.last() {
            let backdrop =
                self.stack.iter().rfind(|it| !it.is_overlay()).filter(|_| top.is_overlay());
            for screen in backdrop.into_iter().chain([top]) {
                screen.draw(&self.app, &mut canvas);
            }
            widgets::bottom_lines(&self.app, &mut canvas, &top.hints(&self.app));
        }
        canvas.finish()
    }
}

/// The game that was last played, or the menu if there is none.
fn home(app: &mut App) -> Vec<Box<dyn Screen>> {
    let mut stack: Vec<Box<dyn Screen>> = match app.session.playing() {
        Game::Arena if app.session.arena().is_some() => {
            vec![Box::new(arena::MatchScreen::new(app))]
        }
        _ => match app.session.mission().map(|table| table.debrief()) {
            Some(None) => vec![Box::new(mission::MissionScreen::new(app))],
            Some(Some(_)) => vec![Box::new(menus::Debriefing)],
            None => vec![Box::new(menus::main_menu(app))],
        },
    };
    if !app.session.notices.is_empty() {
        stack.push(Box::new(widgets::Notice(std::mem::take(&mut app.session.notices))));
    }
    stack
}
