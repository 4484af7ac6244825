//! Reading a TOML file however it was saved, and saying which line is wrong.

use serde::de::DeserializeOwned;
use thiserror::Error;
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};
use toml_parser::{Source, lexer::TokenKind};

use super::printable;

/// A mistake in a file.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("line {line}: {}", printable(cause, 400))]
pub struct LineError {
    pub line: usize,
    pub cause: String,
}

impl LineError {
    pub fn at(text: &str, offset: usize, cause: impl Into<String>) -> Self {
        Self { line: Self::line_of(text, offset), cause: cause.into() }
    }

    /// Describes a line that is not TOML. The parser's own message would mislead about a code fence or
    /// curly quotes, which come of pasting from a page.
    pub fn of_syntax(text: &str, offset: usize, message: &str) -> Self {
        let line = Self::line_of(text, offset);
        let written = text.lines().nth(line - 1).unwrap_or_default().trim_start();
        let value = written.split_once('=').map_or("", |(_, value)| value);
        let cause = if written.starts_with("```") {
            "a line of ``` belongs to the page that this was copied from: remove it"
        } else if value.trim_start_matches([' ', '\t', '[']).starts_with(['“', '”', '„', '‘', '’'])
        {
            "these quotes are curly: use straight ones"
        } else {
            message
        };
        Self { line, cause: cause.into() }
    }

    pub fn line_of(text: &str, offset: usize) -> usize {
        1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }
}

/// Returns the text of a file however it was saved: as UTF-8 or UTF-16, with any line ends.
pub fn decode(bytes: &[u8]) -> Result<String, LineError> {
    let (text, is_malformed) = text_of(bytes);
    if is_malformed && let Some(offset) = text.find(char::REPLACEMENT_CHARACTER) {
        return Err(LineError::at(&text, offset, "this is not UTF-8 text: save the file as UTF-8"));
    }
    Ok(text)
}

/// Does what [`decode`] does, but puts a mark in place of whatever is not text.
pub fn decode_lossily(bytes: &[u8]) -> String {
    text_of(bytes).0
}

/// Returns the text, and whether any of the bytes were not text.
fn text_of(bytes: &[u8]) -> (String, bool) {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    (text.replace("\r\n", "\n").replace('\r', "\n"), malformed)
}

/// Returns TOML with a plain space in place of each no-break space or other wide or thin one, which come of
/// pasting from a page. Strings and comments are the writer's own, and are left as they are.
pub fn with_plain_spaces(text: &str) -> String {
    let is_an_odd_space = |letter: char| letter.is_whitespace() && !letter.is_ascii();
    // A space for each byte keeps every token at the same offset as in `text`.
    let mut padded = String::new();
    for letter in text.chars() {
        if is_an_odd_space(letter) {
            padded += &" ".repeat(letter.len_utf8());
        } else {
            padded.push(letter);
        }
    }
    let mut plain = String::new();
    for token in Source::new(&padded).lex() {
        let written = &text[token.span().start()..token.span().end()];
        if token.kind() == TokenKind::Whitespace {
            plain += &written.replace(is_an_odd_space, " ");
        } else {
            plain += written;
        }
    }
    plain
}

/// Reads TOML whose keys may be in any case, except the keys of the tables named in `verbatim`.
pub fn lower_keys<T: DeserializeOwned>(text: &str, verbatim: &[&str]) -> Result<T, LineError> {
    let offset_of = |error: &toml::de::Error| error.span().map_or(0, |span| span.start);
    let mut root = DeTable::parse(text).map_err(|error| {
        with_its_field(text, LineError::of_syntax(text, offset_of(&error), error.message()))
    })?;
    lower_table(root.get_mut(), true, verbatim);
    T::deserialize(toml::de::Deserializer::from(root)).map_err(|error| {
        with_its_field(text, LineError::at(text, offset_of(&error), error.message()))
    })
}

/// Names the field on a fault's line, unless the cause names it already or is about another.
fn with_its_field(text: &str, mut fault: LineError) -> LineError {
    let line = text.lines().nth(fault.line - 1).unwrap_or_default();
    if let Some((field, _)) = line.split_once('=')
        && !fault.cause.contains(field.trim())
        && !fault.cause.starts_with("missing")
    {
        fault.cause = format!("{}: {}", field.trim(), fault.cause);
    }
    fault
}

fn lower_table(table: &mut DeTable, lowers_keys: bool, verbatim: &[&str]) {
    for (key, mut value) in std::mem::take(table) {
        let name =
            if lowers_keys { key.get_ref().to_lowercase().into() } else { key.get_ref().clone() };
        lower_value(value.get_mut(), !verbatim.contains(&name.as_ref()), verbatim);
        table.insert(Spanned::new(key.span(), name), value);
    }
}

fn lower_value(value: &mut DeValue, lowers_keys: bool, verbatim: &[&str]) {
    match value {
        DeValue::Table(table) => lower_table(table, lowers_keys, verbatim),
        DeValue::Array(values) => {
            for value in values.iter_mut() {
                lower_value(value.get_mut(), lowers_keys, verbatim);
            }
        }
        _ => {}
    }
}
