//! Not drawing again what is already on screen, which is most of a frame.

use std::hash::{Hash, Hasher};

use foldhash::{SharedSeed, quality::FoldHasher};
use ratatui::{
    buffer::{Buffer, Cell, CellDiffOption},
    layout::{Margin, Rect},
    widgets::{Clear, StatefulWidget, Widget},
};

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
        let mut hasher = FoldHasher::with_seed(0, SharedSeed::global_fixed());
        widget.hash(&mut hasher);
        let drawings = parts.iter().map(|&area| Drawing { area, widget: hasher.finish() });
        let is_on_screen = drawings.clone().all(|it| self.on_screen.contains(&it));
        if !is_on_screen {
            parts.iter().for_each(|&part| Clear.render(part, buf));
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

fn cells(area: Rect, buf: &mut Buffer) -> impl Iterator<Item = &mut Cell> {
    let (area, width) = (area.intersection(buf.area), usize::from(buf.area.width.max(1)));
    let rows = buf.content.chunks_mut(width).skip(area.y.into()).take(area.height.into());
    rows.flat_map(move |row| &mut row[area.x.into()..area.right().into()])
}
