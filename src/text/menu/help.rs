//! Help explains the commands, and reads the manual aloud.

use clap::{Arg, Args, Command};
use strum::VariantArray;

use crate::{
    controller::Session,
    manual::{self, Article, Found, Topic},
    mission::ItemKind,
    options::{ArenaOptions, MissionOptions, TourOptions},
    plain::printable,
    request::MenuItem,
    text::{
        commands::{MenuCommand, TextCommand},
        dialect::Dialect,
        spoken::read_aloud,
        words::{LONGEST_QUOTE, Words},
    },
};

/// A listener cannot skim, so only the best results are given.
const MOST_READ_ALOUD: usize = 6;

pub fn answer(session: &Session, words: Words) -> Result<Vec<String>, String> {
    let dialect = Dialect::of(session);
    let subject = words.rest().join(" ").to_lowercase();
    match subject.as_str() {
        "" | "commands" => Ok(overview(dialect)),
        "menu" => Ok(menu()),
        "rules" => {
            let mut lines = read_aloud(&Topic::Start.text());
            lines.push(format!("For more, {}.", further_help()));
            Ok(lines)
        }
        _ => look_up(dialect, &subject),
    }
}

/// Lists the commands of a game, with a line for each section.
fn overview(dialect: Dialect) -> Vec<String> {
    let commands: Vec<_> = dialect.commands().into_iter().map(|(_, help)| help).collect();
    let mut lines = Vec::new();
    for section in commands.chunk_by(|first, second| first.section == second.section) {
        let usages: Vec<_> = section.iter().map(|help| help.usage).collect();
        lines.push(format!("{}: {}.", section[0].section, usages.join("; ")));
    }
    lines.push(dialect.conventions().into());
    lines.push(format!(
        "Type menu for new games, saves, drills, the club, scores and options. For more, {}.",
        further_help()
    ));
    lines
}

fn further_help() -> String {
    let topics: Vec<_> =
        Topic::VARIANTS.iter().map(|topic| topic.to_string().to_lowercase()).collect();
    format!(
        "type help and any word to search the rules, or read a page: help {}",
        topics.join(", ")
    )
}

/// Explains all that goes by a name. One word may be a command of the menu, a command of a game and
/// a topic of the manual.
fn look_up(dialect: Dialect, subject: &str) -> Result<Vec<String>, String> {
    let first_word = subject.split(' ').next().unwrap_or_default();
    let menu_command = MenuCommand::named(first_word);
    let mut lines = menu_command.map(explain_menu_command).unwrap_or_default();
    lines.extend(explain_game_command(dialect, first_word));
    // "help arena teams" asks about an option, and not for all the rules of the arena.
    let page = subject.parse::<Topic>().ok();
    if let Some(topic) = page {
        lines.extend(read_aloud(&topic.text()));
    }
    let mut articles = manual::articles();
    if page.is_none() && !lines.is_empty() {
        // A command often shares its name with a rule, as overwatch does.
        lines.extend(articles.iter().filter(|article| article.is_about(subject)).map(read_article));
    }
    if !lines.is_empty() {
        return Ok(lines);
    }
    articles.extend(
        dialect.commands().into_iter().map(|(_, help)| Article::new(help.usage, help.about)),
    );
    let name = ItemKind::named(subject).map_or(subject, |kind| kind.name());
    match manual::search(&articles, name) {
        Found::Articles(found) => {
            Ok(found.into_iter().take(MOST_READ_ALOUD).map(read_article).collect())
        }
        Found::Nothing(nearest) => {
            let subject = printable(subject, LONGEST_QUOTE);
            Err(format!(
                "there is no help on \"{subject}\". The nearest words are {}",
                nearest.join(", ")
            ))
        }
    }
}

/// Explains the command of this name in the game in hand, or failing that in any other game.
fn explain_game_command(in_hand: Dialect, wanted: &str) -> Option<String> {
    let dialects = std::iter::once(in_hand).chain(Dialect::VARIANTS.iter().copied());
    let (_, help) = dialects.flat_map(Dialect::commands).find(|&(name, _)| name == wanted)?;
    Some(format!("{}: {}.", help.usage, help.about))
}

fn read_article(Article { term, text }: &Article) -> String {
    read_aloud(&format!("{term}: {text}")).concat()
}

pub fn menu() -> Vec<String> {
    MenuItem::VARIANTS.iter().copied().map(describe_item).collect()
}

/// Lists the commands that stand for an item of the main menu.
fn describe_item(item: MenuItem) -> String {
    let usages: Vec<_> = MenuCommand::VARIANTS
        .iter()
        .flat_map(|command| command.help())
        .filter(|&&(listed_under, _)| listed_under == item)
        .map(|&(_, usage)| usage)
        .collect();
    format!("{item}: {}.", usages.join("; "))
}

fn explain_menu_command(command: MenuCommand) -> Vec<String> {
    let mut items: Vec<_> = command.help().iter().map(|&(item, _)| item).collect();
    items.dedup();
    let mut lines: Vec<_> =
        items.into_iter().map(|item| format!("{} {}", describe_item(item), item.about())).collect();
    match command {
        MenuCommand::New => lines.extend(describe_options::<MissionOptions>()),
        MenuCommand::Arena => lines.extend(describe_options::<ArenaOptions>()),
        MenuCommand::Tour => lines.extend(describe_options::<TourOptions>()),
        _ => {}
    }
    lines
}

fn describe_options<T: Args>() -> Vec<String> {
    let parser = T::augment_args(Command::new(""));
    let describe = |option: &Arg| Some(format!("{}: {}.", option.get_long()?, option.get_help()?));
    parser.get_arguments().filter_map(describe).collect()
}
