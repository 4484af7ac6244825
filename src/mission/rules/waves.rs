//! Reinforcements: counted down, marked a turn ahead, and let in by the outer wall.

use super::Mission;
use crate::{
    grid::{Paths, Pos},
    mission::{
        Alarm, Event, Floorplan, Mark, MarkKind, Place, Side, TUNING, Terrain, UnitId, Waves,
    },
};

impl Mission {
    pub(super) fn awaiting_wave(&self) -> Alarm {
        let more = self.units.iter().any(|unit| unit.place == Place::Reserve);
        Alarm::Raised { next_wave: more.then_some(self.brief.waves.interval()) }
    }

    /// The next wave comes after one more turn of the squad's.
    pub(super) fn hasten_wave(&mut self) {
        if let Alarm::Raised { next_wave: Some(turns) } = &mut self.progress.alarm {
            *turns = 1;
        }
    }

    /// Counts down at the start of the enemy's turn, and returns whoever enters.
    pub(super) fn count_down_to_wave(&mut self) -> Vec<UnitId> {
        match self.progress.alarm {
            Alarm::Raised { next_wave: Some(0 | 1) } => return self.let_wave_in(),
            Alarm::Raised { next_wave: Some(turns) } => {
                self.progress.alarm = Alarm::Raised { next_wave: Some(turns - 1) };
            }
            _ => {}
        }
        Vec::new()
    }

    /// At the start of the squad's turn, if that is its last before the wave.
    pub(super) fn mark_wave(&mut self) {
        if self.progress.alarm != (Alarm::Raised { next_wave: Some(1) }) {
            return;
        }
        let wave = self.next_wave();
        let Some(&leader) = wave.first() else { return };
        let Some(at) = self.by_the_outer_wall(self.unit(leader).pos) else { return };
        for (&id, pos) in wave.iter().zip(self.free_squares_from(at)) {
            self.unit_mut(id).pos = pos;
            let mark = Mark { kind: MarkKind::Wave, pos, made: self.clock };
            self.knowledge[Side::Squad].marks.push(mark);
        }
        self.outbox.startle(Side::Squad);
        self.report(Event::WaveMarked { at, count: wave.len() });
    }

    fn let_wave_in(&mut self) -> Vec<UnitId> {
        let mut entered = Vec::new();
        for id in self.next_wave() {
            if let Some(&pos) = self.free_squares_from(self.unit(id).pos).first() {
                let unit = self.unit_mut(id);
                (unit.pos, unit.place, unit.round.arriving) = (pos, Place::OnSite, true);
                entered.push(id);
            }
        }
        self.knowledge[Side::Squad].marks.retain(|mark| mark.kind != MarkKind::Wave);
        self.progress.waves_come = self.progress.waves_come.saturating_add(1);
        self.progress.alarm = self.awaiting_wave();
        self.report(Event::WaveArrived);
        entered
    }

    fn next_wave(&self) -> Vec<UnitId> {
        let (pressure, come) = (&TUNING.pressure, usize::from(self.progress.waves_come));
        let mut reserves = self.ids_where(|unit| unit.place == Place::Reserve);
        reserves.truncate(match self.brief.waves {
            Waves::Steady => pressure.wave_size,
            Waves::Growing { .. } => {
                pressure.first_wave[self.brief.difficulty] + come / pressure.waves_to_grow
            }
        });
        reserves
    }

    /// The nearest such square to `planned`, out of the squad's sight if there is one.
    fn by_the_outer_wall(&self, planned: Pos) -> Option<Pos> {
        let (size, visible) = (self.terrain.size(), &self.knowledge[Side::Squad].visible);
        let is_inland = |pos: Pos| !pos.sides().any(|side| size.is_border(side));
        let squares = self.free_squares_from(planned).into_iter();
        squares.min_by_key(|&pos| (is_inland(pos), visible.contains(pos)))
    }

    /// Nearest first.
    fn free_squares_from(&self, start: Pos) -> Vec<Pos> {
        let step = |from, dir| self.terrain.allows_step(from, dir).then_some(1);
        let paths = Paths::flood(self.terrain.size(), [start], step);
        let is_free =
            |&pos: &Pos| self.terrain[pos] == Terrain::FLOOR && self.standing_at(pos).is_none();
        paths.reached().map(|(pos, _)| pos).filter(is_free).collect()
    }
}
