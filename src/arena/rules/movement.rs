//! Where a unit can go.

use super::{ArenaRefusal, Match};
use crate::{
    arena::{Fighter, talents::effects::Affected},
    grid::{Paths, Pos, Region},
};

impl Match {
    /// Returns how far a unit can go this turn. Only the strongest tailwind and headwind on it count.
    pub fn movement(&self, unit: &Fighter) -> i32 {
        let mut tailwind = 0;
        let mut headwind = 0;
        for other in self.fighters.iter().filter(|other| other.id != unit.id) {
            let winds = other.kit.winds().iter();
            for wind in winds.filter(|wind| other.pos.distance(unit.pos) <= wind.within) {
                if self.are_friends(unit, other) == (wind.on == Affected::Friends) {
                    tailwind = tailwind.max(wind.by);
                    headwind = headwind.min(wind.by);
                }
            }
        }
        (unit.own_move() + tailwind + headwind).max(1)
    }

    /// Returns each square that a unit can move to, with the number of steps to it.
    pub fn destinations(&self, unit: &Fighter) -> Vec<(Pos, usize)> {
        let movement = self.movement(unit) as u16;
        let paths = self.paths(unit, |_, cost| cost > movement);
        let taken = Region::of(self.board.size(), self.fighters.iter().map(|other| other.pos));
        let free = paths.reached().filter(|&(pos, cost)| cost <= movement && !taken.contains(pos));
        let steps =
            |pos| std::iter::successors(paths.before(pos), |&step| paths.before(step)).count();
        free.map(|(pos, _)| (pos, steps(pos))).collect()
    }

    pub fn path_to(&self, unit: &Fighter, to: Pos) -> Result<Vec<Pos>, ArenaRefusal> {
        let square = self.board.get(to).ok_or(ArenaRefusal::OffBoard(to))?;
        if let Some(other) = self.fighter_at(to) {
            return Err(ArenaRefusal::Occupied(other.id));
        } else if square.feature.is_solid() {
            return Err(ArenaRefusal::Solid(square));
        }
        let paths = self.paths(unit, |pos, _| pos == to);
        let has = self.movement(unit);
        match paths.cost(to).zip(paths.to(to)) {
            Some((cost, path)) if i32::from(cost) <= has => Ok(path),
            Some((cost, _)) => Err(ArenaRefusal::TooFar { cost, has }),
            None => Err(ArenaRefusal::NoWay(unit.climb())),
        }
    }

    /// Searches outward from a unit until `should_stop`. It can pass through friends, but not opponents.
    fn paths(&self, unit: &Fighter, should_stop: impl FnMut(Pos, u16) -> bool) -> Paths {
        let size = self.board.size();
        let climb = unit.climb();
        let opponents = Region::of(size, self.opponents(unit).map(|other| other.pos));
        let step_cost = |from: Pos, dir| {
            let to = from + dir;
            let cost = self.board.step_cost(from, to, climb)?;
            if opponents.contains(to) { None } else { Some(cost) }
        };
        Paths::search(size, [unit.pos], step_cost, should_stop)
    }
}
