//! The main game. A [`Command`] is checked against a [`View`], executed on the [`Mission`], and
//! reported as [`Event`]s.
//!
//! The true state is private to [`rules`]. Everything else, [`check`] included, gets only one
//! side's view of it.

mod action;
mod air;
mod brief;
mod check;
mod clock;
mod command;
mod content;
mod event;
mod floorplan;
mod ledger;
mod narration;
mod outcome;
mod refusal;
mod rules;
mod security;
mod side_goal;
mod unit;
mod view;

pub use action::{Action, Call};
pub use air::{Air, Atmosphere};
pub use brief::{Brief, Difficulty, MissionType, Room, Setup, SiteKind};
pub use check::{AimFactor, Block, Offer, Plan, Reach, Reason, Spot, Strike, Takedown, Timing};
pub use clock::{Clock, Side};
pub use command::{Attack, Command, Reaction, StandingOrder};
pub use content::{
    Arc, Blast, Class, Feet, Fixture, Foe, Hazard, Item, ItemKind, Knack, Loudness, Measure,
    Moment, Moments, Nature, Payoff, Perk, Power, Rules, Senses, Setting, Skill, TUNING, Task,
    Terrain, Tint, Trait, Twist, TwistSpec, Upset,
};
pub use event::{Alteration, Blow, Deed, Event, Provocation, Recall, Sound, Trigger};
pub use floorplan::Floorplan;
pub use ledger::Ledger;
pub use outcome::{Alarm, Alertness, Debrief, Defeat, Progress, ScoreFactor, Verdict};
pub use refusal::Refusal;
pub use rules::{Mission, Pictures, Report};
pub use security::{Cause, Security, Stage, Waves};
pub use side_goal::{Errand, SideGoal, Standing};
pub use unit::*;
pub use view::*;
