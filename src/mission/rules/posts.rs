//! Where guards are sent as security tightens.

use super::Mission;
use crate::{
    grid::{Paths, Pos},
    mission::{Duty, Floorplan, Leg, Place, Role, Side, Terrain, UnitId},
};

/// How many steps apart a pair stand.
const PAIRED: u16 = 2;

impl Mission {
    /// To the post of a guard who has been missed, or else to the way in.
    pub(super) fn send_a_patrol(&mut self) {
        let missed = self.radio_checks.iter().rfind(|&&(_, due)| due <= self.clock.turn);
        let post = missed.map(|&(id, _)| self.unit(id).duty.post());
        let Some(place) = post.or_else(|| self.beside(self.way_out()?)) else { return };
        if let Some(id) =
            self.free_guards().into_iter().min_by_key(|&id| self.unit(id).pos.distance(place))
        {
            let guard = self.unit_mut(id);
            (guard.duty, guard.watch.leg) = (Duty::Patrol(guard.pos, place), Leg::Out);
        }
    }

    /// Each free guard joins one who holds a post, or once the prize is gone makes for the way out.
    pub(super) fn pair_up(&mut self) {
        let holders = self
            .enemies()
            .iter()
            .filter(|unit| unit.place == Place::OnSite && !self.bodies_found.contains(unit.id));
        let mut posts: Vec<_> = holders
            .filter(|unit| matches!(unit.duty, Duty::Guard(_)) && unit.role != Role::Fixture)
            .map(|unit| unit.duty.post())
            .collect();
        if self.progress.prize_missed {
            posts.clear();
        }
        for id in self.free_guards() {
            let nearest =
                (0..posts.len()).min_by_key(|&index| posts[index].distance(self.unit(id).pos));
            let post = nearest.map(|index| posts.swap_remove(index)).or(self.way_out());
            if let Some(place) = post.and_then(|post| self.beside(post)) {
                self.unit_mut(id).duty = Duty::Post(place);
            }
        }
    }

    fn free_guards(&self) -> Vec<UnitId> {
        self.ids_where(|unit| unit.is_on_watch() && !matches!(unit.duty, Duty::Guard(_)))
    }

    fn way_out(&self) -> Option<Pos> {
        let exit = self.view(Side::Enemy).squares_of(Terrain::EXIT).next()?;
        exit.sides().find(|&pos| self.terrain.terrain(pos).is_walkable())
    }

    /// Floor a little way off, which is nobody's post.
    fn beside(&self, post: Pos) -> Option<Pos> {
        let suits = |pos: Pos, steps: u16| {
            steps >= PAIRED
                && self.terrain[pos] == Terrain::FLOOR
                && self.enemies().iter().all(|unit| unit.duty.post() != pos)
        };
        let step = |from, dir| self.terrain.allows_step(from, dir).then_some(1);
        Paths::search(self.terrain.size(), [post], step, suits).last()
    }
}
