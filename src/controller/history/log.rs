//! What the player has been told.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::EventKind;
use crate::{arena::FighterId, grid::Pos, mission::Label};

/// A save keeps this many lines. Earlier ones are read back from the journal when asked for.
const LINES_IN_A_SAVE: usize = 24;

/// One line of the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub kind: EventKind,
    pub text: String,
    pub tone: Tone,
    pub weight: Weight,
    pub turn: u32,
    #[serde(default)]
    pub facts: Facts,
}

/// What an entry's text says, for code that must not parse it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Facts {
    pub actor: Option<Who>,
    pub target: Option<Who>,
    /// In an attack this is the target's square.
    pub at: Option<Pos>,
    pub chance: Option<i32>,
    pub damage: Option<i32>,
}

/// A unit of a mission or of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, Serialize, Deserialize)]
pub enum Who {
    #[strum(to_string = "{0}")]
    Unit(Label),
    #[strum(to_string = "{0}")]
    Fighter(FighterId),
}

/// Whether an entry is good or bad news for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Warning,
}

/// How much an entry matters, which decides where it is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Weight {
    /// The entry is too slight even to read aloud, as is each square of a walk.
    Trivial,
    /// The entry is read aloud but left out of the log, since the screen shows it.
    Routine,
    /// The entry is in the whole log, but would crowd the few lines on screen.
    Detail,
    Normal,
    /// The entry goes in the game's report too.
    TurningPoint,
}

impl Entry {
    /// Makes an entry of plain tone and normal weight.
    pub fn new(kind: EventKind, text: impl Into<String>, turn: u32) -> Self {
        Self {
            kind,
            text: text.into(),
            tone: Tone::Plain,
            weight: Weight::Normal,
            turn,
            facts: Facts::default(),
        }
    }

    /// Makes an entry for news from outside the game, such as from the club or of a damaged file.
    pub fn notice(text: String) -> Self {
        Self::new(EventKind::Notice, text, 0)
    }

    /// Makes an entry for one line of the answer to a question.
    pub fn answer(text: String) -> Self {
        Self::new(EventKind::Answer, text, 0)
    }

    /// Returns the entries with each run of identical ones told once, with a count.
    pub fn merging_repeats<'a>(entries: impl IntoIterator<Item = &'a Self>) -> Vec<Self> {
        let entries: Vec<_> = entries.into_iter().collect();
        let mut merged = Vec::new();
        for run in entries.chunk_by(|earlier, later| earlier.is_repeated_by(later)) {
            let mut entry = run[0].clone();
            match run.len() {
                1 => {}
                2 => entry.text += " (twice)",
                count => entry.text += &format!(" ({count} times)"),
            }
            merged.push(entry);
        }
        merged
    }

    /// An answer keeps every line, since its lines may be the rows of a map.
    fn is_repeated_by(&self, next: &Self) -> bool {
        self.kind != EventKind::Answer && self.text == next.text && self.turn == next.turn
    }

    /// Says whether the keyboard passes to another human.
    pub fn is_a_handover(&self) -> bool {
        self.kind == EventKind::SeatChanged
    }

    pub fn ends_the_game(&self) -> bool {
        self.kind == EventKind::Ended
    }

    /// Says whether a debriefing lists this. It tells of the ending, and of who got out, elsewhere.
    pub fn is_a_turning_point(&self) -> bool {
        self.weight == Weight::TurningPoint
            && !matches!(self.kind, EventKind::Ended | EventKind::Left)
    }

    pub fn is_a_setback(&self) -> bool {
        self.is_a_turning_point() && self.tone == Tone::Bad
    }

    pub fn is_logged(&self) -> bool {
        self.weight > Weight::Routine
    }
}

/// The latest lines of the log, newest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Log(VecDeque<Entry>);

impl Log {
    pub fn push(&mut self, entry: &Entry) {
        if entry.is_logged() {
            self.0.truncate(LINES_IN_A_SAVE - 1);
            self.0.push_front(entry.clone());
        }
    }

    /// Adds to the end of `earlier`, which is oldest first, whichever of these lines it lacks.
    pub fn complete(&self, earlier: &mut Vec<Entry>) {
        let recent: Vec<_> = self.0.iter().rev().cloned().collect();
        let overlap = (0..=recent.len()).rfind(|&count| earlier.ends_with(&recent[..count]));
        earlier.extend(recent.into_iter().skip(overlap.unwrap_or(0)));
    }

    pub fn newest_first(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.0.iter()
    }
}
