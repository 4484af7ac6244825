//! A route, as it is marked on the map.

use crate::{
    grid::Pos,
    mission::{Unit, View},
    ui::{mission::panes::glyphs, widgets::Board},
};

pub fn mark_route(view: &View, unit: &Unit, route: &[Pos], board: &mut Board) {
    let (steps_this_turn, _) = view.progress_along(unit, route);
    let watched_squares = route.iter().zip(view.watchers_along(unit, route));
    for (index, (&pos, watchers)) in watched_squares.enumerate() {
        let sign = if !watchers.is_empty() {
            glyphs::PATH_WATCHED
        } else if index < steps_this_turn {
            glyphs::PATH
        } else {
            glyphs::PATH_LATER
        };
        board.touch(pos, |tile| tile.put_or_annotate(sign));
    }
}
