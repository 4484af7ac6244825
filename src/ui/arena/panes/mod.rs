//! These are the panes of the match screen. The board and the roll of units need only a picture, so
//! replays draw them too.

pub mod fight;
pub mod map;
pub mod order;
pub mod unit;
