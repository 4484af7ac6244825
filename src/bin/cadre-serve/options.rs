//! The command line.

use std::{net::SocketAddr, path::PathBuf};

use clap::{Args, Parser, Subcommand, value_parser};
use directories::ProjectDirs;
use russh::keys::ssh_key::Fingerprint;

use crate::{name::Name, roster::Registration};

/// Host Cadre over SSH. Players connect with: ssh -p 2222 NAME@HOST, or with text or json after it.
#[derive(Parser)]
#[command(name = "cadre-serve", version)]
pub struct Options {
    #[command(subcommand)]
    pub command: Option<OperatorCommand>,
    /// The address and port to listen on
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:2222")]
    pub listen: SocketAddr,
    /// Keep the club here, and not in the game's usual place
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Limits")]
    pub limits: Limits,
}

#[derive(Args, Clone, Copy)]
pub struct Limits {
    /// Connections at once
    #[arg(long, value_name = "N", default_value_t = 256, value_parser = value_parser!(u32).range(1..))]
    pub max_connections: u32,
    /// Connections at once from one address
    #[arg(long, value_name = "N", default_value_t = 16, value_parser = value_parser!(u32).range(1..))]
    pub max_per_address: u32,
    /// New profiles in any hour
    #[arg(long, value_name = "N", default_value_t = 30)]
    pub max_new_profiles: u32,
    /// The time to log in and ask for a game
    #[arg(long, value_name = "SECONDS", default_value_t = 120, value_parser = value_parser!(u32).range(1..))]
    pub login_time: u32,
    /// The time with no key and nothing new to see before a player is let go
    #[arg(long, value_name = "SECONDS", default_value_t = 3600, value_parser = value_parser!(u32).range(1..))]
    pub idle_time: u32,
    /// The most that one profile may hold
    #[arg(long, value_name = "MIB", default_value_t = 64, value_parser = value_parser!(u32).range(2..=1_000_000))]
    pub quota: u32,
}

/// None of these needs a restart.
#[derive(Subcommand)]
pub enum OperatorCommand {
    /// Make a club and its host key without listening, as the first start would
    Init,
    /// Let each public key in a file play as a name, which may be new
    AddKey { name: Name, file: PathBuf },
    /// Keep one of a name's keys out for good, or all of them. Its profile is kept
    Revoke {
        name: Name,
        /// The key's fingerprint, as members lists it
        fingerprint: Option<Fingerprint>,
    },
    /// Turn a name's keys away. Its profile is kept
    Ban { name: Name },
    /// Let a name's keys in again
    Unban { name: Name },
    /// Revoke a name's keys, resign its shared matches and delete its profile
    Remove { name: Name },
    /// Whether a new key may make a profile
    Registration { state: Registration },
    /// List the names and their keys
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
