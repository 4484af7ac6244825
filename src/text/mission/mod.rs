//! Missions by lines.

mod commands;
mod floor_plan;
mod json;
mod names;
mod questions;
mod situation;

#[cfg(test)]
mod tests;

pub use commands::{parse, spell};

use super::{Dialect, Response, tour, usage, words::Words};
use crate::{
    controller::{Entry, March, Order, RunningMission, Session, entries},
    mission::{Action, Command},
};

pub(super) const DIALECT: Dialect = Dialect {
    hear,
    state: json::state,
    welcome,
    commands: usage::MISSION,
    conventions: "A unit is its label or its name. A place is X Y, a unit, an item in view, room NUMBER \
                  or exit. Squares count from 0 0 at the north-west corner.",
    elaborate: |session, news| situation::locate_news(session, news),
};

fn hear(session: &mut Session, line: &str) -> Result<Response, String> {
    let view = running(session)?.view();
    let (verb, words) = Words::of(line)?;
    match verb.as_str() {
        "log" => words.finish(Response::log(session, session.games.mission_game())),

        verb => match questions::ask(&view, verb, words) {
            Some(answer) => answer.map(Response::answer),
            None => obey(session, parse(&view, line)?),
        },
    }
}

fn obey(session: &mut Session, order: Order) -> Result<Response, String> {
    let mission = running(session)?;
    let view = mission.view();
    let (before, subject) = (
        view.clock,
        order.unit().map_or_else(String::new, |unit| format!("{}: ", view.name(unit))),
    );
    let intro = match order {
        Order::March { goal, leader } => {
            March::plan(&view, mission.column(goal, leader)).describe().into_iter().collect()
        }
        _ => Vec::new(),
    };
    let frames = session.order(order).map_err(|why| format!("{subject}{why}"))?;
    if let Some(tour) = session.games.tour_at_base() {
        return Ok(Response { intro, entries: entries(frames), prompt: tour::prompt(tour) });
    }
    let mission = running(session)?;
    let prompt =
        situation::prompt(mission, |view| match order.unit().and_then(|id| view.unit(id)) {
            _ if matches!(
                order,
                Order::Command(Command::Act(_, Action::Scan | Action::Hack(_)))
            ) =>
            {
                [situation::status(view), situation::leads(view)].concat()
            }
            Some(unit) if view.clock == before => [situation::summary(unit)]
                .into_iter()
                .chain(situation::door_risks(view, unit))
                .collect(),
            _ => situation::status(view),
        });
    Ok(Response { intro, entries: entries(frames), prompt })
}

fn welcome(session: &Session, entries: Vec<Entry>) -> Response {
    let Some(mission) = session.games.mission() else {
        return Response { entries, ..Response::default() };
    };
    let mut intro = situation::briefing(&mission.view());
    intro.extend(session.describe_daily());
    intro.push("Type help for the commands.".into());
    Response { intro, entries, prompt: situation::prompt(mission, situation::status) }
}

fn running(session: &Session) -> Result<&RunningMission, &'static str> {
    session.games.mission().ok_or("no mission is in progress; try new, or menu")
}
