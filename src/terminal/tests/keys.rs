//! The keys of real terminals, as `keys.txt` has them from their terminfo entries.

use terminfo::Database;

use crate::terminal::{Capabilities, ColourDepth, Input, Key, decoder::Decoder};

#[test]
fn every_key_of_the_common_terminals_is_itself_or_nothing_and_never_eats_the_next() {
    for line in include_str!("keys.txt").lines().skip(1) {
        let (terminal, keys) = line.split_once(' ').unwrap();
        let keys: Vec<(&str, String)> = keys.split(' ').map(parse_capability).collect();
        let abilities = abilities_with(terminal, &keys);
        for (name, sent) in &keys {
            let mut decoder = Decoder::new(abilities.key_sequences.clone());
            let mut found = Vec::new();
            for byte in format!("{sent}k").bytes() {
                decoder.feed(byte, &mut found);
            }
            assert_eq!(found.pop(), Some(Input::Key(Key::Char('k'))), "{terminal} {name}");

            // Several of a terminal's keys may send the same bytes.
            let alike = keys.iter().filter(|(_, other)| other == sent);
            let may_be: Vec<_> =
                alike.filter_map(|(name, _)| meaning(terminal, name)).map(Input::Key).collect();
            let is_a_cursor_key = name.starts_with("kc") && name.len() > 3;
            let is_needed = is_a_cursor_key && meaning(terminal, name).is_some();
            let is_right = match &found[..] {
                [] => !is_needed,
                [key] => may_be.contains(key),
                _ => false,
            };
            assert!(is_right, "{terminal} {name} gives {found:?}");
        }
    }
}

/// Reads `name=bytes` in terminfo's notation.
fn parse_capability(text: &str) -> (&str, String) {
    let (name, sent) = text.split_once('=').unwrap();
    (name, sent.replace("\\E", "\x1b").replace("\\t", "\t"))
}

fn abilities_with(terminal: &str, keys: &[(&str, String)]) -> Capabilities {
    let mut entry = Database::new();
    entry.name(terminal);
    for (name, sent) in keys {
        entry.raw(name, sent.as_str());
    }
    Capabilities::listed(&entry.build().unwrap())
}

/// A key with a modifier is still that key, and the keypad's digits are directions.
fn meaning(terminal: &str, name: &str) -> Option<Key> {
    if let Some(Ok(number @ 1..=12)) = name.strip_prefix("kf").map(str::parse) {
        return Some(Key::F(number));
    }
    let is_modified = name.contains(char::is_uppercase) && !name.starts_with("kp");
    let name = if is_modified { name.trim_end_matches(char::is_numeric) } else { name };
    Some(match (terminal, name) {
        // These entries give the keypad's bottom row the names of its corners and middle.
        ("vt100", "ka1") | ("vt220", "kslt") => Key::End,
        ("vt100", "kb2") | ("putty", "kind") => Key::Down,
        ("vt100", "ka3") => Key::PageDown,
        ("vt100", "kf0") => Key::PageUp,
        ("vt100" | "putty", "kc1" | "kc3") => return None,
        ("putty", "kri") => Key::Up,
        ("vt220", "kfnd") => Key::Home,
        (_, "kcuu1" | "kUP" | "ka2" | "kp8") => Key::Up,
        (_, "kcud1" | "kDN" | "kc2" | "kp2") => Key::Down,
        (_, "kcub1" | "kLFT" | "kb1" | "kp4") => Key::Left,
        (_, "kcuf1" | "kRIT" | "kb3" | "kp6") => Key::Right,
        (_, "khome" | "kHOM" | "ka1" | "kp7") => Key::Home,
        (_, "kend" | "kEND" | "kc1" | "kp1") => Key::End,
        (_, "kpp" | "kPRV" | "ka3" | "kp9") => Key::PageUp,
        (_, "knp" | "kNXT" | "kc3" | "kp3") => Key::PageDown,
        (_, "kdch1" | "kDC") => Key::Delete,
        (_, "kcbt" | "kcbt2") => Key::BackTab,
        (_, "kent") => Key::Enter,
        _ => return None,
    })
}

#[test]
fn a_terminal_with_no_entry_goes_by_its_suffix_and_a_path_is_no_name() {
    let depth = |name| Capabilities::named(name).depth;
    assert_eq!(
        ["brand-new", "/dev/zero", "brand-new-m"].map(depth),
        [ColourDepth::Indexed, ColourDepth::Indexed, ColourDepth::None]
    );
}
