//! These commands start, resume and abandon games.

use super::game_options::{read_arena_options, read_mission_options, read_tour_options};
use crate::{
    controller::{Game, Session},
    dice::fresh_seed,
    request::{self, Drill, GameRefusal, GameRequest},
    text::{Response, words::Words},
};

/// Submits a request, and welcomes the player to the game that it puts in hand.
pub fn submit(session: &mut Session, request: GameRequest) -> Result<Response, String> {
    let news = request.submit(session).map_err(explain)?;
    Ok(Response::welcome(session, news))
}

fn explain(refusal: GameRefusal) -> String {
    match refusal {
        GameRefusal::TourInProgress => format!("{refusal}. To give it up, type abandon tour"),
        other => other.to_string(),
    }
}

pub fn resume(session: &mut Session, mut words: Words) -> Result<Response, String> {
    let game = words.take("mission, arena, tour or daily", game_named)?;
    words.expect_end()?;
    submit(session, GameRequest::Resume(game))
}

fn game_named(word: &str) -> Option<Game> {
    match word.to_lowercase().as_str() {
        "mission" => Some(Game::Mission),
        "arena" => Some(Game::Arena),
        "tour" => Some(Game::Tour),
        "daily" => Some(Game::Daily),
        _ => None,
    }
}

pub fn mission(session: &mut Session, words: Words) -> Result<Response, String> {
    // A bare `new` could be a slip, and nothing here asks for confirmation.
    if words.is_empty() && session.games.in_progress(Game::Mission) {
        let why = "a mission is in progress. Type resume mission to go back to it. To start another and keep \
                   this one among your saves, add an option, as in new normal";
        return Err(why.into());
    }
    let options = read_mission_options(words)?;
    submit(session, GameRequest::NewMissionWith(options.mission.spec(fresh_seed())?, options.with))
}

pub fn drills(session: &Session) -> Vec<String> {
    let mut lines = Vec::new();
    for (drill, number) in Drill::all().iter().zip(1..) {
        let name = drill.name();
        let done = if drill.is_won(session) { ", done" } else { "" };
        lines.push(format!("Drill {number}: {name}{done}."));
    }
    lines.push("To start one, type drill and its number.".into());
    lines
}

pub fn drill(session: &mut Session, words: Words) -> Result<Response, String> {
    let wanted = words.rest().join(" ");
    let drills = Drill::all();
    let count = drills.len();
    for (drill, number) in drills.into_iter().zip(1..) {
        if number.to_string() == wanted || drill.name().eq_ignore_ascii_case(&wanted) {
            return submit(session, GameRequest::Drill(drill));
        }
    }
    Err(format!("expected a drill's name, or its number from 1 to {count}"))
}

pub fn arena(session: &mut Session, words: Words) -> Result<Response, String> {
    if words.is_empty() {
        return submit(session, GameRequest::AnyMatch);
    }
    let teams = session.archive.teams();
    let options = read_arena_options(words, &teams)?;
    // An option is typed here without its dashes, so a refusal names it without them.
    let setup = options.setup(&teams).map_err(|why| why.trim_start_matches("--").to_string())?;
    submit(session, GameRequest::NewMatch(setup))
}

pub fn tour(session: &mut Session, words: Words) -> Result<Response, String> {
    if words.is_empty() {
        return submit(session, GameRequest::AnyTour);
    }
    // There is no use in correcting the options of a tour that cannot be started.
    request::check_no_tour(session).map_err(explain)?;
    let terms = read_tour_options(words)?.terms(fresh_seed())?;
    submit(session, GameRequest::NewTour(terms))
}

pub fn abandon(session: &mut Session, mut words: Words) -> Result<Vec<String>, String> {
    let names_the_tour = words.skip("tour");
    let game = if names_the_tour { Game::Tour } else { session.games.playing() };
    if game == Game::Tour && !names_the_tour && session.games.in_progress(game) {
        let why = "to give up one mission of a tour, lead the squad to the exit. To give up the whole tour, type \
                   abandon tour";
        return Err(why.into());
    }
    words.expect_end()?;
    give_up(session, game)
}

pub fn resign(session: &mut Session, words: Words) -> Result<Vec<String>, String> {
    if session.games.playing() != Game::Arena {
        return Err("no match is being played".into());
    }
    give_up(session, words.finish(Game::Arena)?)
}

fn give_up(session: &mut Session, game: Game) -> Result<Vec<String>, String> {
    let given_up = request::abandon(session, game).map_err(explain)?;
    Ok(vec![format!("{given_up} Type menu for what can be done next.")])
}
