//! A menu as a screen of its own, where each choice knows what it does.

use ratatui::Frame;

use super::{Choice, MENU_HINTS, Menu};
use crate::ui::{
    App, Flow, Hotspots, Press, Screen,
    keys::{Hint, Verb},
};

pub type OnPick = Box<dyn Fn(&mut App) -> Flow>;

pub fn on_pick(act: impl Fn(&mut App) -> Flow + 'static) -> OnPick {
    Box::new(act)
}

pub struct Picker {
    pub menu: Menu<OnPick>,
    pub on_back: fn(&mut App) -> Flow,
}

impl Picker {
    pub fn new(menu: Menu<OnPick>) -> Self {
        Self { menu, on_back: |_| Flow::Pop }
    }
}

impl Screen for Picker {
    fn draw(&mut self, _: &App, frame: &mut Frame, hotspots: &mut Hotspots) {
        self.menu.pop_up(frame, hotspots);
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        self.menu.selected = self.menu.steered(press.verb);
        match (press.verb, self.menu.chosen()) {
            (Some(Verb::Confirm), Some(act)) => act(app),
            (Some(Verb::Back), _) => (self.on_back)(app),
            _ => Flow::Stay,
        }
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        [&MENU_HINTS[..], &[(Verb::Quit, "save and quit")]].concat()
    }

    fn help_subject(&self, _: &App) -> Option<String> {
        self.menu.help_subject()
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

/// Asks before doing something that cannot be taken back.
pub fn confirm(what: &str, warning: &str, act: OnPick) -> Flow {
    Flow::push(question(what, warning, act))
}

/// Makes a question whose first answer, and so its default, is to go back.
pub fn question(what: &str, warning: &str, act: OnPick) -> Picker {
    let choices = [Choice::new("Go back", on_pick(|_| Flow::Pop)), Choice::new(what, act)];
    Picker::new(Menu::new(format!("{what}?"), choices).preface(warning))
}
