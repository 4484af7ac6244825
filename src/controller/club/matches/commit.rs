//! One entry in a shared match's log.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    arena::{Match, Player},
    controller::{
        games::SharedProgress,
        history::{GameTitle, StoredFrame},
    },
    store::{FileName, SharedLog, Stored},
};

/// One order keeps this many frames at most. Only the computer, playing on alone, brings more.
const MOST_FRAMES: usize = 500;
/// Past this many bytes, a log keeps only each order's last frame.
const TRIM_FRAMES_PAST: u64 = 8 << 20;

#[derive(Serialize, Deserialize)]
pub struct Commit {
    pub(super) title: GameTitle,
    pub(super) progress: SharedProgress,
    pub(super) frames: Vec<StoredFrame>,
    pub(super) game: Match,
}

impl Stored for Commit {
    const NAME: &str = "Commit";

    fn is_sound(&self) -> bool {
        self.game.is_sound()
    }
}

impl Commit {
    /// Drops the frames that this log has no use or room for.
    pub(super) fn trimmed_for(mut self, log: &SharedLog<Self>) -> Self {
        // Each member's own copy tells them when it is their move.
        self.frames.retain(|frame| !frame.entry.is_a_handover());
        let most = if log.path().length() < TRIM_FRAMES_PAST { MOST_FRAMES } else { 1 };
        self.frames.drain(..self.frames.len().saturating_sub(most));
        self
    }
}

pub fn members(game: &Match) -> BTreeSet<FileName> {
    game.seats.iter().filter_map(|seat| seat.member.as_ref()?.parse().ok()).collect()
}

/// Only a member's own seats take orders from their keyboard.
pub fn as_seen_by(member: &FileName, mut game: Match) -> Match {
    for seat in &mut game.seats {
        seat.player = match &seat.member {
            Some(name) if name == member.as_str() => Player::Human,
            Some(_) => Player::Remote,
            None => Player::Computer,
        };
    }
    game
}
