//! Finished games, read back from their journals.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Beat, Entry, Tone};
use crate::{
    arena::Picture,
    mission::Scene,
    plain::printable,
    store::{Recording, StoreError},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Game {
    #[default]
    Mission,
    Arena,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Title {
    pub game: Game,
    pub name: String,
    /// Its type, difficulty and seed, in words.
    pub about: String,
}

pub struct Replay {
    pub title: Title,
    pub reel: Reel,
    /// False if the end of the file has been lost.
    pub whole: bool,
}

pub enum Reel {
    /// As the squad saw it, and with the fog lifted.
    Mission(Vec<Beat<[Scene; 2]>>),
    Arena(Vec<Beat<Picture>>),
}

impl Replay {
    pub fn read(path: &Path) -> Result<Self, StoreError> {
        let recording = Recording::read(path)?;
        let title: Title = recording.title()?;
        let reel = match title.game {
            Game::Mission => Reel::Mission(recording.records().collect()),
            Game::Arena => Reel::Arena(recording.records().collect()),
        };
        let replay = Self { title, reel, whole: recording.is_whole() };
        if replay.entries().is_empty() {
            return Err(StoreError::Damaged {
                path: path.into(),
                why: "it holds no events".into(),
            });
        }
        Ok(replay)
    }

    pub fn title_of(path: &Path) -> Result<Title, StoreError> {
        Recording::read(path)?.title()
    }

    pub fn entries(&self) -> Vec<&Entry> {
        match &self.reel {
            Reel::Mission(beats) => beats.iter().map(|beat| &beat.entry).collect(),
            Reel::Arena(beats) => beats.iter().map(|beat| &beat.entry).collect(),
        }
    }

    /// A short account to share: the seed, and the turning points.
    pub fn report(&self) -> String {
        const TURNING_POINTS: [&str; 9] = [
            "fell",
            "woke",
            "left",
            "untied",
            "alarm_raised",
            "wave_arrived",
            "target_down",
            "shrank",
            "ended",
        ];
        let matters = |entry: &&Entry| {
            TURNING_POINTS.contains(&entry.kind.as_str())
                || (entry.kind == "took" && entry.tone == Tone::Good)
        };
        let timeline = self.entries().into_iter().filter(matters);
        let lines = timeline
            .map(|entry| format!("  Turn {:<3} {}\n", entry.turn, printable(&entry.text, 200)));
        let Title { name, about, .. } = &self.title;
        format!(
            "Cadre: {}\n{}\n\n{}",
            printable(name, 80),
            printable(about, 200),
            lines.collect::<String>()
        )
    }
}
