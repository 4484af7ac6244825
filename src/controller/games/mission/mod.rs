//! A mission in progress: the orders that it takes, and the frames that it makes.

mod chronicle;
mod compound;
mod crew;
mod crew_orders;
mod frames;
mod kinds;
mod march;
mod marks;
mod notebook;
mod orders;
mod overtaking;
mod running;
mod together;

pub use crew::{Attendance, Crew, Occasion, PartnerId, PartnerState, TIME_TO_REACT};
pub use march::{Column, March};
pub use marks::{Phrase, SquareMark};
pub use notebook::Mishap;
pub use orders::{CrewOrder, CrewRefusal, Order, OrderError};
pub use running::{RunningMission, Scoring};
