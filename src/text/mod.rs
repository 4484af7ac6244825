//! Play by lines: plain sentences for screen readers, or JSON for bots.

mod arena;
mod club;
mod conversation;
mod menu;
pub mod mission;
mod reply;
mod spoken;
mod tour;
mod usage;
mod watching;
mod words;

#[cfg(test)]
mod tests;

use serde_json::Value;

pub use conversation::{play, watch};

use self::{
    menu::{MenuState, Word},
    words::Words,
};
use crate::controller::{Entry, Game, Session};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplyStyle {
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
    elaborate: Elaborate,
}

/// Fits some news to be read aloud.
type Elaborate = fn(&Session, &mut Vec<Entry>);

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
        Self::of(lines.into_iter().map(Entry::answer).collect())
    }

    fn of(entries: Vec<Entry>) -> Self {
        Self { entries, ..Self::default() }
    }

    fn welcome(session: &Session, news: Vec<Entry>) -> Self {
        (dialect(session).welcome)(session, news)
    }

    fn log(session: &Session, game: Game) -> Self {
        Self::answer(session.games.whole_log(game).into_iter().map(|entry| entry.text).collect())
    }
}

fn dialect(session: &Session) -> Dialect {
    match session.games.playing() {
        Game::Arena => arena::DIALECT,
        _ if session.games.tour_at_base().is_some() => tour::DIALECT,
        _ => mission::DIALECT,
    }
}

/// Any line that is not one of the menu's is for the game in hand.
fn hear(session: &mut Session, menu: &mut MenuState, line: &str) -> Result<Response, String> {
    session.note_input();
    let (verb, mut words) = Words::of(line)?;
    match verb.parse() {
        // Alone, it is an order in a mission.
        Ok(Word::Watch)
            if words.is_spent()
                && session.games.is_mid_mission()
                && session.games.playing() != Game::Arena =>
        {
            (dialect(session).hear)(session, line)
        }
        Ok(Word::Buy) if is_for_the_tour(session, &verb) && !menu.is_buying_a_talent(&words) => {
            (tour::DIALECT.hear)(session, line)
        }
        Ok(word) => menu.obey(session, word, words),
        _ if is_for_the_tour(session, &verb) => (tour::DIALECT.hear)(session, line),
        _ => (dialect(session).hear)(session, line),
    }
}

/// The tour's own commands are understood during its missions too.
fn is_for_the_tour(session: &Session, verb: &str) -> bool {
    let is_in = |commands| usage::explain(commands, verb).is_some();
    session.games.playing() == Game::Tour && is_in(usage::TOUR) && !is_in(usage::MISSION)
}

fn state(session: &Session) -> Value {
    let mut state = (dialect(session).state)(session);
    if let Some(tour) = session.games.tour().filter(|_| session.games.playing() == Game::Tour) {
        state["tour"] = tour::summary(tour);
    }
    state
}
