//! This is how a match is played by lines.

pub(super) mod json;
mod questions;

use std::time::Duration;

use super::{
    Response,
    commands::{ArenaQuestion, ArenaVerb, TextCommand},
    spoken::with_arena_commands,
    whole_log,
    words::{LONGEST_QUOTE, Words, unknown},
};
use crate::{
    arena::{Command, Fighter, FighterId, Match, SeatId, Square, Talent},
    coach,
    controller::{ArenaOrder, Entry, Game, Session, Weight, entries},
    grid::{Pos, Size},
    plain::{is_same_name, printable, roughly},
};

/// Obeys or answers a line, of which `word` is the first word and `words` are the rest.
pub(super) fn hear(
    session: &mut Session,
    word: &str,
    mut words: Words,
) -> Result<Response, String> {
    if let Some(challenge) = session.games.challenge() {
        if ArenaQuestion::named(word) == Some(ArenaQuestion::Status) {
            return words.finish(Response::answer(prompt(session)));
        }
        return Err(format!("no match has begun. {}", challenge.describe().trim_end_matches('.')));
    }
    let game = session.games.arena().ok_or("no match is in progress")?;
    if let Some(question) = ArenaQuestion::named(word) {
        let log = || whole_log(session, Game::Arena);
        let answer = questions::ask(game, question, &mut words, log)?;
        return words.finish(Response::answer(answer));
    }
    let verb = ArenaVerb::named(word).ok_or_else(|| unknown(word))?;
    let order = read_order(game, verb, words)?;
    let subject = game.active_local_unit().map(|unit| format!("{}: ", unit.id)).unwrap_or_default();
    let frames = session.arena_order(order).map_err(|why| format!("{subject}{why}"))?;
    Ok(Response { intro: Vec::new(), entries: entries(frames), prompt: prompt(session) })
}

fn read_order(game: &Match, verb: ArenaVerb, mut words: Words) -> Result<ArenaOrder, String> {
    let order = match verb {
        ArenaVerb::Move => ArenaOrder::Command(Command::Move(words.square()?)),
        ArenaVerb::Use => {
            let (talent, target) = aimed(game, &mut words)?;
            ArenaOrder::Command(Command::Use(talent, target))
        }
        ArenaVerb::Hold => ArenaOrder::Command(Command::Hold),
        ArenaVerb::End => ArenaOrder::Command(Command::End),
        ArenaVerb::Advance => ArenaOrder::Advance,
        ArenaVerb::Undo => ArenaOrder::Undo,
        // In a shared match, the conversation does the waiting before the line gets here.
        ArenaVerb::Wait => {
            words.expect_end()?;
            return Err("there is nobody to wait for; to pass the turn, type end".into());
        }
    };
    words.finish(order)
}

/// Reads a talent, and the square that it is aimed at.
fn aimed(game: &Match, words: &mut Words) -> Result<(Talent, Pos), String> {
    let talent = words.take("a talent, such as swing or bigger_bolt", |word| word.parse().ok())?;
    Ok((talent, place(game, words)?))
}

/// Reads the rest of a line as a square or a unit. A square or a label comes before any name, so that
/// the name of a unit cannot turn an order aside.
fn place(game: &Match, words: &mut Words) -> Result<Pos, String> {
    let starts_with_a_number = words.starts_with_a_number();
    let square = read_only_a_square(words.clone());
    let wanted = words.take_rest().join(" ");
    if square.is_ok() {
        return square;
    }
    match units_called(game, &wanted).as_slice() {
        [only] => Ok(only.pos),
        [] if starts_with_a_number => square,
        [] if wanted.is_empty() => Err("expected a unit, such as B1, or a square as x y".into()),
        [] => Err(format!(
            "no unit called \"{}\" is standing; try status, or a square as x y",
            printable(&wanted, LONGEST_QUOTE)
        )),
        several => {
            let mut labels: Vec<_> = several.iter().map(|unit| unit.id.to_string()).collect();
            labels.sort();
            Err(format!("more than one unit has that name; try {}", labels.join(" or ")))
        }
    }
}

fn read_only_a_square(mut words: Words) -> Result<Pos, String> {
    let square = words.square()?;
    words.finish(square)
}

/// Finds the standing units that have this label, or this name with or without their label before it.
fn units_called<'a>(game: &'a Match, wanted: &str) -> Vec<&'a Fighter> {
    let standing = || game.fighters().iter();
    // The label of a unit that has fallen does not pass to one that is named after it.
    if let Some(id) = all_labels(game).find(|id| id.to_string().eq_ignore_ascii_case(wanted)) {
        return standing().filter(|unit| unit.id == id).collect();
    }
    if let Some(unit) = standing().find(|unit| is_same_name(&game.unit_label(unit.id), wanted)) {
        return vec![unit];
    }
    standing()
        .filter(|unit| game.name(unit.id).is_some_and(|name| is_same_name(&name, wanted)))
        .collect()
}

/// Lists every unit that started the match, whether or not it is still standing.
fn all_labels(game: &Match) -> impl Iterator<Item = FighterId> {
    SeatId::all().zip(&game.seats).flat_map(|(seat, taken)| {
        (1..).take(taken.team.units.len()).map(move |number| FighterId { seat, number })
    })
}

/// Returns the line that is read as this command.
fn spell(command: Command) -> String {
    match command {
        Command::Move(to) => format!("{} {to}", ArenaVerb::Move),
        Command::Use(talent, at) => format!("{} {} {at}", ArenaVerb::Use, talent.id()),
        Command::Hold => ArenaVerb::Hold.to_string(),
        Command::End => ArenaVerb::End.to_string(),
    }
}

fn rows(game: &Match, symbol: fn(Square) -> char) -> Vec<String> {
    game.board().rows().map(|row| row.iter().copied().map(symbol).collect()).collect()
}

/// Leaves out the transforms, which are in the preview and the whole log, and the verdict, which is in
/// the prompt.
pub(super) fn elaborate(news: &mut Vec<Entry>) {
    news.retain(|entry| entry.weight != Weight::Detail && !entry.ends_the_game());
}

pub(super) fn welcome(session: &Session, entries: Vec<Entry>) -> Response {
    let Some(game) = session.games.arena() else {
        return Response { prompt: prompt(session), ..Response::of(entries) };
    };
    let Size { width, height } = game.board().size();
    let goal = game.goal.about();
    let mut intro = vec![format!(
        "This is the Arena, the Cadre's holographic sparring hall. The board is {width} by {height}. {goal} Type help for the commands."
    )];
    for (seat, letter) in game.seats.iter().zip(SeatId::all()) {
        let team = &seat.team.name;
        intro.push(format!("Player {letter}: {team}, {}, side {}.", seat.occupant(), seat.side));
    }
    Response { intro, entries, prompt: prompt(session) }
}

/// Says whose move it is, or how the match ended.
pub(super) fn prompt(session: &Session) -> Vec<String> {
    if let Some(challenge) = session.games.challenge() {
        return vec![
            format!("This challenge: {}.", challenge.describe_terms()),
            challenge.describe(),
        ];
    }
    let Some(game) = session.games.arena() else { return Vec::new() };
    let Some(unit) = game.active() else { return describe_ending(session, game) };
    let time_left = session.time_for_the_move();
    if session.games.is_waiting() {
        let name = game.seat_name(unit.id.seat);
        vec![match time_left {
            Some(Duration::ZERO) => format!("{name} is out of time. Type claim to take the win."),
            Some(time) => format!("Waiting for {name}, who has {} left.", roughly(time)),
            None => format!("Waiting for {name}."),
        }]
    } else {
        let instruction = session
            .games
            .arena_drill()
            .map(|step| with_arena_commands(coach::arena_instruction(step)));
        let coaching = instruction.map(|instruction| format!("Coach: {instruction}"));
        let clock = time_left.map(|time| format!("You have {} for this move.", roughly(time)));
        [format!("To play: {}", game.describe(unit))]
            .into_iter()
            .chain(coaching)
            .chain(clock)
            .collect()
    }
}

fn describe_ending(session: &Session, game: &Match) -> Vec<String> {
    let mut lines: Vec<_> = game.verdict().into_iter().collect();
    lines.extend(game.seat_ids().map(|seat| game.seat_summary(seat)));
    lines.push("Type summary for what each unit did.".into());
    if session.rematch_terms().is_some() {
        lines.push("Type rematch to play again, or rematch team NAME.".into());
    }
    lines
}
