//! Reinforcements: counted down, marked a turn ahead, and let in by the outer wall.

use super::Mission;
use crate::{
    grid::{Paths, Pos},
    mission::{Alarm, Event, Floorplan, MarkKind, Place, Side, TUNING, Terrain, UnitId, Waves},
};

impl Mission {
    /// Returns a raised alarm that is counting down to a wave, if there is anyone left to send.
    pub(super) fn alarm_awaiting_a_wave(&self) -> Alarm {
        let has_reserves = self.reserves().next().is_some();
        Alarm::Raised { next_wave: has_reserves.then_some(self.brief.waves.interval()) }
    }

    /// Whether the next wave could catch a squad that set off for the exit now.
    pub(super) fn is_a_wave_near(&self) -> bool {
        matches!(self.progress.alarm, Alarm::Raised { next_wave: Some(turns) } if turns <= TUNING.pressure.wave_is_near)
    }

    /// Makes the next wave come after one more turn of the squad's.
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

    /// Marks where a wave will enter, at the start of the squad's last turn before it.
    pub(super) fn mark_wave(&mut self) {
        if self.progress.alarm != (Alarm::Raised { next_wave: Some(1) }) {
            return;
        }
        let wave = self.next_wave();
        let Some(&leader) = wave.first() else { return };
        let Some(at) = self.entry_point(self.unit(leader).pos) else { return };
        for (&id, pos) in wave.iter().zip(self.free_squares_from(at)) {
            self.unit_mut(id).pos = pos;
            self.mark(Side::Squad, MarkKind::Wave, pos);
        }
        self.report(Event::WaveMarked { at, count: wave.len() });
    }

    fn let_wave_in(&mut self) -> Vec<UnitId> {
        let mut entered = self.next_wave();
        entered.retain(|&id| self.let_in(id, self.unit(id).pos));
        self.knowledge[Side::Squad].remove_marks(MarkKind::Wave);
        self.progress.waves_come = self.progress.waves_come.saturating_add(1);
        self.progress.alarm = self.alarm_awaiting_a_wave();
        self.report(Event::WaveArrived);
        entered
    }

    /// Puts a reserve on the free square nearest to one, and says whether there was any.
    pub(super) fn let_in(&mut self, id: UnitId, near: Pos) -> bool {
        let Some(&pos) = self.free_squares_from(near).first() else { return false };
        let unit = self.unit_mut(id);
        unit.pos = pos;
        unit.place = Place::OnSite;
        unit.round.arriving = true;
        true
    }

    fn next_wave(&self) -> Vec<UnitId> {
        let pressure = &TUNING.pressure;
        let size = match self.brief.waves {
            Waves::Steady => pressure.wave_size,
            Waves::Growing { .. } => {
                let growth = usize::from(self.progress.waves_come) / pressure.waves_to_grow;
                pressure.first_wave[self.brief.difficulty] + growth
            }
        };
        self.reserves().take(size).map(|unit| unit.id).collect()
    }

    /// Finds the free square by the outer wall that is nearest to `planned`, and out of the squad's
    /// sight if there is one.
    fn entry_point(&self, planned: Pos) -> Option<Pos> {
        let size = self.terrain.size();
        let is_inland = |pos: Pos| !pos.sides().any(|side| size.is_border(side));
        let squares = self.free_squares_from(planned).into_iter();
        squares.min_by_key(|&pos| (is_inland(pos), self.squad_sees_square(pos)))
    }

    /// Lists the free floor that can be reached from a square, nearest first.
    fn free_squares_from(&self, start: Pos) -> Vec<Pos> {
        let step = |from, dir| self.terrain.allows_step(from, dir).then_some(1);
        let paths = Paths::flood(self.terrain.size(), [start], step);
        let is_free =
            |&pos: &Pos| self.terrain[pos] == Terrain::FLOOR && self.standing_at(pos).is_none();
        paths.reached().map(|(pos, _)| pos).filter(is_free).collect()
    }
}
