//! The arena by lines.

mod json;
mod questions;

use super::{Dialect, Response, usage, words::Words};
use crate::{
    arena::*,
    controller::{ArenaOrder, Entry, Game, Session, Weight, entries},
    grid::{Pos, Size},
    plain::{is_same_name, printable},
};

pub(super) const DIALECT: Dialect = Dialect {
    hear,
    state: json::state,
    welcome,
    commands: usage::ARENA,
    conventions: "Transforms are told as HP and then inertia. Squares count from 0 0 at the north-west corner.",
    // The transforms are in the preview and the whole log.
    elaborate: |_, news| {
        news.retain(|entry| entry.weight != Weight::Detail && !entry.ends_the_game())
    },
};

fn hear(session: &mut Session, line: &str) -> Result<Response, String> {
    let game = session.games.arena().ok_or("no match is in progress")?;
    let (verb, mut words) = Words::of(line)?;
    let order = match verb.as_str() {
        "move" => ArenaOrder::Command(Command::Move(words.square()?)),
        "use" => aimed(game, &mut words)
            .map(|(talent, at)| ArenaOrder::Command(Command::Use(talent, at)))?,
        "hold" => ArenaOrder::Command(Command::Hold),
        "end" => ArenaOrder::Command(Command::End),
        "advance" | "auto" => ArenaOrder::Advance,
        "undo" => ArenaOrder::Undo,
        "wait" if words.is_spent() => {
            return Err("there is nobody to wait for; to pass the turn, type end".into());
        }
        "log" => return words.finish(Response::log(session, Game::Arena)),
        question => {
            return questions::ask(game, question, &mut words)
                .and_then(|lines| words.finish(Response::answer(lines)));
        }
    };
    let subject = game.at_hand().map_or_else(String::new, |unit| format!("{}: ", unit.id));
    let frames =
        session.arena_order(words.finish(order)?).map_err(|why| format!("{subject}{why}"))?;
    Ok(Response { intro: Vec::new(), entries: entries(frames), prompt: prompt(session) })
}

fn aimed(game: &Match, words: &mut Words) -> Result<(Talent, Pos), String> {
    let talent = words.take("a talent, such as swing or bigger_bolt", |word| word.parse().ok())?;
    Ok((talent, place(game, words)?))
}

/// A square or a label comes before any name, so that naming a unit cannot turn an order aside.
fn place(game: &Match, words: &mut Words) -> Result<Pos, String> {
    let mut as_a_square = words.clone();
    let is_numbered = as_a_square.starts_with_a_number();
    let square = as_a_square.square().and_then(|square| as_a_square.finish(square));
    let wanted = words.take_rest().join(" ");
    if square.is_ok() {
        return square;
    }
    match units_called(game, &wanted)[..] {
        [only] => Ok(only.pos),
        [] if is_numbered => square,
        [] if wanted.is_empty() => Err("expected a unit, such as B1, or a square as x y".into()),
        [] => Err(format!(
            "no unit called \"{}\" is standing; try status, or a square as x y",
            printable(&wanted, 30)
        )),
        ref several => {
            let mut labels: Vec<_> = several.iter().map(|unit| unit.id.to_string()).collect();
            labels.sort();
            Err(format!("more than one unit has that name; try {}", labels.join(" or ")))
        }
    }
}

/// Those standing that have this label, or this name with or without their label before it.
fn units_called<'a>(game: &'a Match, wanted: &str) -> Vec<&'a Fighter> {
    let standing = game.fighters().iter();
    // The label of a unit that has fallen does not pass to one that is named after it.
    for (seat, Seat { team, .. }) in SeatId::all().zip(&game.seats) {
        for (number, _) in (1..).zip(&team.units) {
            let id = FighterId { seat, number };
            if id.to_string().eq_ignore_ascii_case(wanted) {
                return standing.filter(|unit| unit.id == id).collect();
            }
        }
    }
    let in_full = standing.clone().find(|unit| is_same_name(&game.called(unit.id), wanted));
    if let Some(unit) = in_full {
        return vec![unit];
    }
    standing
        .filter(|unit| game.name(unit.id).is_some_and(|name| is_same_name(&name, wanted)))
        .collect()
}

fn spell(command: Command) -> String {
    match command {
        Command::Move(to) => format!("move {to}"),
        Command::Use(talent, at) => format!("use {} {at}", talent.id()),
        Command::Hold => "hold".into(),
        Command::End => "end".into(),
    }
}

fn rows(game: &Match, symbol: fn(Square) -> char) -> Vec<String> {
    game.board().rows().map(|row| row.iter().copied().map(symbol).collect()).collect()
}

fn welcome(session: &Session, entries: Vec<Entry>) -> Response {
    let Some(game) = session.games.arena() else { return Response::default() };
    let (Size { width, height }, goal) = (game.board().size(), game.goal.about());
    let mut intro =
        vec![format!("The Arena, {width} by {height}. {goal} Type help for the commands.")];
    intro.extend(game.seats.iter().zip(SeatId::all()).map(|(it, letter)| {
        format!("Seat {letter}: {}, {}, side {}.", it.team.name, it.occupant(), it.side)
    }));
    Response { intro, entries, prompt: prompt(session) }
}

pub(super) fn prompt(session: &Session) -> Vec<String> {
    let Some(game) = session.games.arena() else { return Vec::new() };
    match game.active() {
        Some(unit) if session.games.is_waiting() => {
            vec![format!("Waiting for {}.", game.seat_name(unit.id.seat))]
        }
        Some(unit) => vec![format!("To play: {}", game.describe(unit))],
        None => {
            let seats = game.seat_ids().map(|seat| game.seat_summary(seat));
            game.verdict()
                .into_iter()
                .chain(seats)
                .chain(["Type summary for what each unit did.".into()])
                .collect()
        }
    }
}
