//! The screen, text play and the command line all ask for the same things, and each of those is
//! written once, here. A front end translates the player's input into a request, and puts the outcome
//! or the refusal into its own words.

mod drills;
mod games;
mod menu;
mod teams;

#[cfg(test)]
mod tests;

pub use drills::Drill;
pub use games::{GameRefusal, GameRequest, GivenUp, abandon, check_no_tour, usual_match};
pub use menu::MenuItem;
pub use teams::{TeamEdit, TeamLimits, TeamRefusal};
