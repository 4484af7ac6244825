//! A board in its pane, scrolled to its focus.

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    widgets::{Clear, StatefulWidget, Widget},
};

use super::{
    Board, Callout, Place, Scale, Viewport, axes, glyphs, painted, pointers::pointers,
    window::MapWindow,
};
use crate::{
    grid::Pos,
    ui::style::{Ink, Row, Theme, inked},
};

pub struct MapPane<'a> {
    pub board: &'a Board,
    pub scale: Scale,
    pub theme: &'a Theme,
}

impl StatefulWidget for MapPane<'_> {
    type State = Viewport;

    fn render(self, area: Rect, buf: &mut Buffer, viewport: &mut Viewport) {
        let Self { board, scale, theme } = self;
        let has_axes = board.place == Place::Arena;
        let inside =
            if has_axes { axes::inside(area, board.footprint().of_squares(scale)) } else { area };
        let window = MapWindow::new(inside, board, scale, viewport);
        if has_axes {
            axes::draw(&window, board.focus, area, buf);
        }
        match theme.palette() {
            Some(palette) => {
                painted::paint(board, &window, theme, palette).render(palette, window.area(), buf);
            }
            None => glyphs::draw(board, &window, theme, buf),
        }
        for (at, pointer) in pointers(board, &window, area) {
            buf.set_span(at.x, at.y, &pointer, 3);
        }
        for callout in &board.callouts {
            if let Some(place) = place_of(callout, board, &window, area) {
                let text = if callout.text == Callout::POINTER {
                    arrow_from(place, window.area_of(callout.pos))
                } else {
                    &callout.text
                };
                write_on_a_plate(text, callout.ink, place, buf);
            }
        }
        if let Some((text, ink)) = board.banner {
            let map = window.area();
            let height = if map.height >= 18 { 3 } else { 1 };
            write_on_a_plate(
                text,
                ink,
                Rect { y: map.y + (map.height - height) / 2, height, ..map },
                buf,
            );
        }
        // A screen reader speaks what is under the real cursor, so that rests on a label if there is one.
        let focus = window.area_of(board.focus);
        let label =
            board.tiles.get(board.focus).and_then(|tile| tile.token).map(|token| token.label[0]);
        let on_the_label = focus.positions().find(|&at| buf[at].symbol().chars().next() == label);
        let middle =
            Position::new(focus.x + (focus.width - 1) / 2, focus.y + (focus.height - 1) / 2);
        viewport.cursor = on_the_label.unwrap_or(middle);
    }
}

fn arrow_from(place: Rect, square: Rect) -> &'static str {
    if place.y < square.y {
        "▼"
    } else if place.y >= square.bottom() {
        "▲"
    } else if place.x < square.x {
        "►"
    } else {
        "◄"
    }
}

fn write_on_a_plate(text: &str, ink: Ink, area: Rect, buf: &mut Buffer) {
    Clear.render(area, buf);
    buf.set_style(area, ink.plate());
    let middle = Rect { y: area.y + area.height / 2, height: 1, ..area };
    Row::from(inked(text.to_string(), ink.plate())).centered().render(middle, buf);
}

/// Finds room for a callout above its square, or else below or beside it, where it covers nobody.
fn place_of(callout: &Callout, board: &Board, window: &MapWindow, pane: Rect) -> Option<Rect> {
    if window.overshoot(callout.pos) != (0, 0) {
        return None;
    }
    let square = window.area_of(callout.pos);
    let width = callout.text.chars().count() as u16;
    let centred = (square.x + square.width / 2).saturating_sub(width.div_ceil(2));
    let places = [
        Rect::new(centred, square.y.saturating_sub(1), width, 1),
        Rect::new(centred, square.bottom(), width, 1),
        Rect::new(square.right(), square.y, width, 1),
        Rect::new(square.x.saturating_sub(width), square.y, width, 1),
    ];
    let covers =
        |place: Rect, pos: Pos| board.has_token(pos) && window.area_of(pos).intersects(place);
    let mut on_screen = places.into_iter().filter(|&place| pane.intersection(place) == place);
    let free = on_screen.clone().find(|&place| !window.squares().any(|pos| covers(place, pos)));
    free.or(on_screen.next())
}
