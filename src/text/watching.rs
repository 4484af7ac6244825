//! Another member's game, as a watcher hears it.

use serde_json::{Value, json};

use super::{Elaborate, Response};
use crate::{
    controller::{Entry, Session, WatchedPicture, Watcher, Weight},
    grid::Pos,
    mission::Trace,
};

const HOW: &str =
    "Type status for who is where, map for the ground, log for what you have seen, or stop.";

pub const ELABORATE: Elaborate = |_, news| news.retain(|entry| entry.weight != Weight::Detail);

pub fn welcome(watcher: &Watcher) -> Response {
    let intro = vec![format!("Watching {}. {HOW}", watcher.heading())];
    Response { intro, prompt: status(watcher), entries: Vec::new() }
}

pub fn hear(watcher: &Watcher, line: &str) -> Result<Response, String> {
    Ok(Response::answer(match line.trim().to_lowercase().as_str() {
        "status" => [vec![format!("{}.", watcher.heading())], status(watcher)].concat(),
        "log" if watcher.log.newest_first().next().is_none() => {
            vec!["Nothing has happened yet.".into()]
        }
        "log" => watcher.log.newest_first().rev().map(|entry| entry.text.clone()).collect(),
        "map" if watcher.latest.is_none() => vec!["There is no map to see just now.".into()],
        "map" => map(watcher),
        "help" => vec![HOW.into()],
        _ => return Err("a watcher gives no orders; try status, map, log or stop".into()),
    }))
}

/// It says when the member turns to something else, and not at every turn.
pub fn news(watcher: &mut Watcher, session: &Session) -> Option<Response> {
    let occupation =
        |watcher: &Watcher| watcher.status.clone().map(|it| (it.game, it.name, it.turn.is_some()));
    let (before, mut entries) = (occupation(watcher), watcher.look(session.archive.record())?);
    if occupation(watcher) != before {
        entries.push(Entry::notice(format!("{}.", watcher.heading())));
    }
    (!entries.is_empty()).then(|| Response::of(entries))
}

struct Unit {
    id: String,
    what: String,
    pos: Pos,
    health: i32,
}

/// Those in view.
fn units(watcher: &Watcher) -> Vec<Unit> {
    let cast = watcher.title.as_ref().map(|title| &title.cast);
    match watcher.latest.as_ref().map(|frame| &frame.picture) {
        Some(WatchedPicture::Mission(scene)) => {
            (scene.pieces.iter().filter(|piece| piece.trace == Trace::InView))
                .map(|it| Unit {
                    id: it.label.to_string(),
                    what: cast
                        .and_then(|cast| cast.get(&it.label))
                        .cloned()
                        .unwrap_or(it.class.to_string()),
                    pos: it.pos,
                    health: it.health.now(),
                })
                .collect()
        }
        Some(WatchedPicture::Arena(picture)) => (picture.pawns.iter())
            .map(|it| Unit {
                id: it.id.to_string(),
                what: it.role.to_string(),
                pos: it.pos,
                health: it.hp,
            })
            .collect(),
        None => Vec::new(),
    }
}

fn status(watcher: &Watcher) -> Vec<String> {
    let sentence =
        |Unit { id, what, pos, health }| format!("{what} {id} at {pos}, health {health}.");
    watcher.briefing().chain(units(watcher).into_iter().map(sentence)).collect()
}

fn map(watcher: &Watcher) -> Vec<String> {
    match watcher.latest.as_ref().map(|frame| &frame.picture) {
        Some(WatchedPicture::Mission(scene)) => scene
            .map
            .rows()
            .map(|row| row.iter().map(|it| it.map_or(' ', |ground| ground.symbol())).collect())
            .collect(),
        Some(WatchedPicture::Arena(picture)) => picture
            .board
            .rows()
            .map(|row| row.iter().map(|it| it.feature.symbol()).collect())
            .collect(),
        None => Vec::new(),
    }
}

pub fn state(watcher: &Watcher) -> Value {
    let unit = |Unit { id, what, pos, health }| json!({ "id": id, "name": what, "x": pos.x, "y": pos.y, "health": health });
    json!({
        "game": "watch",
        "member": watcher.member.to_string(),
        "doing": watcher.heading(),
        "turn": watcher.status.as_ref().ok().and_then(|presence| presence.turn),
        "briefing": watcher.briefing().collect::<Vec<_>>(),
        "map": map(watcher),
        "units": units(watcher).into_iter().map(unit).collect::<Vec<_>>(),
        "legal": ["stop"],
    })
}
