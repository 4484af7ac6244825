//! Reading a TOML file however it was saved, and saying which line is wrong.

use serde::de::DeserializeOwned;
use thiserror::Error;
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::printable;

/// A mistake in a file.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("line {line}: {}", printable(cause, 400))]
pub struct Fault {
    pub line: usize,
    pub cause: String,
}

impl Fault {
    pub fn at(text: &str, offset: usize, cause: impl Into<String>) -> Self {
        Self { line: Self::line_of(text, offset), cause: cause.into() }
    }

    pub fn line_of(text: &str, offset: usize) -> usize {
        1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }
}

/// The text of a file, however it was saved: UTF-8 or UTF-16, with any line ends.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let (text, malformed) = text_of(bytes);
    match text.find(char::REPLACEMENT_CHARACTER).filter(|_| malformed) {
        Some(at) => Err(Fault::at(&text, at, "this is not UTF-8 text: save the file as UTF-8")),
        None => Ok(text),
    }
}

/// As [`decode`], with a mark in place of whatever is not text.
pub fn decode_lossily(bytes: &[u8]) -> String {
    text_of(bytes).0
}

fn text_of(bytes: &[u8]) -> (String, bool) {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    (text.replace("\r\n", "\n").replace('\r', "\n"), malformed)
}

/// Reads TOML whose keys may be in any case, except the keys of the tables named in `verbatim`.
pub fn lower_keys<T: DeserializeOwned>(text: &str, verbatim: &[&str]) -> Result<T, Fault> {
    let fault = |error: toml::de::Error| {
        let offset = error.span().map_or(0, |span| span.start);
        let line = text.lines().nth(Fault::line_of(text, offset) - 1).unwrap_or_default();
        let field = line
            .split_once('=')
            .map(|(key, _)| key.trim())
            .filter(|key| !error.message().contains(key));
        match field.filter(|_| !error.message().starts_with("missing")) {
            Some(field) => Fault::at(text, offset, format!("{field}: {}", error.message())),
            None => Fault::at(text, offset, error.message()),
        }
    };
    let mut root = DeTable::parse(text).map_err(fault)?;
    lower_table(root.get_mut(), true, verbatim);
    T::deserialize(toml::de::Deserializer::from(root)).map_err(fault)
}

fn lower_table(table: &mut DeTable, lower: bool, verbatim: &[&str]) {
    for (key, mut value) in std::mem::take(table) {
        let name = if lower { key.get_ref().to_lowercase().into() } else { key.get_ref().clone() };
        lower_value(value.get_mut(), !verbatim.contains(&name.as_ref()), verbatim);
        table.insert(Spanned::new(key.span(), name), value);
    }
}

fn lower_value(value: &mut DeValue, lower: bool, verbatim: &[&str]) {
    match value {
        DeValue::Table(table) => lower_table(table, lower, verbatim),
        DeValue::Array(values) => {
            values.iter_mut().for_each(|it| lower_value(it.get_mut(), lower, verbatim))
        }
        _ => {}
    }
}
