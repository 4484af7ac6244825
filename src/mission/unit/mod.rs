//! One trooper, hostage or enemy, in full. The other side only ever gets its [`Figure`].

mod abilities;
mod allowance;
mod boss;
mod budget;
mod figure;
mod inventory;
mod perks;
mod recruit;
mod state;
mod vitals;
mod watch;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use allowance::{ApFactor, ApRule, LEADER_RANGE};
pub use budget::{Budget, Cost};
pub use figure::Figure;
pub(super) use inventory::HandlingCost;
pub use inventory::{Inventory, Slot};
pub use state::{Adrenaline, Condition, Duty, FirstContact, Hold, Readiness, Round, Vigilance};
pub use vitals::{Health, Morale, Sanity};
pub use watch::{Gaze, Leg, NextMove, Watch};

use super::{
    Action, Ap, Awareness, Class, Gait, Immunity, ItemKind, Label, Ledger, Life, MovePoints,
    Nature, Perk, PerkStat, Place, Posture, Role, Side, Skill, StandingOrder, Status, TUNING,
    Trait, UnitId, UnitSet, content::Armour,
};
use crate::grid::{Facing, Pos};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unit {
    pub id: UnitId,
    pub role: Role,
    pub label: Label,
    /// The rank and file of the enemy have an empty name, and go by their class.
    pub name: String,
    pub class: Class,
    pub rank: u8,
    pub stats: Stats,
    pub skills: BTreeMap<Skill, i32>,
    pub traits: Vec<Trait>,
    /// These include its scars.
    #[serde(default)]
    pub perks: Vec<Perk>,
    pub kit: Inventory,

    pub health: Health,
    pub morale: Morale,
    pub sanity: Sanity,
    pub life: Life,
    pub condition: Condition,

    pub pos: Pos,
    pub place: Place,
    pub posture: Posture,
    pub gait: Gait,
    /// The unconscious friend whom it is carrying.
    pub passenger: Option<UnitId>,

    pub budget: Budget,
    /// The sum that gave it this turn's AP.
    pub allowance: Ledger<ApFactor>,
    pub round: Round,
    pub order: StandingOrder,

    pub duty: Duty,
    pub vigilance: Vigilance,
    /// The opponents that it sees and is aware of.
    pub notices: UnitSet,
    #[serde(default)]
    pub watch: Watch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats {
    pub strength: i32,
    pub agility: i32,
    pub endurance: i32,
    /// This is its Speed before armour and perks.
    pub speed: i32,
}

impl Stats {
    /// Returns the Speed that goes with an agility.
    pub fn speed_for(agility: i32) -> i32 {
        (3 + agility / 3).min(6)
    }

    pub fn full_health(self) -> i32 {
        TUNING.body.health_base + self.strength + self.endurance
    }
}

impl Unit {
    pub fn side(&self) -> Side {
        self.role.side()
    }

    /// Whether it is conscious and on the site, and so takes up its square.
    pub fn is_present(&self) -> bool {
        self.life == Life::Conscious && self.place == Place::OnSite
    }

    /// Whether it is present and able to take orders.
    pub fn is_active(&self) -> bool {
        self.is_present() && !self.condition.bound
    }

    pub fn sees_an_opponent(&self) -> bool {
        !self.notices.is_empty()
    }

    pub fn is_stunned(&self) -> bool {
        self.condition.stunned_for > 0
    }

    /// Ends a stun in the unit's own turn. It is then proof against another for one whole turn.
    pub fn end_stun(&mut self) {
        self.condition.stunned_for = 0;
        self.condition.stun_proof_for = 2;
    }

    pub fn is_warded(&self) -> bool {
        self.condition.warded_by.is_some() || self.condition.has_a_lasting_ward
    }

    pub fn is_suppressed(&self) -> bool {
        self.condition.suppressed_for > 0
    }

    pub fn is_overloaded(&self) -> bool {
        self.kit.weight() > self.capacity()
    }

    /// Armour can cancel the trait by lowering agility, unless a mission file gave the trait to a
    /// unit that lacked the agility anyway.
    pub fn is_agile(&self) -> bool {
        let is_high = |agility| agility >= TUNING.body.agile_from;
        self.traits.contains(&Trait::Agile)
            && self.rank >= 2
            && (is_high(self.agility()) || !is_high(self.stats.agility))
    }

    /// Gives it the Agile trait, or takes it away, by its rank and agility.
    pub fn settle_agility(&mut self) {
        let earns_it = self.rank >= 2 && self.stats.agility >= TUNING.body.agile_from;
        self.traits.retain(|&other| other != Trait::Agile);
        if earns_it && !self.class.is_exotic() {
            self.traits.push(Trait::Agile);
        }
    }

    pub fn skill(&self, skill: Skill) -> i32 {
        let bonus = if skill == Skill::Stealth { self.bonus(PerkStat::Stealth) } else { 0 };
        (self.skills.get(&skill).copied().unwrap_or(0) + bonus).max(0)
    }

    pub fn eyes(&self) -> (Pos, Posture) {
        (self.pos, self.posture)
    }

    /// Sets out for a square, standing up first if it is more than a step away.
    pub fn heading_for(&self, to: Pos) -> Action {
        let stands = self.posture == Posture::Crouching && self.pos.distance(to) > 1;
        if stands { Action::SetPosture(Posture::Standing) } else { Action::Go(to) }
    }

    pub fn can_take_down(&self) -> bool {
        let has_the_means = self.kit.blade().is_some()
            || self.skill(Skill::Unarmed) >= TUNING.unarmed.takedown_needs;
        self.role == Role::Trooper && has_the_means
    }

    pub fn is_proof_against_takedowns(&self) -> bool {
        self.kit.is_bulky() || self.class.is(Nature::Elusive) || self.is_a_boss()
    }

    /// Whether it is unable to walk now, whatever its AP.
    pub fn is_immobile(&self) -> bool {
        self.condition.turret || self.round.overwatch || self.class.is(Nature::Fixed)
    }

    /// Whether fire on its square hurts it. One who is carried is above the flames.
    pub fn can_burn(&self) -> bool {
        self.place == Place::OnSite
            && self.life != Life::Dead
            && !self.class.is(Nature::Flies)
            && !self.is_immune_to(Immunity::Fire)
    }

    pub fn opens_locks(&self) -> bool {
        self.side() == Side::Enemy
            || self.kit.has(ItemKind::KEYCARD)
            || self.skill(Skill::Technician) > 0
    }

    fn is_shielding(&self) -> bool {
        let is_lowered = self.round.attacked || self.round.reacted || self.is_stunned();
        !is_lowered && self.kit.held().any(|item| item.kind.spec().shield) && !self.condition.asleep
    }

    /// Returns the way that its shield or its plating faces, if it has either.
    pub fn front(&self) -> Option<Facing> {
        let has_one = self.class.spec().plating > 0 || self.is_shielding();
        (has_one && self.is_active()).then_some(self.watch.facing)
    }

    /// Returns the load that it can carry without losing an AP.
    pub fn capacity(&self) -> i32 {
        let weightless: i32 = self.issued_by_perks().map(|kind| kind.spec().weight).sum();
        TUNING.body.load_base + self.stats.strength + weightless
    }

    pub fn speed(&self) -> i32 {
        (self.stats.speed + self.bonus(PerkStat::Speed) - self.armour_total(|armour| armour.speed))
            .max(1)
    }

    pub fn agility(&self) -> i32 {
        (self.stats.agility - self.armour_total(|armour| armour.agility)).max(0)
    }

    /// Returns the move points that one AP buys.
    pub fn move_size(&self) -> MovePoints {
        let per_speed =
            if self.passenger.is_some() && !self.is_immune_to(Immunity::Burden) { 1 } else { 2 };
        MovePoints((per_speed * self.speed()) as u16)
    }

    /// Returns how much of each blow does no harm.
    pub fn absorb(&self) -> i32 {
        let frame = if self.condition.turret { TUNING.turret.absorb } else { 0 };
        self.stats.endurance / TUNING.body.endurance_per_absorb
            + self.armour_total(|armour| armour.absorb)
            + frame
    }

    /// Returns the percent chance that a wound which leaves it this weak knocks it out.
    pub fn knockout_chance(&self) -> i32 {
        if self.health.at_most(TUNING.body.knockout_below) && !self.is_a_boss() {
            TUNING.body.knockout_chance + self.armour_total(|armour| armour.knockout)
        } else {
            0
        }
    }

    /// Returns the percent chance of being caught off guard at first contact.
    pub fn surprise_chance(&self) -> i32 {
        let odds = &TUNING.surprise;
        if self.round.overwatch || self.is_immune_to(Immunity::Surprise) {
            return 0;
        }
        let base = match self.vigilance.awareness() {
            Awareness::Calm => odds.calm,
            Awareness::Suspicious => odds.suspicious,
            Awareness::Alerted => odds.alerted,
        };
        let mut chance =
            base + self.armour_total(|armour| armour.surprise) + self.bonus(PerkStat::Surprise);
        if self.condition.busy_hands {
            chance += odds.busy_hands;
        }
        if self.condition.was_knocked_out {
            chance += odds.woken;
        }
        chance
    }

    /// Adds up one property of all the armour that it wears.
    fn armour_total(&self, effect: impl Fn(&Armour) -> i32) -> i32 {
        self.kit.worn().filter_map(|item| item.kind.spec().armour.as_ref()).map(effect).sum()
    }
}
