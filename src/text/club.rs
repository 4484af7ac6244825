//! These commands reach the club: who is on, the boards and the shared matches.

use super::{
    Response,
    words::{LONGEST_QUOTE, Words},
};
use crate::{
    controller::{Attention, Club, Member, Session, Watcher},
    plain::printable,
};

/// The overview of the boards has a heading and three leaders from each.
const OVERVIEW_LINES: usize = 4;

pub fn who(session: &Session) -> Vec<String> {
    let members = session.club.as_ref().map(Club::members_on).unwrap_or_default();
    let mut lines: Vec<_> = members.iter().map(Member::to_string).collect();
    lines.push("Type watch NAME to watch someone play.".into());
    lines
}

pub fn watch(session: &mut Session, words: Words) -> Result<Watcher, String> {
    if words.is_empty() {
        return Err("expected a member's name; type who to see who is online".into());
    }
    session.watch(&words.rest().join(" ")).map_err(|why| why.to_string())
}

/// Reads out the page of boards that is named, or else the top of the first board of each page.
pub fn boards(session: &Session, words: Words) -> Result<Vec<String>, String> {
    let club = session.club().map_err(|why| why.to_string())?;
    let all_boards = club.boards().map_err(|why| why.to_string())?;
    let pages = all_boards.pages();
    let how_to_ask = format!("boards {}", pages.map(|(name, _)| name.to_lowercase()).join(", "));
    if words.is_empty() {
        let mut lines = Vec::new();
        for board in pages.iter().filter_map(|(_, boards)| boards.first()) {
            lines.extend(board.sentences().into_iter().take(OVERVIEW_LINES));
        }
        lines.push(format!("For more, type {how_to_ask}."));
        return Ok(lines);
    }
    let wanted = words.rest().join(" ");
    let Some((_, boards)) = pages.iter().find(|(name, _)| name.eq_ignore_ascii_case(&wanted))
    else {
        let wanted = printable(&wanted, LONGEST_QUOTE);
        return Err(format!("there is no leaderboard \"{wanted}\"; try {how_to_ask}"));
    };
    Ok(boards.iter().flat_map(|board| board.sentences()).collect())
}

pub fn matches(session: &mut Session) -> Vec<String> {
    session.check_matches(Attention::OnTheGame);
    let mut lines = Vec::new();
    for (shared, number) in session.shared_matches().zip(1..) {
        let name = &shared.name;
        lines.push(format!(
            "Match {number}, {name}: {}. This match: {}.",
            shared.state, shared.terms
        ));
    }
    let advice = if lines.is_empty() {
        "You have no shared matches."
    } else {
        "Type join NUMBER to play one."
    };
    lines.push(format!("{advice} To start one, type arena seats human, @NAME."));
    lines
}

/// Turns to a shared match. Its number can be left out if it is the only one.
pub fn join(session: &mut Session, mut words: Words) -> Result<Response, String> {
    session.check_matches(Attention::OnTheGame);
    let matches: Vec<_> = session.shared_matches().cloned().collect();
    let chosen = match &matches[..] {
        [] => return Err("you have no shared matches".into()),
        [only] if words.is_empty() => only,
        _ => words.take("a match's number (type matches to see them)", |word| {
            matches.get(word.parse::<usize>().ok()?.checked_sub(1)?)
        })?,
    };
    words.expect_end()?;
    let news = session.join(chosen).map_err(|why| why.to_string())?;
    Ok(Response::welcome(session, news))
}
