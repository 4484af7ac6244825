//! A mission in progress: the orders that it takes, and the frames that it makes.

mod chronicle;
mod compound;
mod frames;
mod kinds;
mod march;
mod notebook;
mod orders;
mod running;

pub use march::{Column, March};
pub use notebook::Mishap;
pub use orders::{Order, OrderError};
pub use running::{RunningMission, Scoring};
