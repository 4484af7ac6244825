//! This screen gives a verb another key.

use ratatui::Frame;
use strum::VariantArray;

use crate::{
    terminal::Key,
    ui::{
        App, Flow, Hotspots, KeyMode, Press, Screen,
        keys::{Hint, Verb},
        widgets::{Choice, Menu},
    },
};

#[derive(Default)]
pub struct Rebinding {
    /// This is the index of the chosen verb.
    chosen: usize,
    /// The next key is not a command, but the chosen verb's new key.
    awaits_key: bool,
}

impl Rebinding {
    fn menu(&self, app: &App) -> Menu<Verb> {
        let choices = Verb::VARIANTS.iter().map(|&verb| {
            let keys = if self.awaits_key && verb == self.verb() {
                "press the new key".into()
            } else {
                app.keys.names(verb)
            };
            Choice::new(verb.to_string(), verb).detail(keys).about(verb.about())
        });
        Menu::new("Keys", choices).selecting(self.chosen)
    }

    fn verb(&self) -> Verb {
        Verb::VARIANTS[self.chosen]
    }

    fn bind(&self, app: &mut App, key: Key) {
        if let Some(clash) = app.keys.clash(self.verb(), key) {
            app.message = Some(clash);
            return;
        }
        let mut settings = app.settings.clone();
        settings.rebound.insert(self.verb(), vec![key]);
        app.configure(settings);
    }

    fn reset(&self, app: &mut App) {
        let mut settings = app.settings.clone();
        settings.rebound.remove(&self.verb());
        app.configure(settings);
    }
}

impl Screen for Rebinding {
    fn draw(&mut self, app: &App, frame: &mut Frame, hotspots: &mut Hotspots) {
        // The keys that a click stands for would otherwise be taken for the new key.
        let hotspots = if self.awaits_key { &mut Hotspots::default() } else { hotspots };
        self.menu(app).pop_up(frame, hotspots);
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        if self.awaits_key {
            self.awaits_key = false;
            if press.key != Key::Esc && press.verb != Some(Verb::Back) {
                self.bind(app, press.key);
            }
            return Flow::Stay;
        }
        match press.verb {
            Some(Verb::Confirm) => self.awaits_key = true,
            Some(Verb::Drop) => self.reset(app),
            Some(Verb::Back) => return Flow::Pop,
            other => self.chosen = self.menu(app).steered(other),
        }
        Flow::Stay
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        if self.awaits_key {
            return vec![(Verb::Back, "keep the old key")];
        }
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
        if self.awaits_key { KeyMode::ForText } else { KeyMode::ForVerbs }
    }
}
