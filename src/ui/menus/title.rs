//! The main menu: the game's name and picture, and one list under headings.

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
    /// The heading that each choice comes under.
    pub sections: Vec<&'static str>,
}

impl TitleScreen {
    /// Its rows, and which of them is chosen.
    fn list(&self) -> (Vec<Row>, usize) {
        let (menu, mut rows, mut chosen) = (&self.picker.menu, Vec::new(), 0);
        for (index, choice) in menu.choices.iter().enumerate() {
            if index == 0 || self.sections[index] != self.sections[index - 1] {
                rows.push(
                    label(format!(
                        "{:─<1$}",
                        format!("─ {} ", self.sections[index]),
                        LIST_WIDTH.into()
                    ))
                    .into(),
                );
            }
            let width = usize::from(LIST_WIDTH) - 2;
            let text = fitted(&format!("{:16}{}", choice.label, choice.detail), width);
            rows.push(if index == menu.at {
                chosen = rows.len();
                Row::styled(format!("▸ {text}"), Style::from(Ink::Accent).reversed())
            } else {
                line![inked(format!("  {text}"), Ink::Text)]
            });
        }
        (rows, chosen)
    }
}

impl Screen for TitleScreen {
    fn draw(&mut self, _: &App, frame: &mut Frame) {
        let (menu, (rows, chosen)) = (&self.picker.menu, self.list());
        let area = pop_up(frame, &menu.title, PICTURE_WIDTH + LIST_WIDTH, 21);
        let [list, right] = area.layout(&Layout::horizontal([LIST_WIDTH, PICTURE_WIDTH]));
        let about = Rect { y: area.bottom() - 1, height: 1, ..area };
        let ink = |row| match row {
            0..4 => Ink::Friend,
            4..11 => Ink::Door,
            _ => Ink::Wall,
        };
        let drawn = PICTURE.lines().enumerate().map(|(row, text)| line![inked(text, ink(row))]);
        frame.render_widget(
            Text::from_iter([Row::default()].into_iter().chain(drawn)),
            Rect { x: right.x + 1, width: right.width - 1, ..right },
        );
        let said = menu.choices.get(menu.at).map_or("", |choice| &choice.about);
        frame.render_widget(inked(said.to_string(), Ink::Faint), about);
        let list = Rect { height: list.height - 1, ..list };
        let overflow = rows.len().saturating_sub(list.height.into());
        // The row after the chosen one stays in view, to bear the mark that there are more.
        let first = (chosen + 2).saturating_sub(list.height.into()).min(overflow);
        let (shown, count) = (first..first + usize::from(list.height), rows.len());
        frame.render_widget(Text::from_iter(rows.into_iter().skip(first)), list);
        mark_cut_ends(shown, count, list, frame.buffer_mut());
        frame.set_cursor_position(Position::new(list.x, list.y + (chosen - first) as u16));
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
