//! Rows of inked text, and fitting them to a width.

use std::borrow::Cow;

use ratatui::{
    style::Style,
    text::{Line, Span},
};
use textwrap::{Options, WordSplitter};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::Ink;

/// A line that owns its text.
pub type Row = Line<'static>;

pub fn inked(text: impl Into<Cow<'static, str>>, ink: impl Into<Style>) -> Span<'static> {
    Span::styled(text, ink)
}

/// Inks the name of a value, which is faint beside the value itself.
pub fn label(text: impl Into<Cow<'static, str>>) -> Span<'static> {
    inked(text, Ink::Faint)
}

/// Puts rows side by side, as one.
pub fn joined(rows: impl IntoIterator<Item = Row>) -> Row {
    rows.into_iter().flatten().collect()
}

/// Breaks a paragraph to a width. Panes need to know its height first, which `Paragraph` keeps to
/// itself.
pub fn wrapped(text: &str, ink: impl Into<Style>, width: u16) -> Vec<Row> {
    let style = ink.into();
    let options = Options::new(width.max(1).into()).word_splitter(WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(text, options);
    lines.into_iter().map(|line| inked(line.into_owned(), style).into()).collect()
}

/// Cuts or pads text to exactly `width` columns.
pub fn fitted(text: &str, width: usize) -> String {
    let mut kept = String::new();
    let mut room = width;
    for letter in text.chars() {
        let Some(room_after) = room.checked_sub(letter.width().unwrap_or(0)) else { break };
        kept.push(letter);
        room = room_after;
    }
    kept + &" ".repeat(room)
}

/// Cuts text to `width` columns if it must, with a full stop to show it.
pub fn abridged(text: &str, width: usize) -> String {
    if text.width() <= width { text.into() } else { fitted(text, width.saturating_sub(1)) + "." }
}

/// Breaks a paragraph to a width, with `head` before its first line and the others indented to match.
pub fn hanging(head: Span<'static>, text: &str, ink: Ink, width: u16) -> Vec<Row> {
    let indent = inked(" ".repeat(head.width()), ink);
    let mut rows = wrapped(text, ink, width.saturating_sub(head.width() as u16));
    for (index, row) in rows.iter_mut().enumerate() {
        row.spans.insert(0, if index == 0 { head.clone() } else { indent.clone() });
    }
    rows
}

/// Puts a row on the end of the last one if it fits there, and otherwise under it.
pub fn pack(rows: &mut Vec<Row>, row: Row, gap: &'static str, width: u16) {
    match rows.last_mut() {
        Some(last) if last.width() + gap.len() + row.width() <= width.into() => {
            last.push_span(gap);
            last.extend(row);
        }
        _ => rows.push(row),
    }
}

/// Draws a gauge that looks empty only at zero, and looks full only at the most.
pub fn gauge(now: i32, most: i32, width: i32) -> Row {
    // A replay can hold any numbers.
    let most = most.clamp(1, 9999);
    let now = now.clamp(0, most);
    let rounded = (now * width + most / 2) / most;
    let filled = rounded.min(width - i32::from(now < most)).max(i32::from(now > 0));
    let ink = match now * 100 / most {
        ..=25 => Ink::Bad,
        26..=50 => Ink::Warning,
        _ => Ink::Good,
    };
    let empty = (width - filled).max(0);
    inked("▮".repeat(filled as usize), ink) + inked("▯".repeat(empty as usize), Ink::Frame)
}

/// Returns a digit that is small enough not to be taken for a unit's number.
pub fn subscript(digit: u8) -> char {
    char::from_u32('₀' as u32 + u32::from(digit.min(9))).unwrap_or(' ')
}
