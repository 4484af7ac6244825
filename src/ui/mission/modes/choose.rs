//! A menu that leaves the map in view.

use ratatui::{Frame, layout::Rect};

use super::{Context, Intent, Mode};
use crate::ui::{
    Hotspots,
    keys::{Hint, Verb},
    widgets::{Anchor, MENU_HINTS, Menu},
};

pub struct Choosing {
    menu: Menu<Intent>,
}

impl Choosing {
    pub fn among(menu: Menu<Intent>) -> Intent {
        // A description may hold a warning, which has to be seen before the choice is made.
        let has_descriptions = menu.choices.iter().any(|choice| !choice.about.is_empty());
        Intent::enter(Self {
            menu: if has_descriptions { menu.needing_a_second_click() } else { menu },
        })
    }
}

impl Mode for Choosing {
    fn press(&self, _: Context, verb: Verb) -> Intent {
        match self.menu.chosen() {
            Some(intent) if verb == Verb::Confirm => intent.clone(),
            _ => Self::among(self.menu.clone().selecting(self.menu.steered(Some(verb)))),
        }
    }

    fn hints(&self, _: Context) -> Vec<Hint> {
        MENU_HINTS.into()
    }

    fn help_subject(&self, _: Context) -> Option<String> {
        self.menu.help_subject()
    }

    fn has_pop_up(&self) -> bool {
        true
    }

    fn pop_up(&self, _: Context, frame: &mut Frame, _: Rect, hotspots: &mut Hotspots) {
        self.menu.pop_up_at(Anchor::Bottom, frame, hotspots);
    }
}
