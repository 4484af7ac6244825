//! A square being picked for a walk or a march, and the keys that jump to the likely ones.

use std::rc::Rc;

use super::{
    Context,
    cursor::{Cursor, places},
};
use crate::{
    grid::Pos,
    mission::Spot,
    terminal::Key,
    ui::{keys::Verb, mission::panes::signs, widgets::Board},
};

/// None of these is a unit's label, and any that the player has bound to something is passed over.
pub const JUMP_KEYS: &str = "AFJKLDNMPUVXYZ";
const MOST_JUMPS: usize = 9;
pub const HOW_TO_PICK: &str = "Press an underlined letter to jump there, or steer.";

#[derive(Clone)]
pub struct Destination {
    pub cursor: Cursor,
    jumps: Rc<[(char, Spot)]>,
}

impl Destination {
    pub fn at(context: Context, start: Pos) -> Self {
        let keys = JUMP_KEYS.chars().filter(|&key| context.app.keys.verb(Key::Char(key)).is_none());
        Self {
            cursor: Cursor::at(start),
            jumps: keys.zip(context.view.likely_spots(context.unit, MOST_JUMPS)).collect(),
        }
    }

    pub fn pos(&self) -> Pos {
        self.cursor.pos
    }

    pub fn steered(&self, context: Context, verb: Verb) -> Option<Self> {
        let cursor = self.cursor.steered(context, verb, || places(context))?;
        Some(Self { cursor, jumps: self.jumps.clone() })
    }

    pub fn jumped(&self, key: Key) -> Option<Self> {
        let (_, spot) = self.jumps.iter().find(|(letter, _)| Key::Char(*letter) == key)?;
        Some(Self { cursor: Cursor::at(spot.pos), jumps: self.jumps.clone() })
    }

    /// Says why the square is a likely one, or else what is there.
    pub fn describe(&self, context: Context) -> String {
        match self.jumps.iter().find(|(_, spot)| spot.pos == self.pos()) {
            Some((_, spot)) => context.view.describe_reason(spot.reason) + ".",
            None => context.view.describe_square(self.pos()).swap_remove(0),
        }
    }

    pub fn mark(&self, board: &mut Board) {
        for &(key, Spot { pos, .. }) in self.jumps.iter() {
            board.mark(pos, signs::jump(key));
        }
        board.point_at(self.pos());
    }
}

#[test]
fn the_default_keys_leave_a_letter_for_every_jump() {
    let keys = crate::settings::Settings::default().key_map();
    let free = JUMP_KEYS.chars().filter(|&letter| keys.verb(Key::Char(letter)).is_none());
    assert!(free.count() >= MOST_JUMPS, "a default key has taken one of {JUMP_KEYS}");
}
