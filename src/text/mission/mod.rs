//! Missions by lines.

mod commands;
mod json;
mod questions;

pub use commands::{parse, spell};

use super::{Dialect, answer, words::Words};
use crate::{
    controller::{Entry, Order, Session},
    mission::Command,
};

pub(super) const DIALECT: Dialect =
    Dialect { hear, state: json::state, greeting: questions::greeting, prompt: questions::prompt };

fn hear(session: &mut Session, line: &str) -> Result<Vec<Entry>, String> {
    let view = session.mission().ok_or("no mission is in progress")?.view();
    let (verb, words) = Words::of(line)?;
    if let Some(lines) = questions::ask(session, &view, &verb, words) {
        return lines.map(answer);
    }
    let order = parse(&view, line)?;
    let subject = match order {
        Order::Command(Command::Act(unit, _)) => format!("{}: ", view.name(unit)),
        _ => String::new(),
    };
    let beats = session.order(order).map_err(|why| format!("{subject}{why}"))?;
    Ok(beats.into_iter().map(|beat| beat.entry).collect())
}
