//! This lists what a player can do besides giving orders. The main menu and the menu of text play are
//! both made from it.

use strum::{Display, VariantArray};

use crate::controller::Session;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
pub enum MenuItem {
    #[strum(to_string = "Continue")]
    Resume,
    Tour,
    #[strum(to_string = "Random mission")]
    RandomMission,
    #[strum(to_string = "Custom mission")]
    CustomMission,
    #[strum(to_string = "Daily mission")]
    Daily,
    Drills,
    Arena,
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
            Self::Save | Self::Load | Self::Replays | Self::Record | Self::Memorial => {
                "Saved games and results"
            }
            Self::Options | Self::Help | Self::Abandon | Self::Quit => "Other",
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Resume => "Go back to a game that you have started.",
            Self::Tour => {
                "Start the campaign: ten missions with the same troopers, who improve and can die."
            }
            Self::RandomMission => "Play one mission on Normal, with everything chosen at random.",
            Self::CustomMission => {
                "Play one mission, choosing the objective, the squad, the site and the enemy."
            }
            Self::Daily => "Play today's mission. Only your first try counts.",
            Self::Drills => "Take short lessons, each of which teaches one thing.",
            Self::Arena => {
                "Build a team and fight a match in the Cadre's holographic sparring hall."
            }
            Self::Club => {
                "Play a co-op mission or a match with others here, watch them, and compare scores."
            }
            Self::Memorial => "Remember the troopers who died on your tours.",
            Self::Save => "Keep a copy of the current game, to come back to later.",
            Self::Load => "Open a game that you saved, or that was kept when you started another.",
            Self::Replays => "Watch a game that you have finished.",
            Self::Record => "See your wins, losses and scores.",
            Self::Options => "Change the colours, the hints and the keys.",
            Self::Help => "Read or search the rules.",
            Self::Abandon => "Give up the current game.",
            Self::Quit => "Leave the game. Every move is already saved.",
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
            Self::Load => session.archive.has_saves(),
            Self::Replays => session.archive.has_replays(),
            Self::Record => !session.archive.record().is_empty(),
            Self::Memorial => !session.memorial().is_empty(),
            _ => true,
        }
    }
}
