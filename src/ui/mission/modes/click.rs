//! What a first click on a square comes to. It never gives an order.

use super::{Context, Intent, aim::Aiming, go::Going};
use crate::{grid::Pos, ui::keys::Verb};

/// Selects a trooper, aims at an enemy, or shows the way to a square. A click on the trooper who is
/// selected already lists their actions.
pub fn preview(context: Context, square: Pos) -> Intent {
    let Context { mission, view, unit, .. } = context;
    if square == unit.pos {
        Intent::Press(Verb::Actions)
    } else if let Some(trooper) = mission.own_units().find(|trooper| trooper.pos == square) {
        Intent::Select(trooper.id)
    } else if let Some(enemy) = view.targets().find(|enemy| enemy.figure.pos == square) {
        Aiming::at(context, enemy.figure.id)
    } else {
        Going::aimed_at(context, square)
    }
}
