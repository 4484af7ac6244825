//! The computer player. It knows no talent by name: it previews each fight that it could start,
//! and weighs the sums.

use super::{
    Command, Condition, Feature, Fight, Fighter, Goal, Match, Talent, fight::Shift,
    talents::blocks::Shape,
};
use crate::grid::{Paths, Pos};

/// In hundredths of an HP, as are all worths here.
const KILL: i32 = 120;
const TOKEN: i32 = 40;
const WORTHWHILE: i32 = 10;

/// Always a command that will be accepted.
pub fn decide(game: &Match) -> Command {
    let (Some(unit), turn) = (game.active(), game.turn()) else { return Command::End };
    let mut stances = vec![unit.clone()];
    if !turn.moved {
        stances.extend(
            game.destinations(unit).into_iter().map(|(pos, steps)| unit.moved_to(pos, steps)),
        );
    }
    let plans = stances.iter().filter(|_| !turn.acted).filter_map(|stance| {
        let (worth, command) = best_action(game, stance)?;
        let stays = stance.pos == unit.pos;
        let command = if stays { command } else { Command::Move(stance.pos) };
        Some((worth + comfort(game, stance) + 15 * i32::from(stays), command))
    });
    match plans.rev().max_by_key(|&(worth, _)| worth) {
        Some((_, command)) => command,
        None if turn.moved => Command::End,
        None => reposition(game, unit, &stances),
    }
}

fn best_action(game: &Match, unit: &Fighter) -> Option<(i32, Command)> {
    let uses = unit.actions().filter(|&it| Match::can_use(unit, it).is_ok());
    let aimed = uses
        .flat_map(|talent| aim_points(game, unit, talent).into_iter().map(move |at| (talent, at)));
    let weighed = aimed.filter_map(|(talent, at)| {
        Some((promise(game, unit, talent, at)?, Command::Use(talent, at)))
    });
    weighed.filter(|&(worth, _)| worth > WORTHWHILE).max_by_key(|&(worth, _)| worth)
}

/// What the computer thinks an action worth, if it can be aimed there.
pub fn promise(game: &Match, unit: &Fighter, talent: Talent, at: Pos) -> Option<i32> {
    Some(worth(game, unit, &game.preview(unit, talent, at).ok()?))
}

/// The target that a player's cursor starts on, so that it is no friend's back.
pub fn best_aim(game: &Match, unit: &Fighter, talent: Talent) -> Option<Pos> {
    game.targets(unit, talent).into_iter().rev().max_by_key(|&at| promise(game, unit, talent, at))
}

fn aim_points(game: &Match, unit: &Fighter, talent: Talent) -> Vec<Pos> {
    let Some(act) = talent.action().filter(|it| it.shape != Shape::Burst) else {
        return vec![unit.pos];
    };
    let farthest = game.range(unit, talent, unit.pos)
        + if act.shape == Shape::Projectile { game.board().height(unit.pos) } else { 0 };
    let others = game
        .fighters()
        .iter()
        .filter(|it| it.id != unit.id && it.pos.distance(unit.pos) <= farthest);
    let suitable = others.filter(|it| game.are_friends(unit, it) != act.is_attack());
    suitable.map(|it| it.pos).chain((!act.is_attack()).then_some(unit.pos)).collect()
}

fn worth(game: &Match, unit: &Fighter, fight: &Fight) -> i32 {
    let for_the_side = |shift: &Shift| {
        let other = game.fighter(shift.unit)?;
        let exchange = fight.exchanges.iter().find(|it| it.unit == other.id);
        let chance = exchange.map_or(80, |it| it.chance);
        let side = if game.are_friends(unit, other) { 1 } else { -1 };
        let stake = if game.is_captain(other.id) { 3 } else { 1 };
        Some(side * stake * chance * fortune(fight, other, shift) / 100)
    };
    fight.shifts.iter().filter_map(for_the_side).sum()
}

/// How much better off a fight leaves one unit.
fn fortune(fight: &Fight, unit: &Fighter, Shift { before, after, .. }: &Shift) -> i32 {
    let (tokens, health) = (unit.talents.len() as i32, 100 * (after.hp - before.hp));
    if after.hp == 0 {
        return health - KILL - TOKEN * tokens;
    }
    let conditions = fight.conditions.iter().filter(|&&(id, _)| id == unit.id);
    let affliction = conditions.map(|&(_, condition)| match (unit.condition, condition) {
        (None, Some(Condition::Incapacitated)) => -60 - 20 * tokens,
        (None, Some(Condition::Hampered)) => -30 - 10 * tokens,
        (Some(_), None) => 80,
        _ => 0,
    });
    let pushed = fight.pushes.iter().any(|&(id, _)| id == unit.id);
    // Inertia is a gift to a friend, who goes sooner, and a small loss against an opponent.
    let stirring = match fight.action.action() {
        _ if unit.id == fight.attacker => 0,
        Some(act) if act.is_attack() => 3,
        _ => 6,
    };
    health + affliction.sum::<i32>() - 20 * i32::from(pushed)
        + stirring * (after.inertia - before.inertia)
}

/// How good a square is to be left standing on.
fn comfort(game: &Match, unit: &Fighter) -> i32 {
    let square = game.board()[unit.pos];
    let hazard = match square.feature {
        Feature::Void => 400,
        Feature::Fire => 120,
        _ => 0,
    };
    let crowding: i32 = game.opponents(unit).map(|it| (4 - it.pos.distance(unit.pos)).max(0)).sum();
    let summit = game.goal == Goal::Summit && game.board().is_summit(unit.pos);
    6 * i32::from(square.height) + 150 * i32::from(summit) - hazard - 3 * crowding
}

/// With nothing to do from anywhere in reach, or having done it, finds the best place to wait.
fn reposition(game: &Match, unit: &Fighter, stances: &[Fighter]) -> Command {
    let board = game.board();
    let summit =
        board.size().squares().filter(|&pos| game.goal == Goal::Summit && board.is_summit(pos));
    let goals = game.opponents(unit).map(|it| it.pos).chain(summit);
    let climb = unit.climb();
    // Backward from the goals, over ground that is merely dear where it is impassable, since
    // some actions reach across it.
    let distances = Paths::flood(board.size(), goals, |to, dir| {
        Some(board.step_cost(to + dir, to, climb).unwrap_or(6))
    });
    let is_stifled = |it: &Fighter| it.actions().all(|talent| Match::can_use(it, talent).is_err());
    let to_go = |it: &Fighter| i32::from(distances.cost(it.pos).unwrap_or(99));
    let too_fast = unit.condition.is_none() && is_stifled(unit);
    let appeal = |it: &&Fighter| {
        let stays = i32::from(it.pos == unit.pos);
        if game.turn().acted || too_fast {
            comfort(game, it) + 40 * stays
        } else {
            comfort(game, it) - 30 * to_go(it) - 100 * i32::from(is_stifled(it) && to_go(it) < 7)
        }
    };
    match stances.iter().rev().max_by_key(appeal) {
        Some(best) if best.pos != unit.pos => Command::Move(best.pos),
        _ => Command::End,
    }
}
