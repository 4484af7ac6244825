//! Screens as SVG, still or moving.

use std::{fmt::Write, time::Duration};

use ratatui::{
    buffer::{Buffer, Cell},
    style::{Color, Modifier},
};

/// One character is this many pixels wide and high.
const WIDTH: usize = 10;
const HEIGHT: usize = 20;
/// A frame draws again only the pieces of its rows that have changed, and each is this many cells long.
const PIECE: usize = 12;

pub fn still(screen: &Buffer) -> String {
    document(screen, &changes(None, screen))
}

/// Takes each frame with the time for which it is shown. The film starts again when it ends.
pub fn film(frames: &[(Buffer, Duration)]) -> String {
    let length: Duration = frames.iter().map(|(_, time)| *time).sum();
    let mut body = changes(None, &frames[0].0);
    let mut start = Duration::ZERO;
    for pair in frames.windows(2) {
        let [(before, time), (screen, _)] = pair else { continue };
        start += *time;
        writeln!(
            body,
            r#"<g display="none"><animate attributeName="display" calcMode="discrete" values="none;inline" keyTimes="0;{:.4}" dur="{:.2}s" repeatCount="indefinite"/>"#,
            start.div_duration_f64(length),
            length.as_secs_f64(),
        )
        .unwrap();
        body += &changes(Some(before), screen);
        body += "</g>\n";
    }
    document(&frames[0].0, &body)
}

fn document(screen: &Buffer, body: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {} {}\" xml:space=\"preserve\" font-size=\"16.6\" \
         font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" shape-rendering=\"crispEdges\">\n{body}</svg>\n",
        usize::from(screen.area.width) * WIDTH,
        usize::from(screen.area.height) * HEIGHT,
    )
}

fn changes(before: Option<&Buffer>, screen: &Buffer) -> String {
    let columns = usize::from(screen.area.width);
    let mut drawing = String::new();
    for (row, cells) in screen.content.chunks(columns).enumerate() {
        let has_changed = |piece: &usize| {
            let range = row * columns + piece * PIECE..row * columns + (piece + 1) * PIECE;
            before.is_none_or(|before| before.content[range.clone()] != screen.content[range])
        };
        let pieces: Vec<usize> = (0..columns / PIECE).filter(has_changed).collect();
        for run in pieces.chunk_by(|left, right| left + 1 == *right) {
            let column = run[0] * PIECE;
            let cells = &cells[column..column + run.len() * PIECE];
            drawing += &blocks(cells, column * WIDTH, row * HEIGHT);
            drawing += &letters(cells, column * WIDTH, row * HEIGHT);
            drawing += "\n";
        }
    }
    drawing
}

/// Paints the backgrounds, and then the lower halves that differ from them.
fn blocks(cells: &[Cell], left: usize, top: usize) -> String {
    let papers: Vec<_> = cells.iter().map(|cell| Some(colours(cell).1)).collect();
    let lower_halves: Vec<_> =
        cells.iter().map(|cell| (cell.symbol() == "▄").then(|| colours(cell).0)).collect();
    let mut drawing = String::new();
    for (fills, y, height) in [(papers, top, HEIGHT), (lower_halves, top + HEIGHT / 2, HEIGHT / 2)]
    {
        let mut x = left;
        for run in fills.chunk_by(PartialEq::eq) {
            let length = run.len() * WIDTH;
            if let Some(fill) = &run[0] {
                write!(drawing, r#"<path d="M{x} {y}h{length}v{height}H{x}" fill="{fill}"/>"#)
                    .unwrap();
            }
            x += length;
        }
    }
    drawing
}

fn letters(cells: &[Cell], left: usize, top: usize) -> String {
    let look = |cell: &Cell| {
        let is_a_letter = !matches!(cell.symbol(), " " | "▄");
        is_a_letter.then(|| (colours(cell).0, cell.modifier.contains(Modifier::BOLD)))
    };
    let mut drawing = String::new();
    let mut x = left;
    for word in cells.chunk_by(|one, other| look(one) == look(other)) {
        let length = word.len() * WIDTH;
        if let Some((ink, is_bold)) = look(&word[0]) {
            let text: String = word.iter().map(Cell::symbol).collect();
            let text = text.replace('&', "&amp;").replace('<', "&lt;");
            let bold = if is_bold { r#" font-weight="bold""# } else { "" };
            let y = top + HEIGHT * 3 / 4;
            write!(
                drawing,
                r#"<text x="{x}" y="{y}" textLength="{length}" fill="{ink}"{bold}>{text}</text>"#
            )
            .unwrap();
        }
        x += length;
    }
    drawing
}

/// Returns a cell's ink and its paper.
fn colours(cell: &Cell) -> (String, String) {
    let ink = colour(cell.fg, "#dadada");
    let paper = colour(cell.bg, "#000000");
    if cell.modifier.contains(Modifier::REVERSED) { (paper, ink) } else { (ink, paper) }
}

/// Looks a colour up in the usual 256-colour palette. The first sixteen are drawn as the default.
fn colour(colour: Color, default: &str) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match colour {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(index @ 232..) => [8 + 10 * (index - 232); 3],
        Color::Indexed(index @ 16..) => [36, 6, 1].map(|unit| level((index - 16) / unit % 6)),
        _ => return default.into(),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
