//! A route, as it is marked on the map.

use crate::{
    grid::Pos,
    mission::{Unit, View},
    ui::{mission::panes::signs, paint::Tint, widgets::Board},
};

pub fn mark_route(view: &View, unit: &Unit, route: &[Pos], board: &mut Board) {
    let (steps_this_turn, _) = view.progress_along(unit, route);
    let watched_squares = route.iter().zip(view.watchers_along(unit, route));
    for (index, (&pos, watchers)) in watched_squares.enumerate() {
        if !watchers.is_empty() {
            board.tint(pos, Tint::Watched);
            board.mark(pos, signs::ROUTE_WATCHED);
        } else if index < steps_this_turn {
            board.tint(pos, Tint::Route);
        } else {
            board.touch(pos, |tile| _ = tile.mark.get_or_insert(signs::ROUTE_LATER));
        }
    }
}
