//! The main menu is drawn as one list under headings, beside the game's name and picture.

use ratatui::{
    Frame,
    layout::{Layout, Position, Rect},
    macros::line,
    style::Style,
    text::Text,
};

use crate::ui::{
    App, Flow, Press, Screen,
    keys::Hint,
    style::{Ink, Row, fitted, inked, label},
    widgets::{Picker, mark_cut_ends, pop_up},
};

const PICTURE: &str = include_str!("../../../assets/title.txt");
const PICTURE_WIDTH: u16 = 39;
const LIST_WIDTH: u16 = 37;

pub struct TitleScreen {
    pub picker: Picker,
    /// Each choice comes under the heading that has its index here.
    pub sections: Vec<&'static str>,
}

impl TitleScreen {
    /// Returns the rows of the list, and the index of the chosen one.
    fn rows(&self) -> (Vec<Row>, usize) {
        let menu = &self.picker.menu;
        let width = usize::from(LIST_WIDTH);
        let mut rows = Vec::new();
        let mut chosen_row = 0;
        for (index, choice) in menu.choices.iter().enumerate() {
            if index == 0 || self.sections[index] != self.sections[index - 1] {
                let heading = format!("─ {} ", self.sections[index]);
                rows.push(label(format!("{heading:─<width$}")).into());
            }
            let text = fitted(&format!("{:16}{}", choice.label, choice.detail), width - 2);
            if index == menu.selected {
                chosen_row = rows.len();
                rows.push(Row::styled(format!("▸ {text}"), Style::from(Ink::Accent).reversed()));
            } else {
                rows.push(line![inked(format!("  {text}"), Ink::Text)]);
            }
        }
        (rows, chosen_row)
    }

    fn draw_list(&self, frame: &mut Frame, area: Rect) {
        let (rows, chosen_row) = self.rows();
        let count = rows.len();
        let height = usize::from(area.height);
        // The row after the chosen one stays in view, to bear the mark that there are more.
        let first = (chosen_row + 2).min(count).saturating_sub(height);
        frame.render_widget(Text::from_iter(rows.into_iter().skip(first)), area);
        mark_cut_ends(first..first + height, count, area, frame.buffer_mut());
        frame.set_cursor_position(Position::new(area.x, area.y + (chosen_row - first) as u16));
    }
}

fn picture() -> Text<'static> {
    let mut rows = vec![Row::default()];
    for (index, text) in PICTURE.lines().enumerate() {
        let ink = match index {
            0..4 => Ink::Friend,
            4..11 => Ink::Door,
            _ => Ink::Wall,
        };
        rows.push(line![inked(text, ink)]);
    }
    rows.into()
}

impl Screen for TitleScreen {
    fn draw(&mut self, _: &App, frame: &mut Frame) {
        let menu = &self.picker.menu;
        let area = pop_up(frame, &menu.title, PICTURE_WIDTH + LIST_WIDTH, 21);
        let [left, right] = area.layout(&Layout::horizontal([LIST_WIDTH, PICTURE_WIDTH]));
        frame.render_widget(picture(), Rect { x: right.x + 1, width: right.width - 1, ..right });
        let about = menu.choices.get(menu.selected).map_or("", |choice| &choice.about);
        let last_row = Rect { y: area.bottom() - 1, height: 1, ..area };
        frame.render_widget(inked(about.to_string(), Ink::Faint), last_row);
        self.draw_list(frame, Rect { height: left.height - 1, ..left });
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        self.picker.press(app, press)
    }

    fn hints(&self, app: &App) -> Vec<Hint> {
        self.picker.hints(app)
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
