//! A boss's two phases, and the attacks that it announces at the end of each of its turns.

use super::Mission;
use crate::{
    grid::{Dir, Pos, Region},
    mission::{
        Awareness, Floorplan, HarmSource, Immunity, Onslaught, Phase, Posture, Shape, Side, Unit,
        UnitEvent, UnitId,
    },
};

impl Mission {
    pub(super) fn turn_at_half_health(&mut self, id: UnitId) {
        let unit = self.unit(id);
        let is_at_half = unit.health.now() <= unit.figure().least_health();
        if unit.condition.phase == Some(Phase::First) && is_at_half {
            self.change_unit(id, |unit| unit.condition.phase = Some(Phase::Turning));
        }
    }

    pub(super) fn let_turning_bosses_rise(&mut self) {
        for id in self.ids_where(|unit| unit.condition.phase == Some(Phase::Turning)) {
            self.unit_mut(id).condition.phase = Some(Phase::Rising);
        }
    }

    /// As the enemy's turn ends, each boss shows what it will do as the next begins.
    pub(super) fn let_bosses_prepare(&mut self) {
        for id in self.ids_where(|unit| unit.is_a_boss() && unit.is_active()) {
            if self.unit(id).condition.phase == Some(Phase::Rising) {
                self.change_unit(id, |unit| {
                    unit.condition.phase = Some(Phase::Second);
                    // Otherwise one saved stun grenade would cancel the whole second phase.
                    unit.end_stun();
                });
            }
            let boss = self.unit(id);
            if boss.vigilance.awareness() == Awareness::Alerted && !boss.is_stunned() {
                self.prepare_onslaught(id);
                self.choose_quarry(id);
            }
        }
    }

    /// It hunts the nearest trooper, and prefers one whom it can see. Two bosses never hunt the same.
    fn choose_quarry(&mut self, id: UnitId) {
        let boss = self.unit(id);
        let Some(spec) = &boss.class.spec().boss else { return };
        let is_unseen = |unit: &Unit| !boss.notices.contains(unit.id);
        let can_be_hunted = |unit: &&Unit| {
            unit.is_active()
                && unit.condition.hunted_by.is_none_or(|by| by == id)
                && (!is_unseen(unit) || unit.pos.distance(boss.pos) <= spec.hunts_within)
        };
        let troopers = self.units_of(Side::Squad).iter().filter(can_be_hunted);
        let quarry = troopers.min_by_key(|unit| (is_unseen(unit), unit.pos.distance(boss.pos)));
        let quarry = quarry.map(|unit| unit.id);
        for trooper in
            self.ids_where(|unit| Some(unit.id) == quarry || unit.condition.hunted_by == Some(id))
        {
            self.change_unit(trooper, |unit| {
                unit.condition.hunted_by = (Some(trooper) == quarry).then_some(id)
            });
        }
    }

    fn prepare_onslaught(&mut self, id: UnitId) {
        let boss = self.unit(id);
        let Some(onslaught) = boss.onslaught(self.brief.rules) else { return };
        let targets = self.targets_of(boss, onslaught);
        let marked = targets.iter().flat_map(|&at| self.squares_marked(boss.pos, at, onslaught));
        let squares: Vec<Pos> = Region::of(self.terrain.size(), marked)
            .iter()
            .filter(|&pos| pos != boss.pos && !self.terrain[pos].spec().stops_blasts)
            .collect();
        if squares.is_empty() {
            return;
        }
        self.unit_mut(id).condition.poised = true;
        self.refresh_contact(id);
        self.tell(id, UnitEvent::Prepared(&onslaught.gesture));
        self.change_world(|world| world.telegraph(id, onslaught.peril(), squares));
    }

    /// Returns the squares of the nearest troopers whom the attack can be aimed at.
    fn targets_of(&self, boss: &Unit, onslaught: &Onslaught) -> Vec<Pos> {
        let is_open_to_it = |unit: &&Unit| {
            unit.is_active()
                && unit.pos.distance(boss.pos) <= onslaught.range
                && (onslaught.through_walls || boss.notices.contains(unit.id))
        };
        let troopers = self.units_of(Side::Squad).iter().filter(is_open_to_it);
        let mut targets: Vec<Pos> = troopers.map(|unit| unit.pos).collect();
        targets.sort_by_key(|pos| pos.distance(boss.pos));
        targets.truncate(onslaught.targets);
        targets
    }

    fn squares_marked(&self, from: Pos, at: Pos, onslaught: &Onslaught) -> Vec<Pos> {
        let site = self.site();
        match onslaught.shape {
            Shape::Burst(radius) => site.blast(at, radius),
            Shape::Beam => site.ray(from, at, onslaught.range),
            Shape::Cross(length) => {
                let arms = Dir::STRAIGHT.iter().flat_map(|&dir| site.ray(at, at + dir, length));
                arms.chain([at]).collect()
            }
            Shape::Sweep => {
                let in_sight = site.field(from, Posture::Standing);
                in_sight.iter().filter(|pos| pos.distance(from) <= onslaught.range).collect()
            }
        }
    }

    /// A boss's own followers know when to duck, so only the squad is hit.
    pub(super) fn land_onslaught(
        &mut self,
        by: UnitId,
        onslaught: &'static Onslaught,
        squares: &[Pos],
    ) {
        let cause = HarmSource::Onslaught(&onslaught.name);
        self.change_world(|world| world.unit_mut(by).condition.poised = false);
        self.report_blast(cause, squares);
        let is_a_blast = matches!(onslaught.shape, Shape::Burst(_));
        let is_caught = |unit: &Unit| {
            let is_proof = is_a_blast && unit.is_immune_to(Immunity::Blasts);
            unit.side() == Side::Squad
                && unit.is_active()
                && squares.contains(&unit.pos)
                && !is_proof
        };
        for victim in self.ids_where(is_caught) {
            self.hit_on_the_line(victim, onslaught.damage, cause, by);
            if onslaught.stuns {
                self.stun(victim);
            }
        }
        if let Some((air, turns)) = onslaught.leaves {
            self.change_world(|world| world.fill_with(squares, air, turns));
        }
        if is_a_blast {
            for &pos in squares {
                self.set_off(pos, Some(by));
            }
        }
    }
}
