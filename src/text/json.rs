//! A reply as a line of JSON.
//!
//! These types and those in each game's `json.rs` are the protocol. Their comments are published as
//! the descriptions in `docs/schema.json`, so they are written for the author of a bot.

use serde::Serialize;

use super::{
    arena::json::{ChallengeState, MatchState},
    mission::json::MissionState,
    tour::json::{BaseState, TourState},
    watching::WatchState,
};
use crate::{
    controller::{Club, Entry, EventKind, Facts, Game, Session, Standing, Watcher},
    plain::harmless,
};

/// An event's text is cut to this many characters.
const LONGEST_TEXT: usize = 2000;

/// One line of JSON play.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct JsonReply {
    /// Whether the line was accepted. A refused line changes nothing.
    ok: bool,
    /// Why the line was refused.
    error: Option<String>,
    /// What is not being saved and why, for as long as that lasts.
    warning: Option<String>,
    /// What has happened since the last reply, or the lines of the answer to a question.
    events: Vec<Event>,
    #[serde(flatten)]
    game: GameState,
    /// The tour in hand. It is present between its missions and during them.
    #[serde(skip_serializing_if = "Option::is_none")]
    tour: Option<TourState>,
    /// What concerns this player in the club.
    club: ClubState,
}

impl JsonReply {
    /// Makes the reply to a player, given what their line led to or why it was refused.
    pub(super) fn playing(session: &Session, result: Result<&[Entry], &str>) -> Self {
        let games = &session.games;
        let tour = if games.playing() == Game::Tour { games.tour() } else { None };
        Self { tour: tour.map(TourState::of), ..Self::new(session, GameState::of(session), result) }
    }

    pub(super) fn watching(
        session: &Session,
        watcher: &Watcher,
        result: Result<&[Entry], &str>,
    ) -> Self {
        Self::new(session, GameState::Watch(WatchState::of(watcher)), result)
    }

    fn new(session: &Session, game: GameState, result: Result<&[Entry], &str>) -> Self {
        Self {
            ok: result.is_ok(),
            error: result.err().map(String::from),
            warning: session.warning(),
            events: result.unwrap_or_default().iter().map(Event::of).collect(),
            game,
            tour: None,
            club: ClubState::of(session),
        }
    }

    pub(super) fn to_line(&self) -> serde_json::Result<String> {
        Ok(harmless(&serde_json::to_string(self)?))
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "game", rename_all = "snake_case")]
enum GameState {
    /// No game is in hand.
    Menu(MenuState),
    /// A mission is in hand. It may be a daily, or part of a tour.
    Mission(Box<MissionState>),
    /// A match is in hand.
    Arena(Box<MatchState>),
    /// A shared match is waiting for members to answer, or has been called off.
    Challenge(ChallengeState),
    /// A tour is between its missions, or over.
    Tour(BaseState),
    /// Another member is being watched.
    Watch(WatchState),
}

impl GameState {
    fn of(session: &Session) -> Self {
        let games = &session.games;
        if games.playing() == Game::Arena
            && let Some(game) = games.arena()
        {
            Self::Arena(Box::new(MatchState::of(game, session)))
        } else if let (Game::Arena, Some(challenge)) = (games.playing(), games.challenge()) {
            Self::Challenge(ChallengeState::of(challenge))
        } else if let Some(tour) = games.tour_at_base() {
            Self::Tour(BaseState::of(tour))
        } else if let Some(mission) = games.mission() {
            Self::Mission(Box::new(MissionState::of(mission, session)))
        } else {
            Self::Menu(MenuState::default())
        }
    }
}

/// The fields that a bot's loop reads in every game.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct MenuState {
    /// This is always null.
    outcome: (),
    /// This is always null.
    pending: (),
    /// This is always empty, since the menu's commands are not listed.
    legal: Vec<String>,
}

/// Something that has happened. A fact is present only if it applies and the player knows it.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Event {
    /// What kind of event it is.
    kind: EventKind,
    /// The event in words, which may change between versions.
    text: String,
    /// The id of the unit that acted.
    #[serde(skip_serializing_if = "Option::is_none")]
    actor: Option<String>,
    /// The id of the unit that it was done to.
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<String>,
    /// The column where it happened. In an attack this is the target's.
    #[serde(skip_serializing_if = "Option::is_none")]
    x: Option<i16>,
    /// The row where it happened. In an attack this is the target's.
    #[serde(skip_serializing_if = "Option::is_none")]
    y: Option<i16>,
    /// An attack's chance to hit, in percent.
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<i32>,
    /// The health that the target lost. In a match it is below 0 for healing.
    #[serde(skip_serializing_if = "Option::is_none")]
    damage: Option<i32>,
}

impl Event {
    fn of(entry: &Entry) -> Self {
        let Facts { actor, target, at, chance, damage } = entry.facts;
        Self {
            kind: entry.kind.clone(),
            text: harmless(&entry.text).chars().take(LONGEST_TEXT).collect(),
            actor: actor.map(|unit| unit.to_string()),
            target: target.map(|unit| unit.to_string()),
            x: at.map(|pos| pos.x),
            y: at.map(|pos| pos.y),
            chance,
            damage,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ClubState {
    /// How many members are watching this player.
    watchers: usize,
    /// The names of those members.
    watched_by: Vec<String>,
    /// This player's invitations, shared matches and co-op missions.
    matches: Vec<SharedGame>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct SharedGame {
    /// The number that `join`, `decline` and `claim` take.
    number: usize,
    /// Who plays whom, or the name of the mission.
    name: String,
    /// The stakes, the teams, the goal and the clock, or the kind of mission, in words.
    terms: String,
    /// Whether it is waiting for this player.
    awaits_you: bool,
    /// Whether it is a co-op mission, and not a match.
    co_op: bool,
    /// Whether this player has yet to accept or decline it.
    invitation: bool,
    /// Whether `claim` would win it.
    claimable: bool,
}

impl ClubState {
    fn of(session: &Session) -> Self {
        let matches = session.shared_games().zip(1..).map(|(shared, number)| SharedGame {
            number,
            name: shared.name.clone(),
            terms: shared.terms.clone(),
            awaits_you: shared.awaits_us(),
            co_op: shared.game == Game::Mission,
            invitation: shared.is_an_invitation(),
            claimable: matches!(shared.standing, Standing::OutOfTime { .. }),
        });
        let watchers = session.club.as_ref().map(Club::watchers).unwrap_or_default();
        Self {
            watchers: watchers.len(),
            watched_by: watchers.iter().map(ToString::to_string).collect(),
            matches: matches.collect(),
        }
    }
}
