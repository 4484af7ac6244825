//! The games in hand, at most one of each kind, with the computer in its seats. An order changes
//! them in memory and says what happened. The session then saves them.

mod arena;
mod autosave;
pub(super) mod migrations;
mod mission;
mod new_game;
mod orders;
mod pending_order;
mod saved_game;
mod shared;
mod tour;

pub use self::{
    arena::{
        ARENA_DRILL, ArenaOrder, Challenge, DrillStep, RunningMatch, Stakes, handover, to_show,
    },
    autosave::{Autosave, GameInHand, resume_journal},
    mission::{
        Attendance, Column, Crew, CrewOrder, March, Mishap, Occasion, Order, OrderError, PartnerId,
        PartnerState, Phrase, RunningMission, Scoring, SquareMark, TIME_TO_REACT,
    },
    new_game::{NewGame, match_title},
    orders::{Played, Progress, as_the_squad_saw},
    saved_game::{RunningGame, SavedGame},
    tour::RunningTour,
};

use super::{
    history::{Entry, GameJournal},
    identity::Game,
};
use crate::{
    arena::Match,
    store::{Profile, StoreError},
    tour::{Tour, TourStage},
};

pub struct Games {
    profile: Profile,
    /// There is one for each of [`Game::ALL`], in that order.
    autosaves: Vec<Autosave>,
    /// The game that the player last turned to. It may since have been given up.
    last_played: Game,
}

impl Games {
    /// The game that play last stopped in, or missions if that one is gone.
    pub fn playing(&self) -> Game {
        if self.running(self.last_played).is_some() { self.last_played } else { Game::Mission }
    }

    pub fn in_progress(&self, game: Game) -> bool {
        self.running(game).is_some_and(|running| !running.is_over())
    }

    /// How far a game has got, if it is in progress.
    pub fn describe_progress(&self, game: Game) -> Option<String> {
        let running = self.running(game)?;
        if running.is_over() { None } else { Some(running.describe_progress()) }
    }

    /// The latest lines of a game's log, newest first.
    pub fn log(&self, game: Game) -> impl Iterator<Item = &Entry> {
        self.saved(game).into_iter().flat_map(|saved| saved.log.newest_first())
    }

    /// Every line of a game's log, oldest first.
    pub fn whole_log(&self, game: Game) -> Vec<Entry> {
        self.autosave(game).whole_log()
    }

    /// The mission of the tour or the daily while one of those is being played, and otherwise the
    /// single mission.
    pub fn mission(&self) -> Option<&RunningMission> {
        self.running(self.mission_game())?.mission()
    }

    /// The game that [`Self::mission`] belongs to.
    pub fn mission_game(&self) -> Game {
        match self.playing() {
            Game::Arena => Game::Mission,
            game => game,
        }
    }

    /// The command that would start the single mission again, while it is in progress.
    pub fn recipe_in_progress(&self) -> Option<&str> {
        let mission =
            self.running(Game::Mission)?.mission().filter(|mission| !mission.is_over())?;
        mission.view().brief.recipe.as_deref()
    }

    pub fn is_mid_mission(&self) -> bool {
        self.mission().is_some_and(|mission| !mission.is_over())
    }

    pub fn tour(&self) -> Option<&Tour> {
        self.running_tour().map(|running| &running.tour)
    }

    /// The tour, if it is being played and no mission of it is under way.
    pub fn tour_at_base(&self) -> Option<&Tour> {
        self.tour()
            .filter(|tour| self.playing() == Game::Tour && tour.stage() != TourStage::Deployed)
    }

    pub fn arena(&self) -> Option<&Match> {
        self.running_match().map(|running| &running.game)
    }

    /// Says how far the Arena's drill has got, if that is the current match.
    pub fn arena_drill(&self) -> Option<DrillStep> {
        self.running_match()?.drill
    }

    pub fn can_undo_move(&self) -> bool {
        self.running_match().is_some_and(RunningMatch::can_undo)
    }
}

/// The rest of the controller works with the games as they are saved.
impl Games {
    pub(super) fn open(
        profile: &Profile,
        last_played: Game,
        longest_journal: u64,
        notices: &mut Vec<String>,
    ) -> Result<Self, StoreError> {
        let mut autosaves = Vec::new();
        for game in Game::ALL {
            autosaves.push(Autosave::open(profile, game.noun(), longest_journal, notices)?);
        }
        let mut games = Self { profile: profile.clone(), autosaves, last_played };
        games.play_pending_order();
        Ok(games)
    }

    pub(super) fn last_played(&self) -> Game {
        self.last_played
    }

    pub(super) fn turn_to(&mut self, game: Game) {
        self.last_played = game;
    }

    /// Puts a game in place of the last of its kind, with a journal of its own.
    pub(super) fn put_in_hand(&mut self, NewGame { saved, opening }: NewGame) {
        let journal = GameJournal::new(self.profile.journal(saved.journal.0), saved.title.clone());
        let autosave = self.autosave_mut(saved.state.kind());
        autosave.replace(Some((saved, journal)));
        autosave.record(opening);
    }

    pub(super) fn discard(&mut self, game: Game) {
        self.autosave_mut(game).replace(None);
    }

    /// Removes what a kill or an older version has left. Every game must be safely saved by now.
    pub(super) fn remove_leftovers(&self) {
        let journals = self.autosaves.iter().filter_map(Autosave::journal);
        let in_use: Vec<_> = journals.map(GameJournal::path).collect();
        self.profile.remove_journals_except(&in_use);
        self.remove_pending_order();
    }

    pub(super) fn is_empty(&self) -> bool {
        Game::ALL.into_iter().all(|game| self.saved(game).is_none())
    }

    pub(super) fn has_outdated_files(&self) -> bool {
        self.autosaves.iter().any(Autosave::is_outdated)
    }

    /// The bytes that the journals of the games in hand take up.
    pub(super) fn journal_bytes(&self) -> u64 {
        let journals = self.autosaves.iter().filter_map(Autosave::journal);
        journals.map(|journal| journal.path().length()).sum()
    }

    pub(super) fn saved(&self, game: Game) -> Option<&SavedGame> {
        self.autosave(game).game()
    }

    pub(super) fn running(&self, game: Game) -> Option<&RunningGame> {
        self.saved(game).map(|saved| &saved.state)
    }

    pub(super) fn running_match(&self) -> Option<&RunningMatch> {
        match self.running(Game::Arena)? {
            RunningGame::Arena(running) => Some(running),
            _ => None,
        }
    }

    pub(super) fn running_tour(&self) -> Option<&RunningTour> {
        match self.running(Game::Tour)? {
            RunningGame::Tour(running) => Some(running),
            _ => None,
        }
    }

    pub(super) fn autosave(&self, game: Game) -> &Autosave {
        &self.autosaves[game as usize]
    }

    pub(super) fn autosave_mut(&mut self, game: Game) -> &mut Autosave {
        &mut self.autosaves[game as usize]
    }
}
