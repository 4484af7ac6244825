//! Danger, as far as it is known: whom a blast would catch, and what would raise the alarm.

use crate::{
    grid::Pos,
    mission::{
        Action, Air, Blast, Fixture, Floorplan, ItemKind, Life, Place, Timing, Unit, UnitId, View,
    },
};

impl View<'_> {
    /// Returns the squares that a grenade would reach, with any canisters that it sets off.
    pub fn blast_of(&self, grenade: ItemKind, centre: Pos) -> Vec<Pos> {
        match &grenade.spec().blast {
            Some(blast) => self.blast_with_chain(centre, blast),
            None => Vec::new(),
        }
    }

    /// Returns the living who are known to be where a grenade would reach.
    pub fn caught_by(&self, grenade: ItemKind, centre: Pos) -> Vec<UnitId> {
        match &grenade.spec().blast {
            Some(blast) => self.caught_in(blast, centre),
            None => Vec::new(),
        }
    }

    /// Returns the living who are known to be where a blast would reach, on their feet or not.
    pub fn caught_in(&self, blast: &Blast, centre: Pos) -> Vec<UnitId> {
        let squares = self.blast_with_chain(centre, blast);
        let carried = self
            .units()
            .filter(|unit| unit.place == Place::Carried && squares.contains(&unit.pos))
            .map(Unit::own_figure);
        squares
            .iter()
            .flat_map(|&pos| self.figures_at(pos))
            .chain(carried)
            .filter(|figure| figure.life != Life::Dead && blast.affects(figure.class))
            .map(|figure| figure.id)
            .collect()
    }

    /// Whether a square is burning, or an attack is about to land on it.
    pub fn is_perilous(&self, pos: Pos) -> bool {
        self.air(pos) == Air::Fire || self.known.perils.iter().any(|&(at, _)| at == pos)
    }

    /// Whether an action would sound the alarm, were it still quiet.
    pub fn is_loud(&self, unit: &Unit, action: Action) -> bool {
        match action {
            Action::Attack(target, attack) => self
                .strike(unit, target, attack, Timing::Chosen)
                .is_ok_and(|strike| strike.is_loud()),
            Action::Throw(kind, _) | Action::Place(kind, _) => {
                kind.spec().blast.as_ref().is_some_and(|blast| blast.is_loud())
            }
            Action::Operate(pos) => match self.terrain(pos).spec().fixture {
                Some(Fixture::Safe) => !unit.opens_locks(),
                Some(Fixture::Relay) => true,
                Some(Fixture::Switch | Fixture::Panel | Fixture::Console) | None => false,
            },
            Action::Shoot(_) => true,
            _ => false,
        }
    }
}
