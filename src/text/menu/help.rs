//! Help on the commands, and the manual read aloud.

use clap::{Arg, Args, Command};
use strum::VariantArray;

use super::Word;
use crate::{
    controller::{MenuItem, Session},
    manual::{Topic, entry},
    mission::ItemKind,
    options::{ArenaOptions, MissionOptions, TourOptions},
    plain::printable,
    text::{Dialect, dialect, spoken::read_aloud, usage, words::Words},
};

pub fn on(session: &Session, words: Words) -> Result<Vec<String>, String> {
    let topics: Vec<_> =
        Topic::VARIANTS.iter().map(|topic| topic.to_string().to_lowercase()).collect();
    let more = format!("help COMMAND, or the rules: help {}", topics.join(", "));
    let wanted = words.rest().join(" ").to_lowercase();
    if wanted.is_empty() || wanted == "commands" {
        let rest = format!(
            "Menu lists new games, saves, drills, the club, scores and options. For more, {more}."
        );
        let Dialect { commands, conventions, .. } = dialect(session);
        return Ok(usage::outline(commands).chain([conventions.into(), rest]).collect());
    }
    let word = wanted.split(' ').next().unwrap_or_default();
    let rules = word.parse::<Topic>().into_iter().flat_map(|topic| read_aloud(&topic.text()));
    let games = [dialect(session).commands, usage::MISSION, usage::ARENA, usage::TOUR];
    let command = games.into_iter().find_map(|commands| usage::explain(commands, word));
    let mut lines: Vec<_> = match word.parse() {
        Ok(word) => of_the_menu(word)
            .chain(command)
            .chain(rules.filter(|_| !wanted.contains(' ')))
            .collect(),
        Err(_) => command.into_iter().chain(rules).collect(),
    };
    if lines.is_empty() {
        lines = entries_on(&wanted);
    }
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

/// The manual's lines for one term, such as a kind of enemy, an item or a perk, or failing that
/// for those that have it in their names.
fn entries_on(wanted: &str) -> Vec<String> {
    let wanted =
        ItemKind::named(wanted).map_or(wanted, |kind| kind.name()).replace('_', " ").to_lowercase();
    let manual: String = Topic::VARIANTS.iter().map(|topic| topic.text() + "\n").collect();
    let lines_where = |is_it: &dyn Fn(&str) -> bool| {
        let term = |line| Some(entry(line)?.0.split(" (").next()?.to_lowercase());
        let lines = manual.lines().filter(|&line| term(line).is_some_and(|term| is_it(&term)));
        Vec::from_iter(lines.flat_map(read_aloud))
    };
    let exact = lines_where(&|term| term == wanted);
    if exact.is_empty() {
        lines_where(&|term| format!(" {term} ").contains(&format!(" {wanted} ")))
    } else {
        exact
    }
}

pub fn menu() -> Vec<String> {
    MenuItem::VARIANTS.iter().copied().map(usages).collect()
}

fn usages(item: MenuItem) -> String {
    let usage = |(word, rest): &(Word, &str)| format!("{word} {rest}").trim_end().to_string();
    format!("{item}: {}.", Word::of(item).iter().map(usage).collect::<Vec<_>>().join("; "))
}

fn of_the_menu(word: Word) -> impl Iterator<Item = String> {
    let has_it = move |&item: &MenuItem| Word::of(item).iter().any(|&(it, _)| it == word);
    let options = match word {
        Word::New => options_of::<MissionOptions>(),
        Word::Arena => options_of::<ArenaOptions>(),
        Word::Tour => options_of::<TourOptions>(),
        _ => Vec::new(),
    };
    let told = |item: MenuItem| format!("{} {}", usages(item), item.about());
    MenuItem::VARIANTS.iter().copied().filter(has_it).map(told).chain(options)
}

fn options_of<T: Args>() -> Vec<String> {
    let command = T::augment_args(Command::new(""));
    let line = |option: &Arg| Some(format!("{}: {}.", option.get_long()?, option.get_help()?));
    command.get_arguments().filter_map(line).collect()
}
