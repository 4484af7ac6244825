//! What can be told of a unit by looking at it.

use serde::{Deserialize, Serialize};

use super::{
    ApRule, Awareness, FirstContact, Gait, Gaze, Health, Life, Posture, Role, Unit, UnitId,
};
use crate::{
    grid::{Facing, Pos},
    mission::{Class, ItemKind, Nature, PerkEffect, Phase, Skill, Status, Statuses, ViewArc},
};

/// A unit as an opponent sees it. Its AP, its orders and its pack are hidden.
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
    /// A contact that an earlier version saved has none, until it is seen afresh.
    #[serde(default)]
    pub prowess: Option<Prowess>,
    /// No one hit takes more than this much of its health.
    #[serde(default)]
    pub most_harm: Option<i32>,
}

/// What can be judged of how a unit fights, from how it stands and what it carries openly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prowess {
    /// These are its skills with the gun in its hands, and with its blade or else its bare hands.
    pub gun_skill: u8,
    pub close_skill: u8,
    pub blade: Option<ItemKind>,
    pub strength: u8,
    pub agility: u8,
    /// Its armour adds this to the percent chance that a bad wound knocks it out.
    pub knockout: i8,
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
        if self.is(Status::Asleep) {
            senses.arc = ViewArc::Asleep;
        }
        Gaze { from: self.pos, facing: self.facing, awareness: self.awareness, senses }
    }

    /// Whether a Technician alongside could shut it down.
    pub fn can_be_hacked(&self) -> bool {
        self.class.is(Nature::Machine) && self.role != Role::Target && !self.armoured
    }

    pub fn can_dodge(&self) -> bool {
        !self.is(Status::Stunned) && !self.is(Status::Asleep)
    }

    pub fn is_too_quick_for_a_rifle(&self) -> bool {
        self.class.is(Nature::Nimble) && self.can_dodge()
    }

    /// A stun cannot be renewed, nor follow straight on from another.
    pub fn can_be_stunned(&self) -> bool {
        !self.is(Status::Stunned) && !self.is(Status::StunProof)
    }

    /// Whether a stun ends by itself as its own turn begins.
    pub fn shakes_off_stuns(&self) -> bool {
        self.role == Role::Target || self.class.is(Nature::Hardy)
    }

    /// Whether its shield is between it and a shooter.
    pub fn is_shielded_from(&self, shooter: Pos) -> bool {
        self.is(Status::Shielding) && self.front.is_some_and(|front| front.faces(self.pos, shooter))
    }

    /// Returns what its plating absorbs of an attack from a square.
    pub fn plating_against(&self, attacker: Pos) -> i32 {
        let is_in_front = self.front.is_some_and(|front| front.covers(self.pos, attacker));
        if is_in_front { self.class.spec().plating } else { 0 }
    }

    /// Returns its statuses, the most pressing first.
    pub fn statuses(&self) -> impl Iterator<Item = Status> + use<> {
        self.statuses.iter()
    }

    /// Returns the damage that a blow of this force does to it. A hit always hurts.
    pub fn harm(&self, force: i32) -> i32 {
        self.within_limits((force - self.absorb).max(1))
    }

    /// Cuts some damage down to the most that it can take at once.
    pub fn within_limits(&self, harm: i32) -> i32 {
        let harm = self.most_harm.map_or(harm, |most| harm.min(most));
        match self.least_health() {
            0 => harm,
            least => harm.min(self.health.now() - least),
        }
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
        self.outward_statuses() | private
    }

    /// Returns only the statuses for which [`Status::shows`] holds.
    fn outward_statuses(&self) -> Statuses {
        let condition = &self.condition;
        let is_sneaking = self.gait == Gait::Sneaking;
        Status::Bound.when(condition.bound)
            | Status::Turned.when(condition.turned)
            | Status::Asleep.when(condition.asleep)
            | Status::Held.when(condition.held.is_some())
            | Status::Poised.when(condition.poised)
            | Status::Warded.when(self.is_warded())
            | Status::Untouchable
                .when(matches!(condition.phase, Some(Phase::Turning | Phase::Rising)))
            | Status::Enraged.when(condition.phase == Some(Phase::Second))
            | Status::Resolute.when(condition.phase == Some(Phase::First))
            | Status::Hunted.when(condition.hunted_by.is_some())
            | Status::Protected.when(condition.protected)
            | Status::Marked.when(condition.marked_by.is_some())
            | Status::Shielding.when(self.is_shielding())
            | Status::Panicked.when(condition.panicked)
            | Status::Stunned.when(self.is_stunned())
            | Status::StunProof.when(condition.stun_proof_for > 0)
            | Status::Surprised.when(self.round.first_contact == FirstContact::Surprised)
            | Status::Suppressed.when(self.is_suppressed())
            | Status::Turret.when(condition.turret)
            | Status::Carrying.when(self.passenger.is_some())
            | Status::Crouching.when(self.posture == Posture::Crouching)
            | Status::Winded.when(is_sneaking && self.round.ran)
            | Status::Sneaking.when(is_sneaking)
    }

    /// Shows the unit as an opponent sees it.
    pub fn figure(&self) -> Figure {
        self.figure_with(self.outward_statuses())
    }

    /// Shows the unit as its own side sees it.
    pub fn own_figure(&self) -> Figure {
        self.figure_with(self.statuses())
    }

    fn figure_with(&self, statuses: Statuses) -> Figure {
        let weapons = self.kit.held().map(|item| item.kind).filter(|kind| kind.weapon().is_some());
        let weapon = weapons.min_by_key(|kind| kind.preference());
        Figure {
            id: self.id,
            role: self.role,
            class: self.class,
            pos: self.pos,
            life: self.life,
            health: self.health,
            absorb: self.absorb(),
            weapon,
            awareness: self.vigilance.awareness(),
            reacted: self.round.reacted,
            facing: self.facing(),
            armoured: self.is_proof_against_takedowns(),
            front: self.front(),
            shelters: self.has(PerkEffect::Shelters),
            prowess: Some(self.prowess(weapon)),
            most_harm: self.most_harm(),
            statuses,
        }
    }

    fn prowess(&self, weapon: Option<ItemKind>) -> Prowess {
        let blade = self.kit.blade();
        let skill_with = |kind: Option<ItemKind>| {
            self.skill(
                kind.and_then(ItemKind::weapon).map_or(Skill::Unarmed, |weapon| weapon.skill),
            ) as u8
        };
        Prowess {
            gun_skill: skill_with(weapon),
            close_skill: skill_with(blade),
            blade,
            strength: self.stats.strength as u8,
            agility: self.agility() as u8,
            knockout: self.armour_total(|armour| armour.knockout) as i8,
        }
    }
}
