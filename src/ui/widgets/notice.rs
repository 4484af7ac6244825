//! Paragraphs that must be seen before play goes on.

use ratatui::{Frame, layout::Margin, widgets::Paragraph};

use super::pop_up;
use crate::ui::{
    App, Flow, Hotspots, Press, Screen,
    keys::{Hint, Verb},
    style::{Ink, wrapped},
};

const WIDTH: u16 = 70;
const MOST_ROWS: usize = 99;

/// Any key closes it.
pub struct Notice(pub Vec<String>);

impl Screen for Notice {
    fn draw(&mut self, _: &App, frame: &mut Frame, hotspots: &mut Hotspots) {
        let rows: Vec<_> = self.0.iter().flat_map(|text| wrapped(text, Ink::Text, WIDTH)).collect();
        let area = pop_up(frame, "Note", WIDTH, rows.len().min(MOST_ROWS) as u16 + 2);
        frame.render_widget(Paragraph::new(rows), area.inner(Margin::new(0, 1)));
        hotspots.add_keys(frame.area(), [Verb::Confirm]);
    }

    fn press(&mut self, _: &mut App, _: Press) -> Flow {
        Flow::Pop
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        vec![(Verb::Confirm, "go on")]
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
