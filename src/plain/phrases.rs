//! Putting English words together.

use std::time::Duration;

/// Returns "a Hound" or "an Overseer".
pub fn with_article(noun: &str) -> String {
    let is_a_vowel = |letter: char| "aeiou".contains(letter.to_ascii_lowercase());
    format!("{} {noun}", if noun.starts_with(is_a_vowel) { "an" } else { "a" })
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}

/// Returns "1 turn" or "2 turns".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Joins things with a separator, or returns `None` if there are none.
pub fn joined_by(
    things: impl IntoIterator<Item = impl ToString>,
    separator: &str,
) -> Option<String> {
    let things: Vec<_> = things.into_iter().map(|thing| thing.to_string()).collect();
    if things.is_empty() { None } else { Some(things.join(separator)) }
}

/// Joins things with commas, or returns `None` if there are none.
pub fn listed(things: impl IntoIterator<Item = impl ToString>) -> Option<String> {
    joined_by(things, ", ")
}

/// Joins things as in "ada, bo and cy", or returns `None` if there are none.
pub fn listed_with_and(things: impl IntoIterator<Item = impl ToString>) -> Option<String> {
    let mut things: Vec<_> = things.into_iter().map(|thing| thing.to_string()).collect();
    let last = things.pop()?;
    match listed(things) {
        Some(rest) => Some(format!("{rest} and {last}")),
        None => Some(last),
    }
}

/// Says roughly how long a time is, as in "40 seconds" or "3 hours". It never says too little.
pub fn roughly(time: Duration) -> String {
    let seconds = time.as_millis().div_ceil(1000) as usize;
    match seconds {
        ..=90 => counted(seconds, "second"),
        91..=5400 => counted(seconds.div_ceil(60), "minute"),
        5401..=172_800 => counted(seconds.div_ceil(3600), "hour"),
        _ => counted(seconds.div_ceil(86_400), "day"),
    }
}

/// Joins sentences into one paragraph, or returns `None` if there are none.
pub fn paragraph(sentences: impl IntoIterator<Item = impl ToString>) -> Option<String> {
    joined_by(sentences, " ")
}

/// Makes a sentence of a refusal, which is worded either to follow a name or to stand after a colon.
pub fn refusal_of(who: &str, why: impl std::fmt::Display) -> String {
    const VERBS: [&str; 7] = ["is ", "has ", "needs ", "must ", "can ", "cannot ", "already "];
    let why = why.to_string();
    let follows_a_name = VERBS.iter().any(|verb| why.starts_with(verb));
    if follows_a_name { format!("{who} {why}.") } else { format!("{who}: {why}.") }
}
