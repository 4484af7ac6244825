//! A match, as bots get it.

use serde_json::{Value, json};

use super::{rows, spell};
use crate::{arena::*, controller::Session, grid::Region};

pub fn state(session: &Session) -> Value {
    let Some(game) = session.games.arena() else { return json!({}) };
    let outcome = game.outcome().map(|outcome| match outcome {
        Outcome::Draw => "draw",
        Outcome::Won(side) if side == game.home_side() => "won",
        Outcome::Won(_) => "lost",
    });
    let commands = if session.games.is_waiting() { Vec::new() } else { game.legal() };
    let mut legal: Vec<_> = commands.iter().copied().map(spell).collect();
    legal.extend(
        game.active().map(|_| if session.games.is_waiting() { "wait" } else { "advance" }.into()),
    );
    let seat = |(seat, id): (&Seat, SeatId)| json!({ "seat": id.letter(), "player": seat.player.to_string(), "member": seat.member, "side": seat.side.0 });
    legal.extend(session.games.can_undo_move().then(|| "undo".into()));
    let threatened = game.active().map(|unit| game.threats(game.opponents(unit)).strikes);
    json!({
        "game": "arena",
        "seed": game.seed,
        "turn": game.clock().round,
        "outcome": outcome,
        "score": null,
        "pending": null,
        "map": rows(game, |it| it.feature.symbol()),
        "heights": rows(game, |it| char::from(b'0' + it.height)),
        "visible": game.board().size().squares().collect::<Vec<_>>(),
        "units": game.fighters().iter().map(|it| unit(game, it)).collect::<Vec<_>>(),
        "active": game.active().map(|it| it.id.to_string()),
        "order": game.coming_order(12).iter().map(FighterId::to_string).collect::<Vec<_>>(),
        "legal": legal,
        "seats": game.seats.iter().zip(SeatId::all()).map(seat).collect::<Vec<_>>(),
        "attacks": commands.into_iter().filter_map(|it| attack(game, it)).collect::<Vec<_>>(),
        "threatened": threatened.iter().flat_map(Region::iter).collect::<Vec<_>>(),
        "summary": game.outcome().map(|_| summary(game)),
    })
}

fn unit(game: &Match, unit: &Fighter) -> Value {
    json!({
        "id": unit.id.to_string(),
        "name": game.name(unit.id),
        "role": unit.kit.role().to_string(),
        "side": if game.side(unit.id) == game.home_side() { "squad" } else { "enemy" },
        "seat": unit.id.seat.letter(),
        "x": unit.pos.x,
        "y": unit.pos.y,
        "health": unit.hp,
        "max_health": unit.max_hp,
        "inertia": unit.inertia,
        "move": game.movement(unit),
        "pace": unit.pace(),
        "condition": unit.condition,
        "talents": unit.kit,
    })
}

fn attack(game: &Match, command: Command) -> Option<Value> {
    let (Command::Use(talent, at), unit) = (command, game.active()?) else { return None };
    let touched =
        game.odds(unit, unit.usable_action(talent).ok()?, at).ok()?.into_iter().map(|odds| {
            let Odds { unit, chance, damage, fatal, backlash, .. } = odds;
            json!({
                "target": unit.to_string(), "chance": chance, "damage": [damage.low, damage.high],
                "fatal": fatal, "backlash": backlash,
            })
        });
    Some(json!({ "command": spell(command), "touches": touched.collect::<Vec<_>>() }))
}

fn summary(game: &Match) -> Vec<Value> {
    let everyone = game.seat_ids().flat_map(|seat| game.ranked_deeds(seat));
    let entry = |(id, deeds): (FighterId, Deeds)| {
        let mut entry = json!(deeds);
        entry["id"] = json!(id.to_string());
        entry
    };
    everyone.map(entry).collect()
}
