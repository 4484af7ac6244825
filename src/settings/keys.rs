//! Which keys mean which verbs.

use std::collections::BTreeMap;

use enum_map::EnumMap;
use strum::{Display, EnumString, VariantArray};

use super::Verb;
use crate::{grid::Dir, plain::joined_by, terminal::Key};

const NO_KEY: &str = "(no key)";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Preset {
    #[default]
    Standard,
    /// Digits step, and F2 to F10 select units.
    Numpad,
}

impl Preset {
    /// Returns the key that this preset gives a verb, besides the verb's default ones.
    fn key(self, verb: Verb) -> Option<Key> {
        let digit = |number: u8| Key::Char(char::from(b'0' + number));
        match self {
            Self::Standard => verb.unit_number().map(digit),
            Self::Numpad => match verb.dir().map(Dir::delta) {
                // The number pad has 5 in the middle, and its rows count upward in threes.
                Some((dx, dy)) => Some(digit((5 + dx - 3 * dy) as u8)),
                None => verb.unit_number().map(|number| Key::F(number + 1)),
            },
        }
    }
}

#[derive(Clone)]
pub struct KeyMap {
    keys: EnumMap<Verb, Vec<Key>>,
    /// The verbs that the player has rebound.
    own: Vec<Verb>,
}

impl KeyMap {
    /// A player's own keys replace a verb's defaults, and are taken out of the defaults of every other
    /// verb that is not essential.
    pub fn new(preset: Preset, own: &BTreeMap<Verb, Vec<Key>>) -> Self {
        let is_taken =
            |key: &Key| own.iter().any(|(&verb, keys)| verb != Verb::Auto && keys.contains(key));
        let keys = EnumMap::from_fn(|verb: Verb| {
            if let Some(keys) = own.get(&verb) {
                return keys.clone();
            }
            let defaults = verb.default_keys().chain(preset.key(verb));
            defaults.filter(|key| verb.is_essential() || !is_taken(key)).collect()
        });
        Self { keys, own: own.keys().copied().collect() }
    }

    pub fn verb(&self, key: Key) -> Option<Verb> {
        let mut verbs = self.keys.iter().filter(|&(verb, _)| verb != Verb::Auto);
        verbs.find(|(_, keys)| keys.contains(&key)).map(|(verb, _)| verb)
    }

    pub fn verb_in_a_match(&self, key: Key) -> Option<Verb> {
        if self.keys[Verb::Auto].contains(&key) { Some(Verb::Auto) } else { self.verb(key) }
    }

    /// Returns a verb's first key, unless a match gives that key to Auto.
    pub fn key_in_a_match(&self, verb: Verb) -> Option<Key> {
        self.keys[verb].first().copied().filter(|&key| self.verb_in_a_match(key) == Some(verb))
    }

    pub fn keys(&self, verb: Verb) -> &[Key] {
        &self.keys[verb]
    }

    /// Says why a verb cannot be given this key, if it cannot.
    pub fn clash(&self, verb: Verb, key: Key) -> Option<String> {
        let keeps_its_keys = |other: Verb| self.own.contains(&other) || other.is_essential();
        let holder = Verb::VARIANTS.iter().find(|&&other| {
            other != verb && keeps_its_keys(other) && self.keys[other].contains(&key)
        });
        let used_for = if let Some(holder) = holder {
            holder.to_string()
        } else if matches!(key, Key::Ctrl('c' | 'l' | 'z' | 'h' | 'i' | 'j' | 'm')) {
            "the terminal".to_string()
        } else {
            return None;
        };
        Some(format!("{key} clashes: it cannot be {verb}, as it is already used for {used_for}"))
    }

    /// Returns the name of a verb's first key.
    pub fn name(&self, verb: Verb) -> String {
        self.keys[verb].first().map_or_else(|| NO_KEY.into(), Key::to_string)
    }

    pub fn names(&self, verb: Verb) -> String {
        joined_by(&self.keys[verb], " ").unwrap_or_else(|| NO_KEY.into())
    }

    /// Puts key names in place of verbs in braces: "{undo}" becomes "[z]".
    pub fn fill(&self, text: &str) -> String {
        let mut parts = text.split('{');
        let mut filled = parts.next().unwrap_or_default().to_string();
        for part in parts {
            if let Some((name, rest)) = part.split_once('}')
                && let Ok(verb) = name.parse()
            {
                filled += &format!("[{}]{rest}", self.name(verb));
            } else {
                filled.push('{');
                filled += part;
            }
        }
        filled
    }
}
