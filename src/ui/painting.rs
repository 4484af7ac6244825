//! Getting the stack of screens onto the terminal.

use ratatui::{
    Frame,
    layout::Size,
    widgets::{Paragraph, Wrap},
};

use super::{
    Interface,
    keys::Verb,
    widgets::{StatusLines, dim},
};

/// A row short of the usual, for the status line of tmux.
const SMALLEST: Size = Size::new(80, 23);

impl Interface {
    pub(super) fn draw(&mut self, frame: &mut Frame) {
        let area = frame.area();
        if fits(area.as_size()) {
            self.draw_screens(frame);
        } else {
            let quit = self.app.keys.name(Verb::Quit);
            let notice = format!("Too small: Cadre needs {SMALLEST}. {quit} saves and quits.");
            frame.render_widget(Paragraph::new(notice).wrap(Wrap::default()), area);
        }
        self.app.theme.apply(frame.buffer_mut());
    }

    fn draw_screens(&mut self, frame: &mut Frame) {
        let attention = self.attention();
        let Self { app, stack, .. } = self;
        let Some((top, beneath)) = stack.split_last_mut() else { return };
        if top.is_overlay()
            && let Some(backdrop) = beneath.iter_mut().rfind(|it| !it.is_overlay())
        {
            backdrop.draw(app, frame);
            dim(frame.buffer_mut());
        }
        top.draw(app, frame);
        frame.render_widget(StatusLines { app, hints: top.hints(app), attention }, frame.area());
    }
}

pub fn fits(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}
