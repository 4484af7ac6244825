//! Choosing a theme and a set of characters from the flags, the settings and the terminal.

use super::style::{Characters, Theme};
use crate::{
    settings::{Settings, ThemeName},
    terminal::{Capabilities, ColourDepth, Font},
};

/// What decides the picture besides the settings. A flag wins over a setting, and a setting over the
/// environment.
#[derive(Clone, Copy, Debug)]
pub struct Looks {
    pub theme_flag: Option<ThemeName>,
    pub ascii_flag: bool,
    pub default_theme: ThemeName,
    default_ascii: bool,
    depth: ColourDepth,
    font: Font,
}

impl Looks {
    pub fn of(terminal: &Capabilities) -> Self {
        Self {
            theme_flag: None,
            ascii_flag: false,
            default_theme: ThemeName::default(),
            default_ascii: !terminal.has_unicode,
            depth: terminal.depth,
            font: terminal.font,
        }
    }

    pub(super) fn theme(self, settings: &Settings) -> ThemeName {
        self.theme_flag.or(settings.theme).unwrap_or(self.default_theme)
    }

    pub(super) fn is_ascii(self, settings: &Settings) -> bool {
        self.ascii_flag || settings.ascii.unwrap_or(self.default_ascii)
    }

    pub(super) fn build_theme(self, settings: &Settings) -> Theme {
        let characters = if self.is_ascii(settings) {
            Characters::Ascii
        } else if self.font == Font::Console {
            Characters::LinuxConsole
        } else {
            Characters::Any
        };
        Theme::new(self.theme(settings), settings.colours.depth().unwrap_or(self.depth), characters)
    }
}
