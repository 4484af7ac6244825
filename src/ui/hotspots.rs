//! What the pointer can do on the frame that was last drawn.
//!
//! Apart from picking a square, a click stands for keys that the player could have pressed. So the
//! screens need no second way of doing anything, and nothing can be done by the pointer alone.

use std::iter::repeat_n;

use ratatui::layout::{Position, Rect};

use super::{keys::Verb, style::Row};
use crate::{grid::Pos, terminal::Scroll};

/// One notch of the wheel scrolls a page of text by this many rows.
const ROWS_A_NOTCH: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Keys(Vec<Verb>),
    Square(Pos),
}

/// Which click on an entry of a list confirms it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Confirming {
    FirstClick,
    /// The first click only chooses the entry, so that the player can read about it.
    SecondClick,
}

#[derive(Default)]
pub struct Hotspots {
    /// A later one lies on top of an earlier one.
    spots: Vec<(Rect, Target)>,
    wheel_up: Vec<Verb>,
    wheel_down: Vec<Verb>,
}

impl Hotspots {
    pub fn at(&self, position: Position) -> Option<Target> {
        let (_, target) = self.spots.iter().rfind(|(area, _)| area.contains(position))?;
        Some(target.clone())
    }

    /// Returns the keys that a notch of the wheel stands for. On a map there are none.
    pub fn wheel(&self, way: Scroll) -> Vec<Verb> {
        match way {
            Scroll::Up => self.wheel_up.clone(),
            Scroll::Down => self.wheel_down.clone(),
        }
    }

    pub fn add_keys(&mut self, area: Rect, verbs: impl Into<Vec<Verb>>) {
        self.spots.push((area, Target::Keys(verbs.into())));
    }

    pub fn add_square(&mut self, area: Rect, pos: Pos) {
        self.spots.push((area, Target::Square(pos)));
    }

    /// Adds the entry at `index` of a list that the up and down keys move through.
    pub fn add_entry(&mut self, area: Rect, index: usize, chosen: usize, confirming: Confirming) {
        let mut verbs = way_to_entry(index, chosen);
        if index == chosen || confirming == Confirming::FirstClick {
            verbs.push(Verb::Confirm);
        }
        self.add_keys(area, verbs);
    }

    /// Adds a row of tabs that is drawn from the left of `area`, with one span for each.
    pub fn add_tabs(&mut self, area: Rect, tabs: &Row, open: usize, next_tab: Verb) {
        let count = tabs.spans.len();
        let mut x = area.x;
        for (index, tab) in tabs.spans.iter().enumerate() {
            let width = tab.width() as u16;
            let presses = (index + count - open) % count;
            self.add_keys(Rect::new(x, area.y, width, 1), vec![next_tab; presses]);
            x += width;
        }
    }

    /// Lets the wheel move through a list. Unlike the keys, it stops at each end.
    pub fn scroll_list(&mut self, chosen: usize, count: usize) {
        self.wheel_up = way_to_entry(chosen.saturating_sub(1), chosen);
        self.wheel_down = if chosen + 1 < count { vec![Verb::South] } else { Vec::new() };
    }

    pub fn scroll_text(&mut self) {
        self.wheel_up = vec![Verb::North; ROWS_A_NOTCH];
        self.wheel_down = vec![Verb::South; ROWS_A_NOTCH];
    }
}

/// Lists the keys that lead from the chosen entry of a list to the one at `index`.
pub fn way_to_entry(index: usize, chosen: usize) -> Vec<Verb> {
    let verb = if index < chosen { Verb::North } else { Verb::South };
    repeat_n(verb, index.abs_diff(chosen)).collect()
}
