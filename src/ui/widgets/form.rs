//! A menu of settings that left and right change.

use ratatui::Frame;

use super::Menu;
use crate::{
    controller::Game,
    terminal::Key,
    ui::{
        App, Flow, Hotspots, Press, Screen,
        keys::{Hint, Verb},
    },
};

pub trait Form: Sized + 'static {
    type Field: Copy;

    /// This is the game that the form sets up, if any.
    const GAME: Option<Game> = None;

    fn menu(&self, app: &App) -> Menu<Self::Field>;
    fn adjust(&mut self, app: &mut App, field: Self::Field, by: isize);
    /// Does what confirming a field does. If it returns `None`, the field moves on to its next value.
    fn activate(&mut self, app: &mut App, field: Self::Field) -> Option<Flow>;

    /// Takes a key as typing, and says whether it did.
    fn typed(&mut self, _field: Self::Field, _key: Key) -> bool {
        false
    }

    fn screen(self) -> FormScreen<Self> {
        FormScreen { form: self, selected: 0 }
    }
}

pub struct FormScreen<F> {
    form: F,
    /// The index of the chosen line.
    selected: usize,
}

impl<F: Form> Screen for FormScreen<F> {
    fn draw(&mut self, app: &App, frame: &mut Frame, hotspots: &mut Hotspots) {
        self.form.menu(app).selecting(self.selected).pop_up(frame, hotspots);
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        let menu = self.form.menu(app).selecting(self.selected);
        let Some(&field) = menu.chosen() else { return Flow::Pop };
        if self.form.typed(field, press.key) {
            return Flow::Stay;
        }
        match press.verb {
            Some(Verb::Back) => return Flow::Pop,
            Some(Verb::West) => self.form.adjust(app, field, -1),
            Some(Verb::East | Verb::Switch) => self.form.adjust(app, field, 1),
            Some(Verb::Confirm) => match self.form.activate(app, field) {
                Some(flow) => return flow,
                None => self.form.adjust(app, field, 1),
            },
            verb => self.selected = menu.steered(verb),
        }
        Flow::Stay
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        vec![(Verb::North, "choose and change"), (Verb::Confirm, "confirm"), (Verb::Back, "back")]
    }

    fn game(&self) -> Option<Game> {
        F::GAME
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
