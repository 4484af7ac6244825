//! The types of the data in `assets/` that the rules run on.

mod blast;
mod bosses;
mod classes;
mod ground;
mod items;
mod natures;
mod perks;
mod skills;
mod tuning;
mod twists;

pub use blast::{Blast, Loudness};
pub use bosses::{Boss, Onslaught, Phase, Shape};
pub use classes::{Class, Foe};
pub use ground::{Feet, Fixture, Terrain, Tint};
pub use items::{Armour, AttackLook, Item, ItemKind, Placement, Weapon};
pub use natures::{Nature, Power, Senses, Station, ViewArc};
pub use perks::{Edge, Immunity, Moment, Moments, Payoff, Perk, PerkAction, PerkEffect, PerkStat};
pub use skills::{Skill, Trait};
pub use tuning::TUNING;
pub use twists::{Rules, Twist, TwistEffect};
