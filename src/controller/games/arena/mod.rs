//! An arena match in progress, and the frames that it makes.

mod challenge;
pub(super) mod drill;
mod frames;
mod running;
mod shared;

pub use challenge::Challenge;
pub use drill::{ARENA_DRILL, DrillStep};
pub use frames::handover;
pub use running::{ArenaOrder, RunningMatch};
pub use shared::{SharedProgress, Stakes};

use crate::{
    arena::Picture,
    controller::history::{Frame, GamePicture, StoredFrame},
};

/// Keeps the frames of a match, each with the picture of its board.
pub fn to_show(frames: Vec<StoredFrame>) -> Vec<Frame<Picture>> {
    let board = |picture| match picture {
        GamePicture::Arena(picture) => Some(picture),
        GamePicture::Mission(_) => None,
    };
    frames.into_iter().filter_map(|frame| frame.showing(board)).collect()
}
