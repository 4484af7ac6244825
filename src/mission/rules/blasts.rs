//! Whatever goes off: grenades, mines, charges and canisters.

use serde::{Deserialize, Serialize};

use super::Mission;
use crate::{
    grid::Pos,
    mission::{
        Blast, BonusKind, Deed, Event, Fixture, Floorplan, HarmSource, Hazard, ItemKind, Life,
        Loudness, Mark, MarkKind, Nature, Place, Placement, Side, Sound, Terrain, UnitId,
    },
};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Trap {
    pub pos: Pos,
    pub by: UnitId,
    kind: ItemKind,
}

impl Mission {
    pub(super) fn throw(&mut self, id: UnitId, kind: ItemKind, at: Pos) {
        let Some(blast) = kind.thrown() else { return };
        self.outbox.startle(self.unit(id).side());
        self.change(id, |unit| unit.kit.consume(kind));
        if blast.is_loud() {
            self.reveal(id);
        }
        self.tell(id, Deed::Threw(kind));
        self.explode(HarmSource::Item(kind), blast, at, Some(id));
    }

    pub(super) fn place_device(&mut self, id: UnitId, kind: ItemKind, at: Pos) {
        let side = self.unit(id).side();
        self.outbox.startle(side);
        self.change(id, |unit| unit.kit.consume(kind));
        match kind.spec().set {
            Some(Placement::Trap) => {
                self.traps.push(Trap { pos: at, by: id, kind });
                self.knowledge[side].marks.push(Mark {
                    kind: MarkKind::Mine,
                    pos: at,
                    made: self.clock,
                });
            }
            Some(Placement::Charge) => self.set_charge(id, kind, at),
            Some(Placement::Wedge) | None => self.reshape(at, Terrain::WEDGED_DOOR),
        }
        self.perceive();
        self.tell(id, Deed::Placed(kind));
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
        self.knowledge[owner].marks.retain(|mark| (mark.pos, mark.kind) != (pos, MarkKind::Mine));
        if let Some(blast) = &kind.spec().blast {
            self.explode(HarmSource::Item(kind), blast, pos, Some(by));
        }
    }

    /// Blows up whatever explosive thing is on a square.
    pub(super) fn set_off(&mut self, pos: Pos, by: Option<UnitId>) {
        let ground = self.terrain[pos];
        if let Some(blast) = &ground.spec().explodes {
            self.wreck(pos);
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
        let visible = &self.knowledge[Side::Squad].visible;
        let squares: Vec<_> = area.iter().copied().filter(|&pos| visible.contains(pos)).collect();
        if !squares.is_empty() {
            self.report(Event::Blast { cause, squares });
        }
        let caught = self.ids_where(|unit| {
            let is_there =
                matches!(unit.place, Place::OnSite | Place::Carried) && area.contains(&unit.pos);
            is_there && unit.life != Life::Dead && blast.affects(unit.class)
        });
        caught
            .into_iter()
            .for_each(|victim| self.catch(victim, cause, blast, by.unwrap_or(victim)));
        let (explosive, rest): (Vec<_>, Vec<_>) = area
            .iter()
            .filter(|_| blast.wrecks())
            .partition(|&&pos| self.terrain[pos].spec().explodes.is_some());
        rest.into_iter().for_each(|pos| self.wreck(pos));
        if let Some((air, turns)) = blast.leaves {
            let open: Vec<_> =
                area.into_iter().filter(|&pos| !self.terrain[pos].spec().stops_blasts).collect();
            self.fill(&open, air, turns);
        }
        self.perceive();
        match (blast.noise, by) {
            (Loudness::Loud, _) => {
                self.outbox.startle_both();
                self.raise_alarm();
                by.into_iter().for_each(|by| self.noise(by, at, Sound::Gunfire));
            }
            (Loudness::Lure, Some(by)) => self.noise(by, at, Sound::Clatter),
            _ => {}
        }
        explosive.into_iter().for_each(|pos| self.set_off(pos, by));
    }

    fn catch(&mut self, victim: UnitId, cause: HarmSource, blast: &Blast, by: UnitId) {
        self.comes_under_fire(victim);
        if let Some(damage) = blast.damage.filter(|_| !self.unit(victim).shrugs(Hazard::Blasts)) {
            let side = self.unit(by).side();
            let force = self.dice[side].roll(damage);
            let harm =
                if blast.machines_only { force } else { self.unit(victim).figure().harm(force) };
            // One blast is a risk that can be seen. A chain of them never kills from full health.
            let health = self.unit(victim).health;
            let is_spared = self.outbox.unhurt.contains(victim) && health.missing() > 0;
            self.hurt(victim, if is_spared { harm.min(health.now() - 1) } else { harm }, cause, by);
        }
        if blast.stuns {
            self.stun(victim);
        }
    }

    /// Leaves what a blast would of a square. What a cabinet held is left lying in its rubble.
    pub(super) fn wreck(&mut self, pos: Pos) {
        let ground = self.terrain[pos];
        if let Some(wreckage) = ground.wrecked().filter(|_| !self.brief.leads.contains(&pos)) {
            self.reshape(pos, wreckage);
            if ground.spec().fixture == Some(Fixture::Relay) {
                self.accomplish(BonusKind::Relay);
            }
        }
    }
}
