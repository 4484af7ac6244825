//! Missions by lines.

mod commands;
mod json;
mod questions;

pub use commands::{parse, spell};

use super::{Dialect, answer, words::Words};
use crate::{
    controller::{Entry, Order, Purpose, Session},
    dice::fresh_seed,
    mission::Command,
    scenario::{self, Spec},
};

pub(super) const DIALECT: Dialect =
    Dialect { hear, state: json::state, greeting: questions::greeting, prompt: questions::prompt };

fn hear(session: &mut Session, line: &str) -> Result<Vec<Entry>, String> {
    let view = session.mission().ok_or("no mission is in progress")?.view();
    let (verb, words) = Words::of(line)?;
    if let Some(lines) = questions::ask(session, &view, &verb, words) {
        return lines.map(answer);
    }
    if verb == "new" {
        return start_another(session);
    }
    let order = parse(&view, line)?;
    let subject = match order {
        Order::Command(Command::Act(unit, _)) => format!("{}: ", view.name(unit)),
        _ => String::new(),
    };
    let beats = session.order(order).map_err(|why| format!("{subject}{why}"))?;
    Ok(beats.into_iter().map(|beat| beat.entry).collect())
}

/// For players who cannot reach the command line, as on a host.
fn start_another(session: &mut Session) -> Result<Vec<Entry>, String> {
    if session.mission_in_progress() {
        return Err("this mission is not over yet".into());
    }
    let setup = scenario::generate(&Spec { seed: fresh_seed(), ..Spec::default() });
    let opening = session.start_mission(setup, Purpose::Service).map_err(|why| why.to_string())?;
    Ok([answer(questions::greeting(session)), opening].concat())
}
