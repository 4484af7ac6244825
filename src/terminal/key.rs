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

const NAMED_KEYS: [(Key, &str); 15] = [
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
        if let Some((_, name)) = NAMED_KEYS.iter().find(|(key, _)| key == self) {
            return f.write_str(name);
        }
        match self {
            Self::Char(letter) => write!(f, "{letter}"),
            Self::Ctrl(letter) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            Self::F(number) => write!(f, "F{number}"),
            _ => write!(f, "{self:?}"),
        }
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Some(&(key, _)) = NAMED_KEYS.iter().find(|(_, name)| name.eq_ignore_ascii_case(text))
        {
            return Ok(key);
        }
        if let Ok(letter) = text.parse::<char>()
            && !letter.is_control()
        {
            return Ok(Self::Char(letter));
        }
        let lowercase = text.to_lowercase();
        if let Some(Ok(letter @ 'a'..='z')) = lowercase.strip_prefix("ctrl-").map(str::parse) {
            return Ok(Self::Ctrl(letter));
        }
        if let Some(Ok(number @ 1..=12)) = lowercase.strip_prefix('f').map(str::parse) {
            return Ok(Self::F(number));
        }
        Err(format!(
            "{text:?} is not a key: write one character, or a name such as Tab, F2 or Ctrl-G"
        ))
    }
}
