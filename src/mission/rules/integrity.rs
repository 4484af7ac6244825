//! Checking a mission that came from a file, so that the rules can trust it.

use super::Mission;
use crate::mission::{Condition, Side, Stats, UnitId, UnitSet};

/// Far above anything in play, and far below what would overflow a sum.
const SANE: std::ops::RangeInclusive<i32> = 0..=1000;

impl Mission {
    /// Whether every id and position refers to something.
    pub fn is_sound(&self) -> bool {
        let size = self.terrain.size();
        let exists = |id: UnitId| id.index() < self.units.len();
        let units = self.units.iter().enumerate().all(|(index, unit)| {
            let Stats { strength, agility, endurance, speed } = unit.stats;
            let Condition { marked_by, warded_by, held, .. } = unit.condition;
            let numbers = [strength, agility, endurance, speed].into_iter();
            unit.id.index() == index
                && size.contains(unit.pos)
                && [unit.passenger, marked_by, warded_by, held.map(|hold| hold.by)]
                    .into_iter()
                    .flatten()
                    .all(exists)
                && size.contains(unit.duty.post())
                && unit
                    .watch
                    .next_move
                    .iter()
                    .flat_map(|next_move| &next_move.route)
                    .all(|&pos| size.contains(pos))
                && numbers.chain(unit.skills.values().copied()).all(|number| SANE.contains(&number))
        });
        let knowledge = self.knowledge.values().all(|known| {
            let mut places = known.items.keys().chain(&known.leads).chain(&known.searched);
            [known.map.size(), known.seen.size(), known.visible.size(), known.swept.size()]
                == [size; 4]
                && known
                    .contacts
                    .iter()
                    .all(|it| exists(it.figure.id) && size.contains(it.figure.pos))
                && known.marks.iter().all(|mark| size.contains(mark.pos))
                && known.listening.is_within(size)
                && known.air.fits(size)
                && known.perils.iter().all(|&(pos, _)| size.contains(pos))
                && places.all(|&pos| size.contains(pos))
        });
        let telegraphs = self.telegraphs.iter().all(|it| {
            let mut squares = it.squares.iter().copied().chain(it.charge.map(|(_, pos)| pos));
            exists(it.by) && squares.all(|pos| size.contains(pos))
        });
        units
            && knowledge
            && telegraphs
            && self.is_air_sound()
            && self.traps.iter().all(|trap| exists(trap.by) && size.contains(trap.pos))
            && self.locks.iter().all(|&pos| size.contains(pos))
            && self.units.len() <= UnitSet::CAPACITY
            && self.units.is_sorted_by_key(|unit| unit.side() == Side::Enemy)
            && self.radio_checks.iter().all(|&(id, _)| exists(id))
            && self.items.keys().all(|&pos| size.contains(pos))
            && self.pending.is_none_or(|pending| exists(pending.provocation.by))
    }
}
