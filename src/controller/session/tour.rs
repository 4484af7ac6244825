//! A session's tour: starting one, and giving it orders between missions.

use crate::controller::{
    Entry, Game, Scoring, Session, SessionError,
    game::{RunningGame, SavedGame},
    history::{Title, entries},
    mission::{self},
    tour::RunningTour,
};
use crate::{
    dice::entropy,
    store::Checkpoint,
    tour::{self, Epitaph, Seeding, Terms, Tour, TourStage},
};

impl Session {
    pub fn tour(&self) -> Option<&Tour> {
        match self.running(Game::Tour)? {
            RunningGame::Tour(running) => Some(&running.tour),
            _ => None,
        }
    }

    /// The tour, if it is the game in hand and no mission of it is under way.
    pub fn tour_at_base(&self) -> Option<&Tour> {
        self.tour()
            .filter(|tour| self.playing() == Game::Tour && tour.stage() != TourStage::Deployed)
    }

    /// One that is in progress goes in the record as abandoned.
    pub fn start_tour(&mut self, mut terms: Terms) -> Result<(), SessionError> {
        self.record().admits(terms).map_err(SessionError::NotOpen)?;
        if terms.seeding == Seeding::Drawn
            && let Some(seed) = self.secret_seed("tour", entropy())?
        {
            (terms.seed, terms.seeding) = (seed, Seeding::Secret);
        }
        let title = Title::new(Game::Tour, "Tour of duty".into(), terms.to_string());
        let running = RunningTour { tour: Tour::begin(terms), mission: None };
        self.start(title, RunningGame::Tour(Box::new(running)), Vec::new()).map(drop)
    }

    /// An order between missions. A launch returns what the squad sees as it arrives.
    pub fn tour_order(&mut self, order: &tour::Order) -> Result<Vec<Entry>, SessionError> {
        let mut tour = self.tour().ok_or(SessionError::NoGame)?.clone();
        tour.execute(order)?;
        let opening = match tour.setup().filter(|_| *order == tour::Order::Launch) {
            Some(mut setup) => {
                if tour.shown_seed().is_none() {
                    setup.brief.conceal();
                }
                let (mut title, mission, frames) = mission::begin(setup, Scoring::Tour);
                let which = tour.shown_seed().map(|seed| format!(", tour {seed}"));
                title.about = tour.describe_mission() + &which.unwrap_or_default();
                title.recipe = tour.shown_seed().map(|_| tour.terms().recipe());
                let id = self.autosave(Game::Tour).game().ok_or(SessionError::NoGame)?.id;
                let state =
                    RunningGame::Tour(Box::new(RunningTour { tour, mission: Some(mission) }));
                self.put_in_hand(SavedGame { id, ..SavedGame::new(title, state) }, frames.clone());
                self.turn_to(Game::Tour);
                entries(frames)
            }
            None => self.autosave_mut(Game::Tour).play(|game| match game {
                Some(RunningGame::Tour(running)) => {
                    running.tour = tour;
                    Ok(Vec::new())
                }
                _ => Err(SessionError::NoGame),
            })?,
        };
        self.save(Checkpoint::InBackground);
        Ok(opening)
    }

    /// Everyone who has fallen on any tour, the latest first.
    pub fn memorial(&self) -> Vec<Epitaph> {
        let in_hand = self.unrecorded_tour().map(|(_, running)| running.as_it_stands());
        let recorded = self.record().tours.iter().flat_map(|tour| tour.fallen.clone());
        let mut fallen = Vec::from_iter(recorded.chain(in_hand.iter().flat_map(Tour::fallen)));
        fallen.reverse();
        fallen
    }

    pub(super) fn unrecorded_tour(&self) -> Option<(&SavedGame, &RunningTour)> {
        let game = self.autosave(Game::Tour).game()?;
        let RunningGame::Tour(running) = &game.state else { return None };
        (!self.record().has(game.id)).then_some((game, running))
    }
}
