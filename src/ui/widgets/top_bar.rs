//! The line above a game: what it is, how far it has got, and the one thing that presses.

use ratatui::{buffer::Buffer, layout::Rect, text::Span, widgets::Widget};

use crate::ui::style::{Ink, Row, Wash, abridged, inked, spread};

pub struct TopBar {
    pub title: String,
    /// These follow the title. The last are dropped first when room is short.
    pub details: Vec<Span<'static>>,
    /// This stands at the right, and is never cut.
    pub state: Row,
}

impl Widget for TopBar {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { title, details, state } = self;
        let room = usize::from(area.width).saturating_sub(state.width() + 2);
        let first_detail = details.first().map_or(0, |detail| detail.width() + 3);
        let title = abridged(&title, room.saturating_sub(first_detail + 1));
        let mut left = Row::from(inked(format!(" {title}"), Ink::Strong));
        for detail in details {
            if left.width() + detail.width() + 3 <= room {
                left.extend([inked(" · ", Ink::Faint), detail]);
            }
        }
        buf.set_style(area, Wash::Bar);
        spread(left, state, area.width).render(area, buf);
    }
}
