//! A line of text to type.

use ratatui::{Frame, text::Span};
use tui_input::{Input, InputRequest};
use unicode_width::UnicodeWidthStr;

use super::pop_up;
use crate::{
    plain::is_harmless,
    store::FileName,
    terminal::Key,
    ui::{
        App, Flow, Hotspots, KeyMode, Press, Screen,
        keys::{Hint, Verb},
        style::{Ink, inked},
    },
};

type Submit = Box<dyn Fn(&mut App, &str) -> Flow>;

/// Asks for a name.
pub struct TextField {
    title: &'static str,
    input: TypedLine,
    submit: Submit,
}

impl TextField {
    /// Asks for a name that is fit to be a file's.
    pub fn new(title: &'static str, submit: impl Fn(&mut App, FileName) -> Flow + 'static) -> Self {
        Self::for_any_text(title, move |app, text| match text.parse() {
            Ok(name) => submit(app, name),
            Err(why) => app.refuse(why),
        })
    }

    pub fn for_any_text(
        title: &'static str,
        submit: impl Fn(&mut App, &str) -> Flow + 'static,
    ) -> Self {
        Self { title, input: TypedLine::default(), submit: Box::new(submit) }
    }
}

impl Screen for TextField {
    fn draw(&mut self, _: &App, frame: &mut Frame, _: &mut Hotspots) {
        let area = pop_up(frame, self.title, FileName::LONGEST as u16 + 8, 1);
        let prompt = inked("Name: ", Ink::Faint);
        let cursor = area.x + (prompt.width() + self.input.cursor()) as u16;
        frame.render_widget(prompt + Span::styled(self.input.text(), Ink::Strong), area);
        frame.set_cursor_position((cursor, area.y));
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        match (press.key, press.verb) {
            (Key::Char(letter), _) => self.paste(&letter.to_string()),
            (Key::Enter, _) | (_, Some(Verb::Confirm)) => {
                return (self.submit)(app, self.input.text());
            }
            (Key::Esc, _) | (_, Some(Verb::Back)) => return Flow::Pop,
            (key, _) => self.input.edit(key),
        }
        Flow::Stay
    }

    fn paste(&mut self, text: &str) {
        self.input.insert(text);
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        vec![(Verb::Confirm, "save"), (Verb::Back, "back")]
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn key_mode(&self) -> KeyMode {
        KeyMode::ForText
    }
}

/// What has been typed so far, and where the cursor is in it.
#[derive(Default)]
pub struct TypedLine(Input);

impl TypedLine {
    pub fn text(&self) -> &str {
        self.0.value()
    }

    /// Returns the cursor's column.
    pub fn cursor(&self) -> usize {
        self.0.visual_cursor()
    }

    /// Adds as much of some text as is harmless and fits.
    pub fn insert(&mut self, text: &str) {
        for letter in text.chars().filter(|&letter| is_harmless(letter)) {
            let typed = self.text();
            if typed.width().max(typed.chars().count()) < FileName::LONGEST {
                self.0.handle(InputRequest::InsertChar(letter));
            }
        }
    }

    /// Acts on a key that moves the cursor or deletes, and ignores any other.
    pub fn edit(&mut self, key: Key) {
        if let Some(edit) = edit_for(key) {
            self.0.handle(edit);
        }
    }
}

fn edit_for(key: Key) -> Option<InputRequest> {
    Some(match key {
        Key::Backspace => InputRequest::DeletePrevChar,
        Key::Delete => InputRequest::DeleteNextChar,
        Key::Left => InputRequest::GoToPrevChar,
        Key::Right => InputRequest::GoToNextChar,
        Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
        Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
        Key::Ctrl('w') => InputRequest::DeletePrevWord,
        Key::Ctrl('u') => InputRequest::DeleteLine,
        _ => return None,
    })
}
