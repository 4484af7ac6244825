//! Each kind of game has its own set of commands, which is its dialect.

use strum::VariantArray;

use super::commands::{
    ArenaQuestion, ArenaVerb, Help, MissionQuestion, MissionVerb, TextCommand, TourQuestion,
    TourVerb, listed,
};
use crate::controller::{Game, Session};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Dialect {
    Mission,
    Arena,
    /// This is spoken between a tour's missions.
    Tour,
}

impl Dialect {
    /// Returns the dialect of the game in hand.
    pub fn of(session: &Session) -> Self {
        if session.games.playing() == Game::Arena {
            Self::Arena
        } else if session.games.tour_at_base().is_some() {
            Self::Tour
        } else {
            Self::Mission
        }
    }

    /// Returns the dialect to read a command in. A tour's commands are understood during its
    /// missions too, unless a mission has a command of the same name.
    pub fn for_command(session: &Session, word: &str) -> Self {
        let is_on_tour = session.games.playing() == Game::Tour;
        if is_on_tour && Self::Tour.has_command(word) && !Self::Mission.has_command(word) {
            Self::Tour
        } else {
            Self::of(session)
        }
    }

    pub fn has_command(self, word: &str) -> bool {
        match self {
            Self::Mission => {
                MissionQuestion::named(word).is_some() || MissionVerb::named(word).is_some()
            }
            Self::Arena => ArenaVerb::named(word).is_some() || ArenaQuestion::named(word).is_some(),
            Self::Tour => TourVerb::named(word).is_some() || TourQuestion::named(word).is_some(),
        }
    }

    /// Returns the name and the help of each command, in the order in which help lists them.
    pub fn commands(self) -> Vec<(&'static str, Help)> {
        match self {
            Self::Mission => listed::<MissionQuestion>().chain(listed::<MissionVerb>()).collect(),
            Self::Arena => listed::<ArenaVerb>().chain(listed::<ArenaQuestion>()).collect(),
            Self::Tour => listed::<TourVerb>().chain(listed::<TourQuestion>()).collect(),
        }
    }

    /// Says what holds for all of the dialect's commands.
    pub fn conventions(self) -> &'static str {
        match self {
            Self::Mission => {
                "A unit is its label or its name. A place is X Y, a unit, an item in view, room \
                 NUMBER or exit. Squares count from 0 0 at the north-west corner."
            }
            Self::Arena => {
                "Transforms are told as HP and then inertia. Squares count from 0 0 at the \
                 north-west corner."
            }
            Self::Tour => "A trooper is its name, or its number on the roster.",
        }
    }
}
