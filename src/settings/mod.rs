//! What the player has chosen, and the file that holds it.

mod file;
mod keys;
mod read;
mod verb;

#[cfg(test)]
mod tests;

use std::{collections::BTreeMap, time::Duration};

use strum::{Display, EnumString, VariantArray};
use toml_edit::Value;

pub use keys::{KeyMap, Preset};
pub use verb::Verb;

use crate::terminal::{ColourDepth, Key};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// While this is `None`, `NO_COLOR` decides.
    pub theme: Option<ThemeName>,
    /// While this is `None`, the locale decides.
    pub ascii: Option<bool>,
    pub colours: Colours,
    pub animation: Speed,
    pub confirmations: bool,
    pub hints: bool,
    /// Whether a terminal reports clicks and the wheel, which stops it from selecting text.
    pub pointer: bool,
    /// Whether other members of the club may watch.
    pub watchers: bool,
    pub preset: Preset,
    /// The player's own keys, which replace the defaults of these verbs.
    pub rebound: BTreeMap<Verb, Vec<Key>>,
}

/// The names at the top of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Setting {
    Theme,
    Ascii,
    Colours,
    Animation,
    Confirmations,
    Hints,
    Pointer,
    Watchers,
    Preset,
    Keys,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Speed {
    None,
    Fast,
    #[default]
    Normal,
    Slow,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum ThemeName {
    #[default]
    Dark,
    Light,
    #[strum(
        to_string = "colour-blind",
        serialize = "color-blind",
        serialize = "colourblind",
        serialize = "colorblind"
    )]
    ColourBlind,
    #[strum(to_string = "monochrome", serialize = "mono")]
    Monochrome,
}

/// How many colours to use, for a terminal that does not say rightly how many it has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Colours {
    #[default]
    Auto,
    #[strum(to_string = "24-bit", serialize = "24bit", serialize = "truecolor")]
    TrueColour,
    #[strum(to_string = "256")]
    Indexed,
    #[strum(to_string = "16")]
    Sixteen,
    #[strum(to_string = "8")]
    Eight,
}

impl Colours {
    /// Returns the depth that was asked for, if any was.
    pub fn depth(self) -> Option<ColourDepth> {
        match self {
            Self::Auto => None,
            Self::TrueColour => Some(ColourDepth::TrueColour),
            Self::Indexed => Some(ColourDepth::Indexed),
            Self::Sixteen => Some(ColourDepth::Sixteen),
            Self::Eight => Some(ColourDepth::Eight),
        }
    }
}

impl Setting {
    fn is_on_or_off(self) -> bool {
        matches!(
            self,
            Self::Ascii | Self::Confirmations | Self::Hints | Self::Pointer | Self::Watchers
        )
    }
}

impl Speed {
    /// Returns how long one step of an enemy takes on screen.
    pub fn frame(self) -> Option<Duration> {
        match self {
            Self::None => None,
            Self::Fast => Some(Duration::from_millis(35)),
            Self::Normal => Some(Duration::from_millis(80)),
            Self::Slow => Some(Duration::from_millis(180)),
        }
    }

    /// Returns how long a shot takes on screen.
    pub fn effect(self) -> Duration {
        Duration::from_millis(match self {
            Self::None => 0,
            Self::Fast => 160,
            Self::Normal => 344,
            Self::Slow => 400,
        })
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: None,
            ascii: None,
            colours: Colours::default(),
            animation: Speed::default(),
            confirmations: true,
            hints: true,
            pointer: false,
            watchers: true,
            preset: Preset::default(),
            rebound: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub fn key_map(&self) -> KeyMap {
        KeyMap::new(self.preset, &self.rebound)
    }

    /// Returns a verb that has been given a key that it cannot have, and why.
    pub fn clash(&self) -> Option<(Verb, String)> {
        let map = self.key_map();
        for (&verb, keys) in &self.rebound {
            if let Some(why) = keys.iter().find_map(|&key| map.clash(verb, key)) {
                return Some((verb, why));
            }
        }
        None
    }

    /// Returns a setting as the file has it. Keys are a table, and so have no single value.
    pub fn value(&self, setting: Setting) -> Option<Value> {
        Some(match setting {
            Setting::Theme => self.theme?.to_string().into(),
            Setting::Ascii => self.ascii?.into(),
            Setting::Colours => self.colours.to_string().into(),
            Setting::Animation => self.animation.to_string().into(),
            Setting::Confirmations => self.confirmations.into(),
            Setting::Hints => self.hints.into(),
            Setting::Pointer => self.pointer.into(),
            Setting::Watchers => self.watchers.into(),
            Setting::Preset => self.preset.to_string().into(),
            Setting::Keys => return None,
        })
    }
}
