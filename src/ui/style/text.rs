//! Rows of inked text, and fitting them to a width.

use std::borrow::Cow;

use ratatui::{
    style::Style,
    text::{Line, Span},
};
use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthStr;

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

/// Pads text to exactly `width` columns, after abridging it if it is longer.
pub fn fitted(text: &str, width: usize) -> String {
    let kept = abridged(text, width);
    let padding = " ".repeat(width.saturating_sub(kept.width()));
    kept + &padding
}

/// Drops words from the end of a text until it fits in `width` columns, with an ellipsis to show it.
/// Only a first word that is too long by itself is cut.
pub fn abridged(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.into();
    }
    let Some(room) = width.checked_sub(1) else { return String::new() };
    let options = Options::new(room).word_splitter(WordSplitter::NoHyphenation);
    match textwrap::wrap(text, options).first() {
        Some(start) if start.width() <= room => format!("{}…", start.trim_end_matches([',', ';'])),
        _ => "…".into(),
    }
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

/// Says how many of `width` steps a gauge fills. It is empty only at zero, and full only at the most.
pub fn filled_steps(now: i32, most: i32, width: i32) -> i32 {
    // A replay can hold any numbers.
    let most = most.clamp(1, 9999);
    let now = now.clamp(0, most);
    let rounded = (now * width + most / 2) / most;
    rounded.min(width - i32::from(now < most)).max(i32::from(now > 0))
}

/// Picks the ink that says how much health is left.
pub fn health_ink(now: i32, most: i32) -> Ink {
    match now.clamp(0, 9999) * 100 / most.max(1) {
        ..=25 => Ink::Bad,
        26..=50 => Ink::Warning,
        _ => Ink::Good,
    }
}

pub fn gauge(now: i32, most: i32, width: i32) -> Row {
    let filled = filled_steps(now, most, width);
    let empty = (width - filled).max(0);
    inked("▬".repeat(filled as usize), health_ink(now, most))
        + inked("─".repeat(empty as usize), Ink::Frame)
}

/// Puts one row at the left of a width and another at its right.
pub fn spread(left: Row, right: Row, width: u16) -> Row {
    let gap = usize::from(width).saturating_sub(left.width() + right.width());
    joined([left, Span::raw(" ".repeat(gap)).into(), right])
}

/// Packs short rows into as few as it can.
pub fn side_by_side(short_rows: impl IntoIterator<Item = Row>, width: u16) -> Vec<Row> {
    let mut rows = Vec::new();
    for row in short_rows {
        pack(&mut rows, row, "  ", width);
    }
    rows
}
