//! A line of text to type.

use ratatui::layout::Position;
use unicode_width::UnicodeWidthStr;

use crate::{
    store::FileName,
    terminal::Key,
    ui::{
        App, Flow, Listening, Press, Screen,
        keys::{Hint, Verb},
        paint::{Canvas, Ink, inked},
    },
};

type Submit = Box<dyn Fn(&mut App, FileName) -> Flow>;

/// Asks for a name that will become a file's.
pub struct TextField {
    title: &'static str,
    text: String,
    submit: Submit,
}

impl TextField {
    pub fn new(title: &'static str, submit: impl Fn(&mut App, FileName) -> Flow + 'static) -> Self {
        Self { title, text: String::new(), submit: Box::new(submit) }
    }
}

impl Screen for TextField {
    fn draw(&self, _: &App, canvas: &mut Canvas) {
        let area = canvas.popup(self.title, FileName::LONGEST as u16 + 8, 1);
        canvas.rows(area, [&vec![inked("Name: ", Ink::Faint), inked(&self.text, Ink::Strong)]]);
        canvas.cursor = Some(Position::new(area.x + 6 + self.text.width() as u16, area.y));
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        match (press.key, press.verb) {
            (Key::Char(letter), _) => self.paste(&letter.to_string()),
            (Key::Backspace, _) => _ = self.text.pop(),
            (Key::Enter, _) | (_, Some(Verb::Confirm)) => match self.text.parse() {
                Ok(name) => return (self.submit)(app, name),
                Err(why) => app.message = Some(why),
            },
            (Key::Esc, _) | (_, Some(Verb::Back)) => return Flow::Pop,
            _ => {}
        }
        Flow::Stay
    }

    fn paste(&mut self, text: &str) {
        for letter in text.chars().filter(|it| !it.is_control()) {
            if self.text.width().max(self.text.chars().count()) < FileName::LONGEST {
                self.text.push(letter);
            }
        }
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        vec![(Verb::Confirm, "save"), (Verb::Back, "back")]
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn listening(&self) -> Listening {
        Listening::ForText
    }
}
