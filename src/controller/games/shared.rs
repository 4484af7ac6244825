//! A game that several members of a club play together. Each of them has a copy of it in hand.

use std::collections::BTreeSet;

use super::{Challenge, Crew, Games, RunningGame};
use crate::{
    arena::Player,
    controller::{
        history::StoredFrame,
        identity::{Game, GameId},
    },
    store::FileName,
};

impl RunningGame {
    pub fn is_shared(&self) -> bool {
        self.changes().is_some()
    }

    /// Counts the changes that the club's log has had up to this state, if the game is shared.
    pub fn changes(&self) -> Option<u32> {
        match self {
            Self::Mission(mission) => Some(mission.crew.as_ref()?.changes),
            Self::Arena(running) => Some(running.shared.as_ref()?.changes),
            Self::Challenge(challenge) => Some(challenge.progress.changes),
            Self::Tour(_) => None,
        }
    }

    pub fn count_a_change(&mut self) {
        let changes = match self {
            Self::Mission(mission) => mission.crew.as_mut().map(|crew| &mut crew.changes),
            Self::Arena(running) => running.shared.as_mut().map(|progress| &mut progress.changes),
            Self::Challenge(challenge) => Some(&mut challenge.progress.changes),
            Self::Tour(_) => None,
        };
        if let Some(changes) = changes {
            *changes = changes.saturating_add(1);
        }
    }

    pub fn crew(&self) -> Option<&Crew> {
        self.mission()?.crew.as_ref()
    }

    /// Lists everyone who was ever invited to it, with whoever invited them.
    pub fn members(&self) -> BTreeSet<FileName> {
        let names: Vec<&String> = match self {
            Self::Arena(running) => {
                running.game.seats.iter().flat_map(|seat| &seat.member).collect()
            }
            Self::Challenge(challenge) => challenge.members().collect(),
            _ => self
                .crew()
                .into_iter()
                .flat_map(Crew::partners)
                .map(|(_, partner)| &partner.name)
                .collect(),
        };
        names.into_iter().filter_map(|name| name.parse().ok()).collect()
    }

    /// Makes it one member's copy, in which only their own units take orders.
    pub fn seen_by(mut self, member: &FileName) -> Self {
        match &mut self {
            Self::Mission(mission) => {
                if let Some(crew) = &mut mission.crew {
                    crew.own = crew.named(member.as_str()).unwrap_or(crew.own);
                }
            }
            Self::Arena(running) => {
                for seat in &mut running.game.seats {
                    seat.player = match &seat.member {
                        Some(name) if name == member.as_str() => Player::Human,
                        Some(_) => Player::Remote,
                        None => Player::Computer,
                    };
                }
            }
            Self::Challenge(_) | Self::Tour(_) => {}
        }
        self
    }

    /// Says whether it is a co-op mission that nobody else has joined, and that is in its first turn.
    pub fn came_to_nothing(&self) -> bool {
        self.crew().is_some_and(|crew| crew.companions().next().is_none()) && self.turn() == Some(1)
    }

    /// Says whether there is nothing for this player to do until another has moved.
    pub fn is_waiting(&self) -> bool {
        match self {
            Self::Mission(mission) => mission.is_waiting(),
            Self::Arena(running) => {
                running.game.active().is_some() && running.game.active_local_unit().is_none()
            }
            Self::Challenge(_) => !self.is_over(),
            Self::Tour(_) => false,
        }
    }
}

impl Games {
    /// Whether a game is this member's copy of one that is played in the club.
    pub fn is_shared(&self, game: Game) -> bool {
        self.running(game).is_some_and(RunningGame::is_shared)
    }

    pub fn is_playing_shared(&self) -> bool {
        self.is_shared(self.playing())
    }

    /// Whether the game that is being played is waiting for another member.
    pub fn is_waiting(&self) -> bool {
        self.running(self.playing()).is_some_and(RunningGame::is_waiting)
    }

    /// Returns the challenge that is in hand in place of a match.
    pub fn challenge(&self) -> Option<&Challenge> {
        match self.running(Game::Arena)? {
            RunningGame::Challenge(challenge) => Some(challenge),
            _ => None,
        }
    }

    /// Whether this player has lost the shared match in hand, which goes on without them.
    pub fn is_out_of_the_match(&self) -> bool {
        self.running_match().is_some_and(|running| running.is_out())
    }

    /// Returns the id of a game in hand, if that game is shared.
    pub(in crate::controller) fn shared_id(&self, game: Game) -> Option<GameId> {
        let saved = self.saved(game)?;
        saved.state.is_shared().then_some(saved.id)
    }

    /// Moves this member's copy on to where the club's log has it.
    pub(in crate::controller) fn update_copy(
        &mut self,
        latest: RunningGame,
        frames: Vec<StoredFrame>,
    ) {
        let autosave = self.autosave_mut(latest.kind());
        autosave.set_state(latest);
        autosave.record(frames);
    }
}
