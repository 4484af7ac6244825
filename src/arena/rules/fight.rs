//! A fight as a sum of transforms. Each is worked out from the starting state and from dice that
//! were rolled beforehand, and never from another, so their order cannot matter.

use super::{Match, Refusal};
use crate::{
    arena::{
        ARENA, Condition, Feature, Fighter, FighterId, Talent, Tree,
        fighter::Circumstances,
        talents::blocks::{Act, Change, Groundwork, Occasion, Shape, Stat},
    },
    dice::Dice,
    grid::Pos,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fight {
    pub attacker: FighterId,
    pub from: Pos,
    pub action: Talent,
    pub squares: Vec<Pos>,
    pub exchanges: Vec<Exchange>,
    /// Everyone touched, with their HP and inertia before and after.
    pub states: Vec<(FighterId, [(i32, i32); 2])>,
    pub transforms: Vec<Transform>,
    pub conditions: Vec<(FighterId, Option<Condition>)>,
    pub pushes: Vec<(FighterId, i32)>,
    pub groundwork: Vec<(Pos, Groundwork)>,
}

/// How it went for one unit on the receiving end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exchange {
    pub unit: FighterId,
    pub chance: i32,
    pub hit: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transform {
    pub source: Talent,
    pub rows: Vec<(FighterId, Change)>,
}

pub enum Rolls<'a> {
    Real(&'a mut Dice),
    /// For a preview: everything that can happen does, at its strongest.
    Best,
}

impl Rolls<'_> {
    fn percent(&mut self) -> i32 {
        if let Self::Real(dice) = self { dice.between(1, 100) } else { 1 }
    }

    fn damage(&mut self, act: &Act) -> i32 {
        act.damage
            .map_or(0, |span| if let Self::Real(dice) = self { dice.roll(span) } else { span.high })
    }
}

impl Match {
    /// The fight as it would be if everything hit.
    pub fn preview(&self, unit: &Fighter, talent: Talent, at: Pos) -> Result<Fight, Refusal> {
        Ok(self.fight(unit, talent, (at, self.aim(unit, talent, at)?), Rolls::Best))
    }

    pub(super) fn fight(
        &self,
        unit: &Fighter,
        action: Talent,
        (at, squares): (Pos, Vec<Pos>),
        mut rolls: Rolls,
    ) -> Fight {
        let (attacker, from) = (unit.id, unit.pos);
        let (exchanges, states, transforms, conditions, pushes, groundwork) = Default::default();
        let mut fight = Fight {
            attacker,
            from,
            action,
            squares,
            exchanges,
            states,
            transforms,
            conditions,
            pushes,
            groundwork,
        };
        let Some(act) = action.action() else { return fight };
        let acting = Circumstances {
            action: Some(action),
            luck: rolls.percent(),
            ..Circumstances::default()
        };
        fight.add(action, attacker, Change { hp: 0, inertia: act.inertia });
        fight.reflexes(unit, Occasion::Act, acting);

        let everyone = self.fighters.iter().map(|it| if it.id == attacker { unit } else { it });
        let spared = |other: &Fighter| match act.shape {
            Shape::Burst => self.are_friends(unit, other),
            Shape::Touch => !self.are_friends(unit, other),
            _ => false,
        };
        let touched: Vec<_> =
            everyone.filter(|it| fight.squares.contains(&it.pos) && !spared(it)).collect();
        for &other in &touched {
            self.exchange(&mut fight, (unit, other), (act, at), &mut rolls);
        }
        let kindling = unit.bonus(Stat::Kindling, acting)
            + if action.tree() == Tree::Fire { ARENA.kindling } else { 0 };
        for &pos in &fight.squares {
            let lit = self.board[pos].feature.burns() && rolls.percent() <= kindling;
            fight
                .groundwork
                .extend(act.ground.or(lit.then_some(Groundwork::Ignite)).map(|work| (pos, work)));
        }
        let involved = [unit].into_iter().chain(touched.into_iter().filter(|it| it.id != attacker));
        fight.states =
            involved.map(|it| (it.id, [(it.hp, it.inertia), it.after(fight.sum(it.id))])).collect();
        fight
    }

    fn facing<'a>(
        &self,
        own: &Fighter,
        other: &'a Fighter,
        action: Talent,
        luck: i32,
    ) -> Circumstances<'a> {
        Circumstances {
            action: Some(action),
            other: Some(other),
            other_wet: self.board[other.pos].feature == Feature::Water,
            above: self.board.height(own.pos) > self.board.height(other.pos),
            luck,
        }
    }

    fn exchange(
        &self,
        fight: &mut Fight,
        (unit, other): (&Fighter, &Fighter),
        (act, at): (&Act, Pos),
        rolls: &mut Rolls,
    ) {
        let (roll, damage, luck) = (rolls.percent(), rolls.damage(act), rolls.percent());
        let attacking = self.facing(unit, other, fight.action, luck);
        let defending = self.facing(other, unit, fight.action, luck);
        let aim = act.aim + ARENA.aim[unit.band()] + unit.bonus(Stat::Aim, attacking);
        let defence = ARENA.defence[other.band()] + other.bonus(Stat::Defence, defending);
        let chance = match act.shape {
            Shape::Touch => 100,
            Shape::Thrown if other.pos != at => {
                (act.splash + unit.bonus(Stat::Splash, attacking)).min(100)
            }
            _ => (aim - defence).clamp(5, 100),
        };
        let hit = roll <= chance;
        fight.exchanges.push(Exchange { unit: other.id, chance, hit });
        // Defending stirs a unit as much as being hit does, but only a hit slows one.
        let jolt = if hit { act.jolt } else { act.jolt.max(0) };
        fight.add(
            fight.action,
            other.id,
            Change { hp: if hit { act.heal - damage } else { 0 }, inertia: jolt },
        );
        if hit {
            let inflicted = act.inflict.filter(|&(_, chance)| luck <= chance).map(|it| it.0);
            fight
                .conditions
                .extend((inflicted.is_some() || act.cure).then_some((other.id, inflicted)));
            fight.pushes.extend((act.push != 0).then_some((other.id, act.push)));
        }
        if hit && act.damage.is_some() {
            fight.reflexes(unit, Occasion::Hit, attacking);
        }
        if !self.are_friends(unit, other) {
            fight.reflexes(other, Occasion::Attacked, defending);
            if hit {
                fight.reflexes(other, Occasion::Struck, defending);
            }
        }
    }
}

impl Fight {
    fn reflexes(&mut self, owner: &Fighter, occasion: Occasion, circumstances: Circumstances) {
        for &talent in &owner.talents {
            let reflexes = talent.spec().reflexes.iter().filter(|it| it.on == occasion);
            for reflex in reflexes.filter(|it| owner.meets(&it.proviso, circumstances)) {
                self.add(talent, owner.id, reflex.own);
                if let Some(other) = circumstances.other {
                    self.add(talent, other.id, reflex.other);
                    self.conditions.extend(reflex.inflict.map(|it| (other.id, Some(it))));
                }
            }
        }
    }

    fn add(&mut self, source: Talent, unit: FighterId, change: Change) {
        if change == Change::default() {
            return;
        }
        match self.transforms.iter_mut().find(|it| it.source == source) {
            Some(transform) => transform.rows.push((unit, change)),
            None => self.transforms.push(Transform { source, rows: vec![(unit, change)] }),
        }
    }

    /// One unit's row of the sum.
    pub fn sum(&self, unit: FighterId) -> Change {
        self.transforms.iter().map(|it| it.row(unit)).sum()
    }

    pub fn headline(&self) -> String {
        let result = |it: &Exchange| {
            format!("{} {} ({}%)", if it.hit { "hits" } else { "misses" }, it.unit, it.chance)
        };
        let results: String = self.exchanges.iter().map(|it| format!(", {}", result(it))).collect();
        format!("{} uses {}{results}.", self.attacker, self.action)
    }

    /// Each transform as (HP, inertia) for the units that it changes, and then their sum.
    pub fn lines(&self) -> Vec<String> {
        let line = |name: &str, row: &dyn Fn(FighterId) -> Change| {
            let changed =
                self.states.iter().map(|it| it.0).filter(|&id| row(id) != Change::default());
            format!(
                "{name}: {}.",
                changed.map(|id| format!("{id} {}", row(id))).collect::<Vec<_>>().join(" ")
            )
        };
        let transforms =
            self.transforms.iter().map(|it| line(&it.source.to_string(), &|id| it.row(id)));
        transforms
            .chain((self.transforms.len() > 1).then(|| line("Sum", &|id| self.sum(id))))
            .collect()
    }

    /// What comes of it besides the sum.
    pub fn consequences(&self) -> Vec<String> {
        let wounds = self.states.iter().filter(|(_, [before, after])| before.0 != after.0);
        let wounds =
            wounds.map(|(id, [before, after])| format!("{id} {}→{} HP", before.0, after.0));
        let conditions =
            self.conditions.iter().filter_map(|(id, it)| Some(format!("{id} {}", (*it)?)));
        let pushes = self.pushes.iter().map(|(id, by)| {
            format!("{id} {} {}", if *by > 0 { "pushed" } else { "pulled" }, by.abs())
        });
        let ground =
            self.groundwork.first().map(|(_, work)| format!("{work:?} ground").to_lowercase());
        wounds.chain(conditions).chain(pushes).chain(ground).collect()
    }
}

impl Transform {
    fn row(&self, unit: FighterId) -> Change {
        self.rows.iter().filter(|it| it.0 == unit).map(|it| it.1).sum()
    }
}
