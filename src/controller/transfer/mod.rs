//! A whole profile as one file, for moving between computers and browsers.

mod export;
mod import;

use serde::{Deserialize, Serialize};
use thiserror::Error;

pub use self::{
    export::Export,
    import::{Import, describe_profile},
};
use super::identity::Game;
use crate::store::{Folder, StoreError, Stored};

/// No larger file is exported or imported.
pub const LARGEST_EXPORT: u64 = 64 << 20;

#[derive(Serialize, Deserialize)]
pub struct ExportedProfile {
    /// They are in the order in which to write them, since lists go by the age of a file.
    files: Vec<ExportedFile>,
}

#[derive(Serialize, Deserialize)]
struct ExportedFile {
    role: FileRole,
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
}

/// An export holds no paths, so it cannot name anything outside its profile.
#[derive(Serialize, Deserialize)]
pub enum FileRole {
    Record,
    Notes,
    Settings,
    GameInHand(Game),
    Journal(u64),
    Named(Folder, String),
    ReportOfReplay(String),
}

impl Stored for ExportedProfile {
    const NAME: &str = "ExportedProfile";
    const LARGEST: u64 = LARGEST_EXPORT;
}

#[derive(Debug, Error)]
pub enum TransferError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("{file} is not a profile that Cadre exported, or is damaged: {why}")]
    NotAnExport { file: String, why: String },
    #[error("{0} is from a newer version of Cadre: update Cadre to import it")]
    Newer(String),
    #[error("{0} is larger than the limit of {limit} MiB", limit = LARGEST_EXPORT >> 20)]
    Oversized(String),
}
