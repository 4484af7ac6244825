//! What a unit is for, in a word and a symbol. It follows from the talents, and no rule asks it.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{
    Kit,
    blocks::{Act, Occasion, Stat},
};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, VariantArray, Serialize, Deserialize,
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

    pub fn about(self) -> &'static str {
        match self {
            Self::Striker => "fights up close",
            Self::Guard => "fights up close, and is built to take blows",
            Self::Shooter => "hits one unit from afar",
            Self::Blaster => "hits several at once",
            Self::Hinderer => "hampers, stuns or shoves",
            Self::Helper => "heals or hastens its friends",
            Self::Bystander => "has no action",
        }
    }

    fn of(act: &Act) -> Self {
        match act {
            _ if !act.is_attack() => Self::Helper,
            Act { damage: None, .. } => Self::Hinderer,
            _ if act.is_melee() || act.range == 1 => Self::Striker,
            _ if act.is_wide() => Self::Blaster,
            _ if act.inflict.is_some() || act.push.abs() > 1 => Self::Hinderer,
            _ => Self::Shooter,
        }
    }
}

impl Kit {
    /// That of the action which took the most tokens to get, and of equals the first.
    pub fn role(&self) -> Role {
        let dearest = self.actions().iter().rev().max_by_key(|action| action.name.lineage().len());
        match dearest.map(|action| Role::of(&action.act)) {
            Some(Role::Striker) if 2 * self.defences() >= self.talents().len() => Role::Guard,
            role => role.unwrap_or_default(),
        }
    }

    /// How many of its talents help it when it is attacked.
    fn defences(&self) -> usize {
        let specs = self.talents().iter().map(|talent| talent.spec());
        let defensive = specs.filter(|spec| {
            spec.bonuses.iter().any(|bonus| matches!(bonus.stat, Stat::Hp | Stat::Defence))
                || spec
                    .reflexes
                    .iter()
                    .any(|reflex| matches!(reflex.on, Occasion::Attacked | Occasion::Struck))
        });
        defensive.count()
    }
}
