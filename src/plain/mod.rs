//! Small tools for text: reading what people write, making it safe to show, and putting words together.

mod document;
mod names;
mod phrases;

pub use document::{LineError, decode, decode_lossily, lower_keys, with_plain_spaces};
pub use names::{Choice, Named, choose, choose_among, is_same_name};
pub use phrases::{
    capitalised, counted, joined_by, listed, listed_with_and, paragraph, refusal_of, roughly,
    with_article,
};

/// Tells a report's reader how to play its game. A seed may give another game in another version.
pub fn how_to_play(command: &str) -> String {
    format!("in version {}, run {command}", env!("CARGO_PKG_VERSION"))
}

/// Says whether a terminal would show a character, rather than obey it or turn the text around.
pub fn is_harmless(letter: char) -> bool {
    let changes_direction = matches!(
        letter,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    !letter.is_control() && !changes_direction
}

/// Removes whatever a terminal would obey. All that is printed passes through this.
pub fn harmless(line: &str) -> String {
    line.chars().filter(|&letter| is_harmless(letter)).collect()
}

/// Makes text into one harmless line of at most `longest` characters.
pub fn printable(text: &str, longest: usize) -> String {
    let words: Vec<_> = text.split_whitespace().collect();
    harmless(&words.join(" ")).chars().take(longest).collect()
}

#[test]
fn control_characters_are_not_printable() {
    assert_eq!(printable(" a\x1b[2J\u{9b}b\n\tc\u{202e} ", 80), "a[2Jb c");
}
