//! Games are started, resumed and abandoned here.

use thiserror::Error;

use super::Drill;
use crate::{
    arena::{self, Player, Team},
    controller::{Entry, Game, Scoring, Session, SessionError},
    dice::fresh_seed,
    mission,
    scenario::{self, Spec},
    tour::{Seeding, Terms},
};

/// A request to put a game in hand. A new mission or match keeps the one that it replaces under Load.
pub enum GameRequest {
    /// Turns to a game that is in progress.
    Resume(Game),
    /// Starts the mission that is given to a newcomer, with the coach.
    FirstMission,
    NewMission(Spec),
    /// Starts a mission and invites these members of the club to it. With none, it is played alone.
    NewMissionWith(Spec, Vec<String>),
    MissionFile(Box<mission::Setup>, Vec<String>),
    Drill(Drill),
    /// Turns to the match in progress, or else to a shared match that is waiting in the club.
    ResumeMatch,
    /// Resumes a match if there is one, and otherwise starts the [`usual_match`].
    AnyMatch,
    NewMatch(arena::Setup),
    /// Resumes the tour if there is one, and otherwise starts one on the default terms.
    AnyTour,
    /// Starts a tour, unless one is in progress.
    NewTour(Terms),
    /// Starts a tour, and records any that is in progress as abandoned.
    ReplaceTour(Terms),
    /// Resumes an unfinished daily, and otherwise starts today's.
    Daily,
}

#[derive(Debug, Error)]
pub enum GameRefusal {
    #[error("that game is not in progress")]
    NothingToResume,
    #[error("no game is in progress")]
    NothingToAbandon,
    /// Each front end adds its own way of giving the tour up.
    #[error("a tour is in progress")]
    TourInProgress,
    /// The generator cannot meet the choices, and this says why.
    #[error("{0}")]
    ImpossibleMission(String),
    #[error(transparent)]
    Session(#[from] SessionError),
}

impl GameRequest {
    /// Carries out the request, and returns what has happened in the game that is yet to be shown.
    pub fn submit(self, session: &mut Session) -> Result<Vec<Entry>, GameRefusal> {
        match self {
            Self::Resume(game) => resume(session, game),
            Self::FirstMission => {
                Ok(session.start_coached_mission(scenario::first_mission(fresh_seed()))?)
            }
            Self::NewMission(spec) => Self::NewMissionWith(spec, Vec::new()).submit(session),
            Self::NewMissionWith(spec, friends) => {
                scenario::check(&spec).map_err(GameRefusal::ImpossibleMission)?;
                Ok(start_mission(session, scenario::generate(&spec), Scoring::Recorded, &friends)?)
            }
            Self::MissionFile(setup, friends) => {
                Ok(start_mission(session, *setup, Scoring::File, &friends)?)
            }
            Self::Drill(Drill::Mission(setup)) => {
                Ok(session.start_mission(*setup, Scoring::Drill)?)
            }
            Self::Drill(Drill::Arena) => Ok(session.start_arena_drill()?),
            Self::ResumeMatch => session.resume_match()?.ok_or(GameRefusal::NothingToResume),
            Self::AnyMatch => match session.resume_match()? {
                Some(news) => Ok(news),
                None => Ok(session.start_match(usual_match())?),
            },
            Self::NewMatch(setup) => Ok(session.start_match(setup)?),
            Self::AnyTour => resume_or_start_tour(session),
            Self::NewTour(terms) => {
                check_no_tour(session)?;
                start_tour(session, terms)
            }
            Self::ReplaceTour(terms) => start_tour(session, terms),
            Self::Daily => Ok(session.take_up_daily()?),
        }
    }
}

fn start_mission(
    session: &mut Session,
    setup: mission::Setup,
    scoring: Scoring,
    friends: &[String],
) -> Result<Vec<Entry>, SessionError> {
    if friends.is_empty() {
        session.start_mission(setup, scoring)
    } else {
        session.start_co_op(setup, scoring, friends)
    }
}

fn resume(session: &mut Session, game: Game) -> Result<Vec<Entry>, GameRefusal> {
    if !session.games.in_progress(game) {
        return Err(GameRefusal::NothingToResume);
    }
    session.turn_to(game);
    Ok(Vec::new())
}

fn resume_or_start_tour(session: &mut Session) -> Result<Vec<Entry>, GameRefusal> {
    if session.games.in_progress(Game::Tour) {
        resume(session, Game::Tour)
    } else {
        let terms = Terms { seed: fresh_seed(), seeding: Seeding::Drawn, ..Terms::default() };
        start_tour(session, terms)
    }
}

fn start_tour(session: &mut Session, terms: Terms) -> Result<Vec<Entry>, GameRefusal> {
    session.start_tour(terms)?;
    Ok(Vec::new())
}

/// Refuses if a new tour would take the place of one in progress, which cannot be kept under Load.
pub fn check_no_tour(session: &Session) -> Result<(), GameRefusal> {
    if session.games.in_progress(Game::Tour) { Err(GameRefusal::TourInProgress) } else { Ok(()) }
}

/// Sets up a match between the player and the computer, with every other choice at its default.
pub fn usual_match() -> arena::Setup {
    let mut setup = arena::Setup::new(fresh_seed());
    setup.seat(Player::Human);
    // A few strong units make a quicker and kinder first match than many weak ones.
    let smallest = Team::ready_made().into_iter().min_by_key(|team| team.units.len());
    if let Some(team) = smallest {
        setup.seats[0].team = team;
    }
    setup.seat(Player::Computer);
    setup
}

/// It displays as what the player is told afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum GivenUp {
    #[strum(to_string = "The game is abandoned.")]
    Abandoned,
    #[strum(to_string = "You have resigned the match.")]
    Resigned,
    #[strum(to_string = "You have called the match off.")]
    CalledOff,
    #[strum(to_string = "You have left the mission.")]
    Left,
    #[strum(to_string = "You have stopped watching the match.")]
    StoppedWatching,
}

impl GivenUp {
    /// Says what giving a game up would come to.
    pub fn of(session: &Session, game: Game) -> Self {
        let games = &session.games;
        match game {
            _ if !games.is_shared(game) => Self::Abandoned,
            Game::Arena if games.challenge().is_some() => Self::CalledOff,
            Game::Arena if games.is_out_of_the_match() => Self::StoppedWatching,
            Game::Arena => Self::Resigned,
            _ => Self::Left,
        }
    }
}

pub fn abandon(session: &mut Session, game: Game) -> Result<GivenUp, GameRefusal> {
    if !session.games.in_progress(game) {
        return Err(GameRefusal::NothingToAbandon);
    }
    let given_up = GivenUp::of(session, game);
    session.abandon(game)?;
    Ok(given_up)
}
