//! These commands list, join and answer the games that are shared with other members.

use super::{Response, words::Words};
use crate::{
    arena::Team,
    controller::{Attention, Game, Session, SharedGame, Standing},
    options::no_such_team,
    plain::is_same_name,
};

pub fn list(session: &mut Session) -> Vec<String> {
    session.check_shared_games(Attention::OnTheGame);
    let mut lines = Vec::new();
    for (shared, number) in session.shared_games().zip(1..) {
        let SharedGame { name, standing, terms, .. } = shared;
        let kind = if shared.game == Game::Arena { "Match" } else { "Co-op mission" };
        let advice = match (standing, shared.game) {
            (Standing::Invited { .. }, Game::Arena) => {
                format!(
                    " Type join {number} team NAME, join {number} for a ready-made team, or decline {number}."
                )
            }
            (Standing::Invited { .. }, _) => format!(" Type join {number}, or decline {number}."),
            (Standing::OutOfTime { .. }, _) => format!(" Type claim {number}."),
            _ => String::new(),
        };
        lines.push(format!("{kind} {number}, {name}: {standing}. Terms: {terms}.{advice}"));
    }
    let advice = if lines.is_empty() {
        "You have no invitations or shared games."
    } else {
        "Type join NUMBER to play one."
    };
    lines.push(format!("{advice} To start one, type new with NAME, or arena seats human, @NAME."));
    lines
}

pub fn join(session: &mut Session, mut words: Words) -> Result<Response, String> {
    let chosen = numbered(session, &mut words)?;
    let team = team(session, words)?;
    let news = session.join(&chosen, team).map_err(|why| why.to_string())?;
    Ok(Response::welcome(session, news))
}

pub fn decline(session: &mut Session, mut words: Words) -> Result<Vec<String>, String> {
    let chosen = numbered(session, &mut words)?;
    words.expect_end()?;
    session.decline(&chosen).map_err(|why| why.to_string())?;
    Ok(vec![format!("You have declined {}. It counts as neither a win nor a loss.", chosen.name)])
}

pub fn claim(session: &mut Session, mut words: Words) -> Result<Response, String> {
    let news = if words.is_empty() && session.games.playing() == Game::Arena {
        session.claim_match_in_hand().and_then(|()| Ok(session.shared_news()?))
    } else {
        let chosen = numbered(session, &mut words)?;
        words.expect_end()?;
        session.claim(&chosen)
    };
    Ok(Response::welcome(session, news.map_err(|why| why.to_string())?))
}

pub fn rematch(session: &mut Session, words: Words) -> Result<Response, String> {
    let team = team(session, words)?;
    let news = session.rematch(team).map_err(|why| why.to_string())?;
    Ok(Response::welcome(session, news))
}

/// Reads the number of a shared game, which can be left out if there is only one.
fn numbered(session: &mut Session, words: &mut Words) -> Result<SharedGame, String> {
    session.check_shared_games(Attention::OnTheGame);
    let games: Vec<_> = session.shared_games().collect();
    let chosen = match games[..] {
        [] => return Err("you have no invitations or shared games".into()),
        [only] if words.peek().is_none_or(|word| word.eq_ignore_ascii_case("team")) => only,
        _ => words.take("a game's number (type matches to see them)", |word| {
            games.get(word.parse::<usize>().ok()?.checked_sub(1)?).copied()
        })?,
    };
    Ok(chosen.clone())
}

/// Reads `team NAME`, if the line goes on.
fn team(session: &Session, mut words: Words) -> Result<Option<Team>, String> {
    if !words.skip("team") {
        return words.finish(None);
    }
    let (name, teams) = (words.name()?, session.archive.teams());
    match Team::named(&name, &teams) {
        Some(team) => Ok(Some(team.clone())),
        None if is_same_name(&name, Team::RANDOM) => Ok(None),
        None => Err(no_such_team(&name, &teams)),
    }
}
