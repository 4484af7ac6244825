//! What keys mean. Hints and help are made from this, so they follow a rebinding.

use std::time::{Duration, Instant};

use enum_map::{Enum, EnumMap};
use strum::{Display, EnumString, VariantArray};

use super::Press;
use crate::{grid::Dir, terminal::Key};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, Enum, EnumString, VariantArray,
)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Verb {
    North,
    South,
    West,
    East,
    NorthWest,
    NorthEast,
    SouthWest,
    SouthEast,
    Next,
    Previous,
    Go,
    March,
    Attack,
    Actions,
    Look,
    Crouch,
    Sneak,
    Interact,
    Inventory,
    Take,
    Drop,
    Throw,
    Heal,
    Reload,
    Rest,
    Order,
    Overwatch,
    Vision,
    Exit,
    Undo,
    EndTurn,
    WatchAndEnd,
    Log,
    Briefing,
    Help,
    Confirm,
    Switch,
    Back,
    Quit,
    Unit1,
    Unit2,
    Unit3,
    Unit4,
    Unit5,
    Unit6,
    Unit7,
    Unit8,
    Unit9,
}

impl Verb {
    /// Its usual keys, and what it does.
    fn usual(self) -> (&'static str, &'static str) {
        match self {
            Self::North => ("Up k", "step north"),
            Self::South => ("Down j", "step south"),
            Self::West => ("Left h", "step west"),
            Self::East => ("Right l", "step east"),
            Self::NorthWest => ("Home y", "step north-west"),
            Self::NorthEast => ("PgUp u", "step north-east"),
            Self::SouthWest => ("End b", "step south-west"),
            Self::SouthEast => ("PgDn n", "step south-east"),
            Self::Next => ("Tab", "next unit, target or landmark"),
            Self::Previous => ("Shift-Tab", "the one before"),
            Self::Go => ("g", "go to a square, with the cost and danger shown"),
            Self::March => ("G", "send the whole squad, stopping on contact"),
            Self::Attack => ("f", "attack, with the odds shown first"),
            Self::Actions => ("a", "every action, its cost, and why not"),
            Self::Look => ("x", "look at any square or unit"),
            Self::Crouch => ("c", "crouch or stand"),
            Self::Sneak => ("s", "sneak or run"),
            Self::Interact => ("o", "use a door, cabinet, terminal or hostage"),
            Self::Inventory => ("i", "inventory, and what is within reach"),
            Self::Take => (",", "pick up"),
            Self::Drop => ("d Del", "in a list: drop or delete"),
            Self::Throw => ("t", "throw a grenade"),
            Self::Heal => ("H", "use a medikit"),
            Self::Reload => ("r", "reload"),
            Self::Rest => ("R", "rest, or recover from a stun"),
            Self::Order => ("p", "set the standing order for reactions"),
            Self::Overwatch => ("w", "overwatch"),
            Self::Vision => ("v", "shade where known enemies would notice you"),
            Self::Exit => (">", "put the cursor on the exit"),
            Self::Undo => ("z", "undo a step that showed nothing new"),
            Self::EndTurn => ("e", "end the turn"),
            Self::WatchAndEnd => ("E", "overwatch with all who can, and end the turn"),
            Self::Log => ("m", "the whole log"),
            Self::Briefing => ("B", "the whole briefing"),
            Self::Help => ("? F1", "help"),
            Self::Confirm => ("Enter", "confirm"),
            Self::Switch => ("Space", "the other choice: kind of shot, fast cursor, wait, pause"),
            Self::Back => ("Esc", "back; from the map, the menu"),
            Self::Quit => ("Q", "save and quit (so does Ctrl-C)"),
            _ => ("", "select that unit"),
        }
    }

    pub fn about(self) -> &'static str {
        self.usual().1
    }

    pub fn dir(self) -> Option<Dir> {
        Some(match self {
            Self::North => Dir::North,
            Self::South => Dir::South,
            Self::West => Dir::West,
            Self::East => Dir::East,
            Self::NorthWest => Dir::NorthWest,
            Self::NorthEast => Dir::NorthEast,
            Self::SouthWest => Dir::SouthWest,
            Self::SouthEast => Dir::SouthEast,
            _ => return None,
        })
    }

    pub fn unit_number(self) -> Option<u8> {
        (self as u8).checked_sub(Self::Unit1 as u8).map(|index| index + 1)
    }

    /// Which way it moves through a ring of choices.
    pub fn turn(self) -> Option<isize> {
        match self {
            Self::Next | Self::East | Self::South => Some(1),
            Self::Previous | Self::West | Self::North => Some(-1),
            _ => None,
        }
    }
}

/// The choice that is `by` places on from `now`, going round.
pub fn cycle<T: Copy + PartialEq>(choices: &[T], now: T, by: isize) -> T {
    let next = choices.iter().position(|&it| it == now).map_or(0, |index| index as isize + by);
    choices.get(next.rem_euclid(choices.len().max(1) as isize) as usize).copied().unwrap_or(now)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Preset {
    #[default]
    Standard,
    /// Digits step, and F2 to F10 select units.
    Numpad,
}

/// Tells a key that is being held down from one that is pressed again on purpose.
#[derive(Clone, Copy, Default)]
pub struct HeldKey(Option<Instant>);

impl HeldKey {
    /// Longer than the pause before a held key starts to repeat.
    const REPEAT: Duration = Duration::from_millis(700);

    /// Must be shown every key, and watches those of `verbs`.
    pub fn is_held(&mut self, press: Press, verbs: &[Verb]) -> bool {
        let watched = press.verb.is_some_and(|verb| verbs.contains(&verb));
        let before = std::mem::replace(&mut self.0, watched.then_some(press.at));
        watched && before.is_some_and(|before| press.at - before < Self::REPEAT)
    }
}

/// A key worth knowing of now, and what it does here.
pub type Hint = (Verb, &'static str);

#[derive(Clone)]
pub struct KeyMap(EnumMap<Verb, Vec<Key>>);

impl KeyMap {
    pub fn of(preset: Preset) -> Self {
        let digit = |number: i16| Key::Char(char::from(b'0' + number as u8));
        Self(EnumMap::from_fn(|verb: Verb| {
            let extra = match (preset, verb.unit_number(), verb.dir().map(Dir::delta)) {
                (Preset::Standard, Some(number), _) => Some(digit(number.into())),
                (Preset::Numpad, Some(number), _) => Some(Key::F(number + 1)),
                (Preset::Numpad, _, Some((dx, dy))) => Some(digit(5 + dx - 3 * dy)),
                _ => None,
            };
            verb.usual().0.split(' ').filter_map(|name| name.parse().ok()).chain(extra).collect()
        }))
    }

    pub fn bind(&mut self, verb: Verb, keys: Vec<Key>) {
        self.0[verb] = keys;
    }

    pub fn verb(&self, key: Key) -> Option<Verb> {
        self.0.iter().find(|(_, keys)| keys.contains(&key)).map(|(verb, _)| verb)
    }

    pub fn keys(&self, verb: Verb) -> &[Key] {
        &self.0[verb]
    }

    /// Why a verb cannot have this key, if it cannot.
    pub fn clash(&self, verb: Verb, key: Key) -> Option<String> {
        let holder = self.0.iter().find(|&(other, keys)| other != verb && keys.contains(&key));
        let reserved = matches!(key, Key::Ctrl('c' | 'l' | 'z' | 'h' | 'i' | 'j' | 'm'));
        let holder = holder
            .map(|(other, _)| other.to_string())
            .or(reserved.then(|| "the terminal".into()))?;
        Some(format!("{key} clashes: it cannot be {verb}, as it is already used for {holder}"))
    }

    /// The name of a verb's first key.
    pub fn name(&self, verb: Verb) -> String {
        self.0[verb].first().map_or_else(|| "(no key)".into(), Key::to_string)
    }

    pub fn names(&self, verb: Verb) -> String {
        self.0[verb].iter().map(Key::to_string).collect::<Vec<_>>().join(" ")
    }

    /// Puts key names in place of verbs in braces: "{undo}" becomes "z".
    pub fn fill(&self, text: &str) -> String {
        let mut parts = text.split('{');
        let head = parts.next().unwrap_or_default().to_string();
        parts.fold(head, |done, part| {
            let named = part
                .split_once('}')
                .and_then(|(verb, rest)| Some(self.name(verb.parse().ok()?) + rest));
            done + &named.unwrap_or_else(|| format!("{{{part}"))
        })
    }
}
