//! Input where there is no `poll`, from crossterm's events.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::Key;

#[cfg(not(unix))]
pub use source::{JobControl, Shutdown, Source};

#[cfg(not(unix))]
mod source {
    use std::{collections::VecDeque, fs::File, io, time::Duration};

    use crossterm::event::{self, Event};

    use ratatui::layout::Size;

    use crate::terminal::{Abilities, Input, Suspending, Woken};

    /// There is no job control.
    pub struct JobControl;

    impl JobControl {
        pub fn begin(_: Suspending) -> io::Result<Self> {
            Ok(Self)
        }

        pub fn suspend(&self) {}

        pub fn waits_for_foreground(&self) -> bool {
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
        pub fn wait(&self, _bell: Option<&File>, _patience: Option<Duration>) -> Woken {
            Woken::Input
        }

        pub fn wait_for_bell(&self, _bell: Option<&File>, patience: Duration) -> Woken {
            std::thread::sleep(patience);
            Woken::Timeout
        }
    }

    impl io::Read for &Shutdown {
        fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
            io::stdin().read(bytes)
        }
    }

    pub struct Source(VecDeque<Input>);

    impl Source {
        pub fn open(_: &Abilities, _: &Shutdown, _bell: Option<File>) -> io::Result<Self> {
            #[cfg(windows)]
            crossterm::ansi_support::supports_ansi();
            Ok(Self(VecDeque::new()))
        }

        pub fn size() -> Option<Size> {
            crossterm::terminal::size().ok().map(Size::from)
        }

        pub fn next(&mut self, patience: Option<Duration>) -> Option<Input> {
            self.0.pop_front().or_else(|| read(patience))
        }

        pub fn discard(&mut self, keep: impl Fn(&Input) -> bool) {
            self.0.extend(std::iter::from_fn(|| read(Some(Duration::ZERO))).take(4096));
            self.0.retain(keep);
        }
    }

    fn read(patience: Option<Duration>) -> Option<Input> {
        while patience.is_none_or(|it| event::poll(it).unwrap_or(true)) {
            match event::read() {
                Ok(Event::Key(event)) if super::translate(event).is_some() => {
                    return super::translate(event).map(Input::Key);
                }
                Ok(Event::Paste(text)) => return Some(Input::Paste(text)),
                Ok(Event::Resize(..)) => return Some(Input::Disturbed),
                Ok(_) => {}
                Err(_) => return Some(Input::Closed),
            }
        }
        None
    }
}

fn translate(event: KeyEvent) -> Option<Key> {
    // Windows reports AltGr as Ctrl and Alt together.
    let control = event.modifiers.contains(KeyModifiers::CONTROL)
        && !event.modifiers.contains(KeyModifiers::ALT);
    Some(match event.code {
        _ if event.kind == KeyEventKind::Release => return None,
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
    let at =
        |modifiers, kind| translate(KeyEvent::new_with_kind(KeyCode::Char('@'), modifiers, kind));
    assert_eq!(at(KeyModifiers::NONE, KeyEventKind::Release), None);
    assert_eq!(
        at(KeyModifiers::CONTROL | KeyModifiers::ALT, KeyEventKind::Press),
        Some(Key::Char('@'))
    );
}
