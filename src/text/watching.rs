//! Another member's game, as a watcher hears it.

use serde::Serialize;

use super::{Elaborate, Response, json_terms::Coordinates};
use crate::{
    controller::{ClubError, Entry, Game, Session, WatchedPicture, Watcher, Weight},
    grid::Pos,
    mission::{Terrain, Trace},
};

const HELP: &str = "Type status to list the units, map to see the map, log to see what has happened, or stop to stop watching.";

pub const ELABORATE: Elaborate = |_, news| news.retain(|entry| entry.weight != Weight::Detail);

pub fn welcome(watcher: &Watcher) -> Response {
    let intro = vec![format!("Watching {}. {HELP}", watcher.heading())];
    Response { intro, prompt: status(watcher), entries: Vec::new() }
}

pub fn hear(watcher: &Watcher, line: &str) -> Result<Response, String> {
    Ok(Response::answer(match line.trim().to_lowercase().as_str() {
        "status" => [vec![format!("{}.", watcher.heading())], status(watcher)].concat(),
        "log" if watcher.log.newest_first().next().is_none() => {
            vec!["Nothing has happened yet.".into()]
        }
        "log" => watcher.log.newest_first().rev().map(|entry| entry.text.clone()).collect(),
        "map" if watcher.latest.is_none() => vec!["There is no map to see right now.".into()],
        "map" => map(watcher),
        "help" => vec![HELP.into()],
        _ => {
            return Err(
                "you cannot give orders while watching; try status, map, log or stop".into()
            );
        }
    }))
}

/// Returns what has happened since the last look, and a notice if the member has turned to something
/// else.
pub fn news(watcher: &mut Watcher, session: &Session) -> Option<Response> {
    let before = Activity::of(watcher);
    let mut entries = watcher.look(session.archive.record())?;
    if Activity::of(watcher) != before {
        entries.push(Entry::notice(format!("{}.", watcher.heading())));
    }
    if entries.is_empty() { None } else { Some(Response::of(entries)) }
}

/// What a member is doing. It leaves out the turn, since a new turn needs no notice.
#[derive(PartialEq)]
struct Activity {
    game: Option<Game>,
    title: String,
    is_mid_game: bool,
}

impl Activity {
    fn of(watcher: &Watcher) -> Result<Self, ClubError> {
        let presence = watcher.status.clone()?;
        Ok(Self { game: presence.game, title: presence.name, is_mid_game: presence.turn.is_some() })
    }
}

fn picture(watcher: &Watcher) -> Option<&WatchedPicture> {
    watcher.latest.as_ref().map(|frame| &frame.picture)
}

struct UnitInView {
    id: String,
    name: String,
    pos: Pos,
    health: i32,
}

fn units_in_view(watcher: &Watcher) -> Vec<UnitInView> {
    let name_of = |label| watcher.title.as_ref()?.cast.get(&label).cloned();
    match picture(watcher) {
        Some(WatchedPicture::Mission(scene)) => {
            let in_view = scene.pieces.iter().filter(|piece| piece.trace == Trace::InView);
            let units = in_view.map(|piece| UnitInView {
                id: piece.label.to_string(),
                name: name_of(piece.label).unwrap_or_else(|| piece.class.to_string()),
                pos: piece.pos,
                health: piece.health.now(),
            });
            units.collect()
        }
        Some(WatchedPicture::Arena(picture)) => {
            let units = picture.pawns.iter().map(|pawn| UnitInView {
                id: pawn.id.to_string(),
                name: pawn.role.to_string(),
                pos: pawn.pos,
                health: pawn.hp,
            });
            units.collect()
        }
        None => Vec::new(),
    }
}

fn status(watcher: &Watcher) -> Vec<String> {
    let mut lines: Vec<_> = watcher.briefing().collect();
    for UnitInView { id, name, pos, health } in units_in_view(watcher) {
        lines.push(format!("{name} {id} at {pos}, health {health}."));
    }
    lines
}

fn map(watcher: &Watcher) -> Vec<String> {
    match picture(watcher) {
        Some(WatchedPicture::Mission(scene)) => {
            let symbol = |known: &Option<Terrain>| known.map_or(' ', |ground| ground.symbol());
            scene.map.rows().map(|row| row.iter().map(symbol).collect()).collect()
        }
        Some(WatchedPicture::Arena(picture)) => {
            let rows = picture.board.rows();
            rows.map(|row| row.iter().map(|square| square.feature.symbol()).collect()).collect()
        }
        None => Vec::new(),
    }
}

/// What the watched member can see. Only while watching do replies come unasked.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct WatchState {
    /// The name of the member who is being watched.
    member: String,
    /// What that member is doing, in words.
    doing: String,
    /// The turn of their mission or the round of their match, while one is in progress.
    turn: Option<u32>,
    /// What their game is about, in sentences.
    briefing: Vec<String>,
    /// The rows of the ground, with a space for an unknown square. It is empty between games.
    map: Vec<String>,
    /// The units in view.
    units: Vec<WatchedUnit>,
    /// This is always `["stop"]`.
    legal: Vec<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct WatchedUnit {
    /// The unit's label.
    id: String,
    /// A trooper's name, or any other unit's class or role.
    name: String,
    #[serde(flatten)]
    at: Coordinates,
    /// The health that the unit has left.
    health: i32,
}

impl WatchState {
    pub fn of(watcher: &Watcher) -> Self {
        let unit =
            |UnitInView { id, name, pos, health }| WatchedUnit { id, name, at: pos.into(), health };
        Self {
            member: watcher.member.to_string(),
            doing: watcher.heading(),
            turn: watcher.status.as_ref().ok().and_then(|presence| presence.turn),
            briefing: watcher.briefing().collect(),
            map: map(watcher),
            units: units_in_view(watcher).into_iter().map(unit).collect(),
            legal: vec!["stop"],
        }
    }
}
