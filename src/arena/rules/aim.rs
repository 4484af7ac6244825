//! What an action can be aimed at, and what it then touches.
//!
//! The `unit` that these functions take may be a copy on another square, so that a caller can ask what
//! would be possible after a move.

use super::{ArenaRefusal, Match};
use crate::{
    arena::{
        Action, Condition, Fighter, Talent,
        fighter::Circumstances,
        talents::effects::{ActionSpec, Shape, Stat},
    },
    grid::{Pos, Size},
};

/// Melee reaches up or down this many levels.
const MELEE_DROP: i32 = 2;

/// The squares that an action touches.
#[derive(Clone, Debug)]
pub enum Area {
    Around { centre: Pos, radius: i32 },
    Beam(Vec<Pos>),
}

impl Area {
    pub fn contains(&self, pos: Pos) -> bool {
        match self {
            Self::Around { centre, radius } => centre.distance(pos) <= *radius,
            Self::Beam(squares) => squares.contains(&pos),
        }
    }

    pub fn squares(&self, size: Size) -> Vec<Pos> {
        match *self {
            Self::Around { centre, radius } => {
                let span = |middle: i16| middle - radius as i16..=middle + radius as i16;
                let block =
                    span(centre.y).flat_map(|y| span(centre.x).map(move |x| Pos::new(x, y)));
                block.filter(|&pos| size.contains(pos)).collect()
            }
            Self::Beam(ref squares) => squares.clone(),
        }
    }
}

impl Fighter {
    /// Returns the action of that name, if the unit is in a state to use it.
    pub fn usable_action(&self, name: Talent) -> Result<&Action, ArenaRefusal> {
        match self.kit.action(name) {
            Some(action) => self.can_use(action).map(|()| action),
            None if self.kit.talents().contains(&name) => Err(ArenaRefusal::NotAnAction(name)),
            None => Err(ArenaRefusal::Lacks(name)),
        }
    }

    pub fn can_use(&self, action: &Action) -> Result<(), ArenaRefusal> {
        let Action { name: talent, spec } = *action;
        let inertia = self.inertia;
        if self.condition == Some(Condition::Hampered) {
            Err(ArenaRefusal::Hampered)
        } else if let Some(band) = spec.from_band
            && self.band() < band
        {
            Err(ArenaRefusal::TooSlow { talent, band, inertia })
        } else if let Some(band) = spec.to_band
            && self.band() > band
        {
            Err(ArenaRefusal::TooFast { talent, band, inertia })
        } else if self.hp < spec.hp_from {
            Err(ArenaRefusal::TooWeak(talent, spec.hp_from))
        } else {
            Ok(())
        }
    }

    /// Returns how far an action reaches over level ground.
    pub fn range(&self, action: &Action) -> i32 {
        action.spec.range + self.modifier(Stat::Range, Circumstances::using(action))
    }
}

impl Match {
    /// Returns what height adds to an action's range toward a square.
    pub fn downhill(&self, from: Pos, spec: &ActionSpec, at: Pos) -> i32 {
        let drop = self.board.height(from) - self.board.height(at);
        if spec.shape == Shape::Projectile { drop.max(0) } else { 0 }
    }

    /// Checks that range and ground let an action get to a square, whoever is there.
    pub fn reaches(&self, unit: &Fighter, action: &Action, at: Pos) -> Result<(), ArenaRefusal> {
        let spec = &action.spec;
        let from = unit.pos;
        let distance = from.distance(at);
        let range = unit.range(action) + self.downhill(from, spec, at);
        let drop = (self.board.height(from) - self.board.height(at)).abs();
        let is_direct = matches!(spec.shape, Shape::Strike | Shape::Projectile | Shape::Line);
        if !self.board.size().contains(at) {
            Err(ArenaRefusal::OffBoard(at))
        } else if distance > range {
            Err(ArenaRefusal::OutOfRange { distance, range })
        } else if spec.is_melee() && drop > MELEE_DROP {
            Err(ArenaRefusal::TooSteep(drop))
        } else if is_direct && let Some(at) = self.board.obstacle(from, at) {
            Err(ArenaRefusal::Blocked { at, square: self.board[at] })
        } else {
            Ok(())
        }
    }

    /// Returns the unit that a projectile would strike short of its target.
    pub fn interceptor(&self, unit: &Fighter, spec: &ActionSpec, at: Pos) -> Option<&Fighter> {
        if spec.shape != Shape::Projectile {
            return None;
        }
        unit.pos
            .between(at)
            .filter_map(|pos| self.fighter_at(pos))
            .find(|other| other.id != unit.id)
    }

    /// Says whether someone on a square could be hit by aiming at it.
    pub fn can_hit(&self, unit: &Fighter, action: &Action, at: Pos) -> bool {
        self.reaches(unit, action, at).is_ok()
            && self.interceptor(unit, &action.spec, at).is_none()
            && !self.board[at].feature.is_solid()
            && (at != unit.pos || !action.spec.is_attack())
    }

    /// Checks that an action can be aimed at a square, and returns the area that it would cover.
    pub fn aim(&self, unit: &Fighter, action: &Action, at: Pos) -> Result<Area, ArenaRefusal> {
        unit.can_use(action)?;
        self.reaches(unit, action, at)?;
        let spec = &action.spec;
        let from = unit.pos;
        let target = self.fighter_at(at).filter(|other| other.id != unit.id);
        match spec.shape {
            Shape::Strike | Shape::Projectile => {
                let struck = self.interceptor(unit, spec, at).or(target);
                Ok(Area::Around { centre: struck.ok_or(ArenaRefusal::NoTarget)?.pos, radius: 0 })
            }
            Shape::Line if at == from => Err(ArenaRefusal::NoTarget),
            Shape::Line => Ok(Area::Beam(self.beam(from, at, unit.range(action)))),
            Shape::Burst => {
                let radius = unit.range(action);
                let area = Area::Around { centre: from, radius };
                let is_empty = self.touched(unit, action, &area).next().is_none();
                if is_empty { Err(ArenaRefusal::NobodyNear(radius)) } else { Ok(area) }
            }
            Shape::Touch
                if at != from && !target.is_some_and(|other| self.are_friends(unit, other)) =>
            {
                Err(ArenaRefusal::NotAFriend(action.name))
            }
            Shape::Thrown | Shape::Touch => Ok(Area::Around { centre: at, radius: spec.radius }),
        }
    }

    /// Returns the units in an area that the action does not spare.
    pub fn touched<'a>(
        &'a self,
        unit: &'a Fighter,
        action: &Action,
        area: &Area,
    ) -> impl Iterator<Item = &'a Fighter> {
        let everyone =
            self.fighters.iter().map(move |other| if other.id == unit.id { unit } else { other });
        everyone.filter(|other| area.contains(other.pos)).filter(move |other| {
            match action.spec.shape {
                Shape::Burst => {
                    !self.are_friends(unit, other) && self.reaches(unit, action, other.pos).is_ok()
                }
                Shape::Touch => self.are_friends(unit, other),
                _ => true,
            }
        })
    }

    /// Returns the squares of the units that an action is meant for and can be aimed at, nearest first.
    pub fn targets(&self, unit: &Fighter, action: &Action) -> Vec<Pos> {
        let intended = self
            .fighters
            .iter()
            .filter(|other| self.are_friends(unit, other) != action.spec.is_attack());
        let mut squares: Vec<_> = intended.map(|other| other.pos).collect();
        squares.retain(|&at| self.aim(unit, action, at).is_ok());
        squares.sort_by_key(|pos| pos.distance(unit.pos));
        squares
    }

    /// Returns the line through `at`, until it runs out of range or meets an obstacle.
    fn beam(&self, from: Pos, at: Pos, range: i32) -> Vec<Pos> {
        let (dx, dy) = from.offset_to(at);
        let beyond =
            Pos::new(from.x + (dx * (range + 1)) as i16, from.y + (dy * (range + 1)) as i16);
        // The line to `at` is known to be clear, even where that to a nearer square would not be.
        let gets_to = |pos: Pos| {
            from.distance(pos) <= from.distance(at)
                || (self.board.size().contains(pos) && self.board.obstacle(from, pos).is_none())
        };
        from.between(beyond).take(range as usize).take_while(|&pos| gets_to(pos)).collect()
    }
}
