//! This form changes the settings.

use strum::VariantArray;

use super::rebinding::Rebinding;
use crate::{
    settings::{Colours, Preset, Speed, ThemeName},
    ui::{
        App, Flow, Platform,
        keys::cycle,
        widgets::{Choice, Form, Menu},
    },
};

pub struct Options;

#[derive(Clone, Copy)]
pub enum OptionsField {
    Theme,
    Ascii,
    Colours,
    Animation,
    Confirmations,
    Hints,
    Pointer,
    Preset,
    Keys,
    Watchers,
}

impl OptionsField {
    /// A page always has the pointer, and has no club.
    fn matters_in_a_browser(self) -> bool {
        !matches!(self, Self::Pointer | Self::Watchers)
    }
}

impl Form for Options {
    type Field = OptionsField;

    fn menu(&self, app: &App) -> Menu<OptionsField> {
        let settings = &app.settings;
        let mut choices = vec![
                Choice::new("Theme", OptionsField::Theme).setting(app.looks.theme(settings)),
                Choice::new("ASCII only", OptionsField::Ascii)
                    .setting(on_or_off(app.looks.is_ascii(settings)))
                    .about("Turn this on if lines or blocks look wrong in your terminal."),
                Choice::new("Colours", OptionsField::Colours)
                    .setting(settings.colours)
                    .about("Try 24-bit for the best picture. Over SSH, the game often cannot tell that your terminal supports it."),
                Choice::new("Animation", OptionsField::Animation).setting(settings.animation),
                Choice::new("Confirmations", OptionsField::Confirmations)
                    .setting(on_or_off(settings.confirmations))
                    .about("The game asks before you end a turn early, leave the site, or risk hitting a friend."),
                Choice::new("Hints", OptionsField::Hints)
                    .setting(on_or_off(settings.hints))
                    .about("The game shows short tips as you play. Each tip appears once."),
                Choice::new("Mouse", OptionsField::Pointer)
                    .setting(on_or_off(settings.pointer))
                    .about("Click on troopers, squares and menus. While this is on, hold Shift to select text."),
                Choice::new("Watchers", OptionsField::Watchers)
                    .setting(on_or_off(settings.watchers))
                    .about("When this is on, other members of the club can watch you play."),
                Choice::new("Key preset", OptionsField::Preset)
                    .setting(settings.preset)
                    .about("With numpad, the number keys move a trooper, and F2 to F10 select troopers."),
                Choice::new("Change keys", OptionsField::Keys),
        ];
        if matches!(app.platform, Platform::Browser { .. }) {
            choices.retain(|choice| choice.value.matters_in_a_browser());
        }
        Menu::new("Options", choices)
    }

    fn adjust(&mut self, app: &mut App, field: OptionsField, by: isize) {
        let mut new = app.settings.clone();
        match field {
            // A choice made here replaces the flag that the game was started with.
            OptionsField::Theme => {
                new.theme = Some(cycle(ThemeName::VARIANTS, app.looks.theme(&new), by));
                app.looks.theme_flag = None;
            }
            OptionsField::Ascii => {
                new.ascii = Some(!app.looks.is_ascii(&new));
                app.looks.ascii_flag = false;
            }
            OptionsField::Colours => new.colours = cycle(Colours::VARIANTS, new.colours, by),
            OptionsField::Animation => new.animation = cycle(Speed::VARIANTS, new.animation, by),
            OptionsField::Confirmations => new.confirmations = !new.confirmations,
            OptionsField::Hints => new.hints = !new.hints,
            OptionsField::Pointer => new.pointer = !new.pointer,
            OptionsField::Watchers => new.watchers = !new.watchers,
            OptionsField::Preset => new.preset = cycle(Preset::VARIANTS, new.preset, by),
            OptionsField::Keys => return,
        }
        app.configure(new);
    }

    fn activate(&mut self, _: &mut App, field: OptionsField) -> Option<Flow> {
        match field {
            OptionsField::Keys => Some(Flow::push(Rebinding::default())),
            _ => None,
        }
    }
}

fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}
