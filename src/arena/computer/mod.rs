//! The computer player. It knows no talent by name. It adds what an action is likely to do to how
//! good a square is to be left on, and takes the best pair.

mod footing;
mod worth;

use std::cmp::Reverse;

use self::{footing::Field, worth::Appraiser};
use super::{
    ARENA, Action, Command, Fighter, Match, board::HIGHEST, talents::blocks::Shape, tuning::Weights,
};
use crate::grid::Pos;

/// A square that the unit could be on, and its inertia there.
#[derive(Clone, Copy)]
struct Stance {
    pos: Pos,
    inertia: i32,
    comfort: i32,
}

/// Always a command that will be accepted.
pub fn decide(game: &Match) -> Command {
    let weights = &ARENA.computer;
    let (Some(unit), turn) = (game.active(), game.turn()) else { return Command::End };
    if turn.moved {
        let here = Stance { pos: unit.pos, inertia: unit.inertia, comfort: 0 };
        return best_action(game, weights, unit, &[here])
            .map_or(Command::End, |(_, action)| action);
    }
    let field = Field::survey(game, weights, unit);
    let stance = |(pos, steps)| Stance {
        pos,
        inertia: unit.inertia_after(steps),
        comfort: field.comfort(pos),
    };
    let squares = [(unit.pos, 0)].into_iter().chain(game.destinations(unit));
    let mut stances: Vec<_> = squares.map(stance).collect();
    // Whoever acts before moving is still free to go to the best square afterwards.
    let staying = stances[0];
    stances[0].comfort = stances.iter().map(|stance| stance.comfort).max().unwrap_or(0);
    stances.sort_by_key(|stance| Reverse(stance.comfort));
    let plan = if turn.acted { None } else { best_action(game, weights, unit, &stances) };
    match plan {
        Some((from, action)) if from == unit.pos => action,
        Some((from, _)) => Command::Move(from),
        None => {
            stances[0] = staying;
            Some(field.best_place_to_wait(&stances))
                .filter(|&pos| pos != unit.pos)
                .map_or(Command::End, Command::Move)
        }
    }
}

/// And where to take it from. `stances` are the most comfortable first.
fn best_action(
    game: &Match,
    weights: &Weights,
    unit: &Fighter,
    stances: &[Stance],
) -> Option<(Pos, Command)> {
    let (mut best, mut to_beat, mut posed) = (None, i32::MIN, unit.clone());
    let farthest = stances.iter().map(|stance| stance.pos.distance(unit.pos)).max()?;
    for action in unit.kit.actions() {
        let (mut appraiser, range) = (Appraiser::new(game, weights, action), unit.range(action));
        let mut consider = |stance: &Stance, target: Option<usize>| {
            (posed.pos, posed.inertia) = (stance.pos, stance.inertia);
            let bar = weights.worthwhile.max(to_beat.saturating_sub(stance.comfort));
            if let Some((worth, at)) = appraiser.worth_if_over(bar, &posed, target) {
                (best, to_beat) =
                    (Some((stance.pos, Command::Use(action.name, at))), worth + stance.comfort);
            }
        };
        if matches!(action.act.shape, Shape::Burst | Shape::Touch) {
            stances.iter().for_each(|stance| consider(stance, None));
        }
        let longest =
            range + if action.act.shape == Shape::Projectile { HIGHEST.into() } else { 0 };
        let is_meant = |other: &Fighter| {
            other.id != unit.id
                && action.act.shape != Shape::Burst
                && game.are_friends(unit, other) != action.act.is_attack()
                && other.pos.distance(unit.pos) <= farthest + longest
        };
        for (index, other) in
            game.fighters().iter().enumerate().filter(|(_, other)| is_meant(other))
        {
            let in_range = |stance: &&Stance| {
                let distance = stance.pos.distance(other.pos);
                distance <= longest
                    && distance <= range + game.downhill(stance.pos, &action.act, other.pos)
            };
            stances.iter().filter(in_range).for_each(|stance| consider(stance, Some(index)));
        }
    }
    best
}

/// What the computer thinks an action worth, if it can be aimed there.
pub fn worth_of(game: &Match, unit: &Fighter, action: &Action, at: Pos) -> Option<i32> {
    Appraiser::new(game, &ARENA.computer, action).worth(unit, at)
}

/// The target that a player's cursor starts on, so that it is no friend's back.
pub fn best_aim(game: &Match, unit: &Fighter, action: &Action) -> Option<Pos> {
    game.targets(unit, action).into_iter().rev().max_by_key(|&at| worth_of(game, unit, action, at))
}
