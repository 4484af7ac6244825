//! An action against one unit: its chance, and what follows from each throw of the dice. Fights,
//! the odds that a player is shown and the computer's plans all come from here.

use super::Match;
use crate::{
    arena::{
        ARENA, Action, Condition, Feature, Fighter, FighterId, Talent,
        fight::Row,
        provisos::Circumstances,
        talents::blocks::{Change, Occasion, Reflex, Shape, Stat},
    },
    grid::Pos,
};

/// Nothing is ever quite hopeless.
const LEAST_CHANCE: i32 = 5;

pub struct Encounter<'a> {
    game: &'a Match,
    pub unit: &'a Fighter,
    pub action: &'a Action,
    pub other: &'a Fighter,
    is_splash: bool,
}

/// The dice of an encounter, rolled beforehand.
#[derive(Clone, Copy)]
pub struct Throw {
    pub hit: bool,
    pub damage: i32,
    /// From 1 to 100. A talent with a chance of its own works if this is no higher.
    pub luck: i32,
}

pub enum Effect {
    Row(Row),
    /// `None` is a cure.
    Condition(FighterId, Option<Condition>),
    Push(i32),
}

/// One way that an encounter can go.
#[derive(Clone, Copy, Default)]
pub struct Prospect {
    /// Out of [`Self::CERTAIN`].
    pub weight: i32,
    pub hit: bool,
    pub own: Change,
    pub other: Change,
    pub own_condition: Option<Condition>,
    pub other_condition: Option<Condition>,
}

impl Prospect {
    /// Two percentages, and a multiple of the sides of any die for damage.
    pub const CERTAIN: i32 = 100 * 100 * 12;
}

impl Match {
    /// `at` is the square aimed at.
    pub fn encounter<'a>(
        &'a self,
        unit: &'a Fighter,
        action: &'a Action,
        other: &'a Fighter,
        at: Pos,
    ) -> Encounter<'a> {
        let is_splash = action.act.shape == Shape::Thrown && other.pos != at;
        Encounter { game: self, unit, action, other, is_splash }
    }
}

impl Encounter<'_> {
    pub fn chance(&self) -> i32 {
        let Self { unit, action: Action { act, .. }, other, .. } = self;
        match act.shape {
            Shape::Touch => 100,
            _ if self.is_splash => act.splash.min(100),
            _ => {
                let aim =
                    act.aim + ARENA.aim[unit.band()] + unit.bonus(Stat::Aim, self.attacking(1));
                let defence =
                    ARENA.defence[other.band()] + other.bonus(Stat::Defence, self.defending(1));
                let is_covered = self.game.is_captain(other.id) && !act.is_melee();
                let cover = if is_covered { ARENA.captain_cover } else { 0 };
                (aim - defence - cover).clamp(LEAST_CHANCE, 100)
            }
        }
    }

    /// Each effect comes from the starting state and the throw, and never from another.
    pub fn play(&self, Throw { hit, damage, luck }: Throw, effect: &mut impl FnMut(Effect)) {
        let Self { game, unit, action: &Action { name, ref act }, other, .. } = *self;
        // Defending stirs a unit as much as being hit does, but only a hit slows one.
        let change = match hit {
            true => Change { hp: act.heal - damage, inertia: act.jolt },
            false => Change { hp: 0, inertia: act.jolt.max(0) },
        };
        effect(Effect::Row(Row { source: name, owner: unit.id, unit: other.id, change }));
        if hit {
            let inflicted =
                act.inflict.filter(|&(_, chance)| luck <= chance).map(|(condition, _)| condition);
            if inflicted.is_some() || act.cure {
                effect(Effect::Condition(other.id, inflicted));
            }
            if act.push != 0 && other.id != unit.id {
                effect(Effect::Push(act.push));
            }
            if act.damage.is_some() {
                unit.react(Occasion::Hit, self.attacking(luck), effect);
            }
        }
        if !game.are_friends(unit, other) {
            other.react(Occasion::Attacked, self.defending(luck), effect);
            if hit {
                other.react(Occasion::Struck, self.defending(luck), effect);
            }
        }
    }

    /// Every way that it can go. Their weights add up to certainty.
    pub fn foresee(&self, mut see: impl FnMut(Prospect)) {
        let (chance, damage) = (self.chance(), self.action.act.damage.unwrap_or_default());
        let mut below = 0;
        while below < 100 {
            let luck = self.own_chances().filter(|&own| own > below).min().unwrap_or(100);
            let share = Prospect::CERTAIN / (100 * 100) * (luck - below);
            if chance < 100 {
                see(self.prospect(Throw { hit: false, damage: 0, luck }, share * (100 - chance)));
            }
            for rolled in damage.low..=damage.high {
                let weight = share / (damage.high - damage.low + 1) * chance;
                see(self.prospect(Throw { hit: true, damage: rolled, luck }, weight));
            }
            below = luck;
        }
    }

    /// The attacker's talents that act on a hit here, but only by a chance of their own.
    pub fn gambles(&self) -> impl Iterator<Item = (Talent, i32, &'static Reflex)> {
        let reflexes = self.unit.reflexes(Occasion::Hit, self.attacking(1));
        let reflexes = reflexes.filter(|_| self.action.act.damage.is_some());
        reflexes.filter_map(|(talent, reflex)| Some((talent, reflex.proviso.chance?, reflex)))
    }

    fn own_chances(&self) -> impl Iterator<Item = i32> {
        let reflexes = self.unit.kit.reflexes().iter().chain(self.other.kit.reflexes());
        let inflicting = self.action.act.inflict.map(|(_, chance)| chance);
        reflexes.filter_map(|(_, reflex)| reflex.proviso.chance).chain(inflicting)
    }

    fn prospect(&self, throw: Throw, weight: i32) -> Prospect {
        let mut sum = Prospect { weight, hit: throw.hit, ..Prospect::default() };
        self.play(throw, &mut |effect| match effect {
            Effect::Row(row) if row.unit == self.other.id => sum.other = sum.other + row.change,
            Effect::Row(row) => sum.own = sum.own + row.change,
            Effect::Condition(id, condition) if id == self.other.id => {
                sum.other_condition = sum.other_condition.max(condition)
            }
            Effect::Condition(_, condition) => sum.own_condition = sum.own_condition.max(condition),
            Effect::Push(_) => {}
        });
        sum
    }

    fn attacking(&self, luck: i32) -> Circumstances<'_> {
        self.facing(self.unit, self.other, luck)
    }

    fn defending(&self, luck: i32) -> Circumstances<'_> {
        self.facing(self.other, self.unit, luck)
    }

    fn facing<'a>(&'a self, own: &Fighter, other: &'a Fighter, luck: i32) -> Circumstances<'a> {
        let [here, there] = [own, other].map(|unit| self.game.board[unit.pos]);
        Circumstances {
            action: Some(self.action),
            other: Some(other),
            other_wet: there.feature == Feature::Water,
            above: here.height > there.height,
            luck,
        }
    }
}

impl Fighter {
    /// What acting does to the unit itself, whoever is touched.
    pub fn exertion<'a>(&'a self, action: &'a Action) -> impl Iterator<Item = Row> {
        let change = Change { hp: 0, inertia: action.act.inertia };
        let acting = Circumstances { action: Some(action), ..Circumstances::default() };
        let effort = Row { source: action.name, owner: self.id, unit: self.id, change };
        [effort].into_iter().chain(self.own_rows(Occasion::Act, acting))
    }

    /// What its talents do to it as its turn starts.
    pub fn turn_start_rows(&self) -> impl Iterator<Item = Row> {
        self.own_rows(Occasion::Turn, Circumstances::default())
    }

    fn own_rows(
        &self,
        occasion: Occasion,
        circumstances: Circumstances,
    ) -> impl Iterator<Item = Row> {
        let row = |(source, reflex): (_, &Reflex)| Row {
            source,
            owner: self.id,
            unit: self.id,
            change: reflex.own,
        };
        self.reflexes(occasion, circumstances).map(row)
    }

    fn reflexes(
        &self,
        occasion: Occasion,
        circumstances: Circumstances,
    ) -> impl Iterator<Item = (Talent, &'static Reflex)> {
        let all = self.kit.reflexes().iter().copied();
        all.filter(move |(_, reflex)| {
            reflex.on == occasion && self.meets(&reflex.proviso, circumstances)
        })
    }

    fn react(
        &self,
        occasion: Occasion,
        circumstances: Circumstances,
        effect: &mut impl FnMut(Effect),
    ) {
        let Some(other) = circumstances.other else { return };
        for (source, reflex) in self.reflexes(occasion, circumstances) {
            for (unit, change) in [(self.id, reflex.own), (other.id, reflex.other)] {
                effect(Effect::Row(Row { source, owner: self.id, unit, change }));
            }
            if reflex.inflict.is_some() {
                effect(Effect::Condition(other.id, reflex.inflict));
            }
        }
    }
}
