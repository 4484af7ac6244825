//! These are the screens between a tour's missions. [`base`] has a page each for the offers, the
//! squad and the quartermaster, under the [`route`].

mod base;
mod debriefing;
mod ending;
mod epilogue;
mod file;
mod interlude;
mod memorial;
mod offers;
mod promotion;
mod quartermaster;
mod route;
mod setup;
mod squad;
mod trooper_menu;
mod wording;

pub use memorial::memorial;
pub use setup::NewTour;

use super::{App, Flow, Screen, keys::Verb, widgets::whole_log};
use crate::{
    controller::Game,
    plain::capitalised,
    tour::{Order, Tour, TourStage},
};

/// Returns the screen at which play stopped.
pub fn at_base(app: &App) -> Box<dyn Screen> {
    match app.session.games.tour().map(Tour::stage) {
        Some(TourStage::Preparing) => next_step(app),
        Some(TourStage::BetweenStages) => Box::new(interlude::Interlude),
        _ => Box::new(debriefing::Debriefing::new(app)),
    }
}

/// Returns the screen that follows the debriefing.
fn next_step(app: &App) -> Box<dyn Screen> {
    match app.session.games.tour() {
        Some(tour) if tour.ending().is_some() => Box::new(epilogue::Epilogue::default()),
        Some(tour) if tour.awaiting_promotion().is_some() => {
            Box::new(promotion::Promotion::default())
        }
        tour => Box::new(base::Base::new(tour)),
    }
}

/// Acts on the keys that the debriefing and the interlude have in common.
fn press_shared_key(app: &App, verb: Option<Verb>) -> Flow {
    match verb {
        Some(Verb::Back) => Flow::Menu,
        Some(Verb::Log) => Flow::push(whole_log(app, Game::Tour)),
        Some(Verb::Vision) => app.session.replay_name(Game::Tour).map_or(Flow::Stay, Flow::Watch),
        _ => Flow::Stay,
    }
}

/// Gives an order. If it is refused, the screen stays and says why.
fn issue(app: &mut App, order: &Order, onward: Flow) -> Flow {
    let result = app.session.tour_order(order);
    app.proceed(result.map_err(|why| capitalised(&format!("{why}."))), onward)
}
