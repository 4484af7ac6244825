//! What keys do on the mission screen. It is always in one [`Mode`], and a mode never changes
//! anything itself: it turns a key into an [`Intent`].

mod action_list;
mod action_menus;
mod aim;
mod choose;
mod click;
mod command;
mod confirmations;
mod crew;
mod cursor;
mod destination;
mod go;
mod inventory;
mod look;
mod march;
mod react;
mod route;
mod shoot;
mod step;
mod throw;

use std::{fmt::Display, rc::Rc};

use ratatui::{Frame, layout::Rect, text::Span};

pub use aim::Aiming;
pub use command::Commanding;
#[cfg(test)]
pub use destination::JUMP_KEYS;
pub use go::Going;
pub use inventory::InventoryMode;
pub use march::Marching;
pub use react::Reacting;

use super::Context;
use crate::{
    coach::Task,
    controller::Order,
    grid::Pos,
    mission::{Action, Air, Command, Floorplan, Unit, UnitId},
    plain::refusal_of,
    terminal::Key,
    ui::{
        Hotspots,
        keys::{Hint, Verb},
        style::{Ink, inked},
        widgets::{Board, KeyEntry},
    },
};

pub trait Mode {
    fn press(&self, context: Context, verb: Verb) -> Intent;

    /// Says what the key for going back does.
    fn back(&self, _context: Context) -> Intent {
        Intent::Resume
    }

    /// Says what a letter that is shown on the map does. This comes before whatever verb it has.
    fn jump(&self, _key: Key) -> Option<Intent> {
        None
    }

    /// Says what a click on a square does. It shows a preview, or confirms the one that is shown.
    fn click(&self, context: Context, square: Pos) -> Intent {
        click::preview(context, square)
    }

    fn hints(&self, context: Context) -> Vec<Hint>;

    /// Marks the map.
    fn overlay(&self, _context: Context, _board: &mut Board) {}

    /// Explains its marks, for the key to the map.
    fn key(&self) -> Vec<KeyEntry> {
        Vec::new()
    }

    /// Names the enemy that is being aimed at.
    fn target(&self) -> Option<UnitId> {
        None
    }

    /// Says whether the mode's own marks leave room for shading the watched squares.
    fn leaves_room_for_shading(&self) -> bool {
        false
    }

    /// Returns what is said under the log.
    fn remarks(&self, _context: Context) -> Vec<Remark> {
        Vec::new()
    }

    /// Returns what is said instead, where the log has no room for the remarks.
    fn short_remarks(&self, _context: Context) -> Vec<Remark> {
        Vec::new()
    }

    /// Says whether it shows an order, which a click on the same square would give.
    fn is_a_preview(&self) -> bool {
        false
    }

    fn has_pop_up(&self) -> bool {
        false
    }

    /// Says whether players are in the habit of closing it, and so may try to when it has closed itself.
    fn is_usually_closed_by_hand(&self) -> bool {
        false
    }

    /// Draws whatever goes over the panes, or over the side panes alone.
    fn pop_up(&self, _context: Context, _frame: &mut Frame, _side_panes: Rect, _: &mut Hotspots) {}

    /// Names the thing under the cursor or chosen in a list, for help to look up.
    fn help_subject(&self, _context: Context) -> Option<String> {
        None
    }

    /// Says whether orders are begun here, so that this is where the coach's instruction belongs.
    fn shows_the_coach(&self) -> bool {
        false
    }

    /// Says whom the unit pane shows.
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
    /// Goes back to giving orders, or to the question that is waiting.
    Resume,
    /// Does what this key does on the map.
    Press(Verb),
    /// Takes up again an order that was stopped short.
    CarryOn,
    Select(UnitId),
    /// Stays as it is, and says why.
    Refuse(String),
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
    /// Orders an action of the selected unit, after a question if it looks like a slip.
    pub fn act(self, action: Action) -> Intent {
        confirmations::confirm_if_risky(self, Order::Command(Command::Act(self.unit.id, action)))
    }

    /// Says whether this player has to answer a reaction before anything else.
    pub fn is_asked_to_react(self) -> bool {
        self.view.question.is_some() && !self.mission.is_waiting()
    }

    fn is_asked_for(self, action: Action) -> bool {
        self.task == Some(Task::Give(Order::Command(Command::Act(self.unit.id, action))))
    }

    /// Returns where the coach wants a unit or the squad to go, if it wants that.
    fn coachs_destination(self) -> Option<Pos> {
        match self.task? {
            Task::Give(Order::March { goal, .. }) => Some(goal),
            Task::Give(Order::Command(Command::Act(id, Action::Go(goal))))
                if id == self.unit.id =>
            {
                Some(goal)
            }
            _ => None,
        }
    }

    /// Names whoever or whatever is on a square, for help to look up.
    fn subject_at(self, pos: Pos) -> String {
        let scene = self.view.scene();
        let piece = scene
            .pieces
            .iter()
            .filter(|piece| piece.pos == pos)
            .max_by_key(|piece| piece.is_conscious());
        if let Some(piece) = piece {
            piece.class.name_on(piece.role.side()).into()
        } else if let Some(item) = self.view.known.items_at(pos).last() {
            item.kind.name().into()
        } else if self.view.air(pos) != Air::Clear {
            self.view.air(pos).to_string()
        } else {
            self.view.terrain(pos).to_string()
        }
    }

    fn refuse(self, why: impl Display) -> Intent {
        Intent::Refuse(refusal_of(&self.unit.name, why))
    }
}

/// Something that a mode says under the log.
pub struct Remark {
    pub text: Span<'static>,
    /// It says why confirming would be refused.
    pub is_objection: bool,
}

impl Remark {
    pub fn new(text: impl Into<String>, ink: Ink) -> Self {
        Self { text: inked(text.into(), ink), is_objection: false }
    }

    fn objection(why: impl Display) -> Self {
        Self { text: inked(format!("Cannot: {why}."), Ink::Bad), is_objection: true }
    }
}
