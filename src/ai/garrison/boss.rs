//! How a boss plays. The rules choose its targets, so it only has to reach its quarry and pick where to stand.

use super::{jobs, plan::BattlePlan, powers};
use crate::{
    ai::{
        behaviours::{attack, shelter},
        situation::Situation,
    },
    grid::Pos,
    mission::{Action, Ap, Onslaught, Shape, Unit},
};

/// Each trooper that its attack could be aimed at is worth this much exposure.
const PER_TARGET: i32 = 12;
/// It moves with only some of its AP, so that a squad can keep up with it.
const AP_KEPT: Ap = Ap(2);

pub fn act(situation: &Situation<BattlePlan>, unit: &Unit) -> Option<Action> {
    let onslaught = unit.onslaught(situation.view.brief.rules)?;
    shelter::dodge(situation, unit)
        .or_else(|| powers::use_power(situation, unit))
        .or_else(|| attack::engage(situation, unit))
        .or_else(|| take_position(situation, unit, onslaught))
        .or_else(|| if unit.sees_an_opponent() { None } else { jobs::do_the_job(situation, unit) })
}

/// Moves to where the most troopers are open to its attack. A sweep is hardest to escape from close by.
fn take_position(
    situation: &Situation<BattlePlan>,
    unit: &Unit,
    onslaught: &Onslaught,
) -> Option<Action> {
    if situation.opponents().is_empty() || onslaught.through_walls {
        return None;
    }
    let badness = |pos: Pos| {
        let in_sight = situation.opponents_overlooking(pos).map(|opponent| opponent.figure.pos);
        let targets =
            in_sight.filter(|target| target.distance(pos) <= onslaught.range).count() as i32;
        let gap = situation.distance_to_nearest_opponent(pos)?;
        Some(match onslaught.shape {
            Shape::Sweep => gap - PER_TARGET * targets,
            _ => situation.exposure(unit, pos) - PER_TARGET * targets.min(onslaught.targets as i32),
        })
    };
    situation.best_move(unit, AP_KEPT, |pos, _| badness(pos))
}
