//! Starting, turning to and giving up games.

use super::game_options::read_options;
use crate::{
    controller::{Game, Scoring, Session},
    dice::fresh_seed,
    mission::{Difficulty, Foe, MissionType, Setup, SiteKind, Twist},
    options::{ArenaOptions, MissionOptions, TourOptions},
    scenario::{self, SiteSize, Squad},
    text::{Response, spoken::with_commands, words::Words},
};

pub fn resume(session: &mut Session, mut words: Words) -> Result<Response, String> {
    let game =
        words.take("mission, arena, tour or daily", |word| match word.to_lowercase().as_str() {
            "mission" => Some(Game::Mission),
            "arena" => Some(Game::Arena),
            "tour" => Some(Game::Tour),
            "daily" => Some(Game::Daily),
            _ => None,
        })?;
    if !session.games.in_progress(words.finish(game)?) {
        return Err("that game is not in progress".into());
    }
    session.turn_to(game);
    // The news of a shared match comes with the reply.
    Ok(Response::welcome(session, Vec::new()))
}

/// With no options it could be a slip, so it does not replace a mission in progress.
pub fn mission(session: &mut Session, mut words: Words) -> Result<Response, String> {
    if words.is_spent() && session.games.in_progress(Game::Mission) {
        return Err("a mission is in progress, and resume goes back to it. With an option, such as new normal, it is kept among the saves".into());
    }
    let options: MissionOptions = read_options(words, option_for, &[])?;
    launch(session, scenario::generate(&options.spec(fresh_seed())?), Scoring::Recorded)
}

/// The option that a word can only be the value of.
fn option_for(word: &str) -> Option<&'static str> {
    let options = [
        ("type", word.parse::<MissionType>().is_ok()),
        ("difficulty", word.parse::<Difficulty>().is_ok()),
        ("size", word.parse::<SiteSize>().is_ok()),
        ("squad", word.parse::<Squad>().is_ok()),
        ("site", word.parse::<SiteKind>().is_ok()),
        ("foe", word.parse::<Foe>().is_ok()),
        ("twist", word.parse::<Twist>().is_ok()),
    ];
    options.into_iter().find_map(|(name, fits)| fits.then_some(name))
}

fn tour_option_for(word: &str) -> Option<&'static str> {
    word.parse::<Difficulty>().is_ok().then_some("difficulty")
}

pub fn drills(session: &Session) -> Vec<String> {
    let line = |(drill, number): (Setup, u8)| {
        let done =
            if session.archive.notes.has_won_drill(&drill.brief.name) { ", done" } else { "" };
        format!("Drill {number}: {}{done}.", drill.brief.name)
    };
    scenario::drills(with_commands)
        .into_iter()
        .zip(1..)
        .map(line)
        .chain(["Start one with drill NUMBER.".into()])
        .collect()
}

pub fn drill(session: &mut Session, words: Words) -> Result<Response, String> {
    let (wanted, drills) = (words.rest().join(" "), scenario::drills(with_commands));
    let missing = format!("expected a drill's name, or its number from 1 to {}", drills.len());
    let is_it = |(drill, number): &(Setup, u8)| {
        number.to_string() == wanted || drill.brief.name.eq_ignore_ascii_case(&wanted)
    };
    launch(session, drills.into_iter().zip(1..).find(is_it).ok_or(missing)?.0, Scoring::Drill)
}

fn launch(session: &mut Session, setup: Setup, scoring: Scoring) -> Result<Response, String> {
    let opening = session.start_mission(setup, scoring).map_err(|why| why.to_string())?;
    Ok(Response::welcome(session, opening))
}

/// With no options, it carries on the match in progress.
pub fn arena(session: &mut Session, mut words: Words) -> Result<Response, String> {
    let opening = if words.is_spent()
        && let Some(news) = session.resume_match().map_err(|why| why.to_string())?
    {
        news
    } else {
        let teams = session.archive.teams();
        let setup = read_options::<ArenaOptions>(words, |_| None, &teams)?.setup(&teams);
        let setup = setup.map_err(|why| why.trim_start_matches("--").to_string())?;
        session.start_match(setup).map_err(|why| why.to_string())?
    };
    Ok(Response::welcome(session, opening))
}

/// With no options, it carries on the tour in progress.
pub fn tour(session: &mut Session, mut words: Words) -> Result<Response, String> {
    match session.games.in_progress(Game::Tour) {
        true if words.is_spent() => session.turn_to(Game::Tour),
        true => return Err("a tour is in progress. To give it up, type abandon tour".into()),
        false => {
            let terms = read_options::<TourOptions>(words, tour_option_for, &[])?;
            session.start_tour(terms.terms(fresh_seed())?).map_err(|why| why.to_string())?;
        }
    }
    Ok(Response::welcome(session, Vec::new()))
}

pub fn daily(session: &mut Session) -> Result<Response, String> {
    let opening = session.take_up_daily().map_err(|why| why.to_string())?;
    Ok(Response::welcome(session, opening))
}

pub fn abandon(session: &mut Session, mut words: Words) -> Result<Vec<String>, String> {
    let game = match session.games.playing() {
        _ if words.skip("tour") => Game::Tour,
        Game::Tour if session.games.in_progress(Game::Tour) => {
            return Err("a tour's mission can only be walked out of. To give up the whole tour, type abandon tour".into());
        }
        game => game,
    };
    give_up(session, words.finish(game)?)
}

pub fn give_up(session: &mut Session, game: Game) -> Result<Vec<String>, String> {
    if !session.games.in_progress(game) {
        return Err("no game is in progress".into());
    }
    let is_shared = session.games.is_shared(game);
    session.abandon(game).map_err(|why| why.to_string())?;
    let done = if is_shared { "You have resigned the match" } else { "The game is abandoned" };
    Ok(vec![format!("{done}. Type menu for what can be done next.")])
}
