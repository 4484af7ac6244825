//! The options of a new game are read as the command line reads them. However, the dashes can be left
//! out, a value can have spaces in it, and some values need no option's name.

use clap::{Arg, Args, Command, FromArgMatches, error::ContextKind};

use crate::{
    arena::Team,
    mission::{Difficulty, Foe, MissionType, SiteKind, Twist},
    options::{ArenaOptions, NewMissionOptions, TourOptions},
    plain::is_same_name,
    scenario::{SiteSize, Squad},
    text::words::{Term, Words},
};

/// A function of this type names the option that a word can only be the value of.
type ImpliedOption = fn(&str) -> Option<&'static str>;

pub fn read_mission_options(words: Words) -> Result<NewMissionOptions, String> {
    read_options(words, implied_mission_option, &[])
}

pub fn read_tour_options(words: Words) -> Result<TourOptions, String> {
    read_options(words, |word| word.parse::<Difficulty>().is_ok().then_some("difficulty"), &[])
}

pub fn read_arena_options(words: Words, teams: &[Team]) -> Result<ArenaOptions, String> {
    read_options(words, |_| None, teams)
}

fn implied_mission_option(word: &str) -> Option<&'static str> {
    let options = [
        ("type", word.parse::<MissionType>().is_ok()),
        ("difficulty", word.parse::<Difficulty>().is_ok()),
        ("size", word.parse::<SiteSize>().is_ok()),
        ("squad", word.parse::<Squad>().is_ok()),
        ("site", word.parse::<SiteKind>().is_ok()),
        ("foe", word.parse::<Foe>().is_ok()),
        ("twist", word.parse::<Twist>().is_ok()),
    ];
    options.into_iter().find_map(|(name, fits)| fits.then_some(name))
}

fn read_options<T: Args + FromArgMatches>(
    words: Words,
    implied: ImpliedOption,
    teams: &[Team],
) -> Result<T, String> {
    let parser = T::augment_args(Command::new("").no_binary_name(true).disable_help_flag(true));
    let names: Vec<_> = parser.get_arguments().filter_map(Arg::get_long).collect();
    let arguments = to_arguments(words.terms()?, &names, implied, teams);
    let choices = names.join(", ");
    parser
        .try_get_matches_from(arguments)
        .and_then(|matches| T::from_arg_matches(&matches))
        .map_err(|error| format!("{}. The options are {choices}", describe_error(&error)))
}

/// Gathers the terms into arguments of the form `--name=value`.
fn to_arguments(
    terms: Vec<Term>,
    option_names: &[&str],
    implied: ImpliedOption,
    teams: &[Team],
) -> Vec<String> {
    let mut arguments: Vec<String> = Vec::new();
    for Term { text: word, is_quoted } in terms {
        if let Some(last) = arguments.last_mut() {
            if last.ends_with(['=', ',']) || word.starts_with(',') {
                *last += &word;
                continue;
            }
            if is_quoted || continues_a_team(last, &word, teams) {
                *last += &format!(" {word}");
                continue;
            }
        }
        let name = word.trim_start_matches("--").to_lowercase();
        if option_names.contains(&name.as_str()) {
            arguments.push(format!("--{name}="));
        } else if let Some(option) = implied(&word) {
            arguments.push(format!("--{option}={word}"));
        } else if let Some(last) = arguments.last_mut()
            && !word.starts_with("--")
        {
            *last += &format!(" {word}");
        } else {
            arguments.push(word);
        }
    }
    arguments
}

/// Says whether a word carries on the name of a team, as "goal" does in "teams Legion, Own goal". It
/// does not after a name that is already whole, so that no team's name can swallow an option.
fn continues_a_team(argument: &str, word: &str, teams: &[Team]) -> bool {
    let Some(list) = argument.strip_prefix("--teams=") else { return false };
    let name_so_far = list.rsplit(',').next().unwrap_or_default();
    if is_same_name(name_so_far, Team::RANDOM) || Team::named(name_so_far, teams).is_some() {
        return false;
    }
    let longer_name = format!("{name_so_far} {}", word.split(',').next().unwrap_or_default());
    let word_count = longer_name.split_whitespace().count();
    teams.iter().any(|team| {
        let first_words: Vec<_> = team.name.split_whitespace().take(word_count).collect();
        is_same_name(&first_words.join(" "), &longer_name)
    })
}

/// Returns the first line of clap's message, with an option such as `--type <T>` named as it is typed
/// here.
fn describe_error(error: &clap::Error) -> String {
    let message = error.to_string();
    let cause = message.lines().next().unwrap_or_default().trim_start_matches("error: ");
    let usage = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
    let name = usage.trim_start_matches("--").split(' ').next().unwrap_or_default();
    cause.replace(&format!("'{usage}'"), &format!("'{name}'"))
}
