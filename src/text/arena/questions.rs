//! What can be asked about a match. No question changes anything.

use super::{aimed, place, rows, spell};
use crate::{
    arena::*,
    grid::Pos,
    text::{
        commands::ArenaQuestion,
        words::{Words, relative},
    },
};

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
            let order: Vec<_> = game.coming_order(12).iter().map(FighterId::to_string).collect();
            vec![if order.is_empty() { "None.".into() } else { order.join(", ") + "." }]
        }
        ArenaQuestion::Talents if words.is_spent() => talents(unit()?),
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

fn free_squares(game: &Match, unit: &Fighter) -> Vec<Pos> {
    let squares = game.destinations(unit).into_iter().map(|(pos, _)| pos);
    squares.filter(|_| !game.turn().moved).collect()
}

fn moves(game: &Match, unit: &Fighter) -> Vec<String> {
    let rows = by_rows(free_squares(game, unit));
    if rows.is_empty() { vec![format!("{} has nowhere to move this turn.", unit.id)] } else { rows }
}

/// A sentence for each row.
fn by_rows(mut squares: Vec<Pos>) -> Vec<String> {
    squares.sort_by_key(|pos| (pos.y, pos.x));
    let run = |run: &[Pos]| match run {
        [first, .., last] => format!("{} to {}", first.x, last.x),
        _ => run[0].x.to_string(),
    };
    let row = |row: &[Pos]| {
        let runs: Vec<_> = row.chunk_by(|a, b| a.x + 1 == b.x).map(run).collect();
        format!("Where y is {}, x can be {}.", row[0].y, runs.join(", or "))
    };
    squares.chunk_by(|a, b| a.y == b.y).map(row).collect()
}

/// Each with its odds, and for an action that has none, the reason.
fn targets(game: &Match, unit: &Fighter) -> Vec<String> {
    if game.turn().acted || unit.kit.actions().is_empty() {
        return vec![format!("{} has no action left this turn.", unit.id)];
    }
    let mut lines = Vec::new();
    for action in unit.kit.actions() {
        let (targets, command) =
            (game.targets(unit, action), |at| spell(Command::Use(action.name, at)));
        if let Err(why) = unit.can_use(action) {
            lines.push(format!("{}: {why}.", action.name));
        } else if targets.is_empty() {
            lines.push(format!(
                "{}, range {}: nobody can be reached from here.",
                action.name,
                unit.range(action)
            ));
        }
        for (at, line) in
            targets.into_iter().filter_map(|at| Some((at, game.aim_line(unit, action, at).ok()?)))
        {
            let warning = line.warning.map(|it| format!(" {it}")).unwrap_or_default();
            lines.push(format!(
                "{} ({}). {}{warning}",
                command(at),
                relative(unit.pos, at),
                line.text
            ));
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
    let (line, fight) = (game.aim_line(unit, action, at)?, game.preview(unit, action, at)?);
    let transforms = fight.lines().into_iter().map(|line| line.to_string());
    let heading = "At best, the transforms are:".into();
    Ok([line.text].into_iter().chain(line.warning).chain([heading]).chain(transforms).collect())
}

fn threats(game: &Match, unit: &Fighter) -> Vec<String> {
    let can_strike = |other: &&Fighter| game.threats([*other]).strikes.contains(unit.pos);
    let names: Vec<_> =
        game.opponents(unit).filter(can_strike).map(|other| game.called(other.id)).collect();
    let here = match names.is_empty() {
        true => format!("No opponent could strike {} where it is.", unit.id),
        false => format!("Where it is, {} could be struck by {}.", unit.id, names.join(", ")),
    };
    let (strikes, free) = (game.threats(game.opponents(unit)).strikes, free_squares(game, unit));
    let safe: Vec<_> = free.iter().copied().filter(|&pos| !strikes.contains(pos)).collect();
    match safe.len() {
        _ if free.is_empty() => vec![here],
        0 => vec![here, "Every square that it can move to could be struck.".into()],
        count if count == free.len() => {
            vec![here, "No square that it can move to could be struck.".into()]
        }
        _ => [vec![here, "It can move out of reach to these squares.".into()], by_rows(safe)]
            .concat(),
    }
}

fn summary(game: &Match) -> Vec<String> {
    let mut lines = Vec::from_iter(game.verdict());
    for seat in game.seat_ids() {
        lines.push(game.seat_summary(seat));
        lines.extend(game.ranked_deeds(seat).into_iter().map(
            |(id, Deeds { dealt, taken, healed, felled, .. })| {
                format!(
                    "{}: dealt {dealt}, felled {felled}, took {taken}, healed {healed}; {}.",
                    game.called(id),
                    game.fate(id)
                )
            },
        ));
    }
    lines
}
