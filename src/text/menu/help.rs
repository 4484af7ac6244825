//! Help on the commands, and the manual read aloud.

use strum::VariantArray;

use super::Word;
use crate::{
    controller::{MenuItem, Session},
    manual::Topic,
    plain::printable,
    text::{arena, dialect, mission, spoken::read_aloud, words::Words},
};

pub fn on(session: &Session, words: Words) -> Result<Vec<String>, String> {
    let topics: Vec<_> =
        Topic::VARIANTS.iter().map(|topic| topic.to_string().to_lowercase()).collect();
    let more = format!("help COMMAND, or the rules: help {}", topics.join(", "));
    let wanted = words.rest().join(" ").to_lowercase();
    if wanted.is_empty() || wanted == "commands" {
        let rest =
            format!("Menu lists new games, saves, drills, scores and options. For more, {more}.");
        return Ok(dialect(session).help.lines().map(String::from).chain([rest]).collect());
    }
    let rules = wanted.parse::<Topic>().into_iter().flat_map(|topic| read_aloud(&topic.text()));
    let commands = [mission::DIALECT, arena::DIALECT]
        .into_iter()
        .flat_map(|it| it.help.lines().map(String::from))
        .chain(menu());
    let mentions = |line: &String| {
        line.to_lowercase()
            .split(|letter: char| !letter.is_alphanumeric())
            .any(|word| word == wanted)
    };
    let lines: Vec<_> = rules.chain(commands.filter(mentions)).collect();
    match wanted.as_str() {
        "rules" => Ok(read_aloud(&Topic::Start.text())
            .into_iter()
            .chain([format!("For more, {more}.")])
            .collect()),
        "menu" => Ok(menu()),
        _ if lines.is_empty() => {
            Err(format!("there is no help on \"{}\". Try {more}", printable(&wanted, 30)))
        }
        _ => Ok(lines),
    }
}

pub fn menu() -> Vec<String> {
    let line = |&item: &MenuItem| {
        let usages: Vec<_> = Word::of(item)
            .iter()
            .map(|(word, rest)| format!("{word} {rest}").trim_end().to_string())
            .collect();
        format!("{item}: {}.", usages.join("; "))
    };
    MenuItem::VARIANTS.iter().map(line).collect()
}
