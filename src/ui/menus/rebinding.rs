//! Giving a verb another key.

use ratatui::Frame;
use strum::VariantArray;

use crate::{
    terminal::Key,
    ui::{
        App, Flow, KeyMode, Press, Screen,
        keys::{Hint, Verb},
        widgets::{Choice, Menu},
    },
};

#[derive(Default)]
pub struct Rebinding {
    at: usize,
    key_mode: KeyMode,
}

impl Rebinding {
    fn menu(&self, app: &App) -> Menu<Verb> {
        let waits = |index| self.key_mode == KeyMode::ForText && index == self.at;
        let choices = Verb::VARIANTS.iter().enumerate().map(|(index, &verb)| {
            let keys = if waits(index) { "press the new key".into() } else { app.keys.names(verb) };
            Choice::new(verb.to_string(), verb).detail(keys).about(verb.about())
        });
        Menu::new("Keys", choices).at(self.at)
    }
}

impl Screen for Rebinding {
    fn draw(&mut self, app: &App, frame: &mut Frame) {
        self.menu(app).pop_up(frame);
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        let (verb, mut new) = (Verb::VARIANTS[self.at], app.settings.clone());
        match (std::mem::replace(&mut self.key_mode, KeyMode::ForVerbs), press.verb) {
            (KeyMode::ForText, _) if press.key == Key::Esc => {}
            (KeyMode::ForText, _) => match app.keys.clash(verb, press.key) {
                Some(clash) => app.message = Some(clash),
                None => {
                    new.rebound.insert(verb, vec![press.key]);
                    app.configure(new);
                }
            },
            (_, Some(Verb::Confirm)) => self.key_mode = KeyMode::ForText,
            (_, Some(Verb::Drop)) => {
                new.rebound.remove(&verb);
                app.configure(new);
            }
            (_, Some(Verb::Back)) => return Flow::Pop,
            (_, other) => self.at = self.menu(app).steered(other),
        }
        Flow::Stay
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        vec![
            (Verb::North, "choose"),
            (Verb::Confirm, "rebind"),
            (Verb::Drop, "reset"),
            (Verb::Back, "back"),
        ]
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn key_mode(&self) -> KeyMode {
        self.key_mode
    }
}
