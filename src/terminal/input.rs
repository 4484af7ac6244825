//! What a front end can be waiting for.

use ratatui::layout::Position;

use super::Key;

/// Something that has happened to a full-screen game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Paste(String),
    /// The main button of the pointer has been pressed on this cell.
    Click(Position),
    Wheel(Scroll),
    /// The screen has changed size, or may have been drawn over.
    Redraw,
    /// Another process has rung the bell.
    #[cfg_attr(windows, expect(dead_code, reason = "only Unix has a bell"))]
    Bell,
    /// The line has dropped, or the program has been told to end.
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scroll {
    Up,
    Down,
    Left,
    Right,
}

/// Why a wait for a line of input has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Woken {
    /// There is input to read, or it has come to its end.
    Input,
    Bell,
    Timeout,
}
