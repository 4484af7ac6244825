//! The parts that screens are made of. Both games use them.

mod board;
mod field;
mod form;
mod frames;
mod layout;
mod log;
mod menu;
mod notice;
mod picker;
mod playback;
mod reader;
mod status;
mod top_bar;

pub use board::{
    Board, Effect, Fallen, Finish, Following, Footprint, Ground, Haze, Highlight, KeyEntry,
    KeyPane, Light, MapPane, Place, Scale, Shape, Sign, Tile, Token, Viewport, arrow, sample,
    stand_in, tint_mark,
};
pub use field::{TextField, TypedLine};
pub use form::Form;
pub use frames::{Anchor, Wipe, boxed, dim, inside, pop_up, pop_up_at, ruled, stage};
pub use layout::{Panes, cut_bottom, cut_right, cut_top};
pub use log::{Advice, LogPane, turning_points, whole_log};
pub use menu::{Choice, MENU_HINTS, Menu, mark_cut_ends};
pub use notice::Notice;
pub use picker::{OnPick, Picker, confirm, on_pick, question};
pub use playback::{Animation, Playback};
pub use reader::{Page, Reader};
pub use status::StatusLines;
pub use top_bar::TopBar;
