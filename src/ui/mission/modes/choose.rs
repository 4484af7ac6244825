//! A menu over the map.

use ratatui::Frame;

use super::{Commanding, Context, Intent, Mode};
use crate::ui::{
    keys::{Hint, Verb},
    widgets::{MENU_HINTS, Menu},
};

#[derive(Clone)]
pub struct Choosing {
    pub menu: Menu<Intent>,
    /// The keys that the menu lists, which do what they do on the map.
    pub shortcuts: Vec<Verb>,
}

impl Choosing {
    pub fn among(menu: Menu<Intent>) -> Intent {
        Intent::enter(Self { menu, shortcuts: Vec::new() })
    }
}

impl Mode for Choosing {
    fn press(&self, at: Context, verb: Verb) -> Intent {
        match self.menu.chosen() {
            Some(intent) if verb == Verb::Confirm => intent.clone(),
            _ if self.shortcuts.contains(&verb) => Commanding.press(at, verb),
            _ => {
                let mut moved = self.clone();
                moved.menu.at = self.menu.steered(Some(verb));
                Intent::enter(moved)
            }
        }
    }

    fn hints(&self, _: Context) -> Vec<Hint> {
        MENU_HINTS.into()
    }

    fn has_pop_up(&self) -> bool {
        true
    }

    fn pop_up(&self, _: Context, frame: &mut Frame) {
        self.menu.pop_up(frame);
    }
}
