//! Danger, as far as it is known: who could strike first, and whom a blast would catch.

use crate::{
    grid::Pos,
    mission::{
        Action, Air, Contact, Fixture, Floorplan, ItemKind, Life, Status, Timing, Unit, UnitId,
        View,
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

    /// The squares that a grenade would reach.
    pub fn blast_of(&self, grenade: ItemKind, centre: Pos) -> Vec<Pos> {
        grenade.spec().blast.as_ref().map_or_else(Vec::new, |it| self.blast(centre, it.radius))
    }

    /// The living who are known to be where a grenade would reach.
    pub fn caught_by(&self, grenade: ItemKind, centre: Pos) -> Vec<UnitId> {
        let squares = self.blast_of(grenade, centre).into_iter();
        let caught = squares.flat_map(|pos| self.figures_at(pos));
        let is_affected = |class| grenade.spec().blast.as_ref().is_some_and(|it| it.affects(class));
        caught
            .filter(|figure| figure.life != Life::Dead && is_affected(figure.class))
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
