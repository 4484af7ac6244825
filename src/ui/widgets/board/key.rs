//! Keys to a map. Each sample is a board of one square, so a key cannot differ from what it explains.

use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
    text::Span,
    widgets::{Paragraph, StatefulWidget, Widget},
};

use super::{Board, MapPane, Place, Scale, Tile, Viewport};
use crate::{
    grid::{Grid, Pos, Size},
    ui::{
        style::{Ink, Row, Theme, joined, label, side_by_side, wrapped},
        widgets::ruled,
    },
};

/// Beside a tall sample, a name is wrapped to this width, unless one needs more.
const NAME_WIDTH: u16 = 8;

/// A square, and what it stands for.
pub type KeyEntry = (Tile, &'static str);

/// Draws one square, as a row of text for each of its rows.
pub fn sample(tile: Tile, place: Place, scale: Scale, theme: &Theme) -> Vec<Row> {
    let board = Board::new(Grid::filled(Size::new(1, 1), tile), place, Pos::default());
    let mut buf = Buffer::empty(Rect::from(scale.square(place)));
    MapPane { board: &board, scale, theme }.render(buf.area, &mut buf, &mut Viewport::default());
    let span = |cell: &Cell| Span::styled(cell.symbol().to_string(), cell.style());
    buf.content.chunks(buf.area.width.into()).map(|row| row.iter().map(span).collect()).collect()
}

/// As many entries as fit in the spare room of a pane, at the bottom of it.
pub struct KeyPane<'a> {
    pub entries: Vec<KeyEntry>,
    pub place: Place,
    pub scale: Scale,
    pub theme: &'a Theme,
}

impl KeyPane<'_> {
    fn rows(&self, area: Rect) -> Vec<Row> {
        let scale = if area.height >= 9 { self.scale } else { self.scale.min(Scale::Medium) };
        if scale == Scale::Small { self.lines(area) } else { self.bands(area, scale) }
    }

    /// Packs the entries into lines, each with the whole of its name.
    fn lines(&self, area: Rect) -> Vec<Row> {
        let line = |&(tile, name): &KeyEntry| {
            let picture = joined(sample(tile, self.place, Scale::Small, self.theme));
            picture + label(format!(" {name}"))
        };
        let mut rows = side_by_side(self.entries.iter().map(line), area.width);
        rows.truncate(area.height.into());
        rows
    }

    /// Sets the taller samples in columns, with their names wrapped beside them.
    fn bands(&self, area: Rect, scale: Scale) -> Vec<Row> {
        let square = scale.square(self.place);
        // Where there is room for it, the word on the exit says all that the key would.
        let mut entries = self.entries.clone();
        entries.retain(|(tile, _)| tile.ground.sign.caption.is_none());
        let widths = entries.iter().map(|&(_, name)| width_to_hold(name, square.height));
        let name_width = widths.fold(NAME_WIDTH, u16::max);
        let columns = ((area.width + 1) / (square.width + name_width + 2)).max(1);
        let mut rows = Vec::new();
        // A blank row keeps each sample and its name apart from those above.
        let band_count = (area.height + 1) / (square.height + 1);
        for neighbours in entries.chunks(columns.into()).take(band_count.into()) {
            if !rows.is_empty() {
                rows.push(Row::default());
            }
            let mut band = vec![Row::default(); square.height.into()];
            for &(tile, name) in neighbours {
                let mut names = wrapped(name, Ink::Faint, name_width).into_iter();
                for (row, picture) in
                    band.iter_mut().zip(sample(tile, self.place, scale, self.theme))
                {
                    let name = names.next().unwrap_or_default();
                    let padding = " ".repeat(usize::from(name_width + 1) - name.width());
                    row.extend(joined([picture, " ".into(), name, padding.into()]));
                }
            }
            rows.extend(band);
        }
        rows
    }
}

/// Returns the least width at which a name fits in so many rows, with none of its words broken.
fn width_to_hold(name: &str, rows: u16) -> u16 {
    let longest_word = name.split(' ').map(str::len).max().unwrap_or(0);
    let fits = |&width: &usize| textwrap::wrap(name, width).len() <= rows.into();
    (longest_word..name.len()).find(fits).unwrap_or(name.len()) as u16
}

impl Widget for KeyPane<'_> {
    fn render(self, pane: Rect, buf: &mut Buffer) {
        let block = ruled("Key", Ink::Frame);
        let rows = self.rows(block.inner(pane));
        if !rows.is_empty() {
            let height = rows.len() as u16 + 1;
            Paragraph::new(rows)
                .block(block)
                .render(Rect { y: pane.bottom() - height, height, ..pane }, buf);
        }
    }
}
