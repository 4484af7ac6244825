//! The settings file.

use std::{collections::BTreeMap, fmt::Write, path::Path, time::Duration};

use serde::Deserialize;
use strum::{Display, EnumString, VariantArray};
use toml::Spanned;

use super::{
    keys::{KeyMap, Preset, Verb},
    paint::ThemeName,
};
use crate::{
    plain::{Fault, Named, choose, decode, lower_keys},
    store,
    terminal::Key,
};

const MOST_BYTES: u64 = 64 * 1024;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub theme: Named<ThemeName>,
    pub ascii: bool,
    pub animation: Named<Speed>,
    pub confirmations: bool,
    pub hints: bool,
    pub preset: Named<Preset>,
    /// As written, and empty once it has been read into `rebound`.
    keys: BTreeMap<Spanned<String>, KeyNames>,
    #[serde(skip)]
    pub rebound: BTreeMap<Verb, Vec<Key>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged, expecting = "expected a key in quotes, or a list of them")]
enum KeyNames {
    One(String),
    Many(Vec<String>),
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

impl Speed {
    /// How long one step of an enemy takes on screen.
    pub fn frame(self) -> Option<Duration> {
        match self {
            Self::None => None,
            Self::Fast => Some(Duration::from_millis(35)),
            Self::Normal => Some(Duration::from_millis(80)),
            Self::Slow => Some(Duration::from_millis(180)),
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Named(ThemeName::default()),
            ascii: false,
            animation: Named(Speed::default()),
            confirmations: true,
            hints: true,
            preset: Named(Preset::default()),
            keys: BTreeMap::new(),
            rebound: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub fn load(path: &Path) -> Result<Self, String> {
        match store::read_bytes(path, MOST_BYTES) {
            Ok(bytes) => {
                Self::parse(&bytes).map_err(|fault| format!("{}, {fault}", path.display()))
            }
            Err(error) if error.is_missing() => Ok(Self::default()),
            Err(error) => Err(error.to_string()),
        }
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Fault> {
        let text = &decode(bytes)?;
        let mut settings: Self = lower_keys(text, &[])?;
        let mut places = Vec::new();
        for (name, keys) in std::mem::take(&mut settings.keys) {
            let fault = |cause| Fault::at(text, name.span().start, cause);
            let verb = choose(name.get_ref()).map_err(fault)?;
            let names = match keys {
                KeyNames::One(name) => vec![name],
                KeyNames::Many(names) => names,
            };
            let keys: Vec<Key> =
                names.iter().map(|it| it.parse()).collect::<Result<_, _>>().map_err(fault)?;
            if keys.is_empty() {
                return Err(fault(format!("{verb} needs at least one key")));
            }
            settings.rebound.insert(verb, keys);
            places.push((verb, name.span().start));
        }
        let clash =
            places.into_iter().find_map(|(verb, offset)| Some((offset, settings.clash(verb)?)));
        clash.map_or(Ok(settings), |(offset, cause)| Err(Fault::at(text, offset, cause)))
    }

    pub fn clash(&self, verb: Verb) -> Option<String> {
        let map = self.key_map();
        map.keys(verb).iter().find_map(|&key| map.clash(verb, key))
    }

    pub fn key_map(&self) -> KeyMap {
        let mut map = KeyMap::of(self.preset.0);
        self.rebound.iter().for_each(|(&verb, keys)| map.bind(verb, keys.clone()));
        map
    }

    /// A file with a mistake in it is set aside rather than lost.
    pub fn save(&self, path: &Path) -> Result<(), String> {
        if Self::load(path).is_err() {
            store::set_aside(path).map_err(|error| error.to_string())?;
        }
        store::write_bytes(path, self.to_toml().as_bytes()).map_err(|error| error.to_string())
    }

    pub fn to_toml(&self) -> String {
        let Self { theme, ascii, animation, confirmations, hints, preset, .. } = self;
        let mut text = format!(
            "theme = \"{}\"\nascii = {ascii}\nanimation = \"{}\"\nconfirmations = {confirmations}\nhints = {hints}\npreset = \"{}\"\n\n[keys]\n",
            theme.0, animation.0, preset.0
        );
        for (verb, keys) in &self.rebound {
            let names: Vec<_> = keys.iter().map(Key::to_string).collect();
            _ = writeln!(text, "{verb} = {}", toml::Value::from(names));
        }
        text
    }
}
