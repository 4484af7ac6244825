//! Keys, and their names in settings and hints.

use std::{fmt, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Char(char),
    Ctrl(char),
    F(u8),
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
}

const NAMED: [(Key, &str); 15] = [
    (Key::Char(' '), "Space"),
    (Key::Up, "Up"),
    (Key::Down, "Down"),
    (Key::Left, "Left"),
    (Key::Right, "Right"),
    (Key::Home, "Home"),
    (Key::End, "End"),
    (Key::PageUp, "PgUp"),
    (Key::PageDown, "PgDn"),
    (Key::Enter, "Enter"),
    (Key::Esc, "Esc"),
    (Key::Tab, "Tab"),
    (Key::BackTab, "Shift-Tab"),
    (Key::Backspace, "Backspace"),
    (Key::Delete, "Del"),
];

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (NAMED.iter().find(|(key, _)| key == self), self) {
            (Some((_, name)), _) => f.write_str(name),
            (_, Self::Char(letter)) => write!(f, "{letter}"),
            (_, Self::Ctrl(letter)) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            (_, Self::F(number)) => write!(f, "F{number}"),
            _ => Ok(()),
        }
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let single = |text: &str| text.parse::<char>().ok().filter(|it| !it.is_control());
        let lower = text.to_lowercase();
        let named = NAMED.iter().find(|(_, name)| name.eq_ignore_ascii_case(text)).map(|it| it.0);
        let control = lower.strip_prefix("ctrl-").and_then(single).filter(char::is_ascii_lowercase);
        let function = lower
            .strip_prefix('f')
            .and_then(|it| it.parse().ok())
            .filter(|it| (1..=12).contains(it));
        let key = named
            .or(single(text).map(Self::Char))
            .or(control.map(Self::Ctrl))
            .or(function.map(Self::F));
        key.ok_or_else(|| {
            format!(
                "{text:?} is not a key: write one character, or a name such as Tab, F2 or Ctrl-G"
            )
        })
    }
}
