//! The coach and the drills, played through a session.

mod drills;
mod guidance;
mod mishaps;

use super::*;
use crate::{
    controller::{Scoring, Session},
    mission::{Setup, Verdict},
    store::Memory,
    testing::{cases, give_orders, session_in_memory, setup},
};

fn coached(setup: Setup) -> Session {
    let mut session = session_in_memory(&Memory::default());
    session.start_coached_mission(setup).unwrap();
    session
}

fn mission(session: &Session) -> &RunningMission {
    session.games.mission().unwrap()
}

fn verdict(session: &Session) -> Option<Verdict> {
    mission(session).view().progress.verdict
}
