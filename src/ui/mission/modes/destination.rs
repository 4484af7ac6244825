//! A square being picked for a walk or a march, and the keys that jump to the likely ones.

use std::rc::Rc;

use super::{
    Context,
    cursor::{Cursor, places},
};
use crate::{
    grid::Pos,
    mission::{Label, Spot},
    terminal::Key,
    ui::{
        keys::Verb,
        mission::panes::{legend::marked, signs},
        widgets::{Board, KeyEntry},
    },
};

/// These letters mean nothing else while a square is being picked. Enemies are labelled from the
/// other end of the alphabet, so the two seldom compete.
pub const JUMP_KEYS: &str = "qwrtopxzifedca";
const MOST_JUMPS: usize = 9;

pub fn how_to_pick(context: Context) -> &'static str {
    if context.app.is_touched {
        "Tap a square."
    } else {
        "Type a letter that is shown on the map, or move the cursor with the arrows."
    }
}

#[derive(Clone)]
pub struct Destination {
    pub cursor: Cursor,
    jumps: Rc<[(char, Spot)]>,
}

impl Destination {
    pub fn at(context: Context, start: Pos) -> Self {
        let is_free = |&letter: &char| {
            let verb = context.app.keys.verb(Key::Char(letter));
            !context.app.is_touched
                && !verb.is_some_and(is_used_in_picking)
                && context.view.labelled(Label::Enemy(letter)).is_none()
        };
        let keys = JUMP_KEYS.chars().filter(is_free);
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

    /// Explains the letters, if there are any.
    pub fn key(&self) -> Vec<KeyEntry> {
        let first = self.jumps.first();
        first.map(|&(key, _)| (marked(signs::jump(key)), "type to pick")).into_iter().collect()
    }

    pub fn mark(&self, board: &mut Board) {
        for &(key, Spot { pos, .. }) in self.jumps.iter() {
            board.mark(pos, signs::jump(key));
        }
        board.point_at(self.pos());
    }
}

/// A player's own keys may have given one of the letters a meaning here.
fn is_used_in_picking(verb: Verb) -> bool {
    let others = [
        Verb::Back,
        Verb::Briefing,
        Verb::Confirm,
        Verb::Exit,
        Verb::Go,
        Verb::Help,
        Verb::Log,
        Verb::March,
        Verb::Quit,
        Verb::Search,
        Verb::Sneak,
        Verb::Switch,
        Verb::Vision,
        Verb::ZoomIn,
        Verb::ZoomOut,
    ];
    verb.dir().is_some() || verb.turn().is_some() || others.contains(&verb)
}

#[test]
fn the_default_keys_leave_every_jump_letter_free() {
    let keys = crate::settings::Settings::default().key_map();
    for letter in JUMP_KEYS.chars() {
        assert!(!keys.verb(Key::Char(letter)).is_some_and(is_used_in_picking), "{letter}");
    }
}
