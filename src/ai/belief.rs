//! Where unseen opponents may be. A belief starts from clues, spreads with time, and is cleared by
//! looking.

use serde::{Deserialize, Serialize};

use crate::{
    grid::{Paths, Pos, Region},
    mission::{Floorplan, MarkKind, MissionType, Role, Side, Trace, View},
};

/// How many steps an unseen opponent is taken to go in a turn.
const STEPS_IN_A_TURN: u16 = 3;
/// How many steps from a clue its source may be.
const STEPS_FROM_A_CLUE: u16 = 3;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Belief {
    #[serde(rename = "maybe")]
    possible: Region,
    /// The clues that have been taken in already.
    clues: Vec<Pos>,
}

impl Belief {
    /// Allows for the steps that an opponent may have taken in a turn.
    pub fn spread(&mut self, view: &View) {
        self.possible = within_steps(view, self.possible.iter(), STEPS_IN_A_TURN);
    }

    /// Starts again from the clues if any is new, and rules out what has been looked at this turn.
    pub fn revise(&mut self, view: &View) {
        let clues = clues(view);
        if clues.iter().any(|clue| !self.clues.contains(clue)) {
            self.possible = within_steps(view, clues.iter().copied(), STEPS_FROM_A_CLUE);
        }
        self.clues = clues;
        self.possible.subtract(&view.known.swept);
    }

    /// Returns the squares that are worth a look. With no lead left, those are the ones that have never
    /// been seen, or failing that the ones that have not been seen this turn.
    pub fn squares_to_search(&self, view: &View) -> Vec<Pos> {
        let is_open = |&pos: &Pos| view.terrain(pos).is_walkable() && !view.extent().is_border(pos);
        let outside = |seen: &Region| {
            view.extent().squares().filter(|&pos| !seen.contains(pos)).filter(is_open).collect()
        };
        let mut squares: Vec<_> = self.possible.iter().filter(is_open).collect();
        if squares.is_empty() {
            squares = outside(&view.known.seen);
        }
        if squares.is_empty() {
            squares = outside(&view.known.swept);
        }
        squares
    }

    pub fn has_lead(&self) -> bool {
        !self.possible.is_empty()
    }
}

/// Returns the squares where opponents were seen or may have been heard.
fn clues(view: &View) -> Vec<Pos> {
    let seeks_only_the_target =
        view.side == Side::Squad && view.brief.kind == MissionType::Assassination;
    let mut clues = Vec::new();
    for contact in view.known.contacts.iter() {
        let is_sought = !seeks_only_the_target || contact.figure.role == Role::Target;
        if is_sought && contact.is_threat() && contact.trace != Trace::Lost {
            clues.push(contact.figure.pos);
        }
    }
    for mark in view.known.marks.iter() {
        let is_a_clue = match mark.kind {
            MarkKind::Noise(_) | MarkKind::Blip => !seeks_only_the_target,
            MarkKind::Bearing => true,
            _ => false,
        };
        if is_a_clue {
            // A mark is only near its source.
            clues.extend(mark.pos.neighbours().filter(|&pos| view.terrain(pos).is_walkable()));
        }
    }
    clues
}

/// Returns the squares that can be walked to from any of `starts` in so many steps.
pub fn within_steps(view: &View, starts: impl Iterator<Item = Pos>, steps: u16) -> Region {
    let step = |from, dir| view.allows_step(from, dir).then_some(1);
    let paths = Paths::search(view.extent(), starts, step, |_, cost| cost > steps);
    Region::of(view.extent(), paths.reached().map(|(pos, _)| pos))
}
