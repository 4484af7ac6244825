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
                Choice::new("Theme", Field::Theme)
                    .setting(app.looks.theme.unwrap_or(settings.theme)),
                Choice::new("ASCII only", Field::Ascii)
                    .setting(switch(settings.ascii))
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
            Field::Theme => {
                new.theme =
                    cycle(ThemeName::VARIANTS, app.looks.theme.take().unwrap_or(new.theme), by)
            }
            Field::Ascii => new.ascii ^= true,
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
