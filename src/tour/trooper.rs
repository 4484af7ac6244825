//! A trooper as a person. In a mission that person is a [`Unit`].

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize};

use super::{TOUR, lore::STORY};
use crate::{
    dice::Dice,
    grid::Pos,
    mission::{Class, Health, Inventory, ItemKind, Morale, Perk, Role, Skill, Stats, Unit},
};

/// An index into the roster, which is never given to anyone else. It is shown counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TrooperId(pub(super) u8);

impl fmt::Display for TrooperId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (u16::from(self.0) + 1).fmt(f)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trooper {
    pub name: String,
    pub background: String,
    pub class: Class,
    stats: Stats,
    skills: BTreeMap<Skill, i32>,
    morale: Morale,
    /// The kit that the trooper is given afresh for each mission.
    #[serde(rename = "issue")]
    pub(super) class_kit: Vec<ItemKind>,
    /// Its perks and scars, in the order that they came.
    pub perks: Vec<Perk>,
    /// The perks that it turned down at its last promotion.
    #[serde(default)]
    pub(super) declined: Vec<Perk>,
    /// The health that it is missing.
    pub(super) wounds: u8,
    /// The missions that it has won and survived, including any before the tour. This decides its rank.
    pub(super) merit: u8,
    pub missions: u8,
    /// The number of enemies that it has killed or knocked out.
    pub put_out: u16,
    pub state: TrooperState,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "State")]
pub enum TrooperState {
    Ready,
    /// A mission to free the trooper is in the next `chances` sets of offers.
    Captured {
        chances: u8,
    },
    Dead {
        how: String,
    },
}

/// What the memorial keeps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Epitaph {
    pub name: String,
    pub class: Class,
    pub rank: u8,
    pub perks: Vec<Perk>,
    pub missions: u8,
    pub how: String,
}

impl Trooper {
    pub const LONGEST_NAME: usize = 14;

    /// Rolls a trooper with a perk for each rank past the first, and with a name and a background that
    /// none of `others` has.
    pub(super) fn roll(class: Class, rank: u8, others: &[Self], dice: &mut Dice) -> Self {
        let Unit { stats, skills, morale, kit, .. } =
            Unit::recruit(Role::Trooper, class, 1, Pos::default(), dice);
        let name = pick_unused(&STORY.names, others.iter().map(|other| &other.name), dice);
        let backgrounds = others.iter().map(|other| &other.background);
        let background = pick_unused(&STORY.backgrounds, backgrounds, dice);
        let mut trooper = Self {
            name: name.unwrap_or_else(|| format!("No. {}", others.len() + 1)),
            background: background.unwrap_or_default(),
            class,
            stats,
            skills,
            morale,
            class_kit: kit.all().map(|item| item.kind).collect(),
            perks: Vec::new(),
            declined: Vec::new(),
            wounds: 0,
            merit: if rank > 1 { TOUR.promoted_at[usize::from(rank) - 2] } else { 0 },
            missions: 0,
            put_out: 0,
            state: TrooperState::Ready,
        };
        for _ in 1..rank {
            let choices = trooper.perks_on_offer(dice);
            trooper.perks.extend(dice.pick(&choices));
        }
        trooper
    }

    pub fn rank(&self) -> u8 {
        1 + TOUR.promoted_at.iter().filter(|&&merit| self.merit >= merit).count() as u8
    }

    /// Returns how many more missions it must win and survive to be promoted.
    pub fn wins_to_go(&self) -> Option<u8> {
        TOUR.promoted_at.iter().find(|&&merit| merit > self.merit).map(|merit| merit - self.merit)
    }

    pub fn is_owed_a_perk(&self) -> bool {
        let chosen = self.perks.iter().filter(|perk| !perk.is_scar()).count();
        self.state == TrooperState::Ready && chosen + 1 < self.rank().into()
    }

    /// Draws three perks, starting with one from each of its class's paths that has one to give.
    pub(super) fn perks_on_offer(&self, dice: &mut Dice) -> Vec<Perk> {
        let mut offered = self.shuffled_new_perks(Some(self.class), dice);
        offered.sort_by_key(|perk| &perk.spec().path);
        offered.dedup_by_key(|perk| &perk.spec().path);
        offered.extend(self.shuffled_new_perks(None, dice));
        offered.truncate(3);
        offered
    }

    /// A `class` of `None` asks for the perks that any class may take.
    fn shuffled_new_perks(&self, class: Option<Class>, dice: &mut Dice) -> Vec<Perk> {
        let is_fresh = |perk: &Perk| !self.perks.contains(perk) && !self.declined.contains(perk);
        let mut perks: Vec<Perk> = Perk::all()
            .filter(|perk| perk.spec().class == class && !perk.is_scar() && is_fresh(perk))
            .collect();
        dice.shuffle(&mut perks);
        perks
    }

    pub fn health(&self) -> Health {
        self.unit(Inventory::default()).health
    }

    /// Returns the trooper as it would start a mission with this kit, and with whatever its perks bring.
    pub fn unit(&self, kit: Inventory) -> Unit {
        let rank = self.rank();
        // Everything that this rolls is replaced below, so any dice will do.
        let blank =
            Unit::recruit(Role::Trooper, self.class, 1, Pos::default(), &mut Dice::new(0, ""));
        let mut unit = Unit {
            name: self.name.clone(),
            rank,
            stats: self.stats,
            skills: self.skills.clone(),
            morale: self.morale,
            health: Health::full(self.stats.full_health()),
            kit,
            ..blank
        };
        unit.settle_agility();
        unit.learn(&self.perks);
        unit.health.change(-i32::from(self.wounds).min(unit.health.max() - 1));
        unit
    }

    pub fn epitaph(&self) -> Option<Epitaph> {
        let TrooperState::Dead { how } = &self.state else { return None };
        Some(Epitaph {
            name: self.name.clone(),
            class: self.class,
            rank: self.rank(),
            perks: self.perks.clone(),
            missions: self.missions,
            how: how.clone(),
        })
    }

    pub(super) fn is_sound(&self) -> bool {
        let Stats { strength, agility, endurance, speed } = self.stats;
        let mut numbers =
            [strength, agility, endurance, speed].into_iter().chain(self.skills.values().copied());
        numbers.all(|number| (0..=99).contains(&number)) && self.class.is_fighting()
    }
}

fn pick_unused<'a>(
    choices: &[String],
    used: impl Iterator<Item = &'a String> + Clone,
    dice: &mut Dice,
) -> Option<String> {
    let is_unused =
        |choice: &&String| !used.clone().any(|taken| taken.eq_ignore_ascii_case(choice));
    let unused: Vec<&String> = choices.iter().filter(is_unused).collect();
    dice.pick(&unused).map(|choice| choice.to_string())
}
