//! Sending a few parts of a frame. A whole one has every cell compared and wiped, and for a step
//! that takes longer than all the rest.

use ratatui::{
    Frame, Terminal,
    backend::Backend,
    buffer::CellWidth,
    layout::{Position, Rect},
    widgets::{Clear, Widget},
};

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
    let places = areas.iter().flat_map(|area| area.positions());
    // The cell after a wide character is its second half.
    let is_shown = |at: &Position| {
        canvas.cell((at.x.wrapping_sub(1), at.y)).is_none_or(|it| it.cell_width() < 2)
    };
    let sent = backend.draw(places.filter(is_shown).map(|at| (at.x, at.y, &canvas[at])));
    let sent =
        sent.and_then(|()| backend.set_cursor_position(cursor)).and_then(|()| backend.flush());
    areas.into_iter().for_each(|area| Clear.render(area, &mut canvas));
    *terminal.current_buffer_mut() = canvas;
    sent.map(|()| true)
}
