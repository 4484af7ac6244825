//! Where the screens are being shown, and what they can ask of a web page.

use crate::store::{FileName, Profiles};

pub enum Platform {
    Terminal,
    Browser {
        /// A page has no `--profile`, so these are chosen from the menu.
        profiles: Profiles,
        /// The browser will store nothing, so the profiles last only as long as the tab.
        is_storage_refused: bool,
    },
}

/// Something that the player has asked for, and that only the page can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PageRequest {
    Export,
    Import,
    OpenProfile(FileName),
    /// This holds the command that starts the mission.
    ShareMission(String),
}
