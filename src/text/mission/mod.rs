//! Missions by lines.

mod commands;
mod json;
mod questions;
mod situation;

pub use commands::{parse, spell};

use super::{Dialect, Response, words::Words};
use crate::{
    controller::{Entry, Game, Order, RunningMission, Scoring, Session, entries},
    dice::fresh_seed,
    mission::Command,
    scenario::{self, Spec},
};

pub(super) const DIALECT: Dialect = Dialect { hear, state: json::state, welcome };

fn hear(session: &mut Session, line: &str) -> Result<Response, String> {
    let view = running(session)?.view();
    let (verb, words) = Words::of(line)?;
    match verb.as_str() {
        "log" => words.finish(Response::log(session, Game::Mission)),
        "new" => words.finish(()).and_then(|()| start_another(session)),
        verb => match questions::ask(&view, verb, words) {
            Some(answer) => answer.map(Response::answer),
            None => obey(session, parse(&view, line)?),
        },
    }
}

fn obey(session: &mut Session, order: Order) -> Result<Response, String> {
    let view = running(session)?.view();
    let (before, subject) = match order {
        Order::Command(Command::Act(unit, _)) => (view.clock, format!("{}: ", view.name(unit))),
        _ => (view.clock, String::new()),
    };
    let frames = session.order(order).map_err(|why| format!("{subject}{why}"))?;
    let mission = running(session)?;
    let prompt = situation::prompt(mission, |view| {
        match mission.last_ordered.and_then(|id| view.unit(id)) {
            Some(unit) if view.clock == before => vec![situation::summary(unit)],
            _ => situation::status(view),
        }
    });
    Ok(Response { intro: Vec::new(), entries: entries(frames), prompt })
}

/// For players who cannot reach the command line, as on a host.
fn start_another(session: &mut Session) -> Result<Response, String> {
    if session.in_progress(Game::Mission) {
        return Err("this mission is not over yet".into());
    }
    let setup = scenario::generate(&Spec { seed: fresh_seed(), ..Spec::default() });
    let opening = session.start_mission(setup, Scoring::Recorded).map_err(|why| why.to_string())?;
    Ok(welcome(session, opening))
}

fn welcome(session: &Session, entries: Vec<Entry>) -> Response {
    let Some(mission) = session.mission() else { return Response::default() };
    let mut intro = situation::briefing(&mission.view());
    intro.push("Type help for the commands.".into());
    Response { intro, entries, prompt: situation::prompt(mission, situation::status) }
}

fn running(session: &Session) -> Result<&RunningMission, &'static str> {
    session.mission().ok_or("no mission is in progress")
}
