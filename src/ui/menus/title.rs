//! The main menu is drawn as one list under headings, beside the game's name and picture.

use ratatui::{
    Frame,
    layout::{Constraint, Position, Rect},
    macros::line,
    style::Style,
    text::Text,
    widgets::Paragraph,
};

use crate::ui::{
    App, Confirming, Flow, Hotspots, Press, Screen,
    keys::Hint,
    pictures::Scenery,
    style::{Ink, Row, Wash, fitted, inked, label, wrapped},
    widgets::{Picker, TopBar, cut_bottom, cut_right, cut_top, mark_cut_ends, stage},
};

/// This is for a terminal that cannot show the painted one.
const PLAIN_PICTURE: &str = include_str!("../../../assets/art/title.txt");
const PLAIN_PICTURE_SIZE: [Constraint; 2] = [Constraint::Length(36), Constraint::Length(14)];
const LIST_WIDTH: u16 = 38;
const LABEL_WIDTH: usize = 18;

pub struct TitleScreen {
    pub picker: Picker,
    /// Each choice comes under the heading that has its index here.
    pub sections: Vec<&'static str>,
}

impl TitleScreen {
    /// Returns the rows of the list, and which of them each choice is on.
    fn rows(&self, is_roomy: bool) -> (Vec<Row>, Vec<usize>) {
        let menu = &self.picker.menu;
        let width = usize::from(LIST_WIDTH);
        let mut rows = Vec::new();
        let mut places = Vec::new();
        for (index, choice) in menu.choices.iter().enumerate() {
            if index == 0 || self.sections[index] != self.sections[index - 1] {
                if is_roomy && index > 0 {
                    rows.push(Row::default());
                }
                let heading = format!("─ {} ", self.sections[index]);
                rows.push(label(format!("{heading:─<width$}")).into());
            }
            let text =
                fitted(&format!("{:LABEL_WIDTH$}{}", choice.label, choice.detail), width - 2);
            places.push(rows.len());
            if index == menu.selected {
                rows.push(Row::styled(format!("► {text}"), Style::from(Ink::Accent).reversed()));
            } else {
                rows.push(line![inked(format!("  {text}"), Ink::Text)]);
            }
        }
        (rows, places)
    }

    fn draw_list(&self, frame: &mut Frame, area: Rect, hotspots: &mut Hotspots) {
        let is_roomy = self.rows(true).0.len() <= area.height.into();
        let (rows, places) = self.rows(is_roomy);
        let chosen = self.picker.menu.selected;
        let chosen_row = places[chosen];
        let count = rows.len();
        let height = usize::from(area.height);
        // The row after the chosen one stays in view, to bear the mark that there are more.
        let first = (chosen_row + 2).min(count).saturating_sub(height);
        frame.render_widget(Text::from_iter(rows.into_iter().skip(first)), area);
        mark_cut_ends(first..first + height, count, area, frame.buffer_mut());
        frame.set_cursor_position(Position::new(area.x, area.y + (chosen_row - first) as u16));
        for (index, &place) in places.iter().enumerate() {
            if let Some(row) = place.checked_sub(first).and_then(|shown| area.rows().nth(shown)) {
                hotspots.add_entry(row, index, chosen, Confirming::FirstClick);
            }
        }
        hotspots.scroll_list(chosen, places.len());
    }
}

fn plain_picture() -> Text<'static> {
    let row = |(index, text)| {
        let ink = match index {
            0..4 => Ink::Friend,
            4..11 => Ink::Door,
            _ => Ink::Wall,
        };
        line![inked(text, ink)]
    };
    PLAIN_PICTURE.lines().enumerate().map(row).collect()
}

impl Screen for TitleScreen {
    fn draw(&mut self, app: &App, frame: &mut Frame, hotspots: &mut Hotspots) {
        let menu = &self.picker.menu;
        let (bar, rest) = cut_top(stage(frame), 1);
        let details = vec![label("a game of squad tactics")];
        frame.render_widget(
            TopBar { title: menu.title.clone(), details, state: Default::default() },
            bar,
        );

        let (panel, right) = cut_right(rest, rest.width - LIST_WIDTH - 2);
        let (picture, caption) = cut_bottom(right, 3);
        frame.buffer_mut().set_style(panel, Wash::Panel);
        if app.theme.palette().is_some() {
            frame.render_widget(Scenery::on_watch("CADRE", &app.theme), picture);
        } else {
            let [width, height] = PLAIN_PICTURE_SIZE;
            frame.render_widget(plain_picture(), picture.centered(width, height));
        }
        if let Some(choice) = menu.choices.get(menu.selected) {
            // The list may have had to shorten the detail.
            let is_shortened = choice.detail.len() > usize::from(LIST_WIDTH) - LABEL_WIDTH - 2;
            let about = if is_shortened { &choice.detail } else { &choice.about };
            let rows = wrapped(about, Ink::Text, caption.width - 2);
            frame.render_widget(Paragraph::new(rows).centered(), caption);
        }
        let margin = u16::from(panel.height > 28);
        let list = Rect::new(1, panel.y + margin, LIST_WIDTH, panel.height - margin);
        self.draw_list(frame, list, hotspots);
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        self.picker.press(app, press)
    }

    fn hints(&self, app: &App) -> Vec<Hint> {
        self.picker.hints(app)
    }
}
