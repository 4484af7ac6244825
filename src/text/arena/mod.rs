//! The arena by lines.

mod json;

use super::{
    Dialect, Response, usage,
    words::{Words, relative, unknown},
};
use crate::{
    arena::*,
    controller::{ArenaOrder, Entry, Game, Session, entries},
    grid::{Pos, Size},
};

pub(super) const DIALECT: Dialect = Dialect {
    hear,
    state: json::state,
    welcome,
    commands: usage::ARENA,
    conventions: "Changes are told as HP and then inertia. Squares count from 0 0 at the north-west corner.",
    elaborate: |_, _| {},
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
        "advance" => ArenaOrder::Advance,
        "undo" => ArenaOrder::Undo,
        "log" => return words.finish(Response::log(session, Game::Arena)),
        question => {
            return ask(game, question, &mut words)
                .and_then(|lines| words.finish(Response::answer(lines)));
        }
    };
    let subject = game.active().map_or_else(String::new, |unit| format!("{}: ", unit.id));
    let frames =
        session.arena_order(words.finish(order)?).map_err(|why| format!("{subject}{why}"))?;
    Ok(Response { intro: Vec::new(), entries: entries(frames), prompt: prompt(session) })
}

fn aimed(game: &Match, words: &mut Words) -> Result<(Talent, Pos), String> {
    let talent = words.take("a talent, such as swing or bigger_bolt", |word| word.parse().ok())?;
    Ok((talent, place(game, words)?))
}

fn place(game: &Match, words: &mut Words) -> Result<Pos, String> {
    let named =
        |word: &str| game.fighters().iter().find(|it| it.id.to_string().eq_ignore_ascii_case(word));
    if words.remaining() == 1 { Ok(words.take("a unit", named)?.pos) } else { words.square() }
}

/// A sentence for each row.
fn moves(game: &Match, unit: &Fighter) -> Vec<String> {
    let mut squares: Vec<_> = game.destinations(unit).into_iter().map(|(pos, _)| pos).collect();
    squares.sort_by_key(|pos| (pos.y, pos.x));
    let run = |run: &[Pos]| match run {
        [first, .., last] => format!("{} to {}", first.x, last.x),
        _ => run[0].x.to_string(),
    };
    let row = |row: &[Pos]| {
        let runs: Vec<_> = row.chunk_by(|a, b| a.x + 1 == b.x).map(run).collect();
        format!("Where y is {}, x can be {}.", row[0].y, runs.join(", or "))
    };
    let rows: Vec<_> = squares.chunk_by(|a, b| a.y == b.y).map(row).collect();
    if rows.is_empty() { vec![format!("{} has nowhere to move.", unit.id)] } else { rows }
}

fn ask(game: &Match, question: &str, words: &mut Words) -> Result<Vec<String>, String> {
    let unit = || game.active().ok_or(Refusal::Over.to_string());
    let joined = |items: Vec<String>| {
        vec![if items.is_empty() { "None.".into() } else { items.join(", ") + "." }]
    };
    Ok(match question {
        "status" => game.fighters().iter().map(Fighter::describe).collect(),
        "order" => joined(game.coming_order(12).iter().map(FighterId::to_string).collect()),
        "talents" => {
            unit()?.talents.iter().map(|it| format!("{}: {}", it.id(), it.about())).collect()
        }
        "moves" => moves(game, unit()?),
        "targets" => {
            let unit = unit()?;
            let told = |command| match command {
                Command::Use(_, at) => {
                    let whom =
                        game.fighter_at(at).map_or_else(String::new, |it| format!("{}, ", it.id));
                    Some(format!("{} ({whom}{})", spell(command), relative(unit.pos, at)))
                }
                _ => None,
            };
            joined(game.legal().into_iter().filter_map(told).collect())
        }
        "preview" => {
            let (talent, at) = aimed(game, words)?;
            let fight = game.preview(unit()?, talent, at).map_err(|why| why.to_string())?;
            let lines = fight.lines().into_iter().map(|line| line.to_string());
            [format!("At best, {}", fight.headline())].into_iter().chain(lines).collect()
        }
        "look" => game.describe_square(place(game, words)?),
        "map" => rows(game, |it| it.feature.symbol()),
        _ => return Err(unknown(question)),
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
        format!("Seat {letter}: {}, {}, side {}.", it.team.name, it.player, it.side)
    }));
    Response { intro, entries, prompt: prompt(session) }
}

fn prompt(session: &Session) -> Vec<String> {
    let told = session.arena().and_then(|game| match game.outcome() {
        Some(outcome) => {
            let ours = match (outcome, &game.human_sides()[..]) {
                (Outcome::Won(side), [own]) if side == *own => " You have won.",
                (Outcome::Won(_), [_]) => " You have lost.",
                _ => "",
            };
            Some(format!("{}{ours}", Event::Ended(outcome)))
        }
        None => Some(format!("To play: {}", game.active()?.describe())),
    });
    told.into_iter().collect()
}
