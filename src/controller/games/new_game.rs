//! Setting up a game of each kind.

use super::{
    ARENA_DRILL, RunningGame, RunningMatch, RunningMission, RunningTour, SavedGame, Scoring,
    arena::drill,
};
use crate::{
    arena::{self, SetupError},
    controller::{
        history::{Entry, GameTitle, Log, StoredFrame},
        identity::{Game, GameId, JournalId},
    },
    mission::{self, Role},
    plain::how_to_play,
    store::Bookmark,
    tour::{Terms, Tour},
};

/// A game that is ready to be put in hand.
pub struct NewGame {
    pub saved: SavedGame,
    /// What has happened before the player's first order.
    pub opening: Vec<StoredFrame>,
}

impl NewGame {
    pub fn mission(setup: mission::Setup, scoring: Scoring) -> Self {
        let title = mission_title(&setup, scoring);
        let (mission, opening) = RunningMission::begin(setup, scoring);
        Self::of(title, RunningGame::Mission(Box::new(mission)), opening)
    }

    pub fn coached_mission(setup: mission::Setup) -> Self {
        let title = mission_title(&setup, Scoring::Recorded);
        let (mut mission, opening) = RunningMission::begin(setup, Scoring::Recorded);
        mission.is_coached = true;
        Self::of(title, RunningGame::Mission(Box::new(mission)), opening)
    }

    pub fn arena(setup: arena::Setup) -> Result<Self, SetupError> {
        let title = match_title(&setup);
        let (running, opening) = RunningMatch::begin(setup)?;
        Ok(Self::of_match(title, running, opening))
    }

    pub fn arena_drill() -> Result<Self, SetupError> {
        let title = GameTitle::new(Game::Arena, ARENA_DRILL.into(), "A drill".into());
        let (running, opening) = RunningMatch::begin_drill(drill::setup())?;
        Ok(Self::of_match(title, running, opening))
    }

    /// The match is told for the side of whoever plays it here.
    fn of_match(title: GameTitle, running: RunningMatch, opening: Vec<StoredFrame>) -> Self {
        let title = GameTitle { home: Some(running.game.home_side()), ..title };
        Self::of(title, RunningGame::Arena(Box::new(running)), opening)
    }

    pub fn tour(terms: Terms) -> Self {
        let title = GameTitle::new(Game::Tour, "Tour of duty".into(), terms.to_string());
        let running = RunningTour { tour: Tour::begin(terms), mission: None };
        Self::of(title, RunningGame::Tour(Box::new(running)), Vec::new())
    }

    /// A tour that has just launched a mission. Each of its missions has a title and a journal.
    pub fn tour_mission(tour: Tour, mut setup: mission::Setup) -> Self {
        if tour.shown_seed().is_none() {
            setup.brief.conceal();
        }
        let mut title = mission_title(&setup, Scoring::Tour);
        title.about = tour.describe_mission();
        title.recipe = None;
        if let Some(seed) = tour.shown_seed() {
            title.about += &format!(", tour {seed}");
            title.recipe = Some(how_to_play(&tour.terms().recipe()));
        }
        let (mission, opening) = RunningMission::begin(setup, Scoring::Tour);
        let running = RunningTour { tour, mission: Some(mission) };
        Self::of(title, RunningGame::Tour(Box::new(running)), opening)
    }

    /// Makes it part of a game that has an id already.
    pub fn with_id(mut self, id: GameId) -> Self {
        self.saved.id = id;
        self
    }

    pub fn opening_entries(&self) -> Vec<Entry> {
        self.opening.iter().map(|frame| frame.entry.clone()).collect()
    }

    pub fn of(title: GameTitle, state: RunningGame, opening: Vec<StoredFrame>) -> Self {
        let saved = SavedGame {
            id: GameId::fresh(),
            title,
            state,
            log: Log::default(),
            journal: JournalId::fresh(),
            bookmark: Bookmark::START,
            filed: false,
            unwritten_lines: 0,
        };
        Self { saved, opening }
    }
}

fn mission_title(setup: &mission::Setup, scoring: Scoring) -> GameTitle {
    let brief = &setup.brief;
    let about = match scoring {
        Scoring::Daily(day) => format!("{}, the daily of {day}", brief.kind),
        _ => brief.particulars(),
    };
    let troopers = setup.units.iter().filter(|unit| unit.role == Role::Trooper);
    GameTitle {
        cast: troopers.map(|unit| (unit.label, unit.name.clone())).collect(),
        recipe: brief.recipe.as_deref().map(how_to_play),
        ..GameTitle::new(Game::Mission, brief.name.clone(), about)
    }
}

pub fn match_title(setup: &arena::Setup) -> GameTitle {
    let teams: Vec<_> = setup.seats.iter().map(|seat| seat.team.name.as_str()).collect();
    let about = format!("Arena, {}, {}, seed {}", setup.goal, setup.size, setup.seed);
    GameTitle::new(Game::Arena, teams.join(" v "), about)
}
