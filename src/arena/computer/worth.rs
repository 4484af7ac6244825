//! What an action is likely to gain. A whole unit is worth 100 for each of its tokens.

use super::Weights;
use crate::{
    arena::{
        ARENA, Action, Band, Condition, Fighter, Match,
        rules::Prospect,
        talents::blocks::{Change, Groundwork, Shape},
    },
    grid::Pos,
};

/// A captain stands for so many tokens, whatever it holds.
const CAPTAIN: i32 = 20;

/// What a unit is worth with so many HP. The last of them count for most, and so a side gangs up
/// on the wounded.
pub fn value(game: &Match, unit: &Fighter, hp: i32) -> i32 {
    let share = (10_000 * hp.clamp(0, unit.max_hp) / unit.max_hp).isqrt();
    share * if game.is_captain(unit.id) { CAPTAIN } else { unit.kit.tokens().max(1) }
}

/// The share of its best attack that a unit cannot use at some inertia, in percent.
pub fn stifling(unit: &Fighter, inertia: i32) -> i32 {
    let (actions, band) = (unit.kit.actions(), Band::of(inertia));
    let barred = actions.iter().filter(|action| !action.act.allows(band)).count();
    (100 * barred / actions.len().max(1)) as i32
}

/// What an encounter depends on, besides who is in it.
#[derive(Clone, Copy, PartialEq)]
struct Approach {
    band: Band,
    height: std::cmp::Ordering,
    is_splash: bool,
}

/// Weighs one unit's action from many squares, and remembers what does not differ between them.
pub struct Appraiser<'a> {
    game: &'a Match,
    weights: &'a Weights,
    action: &'a Action,
    /// For each unit of the match, in its order.
    known: Vec<Vec<(Approach, i32)>>,
}

impl<'a> Appraiser<'a> {
    pub fn new(game: &'a Match, weights: &'a Weights, action: &'a Action) -> Self {
        Self { game, weights, action, known: vec![Vec::new(); game.fighters().len()] }
    }

    /// Of aiming at the unit with that index, or else at its own square.
    pub fn worth_if_over(
        &mut self,
        bar: i32,
        unit: &Fighter,
        target: Option<usize>,
    ) -> Option<(i32, Pos)> {
        unit.can_use(self.action).ok()?;
        let (game, act) = (self.game, &self.action.act);
        let at = match target.map(|index| (index, &game.fighters()[index])) {
            // Most plans fail here, before the dearer question of what is in the way.
            Some((index, other))
                if !act.is_wide() && self.gain(unit, index, other, other.pos) <= bar =>
            {
                return None;
            }
            Some((_, other)) => other.pos,
            // A burst is aimed at any one of those that it will touch.
            None if act.shape == Shape::Burst => {
                let is_near = |other: &&Fighter| other.pos.distance(unit.pos) <= act.range;
                let mut near = game.opponents(unit).filter(is_near);
                near.find(|other| game.reaches(unit, self.action, other.pos).is_ok())?.pos
            }
            None => unit.pos,
        };
        self.worth(unit, at).filter(|&worth| worth > bar).map(|worth| (worth, at))
    }

    pub fn worth(&mut self, unit: &Fighter, at: Pos) -> Option<i32> {
        let (game, action) = (self.game, self.action);
        let area = game.aim(unit, action, at).ok()?;
        let mut total = 0;
        for other in game.touched(unit, action, &area) {
            let index = game.fighters().iter().position(|it| it.id == other.id)?;
            total += self.gain(unit, index, other, at);
        }
        Some(total - self.strain(unit))
    }

    /// The cost of being too fast to act next turn, which a unit that has not moved can wait off.
    fn strain(&self, unit: &Fighter) -> i32 {
        let has_moved = self.game.fighter(unit.id).is_some_and(|real| real.pos != unit.pos);
        let exertion: Change = unit.exertion(self.action).map(|row| row.change).sum();
        let inertia = unit.after(exertion).inertia - if has_moved { 0 } else { ARENA.calm_by };
        stifling(unit, inertia) * self.weights.stifled * unit.kit.tokens() / 100
    }

    fn gain(&mut self, unit: &Fighter, index: usize, other: &Fighter, at: Pos) -> i32 {
        let board = self.game.board();
        let approach = Approach {
            band: unit.band(),
            height: board.height(unit.pos).cmp(&board.height(other.pos)),
            is_splash: self.action.act.shape == Shape::Thrown && other.pos != at,
        };
        // Where a push ends depends on where it comes from.
        if self.action.act.push != 0 && unit.id != other.id {
            return self.expected(unit, other, at);
        }
        let known = self.known[index].iter().find(|(tried, _)| *tried == approach);
        known.map(|&(_, gain)| gain).unwrap_or_else(|| {
            let gain = self.expected(unit, other, at);
            self.known[index].push((approach, gain));
            gain
        })
    }

    fn expected(&self, unit: &Fighter, other: &Fighter, at: Pos) -> i32 {
        let (game, act) = (self.game, &self.action.act);
        let side = if game.are_friends(unit, other) { 1 } else { -1 };
        let (impact, mut total) =
            (if act.is_attack() { game.landing(other, unit.pos, act.push).1 } else { 0 }, 0);
        game.encounter(unit, self.action, other, at).foresee(|prospect| {
            let Prospect { weight, hit, own, own_condition, other_condition, .. } = prospect;
            let suffered =
                prospect.other + Change { hp: if hit { -impact } else { 0 }, inertia: 0 };
            let gain = side * self.fortune(other, suffered, other_condition)
                + self.fortune(unit, own, own_condition);
            total += i64::from(weight) * i64::from(gain);
        });
        let cure = if act.cure { self.affliction(other, other.condition) } else { 0 };
        let lift = match act.ground {
            Some(Groundwork::Raise) => self.weights.height,
            Some(Groundwork::Lower | Groundwork::Flood) => -self.weights.height,
            _ => 0,
        };
        (total / i64::from(Prospect::CERTAIN)) as i32 + side * (cure + lift)
    }

    /// How much better off a change leaves a unit.
    fn fortune(&self, unit: &Fighter, change: Change, condition: Option<Condition>) -> i32 {
        let after = unit.after(change);
        let health = value(self.game, unit, after.hp) - value(self.game, unit, unit.hp);
        if after.hp == 0 {
            return health;
        }
        let is_acting = self.game.turn().unit == unit.id;
        let haste = if is_acting { 0 } else { self.weights.haste * (after.inertia - unit.inertia) };
        let stifled = (stifling(unit, after.inertia) - stifling(unit, unit.inertia))
            * self.weights.stifled
            / 100;
        let worsening = self.affliction(unit, condition.max(unit.condition))
            - self.affliction(unit, unit.condition);
        health + (haste - stifled) * unit.kit.tokens() - worsening
    }

    fn affliction(&self, unit: &Fighter, condition: Option<Condition>) -> i32 {
        unit.kit.tokens()
            * match condition {
                Some(Condition::Incapacitated) => self.weights.incapacitated,
                Some(Condition::Hampered) => self.weights.hampered,
                None => 0,
            }
    }
}
