//! What the player has been told.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::{arena::FighterId, grid::Pos, mission::Label};

/// The lines kept in a save. Earlier ones are read back from the journal when asked for.
const RECENT: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Entry {
    pub kind: Kind,
    pub text: String,
    pub tone: Tone,
    pub weight: Weight,
    pub turn: u32,
    #[serde(default)]
    pub facts: Facts,
}

/// What the text says, for those who would rather not parse it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Facts {
    pub actor: Option<Who>,
    pub target: Option<Who>,
    pub at: Option<Pos>,
    pub chance: Option<i32>,
    pub damage: Option<i32>,
}

/// A unit of either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, Serialize, Deserialize)]
pub enum Who {
    #[strum(to_string = "{0}")]
    Unit(Label),
    #[strum(to_string = "{0}")]
    Fighter(FighterId),
}

/// The name that JSON clients know an event by. It is only ever passed on, so that a replay can
/// hold kinds of event that the rules no longer have.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Kind(String);

/// What it means for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Warning,
}

/// How much it matters, which decides where it is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Weight {
    /// Too slight even to read aloud, as is each square of a walk.
    Trivial,
    /// Left out of the log, since the screen shows it.
    Routine,
    /// In the whole log, but it would crowd the few lines on screen.
    Detail,
    Normal,
    /// It goes in the game's report.
    TurningPoint,
}

impl Entry {
    /// A plain entry of normal weight.
    pub fn new(kind: &str, text: impl Into<String>, turn: u32) -> Self {
        let (tone, weight) = (Tone::Plain, Weight::Normal);
        Self {
            kind: Kind(kind.into()),
            text: text.into(),
            tone,
            weight,
            turn,
            facts: Facts::default(),
        }
    }

    /// Word from outside the game, such as from the club or of a damaged file.
    pub fn notice(text: String) -> Self {
        Self::new("notice", text, 0)
    }

    /// A line of the reply to a question.
    pub fn answer(text: String) -> Self {
        Self::new("answer", text, 0)
    }

    /// The same entries, with any news that comes again at once told only once. An answer keeps
    /// every line, since they may be the rows of a map.
    pub fn merging_repeats<'a>(entries: impl IntoIterator<Item = &'a Self>) -> Vec<Self> {
        let entries: Vec<_> = entries.into_iter().collect();
        let merged = |same: &[&Self]| match same.len() {
            1 => same[0].clone(),
            2 => Self { text: format!("{} (twice)", same[0].text), ..same[0].clone() },
            count => Self { text: format!("{} ({count} times)", same[0].text), ..same[0].clone() },
        };
        let repeats =
            |a: &&Self, b: &&Self| a.kind.0 != "answer" && (&a.text, a.turn) == (&b.text, b.turn);
        entries.chunk_by(repeats).map(merged).collect()
    }

    pub fn is_a_sighting(&self) -> bool {
        self.kind.0 == "spotted"
    }

    /// The keyboard passes to another human.
    pub fn is_a_handover(&self) -> bool {
        self.kind.0 == "seat_changed"
    }

    pub fn ends_the_game(&self) -> bool {
        self.kind.0 == "ended"
    }

    /// For a debriefing, which tells of the ending and of who got out in other ways.
    pub fn is_a_turning_point(&self) -> bool {
        self.weight == Weight::TurningPoint && !self.ends_the_game() && self.kind.0 != "left"
    }

    pub fn is_a_setback(&self) -> bool {
        self.is_a_turning_point() && self.tone == Tone::Bad
    }

    pub fn is_logged(&self) -> bool {
        self.weight > Weight::Routine
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Log(VecDeque<Entry>);

impl Log {
    pub fn push(&mut self, entry: &Entry) {
        if entry.is_logged() {
            self.0.truncate(RECENT - 1);
            self.0.push_front(entry.clone());
        }
    }

    /// Adds to the end of `earlier`, which is oldest first, whichever of these lines it lacks.
    pub fn complete(&self, earlier: &mut Vec<Entry>) {
        let recent: Vec<_> = self.0.iter().rev().cloned().collect();
        let shared = (0..=recent.len()).rfind(|&count| earlier.ends_with(&recent[..count]));
        earlier.extend(recent.into_iter().skip(shared.unwrap_or(0)));
    }

    pub fn newest_first(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.0.iter()
    }
}
