//! Links to a mission. The part after `#` holds the options of `cadre new`, as in `seed=7&type=heist`.
//!
//! That part is never sent to the host, and sites that add tracking to a link leave it alone.

use std::error::Error;

use clap::{Args, Command, FromArgMatches};

use crate::{
    dice::fresh_seed,
    options::MissionOptions,
    plain::{listed_with_and, printable},
    scenario::Spec,
};

const LONGEST_LINK: usize = 1000;
/// A message quotes no more of a link than this.
const LONGEST_QUOTE: usize = 40;
const LONGEST_REASON: usize = 300;

/// Turns the command that starts a mission into the options of a link.
pub fn of_recipe(recipe: &str) -> String {
    let options = recipe.split(" --").skip(1).filter_map(|option| option.split_once(' '));
    form_urlencoded::Serializer::new(String::new()).extend_pairs(options).finish()
}

/// Reads the options of a link, or says what is wrong with them.
pub fn read(link: &str) -> Result<Spec, String> {
    if link.len() > LONGEST_LINK {
        return Err(format!("it is longer than the limit of {LONGEST_LINK} characters"));
    }
    let command = MissionOptions::augment_args(Command::new("link").no_binary_name(true));
    let names: Vec<&str> = command.get_arguments().filter_map(|option| option.get_long()).collect();
    let mut given = Vec::new();
    let mut arguments = Vec::new();
    for (name, value) in form_urlencoded::parse(link.as_bytes()) {
        if !names.contains(&name.as_ref()) {
            let names = listed_with_and(&names).unwrap_or_default();
            return Err(format!("{} is not an option. The options are {names}", quoted(&name)));
        }
        if given.contains(&name) {
            return Err(format!("it gives {name} twice"));
        }
        let argument = format!("--{name}={value}");
        // Each is tried alone first, so that the message can name it as the link does.
        if let Err(error) = command.clone().try_get_matches_from([&argument]) {
            let why = error.source().map_or_else(|| error.kind().to_string(), ToString::to_string);
            let why = printable(&why, LONGEST_REASON);
            return Err(format!("{name} cannot be {}: {why}", quoted(&value)));
        }
        arguments.push(argument);
        given.push(name);
    }
    let matches = command.clone().try_get_matches_from(arguments);
    let options = matches.and_then(|matches| MissionOptions::from_arg_matches(&matches));
    options.map_err(|error| error.kind().to_string())?.spec(fresh_seed())
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", printable(text, LONGEST_QUOTE))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        mission::Setup,
        scenario,
        testing::{any_mission, bytes},
    };

    #[test]
    fn the_link_to_any_mission_makes_that_mission() {
        for seed in 0..24 {
            for setup in [any_mission(seed), scenario::first_mission(seed)] {
                let Some(recipe) = &setup.brief.recipe else { continue };
                let linked = scenario::generate(&read(&of_recipe(recipe)).unwrap());
                let essence = |setup: &Setup| bytes(&(&setup.brief, &setup.terrain, &setup.units));
                assert!(essence(&linked) == essence(&setup), "{recipe}");
            }
        }
    }
}
