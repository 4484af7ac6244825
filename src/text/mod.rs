//! Text play reads a command from each line, and replies in plain sentences for screen readers or in
//! JSON for bots.

mod arena;
mod club;
mod commands;
mod conversation;
mod dialect;
mod invitations;
mod json;
mod json_terms;
mod menu;
pub mod mission;
mod reply;
mod routing;
mod spoken;
mod tour;
mod watching;
mod words;

#[cfg(test)]
mod tests;

pub use conversation::{play, watch};
#[cfg(test)]
pub use json::JsonReply;

use self::dialect::Dialect;
use crate::controller::{Entry, Game, Session};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplyStyle {
    Sentences,
    Json,
}

/// A function of this type fits some news to be read aloud.
type Elaborate = fn(&Session, &mut Vec<Entry>);

/// What is said in return for a line. Bots get only the entries, as they are also given the state.
#[derive(Default)]
struct Response {
    intro: Vec<String>,
    entries: Vec<Entry>,
    /// These lines say how things stand now.
    prompt: Vec<String>,
}

impl Response {
    /// Answers a question in sentences.
    fn answer(lines: Vec<String>) -> Self {
        Self::of(lines.into_iter().map(Entry::answer).collect())
    }

    fn of(entries: Vec<Entry>) -> Self {
        Self { entries, ..Self::default() }
    }

    /// Tells a listener who has just turned to a game what they need to know, around its news.
    fn welcome(session: &Session, news: Vec<Entry>) -> Self {
        match Dialect::of(session) {
            Dialect::Mission => mission::welcome(session, news),
            Dialect::Arena => arena::welcome(session, news),
            Dialect::Tour => tour::welcome(session, news),
        }
    }
}

/// Says how a shared game stands, after news from another player.
fn prompt(session: &Session) -> Vec<String> {
    match Dialect::of(session) {
        Dialect::Mission => mission::prompt(session),
        Dialect::Arena => arena::prompt(session),
        Dialect::Tour => Vec::new(),
    }
}

/// Fits the news of the game in hand to be read aloud.
fn elaborate(session: &Session, news: &mut Vec<Entry>) {
    match Dialect::of(session) {
        Dialect::Mission => mission::locate_news(session, news),
        Dialect::Arena => arena::elaborate(news),
        Dialect::Tour => {}
    }
}

fn whole_log(session: &Session, game: Game) -> Vec<String> {
    session.games.whole_log(game).into_iter().map(|entry| entry.text).collect()
}
