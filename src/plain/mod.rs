//! Text that people write: making it safe to show, and saying where it is wrong.

mod document;
mod names;

pub use document::{Fault, decode, lower_keys};
pub use names::{Named, choose};

/// One line of at most `longest` characters, with nothing that a terminal would obey.
pub fn printable(text: &str, longest: usize) -> String {
    let redirects = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let words: Vec<_> = text.split_whitespace().collect();
    words.join(" ").chars().filter(|&c| !c.is_control() && !redirects(c)).take(longest).collect()
}

#[test]
fn control_characters_are_not_printable() {
    assert_eq!(printable(" a\x1b[2J\u{9b}b\n\tc\u{202e} ", 80), "a[2Jb c");
}
