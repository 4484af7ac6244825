//! How good a square is to be left on: high, out of harm's way, and still in the fight.

use std::cmp::Reverse;

use super::worth::{percent_barred, unit_value};
use crate::{
    arena::{ARENA, Action, Feature, Fighter, Goal, Match, talents::effects::Shape},
    grid::{Paths, Pos},
};

/// A step that cannot be taken counts as this many, since some actions reach across such ground.
const DETOUR: u16 = 6;
/// A unit expects to lose this many HP by staying in the void.
const VOID_DAMAGE: i32 = 3;
/// A unit expects to lose this many HP by staying in a fire.
const FIRE_DAMAGE: i32 = 1;
/// More opponents with wide attacks than this do not spread a side out any further.
const MAX_WIDE_ATTACKERS: i32 = 3;
/// This stands for a distance that was too great to measure.
const FAR: i32 = 255;

/// A square that the unit could be on, and its inertia there.
#[derive(Clone, Copy)]
pub struct Stance {
    pub pos: Pos,
    pub inertia: i32,
    /// This says how good the square is to be left on, on the same scale as an action's worth.
    pub comfort: i32,
}

/// An opponent that could attack the unit. Its reach is reckoned over open ground.
struct Attacker {
    pos: Pos,
    reach: i32,
    /// The unit can expect to lose this many hundredths of an HP to it before its own next turn.
    harm: i32,
    is_wide: bool,
}

/// The board as one unit sees it.
pub struct Positioning<'a> {
    game: &'a Match,
    unit: &'a Fighter,
    attackers: Vec<Attacker>,
    friends: Vec<Pos>,
    /// On average, each HP is this much of the unit's value.
    hp_value: i32,
    likes_height: bool,
}

impl Attacker {
    /// Sizes up an opponent, unless it is harmless or too far off to matter this turn.
    fn assess(game: &Match, opponent: &Fighter, unit: &Fighter, friends: &[Pos]) -> Option<Self> {
        let attack = opponent.kit.actions().iter().max_by_key(|action| average_damage(action))?;
        let reach = opponent.own_move() + opponent.range(attack);
        let is_too_far = opponent.pos.distance(unit.pos) > reach + game.movement(unit);
        if opponent.condition.is_some() || is_too_far {
            return None;
        }
        // The harm is shared among all whom the opponent could attack, but everyone goes for a captain.
        let targets = if game.is_captain(unit.id) {
            1
        } else {
            1 + friends.iter().filter(|friend| friend.distance(opponent.pos) <= reach).count()
        };
        let harm = average_damage(attack) * opponent.pace() / unit.pace() / targets as i32;
        Some(Self { pos: opponent.pos, reach, harm, is_wide: attack.spec.is_wide() })
    }
}

impl<'a> Positioning<'a> {
    pub fn survey(game: &'a Match, unit: &'a Fighter) -> Self {
        let friends: Vec<_> = game
            .fighters()
            .iter()
            .filter(|other| other.id != unit.id && game.are_friends(unit, other))
            .map(|friend| friend.pos)
            .collect();
        let attackers = game
            .opponents(unit)
            .filter_map(|opponent| Attacker::assess(game, opponent, unit, &friends))
            .collect();
        let shoots = unit.kit.actions().iter().any(|action| action.spec.shape == Shape::Projectile);
        let gains_from_above =
            unit.kit.reflexes().iter().any(|(_, reflex)| reflex.requirement.above);
        Self {
            game,
            unit,
            attackers,
            friends,
            hp_value: unit_value(game, unit, unit.hp) / unit.hp,
            likes_height: shoots || gains_from_above,
        }
    }

    /// Describes the unit after it has walked so many steps to a square.
    pub fn stance(&self, pos: Pos, steps: usize) -> Stance {
        Stance { pos, inertia: self.unit.inertia_after(steps), comfort: self.comfort(pos) }
    }

    fn comfort(&self, pos: Pos) -> i32 {
        let Self { game, unit, hp_value, .. } = *self;
        let square = game.board()[pos];
        let mut advantage = i32::from(square.height) * ARENA.computer.height;
        if self.likes_height {
            advantage *= 2;
        }
        if game.goal == Goal::Summit && game.board().is_summit(pos) {
            advantage += ARENA.computer.summit;
        }
        let ground_damage = match square.feature {
            Feature::Void => VOID_DAMAGE,
            Feature::Fire => FIRE_DAMAGE,
            _ => 0,
        };
        advantage * unit.kit.tokens() - hp_value * ground_damage - hp_value * self.danger(pos) / 100
    }

    /// Returns the harm to fear on a square, in hundredths of an HP. It counts for less with each
    /// round in which nothing happens, so that a stand-off ends.
    fn danger(&self, pos: Pos) -> i32 {
        let in_reach =
            self.attackers.iter().filter(|attacker| attacker.pos.distance(pos) <= attacker.reach);
        let harm: i32 = in_reach.clone().map(|attacker| attacker.harm).sum();
        let feared = harm.min(100 * self.unit.hp) * ARENA.computer.caution / 100;
        let patience = ARENA.quiet_rounds.saturating_sub(self.game.clock().quiet_rounds) as i32;

        let wide_attackers = in_reach.filter(|attacker| attacker.is_wide).count() as i32;
        let neighbours = self.friends.iter().filter(|friend| friend.is_next_to(pos)).count() as i32;
        let crowding = ARENA.computer.huddle * wide_attackers.min(MAX_WIDE_ATTACKERS) * neighbours;

        feared * patience / ARENA.quiet_rounds as i32 + crowding
    }

    /// Chooses a square for a unit that has acted already, or has nothing to do from anywhere in reach.
    pub fn best_place_to_wait(&self, stances: &[Stance]) -> Pos {
        let unit = self.unit;
        let distances = self.distances_to_goals(stances);
        let range = unit.kit.actions().iter().map(|action| unit.range(action)).max().unwrap_or(1);
        let near_enough = self.near_enough(range);
        let appeal = |stance: &Stance| {
            let to_go = distances.cost(stance.pos).map_or(FAR, i32::from);
            let mut penalty = ARENA.computer.approach * (to_go - near_enough).max(0);
            let will_fight_soon = to_go <= range + 2 * unit.own_move();
            if will_fight_soon {
                let decay = if stance.pos == unit.pos { ARENA.inertia_decay } else { 0 };
                penalty +=
                    percent_barred(unit, stance.inertia - decay) * ARENA.computer.stifled / 100;
            }
            stance.comfort - penalty * unit.kit.tokens().max(1)
        };
        let best = stances.iter().min_by_key(|stance| Reverse(appeal(stance)));
        best.map_or(unit.pos, |stance| stance.pos)
    }

    /// Returns the distance from its goals within which the unit has no wish to come closer.
    fn near_enough(&self, range: i32) -> i32 {
        let Self { game, unit, .. } = *self;
        if game.is_captain(unit.id) && !self.friends.is_empty() && game.clock().shrunk == 0 {
            // A captain leaves the fighting to others while there are any, and nothing presses.
            FAR
        } else if game.turn().acted {
            // A unit that has just struck need only stay near enough to strike again.
            range + unit.own_move() - 1
        } else {
            0
        }
    }

    /// Searches backward from the opponents, and from the summit if that is the goal. The search
    /// stops a little beyond the unit, or further if the unit has acted and may want to retreat.
    fn distances_to_goals(&self, stances: &[Stance]) -> Paths {
        let Self { game, unit, .. } = *self;
        let board = game.board();
        let mut goals: Vec<_> = game.opponents(unit).map(|other| other.pos).collect();
        if game.goal == Goal::Summit {
            goals.extend(board.size().squares().filter(|&pos| board.is_summit(pos)));
        }
        let climb = unit.climb();
        let step_cost = |to: Pos, dir| Some(board.step_cost(to + dir, to, climb).unwrap_or(DETOUR));
        let margin = if game.turn().acted { stances.len().isqrt() as u16 } else { 2 };
        let mut limit = u16::MAX;
        Paths::search(board.size(), goals, step_cost, |pos, cost| {
            if pos == unit.pos {
                limit = cost + margin;
            }
            cost > limit
        })
    }
}

/// Returns roughly how many hundredths of an HP one use of an action takes from its target.
fn average_damage(Action { spec, .. }: &Action) -> i32 {
    spec.damage.map_or(0, |damage| (damage.low + damage.high) * spec.aim.min(100) / 2)
}
