//! Questions that a listener can ask, which cost nothing.

use super::{
    commands::{anyone, own_unit},
    situation::{briefing, status},
    spell,
};
use crate::{
    grid::{Dir, Pos, Region},
    mission::*,
    text::words::{Words, relative},
};

const HELP: &str = "\
Questions: status; briefing; look UNIT; look X Y; around UNIT; watched UNIT; targets UNIT; route UNIT X Y; actions UNIT; map; log.
Moving: step UNIT DIRECTION; go UNIT X Y; march X Y for the whole squad; crouch, stand, sneak or run UNIT; sneak all; run all; undo.
Things: open, close, search or hack UNIT DIRECTION; take, equip, ready, stow or drop UNIT ITEM; put UNIT ITEM DIRECTION.
Fighting: attack UNIT TARGET aimed, snap, melee, dread or shock; throw UNIT ITEM X Y; order UNIT ask, aimed, snap, melee or hold.
Friends: heal, rally, carry or untie UNIT OTHER; setdown UNIT.
More: overwatch, reload, rest, recover, scan, inject or transform UNIT.
Turns: end; watch, to end with all on overwatch; react attack, wait or hold; quit; resume arena; new, once the mission is over. Squares count from 0 0 at the north-west corner.";

const NEARBY: i32 = 4;

type Answer = Result<Vec<String>, String>;

/// The answer, if the line is a question.
pub fn ask(view: &View, verb: &str, mut words: Words) -> Option<Answer> {
    let answer = match verb {
        "help" | "?" => Ok(HELP.lines().map(String::from).collect()),
        "briefing" => Ok(briefing(view)),
        "status" => Ok(status(view)),
        "look" if words.is_spent() => Ok(status(view)),
        "look" if words.remaining() == 1 => {
            anyone(view, &mut words).map(|id| view.describe_unit(id))
        }
        "look" => words.square().map(|pos| view.describe_square(pos)),
        "around" => own_unit(view, &mut words).map(|unit| around(view, unit)),
        "watched" => own_unit(view, &mut words).map(|unit| watched(view, unit)),
        "targets" => own_unit(view, &mut words).map(|unit| targets(view, unit)),
        "actions" => own_unit(view, &mut words).map(|unit| actions(view, unit)),
        "route" => own_unit(view, &mut words).and_then(|unit| route(view, unit, words.square()?)),
        "map" => Ok(view.map_rows()),
        _ => return None,
    };
    Some(answer.and_then(|lines| words.finish(lines)))
}

/// Everything of note that a unit can see, nearest first.
fn around(view: &View, unit: &Unit) -> Vec<String> {
    let mut squares: Vec<_> = view.field(unit.pos, unit.posture).iter().collect();
    squares.retain(|&pos| view.known.visible.contains(pos));
    squares.extend(view.marks().map(|(pos, _)| pos));
    squares.sort_by_key(|&pos| (unit.pos.distance(pos), pos));
    squares.dedup();
    let open: Vec<_> = Dir::STRAIGHT
        .iter()
        .map(|&dir| {
            let ahead = std::iter::successors(Some(unit.pos + dir), |&pos| Some(pos + dir));
            let clear = ahead.take_while(|&pos| {
                view.known.seen.contains(pos) && view.terrain(pos).is_walkable()
            });
            format!("{} {}", clear.count(), dir.name())
        })
        .collect();
    let sights = squares.into_iter().filter_map(|pos| {
        let things = view.things_at(pos);
        (!things.is_empty())
            .then(|| format!("{}: {}, at {pos}.", things.join(", "), relative(unit.pos, pos)))
    });
    [format!("Clear squares: {}.", open.join(", "))].into_iter().chain(sights).collect()
}

/// What the map's shading shows: where near a unit it would be noticed, now and in the guards' turn.
fn watched(view: &View, unit: &Unit) -> Vec<String> {
    let listed = |region: Region| {
        let near =
            region.iter().filter(|pos| pos.distance(unit.pos) <= NEARBY).map(|pos| pos.to_string());
        near.reduce(|all, next| format!("{all}, {next}")).unwrap_or_else(|| "nowhere".into())
    };
    let doors = unit.pos.neighbours().filter(|&pos| view.terrain(pos) == Terrain::ClosedDoor);
    let risks = doors.filter_map(|door| {
        Some(format!("Opening the door at {door}, {}", view.describe_door_risk(unit, door)?))
    });
    let now = format!(
        "Within {NEARBY} squares, {} would be noticed at: {}.",
        unit.name,
        listed(view.exposure(unit))
    );
    let next = format!("In the guards' turn, at: {}.", listed(view.coming_exposure(unit)));
    [now, next].into_iter().chain(risks).collect()
}

fn targets(view: &View, unit: &Unit) -> Vec<String> {
    let attacks = view.options(unit).into_iter().filter_map(|action| {
        let Action::Attack(target, attack) = action else { return None };
        let strike = view.strike(unit, target, attack, Timing::Chosen).ok()?;
        let figure = view.known.contact(target)?.figure;
        let whom = format!("{}, {}.", view.name(target), relative(unit.pos, figure.pos));
        let parts = [whom, strike.itemised(), strike.effect(&figure)].into_iter();
        Some(parts.chain(view.describe_risk(unit, attack)).collect::<Vec<_>>().join(" "))
    });
    let lines: Vec<_> = attacks.collect();
    if lines.is_empty() {
        vec![format!("{} can attack nobody from here.", unit.name)]
    } else {
        lines
    }
}

fn actions(view: &View, unit: &Unit) -> Vec<String> {
    let priced = |action| {
        let cost = view.plan(unit.id, action).ok()?.cost;
        Some(format!("{}: {cost}.", spell(view, Command::Act(unit.id, action))))
    };
    view.options(unit).into_iter().filter_map(priced).collect()
}

fn route(view: &View, unit: &Unit, goal: Pos) -> Answer {
    let route = view.route(unit, goal).ok_or_else(|| Refusal::NoRoute.to_string())?;
    let froms = [unit.pos].into_iter().chain(route.iter().copied());
    let dirs: Vec<_> = froms.zip(&route).filter_map(|(from, &to)| from.bearing(to)).collect();
    let legs: Vec<_> = dirs
        .chunk_by(|a, b| a == b)
        .map(|leg| format!("{} {}", leg.len(), leg[0].name()))
        .collect();
    Ok(vec![format!("The way is {}.", legs.join(", then ")), view.describe_route(unit, &route)])
}
