//! What an action can be aimed at, and what it then touches. A unit that is asked about need not be
//! where it really is.

use super::{ArenaRefusal, Match};
use crate::{
    arena::{
        Action, Condition, Fighter, Talent,
        provisos::Circumstances,
        talents::blocks::{Act, Shape, Stat},
    },
    grid::{Pos, Size},
};

/// The difference in height that melee still reaches across.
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
    /// The action of that name, if the unit is in a state to use it.
    pub fn ready(&self, name: Talent) -> Result<&Action, ArenaRefusal> {
        match self.kit.action(name) {
            Some(action) => self.can_use(action).map(|()| action),
            None if self.kit.talents().contains(&name) => Err(ArenaRefusal::NotAnAction(name)),
            None => Err(ArenaRefusal::Lacks(name)),
        }
    }

    pub fn can_use(&self, &Action { name: talent, ref act }: &Action) -> Result<(), ArenaRefusal> {
        let inertia = self.inertia;
        match (act.from_band, act.to_band) {
            _ if self.condition == Some(Condition::Hampered) => Err(ArenaRefusal::Hampered),
            (Some(band), _) if self.band() < band => {
                Err(ArenaRefusal::TooSlow { talent, band, inertia })
            }
            (_, Some(band)) if self.band() > band => {
                Err(ArenaRefusal::TooFast { talent, band, inertia })
            }
            _ if self.hp < act.hp_from => Err(ArenaRefusal::TooWeak(talent, act.hp_from)),
            _ => Ok(()),
        }
    }

    /// How far an action reaches on the level.
    pub fn range(&self, action: &Action) -> i32 {
        let using = Circumstances { action: Some(action), ..Circumstances::default() };
        action.act.range + self.bonus(Stat::Range, using)
    }
}

impl Match {
    /// What height adds to an action's range toward a square.
    pub fn downhill(&self, from: Pos, act: &Act, at: Pos) -> i32 {
        let drop = self.board.height(from) - self.board.height(at);
        if act.shape == Shape::Projectile { drop.max(0) } else { 0 }
    }

    /// Whether range and ground let an action get to a square, whoever is there.
    pub fn reaches(&self, unit: &Fighter, action: &Action, at: Pos) -> Result<(), ArenaRefusal> {
        let (act, from) = (&action.act, unit.pos);
        let (distance, range) =
            (from.distance(at), unit.range(action) + self.downhill(from, act, at));
        let drop = (self.board.height(from) - self.board.height(at)).abs();
        let is_direct = matches!(act.shape, Shape::Strike | Shape::Projectile | Shape::Line);
        if !self.board.size().contains(at) {
            Err(ArenaRefusal::OffBoard(at))
        } else if distance > range {
            Err(ArenaRefusal::OutOfRange { distance, range })
        } else if act.is_melee() && drop > MELEE_DROP {
            Err(ArenaRefusal::TooSteep(drop))
        } else if is_direct && let Some(at) = self.board.obstacle(from, at) {
            Err(ArenaRefusal::Blocked { at, square: self.board[at] })
        } else {
            Ok(())
        }
    }

    /// Whoever a projectile would strike short of its mark.
    pub fn interceptor(&self, unit: &Fighter, act: &Act, at: Pos) -> Option<&Fighter> {
        let path = (act.shape == Shape::Projectile).then(|| unit.pos.between(at))?;
        path.filter_map(|pos| self.fighter_at(pos)).find(|other| other.id != unit.id)
    }

    /// Whether someone on a square could be hit by aiming at it.
    pub fn can_hit(&self, unit: &Fighter, action: &Action, at: Pos) -> bool {
        self.reaches(unit, action, at).is_ok()
            && self.interceptor(unit, &action.act, at).is_none()
            && !self.board[at].feature.is_solid()
            && (at != unit.pos || !action.act.is_attack())
    }

    pub fn aim(&self, unit: &Fighter, action: &Action, at: Pos) -> Result<Area, ArenaRefusal> {
        unit.can_use(action)?;
        self.reaches(unit, action, at)?;
        let (act, from) = (&action.act, unit.pos);
        let other = || self.fighter_at(at).filter(|other| other.id != unit.id);
        match act.shape {
            Shape::Strike | Shape::Projectile => {
                let struck = self.interceptor(unit, act, at).or_else(other);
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
            Shape::Touch if at != from && !other().is_some_and(|it| self.are_friends(unit, it)) => {
                Err(ArenaRefusal::NotAFriend(action.name))
            }
            Shape::Thrown | Shape::Touch => Ok(Area::Around { centre: at, radius: act.radius }),
        }
    }

    /// Those in an area whom the action does not spare.
    pub fn touched<'a>(
        &'a self,
        unit: &'a Fighter,
        action: &Action,
        area: &Area,
    ) -> impl Iterator<Item = &'a Fighter> {
        let everyone =
            self.fighters.iter().map(move |other| if other.id == unit.id { unit } else { other });
        everyone.filter(|other| area.contains(other.pos)).filter(move |other| {
            match action.act.shape {
                Shape::Burst => {
                    !self.are_friends(unit, other) && self.reaches(unit, action, other.pos).is_ok()
                }
                Shape::Touch => self.are_friends(unit, other),
                _ => true,
            }
        })
    }

    /// The squares of those that an action is meant for and can be aimed at, nearest first.
    pub fn targets(&self, unit: &Fighter, action: &Action) -> Vec<Pos> {
        let meant = self
            .fighters
            .iter()
            .filter(|other| self.are_friends(unit, other) != action.act.is_attack());
        let mut squares: Vec<_> = meant.map(|other| other.pos).collect();
        squares.retain(|&at| self.aim(unit, action, at).is_ok());
        squares.sort_by_key(|pos| pos.distance(unit.pos));
        squares
    }

    /// The line through `at`, as far as it gets.
    fn beam(&self, from: Pos, at: Pos, range: i32) -> Vec<Pos> {
        let (dx, dy) = from.offset_to(at);
        let beyond =
            Pos::new(from.x + (dx * (range + 1)) as i16, from.y + (dy * (range + 1)) as i16);
        // It gets to `at` whatever the ground between looks like from nearer by.
        let gets_to = |pos: Pos| {
            from.distance(pos) <= from.distance(at)
                || (self.board.size().contains(pos) && self.board.obstacle(from, pos).is_none())
        };
        from.between(beyond).take(range as usize).take_while(|&pos| gets_to(pos)).collect()
    }
}
