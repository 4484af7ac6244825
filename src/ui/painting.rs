//! Getting the stack of screens onto the terminal.

use ratatui::{
    Frame, Terminal,
    backend::Backend,
    layout::{Position, Size},
    widgets::{Paragraph, Wrap},
};

use super::{
    Interface,
    keys::Verb,
    widgets::{Dim, StatusLines},
};
use crate::terminal::{TouchUp, touch_up};

/// A row short of the usual, for the status line of tmux.
const SMALLEST: Size = Size::new(80, 23);

impl Interface {
    /// Draws a frame, or if it can only the widgets that have changed.
    pub(super) fn show<B: Backend>(&mut self, terminal: &mut Terminal<B>) -> Result<(), B::Error> {
        let is_all_cached =
            fits(terminal.get_frame().area().as_size()) && self.cursor_if_all_cached().is_some();
        let may_touch_up =
            std::mem::replace(&mut self.was_all_cached, is_all_cached) && is_all_cached;
        if !(may_touch_up && touch_up(terminal, |frame| self.draw_changes(frame))?) {
            terminal.draw(|frame| self.draw(frame))?;
        }
        Ok(())
    }

    pub(super) fn draw(&mut self, frame: &mut Frame) {
        let area = frame.area();
        if fits(area.as_size()) {
            self.draw_screens(frame);
        } else {
            let quit = self.app.keys.name(Verb::Quit);
            let notice = format!("Too small: Cadre needs {SMALLEST}. {quit} saves and quits.");
            frame.render_widget(Paragraph::new(notice).wrap(Wrap::default()), area);
        }
        self.app.cache.get_mut().end_frame(frame.buffer_mut());
        frame.render_widget(&self.app.theme, area);
    }

    fn draw_changes(&mut self, frame: &mut Frame) -> Option<TouchUp> {
        self.app.cache.get_mut().begin_touch_up();
        self.draw_screens(frame);
        let areas = self.app.cache.get_mut().end_touch_up()?;
        areas.iter().for_each(|&area| frame.render_widget(&self.app.theme, area));
        Some(TouchUp { areas, cursor: self.cursor_if_all_cached()? })
    }

    fn draw_screens(&mut self, frame: &mut Frame) {
        let attention = self.attention();
        let Self { app, stack, .. } = self;
        let Some((top, beneath)) = stack.split_last_mut() else { return };
        if top.is_overlay()
            && let Some(backdrop) = beneath.iter_mut().rfind(|it| !it.is_overlay())
        {
            app.cache.get_mut().forget();
            backdrop.draw(app, frame);
            frame.render_widget(Dim, frame.area());
        }
        top.draw(app, frame);
        frame.render_widget(StatusLines { app, hints: top.hints(app), attention }, frame.area());
    }

    fn cursor_if_all_cached(&self) -> Option<Position> {
        let has_banner = self.app.message.is_some() || self.app.session.warning().is_some();
        self.stack.last()?.cursor_if_all_cached().filter(|_| !has_banner)
    }
}

pub fn fits(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}
