//! Where a unit can go, and what its actions can touch.

use super::{Match, Refusal};
use crate::{
    arena::{
        Condition, Fight, Fighter, Talent,
        talents::Circumstances,
        talents::blocks::{Act, Shape, Stat},
    },
    grid::{Paths, Pos, Region},
};

impl Match {
    /// Each square that a unit can move to, and the steps that it takes.
    pub fn destinations(&self, unit: &Fighter) -> Vec<(Pos, usize)> {
        let (paths, most) = (self.paths(unit), unit.movement() as u16);
        let free =
            paths.reached().filter(|&(pos, cost)| cost <= most && self.fighter_at(pos).is_none());
        let steps = |pos| std::iter::successors(paths.before(pos), |&it| paths.before(it)).count();
        free.map(|(pos, _)| (pos, steps(pos))).collect()
    }

    pub fn path_to(&self, unit: &Fighter, to: Pos) -> Option<Vec<Pos>> {
        let paths = self.paths(unit);
        (paths.cost(to)? <= unit.movement() as u16 && self.fighter_at(to).is_none())
            .then(|| paths.to(to))?
    }

    /// Friends can be passed through, and opponents cannot.
    fn paths(&self, unit: &Fighter) -> Paths {
        let (size, climb, most) = (self.board.size(), unit.climb(), unit.movement() as u16);
        let opponents = Region::of(size, self.opponents(unit).map(|it| it.pos));
        let step = |from: Pos, dir| {
            self.board
                .step_cost(from, from + dir, climb)
                .filter(|_| !opponents.contains(from + dir))
        };
        Paths::search(size, [unit.pos], step, |_, cost| cost > most)
    }

    pub fn opponents(&self, unit: &Fighter) -> impl Iterator<Item = &Fighter> + Clone {
        self.fighters.iter().filter(move |it| !self.are_friends(unit, it))
    }

    /// The squares of those that an action is meant for and can be aimed at, nearest first.
    pub fn targets(&self, unit: &Fighter, talent: Talent) -> Vec<Pos> {
        let hostile = talent.action().is_some_and(Act::is_attack);
        let meant = self.fighters.iter().filter(|it| self.are_friends(unit, it) != hostile);
        let mut squares: Vec<_> = meant.map(|it| it.pos).collect();
        squares.retain(|&at| self.aim(unit, talent, at).is_ok());
        squares.sort_by_key(|pos| pos.distance(unit.pos));
        squares
    }

    /// Whether a unit is in a state to use an action at all.
    pub fn can_use(unit: &Fighter, talent: Talent) -> Result<&'static Act, Refusal> {
        let act = talent
            .action()
            .filter(|_| unit.talents.contains(&talent))
            .ok_or(Refusal::Lacks(talent))?;
        match (act.from_band, act.to_band) {
            _ if unit.condition == Some(Condition::Hampered) => Err(Refusal::Hampered),
            (Some(band), _) if unit.band() < band => Err(Refusal::TooSlow(talent, band)),
            (_, Some(band)) if unit.band() > band => Err(Refusal::TooFast(talent, band)),
            _ if unit.hp < act.hp_from => Err(Refusal::TooWeak(talent, act.hp_from)),
            _ => Ok(act),
        }
    }

    /// How far an action reaches toward a square.
    pub fn range(&self, unit: &Fighter, talent: Talent, at: Pos) -> i32 {
        let Some(act) = talent.action() else { return 0 };
        let downhill = (self.board.height(unit.pos) - self.board.height(at)).max(0);
        let using = Circumstances { action: Some(talent), ..Circumstances::default() };
        act.range
            + unit.bonus(Stat::Range, using)
            + if act.shape == Shape::Projectile { downhill } else { 0 }
    }

    /// Melee does not reach up or down a cliff.
    pub fn is_in_range(&self, unit: &Fighter, talent: Talent, at: Pos) -> bool {
        let drop = (self.board.height(unit.pos) - self.board.height(at)).abs();
        let too_steep = talent.action().is_some_and(Act::is_melee) && drop > 2;
        self.board.size().contains(at)
            && unit.pos.distance(at) <= self.range(unit, talent, at)
            && !too_steep
    }

    /// Whether an attack could hit anyone on the attacker's own side.
    pub fn endangers_a_friend(&self, fight: &Fight) -> bool {
        let side = self.seat(fight.attacker).side;
        fight.action.action().is_some_and(Act::is_attack)
            && fight.exchanges.iter().any(|it| self.seat(it.unit).side == side)
    }

    /// The squares that an action aimed at `at` would touch. `unit` need not be where it really is.
    pub fn aim(&self, unit: &Fighter, talent: Talent, at: Pos) -> Result<Vec<Pos>, Refusal> {
        let (act, from, size) = (Self::can_use(unit, talent)?, unit.pos, self.board.size());
        let range = self.range(unit, talent, at);
        if !self.is_in_range(unit, talent, at) {
            return Err(Refusal::OutOfRange);
        }
        let other_at = |pos| self.fighter_at(pos).filter(|it| it.id != unit.id);
        let direct = matches!(act.shape, Shape::Strike | Shape::Projectile | Shape::Line);
        if direct && !self.board.has_line(from, at) {
            return Err(Refusal::NoLine);
        }
        let around = |centre: Pos, radius: i32| {
            let span = move |middle: i16| middle - radius as i16..=middle + radius as i16;
            let block =
                span(centre.y).flat_map(move |y| span(centre.x).map(move |x| Pos::new(x, y)));
            block.filter(|&pos| size.contains(pos)).collect::<Vec<_>>()
        };
        let is_friend =
            |pos| pos == from || other_at(pos).is_some_and(|it| self.are_friends(unit, it));
        let squares = match act.shape {
            Shape::Strike => other_at(at).map(|it| vec![it.pos]),
            Shape::Projectile => from
                .between(at)
                .chain([at])
                .find(|&pos| other_at(pos).is_some())
                .map(|pos| vec![pos]),
            Shape::Line => (at != from).then(|| self.beam(from, at, range)),
            Shape::Thrown => Some(around(at, act.radius)),
            Shape::Burst => {
                let near = around(from, range);
                near.iter().any(|&pos| other_at(pos).is_some() && !is_friend(pos)).then_some(near)
            }
            Shape::Touch => is_friend(at).then(|| around(at, act.radius)),
        };
        squares.ok_or(Refusal::NoTarget)
    }

    /// The line through `at`, as far as it gets.
    fn beam(&self, from: Pos, at: Pos, range: i32) -> Vec<Pos> {
        let (dx, dy) = from.offset_to(at);
        let beyond =
            Pos::new(from.x + (dx * (range + 1)) as i16, from.y + (dy * (range + 1)) as i16);
        let line = from.between(beyond).take(range as usize);
        line.take_while(|&pos| self.board.size().contains(pos) && self.board.has_line(from, pos))
            .collect()
    }
}
