//! The computer player. It knows no talent by name. It adds what an action is likely to do to how
//! good a square is to be left on, and takes the best pair.

mod positioning;
mod worth;

use std::{cmp::Reverse, iter};

use self::{
    positioning::{Positioning, Stance},
    worth::Appraiser,
};
use super::{ARENA, Action, Command, Fighter, Match, talents::effects::Shape};
use crate::grid::Pos;

/// An action, and the square to take it from.
struct Plan {
    from: Pos,
    command: Command,
    /// This is the worth of the action plus the comfort of the square.
    score: i32,
}

/// Chooses a command for the active unit. The rules always accept it.
pub fn decide(game: &Match) -> Command {
    let Some(unit) = game.active() else { return Command::End };
    if game.turn().moved {
        let here = Stance { pos: unit.pos, inertia: unit.inertia, comfort: 0 };
        return best_plan(game, unit, &[here]).map_or(Command::End, |plan| plan.command);
    }

    let positioning = Positioning::survey(game, unit);
    let squares = iter::once((unit.pos, 0)).chain(game.destinations(unit));
    let mut stances: Vec<_> = squares.map(|(pos, steps)| positioning.stance(pos, steps)).collect();
    // A unit that acts before moving is still free to go to the best square afterwards.
    let staying = stances[0];
    stances[0].comfort = stances.iter().map(|stance| stance.comfort).max().unwrap_or(0);
    stances.sort_by_key(|stance| Reverse(stance.comfort));
    if !game.turn().acted
        && let Some(plan) = best_plan(game, unit, &stances)
    {
        return if plan.from == unit.pos { plan.command } else { Command::Move(plan.from) };
    }

    stances[0] = staying;
    let place = positioning.best_place_to_wait(&stances);
    if place == unit.pos { Command::End } else { Command::Move(place) }
}

/// Returns the best plan whose action is worth taking. Of equal plans, the first one tried wins.
fn best_plan(game: &Match, unit: &Fighter, stances: &[Stance]) -> Option<Plan> {
    let mut best: Option<Plan> = None;
    let mut moved = unit.clone();
    for action in unit.kit.actions() {
        let mut appraiser = Appraiser::new(game, action);
        for (stance, target) in candidates(game, unit, action, stances) {
            moved.pos = stance.pos;
            moved.inertia = stance.inertia;
            let to_beat = best.as_ref().map_or(i32::MIN, |plan| plan.score - stance.comfort);
            let threshold = to_beat.max(ARENA.computer.worthwhile);
            if let Some((worth, at)) = appraiser.worth_if_over(threshold, &moved, target) {
                let command = Command::Use(action.name, at);
                best = Some(Plan { from: stance.pos, command, score: worth + stance.comfort });
            }
        }
    }
    best
}

/// Pairs each stance with each unit that an action is meant for and has in range from there. A
/// target of `None` stands for an action that is centred on its user.
fn candidates<'a>(
    game: &'a Match,
    unit: &Fighter,
    action: &Action,
    stances: &[Stance],
) -> Vec<(Stance, Option<&'a Fighter>)> {
    let spec = &action.spec;
    let mut candidates = Vec::new();
    if matches!(spec.shape, Shape::Burst | Shape::Touch) {
        candidates.extend(stances.iter().map(|&stance| (stance, None)));
    }
    if spec.shape == Shape::Burst {
        return candidates;
    }
    let range = unit.range(action);
    for other in game.fighters() {
        if other.id == unit.id || game.are_friends(unit, other) == spec.is_attack() {
            continue;
        }
        for &stance in stances {
            if stance.pos.distance(other.pos) <= range + game.downhill(stance.pos, spec, other.pos)
            {
                candidates.push((stance, Some(other)));
            }
        }
    }
    candidates
}

/// Returns what the computer thinks an action is worth, if it can be aimed there.
pub fn worth_of(game: &Match, unit: &Fighter, action: &Action, at: Pos) -> Option<i32> {
    Appraiser::new(game, action).worth(unit, at)
}

/// Chooses the target that a player's cursor starts on, so that the first shot offered hits no friend.
pub fn best_aim(game: &Match, unit: &Fighter, action: &Action) -> Option<Pos> {
    let targets = game.targets(unit, action);
    targets.into_iter().min_by_key(|&at| Reverse(worth_of(game, unit, action, at)))
}
