//! This is how a mission is played by lines.

mod coaching;
mod commands;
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
    commands::{MissionQuestion, TextCommand},
    tour, whole_log,
    words::Words,
};
use crate::{
    controller::{Entry, March, Order, RunningMission, Session, entries},
    mission::{Action, Command},
};

const COACHED: &str = "Type help for the commands, or coach off to send the coach away.";

/// Obeys or answers a line, of which `word` is the first word and `words` are the rest.
pub(super) fn hear(session: &mut Session, word: &str, words: Words) -> Result<Response, String> {
    let view = running(session)?.view();
    if let Some(question) = MissionQuestion::named(word) {
        let log = || whole_log(session, session.games.mission_game());
        return questions::ask(&view, question, words, log).map(Response::answer);
    }
    let order = commands::read_order(&view, word, words)?;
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
        None => situation::prompt(running(session)?, |view| {
            if reveals_leads(order) {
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

fn reveals_leads(order: Order) -> bool {
    matches!(order, Order::Command(Command::Act(_, Action::Scan | Action::Hack(_))))
}

pub(super) fn welcome(session: &Session, entries: Vec<Entry>) -> Response {
    let Some(mission) = session.games.mission() else { return Response::of(entries) };
    let mut intro = situation::briefing(&mission.view());
    intro.extend(session.describe_daily());
    intro.push(if mission.is_coached { COACHED } else { "Type help for the commands." }.into());
    Response { intro, entries, prompt: situation::prompt(mission, situation::status) }
}

fn running(session: &Session) -> Result<&RunningMission, &'static str> {
    session.games.mission().ok_or("no mission is in progress. Type new to start one, or menu")
}
