//! What a journal is made of: a title, and a frame for each event.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Entry, EventKind, Weight, migrations};
use crate::{
    arena,
    arena::Picture,
    controller::Game,
    grid::Pos,
    mission::{AttackLook, Label, Scenes},
    store::{Format, Journal, JournalRecord, Stored, Tree},
};

pub type GameJournal = Journal<StoredFrame>;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename = "Title")]
pub struct GameTitle {
    pub game: Game,
    pub name: String,
    /// The game's type, difficulty and seed, in words.
    pub about: String,
    /// The names of a mission's troopers.
    pub cast: BTreeMap<Label, String>,
    /// The command that makes the same mission.
    #[serde(default)]
    pub recipe: Option<String>,
    /// The side that a match is told for.
    #[serde(default)]
    pub home: Option<arena::Side>,
}

impl GameTitle {
    pub fn new(game: Game, name: String, about: String) -> Self {
        Self { game, name, about, cast: BTreeMap::new(), recipe: None, home: None }
    }
}

impl Stored for GameTitle {
    const NAME: &str = "Title";
}

/// One event, with the picture that goes with it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Frame<P> {
    pub entry: Entry,
    pub flash: Option<Flash>,
    pub picture: P,
}

impl<P> Frame<P> {
    /// Makes the frame for a move that is taken back, leaving this `picture`.
    pub(in crate::controller) fn undone(turn: u32, picture: P) -> Self {
        let entry = Entry::new(EventKind::Undone, "The last move is taken back.", turn);
        Self { entry: Entry { weight: Weight::Routine, ..entry }, flash: None, picture }
    }
}

pub type StoredFrame = Frame<GamePicture>;

impl StoredFrame {
    /// Returns the frame with only that part of its picture which a player may be shown.
    pub(in crate::controller) fn showing<P>(
        self,
        part: impl FnOnce(GamePicture) -> Option<P>,
    ) -> Option<Frame<P>> {
        Some(Frame { entry: self.entry, flash: self.flash, picture: part(self.picture)? })
    }
}

impl Stored for StoredFrame {
    const NAME: &str = "Frame";

    fn migrate(from: Format, tree: &mut Tree) -> Option<()> {
        migrations::frame(from, tree)
    }
}

impl JournalRecord for StoredFrame {
    type Title = GameTitle;
}

/// The start of a frame, for reading its words without decoding its picture.
#[derive(Serialize, Deserialize)]
pub struct Caption {
    pub entry: Entry,
}

impl Stored for Caption {
    const NAME: &str = "Caption";
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum GamePicture {
    Mission(Box<Scenes>),
    Arena(Picture),
}

/// What is drawn over a picture for a moment, to lead the eye to an event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flash {
    /// Someone has moved or appeared here.
    Stir(Pos),
    Bolt {
        from: Pos,
        to: Pos,
        hit: bool,
        #[serde(default)]
        look: AttackLook,
    },
    Blast(Vec<Pos>),
    /// Something has gone off that does no damage, such as smoke or a flare.
    Cloud(Vec<Pos>),
    /// Whoever is here has been hurt by something other than an attack.
    Harm(Pos),
    Fall {
        at: Pos,
        is_dead: bool,
    },
    Alarm,
    EnemyTurn,
}

/// Keeps the words of some frames, and drops their pictures.
pub fn entries<P>(frames: Vec<Frame<P>>) -> Vec<Entry> {
    frames.into_iter().map(|frame| frame.entry).collect()
}
