//! This lists what a player can do besides giving orders. The main menu and the menu of text play are
//! both made from it.

use strum::{Display, VariantArray};

use crate::controller::Session;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
pub enum MenuItem {
    Resume,
    #[strum(to_string = "Random mission")]
    RandomMission,
    #[strum(to_string = "Custom mission")]
    CustomMission,
    Drills,
    Arena,
    Tour,
    Daily,
    Club,
    #[strum(to_string = "Save under a name")]
    Save,
    Load,
    Replays,
    Record,
    Memorial,
    Options,
    Help,
    Abandon,
    Quit,
}

impl MenuItem {
    /// Returns the heading that the item comes under.
    pub fn section(self) -> &'static str {
        match self {
            Self::Resume
            | Self::RandomMission
            | Self::CustomMission
            | Self::Drills
            | Self::Arena
            | Self::Tour
            | Self::Daily
            | Self::Club => "Play",
            Self::Save | Self::Load | Self::Replays | Self::Record | Self::Memorial => "Archive",
            Self::Options | Self::Help | Self::Abandon | Self::Quit => "Base",
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Resume => "Back to a game in progress.",
            Self::RandomMission => "Any type, site, foe and twist, on Normal.",
            Self::CustomMission => "Pick the job, the squad and its kit, the site and the foe.",
            Self::Drills => "Short lessons, one thing each.",
            Self::Arena => "A skirmish of tokens and inertia, for 2 to 4.",
            Self::Tour => "A new campaign: ten missions, one roster, and no going back.",
            Self::Daily => "Today's mission, the same for the whole club. The first try counts.",
            Self::Club => "Who is on, the boards, and matches with other members.",
            Self::Memorial => "Everyone who has fallen on a tour.",
            Self::Save => "Keep a copy of the game in hand.",
            Self::Load => "Games saved by name, or kept when replaced.",
            Self::Replays => "Finished games.",
            Self::Record => "Wins, losses and scores.",
            Self::Options => "Themes, hints and keys.",
            Self::Help => "Every rule.",
            Self::Abandon => "Give up the game in hand.",
            Self::Quit => "Every move is already saved.",
        }
    }

    pub fn is_offered(self, session: &Session) -> bool {
        let game = session.games.playing();
        match self {
            Self::Save => {
                session.games.in_progress(game)
                    && game.can_be_reloaded()
                    && !session.games.is_shared(game)
            }
            Self::Abandon => session.games.in_progress(game),
            Self::Club => session.club.is_some(),
            _ => true,
        }
    }
}
