//! What goes off: grenades, charges, canisters and the like.

use serde::Deserialize;

use super::{Class, Nature};
use crate::{dice::Span, mission::Air};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blast {
    pub radius: i32,
    pub damage: Option<Span>,
    #[serde(default)]
    pub stuns: bool,
    /// It harms nothing else, and their armour is no help.
    #[serde(default)]
    pub machines_only: bool,
    /// What it fills the air with, and for how many turns.
    pub leaves: Option<(Air, u8)>,
    #[serde(default)]
    pub noise: Loudness,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Loudness {
    /// It raises the alarm.
    #[default]
    Loud,
    /// Guards come to look.
    Lure,
    Silent,
}

impl Blast {
    pub fn affects(&self, class: Class) -> bool {
        self.is_harmful() || self.machines_only && class.is(Nature::Machine)
    }

    pub fn is_loud(&self) -> bool {
        self.noise == Loudness::Loud
    }

    /// Whether it would harm a trooper.
    pub fn is_harmful(&self) -> bool {
        (self.damage.is_some() || self.stuns) && !self.machines_only
    }

    pub fn wrecks(&self) -> bool {
        self.damage.is_some() && !self.machines_only
    }

    pub fn figures(&self) -> String {
        let parts = [
            self.damage.map(|damage| format!("damage {damage}")),
            self.stuns.then(|| "stuns for a turn or two".into()),
            self.leaves.map(|(air, turns)| format!("{air} for {turns} turns")),
            Some(format!("radius {}", self.radius)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}
