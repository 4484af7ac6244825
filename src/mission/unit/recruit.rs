//! Rolling a new unit of a class.

use std::collections::BTreeMap;

use super::{
    Budget, Condition, Duty, Health, Inventory, Morale, Round, Sanity, Stats, Unit, Vigilance,
    Watch,
};
use crate::{
    dice::Dice,
    grid::Pos,
    mission::{
        Class, Gait, ItemKind, Label, Ledger, Life, Nature, Place, Posture, Role, Side, Skill,
        StandingOrder, UnitId, UnitSet,
    },
};

impl Unit {
    /// Rolls a unit in good shape, with its class's kit, standing at `pos`.
    pub fn recruit(role: Role, class: Class, rank: u8, pos: Pos, dice: &mut Dice) -> Self {
        let spec = class.spec();
        let stats = roll_stats(class, dice);
        let skills = roll_skills(class, rank, dice);
        let mut unit = Self {
            id: UnitId::default(),
            role: if class.is(Nature::Watcher) { Role::Fixture } else { role },
            label: Label::Unsighted,
            name: String::new(),
            class,
            rank,
            stats,
            skills,
            traits: spec.traits.clone(),
            perks: Vec::new(),
            kit: Inventory::default(),
            health: Health::full(spec.health.unwrap_or(stats.full_health())),
            morale: Morale::new(dice.roll(spec.morale)),
            sanity: Sanity::FULL,
            life: Life::Conscious,
            condition: Condition { bound: role == Role::Hostage, ..Condition::default() },
            pos,
            place: Place::OnSite,
            posture: Posture::Standing,
            gait: Gait::Running,
            passenger: None,
            budget: Budget::default(),
            allowance: Ledger::default(),
            round: Round::default(),
            order: if role == Role::Hostage { StandingOrder::Hold } else { StandingOrder::Ask },
            duty: if class.is(Nature::Fixed) { Duty::Guard(pos) } else { Duty::Post(pos) },
            vigilance: if role.side() == Side::Enemy {
                Vigilance::Calm
            } else {
                Vigilance::Alerted
            },
            notices: UnitSet::default(),
            watch: Watch::default(),
        };
        unit.settle_agility();
        unit.issue(roll_kit(class, dice));
        unit
    }

    /// Replaces the unit's kit, leaving out from the end whatever it could not carry with ease.
    pub fn issue(&mut self, mut kinds: Vec<ItemKind>) {
        loop {
            if let Ok(kit) = Inventory::issue(kinds.iter().copied())
                && kit.weight() <= self.capacity()
            {
                self.kit = kit;
                return;
            }
            kinds.pop();
        }
    }
}

fn roll_stats(class: Class, dice: &mut Dice) -> Stats {
    let spec = class.spec();
    let strength = dice.roll(spec.strength);
    let agility = dice.roll(spec.agility);
    let endurance = dice.roll(spec.endurance);
    let speed = spec.speed.unwrap_or(Stats::speed_for(agility));
    Stats { strength, agility, endurance, speed }
}

/// Each skill is the best of as many rolls as the unit has ranks.
fn roll_skills(class: Class, rank: u8, dice: &mut Dice) -> BTreeMap<Skill, i32> {
    let mut best_roll = |span| (0..rank.max(1)).map(|_| dice.roll(span)).max().unwrap_or(0);
    class.spec().skills.iter().map(|(&skill, &span)| (skill, best_roll(span))).collect()
}

fn roll_kit(class: Class, dice: &mut Dice) -> Vec<ItemKind> {
    let mut kinds = Vec::new();
    for line in &class.spec().kit {
        if let Some(&kind) = dice.pick(&line.one_of)
            && line.chance.is_none_or(|chance| dice.percent(chance))
        {
            kinds.push(kind);
        }
    }
    kinds
}
