//! Danger, as far as it is known: who would notice a unit, and whom a blast would catch.

use super::{Contact, View};
use crate::{
    grid::{Pos, Region},
    mission::{Floorplan, ItemKind, Life, Posture, Status, Unit, UnitId},
};

impl<'a> View<'a> {
    /// The opponents in view that would notice `unit` if it went to `pos` as it is now.
    pub fn watchers(&self, unit: &Unit, pos: Pos) -> impl Iterator<Item = &'a Contact> {
        self.threats().filter(move |watcher| self.would_notice(watcher, unit, pos))
    }

    /// Those who, by the look of them, could strike first if `unit` took aim now. Whether they
    /// have kept the AP for it does not show.
    pub fn quick_on_the_draw(&self, unit: &Unit) -> impl Iterator<Item = &'a Contact> {
        self.watchers(unit, unit.pos).filter(|Contact { figure, .. }| {
            let helpless = [Status::Surprised, Status::Stunned, Status::Panicked];
            let shoots =
                figure.weapon.is_some_and(ItemKind::is_gun) && !figure.is(Status::Suppressed);
            !figure.reacted
                && !helpless.into_iter().any(|it| figure.is(it))
                && (shoots || figure.pos.is_next_to(unit.pos))
        })
    }

    /// Every square where an opponent in view would notice `unit`.
    pub fn exposure(&self, unit: &Unit) -> Region {
        let mut exposed = Region::empty(self.extent());
        for watcher in self.threats() {
            let field = self.field(watcher.figure.pos, Posture::Standing);
            let open = field.iter().filter(|&pos| self.terrain(pos).is_walkable());
            open.filter(|&pos| self.would_notice(watcher, unit, pos))
                .for_each(|pos| exposed.insert(pos));
        }
        exposed
    }

    /// The squares that a grenade would reach.
    pub fn blast_of(&self, grenade: ItemKind, centre: Pos) -> Vec<Pos> {
        grenade.spec().blast.as_ref().map_or_else(Vec::new, |it| self.blast(centre, it.radius))
    }

    /// The living who are known to be where a grenade would reach.
    pub fn caught_by(&self, grenade: ItemKind, centre: Pos) -> Vec<UnitId> {
        let squares = self.blast_of(grenade, centre).into_iter();
        let caught = squares.flat_map(|pos| self.figures_at(pos));
        caught.filter(|it| it.life != Life::Dead).map(|it| it.id).collect()
    }

    fn would_notice(&self, watcher: &Contact, unit: &Unit, pos: Pos) -> bool {
        unit.stands_out(watcher.figure.awareness, watcher.figure.pos.distance(pos))
            && self.in_sight(watcher.figure.eyes(), (pos, unit.posture))
    }
}
