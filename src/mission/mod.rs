//! The main game. A [`Command`] is checked against a [`View`], executed on the [`Mission`], and
//! reported as [`Event`]s.
//!
//! Its folders are layers, each built on those before it: [`terms`], [`content`], [`orders`],
//! [`unit`], [`script`], [`view`], [`check`], [`advice`], [`words`] and [`rules`]. The true state is private to
//! the last. Everything else gets only one side's view of it.

mod advice;
mod bonus;
mod brief;
mod check;
mod content;
mod event;
mod floorplan;
mod orders;
mod outcome;
mod rules;
mod script;
mod security;
mod seed;
mod setup;
mod terms;
mod unit;
mod view;
mod words;

pub use advice::{AttackOption, FirstStrike, Spot, SpotKind, Vantage};
pub use bonus::{Bonus, BonusKind, GoalStatus};
pub use brief::Brief;
pub use check::{Opportunity, Plan, Reach, Strike};
pub use content::{
    AttackLook, Blast, Class, Edge, Feet, Fixture, Foe, Immunity, Item, ItemKind, Loudness, Moment,
    Moments, Nature, Onslaught, Payoff, Perk, PerkAction, PerkEffect, PerkStat, Phase, Placement,
    Power, Rules, Senses, Shape, Skill, Station, TUNING, Terrain, Tint, Trait, Twist, TwistEffect,
    ViewArc,
};
pub use event::{
    Alteration, AttackResult, Event, HarmSource, MoraleCause, RecallReason, SanityCause, UnitEvent,
};
pub use floorplan::Floorplan;
pub use orders::{Action, Call, Command, MissionRefusal, Reaction};
pub use outcome::{Alarm, Alertness, Debrief, Defeat, Progress, ScoreFactor, Verdict};
pub use rules::{Mission, Pictures, Report};
#[cfg(test)]
pub use script::TriggerStage;
pub use script::{Cue, Deed, Effect, Instruction, Script, SecondAct, Trigger, TriggerId};
pub use security::{Security, Waves};
pub use seed::SealedSeed;
pub use setup::Setup;
pub use terms::{
    AimFactor, Air, Ap, Atmosphere, Attack, Awareness, Block, Difficulty, Gait, Label, Ledger,
    Life, MissionType, MovePoints, Peril, Place, Posture, ReactionTrigger, Role, SecurityCause,
    SecurityStage, Side, SiteKind, Sound, StandingOrder, Status, Statuses, Timing, TriggerKind,
    TurnClock, UnitId, UnitSet,
};
pub use unit::{
    Adrenaline, ApFactor, ApRule, Budget, Condition, Cost, Duty, Figure, FirstContact, Gaze,
    Health, Hold, Inventory, LEADER_RANGE, Leg, Morale, NextMove, Readiness, Round, Sanity, Slot,
    Stats, Unit, Vigilance,
};
use view::Private;
pub use view::{
    Contact, Countdown, Knowledge, KnownMove, Listening, Lookout, Mark, MarkKind, NamedRooms,
    Objective, Piece, Room, Scene, Scenes, Tally, Trace, View, Work,
};
