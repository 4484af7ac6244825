//! Finished games, read back from their journals.

use std::{collections::BTreeMap, path::Path};

use serde::{Deserialize, Serialize};

use super::{Beat, Entry, Weight};
use crate::{
    arena::Picture,
    controller::Game,
    mission::{Label, Scenes},
    plain::printable,
    store::{Recording, StoreError},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Title {
    pub game: Game,
    pub name: String,
    /// Its type, difficulty and seed, in words.
    pub about: String,
    /// A mission's troopers.
    pub cast: BTreeMap<Label, String>,
}

pub struct Replay {
    pub title: Title,
    pub reel: Reel,
    /// False if the end of the file has been lost.
    pub whole: bool,
}

pub enum Reel {
    Mission(Vec<Beat<Scenes>>),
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
        let Title { game, name, about, cast } = &self.title;
        let line = |entry: &Entry| {
            let when = format!("{} {}", game.period(), entry.turn);
            format!("  {when:<9} {}\n", printable(&entry.text, 200))
        };
        let turning_points =
            self.entries().into_iter().filter(|it| it.weight == Weight::TurningPoint);
        let timeline: String = turning_points.map(line).collect();
        let mut head = vec![format!("Cadre: {name}"), about.clone()];
        if !cast.is_empty() {
            head.push(format!("Squad: {}", cast.values().cloned().collect::<Vec<_>>().join(", ")));
        }
        let head: String = head.iter().map(|line| printable(line, 300) + "\n").collect();
        format!("{head}\n{timeline}")
    }
}
