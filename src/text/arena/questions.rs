//! What can be asked about a match. No question changes anything.

use super::{aimed, place, rows, spell};
use crate::{
    arena::{ArenaRefusal, Command, Deeds, Fighter, FighterId, Match, Talent},
    grid::Pos,
    plain::{counted, listed},
    text::{
        commands::ArenaQuestion,
        words::{Words, relative},
    },
};

/// The forecast of whose turn comes next looks this many turns ahead.
pub const COMING_TURNS: usize = 12;

/// Answers a question. The whole log is read from the journal only if it is asked for.
pub fn ask(
    game: &Match,
    question: ArenaQuestion,
    words: &mut Words,
    whole_log: impl FnOnce() -> Vec<String>,
) -> Result<Vec<String>, String> {
    let unit = || game.active().ok_or(ArenaRefusal::Over.to_string());
    Ok(match question {
        ArenaQuestion::Status => game.fighters().iter().map(|unit| game.describe(unit)).collect(),
        ArenaQuestion::Order => {
            let order: Vec<_> =
                game.coming_order(COMING_TURNS).iter().map(FighterId::to_string).collect();
            vec![if order.is_empty() {
                "No turns are left.".into()
            } else {
                order.join(", ") + "."
            }]
        }
        ArenaQuestion::Talents if words.is_empty() => talents(unit()?),
        ArenaQuestion::Talents => {
            talents(game.fighter_at(place(game, words)?).ok_or("nobody is there")?)
        }
        ArenaQuestion::Moves => moves(game, unit()?),
        ArenaQuestion::Targets => targets(game, unit()?),
        ArenaQuestion::Threats => threats(game, unit()?),
        ArenaQuestion::Preview => {
            let (talent, at) = aimed(game, words)?;
            preview(game, unit()?, talent, at).map_err(|why| why.to_string())?
        }
        ArenaQuestion::Look => {
            let pos = place(game, words)?;
            let unit = game.fighter_at(pos).map(|unit| game.describe(unit));
            unit.into_iter().chain([game.describe_ground(pos)]).collect()
        }
        ArenaQuestion::Summary => summary(game),
        ArenaQuestion::Heights => rows(game, |square| char::from(b'0' + square.height)),
        ArenaQuestion::Map => rows(game, |square| square.feature.symbol()),
        ArenaQuestion::Log => whole_log(),
    })
}

fn talents(unit: &Fighter) -> Vec<String> {
    unit.abilities()
        .into_iter()
        .map(|(talent, about)| format!("{}: {about}", talent.id()))
        .collect()
}

/// Returns the squares that a unit can still move to in this turn.
fn destinations(game: &Match, unit: &Fighter) -> Vec<Pos> {
    if game.turn().moved {
        return Vec::new();
    }
    game.destinations(unit).into_iter().map(|(pos, _)| pos).collect()
}

fn moves(game: &Match, unit: &Fighter) -> Vec<String> {
    let squares = destinations(game, unit);
    if squares.is_empty() {
        return vec![format!("{} has nowhere to move this turn.", unit.id)];
    }
    describe_by_rows(squares)
}

/// Describes some squares in a sentence for each row.
fn describe_by_rows(mut squares: Vec<Pos>) -> Vec<String> {
    squares.sort_by_key(|pos| (pos.y, pos.x));
    let describe_run = |run: &[Pos]| match run {
        [first, .., last] => format!("{} to {}", first.x, last.x),
        _ => run[0].x.to_string(),
    };
    let mut lines = Vec::new();
    for row in squares.chunk_by(|left, right| left.y == right.y) {
        let runs = row.chunk_by(|left, right| left.x + 1 == right.x);
        let runs: Vec<_> = runs.map(describe_run).collect();
        lines.push(format!("Where y is {}, x can be {}.", row[0].y, runs.join(", or ")));
    }
    lines
}

/// Lists each action's targets with their odds, or why the action has none.
fn targets(game: &Match, unit: &Fighter) -> Vec<String> {
    if game.turn().acted || unit.kit.actions().is_empty() {
        return vec![format!("{} has no action left this turn.", unit.id)];
    }
    let mut lines = Vec::new();
    for action in unit.kit.actions() {
        let targets = game.targets(unit, action);
        if let Err(why) = unit.can_use(action) {
            lines.push(format!("{}: {why}.", action.name));
        } else if targets.is_empty() {
            let range = unit.range(action);
            lines.push(format!("{}, range {range}: no target is in reach from here.", action.name));
        }
        for at in targets {
            let Ok(aim) = game.aim_line(unit, action, at) else { continue };
            let command = spell(Command::Use(action.name, at));
            let mut line = format!("{command} ({}). {}", relative(unit.pos, at), aim.text);
            if let Some(warning) = aim.warning {
                line += &format!(" {warning}");
            }
            lines.push(line);
        }
    }
    lines
}

fn preview(
    game: &Match,
    unit: &Fighter,
    talent: Talent,
    at: Pos,
) -> Result<Vec<String>, ArenaRefusal> {
    let action = unit.usable_action(talent)?;
    let aim = game.aim_line(unit, action, at)?;
    let fight = game.preview(unit, action, at)?;
    let mut lines = vec![aim.text];
    lines.extend(aim.warning);
    lines.push("In the best case, the effects are:".into());
    lines.extend(fight.lines().into_iter().map(|line| line.to_string()));
    Ok(lines)
}

fn threats(game: &Match, unit: &Fighter) -> Vec<String> {
    let can_strike = |other: &&Fighter| game.threats([*other]).strikes.contains(unit.pos);
    let attackers = game.opponents(unit).filter(can_strike).map(|other| game.unit_label(other.id));
    let mut lines = vec![match listed(attackers) {
        Some(names) => format!("If {} stays where it is, {names} could attack it.", unit.id),
        None => format!("No opponent could attack {} where it is.", unit.id),
    }];
    let reachable = destinations(game, unit);
    if reachable.is_empty() {
        return lines;
    }
    let threatened = game.threats(game.opponents(unit)).strikes;
    let safe: Vec<_> = reachable.iter().copied().filter(|&pos| !threatened.contains(pos)).collect();
    if safe.is_empty() {
        lines.push("It could be attacked on every square that it can move to.".into());
    } else if safe.len() == reachable.len() {
        lines.push("It is safe on every square that it can move to.".into());
    } else {
        lines.push("It is safe if it moves to one of these squares.".into());
        lines.extend(describe_by_rows(safe));
    }
    lines
}

fn summary(game: &Match) -> Vec<String> {
    let mut lines = Vec::from_iter(game.verdict());
    for seat in game.seat_ids() {
        lines.push(game.seat_summary(seat));
        for (id, Deeds { dealt, taken, healed, felled, .. }) in game.ranked_deeds(seat) {
            lines.push(format!(
                "{}: dealt {dealt} damage, took {taken}, healed {healed}, defeated {}; {}.",
                game.unit_label(id),
                counted(felled.into(), "unit"),
                game.fate(id)
            ));
        }
    }
    lines
}
