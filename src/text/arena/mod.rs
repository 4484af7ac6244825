//! The arena by lines.

mod json;

use super::{
    Dialect, Response,
    words::{Words, relative, unknown},
};
use crate::{
    arena::*,
    controller::{ArenaOrder, Entry, Game, Session, entries},
    grid::Pos,
};

pub(super) const DIALECT: Dialect =
    Dialect { hear, state: json::state, welcome, help: HELP, elaborate: |_, _| {} };

const HELP: &str = "\
Orders for the unit whose turn it is: move X Y; use TALENT X Y, or use TALENT UNIT; advance; hold; end; undo.
Questions: status; order; talents; moves; targets; preview TALENT X Y; look X Y; map; log. 
Changes are told as HP and then inertia. Squares count from 0 0 at the north-west corner.";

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
    let frames = session.arena_order(words.finish(order)?).map_err(|why| why.to_string())?;
    Ok(Response { intro: Vec::new(), entries: entries(frames), prompt: prompt(session) })
}

fn aimed(game: &Match, words: &mut Words) -> Result<(Talent, Pos), String> {
    let talent = words.take("a talent, such as swing or bigger_bolt", |word| word.parse().ok())?;
    let named =
        |word: &str| game.fighters().iter().find(|it| it.id.to_string().eq_ignore_ascii_case(word));
    let at =
        if words.remaining() == 1 { words.take("a unit", named)?.pos } else { words.square()? };
    Ok((talent, at))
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
        "moves" => joined(game.destinations(unit()?).iter().map(|it| it.0.to_string()).collect()),
        "targets" => {
            let unit = unit()?;
            let told = |command| match command {
                Command::Use(_, at) => {
                    Some(format!("{} ({})", spell(command), relative(unit.pos, at)))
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
        "look" => game.describe_square(words.square()?),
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
    let mut intro = vec![format!("The Arena. {} Type help for the commands.", game.goal.about())];
    intro.extend(game.seats.iter().zip(SeatId::all()).map(|(it, letter)| {
        format!("Seat {letter}: {}, {}, side {}.", it.team.name, it.player, it.side)
    }));
    Response { intro, entries, prompt: prompt(session) }
}

fn prompt(session: &Session) -> Vec<String> {
    let told = session.arena().and_then(|game| match game.outcome() {
        Some(outcome) => Some(Event::Ended(outcome).to_string()),
        None => Some(format!("To play: {}", game.active()?.describe())),
    });
    told.into_iter().collect()
}
