//! Perks and scars, from `assets/perks.toml`, and the blocks that they and gear are built from.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::Display;

use super::{Class, ItemKind};
use crate::{
    catalogue::{Catalogue, Code, Entry, content},
    mission::{AimFactor, Ap},
    plain::{capitalised, counted, with_article},
};

content! {
    /// A lasting change to the rules for one trooper.
    Perk: PerkSpec = "perks.toml"
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PerkSpec {
    code: Code,
    name: String,
    /// Only this class can earn the perk, if one is given.
    pub class: Option<Class>,
    /// A class's perks lie along two paths, and this names one of them.
    pub path: Option<String>,
    #[serde(default)]
    pub scar: bool,
    pub effects: Vec<PerkEffect>,
}

impl Perk {
    pub fn is_scar(self) -> bool {
        self.spec().scar
    }

    pub fn about(self) -> String {
        let effects = self.spec().effects.iter();
        let sentences: Vec<_> = effects.map(|effect| capitalised(&format!("{effect}."))).collect();
        sentences.join(" ")
    }

    /// Says who can earn it, as in "Scout: Assassin".
    pub fn describe_path(self) -> String {
        match (self.spec().class, &self.spec().path) {
            (Some(class), Some(path)) => format!("{class}: {path}"),
            _ => "any class".into(),
        }
    }
}

/// Whatever gives a trooper a [`PerkEffect`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Perk(Perk),
    Gear(ItemKind),
}

impl Edge {
    pub fn effects(self) -> &'static [PerkEffect] {
        match self {
            Self::Perk(perk) => &perk.spec().effects,
            Self::Gear(kind) => &kind.spec().effects,
        }
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Perk(perk) => perk.fmt(f),
            Self::Gear(kind) => write!(f, "the {}", kind.name()),
        }
    }
}

impl Entry for PerkSpec {
    fn code(&self) -> Code {
        self.code
    }
}

impl fmt::Display for Perk {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.spec().name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PerkEffect {
    Adds(PerkStat, i32),
    /// This never counts against its aim.
    Ignores(AimFactor),
    /// It is immune to this.
    Shrugs(Immunity),
    Costs(PerkAction, Ap),
    /// It does this from so many squares off, to what it can see.
    Reaches(PerkAction, i32),
    /// The first such moment in each round brings the payoff.
    When(Moment, Payoff),
    /// It starts each mission with one, which is no weight to it.
    Issued(ItemKind),
    /// Friends alongside it count as in cover.
    Shelters,
    /// It senses anyone within so many squares, even through walls.
    Senses(i32),
    /// It cannot listen at doors.
    Deaf,
    /// No one hit takes more than this much of its health.
    Endures(i32),
    /// Its shots pass through armour, shells and shields.
    Pierces,
    /// Its shots make no noise.
    Silenced,
    /// While it sneaks, it is noticed only from the next square.
    Cloaked,
    /// It can take down an alerted enemy who is stunned or suppressed.
    Finishes,
    /// It speeds its friends, as an Officer does.
    Leads,
    /// It regains this much health as each of its turns begins.
    Regains(i32),
    /// It begins each turn with a free move.
    Strides,
    /// It is protected whenever it begins a turn with no enemy in sight.
    Recharges,
}

impl fmt::Display for PerkEffect {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Adds(measure, amount) => write!(f, "{amount:+} {measure}"),
            Self::Ignores(factor) => write!(f, "has no penalty to hit for {}", factor.cause()),
            Self::Shrugs(hazard) => hazard.fmt(f),
            Self::Costs(action, Ap(0)) => write!(f, "{action} costs no action points"),
            Self::Costs(action, Ap(points)) => {
                write!(f, "{action} costs {}", counted((*points).into(), "action point"))
            }
            Self::Reaches(action, range) => {
                write!(f, "{action} works from up to {range} squares away")
            }
            Self::When(moment, payoff @ Payoff::BuyTime) => {
                write!(f, "once per mission, {moment} {payoff}")
            }
            Self::When(moment, payoff) => write!(f, "once per turn, {moment} {payoff}"),
            Self::Issued(kind) => {
                write!(f, "starts each mission with {}", with_article(kind.name()))
            }
            Self::Shelters => f.write_str("gives cover to friends in the next square"),
            Self::Senses(range) => {
                write!(f, "senses anyone within {range} squares at the start of each turn")
            }
            Self::Deaf => f.write_str("cannot listen at doors"),
            Self::Endures(most) => write!(f, "never loses more than {most} health to one hit"),
            Self::Pierces => f.write_str("shots pass through armour, shells and shields"),
            Self::Silenced => f.write_str("shots make no noise"),
            Self::Cloaked => f.write_str("while sneaking, is seen only from the next square"),
            Self::Finishes => {
                f.write_str("can take down a stunned or suppressed enemy, even an alerted one")
            }
            Self::Leads => f.write_str("gives friends nearby an extra action point"),
            Self::Regains(health) => write!(f, "regains {health} health at the start of each turn"),
            Self::Strides => f.write_str("starts each turn with a free move"),
            Self::Recharges => {
                f.write_str("is protected on starting a turn with no enemy in sight")
            }
        }
    }
}

/// A number that a perk can add to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Deserialize)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum PerkStat {
    Health,
    Morale,
    #[strum(to_string = "Speed")]
    Speed,
    #[strum(to_string = "Stealth")]
    Stealth,
    #[strum(to_string = "to hit")]
    Aim,
    #[strum(to_string = "to hit for each square beyond the gun's range")]
    LongAim,
    #[strum(to_string = "to the chance of being surprised")]
    Surprise,
}

/// Something that a perk can give immunity to. It displays as a description of that immunity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Immunity {
    #[strum(to_string = "is never surprised")]
    Surprise,
    #[strum(to_string = "is never suppressed")]
    Suppression,
    #[strum(to_string = "is never stunned")]
    Stun,
    #[strum(to_string = "is not hurt by fire")]
    Fire,
    #[strum(to_string = "is not hurt by blasts")]
    Blasts,
    #[strum(to_string = "does not lose action points when wounded")]
    Wounds,
    #[strum(to_string = "carries a friend at full Speed")]
    Burden,
    #[strum(to_string = "sneaks at full Speed")]
    Creeping,
    #[strum(to_string = "sees in the dark")]
    Darkness,
    #[strum(to_string = "enemies get no reaction when this trooper takes a step")]
    Reactions,
    #[strum(to_string = "does not lose sanity from using psionics")]
    Strain,
    #[strum(to_string = "is immune to psionic dread and shock")]
    Psionics,
    #[strum(
        to_string = "once per mission, a hit that would kill this trooper knocks them out instead"
    )]
    Death,
}

/// An action whose price or reach can be changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Deserialize)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum PerkAction {
    #[strum(to_string = "a snap shot")]
    Snap,
    #[strum(to_string = "psionic shock")]
    Shock,
    #[strum(to_string = "throwing")]
    Throw,
    #[strum(to_string = "placing a device")]
    Place,
    #[strum(to_string = "using a medikit")]
    Heal,
    #[strum(to_string = "hacking")]
    Hack,
    #[strum(to_string = "picking up a friend")]
    Carry,
    #[strum(to_string = "transforming")]
    Transform,
    Overwatch,
    #[strum(to_string = "rallying a friend")]
    Rally,
}

/// Something that a trooper does, which can set a perk off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    #[strum(to_string = "an attack")]
    Attack,
    #[strum(to_string = "a shot that hits")]
    Hit,
    #[strum(to_string = "a shot that misses")]
    Miss,
    #[strum(to_string = "a melee hit")]
    Blow,
    #[strum(to_string = "a psionic hit")]
    Mind,
    #[strum(to_string = "a takedown")]
    Takedown,
    #[strum(to_string = "defeating an enemy during your turn")]
    PutOut,
    #[strum(to_string = "a reaction")]
    Reaction,
    #[strum(to_string = "treating a friend")]
    Heal,
    #[strum(to_string = "rallying a friend")]
    Rally,
    #[strum(to_string = "hacking")]
    Hack,
    #[strum(to_string = "throwing something")]
    Throw,
    #[strum(to_string = "hurting an enemy with a blast")]
    Blast,
    #[strum(to_string = "scanning")]
    Scan,
}

/// A set of [`Moment`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moments(u16);

impl Moments {
    /// Adds a moment, and says whether it is new.
    pub fn insert(&mut self, moment: Moment) -> bool {
        let before = self.0;
        self.0 |= 1 << moment as u16;
        self.0 != before
    }
}

/// What a perk does when its [`Moment`] comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Payoff {
    #[strum(to_string = "gives this trooper a free move")]
    Move,
    #[strum(to_string = "lets this trooper attack again")]
    AttackAgain,
    #[strum(to_string = "lets this trooper react again")]
    ReactAgain,
    #[strum(to_string = "leaves a body that the guards never find or miss")]
    HideTheBody,
    #[strum(to_string = "also hits an enemy behind the target")]
    CarryOn,
    #[strum(to_string = "suppresses the target")]
    Suppress,
    #[strum(to_string = "stuns the target")]
    Stun,
    #[strum(to_string = "marks the target, so that the whole squad hits it more easily")]
    Mark,
    #[strum(to_string = "gives that friend an extra action point")]
    Spur,
    #[strum(to_string = "gives every friend in sight a free move")]
    Advance,
    #[strum(to_string = "lowers the morale of every enemy in sight")]
    Frighten,
    #[strum(to_string = "lowers the security level by one stage, or delays reinforcements")]
    BuyTime,
    #[strum(to_string = "protects that friend from the next hit")]
    ProtectFriend,
    #[strum(to_string = "protects this trooper from the next hit")]
    ProtectSelf,
    #[strum(to_string = "raises the morale of every friend in sight")]
    Hearten,
    #[strum(to_string = "gives this trooper a frag grenade, if they have none")]
    Restock,
}
