//! A mission in progress: the orders that it takes, and the frames that it makes.

mod chronicle;
mod compound;
mod frames;
mod march;
mod orders;
mod running;

pub use march::{Column, March};
pub use orders::{Order, OrderError};
pub use running::{RunningMission, Scoring};

use super::{
    Game,
    history::{StoredFrame, Title},
};
use crate::mission::{Brief, Role, Setup};

pub(super) fn begin(setup: Setup, scoring: Scoring) -> (Title, RunningMission, Vec<StoredFrame>) {
    let Brief { name, kind, .. } = &setup.brief;
    let about = match scoring {
        Scoring::Daily(day) => format!("{kind}, the daily of {day}"),
        _ => setup.brief.particulars(),
    };
    let troopers = setup.units.iter().filter(|unit| unit.role == Role::Trooper);
    let cast = troopers.map(|unit| (unit.label, unit.name.clone())).collect();
    let title = Title {
        cast,
        recipe: setup.brief.recipe.clone(),
        ..Title::new(Game::Mission, name.clone(), about)
    };
    let (mission, frames) = RunningMission::begin(setup, scoring);
    (title, mission, frames)
}
