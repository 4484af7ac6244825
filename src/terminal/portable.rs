//! Input where there is no `poll`, from crossterm's events.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::Key;

#[cfg(not(unix))]
pub use source::{InputSource, JobControl, Shutdown};

#[cfg(not(unix))]
mod source {
    use std::{collections::VecDeque, fs::File, io, time::Duration};

    use crossterm::event::{self, Event, MouseButton, MouseEventKind};
    use ratatui::layout::Size;

    use crate::terminal::{Capabilities, Input, Scroll, Suspending, Woken};

    /// There is no job control.
    pub struct JobControl;

    impl JobControl {
        pub fn begin(_: Suspending) -> io::Result<Self> {
            Ok(Self)
        }

        pub fn suspend(&self) {}

        pub fn wait_for_foreground(&self) -> bool {
            false
        }
    }

    /// There are no signals to watch for.
    pub struct Shutdown;

    impl Shutdown {
        pub fn watch() -> io::Result<Self> {
            Ok(Self)
        }

        pub fn is_a_takeover(&self) -> bool {
            false
        }

        /// Only a line can be waited for, so news comes with the next.
        pub fn wait(&self, _bell: Option<&File>, _timeout: Option<Duration>) -> Woken {
            Woken::Input
        }

        pub fn wait_for_bell(&self, _bell: Option<&File>, timeout: Duration) -> Woken {
            std::thread::sleep(timeout);
            Woken::Timeout
        }
    }

    impl io::Read for &Shutdown {
        fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
            io::stdin().read(bytes)
        }
    }

    /// No more typeahead than this is read, so that a flood of keys cannot hold the game up.
    const MOST_TYPEAHEAD: usize = 4096;

    pub struct InputSource {
        pending: VecDeque<Input>,
    }

    impl InputSource {
        pub fn open(_: &Capabilities, _: &Shutdown, _bell: Option<File>) -> io::Result<Self> {
            #[cfg(windows)]
            crossterm::ansi_support::supports_ansi();
            Ok(Self { pending: VecDeque::new() })
        }

        pub fn screen_size() -> Option<Size> {
            crossterm::terminal::size().ok().map(Size::from)
        }

        pub fn next_input(&mut self, timeout: Option<Duration>) -> Option<Input> {
            self.pending.pop_front().or_else(|| read(timeout))
        }

        pub fn retain_pending(&mut self, keep: impl Fn(&Input) -> bool) {
            self.pending
                .extend(std::iter::from_fn(|| read(Some(Duration::ZERO))).take(MOST_TYPEAHEAD));
            self.pending.retain(keep);
        }
    }

    fn read(timeout: Option<Duration>) -> Option<Input> {
        while timeout.is_none_or(|timeout| event::poll(timeout).unwrap_or(true)) {
            match event::read() {
                Ok(Event::Key(event)) => {
                    if let Some(key) = super::translate(event) {
                        return Some(Input::Key(key));
                    }
                }
                Ok(Event::Paste(text)) => return Some(Input::Paste(text)),
                Ok(Event::Mouse(mouse)) => match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => {
                        return Some(Input::Click((mouse.column, mouse.row).into()));
                    }
                    MouseEventKind::ScrollUp => return Some(Input::Wheel(Scroll::Up)),
                    MouseEventKind::ScrollDown => return Some(Input::Wheel(Scroll::Down)),
                    _ => {}
                },
                Ok(Event::Resize(..)) => return Some(Input::Redraw),
                Ok(_) => {}
                Err(_) => return Some(Input::Closed),
            }
        }
        None
    }
}

fn translate(event: KeyEvent) -> Option<Key> {
    if event.kind == KeyEventKind::Release {
        return None;
    }
    // Windows reports AltGr as Ctrl and Alt together.
    let control = event.modifiers.contains(KeyModifiers::CONTROL)
        && !event.modifiers.contains(KeyModifiers::ALT);
    Some(match event.code {
        KeyCode::Char(letter) if control => Key::Ctrl(letter.to_ascii_lowercase()),
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::F(number) => Key::F(number),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        _ => return None,
    })
}

#[test]
fn releases_are_ignored_and_altgr_types_its_letter() {
    let key =
        |modifiers, kind| translate(KeyEvent::new_with_kind(KeyCode::Char('@'), modifiers, kind));
    assert_eq!(key(KeyModifiers::NONE, KeyEventKind::Release), None);
    assert_eq!(
        key(KeyModifiers::CONTROL | KeyModifiers::ALT, KeyEventKind::Press),
        Some(Key::Char('@'))
    );
}
