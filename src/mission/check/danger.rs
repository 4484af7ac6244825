//! Danger, as far as it is known: who could strike first, and whom a blast would catch.

use crate::{
    grid::Pos,
    mission::{
        Action, Air, Blast, Contact, Fixture, Floorplan, ItemKind, Life, Place, Status, Timing,
        Unit, UnitId, View,
    },
};

impl<'a> View<'a> {
    /// Those who, by the look of them, could strike first if `unit` took aim now. Whether they
    /// have kept the AP for it does not show.
    pub fn quick_on_the_draw(&self, unit: &Unit) -> impl Iterator<Item = &'a Contact> {
        let notices = |Contact { figure, .. }: &&Contact| {
            self.gives_away(unit, unit.pos, figure.gaze())
                && self.in_sight(figure.eyes(), unit.eyes())
        };
        self.threats().filter(notices).filter(|Contact { figure, .. }| {
            let helpless = [Status::Surprised, Status::Stunned, Status::Panicked];
            let shoots =
                figure.weapon.is_some_and(ItemKind::is_gun) && !figure.is(Status::Suppressed);
            !figure.reacted
                && !helpless.into_iter().any(|it| figure.is(it))
                && (shoots || figure.pos.is_next_to(unit.pos))
        })
    }

    /// The squares that a grenade would reach, with any canisters that it sets off.
    pub fn blast_of(&self, grenade: ItemKind, centre: Pos) -> Vec<Pos> {
        let blast = grenade.spec().blast.as_ref();
        blast.map_or_else(Vec::new, |blast| self.blast_with_chain(centre, blast))
    }

    /// The living who are known to be where a grenade would reach.
    pub fn caught_by(&self, grenade: ItemKind, centre: Pos) -> Vec<UnitId> {
        let blast = grenade.spec().blast.as_ref();
        blast.map_or_else(Vec::new, |blast| self.caught_in(blast, centre))
    }

    /// The living who are known to be where a blast would reach, on their feet or not.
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

    /// It is burning, or something is about to land on it.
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
            Action::Work(pos) => match self.terrain(pos).spec().fixture {
                Some(Fixture::Safe) => !unit.opens_locks(),
                fixture => fixture == Some(Fixture::Relay),
            },
            action => matches!(action, Action::Shoot(_)),
        }
    }
}
