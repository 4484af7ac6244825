//! What keys do on the mission screen. It is always in one [`Mode`], and a mode never changes
//! anything itself: it turns a key into an [`Intent`].

mod action_list;
mod actions;
mod aim;
mod choose;
mod command;
mod confirmations;
mod cursor;
mod destination;
mod go;
mod inventory;
mod look;
mod march;
mod react;
mod route;
mod shoot;
mod throw;

use std::{fmt::Display, rc::Rc};

use ratatui::{Frame, layout::Rect, text::Span};

pub use command::Commanding;
pub use inventory::InventoryMode;
pub use react::Reacting;

use super::Context;
use crate::{
    controller::Order,
    grid::Pos,
    mission::{Action, Command, Unit, UnitId},
    terminal::Key,
    ui::{
        keys::{Hint, Verb},
        style::{Ink, inked},
        widgets::Board,
    },
};

pub trait Mode {
    fn press(&self, context: Context, verb: Verb) -> Intent;

    /// What the key for going back does.
    fn back(&self, _context: Context) -> Intent {
        Intent::Resume
    }

    /// What a key that is no verb does, if anything.
    fn jump(&self, _key: Key) -> Option<Intent> {
        None
    }

    fn hints(&self, context: Context) -> Vec<Hint>;

    /// Marks the map.
    fn overlay(&self, context: Context, board: &mut Board) {
        board.spotlight(context.unit.pos);
    }

    /// Whether its own marks leave room for the watched squares.
    fn leaves_room_for_shading(&self) -> bool {
        false
    }

    /// What is said under the log.
    fn remarks(&self, _context: Context) -> Vec<Span<'static>> {
        Vec::new()
    }

    fn has_pop_up(&self) -> bool {
        false
    }

    /// Whether the player is in the habit of closing it, and may try to when it has closed itself.
    fn is_usually_closed_by_hand(&self) -> bool {
        false
    }

    /// Draws whatever goes over the panes, or over the unit pane alone.
    fn pop_up(&self, _context: Context, _frame: &mut Frame, _unit_pane: Rect) {}

    /// Whom the unit pane shows.
    fn subject<'a>(&self, context: Context<'a>) -> &'a Unit {
        context.unit
    }
}

/// What a key, or a choice in a menu, comes to.
#[derive(Clone)]
pub enum Intent {
    /// The key means nothing here.
    Nothing,
    Enter(Rc<dyn Mode>),
    /// Back to giving orders, or to the question that is waiting.
    Resume,
    /// What this key does on the map.
    Press(Verb),
    Select(UnitId),
    /// Stays as it is, and says why.
    Explain(String),
    Issue(Order),
    /// Walks to a square and then acts, unless something happens on the way.
    Approach(Pos, Action),
    Overview,
    Menu,
}

impl Intent {
    fn enter(mode: impl Mode + 'static) -> Self {
        Self::Enter(Rc::new(mode))
    }
}

impl Context<'_> {
    /// An action of the selected unit, after a question if it looks like a slip.
    pub fn act(self, action: Action) -> Intent {
        confirmations::vet(self, Order::Command(Command::Act(self.unit.id, action)))
    }

    fn refuse(self, why: impl Display) -> Intent {
        Intent::Explain(format!("{}: {why}.", self.unit.name))
    }
}

pub const CANNOT: &str = "Cannot:";

fn cannot(why: impl Display) -> Span<'static> {
    inked(format!("{CANNOT} {why}."), Ink::Bad)
}
