//! A game of any kind, as it is saved.

use serde::{Deserialize, Serialize};

use super::{Challenge, RunningMatch, RunningMission, RunningTour, Scoring};
use crate::{
    controller::{
        history::{Entry, Frame, GamePicture, GameTitle, Log, StoredFrame},
        identity::{Game, GameId, JournalId},
    },
    store::Bookmark,
};

/// A game with the computer in its seats.
#[derive(Clone, Serialize, Deserialize)]
pub enum RunningGame {
    Mission(Box<RunningMission>),
    Arena(Box<RunningMatch>),
    Tour(Box<RunningTour>),
    /// This holds the place of a match, until every member has accepted it.
    Challenge(Box<Challenge>),
}

impl RunningGame {
    pub fn kind(&self) -> Game {
        match self {
            Self::Mission(mission) if matches!(mission.scoring, Scoring::Daily(_)) => Game::Daily,
            Self::Mission(_) => Game::Mission,
            Self::Arena(_) | Self::Challenge(_) => Game::Arena,
            Self::Tour(_) => Game::Tour,
        }
    }

    /// The mission that this game is, or that this tour last launched.
    pub fn mission(&self) -> Option<&RunningMission> {
        match self {
            Self::Mission(mission) => Some(mission),
            Self::Arena(_) | Self::Challenge(_) => None,
            Self::Tour(running) => running.mission.as_ref(),
        }
    }

    /// The board as it stands, if there is one yet.
    fn picture(&self) -> Option<GamePicture> {
        match self {
            Self::Arena(arena) => Some(GamePicture::Arena(arena.game.picture())),
            _ => self.mission().map(RunningMission::picture),
        }
    }

    /// Whether a game that came from a file can be trusted by the rules.
    pub fn is_sound(&self) -> bool {
        match self {
            Self::Mission(mission) => mission.is_sound(),
            Self::Arena(arena) => arena.game.is_sound(),
            Self::Tour(running) => running.is_sound(),
            Self::Challenge(challenge) => challenge.is_sound(),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Mission(mission) => mission.is_over(),
            Self::Arena(arena) => arena.game.outcome().is_some(),
            Self::Tour(running) => running.tour.ending().is_some(),
            Self::Challenge(challenge) => challenge.called_off_by.is_some(),
        }
    }

    /// The turn or round, while there is fighting.
    pub fn turn(&self) -> Option<u32> {
        match self {
            Self::Arena(_) if self.is_over() => None,
            Self::Arena(arena) => Some(arena.game.clock().round),
            _ => {
                let mission = self.mission()?;
                if mission.is_over() { None } else { Some(mission.view().clock.turn) }
            }
        }
    }

    /// Says how far it has got, as in "turn 3", "round 2" or "mission 4".
    pub fn describe_progress(&self) -> String {
        match self {
            Self::Mission(mission) => format!("turn {}", mission.view().clock.turn),
            Self::Arena(arena) => format!("round {}", arena.game.clock().round),
            Self::Tour(running) => format!("mission {}", running.tour.mission()),
            Self::Challenge(_) => "not begun".into(),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: GameId,
    pub title: GameTitle,
    pub state: RunningGame,
    pub log: Log,
    pub journal: JournalId,
    pub bookmark: Bookmark,
    /// Whether its replay has been filed, so that one the player deletes stays deleted.
    pub filed: bool,
    /// How many of the log's latest lines the journal lacked when this was saved, as happens on a
    /// full disk.
    #[serde(default)]
    pub unwritten_lines: usize,
}

impl SavedGame {
    /// Frames for the lines that the journal lacks, so that the replay and the report still tell how
    /// the game went. Their own pictures are gone, so each shows the board as it stands now.
    pub fn unwritten_frames(&self) -> Vec<StoredFrame> {
        if self.unwritten_lines == 0 {
            return Vec::new();
        }
        let Some(picture) = self.state.picture() else { return Vec::new() };
        let mut entries: Vec<Entry> =
            self.log.newest_first().take(self.unwritten_lines).cloned().collect();
        if let Some(oldest) = entries.last()
            && entries.len() < self.unwritten_lines
        {
            let text = "Part of the log is missing here, because the disk had no room for it.";
            entries.push(Entry { turn: oldest.turn, ..Entry::notice(text.into()) });
        }
        let frame = |entry| Frame { entry, flash: None, picture: picture.clone() };
        entries.into_iter().rev().map(frame).collect()
    }

    /// Whether its replay is due. A tour has one for each mission.
    pub fn awaits_filing(&self) -> bool {
        let has_ended = match &self.state {
            RunningGame::Challenge(_) => false,
            state => state.mission().map_or(state.is_over(), RunningMission::is_over),
        };
        has_ended && !self.filed
    }
}
