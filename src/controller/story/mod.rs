//! What has happened in a game of either kind, as it is logged, animated and replayed.

mod log;
mod replay;

use serde::{Deserialize, Serialize};

pub use log::{Entry, Log, Tone, Weight};
pub use replay::{Reel, Replay, Title};

use crate::grid::Pos;

/// One event, with the picture `S` that goes with it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Beat<S> {
    pub entry: Entry,
    pub flash: Option<Flash>,
    pub scene: S,
}

impl<S> Beat<S> {
    /// A move is taken back, leaving this `scene`.
    pub(super) fn undone(turn: u32, scene: S) -> Self {
        let entry = Entry::new("undone", "The last move is taken back.", turn);
        Self { entry: Entry { weight: Weight::Routine, ..entry }, flash: None, scene }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flash {
    /// Someone has moved or appeared here.
    Stir(Pos),
    Bolt {
        from: Pos,
        to: Pos,
        hit: bool,
    },
    Blast(Vec<Pos>),
}

pub fn entries<S>(beats: Vec<Beat<S>>) -> Vec<Entry> {
    beats.into_iter().map(|beat| beat.entry).collect()
}
