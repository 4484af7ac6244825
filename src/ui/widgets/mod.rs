//! The parts that screens are made of. Both games use them.

mod board;
mod field;
mod form;
mod frames;
mod log;
mod menu;
mod notice;
mod picker;
mod playback;
mod reader;
mod status;

pub use board::{
    BLAST, Badge, Board, MapPane, POINTER, Sign, Subject, TRACE, Tile, Viewport, WALLS,
};
pub use field::TextField;
pub use form::Form;
pub use frames::{Wipe, boxed, dim, inside, pop_up, ruled, stage, unit_width};
pub use log::{Advice, LogPane, turning_points, whole_log};
pub use menu::{Choice, MENU_HINTS, Menu, mark_cut_ends};
pub use notice::Notice;
pub use picker::{OnPick, Picker, confirm, on_pick, question};
pub use playback::Playback;
pub use reader::{Page, Reader};
pub use status::StatusLines;
