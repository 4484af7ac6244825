//! Text that people write: making it safe to show, and saying where it is wrong.

mod document;
mod names;

pub use document::{Fault, decode, decode_lossily, lower_keys, with_plain_spaces};
pub use names::{Choice, Named, choose, is_same_name};

/// Whether a terminal shows it, rather than obeying it or turning the text around.
pub fn is_harmless(letter: char) -> bool {
    let turns = matches!(
        letter,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    !letter.is_control() && !turns
}

/// Text without what a terminal would obey. Whatever is printed passes through this.
pub fn harmless(line: &str) -> String {
    line.chars().filter(|&letter| is_harmless(letter)).collect()
}

/// One harmless line of at most `longest` characters.
pub fn printable(text: &str, longest: usize) -> String {
    let words: Vec<_> = text.split_whitespace().collect();
    harmless(&words.join(" ")).chars().take(longest).collect()
}

#[test]
fn control_characters_are_not_printable() {
    assert_eq!(printable(" a\x1b[2J\u{9b}b\n\tc\u{202e} ", 80), "a[2Jb c");
}

/// "a Hound", or "an Overseer".
pub fn with_article(noun: &str) -> String {
    let is_a_vowel = |letter: char| "aeiou".contains(letter.to_ascii_lowercase());
    format!("{} {noun}", if noun.starts_with(is_a_vowel) { "an" } else { "a" })
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "1 turn", or "2 turns".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Things one after another, unless there are none.
pub fn strung(things: impl IntoIterator<Item = impl ToString>, between: &str) -> Option<String> {
    things.into_iter().map(|thing| thing.to_string()).reduce(|all, next| all + between + &next)
}

/// "Abara, Cho".
pub fn listed(things: impl IntoIterator<Item = impl ToString>) -> Option<String> {
    strung(things, ", ")
}

/// Sentences as one paragraph.
pub fn paragraph(sentences: impl IntoIterator<Item = impl ToString>) -> Option<String> {
    strung(sentences, " ")
}
