//! A route, as it is marked on the map.

use crate::{
    grid::Pos,
    mission::{Unit, View},
    ui::{mission::panes::glyphs, widgets::Board},
};

pub fn mark_route(view: &View, unit: &Unit, route: &[Pos], board: &mut Board) {
    let (walked, _) = view.progress_along(unit, route);
    for (index, (&pos, watchers)) in route.iter().zip(view.watchers_along(unit, route)).enumerate()
    {
        let sign = match watchers.first() {
            Some(_) => glyphs::PATH_WATCHED,
            None if index < walked => glyphs::PATH,
            None => glyphs::PATH_LATER,
        };
        board.touch(
            pos,
            |tile| if tile.is_bare() { tile.put(sign.into()) } else { tile.annotate(sign) },
        );
    }
}
