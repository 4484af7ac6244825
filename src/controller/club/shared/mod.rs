//! Matches and co-op missions between members of a club.
//!
//! The game itself is a log in the club's folder, to which each order adds what happened and how
//! things then stood. Every member keeps a copy as an ordinary game in hand, and so has a log, a
//! replay and a record of it. A copy only ever changes by following the log.

mod answers;
mod commit;
mod following;
mod invitations;
mod list;
mod orders;
mod standing;

use std::{sync::Arc, time::Duration};

#[cfg(test)]
pub use commit::Commit;
pub use following::FreshCopy;
pub use invitations::DraftInvitation;
pub use list::Attention;
pub use standing::{SharedGame, Standing};

use self::following::Follower;
use crate::{
    clock::Clock,
    controller::identity::{Game, GameId},
    store::{ClubFolder, SharedLog},
};

/// A waiting player looks at the game this often, in case its last mover was killed before ringing.
/// Windows has no bell, and so has to look all the time.
pub const LONGEST_SLEEP: Duration =
    if cfg!(unix) { Duration::from_secs(30) } else { Duration::from_millis(250) };

/// What one member knows of their shared games.
pub struct SharedGames {
    folder: ClubFolder,
    clock: Arc<dyn Clock>,
    listed: Vec<list::Listing>,
    /// There is one for each of [`Game::ALL`], in that order.
    followers: [Follower; Game::ALL.len()],
    /// News of the games, for the player to be told.
    notices: Vec<String>,
}

impl SharedGames {
    pub(super) fn new(folder: ClubFolder, clock: Arc<dyn Clock>) -> Self {
        Self {
            folder,
            clock,
            listed: Vec::new(),
            followers: Default::default(),
            notices: Vec::new(),
        }
    }

    pub(in crate::controller) fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    fn log_of(&self, id: GameId) -> SharedLog<commit::Commit> {
        self.folder.shared_game(id.0)
    }

    fn follower(&self, game: Game) -> &Follower {
        &self.followers[game as usize]
    }

    fn follower_mut(&mut self, game: Game) -> &mut Follower {
        &mut self.followers[game as usize]
    }
}
