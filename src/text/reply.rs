//! A response as it is printed: in sentences, or as a line of JSON.

use std::io;

use super::{Elaborate, Response, json::JsonReply};
use crate::{
    controller::{Entry, Session, Watcher, Weight},
    plain::harmless,
};

pub(super) fn in_sentences(
    session: &Session,
    result: &Result<Response, String>,
    elaborate: Elaborate,
) -> String {
    let mut lines = Vec::new();
    match result {
        Ok(Response { intro, entries, prompt }) => {
            let worth_telling = entries.iter().filter(|entry| entry.weight > Weight::Trivial);
            let mut news = Entry::merging_repeats(worth_telling);
            elaborate(session, &mut news);
            lines.extend_from_slice(intro);
            lines.extend(news.into_iter().map(|entry| entry.text));
            lines.extend_from_slice(prompt);
        }
        Err(why) => lines.push(format!("Cannot: {why}.")),
    }
    lines.extend(session.warning());
    lines.iter().map(|line| harmless(line)).collect::<Vec<_>>().join("\n")
}

/// The reply shows the game that `watcher` follows, or with no watcher the game in hand.
pub(super) fn in_json(
    session: &Session,
    watcher: Option<&Watcher>,
    result: &Result<Response, String>,
) -> io::Result<String> {
    let result = match result {
        Ok(response) => Ok(response.entries.as_slice()),
        Err(why) => Err(why.as_str()),
    };
    let reply = match watcher {
        Some(watcher) => JsonReply::watching(session, watcher, result),
        None => JsonReply::playing(session, result),
    };
    Ok(reply.to_line()?)
}
