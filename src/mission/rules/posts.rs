//! Where guards are sent as security tightens.

use super::Mission;
use crate::{
    grid::{Paths, Pos},
    mission::{Duty, Floorplan, Leg, Place, Role, Side, Terrain, Unit, UnitId},
};

/// How many steps apart a pair of guards stand.
const PAIR_SPACING: u16 = 2;

impl Mission {
    /// Sends the nearest free guard to the post of one who has been missed, or else to the exit.
    pub(super) fn send_a_patrol(&mut self) {
        let missed = self.radio_checks.iter().rfind(|&&(_, due)| due <= self.clock.turn);
        let goal = match missed {
            Some(&(id, _)) => Some(self.unit(id).duty.post()),
            None => self.square_by_the_exit().and_then(|pos| self.free_post_near(pos)),
        };
        let Some(goal) = goal else { return };
        let guards = self.free_guards().into_iter();
        if let Some(id) = guards.min_by_key(|&id| self.unit(id).pos.distance(goal)) {
            let guard = self.unit_mut(id);
            guard.duty = Duty::Patrol(guard.pos, goal);
            guard.watch.leg = Leg::Out;
        }
    }

    /// Each free guard joins one who holds a post. Any who are left over make for the exit.
    pub(super) fn pair_up_guards(&mut self) {
        let mut posts = self.posts_worth_guarding();
        for id in self.free_guards() {
            let from = self.unit(id).pos;
            let post = match (0..posts.len()).min_by_key(|&index| posts[index].distance(from)) {
                Some(nearest) => Some(posts.swap_remove(nearest)),
                None => self.square_by_the_exit(),
            };
            if let Some(place) = post.and_then(|post| self.free_post_near(post)) {
                self.unit_mut(id).duty = Duty::Post(place);
            }
        }
    }

    /// Lists the posts that the garrison believes are held. None matters once the prize is gone.
    fn posts_worth_guarding(&self) -> Vec<Pos> {
        if self.progress.prize_missed {
            return Vec::new();
        }
        let holds_a_post = |unit: &&Unit| {
            matches!(unit.duty, Duty::Guard(_))
                && unit.role != Role::Fixture
                && unit.place == Place::OnSite
                && !self.bodies_found.contains(unit.id)
        };
        self.enemies().iter().filter(holds_a_post).map(|unit| unit.duty.post()).collect()
    }

    fn free_guards(&self) -> Vec<UnitId> {
        self.ids_where(|unit| {
            unit.is_on_watch() && !matches!(unit.duty, Duty::Guard(_) | Duty::Sent(_))
        })
    }

    fn square_by_the_exit(&self) -> Option<Pos> {
        let exit = self.view(Side::Enemy).exits().next()?;
        exit.sides().find(|&pos| self.terrain.terrain(pos).is_walkable())
    }

    /// Finds floor a little way from `post` that is nobody's post yet.
    fn free_post_near(&self, post: Pos) -> Option<Pos> {
        let suits = |pos: Pos, steps: u16| {
            steps >= PAIR_SPACING
                && self.terrain[pos] == Terrain::FLOOR
                && self.enemies().iter().all(|unit| unit.duty.post() != pos)
        };
        let step = |from, dir| self.terrain.allows_step(from, dir).then_some(1);
        Paths::search(self.terrain.size(), [post], step, suits).last()
    }
}
