//! Rolling a new unit of a class.

use super::*;
use crate::{dice::Dice, mission::ItemKind};

impl Unit {
    /// A unit in good shape, with its class's kit, standing at `pos`.
    pub fn recruit(role: Role, class: Class, rank: u8, pos: Pos, dice: &mut Dice) -> Self {
        let spec = class.spec();
        let (strength, agility, endurance) =
            (dice.roll(spec.strength), dice.roll(spec.agility), dice.roll(spec.endurance));
        let stats = Stats {
            strength,
            agility,
            endurance,
            speed: spec.speed.unwrap_or(Stats::speed_for(agility)),
        };
        // Each rank above the first gives a second roll at every skill.
        let mut best_of = |span| (0..rank.max(1)).map(|_| dice.roll(span)).max().unwrap_or(0);
        let skills = spec.skills.iter().map(|(&skill, &span)| (skill, best_of(span))).collect();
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
            match Inventory::issue(kinds.iter().copied()) {
                Ok(kit) if kit.weight() <= self.capacity() => return self.kit = kit,
                _ => kinds.pop(),
            };
        }
    }
}

fn roll_kit(class: Class, dice: &mut Dice) -> Vec<ItemKind> {
    let lines = class.spec().kit.iter();
    lines
        .filter_map(|line| {
            let item = dice.pick(&line.one_of).copied();
            item.filter(|_| line.chance.is_none_or(|chance| dice.percent(chance)))
        })
        .collect()
}
