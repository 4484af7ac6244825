//! A board of glyphs, for a terminal with few colours or few characters.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Modifier, Style},
    widgets::Widget,
};

use super::{
    Board, Finish, Highlight, Light, Scale, Shape, Sign, Tile, Token, sign::Glyph, tint_mark,
    window::MapWindow,
};
use crate::ui::{
    paint::Tint,
    style::{Ink, Theme, Wash, gauge},
};

pub fn draw(board: &Board, window: &MapWindow, theme: &Theme, buf: &mut Buffer) {
    let sparks: Vec<_> = board.sparks.iter().map(|spark| spark.square()).collect();
    for pos in window.squares() {
        let mut tile = board.tiles[pos];
        if tile.tint.is_none() && tile.ground.shape != Shape::Wall && sparks.contains(&pos) {
            tile.tint = Some(board.spark_tint);
        }
        let area = window.area_of(pos);
        draw_ground(tile, area, buf);
        if let Some(token) = tile.token {
            draw_token(token, tile, window.scale, theme, area, buf);
        }
    }
}

fn ground_sign(tile: Tile) -> Sign {
    let sign = tile.ground.sign;
    match (tile.ground.shape, tile.light) {
        (Shape::Wall, Light::Planned) => Sign { ink: Ink::PlannedWall, ..sign },
        (Shape::Floor, _) => match tile.haze {
            Some(haze) => haze.sign(),
            None if tile.light.is_in_view() => sign,
            None => Sign::BLANK,
        },
        (Shape::Thing(_), Light::Planned | Light::Remembered) => Sign { ink: Ink::Faint, ..sign },
        _ => sign,
    }
}

fn draw_ground(tile: Tile, area: Rect, buf: &mut Buffer) {
    let ground = ground_sign(tile);
    let mut beneath = ground.glyphs();
    if let Some(haze) = tile.haze {
        beneath[1] = haze.sign().glyphs()[1];
    }
    let mut pair = tile.compose(beneath, tile.tint.map(tint_mark));
    if tile.ground.shape == Shape::Unknown && tile.signs().next().is_none() && tile.tint.is_some() {
        // Fog stays fog, so that the unknown is never passed off as floor.
        pair = [beneath[0], pair[0]];
    }
    let is_bare = tile.ground.art_id().is_none() && tile.signs().next().is_none();
    if tile.has_cursor && is_bare {
        pair = Sign::CURSOR.glyphs();
    }

    // A pattern, such as a wall or water, fills its square however large that is drawn.
    let is_pattern = ground.symbols[0] == ground.symbols[1] && ground.finish == Finish::Plain;
    let filler = if is_pattern { ground.glyphs()[0] } else { Sign::BLANK.glyphs()[0] };
    let wash = wash_of(tile.tint);
    let mut put = |x, y, glyph: Glyph, emphasis| {
        let style = glyph.style().bg(wash.into()).add_modifier(emphasis);
        buf[(x, y)].reset();
        buf[(x, y)].set_char(glyph.symbol).set_style(style);
    };
    for at in area.positions() {
        put(at.x, at.y, filler, Modifier::empty());
    }
    let emphasis = if tile.has_cursor && !is_bare { Modifier::REVERSED } else { Modifier::empty() };
    for (glyph, x) in pair.into_iter().zip(area.x + (area.width - 2) / 2..) {
        put(x, area.y + (area.height - 1) / 2, glyph, emphasis);
    }
    if let Some(symbol) = tile.ground.height_digit() {
        put(
            area.right() - 1,
            area.y,
            Glyph { symbol, ..Sign::BLANK.glyphs()[0] },
            Modifier::empty(),
        );
    }
}

fn wash_of(tint: Option<Tint>) -> Wash {
    match tint {
        None => Wash::None,
        Some(Tint::Reach | Tint::Route) => Wash::Safe,
        Some(Tint::FarReach | Tint::SoonWatched | Tint::LineOfFire) => Wash::Caution,
        Some(Tint::Watched | Tint::Peril) => Wash::Danger,
    }
}

fn draw_token(token: Token, tile: Tile, scale: Scale, theme: &Theme, area: Rect, buf: &mut Buffer) {
    let style = token_style(token, theme);
    if scale == Scale::Small {
        let mut text = token.small_text(tile);
        if token.highlight == Some(Highlight::Selected) && text.ends_with(' ') {
            text = format!("{}◄", token.label_text());
        }
        buf.set_stringn(area.x, area.y, text, area.width.into(), style);
        if tile.fallen.is_some() {
            buf[(area.x + 1, area.y)].modifier.remove(Modifier::REVERSED);
        }
        return;
    }
    let x = area.x + (area.width - 3) / 2;
    buf.set_string(x, area.y, token.medium_text(tile), style);
    if let Some(glyph) = tile.underfoot() {
        buf[(x + 3, area.y)].set_char(glyph.symbol).set_style(glyph.style());
    }
    buf.set_string(x, area.y + 1, token.tag, style.not_underlined());
    if scale == Scale::Large && !token.is_only_remembered {
        let bar = Rect::new(x, area.y + 2, 3, 1);
        gauge(token.health, token.full_health, 3).render(bar, buf);
    }
}

/// Without colour, only the player's own side has solid tokens, and the one in hand is underlined.
fn token_style(token: Token, theme: &Theme) -> Style {
    let ink = token.plate_ink();
    let is_solid = theme.has_colour() || !token.is_hostile || token.highlight.is_some();
    let style = if is_solid && !token.is_only_remembered { ink.plate() } else { ink.into() };
    let is_in_hand = token.highlight == Some(Highlight::Selected);
    if token.is_underlined || (is_in_hand && !theme.has_colour()) {
        style.underlined()
    } else {
        style
    }
}
