//! An action against one unit: its chance, and what follows from each roll of the dice. Fights,
//! the odds that a player is shown and the computer's plans all come from here.

use super::Match;
use crate::{
    arena::{
        ARENA, Action, Condition, Feature, Fighter, FighterId, Talent,
        fight::Row,
        fighter::Circumstances,
        talents::effects::{Delta, Reflex, Shape, Stat, Trigger},
    },
    grid::Pos,
};

/// No attack is less likely to hit than this.
const MIN_CHANCE: i32 = 5;

/// With this roll for luck, every talent that has a chance of its own works.
const BEST_LUCK: i32 = 1;

pub struct Encounter<'a> {
    game: &'a Match,
    pub unit: &'a Fighter,
    pub action: &'a Action,
    pub other: &'a Fighter,
    is_splash: bool,
}

/// The dice of an encounter, rolled beforehand.
#[derive(Clone, Copy)]
pub struct Roll {
    pub hit: bool,
    pub damage: i32,
    /// A talent with a chance of its own works if this roll, from 1 to 100, is no higher.
    pub luck: i32,
}

pub enum Effect {
    Row(Row),
    /// A condition of `None` is a cure.
    Condition(FighterId, Option<Condition>),
    Push(i32),
}

/// One way that an encounter can go.
#[derive(Clone, Copy, Default)]
pub struct Possibility {
    /// The weights of all the possibilities add up to [`Self::CERTAIN`].
    pub weight: i32,
    pub hit: bool,
    pub own: Delta,
    pub other: Delta,
    pub own_condition: Option<Condition>,
    pub other_condition: Option<Condition>,
}

impl Possibility {
    /// This divides exactly by two percentages and by the number of values that any damage can take.
    pub const CERTAIN: i32 = 100 * 100 * 12;
}

impl Match {
    /// Sets up an action against one of the units that it touches when it is aimed at `at`.
    pub fn encounter<'a>(
        &'a self,
        unit: &'a Fighter,
        action: &'a Action,
        other: &'a Fighter,
        at: Pos,
    ) -> Encounter<'a> {
        let is_splash = action.spec.shape == Shape::Thrown && other.pos != at;
        Encounter { game: self, unit, action, other, is_splash }
    }
}

impl Encounter<'_> {
    pub fn chance(&self) -> i32 {
        let Self { game, unit, action: Action { spec, .. }, other, is_splash } = *self;
        if spec.shape == Shape::Touch {
            return 100;
        }
        if is_splash {
            return spec.splash.min(100);
        }
        let aim =
            spec.aim + ARENA.aim[unit.band()] + unit.modifier(Stat::Aim, self.attacking(BEST_LUCK));
        let mut defence =
            ARENA.defence[other.band()] + other.modifier(Stat::Defence, self.defending(BEST_LUCK));
        if game.is_captain(other.id) && !spec.is_melee() {
            defence += ARENA.captain_cover;
        }
        (aim - defence).clamp(MIN_CHANCE, 100)
    }

    /// Reports each effect of a roll. An effect depends on the starting state, and never on another effect.
    pub fn play(&self, Roll { hit, damage, luck }: Roll, effect: &mut impl FnMut(Effect)) {
        let Self { game, unit, action: &Action { name, ref spec }, other, .. } = *self;
        // Defending stirs a unit as much as being hit does, but only a hit slows one.
        let delta = if hit {
            Delta { hp: spec.heal - damage, inertia: spec.target_inertia }
        } else {
            Delta { hp: 0, inertia: spec.target_inertia.max(0) }
        };
        effect(Effect::Row(Row { source: name, owner: unit.id, unit: other.id, delta }));
        if hit {
            if let Some((condition, chance)) = spec.inflict
                && luck <= chance
            {
                effect(Effect::Condition(other.id, Some(condition)));
            } else if spec.cure {
                effect(Effect::Condition(other.id, None));
            }
            if spec.push != 0 && other.id != unit.id {
                effect(Effect::Push(spec.push));
            }
            if spec.damage.is_some() {
                unit.react(Trigger::Hit, self.attacking(luck), effect);
            }
        }
        if !game.are_friends(unit, other) {
            other.react(Trigger::Attacked, self.defending(luck), effect);
            if hit {
                other.react(Trigger::Struck, self.defending(luck), effect);
            }
        }
    }

    /// Visits every way that the encounter can go.
    pub fn for_each_possibility(&self, mut visit: impl FnMut(Possibility)) {
        let chance = self.chance();
        let span = self.action.spec.damage.unwrap_or_default();
        // All rolls for luck between one talent's chance and the next have the same effects.
        let mut covered = 0;
        while covered < 100 {
            let luck = self.talent_chances().filter(|&next| next > covered).min().unwrap_or(100);
            let share = Possibility::CERTAIN / (100 * 100) * (luck - covered);
            if chance < 100 {
                visit(
                    self.possibility(Roll { hit: false, damage: 0, luck }, share * (100 - chance)),
                );
            }
            for damage in span.low..=span.high {
                let weight = share / (span.high - span.low + 1) * chance;
                visit(self.possibility(Roll { hit: true, damage, luck }, weight));
            }
            covered = luck;
        }
    }

    /// Returns the attacker's reflexes that a hit sets off only some of the time, each with its chance.
    pub fn chance_reflexes(&self) -> Vec<(Talent, i32, &'static Reflex)> {
        if self.action.spec.damage.is_none() {
            return Vec::new();
        }
        self.unit
            .reflexes(Trigger::Hit, self.attacking(BEST_LUCK))
            .filter_map(|(talent, reflex)| Some((talent, reflex.requirement.chance?, reflex)))
            .collect()
    }

    /// Returns the chances that the roll for luck is compared with.
    fn talent_chances(&self) -> impl Iterator<Item = i32> {
        let reflexes = self.unit.kit.reflexes().iter().chain(self.other.kit.reflexes());
        let inflicting = self.action.spec.inflict.map(|(_, chance)| chance);
        reflexes.filter_map(|(_, reflex)| reflex.requirement.chance).chain(inflicting)
    }

    fn possibility(&self, roll: Roll, weight: i32) -> Possibility {
        let mut sum = Possibility { weight, hit: roll.hit, ..Possibility::default() };
        self.play(roll, &mut |effect| match effect {
            Effect::Row(row) if row.unit == self.other.id => sum.other = sum.other + row.delta,
            Effect::Row(row) => sum.own = sum.own + row.delta,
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
        let here = self.game.board[own.pos];
        let there = self.game.board[other.pos];
        Circumstances {
            action: Some(self.action),
            other: Some(other),
            is_other_in_water: there.feature == Feature::Water,
            is_above_other: here.height > there.height,
            luck,
        }
    }
}

impl Fighter {
    /// Returns what taking an action does to the unit itself, whoever is touched.
    pub fn exertion<'a>(&'a self, action: &'a Action) -> impl Iterator<Item = Row> {
        let delta = Delta { hp: 0, inertia: action.spec.inertia };
        let effort = Row { source: action.name, owner: self.id, unit: self.id, delta };
        std::iter::once(effort).chain(self.own_rows(Trigger::Act, Circumstances::using(action)))
    }

    /// Returns what the unit's talents do to it as its turn starts.
    pub fn turn_start_rows(&self) -> impl Iterator<Item = Row> {
        self.own_rows(Trigger::Turn, Circumstances::default())
    }

    fn own_rows(
        &self,
        trigger: Trigger,
        circumstances: Circumstances,
    ) -> impl Iterator<Item = Row> {
        let row = |(source, reflex): (_, &Reflex)| Row {
            source,
            owner: self.id,
            unit: self.id,
            delta: reflex.own,
        };
        self.reflexes(trigger, circumstances).map(row)
    }

    fn reflexes(
        &self,
        trigger: Trigger,
        circumstances: Circumstances,
    ) -> impl Iterator<Item = (Talent, &'static Reflex)> {
        let all = self.kit.reflexes().iter().copied();
        all.filter(move |(_, reflex)| {
            reflex.on == trigger && self.meets(&reflex.requirement, circumstances)
        })
    }

    fn react(
        &self,
        trigger: Trigger,
        circumstances: Circumstances,
        effect: &mut impl FnMut(Effect),
    ) {
        let Some(other) = circumstances.other else { return };
        for (source, reflex) in self.reflexes(trigger, circumstances) {
            for (unit, delta) in [(self.id, reflex.own), (other.id, reflex.other)] {
                effect(Effect::Row(Row { source, owner: self.id, unit, delta }));
            }
            if reflex.inflict.is_some() {
                effect(Effect::Condition(other.id, reflex.inflict));
            }
        }
    }
}
