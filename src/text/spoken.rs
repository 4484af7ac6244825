//! Text that was written for the screen, worded for those who type commands.

use strum::VariantArray;

use crate::{manual::entry, settings::Verb};

/// Puts commands in place of verbs in braces: "{end_turn}" becomes "[end]".
pub fn with_commands(text: &str) -> String {
    Verb::VARIANTS
        .iter()
        .fold(text.into(), |text, &verb| text.replace(&format!("{{{verb}}}"), &typed(verb)))
}

/// Headings and tables become sentences. A table of keys is left out, as the commands have theirs.
pub fn read_aloud(page: &str) -> Vec<String> {
    let is_about_a_key = |line: &str| line.starts_with('{') && line.contains('|');
    let sentence = |line: &str| {
        let line = match entry(line) {
            Some((term, meaning)) => with_commands(&format!("{term}: {meaning}")),
            None => with_commands(line.trim_start_matches("# ")),
        };
        if line.ends_with('.') { line } else { line + "." }
    };
    page.lines().filter(|line| !is_about_a_key(line)).map(sentence).collect()
}

fn typed(verb: Verb) -> String {
    match verb {
        Verb::Next => "its number".into(),
        Verb::EndTurn => "[end]".into(),
        Verb::WatchAndEnd => "[watch]".into(),
        Verb::Interact => "[carry]".into(),
        Verb::Vision => "[watched]".into(),
        _ => format!("[{verb}]"),
    }
}
