//! A match, as bots get it.

use serde_json::{Value, json};

use super::{rows, spell};
use crate::{arena::*, controller::Session};

pub fn state(session: &Session) -> Value {
    let Some(game) = session.arena() else { return json!({}) };
    let own = game.human_sides().first().copied().or(game.seats.first().map(|it| it.side));
    let outcome = game.outcome().map(|outcome| match outcome {
        Outcome::Draw => "draw",
        Outcome::Won(side) if Some(side) == own => "won",
        Outcome::Won(_) => "lost",
    });
    let unit = |it: &Fighter| {
        json!({
            "id": it.id.to_string(), "side": if Some(game.seat(it.id).side) == own { "squad" } else { "enemy" },
            "seat": it.id.seat.letter(), "x": it.pos.x, "y": it.pos.y, "health": it.hp, "max_health": it.max_hp(),
            "inertia": it.inertia, "condition": it.condition, "talents": it.talents,
        })
    };
    let mut legal: Vec<_> = game.legal().into_iter().map(spell).collect();
    legal.extend(game.active().map(|_| "advance".into()));
    legal.extend(session.can_undo_move().then(|| "undo".into()));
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
        "units": game.fighters().iter().map(unit).collect::<Vec<_>>(),
        "active": game.active().map(|it| it.id.to_string()),
        "order": game.coming_order(12).iter().map(FighterId::to_string).collect::<Vec<_>>(),
        "legal": legal,
    })
}
