//! Where a data folder keeps its profiles and their journals.

use std::path::{Path, PathBuf};

pub const PROFILES: &str = "profiles";
pub const JOURNAL_SUFFIX: &str = ".journal";

pub fn journal_in(folder: &Path, id: u64) -> PathBuf {
    folder.join(format!("{id:016x}{JOURNAL_SUFFIX}"))
}
