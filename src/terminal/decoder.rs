//! Bytes into keys: by the terminal's own terminfo entry first, and then as most terminals mean them.

use std::time::Duration;

use ratatui::layout::Position;

use super::{Input, Key, Scroll, abilities::KeySequence};

const ESC: u8 = 0x1b;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
const LONGEST_SEQUENCE: usize = 64;
const LONGEST_PASTE: usize = 1024;

/// An Esc that nothing follows within this time is the key itself.
const ESC_TIMEOUT: Duration = Duration::from_millis(100);
const SEQUENCE_TIMEOUT: Duration = Duration::from_secs(1);
const PASTE_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Decoder {
    from_terminfo: Vec<KeySequence>,
    /// The bytes of the sequence that has begun.
    pending: Vec<u8>,
    /// The text so far, while a paste is arriving.
    paste: Option<Vec<u8>>,
    /// The last byte was a carriage return, so a line feed now is part of the same Enter.
    is_after_return: bool,
}

/// What some bytes come to.
enum Reading {
    Unfinished,
    /// They are a whole sequence, which may mean nothing to the game.
    Finished(Option<Key>),
    /// They are a whole report from the pointer.
    Pointer(Option<Input>),
    /// The last byte cannot belong with the others, and so starts afresh.
    BrokenOff,
}

impl Decoder {
    pub fn new(from_terminfo: Vec<KeySequence>) -> Self {
        Self { from_terminfo, ..Self::default() }
    }

    /// Says how long to wait for the rest of a sequence, if one has begun.
    #[cfg_attr(windows, allow(dead_code, reason = "Windows has crossterm's events instead"))]
    pub fn timeout(&self) -> Option<Duration> {
        if self.paste.is_some() {
            return Some(PASTE_TIMEOUT);
        }
        match self.pending[..] {
            [] => None,
            [ESC] => Some(ESC_TIMEOUT),
            _ => Some(SEQUENCE_TIMEOUT),
        }
    }

    /// Accepts that no more is coming. A lone Esc was the key itself, and anything else is dropped.
    pub fn time_out(&mut self) -> Option<Input> {
        let was_esc = self.pending == [ESC] && self.paste.is_none();
        self.pending.clear();
        self.paste = None;
        was_esc.then_some(Input::Key(Key::Esc))
    }

    /// Takes one byte, and adds any input that it completes to `found`.
    pub fn feed(&mut self, byte: u8, found: &mut impl Extend<Input>) {
        self.pending.push(byte);
        if self.paste.is_some() {
            found.extend(self.continue_paste());
            return;
        }
        let is_after_return = std::mem::replace(&mut self.is_after_return, byte == b'\r');
        if self.pending == PASTE_START {
            self.paste = Some(Vec::new());
            self.pending.clear();
            return;
        }
        if is_after_return && self.pending == b"\n" {
            self.pending.clear();
            return;
        }
        let reading = match self.from_terminfo.iter().find(|known| known.bytes == self.pending) {
            Some(known) => Reading::Finished(known.key),
            None => read_as_most_terminals_mean(&self.pending),
        };
        match reading {
            Reading::Unfinished => {}
            Reading::Finished(key) => {
                self.pending.clear();
                found.extend(key.map(Input::Key));
            }
            Reading::Pointer(input) => {
                self.pending.clear();
                found.extend(input);
            }
            Reading::BrokenOff => {
                if let [ESC, _] = self.pending[..] {
                    found.extend([Input::Key(Key::Esc)]);
                }
                self.pending.clear();
                self.feed(byte, found);
            }
        }
    }

    fn continue_paste(&mut self) -> Option<Input> {
        if self.pending == PASTE_END {
            self.pending.clear();
            let text = self.paste.take()?;
            return Some(Input::Paste(String::from_utf8_lossy(&text).into()));
        }
        // Whatever cannot be the start of the closing sequence is text.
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

fn read_as_most_terminals_mean(bytes: &[u8]) -> Reading {
    use Reading::{BrokenOff, Finished, Unfinished};
    match *bytes {
        [ESC] | [ESC, b'[' | b'O'] | [ESC, b'[', b'['] => Unfinished,
        // The Linux console has its own form of F1 to F5.
        [ESC, b'[', b'[', letter @ b'A'..=b'E'] => Finished(Some(Key::F(letter - b'A' + 1))),
        [ESC, b'[', b'M', ref report @ ..] if is_part_of_a_click(report) => Unfinished,
        [ESC, b'[', b'M', ..] => Finished(None),
        // Rxvt ends a shifted key with what is otherwise the middle of a sequence.
        [ESC, b'[', b'0'..=b'9', .., b'$'] => Finished(None),
        [ESC, b'[' | b'O', .., 0x20..=0x3f] if bytes.len() < LONGEST_SEQUENCE => Unfinished,
        [ESC, b'[', b'<', ref arguments @ .., b'M'] => Reading::Pointer(pointer_press(arguments)),
        [ESC, b'[', ref arguments @ .., b'~'] => Finished(numbered_key(arguments)),
        [ESC, b'O', last @ 0x40..=0x7e] => Finished(keypad_key(last).or(lettered_key(last))),
        [ESC, b'[', last @ 0x40..=0x7e] => Finished(lettered_key(last)),
        [ESC, b'[' | b'O', .., last @ 0x40..=0x7e] => {
            Finished(lettered_key(last).filter(survives_modifiers))
        }
        [single @ 0..=0x7f] => Finished(ascii_key(single)),
        [_, .., 0..=0x7f] | [ESC, .., _] => BrokenOff,
        _ => read_utf8(bytes),
    }
}

fn read_utf8(bytes: &[u8]) -> Reading {
    match std::str::from_utf8(bytes) {
        Ok(text) => {
            let letter = text.chars().next().filter(|letter| !letter.is_control());
            Reading::Finished(letter.map(Key::Char))
        }
        Err(error) if error.error_len().is_none() => Reading::Unfinished,
        Err(_) => Reading::Finished(None),
    }
}

/// Reads the button, column and row of a report such as `ESC [ < 0 ; 49 ; 5 M`.
fn pointer_press(arguments: &[u8]) -> Option<Input> {
    let mut numbers = std::str::from_utf8(arguments).ok()?.split(';');
    let mut next = || numbers.next()?.parse::<u16>().ok();
    let button = next()?;
    let position = Position::new(next()?.checked_sub(1)?, next()?.checked_sub(1)?);
    match button {
        0 => Some(Input::Click(position)),
        64 => Some(Input::Wheel(Scroll::Up)),
        65 => Some(Input::Wheel(Scroll::Down)),
        66 => Some(Input::Wheel(Scroll::Left)),
        67 => Some(Input::Wheel(Scroll::Right)),
        _ => None,
    }
}

/// An older form of mouse report is three characters, which in one mode are UTF-8.
fn is_part_of_a_click(report: &[u8]) -> bool {
    let tails = report.windows(2).filter(|pair| matches!(pair, [0xc2..=0xdf, 0x80..=0xbf]));
    report.len() - tails.count() < 3
}

/// Shift-Up is still Up, but terminfo calls Shift-F1 another key.
fn survives_modifiers(key: &Key) -> bool {
    !matches!(key, Key::F(_))
}

fn ascii_key(byte: u8) -> Option<Key> {
    Some(match byte {
        b'\r' | b'\n' => Key::Enter,
        b'\t' => Key::Tab,
        0x08 | 0x7f => Key::Backspace,
        1..=26 => Key::Ctrl(char::from(b'a' + byte - 1)),
        0x20..=0x7e => Key::Char(char::from(byte)),
        _ => return None,
    })
}

/// Reads the letter that ends a sequence such as `ESC [ A`.
fn lettered_key(last: u8) -> Option<Key> {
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

/// Reads a key of the keypad in application mode, whose digits are directions.
fn keypad_key(last: u8) -> Option<Key> {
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

/// Reads the numbers of a sequence such as `ESC [ 5 ~`. The second, if any, is for a modifier.
fn numbered_key(arguments: &[u8]) -> Option<Key> {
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
    let is_modified = arguments.next().is_some();
    if is_modified && !survives_modifiers(&key) { None } else { Some(key) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decode(bytes: &[u8]) -> Vec<Input> {
        let mut decoder = Decoder::default();
        let mut found = Vec::new();
        for &byte in bytes {
            decoder.feed(byte, &mut found);
        }
        found.extend(decoder.time_out());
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
    fn the_main_button_and_the_wheel_are_read_in_the_mode_that_the_game_asks_for() {
        let expected = [
            Input::Click(Position::new(248, 4)),
            Input::Wheel(Scroll::Up),
            Input::Wheel(Scroll::Down),
        ];
        assert_eq!(decode(b"\x1b[<0;249;5M\x1b[<0;249;5m\x1b[<64;1;1M\x1b[<65;1;1M"), expected);
    }

    #[test]
    fn any_other_report_from_the_pointer_is_nothing() {
        let reports: [&[u8]; 7] = [
            b"\x1b[M Q!",
            b"\x1b[M`\xa0e",
            b"\x1b[M \xc2\xa0e",
            b"\x1b[M#e\xc2\xa0",
            b"\x1b[<2;49;5M\x1b[<2;49;5m\x1b[<0;0;0M\x1b[<0;99999;5M\x1b[<0M",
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
