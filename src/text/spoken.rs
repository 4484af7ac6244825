//! Text that was written for the screen is reworded here for players who type commands.

use strum::VariantArray;

use crate::{manual::entry, settings::Verb};

/// Puts commands in place of verbs in braces, so that "{end_turn}" becomes "[end]".
pub fn with_commands(text: &str) -> String {
    let mut text = text.to_string();
    for &verb in Verb::VARIANTS {
        text = text.replace(&format!("{{{verb}}}"), &typed(verb));
    }
    text
}

/// Does the same for the Arena, where a few verbs are other commands.
pub fn with_arena_commands(text: &str) -> String {
    with_commands(&text.replace("{go}", "[move X Y]").replace("{attack}", "[use TALENT UNIT]"))
}

/// Turns a page of the manual into sentences. Its tables of keys are left out, since the commands
/// have help of their own.
pub fn read_aloud(page: &str) -> Vec<String> {
    let is_about_a_key = |line: &str| line.starts_with('{') && line.contains('|');
    page.lines().filter(|line| !is_about_a_key(line)).map(sentence).collect()
}

/// Turns a heading, a row of a table or a paragraph into a sentence.
fn sentence(line: &str) -> String {
    let text = match entry(line) {
        Some((term, meaning)) => with_commands(&format!("{term}: {meaning}")),
        None => with_commands(line.trim_start_matches("# ")),
    };
    if text.ends_with('.') { text } else { text + "." }
}

/// Returns what is typed in place of pressing a verb's key.
fn typed(verb: Verb) -> String {
    match verb {
        Verb::Next => "its number".into(),
        Verb::EndTurn => "[end]".into(),
        Verb::WatchAndEnd => "[watch]".into(),
        Verb::Interact => "[carry]".into(),
        Verb::Exit => "[march exit]".into(),
        Verb::Search => "[help WORD]".into(),
        Verb::Vision => "[watched]".into(),
        _ => verb.dir().map_or_else(|| format!("[{verb}]"), |dir| format!("[step UNIT {dir}]")),
    }
}
