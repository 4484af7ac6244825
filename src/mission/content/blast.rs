//! What goes off: grenades, charges, canisters and the like.

use serde::Deserialize;

use crate::{dice::Span, mission::Air};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blast {
    pub radius: i32,
    pub damage: Option<Span>,
    #[serde(default)]
    pub stuns: bool,
    /// It harms only machines, whose armour is no help against it.
    #[serde(default)]
    pub machines_only: bool,
    /// It fills its squares with this air, for this many turns.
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
    pub fn is_loud(&self) -> bool {
        self.noise == Loudness::Loud
    }

    /// Whether it would harm a trooper.
    pub fn is_harmful(&self) -> bool {
        (self.damage.is_some() || self.stuns) && !self.machines_only
    }

    /// Whether it smashes furniture and sets off whatever is explosive.
    pub fn wrecks(&self) -> bool {
        self.damage.is_some() && !self.machines_only
    }

    /// Puts its numbers into words.
    pub fn describe_numbers(&self) -> String {
        let mut parts = Vec::new();
        if let Some(damage) = self.damage {
            parts.push(format!("damage {damage}"));
        }
        if self.stuns {
            parts.push("stuns for a turn or two".into());
        }
        if let Some((air, turns)) = self.leaves {
            parts.push(format!("{air} for {turns} turns"));
        }
        parts.push(format!("radius {}", self.radius));
        parts.join(", ")
    }
}
