//! What the pointer can do on the frame that was last drawn.
//!
//! Apart from picking a square or scrolling the map, a click stands for keys that the player could have pressed. So the
//! screens need no second way of doing anything, and nothing can be done by the pointer alone.

use std::iter::repeat_n;

use ratatui::layout::{Position, Rect};

use super::{keys::Verb, style::Row};
use crate::{
    grid::{Dir, Pos},
    terminal::Scroll,
};

/// One notch of the wheel scrolls a page of text by this many rows.
const ROWS_A_NOTCH: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Keys(Vec<Verb>),
    Square(Pos),
    /// The map is scrolled this way, by this many squares.
    Pan(Dir, i16),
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
    scrolled: Scrolled,
}

/// What the wheel and a swipe move.
#[derive(Clone, Copy, Default)]
enum Scrolled {
    #[default]
    Nothing,
    List {
        chosen: usize,
        count: usize,
    },
    Text,
    Map,
}

impl Hotspots {
    pub fn at(&self, position: Position) -> Option<Target> {
        let (_, target) = self.spots.iter().rfind(|(area, _)| area.contains(position))?;
        Some(target.clone())
    }

    /// Says what a notch of the wheel comes to. Unlike the keys, it stops at each end of a list.
    pub fn wheel(&self, way: Scroll) -> Option<Target> {
        let keys = |verb, times| Some(Target::Keys(vec![verb; times]));
        match (self.scrolled, way) {
            (Scrolled::List { chosen: 1.., .. }, Scroll::Up) => keys(Verb::North, 1),
            (Scrolled::List { chosen, count }, Scroll::Down) if chosen + 1 < count => {
                keys(Verb::South, 1)
            }
            (Scrolled::Text, Scroll::Up) => keys(Verb::North, ROWS_A_NOTCH),
            (Scrolled::Text, Scroll::Down) => keys(Verb::South, ROWS_A_NOTCH),
            (Scrolled::Map, Scroll::Up) => Some(Target::Pan(Dir::North, 1)),
            (Scrolled::Map, Scroll::Down) => Some(Target::Pan(Dir::South, 1)),
            (Scrolled::Map, Scroll::Left) => Some(Target::Pan(Dir::West, 1)),
            (Scrolled::Map, Scroll::Right) => Some(Target::Pan(Dir::East, 1)),
            _ => None,
        }
    }

    /// Makes a click outside a window close it, and one inside do nothing unless more is added.
    pub fn add_window(&mut self, window: Rect) {
        self.add_keys(Rect::new(0, 0, u16::MAX, u16::MAX), [Verb::Back]);
        self.add_keys(window, []);
    }

    pub fn add_pan(&mut self, area: Rect, way: Dir, squares: i16) {
        self.spots.push((area, Target::Pan(way, squares)));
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

    pub fn scroll_list(&mut self, chosen: usize, count: usize) {
        self.scrolled = Scrolled::List { chosen, count };
    }

    pub fn scroll_text(&mut self) {
        self.scrolled = Scrolled::Text;
    }

    pub fn scroll_map(&mut self) {
        self.scrolled = Scrolled::Map;
    }
}

/// Lists the keys that lead from the chosen entry of a list to the one at `index`.
pub fn way_to_entry(index: usize, chosen: usize) -> Vec<Verb> {
    let verb = if index < chosen { Verb::North } else { Verb::South };
    repeat_n(verb, index.abs_diff(chosen)).collect()
}
