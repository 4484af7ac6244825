//! Bytes into keys: by the terminal's own terminfo entry first, and then as most terminals mean them.

use std::time::Duration;

use super::{Input, Key, abilities::Sequence};

const ESC: u8 = 0x1b;
const PASTE_END: &[u8] = b"\x1b[201~";
const LONGEST_SEQUENCE: usize = 64;
const LONGEST_PASTE: usize = 1024;

#[derive(Default)]
pub struct Decoder {
    listed: Vec<Sequence>,
    pending: Vec<u8>,
    paste: Option<Vec<u8>>,
    after_return: bool,
}

impl Decoder {
    pub fn new(listed: Vec<Sequence>) -> Self {
        Self { listed, ..Self::default() }
    }

    /// How long to wait for the rest of a sequence, if one has begun.
    pub fn patience(&self) -> Option<Duration> {
        match (&self.paste, &self.pending[..]) {
            (Some(_), _) => Some(Duration::from_secs(5)),
            (_, []) => None,
            (_, [ESC]) => Some(Duration::from_millis(100)),
            _ => Some(Duration::from_secs(1)),
        }
    }

    /// No more has come: a lone Esc was the key itself, and anything else is given up on.
    pub fn expire(&mut self) -> Option<Input> {
        let was_esc = std::mem::take(&mut self.pending) == [ESC] && self.paste.is_none();
        self.paste = None;
        was_esc.then_some(Input::Key(Key::Esc))
    }

    pub fn feed(&mut self, byte: u8, found: &mut impl Extend<Input>) {
        self.pending.push(byte);
        if self.paste.is_some() {
            return found.extend(self.continue_paste());
        }
        let after_return = std::mem::replace(&mut self.after_return, byte == b'\r');
        let listed = self.listed.iter().find(|(bytes, _)| *bytes == self.pending);
        let key = match self.pending[..] {
            _ if listed.is_some() => listed.and_then(|&(_, key)| key),
            [ESC] | [ESC, b'[' | b'O'] | [ESC, b'[', b'['] => return,
            [ESC, b'[', b'2', b'0', b'0', b'~'] => {
                self.paste = Some(Vec::new());
                None
            }
            [ESC, b'[', b'[', letter @ b'A'..=b'E'] => Some(Key::F(letter - b'A' + 1)),
            [ESC, b'[', b'M', ref report @ ..] if is_part_of_a_click(report) => return,
            [ESC, b'[', b'M', ..] => None,
            // Rxvt ends a shifted key with what is otherwise the middle of a sequence.
            [ESC, b'[', b'0'..=b'9', .., b'$'] => None,
            [ESC, b'[' | b'O', .., 0x20..=0x3f] if self.pending.len() < LONGEST_SEQUENCE => return,
            [ESC, b'[', ref arguments @ .., b'~'] => numbered(arguments),
            [ESC, b'O', last @ 0x40..=0x7e] => keypad(last).or(lettered(last)),
            [ESC, b'[', last @ 0x40..=0x7e] => lettered(last),
            [ESC, b'[' | b'O', .., last @ 0x40..=0x7e] => lettered(last).filter(survives_modifiers),
            [b'\n'] if after_return => None,
            [single @ 0..=0x7f] => plain(single),
            // Whatever had begun is broken off by this byte, which starts afresh.
            [first, .., 0..=0x7f] | [first @ ESC, .., _] => {
                if first == ESC && self.pending.len() == 2 {
                    found.extend([Input::Key(Key::Esc)]);
                }
                self.pending.clear();
                return self.feed(byte, found);
            }
            _ => match std::str::from_utf8(&self.pending) {
                Err(error) if error.error_len().is_none() => return,
                text => text
                    .ok()
                    .and_then(|it| it.chars().next())
                    .filter(|it| !it.is_control())
                    .map(Key::Char),
            },
        };
        self.pending.clear();
        found.extend(key.map(Input::Key));
    }

    fn continue_paste(&mut self) -> Option<Input> {
        if self.pending == PASTE_END {
            self.pending.clear();
            return self
                .paste
                .take()
                .map(|text| Input::Paste(String::from_utf8_lossy(&text).into()));
        }
        while !PASTE_END.starts_with(&self.pending) {
            let byte = self.pending.remove(0);
            if let Some(text) = &mut self.paste
                && text.len() < LONGEST_PASTE
            {
                text.push(byte);
            }
        }
        None
    }
}

/// A mouse report is three characters, which in one mode are UTF-8.
fn is_part_of_a_click(report: &[u8]) -> bool {
    let tails = report.windows(2).filter(|pair| matches!(pair, [0xc2..=0xdf, 0x80..=0xbf]));
    report.len() - tails.count() < 3
}

/// Shift-Up is still Up, but terminfo calls Shift-F1 another key.
fn survives_modifiers(key: &Key) -> bool {
    !matches!(key, Key::F(_))
}

fn plain(byte: u8) -> Option<Key> {
    Some(match byte {
        b'\r' | b'\n' => Key::Enter,
        b'\t' => Key::Tab,
        0x08 | 0x7f => Key::Backspace,
        1..=26 => Key::Ctrl(char::from(b'a' + byte - 1)),
        0x20..=0x7e => Key::Char(char::from(byte)),
        _ => return None,
    })
}

fn lettered(last: u8) -> Option<Key> {
    Some(match last {
        b'A' => Key::Up,
        b'B' => Key::Down,
        b'C' => Key::Right,
        b'D' => Key::Left,
        b'H' => Key::Home,
        b'F' => Key::End,
        b'Z' => Key::BackTab,
        b'P'..=b'S' => Key::F(last - b'P' + 1),
        _ => return None,
    })
}

/// The keypad in application mode, whose digits are directions.
fn keypad(last: u8) -> Option<Key> {
    Some(match last {
        b'M' => Key::Enter,
        b'q' => Key::End,
        b'r' => Key::Down,
        b's' => Key::PageDown,
        b't' => Key::Left,
        b'v' => Key::Right,
        b'w' => Key::Home,
        b'x' => Key::Up,
        b'y' => Key::PageUp,
        _ => return None,
    })
}

fn numbered(arguments: &[u8]) -> Option<Key> {
    let mut arguments = std::str::from_utf8(arguments).ok()?.split(';');
    let number: u8 = arguments.next()?.parse().ok()?;
    let key = match number {
        1 | 7 => Key::Home,
        3 => Key::Delete,
        4 | 8 => Key::End,
        5 => Key::PageUp,
        6 => Key::PageDown,
        11..=15 => Key::F(number - 10),
        17..=21 => Key::F(number - 11),
        23 | 24 => Key::F(number - 12),
        _ => return None,
    };
    Some(key).filter(|key| arguments.next().is_none() || survives_modifiers(key))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decode(bytes: &[u8]) -> Vec<Input> {
        let (mut decoder, mut found) = (Decoder::default(), Vec::new());
        bytes.iter().for_each(|&byte| decoder.feed(byte, &mut found));
        found.extend(decoder.expire());
        found
    }

    fn keys<const N: usize>(keys: [Key; N]) -> [Input; N] {
        keys.map(Input::Key)
    }

    #[test]
    fn arrows_and_keypads_read_the_same_in_every_mode() {
        assert_eq!(decode(b"\x1b[A\x1bOA\x1bOx\x1b[1;5A"), keys([Key::Up; 4]));
        assert_eq!(decode(b"\x1b[F\x1bOq\x1b[4~"), keys([Key::End; 3]));
    }

    #[test]
    fn esc_and_a_quick_key_are_two_keys() {
        assert_eq!(
            decode(b"\x1bx\x1b\x1b[B\x1b"),
            keys([Key::Esc, Key::Char('x'), Key::Esc, Key::Down, Key::Esc])
        );
    }

    #[test]
    fn both_backspaces_one_enter_and_altgr_letters_are_read() {
        let expected = [Key::Backspace, Key::Backspace, Key::Enter, Key::Char('€'), Key::Char('k')];
        assert_eq!(decode(b"\x08\x7f\r\n\xe2\x82\xac\xc3k"), keys(expected));
    }

    #[test]
    fn a_click_or_the_wheel_is_nothing_in_any_mouse_mode() {
        let reports: [&[u8]; 7] = [
            b"\x1b[M Q!",
            b"\x1b[M`\xa0e",
            b"\x1b[M \xc2\xa0e",
            b"\x1b[M#e\xc2\xa0",
            b"\x1b[<0;49;5M\x1b[<0;49;5m",
            b"\x1b[96;49;5M",
            b"\x1b[I\x1b[O",
        ];
        for report in reports {
            assert_eq!(decode(&[report, b"k"].concat()), keys([Key::Char('k')]), "{report:?}");
        }
    }

    #[test]
    fn pasted_text_is_never_keys() {
        let pasted = [Input::Paste("eQ\x1b[A".into()), Input::Key(Key::Char('k'))];
        assert_eq!(decode(b"\x1b[200~eQ\x1b[A\x1b[201~k"), pasted);
        assert_eq!(decode(b"\x1b[200~never ended"), []);
    }
}
