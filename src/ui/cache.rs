//! Not drawing again what is already on screen, which is most of a frame.

use std::hash::{BuildHasher, Hash};

use foldhash::quality::FixedState;
use ratatui::{
    buffer::{Buffer, Cell, CellDiffOption},
    layout::{Margin, Rect},
    widgets::{StatefulWidget, Widget},
};

use crate::terminal::cells;

/// A widget whose cells the terminal is told to skip, if the last frame had the same one in the
/// same place. Whatever else is drawn over it must `Clear` its ground first.
pub struct Cached<W>(pub W);

#[derive(Default)]
pub struct Cache {
    on_screen: Vec<Drawing>,
    in_this_frame: Vec<Drawing>,
    /// During a touch-up, what has been drawn afresh.
    touched: Option<Vec<Rect>>,
}

#[derive(PartialEq)]
struct Drawing {
    area: Rect,
    widget: u64,
}

impl Cache {
    /// Whatever has been drawn over is not on screen after all.
    pub fn end_frame(&mut self, buf: &mut Buffer) {
        let is_claimed = |cell: &mut Cell| cell.diff_option != CellDiffOption::None;
        self.in_this_frame.retain(|drawing| cells(drawing.area, buf).all(is_claimed));
        std::mem::swap(&mut self.on_screen, &mut self.in_this_frame);
        self.in_this_frame.clear();
    }

    /// Until [`Self::end_touch_up`], what is on screen already is left alone altogether.
    pub fn begin_touch_up(&mut self) {
        self.touched = Some(Vec::new());
    }

    /// What has been drawn afresh, if everything is still in the same place.
    pub fn end_touch_up(&mut self) -> Option<Vec<Rect>> {
        let area = |drawing: &Drawing| drawing.area;
        let is_in_place = self.in_this_frame.iter().map(area).eq(self.on_screen.iter().map(area));
        if is_in_place {
            std::mem::swap(&mut self.on_screen, &mut self.in_this_frame);
        }
        self.in_this_frame.clear();
        self.touched.take().filter(|_| is_in_place)
    }

    /// For when the screen has been wiped, or must look different.
    pub fn forget(&mut self) {
        self.on_screen.clear();
    }

    /// Draws a box's four sides, leaving its inside to others.
    pub fn border(&mut self, block: impl Widget + Hash, area: Rect, buf: &mut Buffer) {
        let [top, left] =
            [Rect { height: 1, ..area }, Rect { width: 1, ..area.inner(Margin::new(0, 1)) }];
        let sides =
            [top, left, Rect { y: area.bottom() - 1, ..top }, Rect { x: area.right() - 1, ..left }];
        self.draw(block, area, &sides, buf);
    }

    fn draw(&mut self, widget: impl Widget + Hash, area: Rect, parts: &[Rect], buf: &mut Buffer) {
        let hash = FixedState::default().hash_one(&widget);
        let drawings = parts.iter().map(|&area| Drawing { area, widget: hash });
        // Frames are mostly drawn in the same order, so the search starts where this one has got to.
        let (before, after) =
            self.on_screen.split_at(self.in_this_frame.len().min(self.on_screen.len()));
        let is_on_screen = drawings.clone().all(|it| after.contains(&it) || before.contains(&it));
        if !is_on_screen {
            // A touch-up starts from a blank buffer, and its widgets do not overlap.
            if self.touched.is_none() {
                parts.iter().for_each(|&part| cells(part, buf).for_each(Cell::reset));
            }
            widget.render(area, buf);
        }
        let treatment =
            if is_on_screen { CellDiffOption::Skip } else { CellDiffOption::AlwaysUpdate };
        for &part in parts {
            match &mut self.touched {
                Some(touched) => touched.extend((!is_on_screen).then_some(part)),
                None => cells(part, buf).for_each(|cell| cell.diff_option = treatment),
            }
        }
        self.in_this_frame.extend(drawings);
    }
}

impl<W: Widget + Hash> StatefulWidget for Cached<W> {
    type State = Cache;

    fn render(self, area: Rect, buf: &mut Buffer, cache: &mut Cache) {
        cache.draw(self.0, area, &[area], buf);
    }
}

#[test]
fn a_widget_that_starts_with_zeroes_is_redrawn_when_the_rest_changes() {
    #[derive(Hash)]
    struct Digit(u64, u8);

    impl Widget for Digit {
        fn render(self, area: Rect, buf: &mut Buffer) {
            self.1.to_string().render(area, buf);
        }
    }

    let (mut cache, area) = (Cache::default(), Rect::new(0, 0, 1, 1));
    for digit in 0..10 {
        let mut buf = Buffer::empty(area);
        Cached(Digit(0, digit)).render(area, &mut buf, &mut cache);
        cache.end_frame(&mut buf);
        assert_eq!(buf[(0, 0)].symbol(), digit.to_string());
    }
}
