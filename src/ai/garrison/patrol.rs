//! What a guard does until it hears of the alarm.

use super::plan::BattlePlan;
use crate::{
    ai::situation::Situation,
    mission::{Action, Floorplan, Role, Unit, Vigilance},
};

/// Does a guard's ordinary duty, whatever the rest of the garrison is doing.
pub fn keep_watch(situation: &Situation<BattlePlan>, unit: &Unit) -> Option<Action> {
    make_the_planned_move(situation, unit).or_else(|| investigate(situation, unit))
}

/// Walks a step at a time, so as to keep to the very route that the squad may have been shown.
pub fn make_the_planned_move(situation: &Situation<BattlePlan>, unit: &Unit) -> Option<Action> {
    let route = &unit.watch.next_move.as_ref()?.route;
    let walked = route.iter().position(|&pos| pos == unit.pos).map_or(0, |index| index + 1);
    let next = *route.get(walked)?;
    if !unit.pos.is_next_to(next) || situation.view.friend_at(next).is_some() {
        return None;
    }
    unit.pos.bearing(next).map(Action::Step)
}

/// Goes to look at what made a guard suspicious.
pub fn investigate(situation: &Situation<BattlePlan>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let Vigilance::Suspicious { of: source, .. } = unit.vigilance else { return None };
    if unit.role == Role::Target {
        return None;
    }
    let unchecked = source
        .neighbours()
        .chain([source])
        .filter(|&pos| view.terrain(pos).is_walkable())
        .filter(|&pos| pos == source || !view.known.swept.contains(pos));
    situation.approach(unit, &view.distances_to(unchecked, |_| 0), situation.weights.reserve)
}
