//! Whatever goes off: grenades, mines, charges and canisters.

use serde::{Deserialize, Serialize};

use super::{Mission, world::World};
use crate::{
    grid::Pos,
    mission::{
        Air, Blast, BonusKind, Fixture, Floorplan, GoalStatus, HarmSource, Immunity, ItemKind,
        Life, Loudness, MarkKind, Moment, Nature, Place, Placement, Sound, Terrain, UnitEvent,
        UnitId,
    },
};

/// A mine that has been laid.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Trap {
    pub pos: Pos,
    pub by: UnitId,
    kind: ItemKind,
}

impl Mission {
    pub(super) fn throw(&mut self, id: UnitId, kind: ItemKind, at: Pos) {
        let Some(blast) = kind.thrown() else { return };
        self.change_unit(id, |unit| unit.kit.consume(kind));
        if blast.is_loud() {
            self.reveal(id);
        }
        self.tell(id, UnitEvent::Threw(kind));
        if let Some((Air::Smoke, _)) = blast.leaves {
            self.expect_smoke(self.unit(id).side(), at, blast.radius);
        }
        self.explode(HarmSource::Item(kind), blast, at, Some(id));
        if self.unit(id).is_active() {
            self.trigger_perks(id, Moment::Throw, id);
        }
    }

    pub(super) fn place_device(&mut self, id: UnitId, kind: ItemKind, at: Pos) {
        let side = self.unit(id).side();
        self.change_unit(id, |unit| unit.kit.consume(kind));
        self.change_world(|world| match kind.spec().set {
            Some(Placement::Trap) => {
                world.traps.push(Trap { pos: at, by: id, kind });
                world.mark(side, MarkKind::Mine, at);
            }
            Some(Placement::Charge) => world.set_charge(id, kind, at),
            Some(Placement::Wedge) | None => world.set_terrain(at, Terrain::WEDGED_DOOR),
        });
        self.tell(id, UnitEvent::Placed(kind));
    }

    /// Springs any mine of the other side's that a unit has come onto.
    pub(super) fn spring_mine(&mut self, id: UnitId) {
        let unit = self.unit(id);
        let is_sprung = |trap: &Trap| {
            trap.pos == unit.pos
                && self.unit(trap.by).side() != unit.side()
                && !unit.class.is(Nature::Flies)
        };
        let Some(index) = self.traps.iter().position(is_sprung) else { return };
        let Trap { pos, by, kind } = self.traps.remove(index);
        let owner = self.unit(by).side();
        self.knowledge[owner].marks.retain(|mark| mark.kind != MarkKind::Mine || mark.pos != pos);
        if let Some(blast) = &kind.spec().blast {
            self.explode(HarmSource::Item(kind), blast, pos, Some(by));
        }
    }

    /// Blows up whatever explosive thing is on a square.
    pub(super) fn set_off(&mut self, pos: Pos, by: Option<UnitId>) {
        let ground = self.terrain[pos];
        if let Some(blast) = &ground.spec().explodes {
            self.change_world_in_passing(|world| world.wreck(pos));
            self.explode(HarmSource::Ground(ground), blast, pos, by);
        }
    }

    pub(super) fn explode(
        &mut self,
        cause: HarmSource,
        blast: &'static Blast,
        at: Pos,
        by: Option<UnitId>,
    ) {
        let area = self.site().blast(at, blast.radius);
        self.report_blast(cause, &area);
        let victims = self.ids_where(|unit| {
            matches!(unit.place, Place::OnSite | Place::Carried)
                && area.contains(&unit.pos)
                && unit.life != Life::Dead
                && blast.affects(unit.class)
        });
        for victim in victims {
            self.catch_in_blast(victim, cause, blast, by.unwrap_or(victim));
        }
        let explosives = self.change_world(|world| world.lay_waste(&area, blast));
        match (blast.noise, by) {
            (Loudness::Loud, Some(by)) => self.make_a_loud_noise(by, at),
            (Loudness::Loud, None) => self.raise_alarm(),
            (Loudness::Lure, Some(by)) => self.make_noise(by, at, Sound::Clatter),
            (Loudness::Lure, None) | (Loudness::Silent, _) => {}
        }
        for pos in explosives {
            self.set_off(pos, by);
        }
    }

    fn catch_in_blast(&mut self, victim: UnitId, cause: HarmSource, blast: &Blast, by: UnitId) {
        self.come_under_fire(victim);
        if let Some(damage) = blast.damage
            && !self.unit(victim).is_immune_to(Immunity::Blasts)
        {
            let side = self.unit(by).side();
            let force = self.dice[side].roll(damage);
            let figure = self.unit(victim).figure();
            let mut harm = if blast.machines_only { force } else { figure.harm(force) };
            // One blast is a risk that can be seen. A chain of them never kills from full health.
            if self.unhurt.contains(victim) && figure.health.missing() > 0 {
                harm = harm.min(figure.health.now() - 1);
            }
            self.hurt(victim, harm, cause, by);
            if side != figure.role.side() {
                self.trigger_perks(by, Moment::Blast, victim);
            }
        }
        if blast.stuns {
            self.stun(victim);
        }
    }
}

impl World<'_> {
    /// Does to the ground and the air what a blast does, and returns the squares that it sets off.
    fn lay_waste(&mut self, area: &[Pos], blast: &Blast) -> Vec<Pos> {
        let mut explosives = Vec::new();
        if blast.wrecks() {
            for &pos in area {
                if self.terrain[pos].spec().explodes.is_some() {
                    explosives.push(pos);
                } else {
                    self.wreck(pos);
                }
            }
        }
        if let Some((air, turns)) = blast.leaves {
            let is_open = |pos: &Pos| !self.terrain[*pos].spec().stops_blasts;
            let open: Vec<_> = area.iter().copied().filter(is_open).collect();
            self.fill_with(&open, air, turns);
        }
        explosives
    }

    /// Leaves what a blast would of a square. What a cabinet held is left lying in its rubble, but
    /// one that may hold a card is spared.
    pub(super) fn wreck(&mut self, pos: Pos) {
        let ground = self.terrain[pos];
        if let Some(wreckage) = ground.wrecked()
            && !self.brief.leads.contains(&pos)
        {
            self.set_terrain(pos, wreckage);
            if ground.spec().fixture == Some(Fixture::Relay) {
                self.settle_bonus(BonusKind::Relay, GoalStatus::Met);
            }
        }
    }
}
