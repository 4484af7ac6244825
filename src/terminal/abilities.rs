//! What a terminal can do, going by its terminfo entry and the environment.

use terminfo::{Database, capability as cap};

use super::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ColourDepth {
    None,
    Eight,
    Sixteen,
    /// The terminal has xterm's 256 colours.
    Indexed,
    /// The terminal takes any colour, in 24 bits.
    TrueColour,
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

/// The bytes that one of a terminal's keys sends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeySequence {
    pub bytes: Vec<u8>,
    /// This is `None` for a key that the game has no use for, and must not mistake for another.
    pub key: Option<Key>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Capabilities {
    pub depth: ColourDepth,
    /// This is false only if the locale names another encoding than UTF-8.
    pub has_unicode: bool,
    pub font: Font,
    /// The terminal moves its cursor as ANSI says. On one that does not, play is by lines.
    pub can_draw: bool,
    pub(super) has_alternate_screen: bool,
    pub(super) hides_cursor: bool,
    /// The terminal can erase a stretch of a line to the current background.
    pub(super) erases_in_colour: bool,
    pub(super) key_sequences: Vec<KeySequence>,
}

/// These are the keys that have names of their own in terminfo.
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

impl Capabilities {
    pub fn detect() -> Self {
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(env_var);
        let is_utf8 = |locale: String| locale.to_lowercase().replace('-', "").contains("utf8");
        let mut abilities = Self::named(&env_var("TERM").unwrap_or_default());
        // PuTTY, Dropbear and Windows send no locale, and their terminals show Unicode.
        abilities.has_unicode = locale.is_none_or(is_utf8);
        // Many terminals go by the plain name of xterm, whose entry has only eight colours.
        let claims_full_colour =
            matches!(env_var("COLORTERM").as_deref(), Some("truecolor" | "24bit"));
        if claims_full_colour && abilities.depth != ColourDepth::None {
            abilities.depth = ColourDepth::TrueColour;
        }
        abilities
    }

    /// Describes xterm.js, which is the terminal of the web page.
    pub fn of_the_page() -> Self {
        Self { depth: ColourDepth::TrueColour, ..Self::unlisted("") }
    }

    pub fn named(name: &str) -> Self {
        // A client chooses the name, which must not become a path.
        let entry = if name.contains(['/', '\\']) { None } else { Database::from_name(name).ok() };
        let abilities = match entry {
            Some(entry) => Self::listed(&entry),
            None => Self::unlisted(name),
        };
        Self { font: Font::of(name), ..abilities }
    }

    pub(super) fn listed(entry: &Database) -> Self {
        let claims_true_colour = ["RGB", "Tc"].into_iter().any(|flag| entry.raw(flag).is_some());
        let depth = match entry.get::<cap::MaxColors>().map_or(0, |colours| colours.0) {
            ..8 => ColourDepth::None,
            8..16 => ColourDepth::Eight,
            16..256 => ColourDepth::Sixteen,
            256.. if claims_true_colour => ColourDepth::TrueColour,
            256.. => ColourDepth::Indexed,
        };
        Self {
            depth,
            has_unicode: true,
            font: Font::Full,
            can_draw: string_capability(entry, "cup")
                .is_some_and(|bytes| bytes.starts_with(b"\x1b[")),
            has_alternate_screen: string_capability(entry, "smcup").is_some(),
            hides_cursor: string_capability(entry, "civis").is_some(),
            erases_in_colour: entry.raw("bce").is_some() && entry.raw("ech").is_some(),
            key_sequences: key_sequences(entry),
        }
    }

    /// A terminal that this machine has never heard of is nearly always a new one, such as kitty.
    /// The suffixes are those of term(7).
    fn unlisted(name: &str) -> Self {
        let depth = match name.rsplit('-').next() {
            Some("m" | "mono") => ColourDepth::None,
            Some("16color") => ColourDepth::Sixteen,
            Some("direct") => ColourDepth::TrueColour,
            _ => ColourDepth::Indexed,
        };
        Self {
            depth,
            has_unicode: true,
            font: Font::Full,
            can_draw: name != "dumb",
            has_alternate_screen: true,
            hides_cursor: true,
            erases_in_colour: true,
            key_sequences: Vec::new(),
        }
    }
}

/// Reads an environment variable, and treats one that is empty as unset.
pub fn env_var(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

fn string_capability<'a>(entry: &'a Database, capability: &str) -> Option<&'a [u8]> {
    match entry.raw(capability)? {
        terminfo::Value::String(bytes) => Some(bytes),
        _ => None,
    }
}

/// Lists the escape sequences of a terminal's keys.
fn key_sequences(entry: &Database) -> Vec<KeySequence> {
    let mut sequences = Vec::new();
    let mut add = |capability: &str, key| {
        if let Some(bytes @ [0x1b, _, ..]) = string_capability(entry, capability) {
            sequences.push(KeySequence { bytes: bytes.to_vec(), key });
        }
    };
    for (capability, key) in NAMED_KEYS {
        add(capability, Some(key));
    }
    for number in 1..=12 {
        add(&format!("kf{number}"), Some(Key::F(number)));
    }
    // Find and Select send what Home and End do elsewhere, and stand in for them if they must.
    if string_capability(entry, "khome").is_some() {
        add("kfnd", None);
        add("kslt", None);
    }
    // PuTTY's keypad operators send what F1 to F4 do elsewhere.
    for capability in ["kpNUM", "kpDIV", "kpMUL", "kpSUB"] {
        add(capability, None);
    }
    sequences
}
