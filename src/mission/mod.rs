//! The main game. A [`Command`] is checked against a [`View`], executed on the [`Mission`], and
//! reported as [`Event`]s.
//!
//! The true state is private to [`rules`]. Everything else, [`check`] included, gets only one
//! side's view of it.

mod action;
mod brief;
mod check;
mod clock;
mod command;
mod content;
mod event;
mod ledger;
mod narration;
mod outcome;
mod refusal;
mod rules;
mod security;
mod terrain;
mod unit;
mod view;

pub use action::{Action, Call};
pub use brief::{Brief, Difficulty, MissionType, Setup};
pub use check::{Offer, Plan, Reach, Reason, Spot, Strike, Takedown, Timing};
pub use clock::{Clock, Side};
pub use command::{Attack, Command, Reaction, StandingOrder};
pub use content::{Class, Item, ItemKind, Skill, TUNING, Trait};
pub use event::{Blow, Deed, Event, Provocation, Sound, Trigger};
pub use ledger::Ledger;
pub use outcome::{Alarm, Debrief, Defeat, Progress, ScoreFactor, Verdict};
pub use refusal::Refusal;
pub use rules::{Mission, Pictures, Report};
pub use security::{Cause, Security, Stage, Waves};
pub use terrain::{Floorplan, Terrain};
pub use unit::*;
pub use view::*;
