use terminfo::Database;

use crate::terminal::{Abilities, Depth, Input, Key, decoder::Decoder};

#[test]
fn every_key_of_the_common_terminals_is_itself_or_nothing_and_never_eats_the_next() {
    for line in include_str!("keys.txt").lines().skip(1) {
        let (terminal, keys) = line.split_once(' ').unwrap();
        let keys = keys.split(' ').map(|key| key.split_once('=').unwrap());
        let keys: Vec<_> = keys
            .map(|(name, sent)| (name, sent.replace("\\E", "\x1b").replace("\\t", "\t")))
            .collect();
        let mut entry = Database::new();
        keys.iter()
            .fold(entry.name(terminal), |entry, (name, sent)| entry.raw(name, sent.as_str()));
        let abilities = Abilities::listed(&entry.build().unwrap());
        for (name, sent) in &keys {
            let (mut decoder, mut found) = (Decoder::new(abilities.sequences.clone()), Vec::new());
            format!("{sent}k").bytes().for_each(|byte| decoder.feed(byte, &mut found));
            assert_eq!(found.pop(), Some(Input::Key(Key::Char('k'))), "{terminal} {name}");
            let names = keys.iter().filter(|(_, same)| same == sent).map(|(name, _)| *name);
            let may_be: Vec<_> =
                names.filter_map(|name| meaning(terminal, name)).map(Input::Key).collect();
            let is_needed =
                meaning(terminal, name).is_some() && (name.starts_with("kc") && name.len() > 3);
            let is_right = match &found[..] {
                [] => !is_needed,
                [key] => may_be.contains(key),
                _ => false,
            };
            assert!(is_right, "{terminal} {name} gives {found:?}");
        }
    }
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
    let depth = |name| Abilities::named(name).depth;
    assert_eq!(
        ["brand-new", "/dev/zero", "brand-new-m"].map(depth),
        [Depth::Full, Depth::Full, Depth::None]
    );
}
