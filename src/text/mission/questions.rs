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
    mission::*,
    plain::{listed, paragraph, strung},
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
        MissionQuestion::Status => status(view),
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
    if words.is_spent() {
        Ok(status(view))
    } else if words.starts_with_a_number() {
        Ok(view.describe_square(words.square()?))
    } else {
        Ok(view.describe_unit(anyone(view, words)?))
    }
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
        let near = region.iter().filter(|pos| pos.distance(unit.pos) <= NEARBY);
        listed(near).unwrap_or_else(|| "nowhere".into())
    };
    let steps = Dir::VARIANTS.iter().filter(|&&dir| {
        view.allows_step(unit.pos, dir) && view.watchers(unit, unit.pos + dir, &[]).next().is_some()
    });
    let steps = steps.map(|dir| dir.name()).collect::<Vec<_>>().join(", ");
    let steps = if steps.is_empty() {
        "No single step would be noticed.".into()
    } else {
        format!("A step would be noticed: {steps}.")
    };
    let now = format!(
        "Within {NEARBY} squares, {} would be noticed at: {}.",
        unit.name,
        listed(view.exposure(unit))
    );
    let next = format!("In the guards' turn, at: {}.", listed(view.coming_exposure(unit)));
    [steps].into_iter().chain(door_risks(view, unit)).chain([now, next]).collect()
}

fn targets(view: &View, unit: &Unit) -> Vec<String> {
    let attacks = view.options(unit).into_iter().filter_map(|action| {
        let Action::Attack(target, attack) = action else { return None };
        let strike = view.strike(unit, target, attack, Timing::Chosen).ok()?;
        let figure = view.known.contact(target)?.figure;
        let whom = format!("{}, {}.", view.name(target), relative(unit.pos, figure.pos));
        let parts = [whom, strike.itemised(), strike.effect(&figure)].into_iter();
        Some(parts.chain(view.describe_risk(unit, &figure, attack)).collect::<Vec<_>>().join(" "))
    });
    let vantages = view.vantages(unit, &view.careful_reach(unit));
    let things = view
        .shootable_squares(unit)
        .into_iter()
        .filter(|&at| view.allows(unit.id, Action::Shoot(at)));
    let things = things.map(|at| {
        let place = relative(unit.pos, at);
        let offer = format!("The {} at {at}, {place}, can be shot.", view.terrain(at));
        match view.describe_blast_of(at) {
            Some(warning) => format!("{offer} {warning}"),
            None => offer,
        }
    });
    let approaches = view.targets().filter_map(|it| {
        let (pos, strike) = view.best_approach(unit, &vantages, &it.figure)?;
        Some(format!("{}, after going to {pos}: {}", view.name(it.figure.id), strike.itemised()))
    });
    let lines: Vec<_> = attacks.chain(approaches).chain(things).collect();
    if lines.is_empty() {
        vec![format!("{} can attack nobody this turn.", unit.name)]
    } else {
        lines
    }
}

fn places(view: &View, unit: &Unit) -> Vec<String> {
    let rooms = floor_plan::rooms(view);
    let describe = |Spot { pos, reason }| {
        let room = floor_plan::number_of(&rooms, pos).map(|number| format!(" in room {number}"));
        let route = view.careful_route(unit, pos).unwrap_or_default();
        let dangers =
            view.describe_dangers(unit, &route).map_or_else(String::new, |it| format!(" {it}"));
        format!(
            "{}, at {pos}{}: {}{dangers}",
            view.describe_reason(reason),
            room.unwrap_or_default(),
            view.describe_route(unit, &route)
        )
    };
    let lines: Vec<_> = view.likely_spots(unit, MOST_PLACES).into_iter().map(describe).collect();
    if lines.is_empty() {
        vec![format!("{} has nowhere in particular to go.", unit.name)]
    } else {
        lines
    }
}

fn actions(view: &View, unit: &Unit) -> Vec<String> {
    let priced = |action| {
        let cost = view.plan(unit.id, action).ok()?.cost;
        let line = format!("{}: {cost}.", spell(view, Command::Act(unit.id, action)));
        let warning = match action {
            Action::Shoot(at) => view.describe_blast_of(at),
            Action::Throw(kind, at) => view.describe_throw(kind, at),
            _ => None,
        };
        paragraph([line].into_iter().chain(warning))
    };
    view.options(unit).into_iter().filter_map(priced).collect()
}

fn route(view: &View, unit: &Unit, goal: Pos) -> Answer {
    let route = view.careful_route(unit, goal).map_err(|why| format!("{}: {why}", unit.name))?;
    let froms = [unit.pos].into_iter().chain(route.iter().copied());
    let dirs: Vec<_> = froms.zip(&route).filter_map(|(from, &to)| from.bearing(to)).collect();
    let legs: Vec<_> = dirs
        .chunk_by(|a, b| a == b)
        .map(|leg| format!("{} {}", leg.len(), leg[0].name()))
        .collect();
    let doors = route
        .iter()
        .filter(|&&pos| view.terrain(pos).is_doorway())
        .map(|&pos| format!("the {} at {pos}", view.terrain(pos)));
    let doors = strung(doors, ", then ").map(|doors| format!("It goes by {doors}."));
    let way = [format!("The way is {}.", legs.join(", then "))].into_iter().chain(doors);
    Ok(way
        .chain([view.describe_route(unit, &route)])
        .chain(view.describe_dangers(unit, &route))
        .collect())
}
