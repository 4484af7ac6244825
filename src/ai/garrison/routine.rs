//! What a guard does until the alarm.

use super::{only_if, situation::Situation};
use crate::mission::*;

/// A step at a time, along the very route that the squad may have been shown.
pub fn make_the_planned_move(situation: &Situation, unit: &Unit) -> Option<Action> {
    let route = &unit.watch.next_move.as_ref()?.route;
    let walked = route.iter().position(|&pos| pos == unit.pos).map_or(0, |index| index + 1);
    let next = *route.get(walked)?;
    only_if(unit.pos.is_next_to(next) && situation.view.friend_at(next).is_none())?;
    unit.pos.bearing(next).map(Action::Step)
}

/// Goes to look at what made it suspicious.
pub fn investigate(situation: &Situation, unit: &Unit) -> Option<Action> {
    let Vigilance::Suspicious { of, .. } = unit.vigilance else { return None };
    let view = situation.view;
    let around = of.neighbours().chain([of]).filter(|&pos| view.terrain(pos).is_walkable());
    let unchecked = around.filter(|&pos| !view.known.swept.contains(pos) || pos == of);
    only_if(unit.role != Role::Target)?;
    situation.approach(unit, &view.distances_to(unchecked, |_| 0), situation.doctrine.reserve)
}
