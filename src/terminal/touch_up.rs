//! Sending a few parts of a frame. A whole one has every cell compared and wiped, and for a step
//! that takes longer than all the rest.

use ratatui::{
    Frame, Terminal,
    backend::Backend,
    buffer::Cell,
    layout::{Position, Rect},
};

use super::cells::{cells, characters};

/// All that a drawing has changed since the last.
pub struct TouchUp {
    pub areas: Vec<Rect>,
    pub cursor: Position,
}

/// Sends what `render` has drawn, and returns true. If it cannot say what that is, nothing is sent.
pub fn touch_up<B: Backend>(
    terminal: &mut Terminal<B>,
    render: impl FnOnce(&mut Frame) -> Option<TouchUp>,
) -> Result<bool, B::Error> {
    let Some(TouchUp { areas, cursor }) = render(&mut terminal.get_frame()) else {
        terminal.current_buffer_mut().reset();
        return Ok(false);
    };
    let mut canvas = std::mem::take(terminal.current_buffer_mut());
    let backend = terminal.backend_mut();
    let sent = backend.draw(areas.iter().flat_map(|&area| characters(area, &canvas)));
    let sent =
        sent.and_then(|()| backend.set_cursor_position(cursor)).and_then(|()| backend.flush());
    areas.into_iter().for_each(|area| cells(area, &mut canvas).for_each(Cell::reset));
    *terminal.current_buffer_mut() = canvas;
    sent.map(|()| true)
}
