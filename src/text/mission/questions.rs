//! Questions that a listener can ask, which cost nothing.

use strum::VariantArray;

use super::{
    floor_plan,
    names::{anyone, goal, own_unit},
    situation::{briefing, door_risks, status},
    spell,
};
use crate::{
    grid::{Dir, Pos, Region},
    mission::{Action, Command, Floorplan, Spot, Timing, Unit, View},
    plain::{joined_by, listed, paragraph},
    text::{
        commands::MissionQuestion,
        words::{Words, relative},
    },
};

const MOST_PLACES: usize = 9;
const NEARBY: i32 = 4;

type Answer = Result<Vec<String>, String>;

/// Answers a question. The whole log is read from the journal only if it is asked for.
pub fn ask(
    view: &View,
    question: MissionQuestion,
    mut words: Words,
    whole_log: impl FnOnce() -> Vec<String>,
) -> Answer {
    let answer = match question {
        MissionQuestion::Rooms => floor_plan::describe_rooms(view),
        MissionQuestion::Doors => floor_plan::describe_doors(view),
        MissionQuestion::Places => places(view, own_unit(view, &mut words)?),
        MissionQuestion::Briefing => briefing(view),
        // Who is playing is not in the view, so a co-op mission answers that before it gets here.
        MissionQuestion::Status | MissionQuestion::Crew => status(view),
        MissionQuestion::Look => look(view, &mut words)?,
        MissionQuestion::Around => around(view, own_unit(view, &mut words)?),
        MissionQuestion::Watched => watched(view, own_unit(view, &mut words)?),
        MissionQuestion::Targets => targets(view, own_unit(view, &mut words)?),
        MissionQuestion::Actions => actions(view, own_unit(view, &mut words)?),
        MissionQuestion::Route => {
            let unit = own_unit(view, &mut words)?;
            route(view, unit, goal(view, &mut words)?)?
        }
        MissionQuestion::Map => view.map_rows(),
        MissionQuestion::Log => whole_log(),
    };
    words.finish(answer)
}

fn look(view: &View, words: &mut Words) -> Answer {
    if words.is_empty() {
        Ok(status(view))
    } else if words.starts_with_a_number() {
        let square = words.square()?;
        Ok([view.describe_square(square), risky_throws(view, square)].concat())
    } else {
        Ok(view.describe_unit(anyone(view, words)?))
    }
}

/// Warns of each throw at a square that could be made now, and would catch a friend.
fn risky_throws(view: &View, square: Pos) -> Vec<String> {
    let mut warnings = Vec::new();
    for unit in view.active() {
        for grenade in unit.kit.grenades() {
            let throw = Action::Throw(grenade, square);
            if view.allows(unit.id, throw)
                && let Some(warning) = view.describe_throw(grenade, square)
            {
                warnings.push(format!("{}: {warning}", spell(view, Command::Act(unit.id, throw))));
            }
        }
    }
    warnings
}

/// Lists everything of note that a unit can see, nearest first.
fn around(view: &View, unit: &Unit) -> Vec<String> {
    let clear_runs: Vec<_> = Dir::STRAIGHT
        .iter()
        .map(|&dir| format!("{} {}", clear_squares(view, unit.pos, dir), dir.name()))
        .collect();
    let mut lines = vec![format!("Clear squares: {}.", clear_runs.join(", "))];

    let mut squares: Vec<_> = view.field(unit.pos, unit.posture).iter().collect();
    squares.retain(|&pos| view.known.visible.contains(pos));
    squares.extend(view.marks().map(|(pos, _)| pos));
    squares.sort_by_key(|&pos| (unit.pos.distance(pos), pos));
    squares.dedup();
    for pos in squares {
        if let Some(things) = listed(view.things_at(pos)) {
            lines.push(format!("{things}: {}, at {pos}.", relative(unit.pos, pos)));
        }
    }
    lines
}

/// Counts the squares in a straight line that are known to be walkable.
fn clear_squares(view: &View, from: Pos, dir: Dir) -> usize {
    let ahead = std::iter::successors(Some(from + dir), |&pos| Some(pos + dir));
    ahead
        .take_while(|&pos| view.known.seen.contains(pos) && view.terrain(pos).is_walkable())
        .count()
}

/// Tells what the map's shading shows: where near a unit it would be noticed, now and in the guards'
/// turn.
fn watched(view: &View, unit: &Unit) -> Vec<String> {
    let risky_steps = Dir::VARIANTS.iter().filter(|&&dir| {
        view.allows_step(unit.pos, dir) && view.watchers(unit, unit.pos + dir, &[]).next().is_some()
    });
    let mut lines = vec![match listed(risky_steps.map(|dir| dir.name())) {
        Some(steps) => format!("A guard would notice a step in these directions: {steps}."),
        None => "No single step would be noticed.".into(),
    }];
    lines.extend(view.describe_risk_of_moving(unit));
    lines.extend(door_risks(view, unit));
    let nearby = |region: Region| {
        let squares = region.iter().filter(|pos| pos.distance(unit.pos) <= NEARBY);
        listed(squares).unwrap_or_else(|| "nowhere".into())
    };
    let now = nearby(view.exposure(unit));
    lines.push(format!("Within {NEARBY} squares, {} would be noticed at: {now}.", unit.name));
    lines.push(format!(
        "In the guards' next turn, they would be noticed at: {}.",
        nearby(view.coming_exposure(unit))
    ));
    lines
}

fn targets(view: &View, unit: &Unit) -> Vec<String> {
    let mut lines = attacks_from_here(view, unit);
    lines.extend(attacks_after_moving(view, unit));
    lines.extend(things_to_shoot(view, unit));
    if lines.is_empty() {
        lines.push(format!("{} can attack nobody this turn.", unit.name));
    }
    lines
}

fn attacks_from_here(view: &View, unit: &Unit) -> Vec<String> {
    let describe = |action| {
        let Action::Attack(target, attack) = action else { return None };
        let strike = view.strike(unit, target, attack, Timing::Chosen).ok()?;
        let figure = view.known.contact(target)?.figure;
        let whom = format!("{}, {}.", view.name(target), relative(unit.pos, figure.pos));
        let mut sentences = vec![whom, strike.itemised(), strike.effect(&figure)];
        sentences.extend(view.describe_risk(unit, &[], &figure, &strike));
        paragraph(sentences)
    };
    view.options(unit).into_iter().filter_map(describe).collect()
}

fn attacks_after_moving(view: &View, unit: &Unit) -> Vec<String> {
    let vantages = view.vantages(unit, &view.careful_reach(unit));
    let mut lines = Vec::new();
    for target in view.targets() {
        if let Some((pos, strike)) = view.best_approach(unit, &vantages, &target.figure) {
            let name = view.name(target.figure.id);
            let route = view.careful_route(unit, pos).unwrap_or_default();
            let attack = format!("{name}, after going to {pos}: {}", strike.itemised());
            let mut sentences = vec![attack, strike.effect(&target.figure)];
            sentences.extend(view.describe_risk(unit, &route, &target.figure, &strike));
            lines.extend(paragraph(sentences));
        }
    }
    lines
}

fn things_to_shoot(view: &View, unit: &Unit) -> Vec<String> {
    let mut lines = Vec::new();
    for at in view.shootable_squares(unit) {
        if !view.allows(unit.id, Action::Shoot(at)) {
            continue;
        }
        let way = relative(unit.pos, at);
        let mut line = format!("The {} at {at}, {way}, can be shot.", view.terrain(at));
        if let Some(warning) = view.describe_blast_of(at) {
            line += &format!(" {warning}");
        }
        lines.push(line);
    }
    lines
}

/// Lists where a unit is likely to want to go, each with its route.
fn places(view: &View, unit: &Unit) -> Vec<String> {
    let rooms = floor_plan::rooms(view);
    let mut lines = Vec::new();
    for Spot { pos, reason } in view.likely_spots(unit, MOST_PLACES) {
        let mut line = format!("{}, at {pos}", view.describe_reason(reason));
        if let Some(number) = floor_plan::number_of(&rooms, pos) {
            line += &format!(" in room {number}");
        }
        let route = view.careful_route(unit, pos).unwrap_or_default();
        line += &format!(": {}", view.describe_route(unit, &route));
        if let Some(dangers) = view.describe_dangers(unit, &route) {
            line += &format!(" {dangers}");
        }
        lines.push(line);
    }
    if lines.is_empty() {
        lines.push(format!("{} has no square worth suggesting.", unit.name));
    }
    lines
}

fn actions(view: &View, unit: &Unit) -> Vec<String> {
    let mut lines = Vec::new();
    for action in view.options(unit) {
        let Ok(plan) = view.plan(unit.id, action) else { continue };
        let mut line = format!("{}: {}.", spell(view, Command::Act(unit.id, action)), plan.cost);
        let warning = match action {
            Action::Shoot(at) => view.describe_blast_of(at),
            Action::Throw(kind, at) => {
                let warnings =
                    [view.describe_throw(kind, at), view.describe_wasted_stuns(kind, at)];
                paragraph(warnings.into_iter().flatten())
            }
            _ => view.describe_first_strikes(unit, &view.first_strikes(unit, action)),
        };
        if let Some(warning) = warning {
            line += &format!(" {warning}");
        }
        lines.push(line);
    }
    lines
}

fn route(view: &View, unit: &Unit, goal: Pos) -> Answer {
    let route = view.careful_route(unit, goal).map_err(|why| format!("{}: {why}", unit.name))?;
    let mut lines =
        vec![format!("The route is {}.", straight_legs(unit.pos, &route).join(", then "))];
    let doors = route
        .iter()
        .filter(|&&pos| view.terrain(pos).is_doorway())
        .map(|&pos| format!("the {} at {pos}", view.terrain(pos)));
    if let Some(doors) = joined_by(doors, ", then ") {
        lines.push(format!("It goes through {doors}."));
    }
    lines.push(view.describe_route(unit, &route));
    lines.extend(view.describe_dangers(unit, &route));
    Ok(lines)
}

/// Tells each straight part of a route, as in "3 east".
fn straight_legs(start: Pos, route: &[Pos]) -> Vec<String> {
    let squares = [&[start], route].concat();
    let steps: Vec<_> = squares.windows(2).filter_map(|pair| pair[0].bearing(pair[1])).collect();
    let legs = steps.chunk_by(|step, next| step == next);
    legs.map(|leg| format!("{} {}", leg.len(), leg[0].name())).collect()
}
