//! This is how a mission is played by lines.

mod coaching;
mod commands;
mod crew;
mod floor_plan;
pub(super) mod json;
mod names;
mod questions;
mod situation;

#[cfg(test)]
mod tests;

use std::iter::once;

#[cfg(test)]
pub use commands::parse;
pub use commands::spell;
pub(super) use situation::locate_news;

use super::{
    Response,
    commands::{MissionQuestion, MissionVerb, TextCommand},
    tour, whole_log,
    words::Words,
};
use crate::{
    controller::{CrewOrder, Entry, March, Order, RunningMission, Session, entries},
    mission::{Action, Command, View},
};

/// A debriefing reads out a heading and the five leaders of the daily.
const LINES_OF_A_BOARD: usize = 6;
const COACHED: &str = "Type help for the commands, or coach off to send the coach away.";

/// Obeys or answers a line, of which `word` is the first word and `words` are the rest.
pub(super) fn hear(session: &mut Session, word: &str, words: Words) -> Result<Response, String> {
    let mission = running(session)?;
    let view = mission.view();
    match MissionQuestion::named(word) {
        Some(MissionQuestion::Crew) => {
            return words.finish(Response::answer(crew::describe(session, mission)?));
        }
        Some(question) => {
            let log = || whole_log(session, session.games.mission_game());
            let mut answer = questions::ask(&view, question, words, log)?;
            if question == MissionQuestion::Status {
                answer.extend(crew::prompt(session, mission));
            }
            return Ok(Response::answer(answer));
        }
        None => {}
    }
    let crew_order =
        MissionVerb::named(word).and_then(|verb| crew::read_order(mission, verb, words.clone()));
    let order = crew_order.unwrap_or_else(|| commands::read_order(&view, word, words))?;
    obey(session, order)
}

fn obey(session: &mut Session, order: Order) -> Result<Response, String> {
    let mission = running(session)?;
    let view = mission.view();
    let clock_before = view.clock;
    let subject = order.unit().map(|unit| format!("{}: ", view.name(unit))).unwrap_or_default();
    let mut intro = Vec::new();
    if let Order::March { goal, leader } = order {
        intro.extend(March::plan(&view, mission.column(goal, leader)).describe());
    }

    let frames = session.order(order).map_err(|why| format!("{subject}{why}"))?;

    let prompt = match session.games.tour_at_base() {
        // The order has ended a tour's mission.
        Some(tour) => tour::prompt(tour),
        None => prompt_or(session, running(session)?, |view| {
            if let Order::Crew(CrewOrder::Mark(_)) = order {
                Vec::new()
            } else if reveals_leads(order) {
                [situation::status(view), situation::leads(view)].concat()
            } else if view.clock == clock_before
                && let Some(unit) = order.unit().and_then(|id| view.unit(id))
            {
                // Only one unit has acted, so the listener is spared the whole status.
                once(situation::summary(view, unit))
                    .chain(situation::door_risks(view, unit))
                    .collect()
            } else {
                situation::status(view)
            }
        }),
    };
    Ok(Response { intro, entries: entries(frames), prompt })
}

/// Says how things stand, after news from another player.
pub(super) fn prompt(session: &Session) -> Vec<String> {
    session
        .games
        .mission()
        .map(|mission| prompt_or(session, mission, situation::status))
        .unwrap_or_default()
}

/// Says what the mission is waiting for, or how it ended. Otherwise it leaves that to `otherwise`.
fn prompt_or(
    session: &Session,
    mission: &RunningMission,
    otherwise: impl FnOnce(&View) -> Vec<String>,
) -> Vec<String> {
    if mission.is_waiting() {
        return crew::prompt(session, mission);
    }
    let mut lines = situation::prompt(mission, otherwise);
    if let Some(board) = session.results_of_the_daily() {
        lines.extend(board.sentences().into_iter().take(LINES_OF_A_BOARD));
        lines.push("To watch how one of them played it, type replay @NAME.".into());
    }
    lines
}

fn reveals_leads(order: Order) -> bool {
    matches!(order, Order::Command(Command::Act(_, Action::Scan | Action::Hack(_))))
}

pub(super) fn welcome(session: &Session, entries: Vec<Entry>) -> Response {
    let Some(mission) = session.games.mission() else { return Response::of(entries) };
    let mut intro = situation::briefing(&mission.view());
    intro.extend(session.describe_daily());
    intro.extend(crew::describe(session, mission).unwrap_or_default());
    intro.push(if mission.is_coached { COACHED } else { "Type help for the commands." }.into());
    Response { intro, entries, prompt: prompt(session) }
}

fn running(session: &Session) -> Result<&RunningMission, &'static str> {
    session.games.mission().ok_or("no mission is in progress. Type new to start one, or menu")
}
