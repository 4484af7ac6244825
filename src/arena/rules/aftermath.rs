//! Applying a fight: the sum first, and then conditions, pushes and changes to the board.

use super::Match;
use crate::{
    arena::{
        Condition, Event, Fight, Fighter, FighterId,
        event::Cause,
        fight::VitalsChange,
        talents::effects::{Delta, Stat, TerrainEffect},
    },
    grid::Pos,
};

/// Where a push leaves a unit.
pub struct Landing {
    pub pos: Pos,
    /// The unit loses this many HP by being knocked into something or over a ledge.
    pub damage: i32,
}

impl Match {
    pub(super) fn apply(&mut self, fight: Fight, events: &mut Vec<Event>) {
        events.push(Event::Fought(fight.clone()));
        for &VitalsChange { unit: id, after, .. } in &fight.changes {
            self.update_fighter(id, |unit| {
                unit.hp = after.hp;
                unit.inertia = after.inertia;
                unit.holding = false;
            });
        }
        self.remove_fallen(events);
        for &(id, condition) in &fight.conditions {
            match condition {
                Some(condition) => self.afflict(id, condition, events),
                None => self.update_fighter(id, |unit| unit.condition = None),
            }
        }
        for &(id, squares) in &fight.pushes {
            self.push(id, &fight, squares, events);
        }
        if fight.terrain_effects.iter().any(|&(_, effect)| effect == TerrainEffect::Ignite) {
            events.push(Event::Ignited);
        }
        for (pos, effect) in fight.terrain_effects {
            self.board[pos] = self.board[pos].after(effect);
        }
        self.remove_fallen(events);
    }

    /// Gives a unit a condition, unless it has one that is at least as bad.
    fn afflict(&mut self, id: FighterId, condition: Condition, events: &mut Vec<Event>) {
        if self.fighter(id).is_some_and(|unit| unit.condition < Some(condition)) {
            self.update_fighter(id, |unit| unit.condition = Some(condition));
            events.push(Event::Afflicted(id, condition));
        }
    }

    /// Works out a push of so many squares away from `source`, or a pull toward it if negative.
    pub fn landing(&self, unit: &Fighter, source: Pos, squares: i32) -> Landing {
        let is_push = squares > 0;
        let mut landing = Landing { pos: unit.pos, damage: 0 };
        let bearing = if is_push { source.bearing(unit.pos) } else { unit.pos.bearing(source) };
        let Some(dir) = bearing else { return landing };
        for _ in 0..squares.abs() - unit.base_modifier(Stat::Footing) {
            let next = landing.pos + dir;
            let drop = self.board.height(landing.pos) - self.board.height(next);
            let is_open = self.board.get(next).is_some_and(|square| !square.feature.is_solid());
            if !is_open || drop < -1 || self.fighter_at(next).is_some() {
                if is_push {
                    landing.damage += 1;
                }
                break;
            }
            landing.pos = next;
            landing.damage += (drop - 1).max(0);
        }
        landing
    }

    /// Moves a unit that a fight has pushed. A friend is set down unhurt.
    fn push(&mut self, id: FighterId, fight: &Fight, squares: i32, events: &mut Vec<Event>) {
        let Some(unit) = self.fighter(id) else { return };
        let landing = self.landing(unit, fight.from, squares);
        if landing.pos != unit.pos {
            self.update_fighter(id, |unit| unit.pos = landing.pos);
            events.push(Event::Pushed { unit: id, to: landing.pos });
        }
        if !fight.is_friendly {
            let impact = Delta { hp: -landing.damage, inertia: 0 };
            self.change_vitals(id, Cause::Impact(fight.attacker), impact, events);
        }
    }

    /// Changes a unit's HP and inertia outside a fight. A unit that is hurt stops holding.
    pub(super) fn change_vitals(
        &mut self,
        id: FighterId,
        cause: Cause,
        delta: Delta,
        events: &mut Vec<Event>,
    ) {
        self.update_fighter(id, |unit| {
            let before = unit.vitals();
            let after = unit.after(delta);
            unit.hp = after.hp;
            unit.inertia = after.inertia;
            if delta.hp < 0 {
                unit.holding = false;
            }
            if before != after {
                events.push(Event::Changed(VitalsChange { unit: id, before, after }, cause));
            }
        });
    }

    /// Takes off the board every unit with no HP, and the whole seat of a captain that has none.
    pub(super) fn remove_fallen(&mut self, events: &mut Vec<Event>) {
        let leaderless: Vec<_> = self
            .fighters
            .iter()
            .filter(|unit| unit.hp == 0 && self.is_captain(unit.id))
            .map(|captain| captain.id.seat)
            .collect();
        let fallen =
            self.fighters.extract_if(.., |unit| unit.hp == 0 || leaderless.contains(&unit.id.seat));
        events.extend(fallen.map(|unit| Event::Fell(unit.id)));
    }
}
