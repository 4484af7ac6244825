//! The options of a new game, as they are typed in text play.

use clap::{Args, Command, FromArgMatches, error::ContextKind};

use crate::{
    arena::Team,
    plain::is_same_name,
    text::words::{Term, Words},
};

/// Reads options as the command line does, but the dashes can be left out and a value can have
/// spaces in it. `implied` gives the option that a word can only be the value of.
pub fn read_options<T: Args + FromArgMatches>(
    words: Words,
    implied: fn(&str) -> Option<&'static str>,
    teams: &[Team],
) -> Result<T, String> {
    let command = T::augment_args(Command::new("").no_binary_name(true).disable_help_flag(true));
    let names: Vec<_> = command.get_arguments().filter_map(|option| option.get_long()).collect();
    let mut arguments: Vec<String> = Vec::new();
    for Term { text: word, is_quoted } in words.terms()? {
        let name = word.trim_start_matches("--").to_lowercase();
        match (arguments.last_mut(), implied(&word)) {
            (Some(last), _) if last.ends_with(['=', ',']) || word.starts_with(',') => {
                *last += &word
            }
            (Some(last), _) if is_quoted || continues_a_team(last, &word, teams) => {
                *last += &format!(" {word}");
            }
            _ if names.contains(&name.as_str()) => arguments.push(format!("--{name}=")),
            (_, Some(option)) => arguments.push(format!("--{option}={word}")),
            (Some(last), None) if !word.starts_with("--") => *last += &format!(" {word}"),
            _ => arguments.push(word),
        }
    }
    let choices = names.join(", ");
    let refusal = |error: clap::Error| {
        let told = error.to_string();
        let cause = told.lines().next().unwrap_or_default().trim_start_matches("error: ");
        // The option is named as it is typed here, not as "--type <T>".
        let usage = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
        let name = usage.trim_start_matches("--").split(' ').next().unwrap_or_default();
        let cause = cause.replace(&format!("'{usage}'"), &format!("'{name}'"));
        format!("{cause}. The options are {choices}")
    };
    command
        .try_get_matches_from(arguments)
        .and_then(|matches| T::from_arg_matches(&matches))
        .map_err(refusal)
}

/// Whether a word carries on the name of a team, as "goal" does in "teams Legion, Own goal". After
/// a name that is whole already it does not, so that no team's name can swallow an option.
fn continues_a_team(argument: &str, word: &str, teams: &[Team]) -> bool {
    let Some(list) = argument.strip_prefix("--teams=") else { return false };
    let so_far = list.rsplit(',').next().unwrap_or_default();
    if is_same_name(so_far, Team::RANDOM) || Team::named(so_far, teams).is_some() {
        return false;
    }
    let longer = format!("{so_far} {}", word.split(',').next().unwrap_or_default());
    let length = longer.split_whitespace().count();
    teams.iter().any(|team| {
        let start: Vec<_> = team.name.split_whitespace().take(length).collect();
        is_same_name(&start.join(" "), &longer)
    })
}
