//! What the enemy does when it has nobody to attack.

use super::only_if;
use crate::{ai::situation::Situation, grid::Pos, mission::*};

/// How many move points from a fight a sentry must be to join it.
const EARSHOT: u16 = 18;
/// The turns without contact after which everyone searches.
const COLD_TRAIL: u32 = 3;

/// A patrol ambles: one Move a turn.
fn ambling(unit: &Unit) -> Ap {
    Ap((unit.allowance.total() - 1).max(0) as u8)
}

pub fn turn_patrols_round(view: &View, returning: &mut UnitSet) {
    let heading_back = |unit: &&Unit| match unit.duty {
        Duty::Patrol(start, _) if returning.contains(unit.id) => unit.pos.distance(start) > 1,
        Duty::Patrol(_, end) => unit.pos.distance(end) <= 1,
        _ => false,
    };
    *returning = view.active().filter(heading_back).map(|unit| unit.id).collect();
}

/// Patrols, or goes back to a post. Nobody stirs on the first turn, which is the squad's to
/// find its feet.
pub fn walk_the_beat(situation: &Situation, unit: &Unit) -> Option<Action> {
    let goal = match unit.duty {
        Duty::Patrol(start, _) if situation.returning.contains(unit.id) => start,
        Duty::Patrol(_, goal) | Duty::Post(goal) | Duty::Guard(goal) => goal,
    };
    let sets_off =
        unit.vigilance == Vigilance::Calm && situation.view.clock.turn > 1 && unit.pos != goal;
    only_if(sets_off)?;
    situation.approach(unit, &situation.distances([goal]), ambling(unit))
}

/// Goes to look at what made it suspicious.
pub fn investigate(situation: &Situation, unit: &Unit) -> Option<Action> {
    let Vigilance::Suspicious { of, .. } = unit.vigilance else { return None };
    let view = situation.view;
    let around = of.neighbours().chain([of]).filter(|&pos| view.terrain(pos).is_walkable());
    let unchecked: Vec<_> =
        around.filter(|&pos| !view.known.swept.contains(pos) || pos == of).collect();
    only_if(unit.role != Role::Target)?;
    situation.approach(unit, &situation.distances(unchecked), situation.doctrine.reserve)
}

pub fn keep_post(situation: &Situation, unit: &Unit) -> Option<Action> {
    let Duty::Guard(post) = unit.duty else { return None };
    let strayed = unit.pos != post
        && unit.notices.is_empty()
        && !unit.round.attacked
        && unit.role != Role::Target;
    only_if(strayed)?;
    situation.approach(unit, &situation.distances([post]), situation.doctrine.reserve)
}

/// Once the squad is deep in the site, the hunter nearest the exit waits there for it.
pub fn cut_off_exit(situation: &Situation, unit: &Unit) -> Option<Action> {
    let exit = exit_to_hold(situation, unit)?;
    only_if(unit.pos.distance(exit) > 2 && !unit.round.attacked)?;
    situation.approach(unit, &situation.distances([exit]), Ap(1))
}

fn exit_to_hold(situation: &Situation, unit: &Unit) -> Option<Pos> {
    let view = situation.view;
    let exit = view.squares_of(Terrain::Exit).next().filter(|_| situation.doctrine.flanks)?;
    let hunters = view.active().filter(|it| is_hunter(it));
    let nearest = hunters.clone().min_by_key(|it| it.pos.distance(exit))?;
    let mut sightings = view.known.contacts.iter().filter(|it| it.is_threat());
    let squad_is_deep = sightings.all(|it| it.figure.pos.distance(exit) > 6);
    (nearest.id == unit.id && squad_is_deep).then_some(exit)
}

fn is_hunter(unit: &Unit) -> bool {
    !matches!(unit.duty, Duty::Guard(_))
}

/// Closes on the squad, or on wherever it may be, with AP in hand for when it is found.
pub fn hunt(situation: &Situation, unit: &Unit) -> Option<Action> {
    let free = is_hunter(unit) && !unit.round.attacked && unit.morale.level() > 1;
    let reserve = situation.doctrine.reserve.min(Ap(unit.allowance.total() as u8 / 2));
    only_if(free && unit.budget.ap >= reserve && exit_to_hold(situation, unit).is_none())?;
    let seen: Vec<_> = situation.view.threats().map(|it| it.figure.pos).collect();
    let goals = if seen.is_empty() { situation.belief.squares(situation.view) } else { seen };
    let (view, distances) = (situation.view, situation.distances(goals));
    // A sentry leaves a far-off fight to the patrols, until the trail goes cold.
    let is_fresh = view.clock.turn < view.known.last_contact + COLD_TRAIL;
    let is_far = distances.cost(unit.pos).is_none_or(|points| points > EARSHOT);
    let stays = matches!(unit.duty, Duty::Post(_)) && is_far && is_fresh;
    only_if(!stays)?;
    situation.approach(unit, &distances, reserve)
}
