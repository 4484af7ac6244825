//! Play by lines: plain sentences for screen readers, or JSON for bots.

mod arena;
pub mod mission;
mod words;

#[cfg(test)]
mod tests;

use std::io::{self, BufRead, Read, Write};

use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::{
    controller::{Entry, Game, Session, Tone},
    plain::printable,
};

/// Far longer than any command.
const LONGEST_LINE: u64 = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Sentences,
    Json,
}

/// What each game brings to the conversation.
struct Dialect {
    /// Obeys or answers a line, or says why not.
    hear: fn(&mut Session, &str) -> Result<Vec<Entry>, String>,
    /// The fields of a JSON reply that tell the state of the game.
    state: fn(&Session) -> Value,
    /// What a listener needs to know on sitting down.
    greeting: fn(&Session) -> Vec<String>,
    /// What a listener needs to know after these events.
    prompt: fn(&Session, &[Entry]) -> Vec<String>,
}

#[derive(Serialize)]
struct Reply<'a> {
    ok: bool,
    error: Option<&'a str>,
    warning: Option<String>,
    events: Vec<Value>,
    #[serde(flatten)]
    state: Map<String, Value>,
}

/// Plays the game in hand until the input ends. `opening` is what has just happened in it.
pub fn play(
    session: &mut Session,
    format: Format,
    opening: Vec<Entry>,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    let dialect = if session.playing() == Game::Arena { arena::DIALECT } else { mission::DIALECT };
    let mut first: Vec<_> =
        session.notices.drain(..).map(|it| Entry::new("notice", it, Tone::Warning, 0)).collect();
    if format == Format::Sentences {
        first.extend(answer((dialect.greeting)(session)));
    }
    first.extend(opening);
    let mut result = Ok(first);
    loop {
        let reply = match format {
            Format::Sentences => in_sentences(session, &dialect, &result),
            Format::Json => in_json(session, &dialect, &result)?,
        };
        writeln!(output, "{reply}")?;
        output.flush()?;
        result = match read_line(&mut input)? {
            None => return Ok(()),
            Some(Ok(line)) if line.trim().eq_ignore_ascii_case("quit") => return Ok(()),
            Some(line) => line.and_then(|line| (dialect.hear)(session, &line)),
        };
    }
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, String>>> {
    let mut bytes = Vec::new();
    let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
    if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(format!("the line is longer than {LONGEST_LINE} bytes"))));
    }
    Ok((length > 0).then(|| Ok(String::from_utf8_lossy(&bytes).replace('\u{feff}', ""))))
}

/// Sentences that answer a question and change nothing.
fn answer(lines: Vec<String>) -> Vec<Entry> {
    lines.into_iter().map(|line| Entry::new("answer", line, Tone::Plain, 0)).collect()
}

fn in_sentences(
    session: &Session,
    dialect: &Dialect,
    result: &Result<Vec<Entry>, String>,
) -> String {
    let mut lines = match result {
        Ok(entries) => {
            let told = entries.iter().filter(|it| it.tone != Tone::Routine || it.kind != "stepped");
            told.map(|it| it.text.clone()).chain((dialect.prompt)(session, entries)).collect()
        }
        Err(why) => vec![format!("Cannot: {why}.")],
    };
    lines.extend(session.trouble());
    let safe = |line: &String| line.chars().filter(|c| !c.is_control()).collect::<String>();
    lines.iter().map(safe).collect::<Vec<_>>().join("\n")
}

fn in_json(
    session: &Session,
    dialect: &Dialect,
    result: &Result<Vec<Entry>, String>,
) -> io::Result<String> {
    let event = |entry: &Entry| json!({ "kind": entry.kind, "text": printable(&entry.text, 2000) });
    let Value::Object(state) = (dialect.state)(session) else {
        return Err(io::Error::other("no game"));
    };
    let reply = Reply {
        ok: result.is_ok(),
        error: result.as_ref().err().map(String::as_str),
        warning: session.trouble(),
        events: result.iter().flatten().map(event).collect(),
        state,
    };
    Ok(serde_json::to_string(&reply)?)
}
