//! The main game. A [`Command`] is checked against a [`View`], executed on the [`Mission`], and
//! reported as [`Event`]s.
//!
//! Its folders are layers, each built on those before it: [`terms`], [`content`], [`orders`],
//! [`unit`], [`view`], [`check`], [`advice`], [`words`] and [`rules`]. The true state is private to
//! the last. Everything else gets only one side's view of it.

mod advice;
mod brief;
mod check;
mod content;
mod event;
mod floorplan;
mod orders;
mod outcome;
mod rules;
mod security;
mod setup;
mod side_goal;
mod terms;
mod unit;
mod view;
mod words;

pub use advice::{Spot, SpotKind, Vantage};
pub use brief::Brief;
pub use check::{Opportunity, Plan, Reach, Strike, Takedown};
pub use content::{
    Blast, Class, Feet, Fixture, Foe, Hazard, Item, ItemKind, Knack, Loudness, Measure, Moment,
    Moments, Nature, Payoff, Perk, Placement, Power, Rules, Senses, Skill, TUNING, Task, Terrain,
    Tint, Trait, Twist, TwistSpec, Upset, ViewArc,
};
pub use event::{Alteration, Blow, Deed, Event, HarmSource, Recall};
pub use floorplan::Floorplan;
pub use orders::{Action, Call, Command, Reaction, Refusal};
pub use outcome::{Alarm, Alertness, Debrief, Defeat, Progress, ScoreFactor, Verdict};
pub use rules::{Mission, Pictures, Report};
pub use security::{Security, Waves};
pub use setup::Setup;
pub use side_goal::{SideGoal, SideGoalKind, Standing};
pub use terms::*;
pub use unit::*;
pub use view::*;
