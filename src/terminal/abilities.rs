//! What a terminal can do, going by its terminfo entry and the environment.

use terminfo::{Database, capability as cap};

use super::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    None,
    Eight,
    Sixteen,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Full,
    /// The fonts of the Linux console hold a few hundred characters.
    Console,
}

impl Font {
    fn of(terminal: &str) -> Self {
        if terminal.starts_with("linux") { Self::Console } else { Self::Full }
    }
}

/// The bytes that a key sends, and the key if it is one that the game has a name for.
pub type Sequence = (Vec<u8>, Option<Key>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Abilities {
    pub depth: Depth,
    /// This is false only if the locale names another encoding than UTF-8.
    pub unicode: bool,
    pub font: Font,
    /// Whether it moves its cursor as ANSI says. If not, it can only be played by lines.
    pub can_draw: bool,
    pub(super) has_other_screen: bool,
    pub(super) hides_cursor: bool,
    /// Whether it can erase a stretch of a line to the current background.
    pub(super) erases_in_colour: bool,
    pub(super) sequences: Vec<Sequence>,
}

const NAMED_KEYS: [(&str, Key); 10] = [
    ("kcuu1", Key::Up),
    ("kcud1", Key::Down),
    ("kcub1", Key::Left),
    ("kcuf1", Key::Right),
    ("khome", Key::Home),
    ("kend", Key::End),
    ("kpp", Key::PageUp),
    ("knp", Key::PageDown),
    ("kdch1", Key::Delete),
    ("kcbt", Key::BackTab),
];

impl Abilities {
    pub fn detect() -> Self {
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let is_utf8 = |locale: String| locale.to_lowercase().replace('-', "").contains("utf8");
        let mut abilities = Self::named(&variable("TERM").unwrap_or_default());
        // PuTTY, Dropbear and Windows send no locale, and their terminals show Unicode.
        abilities.unicode = locale.is_none_or(is_utf8);
        // Many terminals go by the plain name of xterm, whose entry has only eight colours.
        let claims_full_colour =
            matches!(variable("COLORTERM").as_deref(), Some("truecolor" | "24bit"));
        if claims_full_colour && abilities.depth != Depth::None {
            abilities.depth = Depth::Full;
        }
        abilities
    }

    pub fn named(name: &str) -> Self {
        // A client chooses the name, which must not become a path.
        let entry = (!name.contains(['/', '\\'])).then(|| Database::from_name(name).ok());
        let abilities =
            entry.flatten().map_or_else(|| Self::unlisted(name), |entry| Self::listed(&entry));
        Self { font: Font::of(name), ..abilities }
    }

    pub(super) fn listed(entry: &Database) -> Self {
        let depth = match entry.get::<cap::MaxColors>().map_or(0, |colours| colours.0) {
            ..8 => Depth::None,
            8..16 => Depth::Eight,
            16..256 => Depth::Sixteen,
            256.. => Depth::Full,
        };
        Self {
            depth,
            unicode: true,
            font: Font::Full,
            can_draw: text(entry, "cup").is_some_and(|it| it.starts_with(b"\x1b[")),
            has_other_screen: text(entry, "smcup").is_some(),
            hides_cursor: text(entry, "civis").is_some(),
            erases_in_colour: entry.raw("bce").and(entry.raw("ech")).is_some(),
            sequences: sequences(entry),
        }
    }

    /// A terminal that this machine has never heard of is nearly always a new one, such as kitty.
    /// The suffixes are those of term(7).
    fn unlisted(name: &str) -> Self {
        let depth = match name.rsplit('-').next() {
            Some("m" | "mono") => Depth::None,
            Some("16color") => Depth::Sixteen,
            _ => Depth::Full,
        };
        Self {
            depth,
            unicode: true,
            font: Font::Full,
            can_draw: name != "dumb",
            has_other_screen: true,
            hides_cursor: true,
            erases_in_colour: true,
            sequences: Vec::new(),
        }
    }
}

/// An environment variable that is set to something.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

fn text<'a>(entry: &'a Database, capability: &str) -> Option<&'a [u8]> {
    match entry.raw(capability)? {
        terminfo::Value::String(bytes) => Some(bytes),
        _ => None,
    }
}

fn sequences(entry: &Database) -> Vec<Sequence> {
    let named = NAMED_KEYS.map(|(name, key)| (name.to_string(), Some(key)));
    let function = (1..=12).map(|number| (format!("kf{number}"), Some(Key::F(number))));
    // Find and Select send what Home and End do elsewhere, and stand in for them if they must.
    let editing = ["kfnd", "kslt"].into_iter().filter(|_| text(entry, "khome").is_some());
    // PuTTY's keypad operators send what F1 to F4 do elsewhere.
    let unused = editing.chain(["kpNUM", "kpDIV", "kpMUL", "kpSUB"]);
    let keys = named.into_iter().chain(function).chain(unused.map(|name| (name.into(), None)));
    let sent = keys.filter_map(|(name, key)| Some((text(entry, &name)?.to_vec(), key)));
    sent.filter(|(bytes, _)| matches!(bytes[..], [0x1b, _, ..])).collect()
}
