//! Release 2 saved a step as its order alone, and the game just afterwards. If a kill fell between
//! the two, that order is still on disk, and is played when the profile is opened.

use serde::{Deserialize, Serialize};

use super::{Games, Order};
use crate::{
    controller::identity::{Game, JournalId},
    mission::{Action, Command, UnitId},
    store::{self, StoragePath, Stored},
};

#[derive(Serialize, Deserialize)]
struct PendingOrder {
    game: JournalId,
    unit: UnitId,
    action: Action,
}

impl Stored for PendingOrder {
    const NAME: &str = "NotedOrder";
}

impl Games {
    /// The order has the generation of the copy that it follows, so it is played only once.
    pub(super) fn play_pending_order(&mut self) {
        // An order that is torn was never shown.
        let Ok((pending, generation)) = store::read_value(&self.pending_order_path()) else {
            return;
        };
        let PendingOrder { game: journal, unit, action } = pending;
        for game in Game::ALL {
            let is_its_game = self.saved(game).is_some_and(|saved| saved.journal == journal);
            if is_its_game && self.autosave(game).generation() == generation {
                _ = self.mission_order(game, Order::Command(Command::Act(unit, action)));
            }
        }
    }

    pub(super) fn remove_pending_order(&self) {
        _ = self.pending_order_path().remove();
    }

    fn pending_order_path(&self) -> StoragePath {
        self.profile.folder().join("mission.order")
    }
}
