//! Saving a step as its order alone, so that it can be shown sooner.

use serde::{Deserialize, Serialize};

use crate::controller::mission::{Order, OrderError};
use crate::{
    controller::{Frame, Game, JournalId, Session},
    mission::{Action, Command, Scene, UnitId},
    store::Stored,
};

/// An order that has been shown, and is not yet in the slots.
#[derive(Serialize, Deserialize)]
pub struct NotedOrder {
    game: JournalId,
    unit: UnitId,
    action: Action,
}

impl Stored for NotedOrder {
    const NAME: &str = "NotedOrder";
}

impl Session {
    /// As [`Self::order`], but of a small one only the order itself is saved, which is enough to
    /// play it again after a kill. The rest waits for [`Self::catch_up`].
    pub fn order_quickly(&mut self, order: Order) -> Result<Vec<Frame<Scene>>, OrderError> {
        let saved =
            self.autosave(self.mission_game()).saved_copy().filter(|_| self.failure.is_none());
        let (Order::Command(Command::Act(unit, action)), Some((game, generation))) = (order, saved)
        else {
            return self.order(order);
        };
        let before = self.clock();
        let seen = self.obey(self.mission_game(), order)?;
        let is_small = action.is_small() && self.is_mid_mission();
        if !is_small
            || self.pending_order.write(generation, &NotedOrder { game, unit, action }).is_err()
        {
            self.save_since(before);
        }
        Ok(seen)
    }

    pub(in crate::controller) fn redo_noted_order(&mut self) {
        for kind in Game::ALL {
            if let Some((in_hand, generation)) = self.autosave(kind).saved_copy()
                && let Some(NotedOrder { game, unit, action }) = self.pending_order.read(generation)
                && game == in_hand
            {
                _ = self.obey(kind, Order::Command(Command::Act(unit, action)));
            }
        }
    }
}
