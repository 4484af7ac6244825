//! Working a fight out. Each transform comes from the starting state and from dice that were
//! rolled beforehand, and never from another, so their order cannot matter.

use super::{Match, Refusal};
use crate::{
    arena::{
        ARENA, Feature, Fight, Fighter, Talent, Tree,
        fight::{Exchange, Shift},
        talents::Circumstances,
        talents::blocks::{Act, Change, Groundwork, Occasion, Shape, Stat},
    },
    dice::Dice,
    grid::Pos,
};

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
        Ok(self.fight(unit, talent, at, self.aim(unit, talent, at)?, Rolls::Best))
    }

    pub(super) fn fight(
        &self,
        unit: &Fighter,
        action: Talent,
        at: Pos,
        squares: Vec<Pos>,
        mut rolls: Rolls,
    ) -> Fight {
        let (attacker, mut fight) = (unit.id, Fight::new(unit, action, squares));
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
            if let Some(work) = act.ground.or(lit.then_some(Groundwork::Ignite)) {
                fight.groundwork.push((pos, work));
            }
        }
        let involved = [unit].into_iter().chain(touched.into_iter().filter(|it| it.id != attacker));
        let shift = |it: &Fighter| Shift {
            unit: it.id,
            before: it.vitals(),
            after: it.after(fight.sum(it.id)),
        };
        fight.shifts = involved.map(shift).collect();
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
            if inflicted.is_some() || act.cure {
                fight.conditions.push((other.id, inflicted));
            }
            if act.push != 0 {
                fight.pushes.push((other.id, act.push));
            }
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
}
