//! What a unit is for, in a word and a symbol. It follows from the talents, and no rule asks it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use super::{
    Kit, Talent,
    effects::{ActionSpec, Stat, Trigger},
};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Display,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[serde(rename = "ArenaRole")]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    Striker,
    Guard,
    Shooter,
    Blaster,
    Hinderer,
    Helper,
    #[default]
    Bystander,
}

impl Role {
    pub fn symbol(self) -> char {
        match self {
            Self::Striker => '/',
            Self::Guard => '=',
            Self::Shooter => '}',
            Self::Blaster => '*',
            Self::Hinderer => '!',
            Self::Helper => '+',
            Self::Bystander => ' ',
        }
    }

    /// Returns the three letters that the map writes under a unit's label.
    pub fn tag(self) -> &'static str {
        match self {
            Self::Striker => "Str",
            Self::Guard => "Grd",
            Self::Shooter => "Sho",
            Self::Blaster => "Bls",
            Self::Hinderer => "Hin",
            Self::Helper => "Hlp",
            Self::Bystander => "   ",
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Striker => "fights up close",
            Self::Guard => "fights up close, and is hard to defeat",
            Self::Shooter => "hits one unit from a distance",
            Self::Blaster => "hits several units at once",
            Self::Hinderer => "hampers or pushes opponents",
            Self::Helper => "heals its friends or speeds them up",
            Self::Bystander => "has no action",
        }
    }

    fn of(spec: &ActionSpec) -> Self {
        if !spec.is_attack() {
            Self::Helper
        } else if spec.damage.is_none() {
            Self::Hinderer
        } else if spec.is_melee() || spec.range == 1 {
            Self::Striker
        } else if spec.is_wide() {
            Self::Blaster
        } else if spec.inflict.is_some() || spec.push.abs() > 1 {
            Self::Hinderer
        } else {
            Self::Shooter
        }
    }
}

impl Kit {
    /// Returns the role of the action that took the most tokens to get, or of the first such action.
    pub fn role(&self) -> Role {
        let dearest =
            self.actions().iter().min_by_key(|action| Reverse(action.name.lineage().len()));
        let role = dearest.map_or(Role::Bystander, |action| Role::of(&action.spec));
        let defensive = self.talents().iter().filter(|&&talent| is_defensive(talent)).count();
        if role == Role::Striker && 2 * defensive >= self.talents().len() {
            Role::Guard
        } else {
            role
        }
    }
}

/// Says whether a talent helps a unit when it is attacked.
fn is_defensive(talent: Talent) -> bool {
    let spec = talent.spec();
    spec.modifiers.iter().any(|modifier| matches!(modifier.stat, Stat::Hp | Stat::Defence))
        || spec
            .reflexes
            .iter()
            .any(|reflex| matches!(reflex.on, Trigger::Attacked | Trigger::Struck))
}
