//! How good a square is to be left on: high, out of harm's way, and still in the fight.

use super::{
    Stance, Weights,
    worth::{stifling, value},
};
use crate::{
    arena::{ARENA, Action, Feature, Fighter, Goal, Match, talents::blocks::Shape},
    grid::{Paths, Pos},
};

/// The price of a step that cannot be taken, since some actions reach across such ground.
const DETOUR: u16 = 6;
// What it expects to lose by staying on a square.
const HP_TO_THE_VOID: i32 = 3;
const HP_TO_FIRE: i32 = 1;
/// More opponents with wide attacks than this spread it out no further.
const MOST_FEARED: i32 = 3;

/// An opponent, as a danger. Its reach is reckoned over open ground.
struct Menace {
    pos: Pos,
    reach: i32,
    /// The hundredths of an HP that this unit can expect to lose to it, before its own next turn.
    harm: i32,
    is_wide: bool,
}

/// The board as one unit sees it.
pub struct Field<'a> {
    game: &'a Match,
    weights: &'a Weights,
    unit: &'a Fighter,
    menaces: Vec<Menace>,
    friends: Vec<Pos>,
    /// What the unit loses with each HP, taking one with another.
    hp_worth: i32,
    likes_height: bool,
}

impl<'a> Field<'a> {
    pub fn survey(game: &'a Match, weights: &'a Weights, unit: &'a Fighter) -> Self {
        let others = game.fighters().iter().filter(|other| other.id != unit.id);
        let friends: Vec<_> =
            others.filter(|other| game.are_friends(unit, other)).map(|friend| friend.pos).collect();
        let (pace, own_move) = (unit.pace(), game.movement(unit));
        let menace = |other: &Fighter| {
            let attack = other.kit.actions().iter().max_by_key(|action| punch(action))?;
            let reach = other.own_move() + other.range(attack);
            if other.condition.is_some() || other.pos.distance(unit.pos) > reach + own_move {
                return None;
            }
            let marks =
                1 + friends.iter().filter(|friend| friend.distance(other.pos) <= reach).count()
                    as i32;
            // Everyone who can will go for a captain.
            let marks = if game.is_captain(unit.id) { 1 } else { marks };
            let harm = punch(attack) * other.pace() / pace / marks;
            Some(Menace { pos: other.pos, reach, harm, is_wide: attack.act.is_wide() })
        };
        Self {
            menaces: game.opponents(unit).filter_map(menace).collect(),
            hp_worth: value(game, unit, unit.hp) / unit.hp,
            likes_height: unit
                .kit
                .actions()
                .iter()
                .any(|action| action.act.shape == Shape::Projectile)
                || unit.kit.reflexes().iter().any(|(_, reflex)| reflex.proviso.above),
            game,
            weights,
            unit,
            friends,
        }
    }

    pub fn comfort(&self, pos: Pos) -> i32 {
        let Self { game, weights, unit, .. } = self;
        let square = game.board()[pos];
        let burn = match square.feature {
            Feature::Void => HP_TO_THE_VOID,
            Feature::Fire => HP_TO_FIRE,
            _ => 0,
        };
        let height = i32::from(square.height) * weights.height * (1 + i32::from(self.likes_height));
        let summit = if game.goal == Goal::Summit && game.board().is_summit(pos) {
            weights.summit
        } else {
            0
        };
        (height + summit) * unit.kit.tokens()
            - self.hp_worth * burn
            - self.hp_worth * self.danger(pos) / 100
    }

    /// In hundredths of an HP. It counts for less with each round in which nothing happens.
    fn danger(&self, pos: Pos) -> i32 {
        let (mut harm, mut wide) = (0, 0);
        for menace in self.menaces.iter().filter(|menace| menace.pos.distance(pos) <= menace.reach)
        {
            harm += menace.harm;
            wide += i32::from(menace.is_wide);
        }
        let neighbours = if wide > 0 {
            self.friends.iter().filter(|friend| friend.is_next_to(pos)).count() as i32
        } else {
            0
        };
        let huddle = self.weights.huddle * wide.min(MOST_FEARED) * neighbours;
        let patience = ARENA.quiet_rounds.saturating_sub(self.game.clock().quiet_rounds) as i32;
        harm.min(100 * self.unit.hp) * self.weights.caution / 100 * patience
            / ARENA.quiet_rounds as i32
            + huddle
    }

    /// With nothing to do from anywhere in reach, or having done it.
    pub fn best_place_to_wait(&self, stances: &[Stance]) -> Pos {
        let Self { game, weights, unit, .. } = self;
        let (distances, tokens) = (self.distances(stances), unit.kit.tokens().max(1));
        let range = unit.kit.actions().iter().map(|action| unit.range(action)).max().unwrap_or(1);
        // Having just struck, it need only stay near enough to strike again.
        let near_enough = if game.turn().acted { range + unit.own_move() - 1 } else { 0 };
        // A captain leaves the fighting to others while there are any, and nothing presses.
        let is_guarded =
            game.is_captain(unit.id) && !self.friends.is_empty() && game.clock().shrunk == 0;
        let near_enough = if is_guarded { i32::from(u8::MAX) } else { near_enough };
        let appeal = |stance: &&Stance| {
            let to_go = distances.cost(stance.pos).map_or(i32::from(u8::MAX), i32::from);
            let inertia = stance.inertia - if stance.pos == unit.pos { ARENA.calm_by } else { 0 };
            let will_fight = to_go <= range + 2 * unit.own_move();
            let stifled =
                if will_fight { stifling(unit, inertia) * weights.stifled / 100 } else { 0 };
            let laggard = weights.approach * (to_go - near_enough).max(0);
            stance.comfort - (stifled + laggard) * tokens
        };
        stances.iter().rev().max_by_key(appeal).map_or(unit.pos, |stance| stance.pos)
    }

    /// Backward from the opponents, and from the summit if that is the goal.
    fn distances(&self, stances: &[Stance]) -> Paths {
        let (game, board, climb) = (self.game, self.game.board(), self.unit.climb());
        let squares = (game.goal == Goal::Summit).then(|| board.size().squares());
        let summit = squares.into_iter().flatten().filter(|&pos| board.is_summit(pos));
        let goals = game.opponents(self.unit).map(|other| other.pos).chain(summit);
        let step = |to: Pos, dir| Some(board.step_cost(to + dir, to, climb).unwrap_or(DETOUR));
        let (mut far_enough, back) =
            (u16::MAX, if game.turn().acted { stances.len().isqrt() as u16 } else { 2 });
        Paths::search(board.size(), goals, step, |pos, cost| {
            if pos == self.unit.pos {
                far_enough = cost + back;
            }
            cost > far_enough
        })
    }
}

/// The hundredths of an HP that an action takes from its target, by and large.
fn punch(Action { act, .. }: &Action) -> i32 {
    act.damage.map_or(0, |damage| (damage.low + damage.high) * act.aim.min(100) / 2)
}
