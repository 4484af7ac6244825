//! Shortest paths, with the price of a step left to the caller.

use std::{cmp::Reverse, collections::BinaryHeap};

use strum::VariantArray;

use super::{Dir, Pos, Size};

const UNREACHED: u16 = u16::MAX;

/// A square that is waiting to be visited, ordered by its cost and then by its index. The two share
/// one number, since the simulator compares millions of them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate(u32);

impl Candidate {
    fn new(cost: u16, index: usize) -> Self {
        Self((u32::from(cost) << 16) | index as u32)
    }

    fn cost(self) -> u16 {
        (self.0 >> 16) as u16
    }

    fn index(self) -> usize {
        (self.0 & 0xffff) as usize
    }
}

/// The cheapest way to every square from the nearest of some starting squares.
#[derive(Clone, Debug)]
pub struct Paths {
    size: Size,
    cost: Vec<u16>,
    /// The index of the square before each, on the way to it.
    previous: Vec<u16>,
    order: Vec<(Pos, u16)>,
}

impl Paths {
    /// Searches outward, cheapest first, until `enough` holds for a square and its cost.
    /// `step` prices one step at 1 or more, or forbids it.
    pub fn search(
        size: Size,
        starts: impl IntoIterator<Item = Pos>,
        step: impl Fn(Pos, Dir) -> Option<u16>,
        mut enough: impl FnMut(Pos, u16) -> bool,
    ) -> Self {
        let mut paths = Self {
            size,
            cost: vec![UNREACHED; size.area()],
            previous: vec![UNREACHED; size.area()],
            order: Vec::new(),
        };
        let mut best = vec![UNREACHED; size.area()];
        // Squares of equal cost come out in reading order, so ties always break the same way.
        let mut frontier = BinaryHeap::new();
        for index in starts.into_iter().filter_map(|pos| size.index(pos)) {
            best[index] = 0;
            frontier.push(Reverse(Candidate::new(0, index)));
        }
        while let Some(Reverse(candidate)) = frontier.pop() {
            let cost = candidate.cost();
            let index = candidate.index();
            if paths.cost[index] != UNREACHED {
                continue;
            }
            let pos = size.pos(index);
            paths.cost[index] = cost;
            paths.order.push((pos, cost));
            if enough(pos, cost) {
                break;
            }
            for &dir in Dir::VARIANTS {
                let Some(onward) = size.index(pos + dir) else { continue };
                // Pricing a step is the slow part, so it is skipped if no price could do better.
                if best[onward] <= cost + 1 {
                    continue;
                }
                let Some(price) = step(pos, dir) else { continue };
                let total = cost.saturating_add(price);
                if total < best[onward] {
                    best[onward] = total;
                    paths.previous[onward] = index as u16;
                    frontier.push(Reverse(Candidate::new(total, onward)));
                }
            }
        }
        paths
    }

    /// Searches the whole grid.
    pub fn flood(
        size: Size,
        starts: impl IntoIterator<Item = Pos>,
        step: impl Fn(Pos, Dir) -> Option<u16>,
    ) -> Self {
        Self::search(size, starts, step, |_, _| false)
    }

    pub fn cost(&self, pos: Pos) -> Option<u16> {
        self.size.index(pos).map(|index| self.cost[index]).filter(|&cost| cost != UNREACHED)
    }

    /// Returns the squares that were reached and their costs, nearest first.
    pub fn reached(&self) -> impl DoubleEndedIterator<Item = (Pos, u16)> {
        self.order.iter().copied()
    }

    /// Returns the square that the search ended on.
    pub fn last(&self) -> Option<Pos> {
        self.order.last().map(|&(pos, _)| pos)
    }

    /// Returns the square before `pos` on the way to it.
    pub fn before(&self, pos: Pos) -> Option<Pos> {
        let previous = self.previous[self.size.index(pos)?];
        (previous != UNREACHED).then(|| self.size.pos(usize::from(previous)))
    }

    /// Lists the squares that are stepped on to get to `goal`, which is the last of them.
    pub fn to(&self, goal: Pos) -> Option<Vec<Pos>> {
        self.cost(goal)?;
        let mut path: Vec<Pos> =
            std::iter::successors(Some(goal), |&pos| self.before(pos)).collect();
        path.pop();
        path.reverse();
        Some(path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_path_goes_round_what_is_forbidden() {
        let walls = [Pos::new(1, 0), Pos::new(1, 1)];
        let step = |from: Pos, dir: Dir| {
            (!walls.contains(&(from + dir))).then_some(if dir.is_diagonal() { 3 } else { 2 })
        };
        let paths = Paths::flood(Size::new(3, 3), [Pos::new(0, 0)], step);
        let way = [(0, 1), (1, 2), (2, 1), (2, 0)].map(Pos::from);
        assert_eq!(paths.to(Pos::new(2, 0)).unwrap(), way);
        assert_eq!(paths.cost(Pos::new(2, 0)), Some(10));
        assert_eq!(paths.to(walls[0]), None);
    }
}
