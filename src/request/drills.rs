//! Every drill, whichever game it teaches, in the order that they are best taken.

use crate::{
    controller::{ARENA_DRILL, Game, Scoring, Session},
    mission, scenario,
};

#[derive(Clone)]
pub enum Drill {
    Mission(Box<mission::Setup>),
    Arena,
}

impl Drill {
    pub fn all() -> Vec<Self> {
        let missions = scenario::drills().into_iter().map(|setup| Self::Mission(Box::new(setup)));
        missions.chain([Self::Arena]).collect()
    }

    /// Returns the drill that has just ended, if the current game is one.
    pub fn just_ended(session: &Session) -> Option<Self> {
        let games = &session.games;
        let name = match games.playing() {
            game if games.in_progress(game) => return None,
            Game::Arena => games.arena_drill().map(|_| ARENA_DRILL)?,
            Game::Mission => {
                &games
                    .mission()
                    .filter(|mission| mission.scoring == Scoring::Drill)?
                    .view()
                    .brief
                    .name
            }
            Game::Tour | Game::Daily => return None,
        };
        Self::all().into_iter().find(|drill| drill.name() == name)
    }

    /// A profile remembers which drills are won by these names.
    pub fn name(&self) -> &str {
        match self {
            Self::Mission(setup) => &setup.brief.name,
            Self::Arena => ARENA_DRILL,
        }
    }

    pub fn about(&self) -> &str {
        match self {
            Self::Mission(setup) => &setup.brief.story,
            Self::Arena => {
                "Learn to move, control inertia and attack, in the Cadre's holographic sparring hall."
            }
        }
    }

    pub fn is_won(&self, session: &Session) -> bool {
        session.archive.notes.has_won_drill(self.name())
    }
}
