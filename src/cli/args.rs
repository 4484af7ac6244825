//! These types describe the command line. Their doc comments are its help.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, value_parser};

use crate::{
    ai::{Bot, Choices},
    controller::Quota,
    mission::Perk,
    options::{ArenaOptions, MissionOptions, NewMissionOptions, TourOptions, one_of},
    settings::ThemeName,
    store::FileName,
    tour::{Detachment, Tier},
};

const EXAMPLES: &str = "\
Examples:
  cadre                                      play, or continue where you stopped
  cadre tour                                 the campaign
  cadre new --type heist --squad stealth     a new mission
  cadre new --mission cold-storage.toml      a mission from a file
  cadre arena --seats human,human            a match for two at one keyboard
  cadre arena --seats human,@ada             challenge another member of the club
  cadre export mine.cadre                    copy your games into a file
  cadre --text                               play in plain text, for screen readers
  echo 'step 1 e' | cadre --json             play with JSON replies, for bots
  cadre sim --missions 500 --bot rush        let the computer play against itself";

/// A squad-tactics roguelike for the terminal. Every move is saved as it is made.
#[derive(Parser)]
#[command(name = "cadre", version, after_help = EXAMPLES, hide_possible_values = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
    #[command(flatten, next_help_heading = "Options for every command")]
    pub global: GlobalOptions,
}

#[derive(Args)]
pub struct GlobalOptions {
    /// The player whose saves, record and settings are used
    #[arg(long, global = true, value_name = "NAME", default_value_t)]
    pub profile: FileName,
    /// Keep profiles in this folder instead of the default one
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Draw with ASCII only
    #[arg(long, global = true)]
    pub ascii: bool,
    /// dark, light, colour-blind or monochrome
    #[arg(long, global = true, value_name = "NAME", value_parser = one_of::<ThemeName>())]
    pub theme: Option<ThemeName>,
    /// Play by typing commands, with answers in plain text
    #[arg(long, global = true, conflicts_with = "json")]
    pub text: bool,
    /// Play by typing commands, with answers in JSON; also print reports as JSON
    #[arg(long, global = true)]
    pub json: bool,
    /// For shared servers: forbid file paths and suspending, and limit disk space
    #[arg(long, global = true)]
    pub hosted: bool,
    /// With --hosted, the most disk space that the profile may use
    #[arg(long, global = true, value_name = "MIB", default_value_t)]
    pub quota: Quota,
}

// Deferring builds the options of only the command that is asked for, which saves memory at launch.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum CliCommand {
    /// Start a new mission. A mission in progress is saved, and appears in the Load menu
    New {
        #[command(flatten)]
        options: NewMissionOptions,
        /// Play a mission file
        #[arg(long, value_name = "FILE", conflicts_with_all = ["kind", "size", "squad", "site", "foe", "twist", "bonus", "kit"])]
        mission: Option<PathBuf>,
    },
    /// Start or continue a tour: ten missions with the same troopers, where death is permanent
    Tour {
        #[command(flatten)]
        options: TourOptions,
        /// Give up the tour in progress, and start another
        #[arg(long)]
        abandon: bool,
    },
    /// Play today's daily mission, or finish an earlier one. Only your first try counts
    Daily,
    /// Play an Arena match. With no options, continue the match in progress
    Arena(ArenaOptions),
    /// Say whether a mission file is valid
    Check { file: PathBuf },
    /// Watch the last finished game, or a replay file; with --text, print its report
    Replay { file: Option<PathBuf> },
    /// Show your results and scores
    Scores {
        /// Show the club's leaderboards instead
        #[arg(long)]
        club: bool,
    },
    /// List the players who are online on this server or computer
    Who,
    /// Watch a member's live game
    Watch { name: String },
    /// Copy the profile into one new file, to import on another computer or in a browser
    Export { file: PathBuf },
    /// Make a profile from an exported file. If the profile exists already, the new one gets a number
    Import { file: PathBuf },
    /// Let the computer play against itself, on all cores. Your saves are not changed
    Sim(SimOptions),
    /// Print completions for bash, elvish, fish, powershell or zsh
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, in roff
    Man,
    /// Resign the profile's shared matches, take it off the leaderboards and delete it, for cadre-serve
    #[command(hide = true)]
    RemoveProfile,
}

#[derive(Args)]
pub struct SimOptions {
    /// How many missions; with --arena, how many matches for each pairing
    #[arg(long, visible_alias = "matches", value_name = "N", default_value = "200", value_parser = value_parser!(u64).range(1..=1_000_000))]
    pub missions: u64,
    #[command(flatten)]
    pub options: MissionOptions,
    /// Who leads the squad: tactical, rush, random, sprint, camp, sortie, stroll, ghost, scatter or leave
    #[arg(long, value_name = "B", default_value = "tactical", value_parser = one_of::<Bot>())]
    pub bot: Bot,
    /// Play the Arena's ready-made teams against one another
    #[arg(long, conflicts_with_all = ["kind", "difficulty", "size", "squad", "site", "foe", "twist", "bonus", "kit", "bot"])]
    pub arena: bool,
    /// With --arena: evolve teams, to find the best one against the ready-made teams
    #[arg(long, requires = "arena")]
    pub search: bool,
    /// With --search: the number of generations in each main stage of the search
    #[arg(long, value_name = "N", default_value = "15", requires = "search", value_parser = value_parser!(u32).range(0..=1000))]
    pub generations: u32,
    /// Play this many whole tours
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=100_000))]
    #[arg(conflicts_with_all = ["missions", "arena", "kind", "size", "squad", "site", "foe", "twist", "bonus", "kit"])]
    pub tours: Option<u64>,
    /// With --tours, the difficulty tier: 0 to 10
    #[arg(long, value_name = "N", requires = "tours", value_parser = value_parser!(u8).range(0..=i64::from(Tier::HIGHEST.0)))]
    pub tier: Option<u8>,
    /// With --tours: line, ghosts, old_guard, sappers or adepts
    #[arg(long, value_name = "D", requires = "tours", value_parser = one_of::<Detachment>())]
    pub detachment: Option<Detachment>,
    /// With --tours, how the bot chooses between missions: sensible, random, safer, richer, quitter or miser
    #[arg(long, value_name = "C", requires = "tours", value_parser = one_of::<Choices>())]
    pub choices: Option<Choices>,
    /// With --tours, a perk to take whenever it is offered
    #[arg(long, value_name = "P", requires = "tours", value_parser = one_of::<Perk>())]
    pub perk: Option<Perk>,
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn help_names_every_value_of_an_option() {
        // Perks and twists are too many to list, and a tour refuses Hard in favour of tiers.
        let unlisted =
            [("sim", "perk"), ("sim", "twist"), ("new", "twist"), ("tour", "difficulty")];
        let mut checked = 0;
        let mut program = Cli::command();
        program.build();
        for command in program.get_subcommands() {
            for option in command.get_arguments() {
                let Some(flag) = option.get_long() else { continue };
                if unlisted.contains(&(command.get_name(), flag)) {
                    continue;
                }
                let help = option.get_help().unwrap().to_string();
                for value in option.get_possible_values() {
                    let name = value.get_name();
                    assert!(help.contains(name), "{} --{flag} {name}", command.get_name());
                    checked += 1;
                }
            }
        }
        assert!(checked > 80, "{checked}");
    }
}
