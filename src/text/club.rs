//! The club by lines: who is on, the boards and shared matches.

use serde_json::{Value, json};

use super::{Response, words::Words};
use crate::{
    controller::{Attention, Club, Member, Session},
    plain::printable,
};

pub fn who(session: &Session) -> Vec<String> {
    let on = session.club.as_ref().map(Club::members_on).unwrap_or_default();
    on.iter().map(Member::to_string).chain(["Watch someone with watch NAME.".into()]).collect()
}

/// With no word, the first board of each page.
pub fn boards(session: &Session, words: Words) -> Result<Vec<String>, String> {
    let club = session.club().map_err(|why| why.to_string())?;
    let boards = club.boards().map_err(|why| why.to_string())?;
    let wanted = words.rest().join(" ");
    let pages = boards.pages();
    let more = format!("boards {}", pages.map(|(name, _)| name.to_lowercase()).join(", "));
    match pages.iter().find(|(name, _)| name.eq_ignore_ascii_case(&wanted)) {
        Some((_, boards)) => Ok(boards.iter().flat_map(|board| board.sentences()).collect()),
        None if wanted.is_empty() => {
            let leaders = pages
                .iter()
                .filter_map(|(_, boards)| boards.first())
                .flat_map(|board| board.sentences().into_iter().take(4));
            Ok(leaders.chain([format!("For more, {more}.")]).collect())
        }
        None => Err(format!("there is no board \"{}\"; try {more}", printable(&wanted, 30))),
    }
}

pub fn matches(session: &mut Session) -> Vec<String> {
    session.check_matches(Attention::OnTheGame);
    let lines = session.shared_matches().zip(1..).map(|(it, number)| {
        format!("Match {number}, {}: {}. It is {}.", it.name, it.state, it.terms)
    });
    let advice = match session.shared_matches().next() {
        Some(_) => "Play one with join NUMBER, or start",
        None => "You are in no shared match. Start",
    };
    lines.chain([format!("{advice} one with arena seats human, @NAME.")]).collect()
}

/// The number can be left out if there is only one.
pub fn join(session: &mut Session, mut words: Words) -> Result<Response, String> {
    session.check_matches(Attention::OnTheGame);
    let all: Vec<_> = session.shared_matches().cloned().collect();
    let shared = match &all[..] {
        [] => return Err("you are in no shared match".into()),
        [only] if words.is_spent() => only,
        all => words.take("a match's number, as matches lists them", |word| {
            all.get(word.parse::<usize>().ok()?.checked_sub(1)?)
        })?,
    };
    let shared = words.finish(shared.clone())?;
    let news = session.join(&shared).map_err(|why| why.to_string())?;
    Ok(Response::welcome(session, news))
}

pub fn state(session: &Session) -> Value {
    let matches = session.shared_matches().zip(1..);
    let matches = matches.map(
        |(it, number)| json!({ "number": number, "name": it.name, "terms": it.terms, "awaits_you": it.awaits_us() }),
    );
    json!({ "watchers": session.club.as_ref().map_or(0, Club::watchers), "matches": matches.collect::<Vec<_>>() })
}
