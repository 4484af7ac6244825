//! The command line.

use std::{net::SocketAddr, path::PathBuf};

use clap::{Args, Parser, Subcommand, value_parser};
use directories::ProjectDirs;
use russh::keys::ssh_key::Fingerprint;

use crate::{name::Name, roster::Registration};

/// Host Cadre over SSH. Players connect with: ssh -p 2222 NAME@HOST. Add text or json for those modes.
#[derive(Parser)]
#[command(name = "cadre-serve", version)]
pub struct Options {
    #[command(subcommand)]
    pub command: Option<OperatorCommand>,
    /// The address and port to listen on
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:2222")]
    pub listen: SocketAddr,
    /// Keep the players' data in this folder instead of the default one
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Limits")]
    pub limits: Limits,
}

#[derive(Args, Clone, Copy)]
pub struct Limits {
    /// The most connections at one time
    #[arg(long, value_name = "N", default_value_t = 256, value_parser = value_parser!(u32).range(1..))]
    pub max_connections: u32,
    /// The most connections at one time from one address
    #[arg(long, value_name = "N", default_value_t = 16, value_parser = value_parser!(u32).range(1..))]
    pub max_per_address: u32,
    /// The most new players in one hour
    #[arg(long, value_name = "N", default_value_t = 30)]
    pub max_new_profiles: u32,
    /// How long a client has to log in and start a game
    #[arg(long, value_name = "SECONDS", default_value_t = 120, value_parser = value_parser!(u32).range(1..))]
    pub login_time: u32,
    /// Disconnect a player after this long with no key pressed and nothing new to see
    #[arg(long, value_name = "SECONDS", default_value_t = 3600, value_parser = value_parser!(u32).range(1..))]
    pub idle_time: u32,
    /// The most disk space that one profile may use
    #[arg(long, value_name = "MIB", default_value_t = 64, value_parser = value_parser!(u32).range(2..=1_000_000))]
    pub quota: u32,
}

/// None of these needs a restart.
#[derive(Subcommand)]
pub enum OperatorCommand {
    /// Create the club and its host key, without starting the server
    Init,
    /// Let the public keys in a file log in as a new or existing player
    AddKey { name: Name, file: PathBuf },
    /// Permanently block one of a player's keys, or all of them. The profile is kept
    Revoke {
        name: Name,
        /// The key's fingerprint, as shown by the members command
        fingerprint: Option<Fingerprint>,
    },
    /// Stop a player from logging in. The profile is kept
    Ban { name: Name },
    /// Let a banned player log in again
    Unban { name: Name },
    /// Revoke a player's keys, resign their shared matches and delete their profile
    Remove { name: Name },
    /// Choose whether new players may join
    Registration { state: Registration },
    /// List the players and their keys
    Members,
}

impl Options {
    pub fn data_dir(&self) -> Result<PathBuf, &'static str> {
        let usual = || ProjectDirs::from("", "", "cadre").map(|dirs| dirs.data_dir().into());
        self.data_dir
            .clone()
            .or_else(usual)
            .ok_or("there is no home folder: give one with --data-dir")
    }
}
