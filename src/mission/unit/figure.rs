//! What can be told of a unit by looking at it.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{ApRule, Awareness, Gait, Gaze, Health, Life, Poise, Posture, Role, Unit, UnitId};
use crate::{
    grid::{Facing, Pos},
    mission::{Arc, Class, ItemKind, Knack, Nature},
};

/// No AP, no orders, no pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figure {
    pub id: UnitId,
    pub role: Role,
    pub class: Class,
    pub pos: Pos,
    pub life: Life,
    pub health: Health,
    pub absorb: i32,
    pub weapon: Option<ItemKind>,
    pub awareness: Awareness,
    pub statuses: Statuses,
    /// It has made this round's opportunity attack, which its target could not but see.
    pub reacted: bool,
    #[serde(default)]
    pub facing: Option<Facing>,
    /// Its armour turns a takedown into an ordinary blow.
    #[serde(default)]
    pub armoured: bool,
    /// The way that its shield or its plating faces.
    #[serde(default)]
    pub front: Option<Facing>,
    /// Friends alongside it count as in cover.
    #[serde(default)]
    pub shelters: bool,
}

impl Figure {
    pub fn is(&self, status: Status) -> bool {
        self.statuses.contains(status)
    }

    pub fn is_conscious(&self) -> bool {
        self.life == Life::Conscious
    }

    pub fn eyes(&self) -> (Pos, Posture) {
        (self.pos, if self.is(Status::Crouching) { Posture::Crouching } else { Posture::Standing })
    }

    pub fn gaze(&self) -> Gaze {
        let mut senses = self.class.spec().senses;
        senses.arc = if self.is(Status::Asleep) { Arc::Asleep } else { senses.arc };
        Gaze { from: self.pos, facing: self.facing, awareness: self.awareness, senses }
    }

    /// Whether a Technician alongside could shut it down.
    pub fn can_be_hacked(&self) -> bool {
        self.class.is(Nature::Machine) && self.role != Role::Target && !self.armoured
    }

    /// Whether its shield is between it and a shooter.
    pub fn is_shielded_from(&self, shooter: Pos) -> bool {
        self.is(Status::Shielding) && self.front.is_some_and(|front| front.faces(self.pos, shooter))
    }

    /// What its plating absorbs of an attack from a square.
    pub fn plating_against(&self, attacker: Pos) -> i32 {
        let is_met = self.front.is_some_and(|front| front.covers(self.pos, attacker));
        self.class.spec().plating * i32::from(is_met)
    }

    /// Its statuses, the most pressing first.
    pub fn statuses(&self) -> impl Iterator<Item = Status> + use<> {
        self.statuses.iter()
    }

    /// The damage that a blow of this force does to it. A hit always hurts.
    pub fn harm(&self, force: i32) -> i32 {
        (force - self.absorb).max(1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Bound,
    Turned,
    Asleep,
    Held,
    Poised,
    Warded,
    Panicked,
    Stunned,
    Marked,
    Surprised,
    Suppressed,
    /// Only ever known of a side's own units, like the two after it.
    Overwatch,
    Overloaded,
    Shaken,
    Turret,
    Shielding,
    Carrying,
    Crouching,
    Winded,
    Sneaking,
}

impl Status {
    fn bit(self) -> u32 {
        1 << self as u32
    }

    fn when(self, holds: bool) -> u32 {
        self.bit() * u32::from(holds)
    }

    pub fn shows(self) -> bool {
        !matches!(self, Self::Overwatch | Self::Overloaded | Self::Shaken)
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Bound => "a hostage, waiting to be untied",
            Self::Turned => "hacked: after the alarm it fires on its owners",
            Self::Asleep => "notices nothing until a noise wakes it",
            Self::Held => {
                "will spend a turn walking to a Puppeteer, unless sight is broken or it is hurt"
            }
            Self::Poised => {
                "its power lands as its next turn begins, unless it is stunned or put out"
            }
            Self::Warded => "comes to no harm while a Cantor has it in sight",
            Self::Marked => "easier to hit, and never hidden, until the enemy's next turn",
            Self::Shielding => "shots from the front do nothing, until it attacks",
            Self::Panicked => "morale 0: has 1 AP and can only move",
            Self::Stunned => "-2 AP, and can only move or Recover",
            Self::Surprised => "cannot react this turn, and is easier to hit",
            Self::Suppressed => "cannot shoot or throw until its next turn ends",
            Self::Overwatch => "reacts for free, with no penalty or surprise",
            Self::Overloaded => "carries too much: -1 AP",
            Self::Shaken => "sanity is low: -1 AP",
            Self::Turret => "immobile, armoured and accurate",
            Self::Carrying => "has a friend on its shoulders: half Speed",
            Self::Crouching => "hidden by furniture, steadier, and slower",
            Self::Winded => "has run, so sneaking does nothing until its next turn",
            Self::Sneaking => "silent, noticed only nearby, and slower",
        }
    }
}

/// Bits in memory and names on disk, so that a new status can go anywhere in the list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Status>", into = "Vec<Status>")]
pub struct Statuses(u32);

impl Statuses {
    pub fn contains(self, status: Status) -> bool {
        self.0 & status.bit() != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Status> {
        let last = (u32::BITS - self.0.leading_zeros()) as usize;
        Status::VARIANTS[..last].iter().copied().filter(move |&status| self.contains(status))
    }
}

impl FromIterator<Status> for Statuses {
    fn from_iter<I: IntoIterator<Item = Status>>(statuses: I) -> Self {
        Self(statuses.into_iter().fold(0, |bits, status| bits | status.bit()))
    }
}

impl From<Vec<Status>> for Statuses {
    fn from(statuses: Vec<Status>) -> Self {
        statuses.into_iter().collect()
    }
}

impl From<Statuses> for Vec<Status> {
    fn from(statuses: Statuses) -> Self {
        statuses.iter().collect()
    }
}

impl Unit {
    pub fn is(&self, status: Status) -> bool {
        self.statuses().contains(status)
    }

    pub fn statuses(&self) -> Statuses {
        let private = Status::Overwatch.when(self.round.overwatch)
            | Status::Overloaded.when(self.is_overloaded())
            | Status::Shaken.when(self.sanity.level() < ApRule::SANE_FROM);
        Statuses(self.outward_statuses().0 | private)
    }

    /// Those that [`Status::shows`].
    fn outward_statuses(&self) -> Statuses {
        let (condition, is_sneaking) = (&self.condition, self.gait == Gait::Sneaking);
        Statuses(
            Status::Bound.when(condition.bound)
                | Status::Turned.when(condition.turned)
                | Status::Asleep.when(condition.asleep)
                | Status::Held.when(condition.held.is_some())
                | Status::Poised.when(condition.poised)
                | Status::Warded.when(condition.warded_by.is_some())
                | Status::Marked.when(condition.marked_by.is_some())
                | Status::Shielding.when(self.is_shielding())
                | Status::Panicked.when(condition.panicked)
                | Status::Stunned.when(self.is_stunned())
                | Status::Surprised.when(self.round.poise == Poise::Surprised)
                | Status::Suppressed.when(self.is_suppressed())
                | Status::Turret.when(condition.turret)
                | Status::Carrying.when(self.passenger.is_some())
                | Status::Crouching.when(self.posture == Posture::Crouching)
                | Status::Winded.when(is_sneaking && self.round.ran)
                | Status::Sneaking.when(is_sneaking),
        )
    }

    /// The unit as an opponent sees it.
    pub fn figure(&self) -> Figure {
        self.figure_with(self.outward_statuses())
    }

    /// The unit as its own side sees it.
    pub fn own_figure(&self) -> Figure {
        self.figure_with(self.statuses())
    }

    fn figure_with(&self, statuses: Statuses) -> Figure {
        let weapons = self.kit.held().map(|item| item.kind);
        Figure {
            id: self.id,
            role: self.role,
            class: self.class,
            pos: self.pos,
            life: self.life,
            health: self.health,
            absorb: self.absorb(),
            weapon: weapons
                .filter(|kind| kind.weapon().is_some())
                .min_by_key(|kind| kind.preference()),
            awareness: self.vigilance.awareness(),
            reacted: self.round.reacted,
            facing: self.facing(),
            armoured: self.is_proof_against_takedowns(),
            front: self.front(),
            shelters: self.has(Knack::Shelters),
            statuses,
        }
    }
}
