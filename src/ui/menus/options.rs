//! Changing the settings, keys included.

use strum::VariantArray;

use crate::{
    terminal::Key,
    ui::{
        App, Flow, Listening, Press, Screen,
        canvas::Canvas,
        keys::{Hint, Preset, Verb, cycle},
        settings::{Settings, Speed},
        theme::ThemeName,
        widgets::{Choice, Form, Menu},
    },
};

pub struct Options;

#[derive(Clone, Copy)]
pub enum Field {
    Theme,
    Ascii,
    Animation,
    Confirmations,
    Hints,
    Preset,
    Keys,
}

impl Form for Options {
    type Field = Field;

    fn menu(&self, app: &App) -> Menu<Field> {
        let (settings, switch) = (&app.settings, |on| if on { "on" } else { "off" });
        Menu::new(
            "Options",
            [
                Choice::new("Theme", Field::Theme)
                    .setting(app.looks.theme.unwrap_or(settings.theme.0)),
                Choice::new("ASCII only", Field::Ascii)
                    .setting(switch(settings.ascii))
                    .about("For terminals that draw lines or blocks badly."),
                Choice::new("Animation", Field::Animation).setting(settings.animation.0),
                Choice::new("Confirmations", Field::Confirmations)
                    .setting(switch(settings.confirmations))
                    .about("Ask before ending a turn early or leaving too soon."),
                Choice::new("Hints", Field::Hints)
                    .setting(switch(settings.hints))
                    .about("One line each, shown once."),
                Choice::new("Key preset", Field::Preset)
                    .setting(settings.preset.0)
                    .about("With numpad, digits step and F2 to F10 pick units."),
                Choice::new("Rebind keys", Field::Keys),
            ],
        )
    }

    fn adjust(&mut self, app: &mut App, field: Field, by: isize) {
        let mut new = app.settings.clone();
        match field {
            Field::Theme => {
                new.theme.0 =
                    cycle(ThemeName::VARIANTS, app.looks.theme.take().unwrap_or(new.theme.0), by)
            }
            Field::Ascii => new.ascii ^= true,
            Field::Animation => new.animation.0 = cycle(Speed::VARIANTS, new.animation.0, by),
            Field::Confirmations => new.confirmations ^= true,
            Field::Hints => new.hints ^= true,
            Field::Preset => new.preset.0 = cycle(Preset::VARIANTS, new.preset.0, by),
            Field::Keys => return,
        }
        adopt(app, new);
    }

    fn activate(&mut self, _: &mut App, field: Field) -> Option<Flow> {
        matches!(field, Field::Keys)
            .then(|| Flow::push(Rebinding { at: 0, listening: Listening::ForVerbs }))
    }
}

/// Takes new settings up, unless two of their keys clash.
fn adopt(app: &mut App, new: Settings) {
    match Verb::VARIANTS
        .iter()
        .rev()
        .filter(|it| new.rebound.contains_key(it) || app.settings.rebound.contains_key(it))
        .find_map(|&it| new.clash(it))
    {
        Some(clash) => app.message = Some(clash),
        None => app.configure(new),
    }
}

struct Rebinding {
    at: usize,
    listening: Listening,
}

impl Rebinding {
    fn menu(&self, app: &App) -> Menu<Verb> {
        let waits = |index| self.listening == Listening::ForText && index == self.at;
        let choices = Verb::VARIANTS.iter().enumerate().map(|(index, &verb)| {
            let keys = if waits(index) { "press the new key".into() } else { app.keys.names(verb) };
            Choice::new(verb.to_string(), verb).detail(keys).about(verb.about())
        });
        Menu::new("Keys", choices).at(self.at)
    }
}

impl Screen for Rebinding {
    fn draw(&self, app: &App, canvas: &mut Canvas) {
        self.menu(app).draw(canvas);
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        let (verb, mut new) = (Verb::VARIANTS[self.at], app.settings.clone());
        match (std::mem::replace(&mut self.listening, Listening::ForVerbs), press.verb) {
            (Listening::ForText, _) if press.key == Key::Esc => {}
            (Listening::ForText, _) => match app.keys.clash(verb, press.key) {
                Some(clash) => app.message = Some(clash),
                None => {
                    new.rebound.insert(verb, vec![press.key]);
                    adopt(app, new);
                }
            },
            (_, Some(Verb::Confirm)) => self.listening = Listening::ForText,
            (_, Some(Verb::Drop)) => {
                new.rebound.remove(&verb);
                adopt(app, new);
            }
            (_, Some(Verb::Back)) => return Flow::Pop,
            (_, other) => self.at = self.menu(app).steer(other),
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

    fn listening(&self) -> Listening {
        self.listening
    }
}
