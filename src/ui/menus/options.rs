//! Changing the settings.

use strum::VariantArray;

use super::rebinding::Rebinding;
use crate::{
    settings::{Preset, Speed, ThemeName},
    ui::{
        App, Flow,
        keys::cycle,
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
    Watchers,
}

impl Form for Options {
    type Field = Field;

    fn menu(&self, app: &App) -> Menu<Field> {
        let (settings, switch) = (&app.settings, |on| if on { "on" } else { "off" });
        Menu::new(
            "Options",
            [
                Choice::new("Theme", Field::Theme).setting(app.looks.theme(settings)),
                Choice::new("ASCII only", Field::Ascii)
                    .setting(switch(app.looks.is_ascii(settings)))
                    .about("For terminals that draw lines or blocks badly."),
                Choice::new("Animation", Field::Animation).setting(settings.animation),
                Choice::new("Confirmations", Field::Confirmations)
                    .setting(switch(settings.confirmations))
                    .about("Ask before ending early, leaving or friendly fire."),
                Choice::new("Hints", Field::Hints)
                    .setting(switch(settings.hints))
                    .about("One line each, shown once."),
                Choice::new("Watchers", Field::Watchers)
                    .setting(switch(settings.watchers))
                    .about("Whether others in the club may watch you play."),
                Choice::new("Key preset", Field::Preset)
                    .setting(settings.preset)
                    .about("With numpad, digits step and F2 to F10 pick units."),
                Choice::new("Rebind keys", Field::Keys),
            ],
        )
    }

    fn adjust(&mut self, app: &mut App, field: Field, by: isize) {
        let mut new = app.settings.clone();
        match field {
            // A choice made here replaces the flag that the game was started with.
            Field::Theme => {
                new.theme = Some(cycle(ThemeName::VARIANTS, app.looks.theme(&new), by));
                app.looks.theme_flag = None;
            }
            Field::Ascii => {
                new.ascii = Some(!app.looks.is_ascii(&new));
                app.looks.ascii_flag = false;
            }
            Field::Animation => new.animation = cycle(Speed::VARIANTS, new.animation, by),
            Field::Confirmations => new.confirmations ^= true,
            Field::Hints => new.hints ^= true,
            Field::Watchers => new.watchers ^= true,
            Field::Preset => new.preset = cycle(Preset::VARIANTS, new.preset, by),
            Field::Keys => return,
        }
        app.configure(new);
    }

    fn activate(&mut self, _: &mut App, field: Field) -> Option<Flow> {
        matches!(field, Field::Keys).then(|| Flow::push(Rebinding::default()))
    }
}
