//! Checking a mission that came from a file, so that the rules can trust it.

use std::ops::RangeInclusive;

use super::{Mission, telegraphs::Telegraph};
use crate::{
    grid::Pos,
    mission::{Condition, Knowledge, Side, Stats, Trigger, Unit, UnitId, UnitSet},
};

/// This allows far more of a stat or a skill than play does, and far less than would overflow a sum.
const SANE_VALUES: RangeInclusive<i32> = 0..=1000;

impl Mission {
    /// Whether every id and position refers to something.
    pub fn is_sound(&self) -> bool {
        self.units.len() <= UnitSet::CAPACITY
            && self.units.is_sorted_by_key(|unit| unit.side() == Side::Enemy)
            && self.units.iter().enumerate().all(|(index, unit)| unit.id.index() == index)
            && self.units.iter().all(|unit| self.is_unit_sound(unit))
            && self.knowledge.values().all(|known| self.is_knowledge_sound(known))
            && self.telegraphs.iter().all(|telegraph| self.is_telegraph_sound(telegraph))
            && self.is_air_sound()
            && self.is_script_sound()
            && self.traps.iter().all(|trap| self.has_unit(trap.by) && self.has_square(trap.pos))
            && self.has_squares(&self.locks)
            && self.has_squares(self.items.keys())
            && self.radio_checks.iter().all(|&(id, _)| self.has_unit(id))
            && self.question.is_none_or(|question| self.has_unit(question.provocation.by))
    }

    fn is_unit_sound(&self, unit: &Unit) -> bool {
        let Stats { strength, agility, endurance, speed } = unit.stats;
        let Condition { marked_by, warded_by, held, hunted_by, .. } = unit.condition;
        let links = [unit.passenger, marked_by, warded_by, hunted_by, held.map(|hold| hold.by)];
        let stats = [strength, agility, endurance, speed];
        self.has_square(unit.pos)
            && self.has_square(unit.duty.post())
            && unit.watch.next_move.iter().all(|next_move| self.has_squares(&next_move.route))
            && links.into_iter().flatten().all(|id| self.has_unit(id))
            && stats.iter().chain(unit.skills.values()).all(|value| SANE_VALUES.contains(value))
    }

    fn is_knowledge_sound(&self, known: &Knowledge) -> bool {
        let size = self.terrain.size();
        let sizes = [known.map.size(), known.seen.size(), known.visible.size(), known.swept.size()];
        let mut figures = known.contacts.iter().map(|contact| &contact.figure);
        sizes == [size; 4]
            && figures.all(|figure| self.has_unit(figure.id) && self.has_square(figure.pos))
            && known.marks.iter().all(|mark| self.has_square(mark.pos))
            && known.listening.is_within(size)
            && known.air.fits(size)
            && known.perils.iter().all(|&(pos, _)| self.has_square(pos))
            && self.has_squares(known.items.keys().chain(&known.leads).chain(&known.searched))
    }

    fn is_script_sound(&self) -> bool {
        let is_sound = |trigger: &Trigger| {
            trigger.units().into_iter().all(|id| self.has_unit(id))
                && self.has_squares(&trigger.squares())
        };
        self.script.triggers().all(is_sound)
            && self.has_squares(&self.script.igniting)
            && self.script.entering.iter().all(|&(id, at)| self.has_unit(id) && self.has_square(at))
    }

    fn is_telegraph_sound(&self, telegraph: &Telegraph) -> bool {
        self.has_unit(telegraph.by)
            && self.has_squares(&telegraph.squares)
            && telegraph.charge.is_none_or(|(_, pos)| self.has_square(pos))
    }

    fn has_unit(&self, id: UnitId) -> bool {
        id.index() < self.units.len()
    }

    fn has_square(&self, pos: Pos) -> bool {
        self.terrain.size().contains(pos)
    }

    fn has_squares<'a>(&self, squares: impl IntoIterator<Item = &'a Pos>) -> bool {
        squares.into_iter().all(|&pos| self.has_square(pos))
    }
}
