//! Working a fight out: an encounter with each unit that is touched, summed and clamped once.

use super::{
    Area, ArenaRefusal, Match,
    encounter::{Effect, Encounter, Roll},
};
use crate::{
    arena::{
        ARENA, Action, Fight, Fighter, Tree,
        fight::{Exchange, VitalsChange},
        fighter::Circumstances,
        talents::effects::{Delta, Shape, Stat, TerrainEffect},
    },
    dice::Dice,
    grid::Pos,
};

/// Where a fight's rolls come from.
pub enum Roller<'a> {
    Real(&'a mut Dice),
    /// In a preview everything that can happen does, at its strongest.
    Best,
}

impl Roller<'_> {
    fn percent(&mut self) -> i32 {
        match self {
            Self::Real(dice) => dice.between(1, 100),
            Self::Best => 1,
        }
    }

    fn roll(&mut self, encounter: &Encounter) -> Roll {
        let hit = self.percent() <= encounter.chance();
        let span = encounter.action.spec.damage.unwrap_or_default();
        let damage = match self {
            Self::Real(dice) => dice.roll(span),
            Self::Best => span.high,
        };
        Roll { hit, damage, luck: self.percent() }
    }
}

impl Match {
    /// Returns the fight as it would be if everything hit.
    pub fn preview(&self, unit: &Fighter, action: &Action, at: Pos) -> Result<Fight, ArenaRefusal> {
        Ok(self.fight(unit, action, at, &self.aim(unit, action, at)?, Roller::Best))
    }

    pub(super) fn fight(
        &self,
        unit: &Fighter,
        action: &Action,
        at: Pos,
        area: &Area,
        mut roller: Roller,
    ) -> Fight {
        let mut squares = area.squares(self.board.size());
        if action.spec.shape == Shape::Burst {
            squares.retain(|&pos| pos != unit.pos && self.reaches(unit, action, pos).is_ok());
        }
        let mut fight = Fight {
            attacker: unit.id,
            from: unit.pos,
            action: action.name,
            is_friendly: !action.spec.is_attack(),
            terrain_effects: self.terrain_effects(unit, action, &squares, &mut roller),
            squares,
            exchanges: Vec::new(),
            rows: unit.exertion(action).collect(),
            changes: Vec::new(),
            conditions: Vec::new(),
            pushes: Vec::new(),
        };
        for other in self.touched(unit, action, area) {
            let encounter = self.encounter(unit, action, other, at);
            let roll = roller.roll(&encounter);
            let chance = encounter.chance();
            fight.exchanges.push(Exchange {
                unit: other.id,
                pos: other.pos,
                chance,
                hit: roll.hit,
            });
            encounter.play(roll, &mut |effect| match effect {
                Effect::Row(row) => fight.rows.push(row),
                Effect::Condition(id, condition) => fight.conditions.push((id, condition)),
                Effect::Push(squares) => fight.pushes.push((other.id, squares)),
            });
        }
        fight.rows.retain(|row| row.delta != Delta::default());
        let others = self.touched(unit, action, area).filter(|other| other.id != unit.id);
        let change_to = |fighter: &Fighter| VitalsChange {
            unit: fighter.id,
            before: fighter.vitals(),
            after: fighter.after(fight.sum(fighter.id)),
        };
        fight.changes = std::iter::once(unit).chain(others).map(change_to).collect();
        fight
    }

    fn terrain_effects(
        &self,
        unit: &Fighter,
        action: &Action,
        squares: &[Pos],
        roller: &mut Roller,
    ) -> Vec<(Pos, TerrainEffect)> {
        let mut ignite_chance =
            action.spec.ignite + unit.modifier(Stat::Ignite, Circumstances::using(action));
        if action.tree() == Tree::Fire {
            ignite_chance += ARENA.ignite;
        }
        let mut effects = Vec::new();
        for &pos in squares {
            let catches_fire = self.board[pos].feature.burns() && roller.percent() <= ignite_chance;
            if let Some(effect) = action.spec.ground {
                effects.push((pos, effect));
            } else if catches_fire {
                effects.push((pos, TerrainEffect::Ignite));
            }
        }
        effects
    }
}
