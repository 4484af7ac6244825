//! Where a unit can go.

use super::{ArenaRefusal, Match};
use crate::{
    arena::{Fighter, talents::blocks::Whom},
    grid::{Paths, Pos, Region},
};

impl Match {
    /// How far a unit can go this turn, with the winds that blow on it.
    pub fn movement(&self, unit: &Fighter) -> i32 {
        let (mut fair, mut foul) = (0, 0);
        for other in self.fighters.iter().filter(|other| other.id != unit.id) {
            let winds = other.kit.winds().iter();
            for wind in winds.filter(|wind| other.pos.distance(unit.pos) <= wind.within) {
                if self.are_friends(unit, other) == (wind.on == Whom::Friends) {
                    (fair, foul) = (fair.max(wind.by), foul.min(wind.by));
                }
            }
        }
        (unit.own_move() + fair + foul).max(1)
    }

    /// Each square that a unit can move to, and the steps that it takes.
    pub fn destinations(&self, unit: &Fighter) -> Vec<(Pos, usize)> {
        let most = self.movement(unit) as u16;
        let paths = self.paths(unit, |_, cost| cost > most);
        let taken = Region::of(self.board.size(), self.fighters.iter().map(|other| other.pos));
        let free = paths.reached().filter(|&(pos, cost)| cost <= most && !taken.contains(pos));
        let steps = |pos| std::iter::successors(paths.before(pos), |&it| paths.before(it)).count();
        free.map(|(pos, _)| (pos, steps(pos))).collect()
    }

    pub fn path_to(&self, unit: &Fighter, to: Pos) -> Result<Vec<Pos>, ArenaRefusal> {
        let square = self.board.get(to).ok_or(ArenaRefusal::OffBoard(to))?;
        if let Some(other) = self.fighter_at(to) {
            return Err(ArenaRefusal::Occupied(other.id));
        } else if square.feature.is_solid() {
            return Err(ArenaRefusal::Solid(square));
        }
        let (paths, has) = (self.paths(unit, |pos, _| pos == to), self.movement(unit));
        match paths.cost(to).zip(paths.to(to)) {
            Some((cost, path)) if i32::from(cost) <= has => Ok(path),
            Some((cost, _)) => Err(ArenaRefusal::TooFar { cost, has }),
            None => Err(ArenaRefusal::NoWay(unit.climb())),
        }
    }

    /// Friends can be passed through, and opponents cannot.
    fn paths(&self, unit: &Fighter, enough: impl FnMut(Pos, u16) -> bool) -> Paths {
        let (size, climb) = (self.board.size(), unit.climb());
        let opponents = Region::of(size, self.opponents(unit).map(|other| other.pos));
        let step = |from: Pos, dir| {
            self.board
                .step_cost(from, from + dir, climb)
                .filter(|_| !opponents.contains(from + dir))
        };
        Paths::search(size, [unit.pos], step, enough)
    }
}
