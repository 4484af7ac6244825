//! Which keys mean which verbs.

use std::collections::BTreeMap;

use enum_map::EnumMap;
use strum::{Display, EnumString, VariantArray};

use super::Verb;
use crate::{grid::Dir, plain::strung, terminal::Key};

const NO_KEY: &str = "(no key)";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Preset {
    #[default]
    Standard,
    /// Digits step, and F2 to F10 select units.
    Numpad,
}

#[derive(Clone)]
pub struct KeyMap {
    keys: EnumMap<Verb, Vec<Key>>,
    /// The verbs that the player has rebound.
    own: Vec<Verb>,
}

impl KeyMap {
    /// A player's own keys replace a verb's usual ones, and take any that are only spare.
    pub fn new(preset: Preset, own: &BTreeMap<Verb, Vec<Key>>) -> Self {
        let is_free = |key: &Key| !own.values().flatten().any(|taken| taken == key);
        let digit = |number: i16| Key::Char(char::from(b'0' + number as u8));
        let keys = EnumMap::from_fn(|verb: Verb| {
            let extra = match (preset, verb.unit_number(), verb.dir().map(Dir::delta)) {
                (Preset::Standard, Some(number), _) => Some(digit(number.into())),
                (Preset::Numpad, Some(number), _) => Some(Key::F(number + 1)),
                (Preset::Numpad, _, Some((dx, dy))) => Some(digit(5 + dx - 3 * dy)),
                _ => None,
            };
            let usual =
                named(verb.usual().0).chain(extra).chain(named(verb.spare()).filter(is_free));
            own.get(&verb).cloned().unwrap_or_else(|| usual.collect())
        });
        Self { keys, own: own.keys().copied().collect() }
    }

    pub fn verb(&self, key: Key) -> Option<Verb> {
        self.keys.iter().find(|(_, keys)| keys.contains(&key)).map(|(verb, _)| verb)
    }

    pub fn keys(&self, verb: Verb) -> &[Key] {
        &self.keys[verb]
    }

    /// Why a verb cannot have this key, if it cannot.
    pub fn clash(&self, verb: Verb, key: Key) -> Option<String> {
        let holds = |other: Verb| self.keys[other].contains(&key) && !self.is_spare(other, key);
        let holder = Verb::VARIANTS.iter().find(|&&other| other != verb && holds(other));
        let reserved = matches!(key, Key::Ctrl('c' | 'l' | 'z' | 'h' | 'i' | 'j' | 'm'));
        let holder = holder.map(Verb::to_string).or(reserved.then(|| "the terminal".into()))?;
        Some(format!("{key} clashes: it cannot be {verb}, as it is already used for {holder}"))
    }

    fn is_spare(&self, verb: Verb, key: Key) -> bool {
        !self.own.contains(&verb) && named(verb.spare()).any(|spare| spare == key)
    }

    /// The name of a verb's first key.
    pub fn name(&self, verb: Verb) -> String {
        self.keys[verb].first().map_or_else(|| NO_KEY.into(), Key::to_string)
    }

    pub fn names(&self, verb: Verb) -> String {
        strung(&self.keys[verb], " ").unwrap_or_else(|| NO_KEY.into())
    }

    /// Puts key names in place of verbs in braces: "{undo}" becomes "[z]".
    pub fn fill(&self, text: &str) -> String {
        let mut parts = text.split('{');
        let head = parts.next().unwrap_or_default().to_string();
        parts.fold(head, |done, part| {
            let named = part.split_once('}').and_then(|(verb, rest)| {
                Some(format!("[{}]{rest}", self.name(verb.parse().ok()?)))
            });
            done + &named.unwrap_or_else(|| format!("{{{part}"))
        })
    }
}

fn named(names: &str) -> impl Iterator<Item = Key> {
    names.split(' ').filter_map(|name| name.parse().ok())
}
