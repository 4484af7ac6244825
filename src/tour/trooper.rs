//! A trooper as a person. In a mission that person is a [`Unit`].

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize};

use super::{TOUR, story::STORY};
use crate::{
    dice::Dice,
    grid::Pos,
    mission::{Class, Health, Inventory, ItemKind, Morale, Perk, Role, Skill, Stats, Unit},
};

/// A place on the roll, which is never given to anyone else. It displays from 1.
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
    /// Its class's kit, which it is given afresh for each mission.
    pub(super) issue: Vec<ItemKind>,
    /// And scars, in the order that they came.
    pub perks: Vec<Perk>,
    /// The health that it is missing.
    pub(super) wounds: u8,
    /// Missions won and survived, with any from before the tour.
    pub(super) merit: u8,
    pub missions: u8,
    pub put_out: u16,
    pub state: TrooperState,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "State")]
pub enum TrooperState {
    Ready,
    /// With the sets of offers that are still to have a mission to free it.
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

    /// With a perk for each rank past the first, and neither the name nor the past of `others`.
    pub(super) fn roll(class: Class, rank: u8, others: &[Self], dice: &mut Dice) -> Self {
        let Unit { stats, skills, morale, kit, .. } =
            Unit::recruit(Role::Trooper, class, 1, Pos::default(), dice);
        let mut fresh = |all: &'static [String], of: fn(&Self) -> &String| {
            let is_new =
                |it: &&String| others.iter().all(|other| !of(other).eq_ignore_ascii_case(it));
            dice.pick(&Vec::from_iter(all.iter().filter(is_new))).map(|&it| it.clone())
        };
        let mut trooper = Self {
            name: fresh(&STORY.names, |it| &it.name).unwrap_or(format!("No. {}", others.len() + 1)),
            background: fresh(&STORY.backgrounds, |it| &it.background).unwrap_or_default(),
            class,
            stats,
            skills,
            morale,
            issue: kit.all().map(|item| item.kind).collect(),
            perks: Vec::new(),
            wounds: 0,
            merit: usize::from(rank).checked_sub(2).map_or(0, |index| TOUR.promoted_at[index]),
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

    /// How many more missions it must win and survive to be promoted.
    pub fn wins_to_go(&self) -> Option<u8> {
        TOUR.promoted_at.iter().find(|&&merit| merit > self.merit).map(|merit| merit - self.merit)
    }

    pub fn is_owed_a_perk(&self) -> bool {
        let has = self.perks.iter().filter(|perk| !perk.is_scar()).count();
        self.state == TrooperState::Ready && has + 1 < self.rank().into()
    }

    /// Three, of which two are its class's while there are two to be had.
    pub(super) fn perks_on_offer(&self, dice: &mut Dice) -> Vec<Perk> {
        let mut some = |class: Option<Class>| {
            let is_open =
                |it: &Perk| it.spec().class == class && !it.is_scar() && !self.perks.contains(it);
            let mut open = Vec::from_iter(Perk::all().filter(is_open));
            dice.shuffle(&mut open);
            open
        };
        some(Some(self.class)).into_iter().take(2).chain(some(None)).take(3).collect()
    }

    pub fn health(&self) -> Health {
        self.unit(Inventory::default()).health
    }

    /// As it would start a mission with this kit, and whatever its perks bring.
    pub fn unit(&self, kit: Inventory) -> Unit {
        let rank = self.rank();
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
