//! A response as it is printed: in sentences, or as a line of JSON.

use std::io;

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::{Elaborate, Response, club};
use crate::{
    controller::{Entry, Facts, Session, Weight},
    plain::harmless,
};

#[derive(Serialize)]
struct JsonReply<'a> {
    ok: bool,
    error: Option<&'a str>,
    warning: Option<String>,
    events: Vec<Value>,
    #[serde(flatten)]
    state: Map<String, Value>,
}

pub(super) fn in_sentences(
    session: &Session,
    result: &Result<Response, String>,
    elaborate: Elaborate,
) -> String {
    let mut lines = match result {
        Ok(Response { intro, entries, prompt }) => {
            let mut told =
                Entry::merging_repeats(entries.iter().filter(|it| it.weight > Weight::Trivial));
            elaborate(session, &mut told);
            intro.iter().chain(told.iter().map(|it| &it.text)).chain(prompt).cloned().collect()
        }
        Err(why) => vec![format!("Cannot: {why}.")],
    };
    lines.extend(session.warning());

    lines.iter().map(|line| harmless(line)).collect::<Vec<_>>().join("\n")
}

pub(super) fn in_json(
    session: &Session,
    state: Value,
    result: &Result<Response, String>,
) -> io::Result<String> {
    let Value::Object(mut state) = state else {
        return Err(io::Error::other("no game"));
    };
    state.insert("club".into(), club::state(session));
    let reply = JsonReply {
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
        ("text".into(), json!(String::from_iter(harmless(&entry.text).chars().take(2000)))),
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
