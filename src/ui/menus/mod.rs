//! This folder has the main menu, and the screens that it leads to.

mod browser;
mod custom;
mod debrief;
mod drills;
mod files;
mod main_menu;
mod options;
mod rebinding;
mod record;
mod title;

pub use custom::CustomMission;
pub use debrief::Debriefing;
pub use main_menu::{confirm_abandoning, main_menu, quit_unsaved};

use super::{App, Flow};
use crate::request::GameRequest;

/// Goes to the game that a request puts in hand, or stays and says why it was refused.
fn submit(app: &mut App, request: GameRequest) -> Flow {
    let outcome = request.submit(&mut app.session);
    app.proceed(outcome, Flow::Home)
}
