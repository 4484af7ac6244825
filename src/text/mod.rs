//! Play by lines: plain sentences for screen readers, or JSON for bots.

mod arena;
mod menu;
pub mod mission;
mod spoken;
mod tour;
mod usage;
mod words;

#[cfg(test)]
mod tests;

use std::io::{self, BufRead, Read, Write};

use serde::Serialize;
use serde_json::{Map, Value, json};

use self::{menu::Desk, words::Words};
use crate::{
    controller::{Entry, Facts, Game, Session, Weight},
    plain::{harmless, printable},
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
    hear: fn(&mut Session, &str) -> Result<Response, String>,
    /// The fields of a JSON reply that tell the state of the game.
    state: fn(&Session) -> Value,
    /// What a listener needs to know on sitting down, around what has just happened.
    welcome: fn(&Session, Vec<Entry>) -> Response,
    commands: &'static [usage::Section],
    /// What goes for all of its commands.
    conventions: &'static str,
    /// Fits some news to be read aloud.
    elaborate: fn(&Session, &mut Vec<Entry>),
}

/// What is said in return for a line. Bots get only the entries, as they are given the state.
#[derive(Default)]
struct Response {
    intro: Vec<String>,
    entries: Vec<Entry>,
    /// How things stand now.
    prompt: Vec<String>,
}

impl Response {
    /// Sentences that answer a question and change nothing.
    fn answer(lines: Vec<String>) -> Self {
        let entries = lines.into_iter().map(|line| Entry::new("answer", line, 0));
        Self { entries: entries.collect(), ..Self::default() }
    }

    fn welcome(session: &Session, news: Vec<Entry>) -> Self {
        (dialect(session).welcome)(session, news)
    }

    fn log(session: &Session, game: Game) -> Self {
        Self::answer(session.whole_log(game).into_iter().map(|entry| entry.text).collect())
    }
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
    let notices = session.notices.drain(..).map(|notice| Entry::new("notice", notice, 0));
    let first = notices.chain(opening).collect();
    let mut result = Ok(Response::welcome(session, first));
    let mut desk = Desk::default();
    loop {
        let reply = match format {
            Format::Sentences => in_sentences(session, &result),
            Format::Json => in_json(session, &result)?,
        };
        writeln!(output, "{reply}")?;
        output.flush()?;
        result = match read_line(&mut input)? {
            None => return Ok(()),
            Some(Ok(line)) if line.trim().eq_ignore_ascii_case("quit") => return Ok(()),
            Some(line) => line.and_then(|line| hear(session, &mut desk, &line)),
        };
    }
}

fn dialect(session: &Session) -> Dialect {
    match session.playing() {
        Game::Arena => arena::DIALECT,
        _ if session.tour_at_base().is_some() => tour::DIALECT,
        _ => mission::DIALECT,
    }
}

/// Any line that is not one of the menu's is for the game in hand.
fn hear(session: &mut Session, desk: &mut Desk, line: &str) -> Result<Response, String> {
    session.catch_up();
    let (verb, mut words) = Words::of(line)?;
    match verb.parse() {
        // The team builder buys too, but for a unit's number.
        Ok(word) if !is_for_the_tour(session, &verb) || words.is_at_a_square() => {
            desk.obey(session, word, words)
        }
        _ if is_for_the_tour(session, &verb) => (tour::DIALECT.hear)(session, line),
        _ => (dialect(session).hear)(session, line),
    }
}

/// The tour's own commands are understood during its missions too.
fn is_for_the_tour(session: &Session, verb: &str) -> bool {
    let is_in = |commands| usage::explain(commands, verb).is_some();
    session.playing() == Game::Tour && is_in(usage::TOUR) && !is_in(usage::MISSION)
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

fn in_sentences(session: &Session, result: &Result<Response, String>) -> String {
    let mut lines = match result {
        Ok(Response { intro, entries, prompt }) => {
            let mut told =
                Entry::merging_repeats(entries.iter().filter(|it| it.weight > Weight::Trivial));
            (dialect(session).elaborate)(session, &mut told);
            intro.iter().chain(told.iter().map(|it| &it.text)).chain(prompt).cloned().collect()
        }
        Err(why) => vec![format!("Cannot: {why}.")],
    };
    lines.extend(session.warning());

    lines.iter().map(|line| harmless(line)).collect::<Vec<_>>().join("\n")
}

fn in_json(session: &Session, result: &Result<Response, String>) -> io::Result<String> {
    let Value::Object(mut state) = (dialect(session).state)(session) else {
        return Err(io::Error::other("no game"));
    };
    let in_hand = session.tour().filter(|_| session.playing() == Game::Tour);
    state.extend(in_hand.map(|it| ("tour".into(), tour::summary(it))));
    let reply = Reply {
        ok: result.is_ok(),
        error: result.as_ref().err().map(String::as_str),
        warning: session.warning(),
        events: result.iter().flat_map(|it| &it.entries).map(event).collect(),
        state,
    };
    Ok(harmless(&serde_json::to_string(&reply)?))
}

fn event(entry: &Entry) -> Value {
    let Facts { actor, target, at, chance, damage } = entry.facts;
    let mut fields = Map::from_iter([
        ("kind".into(), json!(entry.kind)),
        ("text".into(), json!(printable(&entry.text, 2000))),
    ]);
    let facts = [
        ("actor", json!(actor.map(|it| it.to_string()))),
        ("target", json!(target.map(|it| it.to_string()))),
        ("x", json!(at.map(|it| it.x))),
        ("y", json!(at.map(|it| it.y))),
        ("chance", json!(chance)),
        ("damage", json!(damage)),
    ];
    fields.extend(
        facts
            .into_iter()
            .filter(|(_, value)| !value.is_null())
            .map(|(name, value)| (name.into(), value)),
    );
    fields.into()
}
