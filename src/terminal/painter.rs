//! Turning one picture into the next in as few bytes as is easy. Ratatui's own backend spends
//! about 70 on a step, and 25 on no change at all.

use std::fmt::Write;

use ratatui::{
    buffer::{Buffer, Cell},
    layout::Position,
    style::{Color, Modifier},
};
use unicode_width::UnicodeWidthStr;

const ATTRIBUTES: [(Modifier, &str); 3] =
    [(Modifier::BOLD, "1"), (Modifier::UNDERLINED, "4"), (Modifier::REVERSED, "7")];

const ERASE: &str = "\x1b[K";

#[derive(Default)]
pub struct Painter {
    shown: Buffer,
    bytes: String,
    pen: Pen,
    /// Where the terminal's cursor is, if that is certain.
    at: Option<Position>,
    cursor_shown: Option<bool>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Pen {
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

impl Pen {
    fn of(cell: &Cell) -> Self {
        Self { fg: cell.fg, bg: cell.bg, modifier: cell.modifier }
    }

    /// Whether a cell written with this pen would look as it should. The ink of a blank does not
    /// matter.
    fn suits(self, cell: &Cell) -> bool {
        let inkless =
            |pen: Self| !pen.modifier.intersects(Modifier::REVERSED | Modifier::UNDERLINED);
        let wanted = Self::of(cell);
        self == wanted
            || (self.bg == wanted.bg && inkless(self) && inkless(wanted) && cell.symbol() == " ")
    }
}

impl Painter {
    /// The bytes that show `picture`, which is swapped for the one that it replaces.
    pub fn paint(&mut self, picture: &mut Buffer, cursor: Option<Position>) -> &str {
        self.bytes.clear();
        if self.shown.area != picture.area {
            (self.shown, self.pen, self.at) = (Buffer::empty(picture.area), Pen::default(), None);
            self.bytes.push_str("\x1b[m\x1b[2J");
        }
        let (shown, width) =
            (std::mem::take(&mut self.shown), usize::from(picture.area.width.max(1)));
        for (y, (row, old)) in
            (0..).zip(picture.content.chunks(width).zip(shown.content.chunks(width)))
        {
            if row != old {
                self.paint_row(y, row, old);
            }
        }
        self.shown = std::mem::replace(picture, shown);
        if let Some(at) = cursor {
            self.travel(at, &[]);
        }
        if self.cursor_shown.replace(cursor.is_some()) != Some(cursor.is_some()) {
            self.bytes.push_str(if cursor.is_some() { "\x1b[?25h" } else { "\x1b[?25l" });
        }
        &self.bytes
    }

    fn paint_row(&mut self, y: u16, row: &[Cell], old: &[Cell]) {
        // The cells under a wide character are skipped, and redrawn when it goes.
        let (mut covered_to, mut spoilt_to) = (0, 0);
        let blank_from = row.iter().rposition(|cell| !is_blank(cell)).map_or(0, |x| x + 1);
        for (x, (cell, was)) in row.iter().zip(old).enumerate() {
            let same = cell.symbol() == was.symbol() && Pen::of(was).suits(cell);
            if x >= covered_to && (!same || x < spoilt_to) {
                self.travel(Position::new(x as u16, y), row);
                if x >= blank_from
                    && old[x..].iter().filter(|it| !is_blank(it)).count() > ERASE.len()
                {
                    return self.erase_to_end(cell);
                }
                self.write(cell);
                let onward = x + columns(cell);
                self.at = (onward < row.len() && columns(cell) == 1)
                    .then(|| Position::new(onward as u16, y));
                spoilt_to = spoilt_to.max(x + columns(was));
            }
            covered_to = covered_to.max(x + columns(cell));
        }
    }

    fn travel(&mut self, to: Position, row: &[Cell]) {
        let Position { x, y } = to;
        let skipped = |from: u16| {
            row.get(usize::from(from)..usize::from(x)).filter(|cells| {
                cells.len() <= 3
                    && cells.iter().all(|cell| cell.symbol().len() == 1 && self.pen.suits(cell))
            })
        };
        _ = match self.at.filter(|at| at.y == y).map(|at| at.x) {
            Some(from) if from == x => Ok(()),
            Some(from) if from > x && from - x <= 3 => {
                write!(self.bytes, "{}", "\x08".repeat((from - x).into()))
            }
            Some(from) if from < x => match skipped(from) {
                Some(cells) => {
                    cells.iter().try_for_each(|cell| self.bytes.write_str(cell.symbol()))
                }
                None => write!(self.bytes, "\x1b[{}C", x - from),
            },
            _ => write!(self.bytes, "\x1b[{};{}H", y + 1, x + 1),
        };
        self.at = Some(to);
    }

    fn write(&mut self, cell: &Cell) {
        if !self.pen.suits(cell) {
            self.change_pen(Pen::of(cell));
        }
        let obeyed = cell.symbol().contains(char::is_control);
        self.bytes.push_str(if obeyed { "?" } else { cell.symbol() });
    }

    /// Terminals erase in the current background, so the pen must suit a `blank`.
    fn erase_to_end(&mut self, blank: &Cell) {
        if !self.pen.suits(blank) {
            self.change_pen(Pen::default());
        }
        self.bytes.push_str(ERASE);
    }

    fn change_pen(&mut self, wanted: Pen) {
        let mut codes = Vec::new();
        if !wanted.modifier.contains(self.pen.modifier) || wanted == Pen::default() {
            codes.push(String::from("0"));
            self.pen = Pen::default();
        }
        let added = ATTRIBUTES
            .iter()
            .filter(|it| wanted.modifier.difference(self.pen.modifier).contains(it.0));
        codes.extend(added.map(|it| it.1.into()));
        codes.extend((wanted.fg != self.pen.fg).then(|| colour_code(wanted.fg, 30)));
        codes.extend((wanted.bg != self.pen.bg).then(|| colour_code(wanted.bg, 40)));
        _ = write!(self.bytes, "\x1b[{}m", codes.join(";"));
        self.pen = wanted;
    }
}

/// As erasing leaves it on any terminal.
fn is_blank(cell: &Cell) -> bool {
    cell.symbol() == " " && Pen::default().suits(cell)
}

fn columns(cell: &Cell) -> usize {
    if cell.symbol().len() == 1 { 1 } else { cell.symbol().width().max(1) }
}

/// Themes use only indexed colours. The first sixteen have codes that older terminals know.
fn colour_code(colour: Color, base: u8) -> String {
    match colour {
        Color::Indexed(index @ 0..8) => format!("{}", base + index),
        Color::Indexed(index @ 8..16) => format!("{}", base + 52 + index),
        Color::Indexed(index) => format!("{};5;{index}", base + 8),
        _ => format!("{}", base + 9),
    }
}

#[cfg(test)]
mod tests {
    use ratatui::{layout::Rect, style::Style};

    use super::*;
    use crate::dice::Dice;

    #[test]
    fn a_terminal_ends_up_showing_each_picture_and_an_unchanged_one_costs_nothing() {
        let (area, mut dice) = (Rect::new(0, 0, 12, 3), Dice::new(1, "paint"));
        let (mut painter, mut terminal) = (
            Painter::default(),
            vt100::Parser::new(3.try_into().unwrap(), 12.try_into().unwrap(), 0),
        );
        for _ in 0..300 {
            let mut picture = Buffer::empty(area);
            for y in 0..3 {
                let text: String = (0..5)
                    .filter_map(|_| dice.pick(&["a", " ", "  ", "界", "█"]).copied())
                    .collect();
                picture.set_string(
                    0,
                    y,
                    text,
                    Style::new().fg(Color::Indexed(dice.between(0, 20) as u8)),
                );
            }
            terminal.process(painter.paint(&mut picture.clone(), None).as_bytes());
            for (at, cell) in area.positions().map(|at| (at, &picture[at])) {
                let shown = terminal.screen().cell(at.y, at.x).unwrap();
                assert_eq!(shown.contents().trim(), cell.symbol().trim());
                if let (Color::Indexed(index), "a") = (cell.fg, cell.symbol()) {
                    assert_eq!(shown.fgcolor(), vt100::Color::Idx(index));
                }
            }
            assert_eq!(painter.paint(&mut picture, None), "");
        }
    }
}
