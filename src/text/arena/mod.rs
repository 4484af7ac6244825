//! The arena by lines.

mod json;
mod questions;

use super::{Dialect, Response, usage, words::Words};
use crate::{
    arena::*,
    controller::{ArenaOrder, Entry, Game, Session, Weight, entries},
    grid::{Pos, Size},
    plain::printable,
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
    let game = session.arena().ok_or("no match is in progress")?;
    let (verb, mut words) = Words::of(line)?;
    let order = match verb.as_str() {
        "move" => ArenaOrder::Command(Command::Move(words.square()?)),
        "use" => aimed(game, &mut words)
            .map(|(talent, at)| ArenaOrder::Command(Command::Use(talent, at)))?,
        "hold" => ArenaOrder::Command(Command::Hold),
        "end" => ArenaOrder::Command(Command::End),
        "advance" | "auto" => ArenaOrder::Advance,
        "undo" => ArenaOrder::Undo,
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

fn place(game: &Match, words: &mut Words) -> Result<Pos, String> {
    if words.starts_with_a_number() {
        return words.square();
    }
    let wanted = words.take_rest().join(" ").to_lowercase();
    let is_it = |unit: &&Fighter| {
        [Some(unit.id.to_string()), game.name(unit.id)]
            .into_iter()
            .flatten()
            .any(|it| it.to_lowercase() == wanted)
    };
    game.fighters().iter().find(is_it).map(|unit| unit.pos).ok_or_else(|| match wanted.as_str() {
        "" => "expected a unit, such as B1, or a square as x y".into(),
        _ => format!(
            "no unit called \"{}\" is standing; try status, or a square as x y",
            printable(&wanted, 30)
        ),
    })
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
    let Some(game) = session.arena() else { return Response::default() };
    let (Size { width, height }, goal) = (game.board().size(), game.goal.about());
    let mut intro =
        vec![format!("The Arena, {width} by {height}. {goal} Type help for the commands.")];
    intro.extend(game.seats.iter().zip(SeatId::all()).map(|(it, letter)| {
        format!("Seat {letter}: {}, {}, side {}.", it.team.name, it.sitter(), it.side)
    }));
    Response { intro, entries, prompt: prompt(session) }
}

pub(super) fn prompt(session: &Session) -> Vec<String> {
    let Some(game) = session.arena() else { return Vec::new() };
    match game.active() {
        Some(unit) if session.is_waiting() => {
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
