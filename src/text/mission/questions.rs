//! Questions that a listener can ask, which cost nothing.

use super::{
    commands::{anyone, own_unit},
    spell,
};
use crate::{
    controller::{Entry, Game, Session},
    grid::{Dir, Pos},
    mission::*,
    text::words::{Words, relative},
};

const HELP: &str = "\
Questions: status; briefing; look UNIT; look X Y; around UNIT; targets UNIT; route UNIT X Y; actions UNIT; map; log.
Moving: step UNIT DIRECTION; go UNIT X Y; march X Y for the whole squad; crouch, stand, sneak or run UNIT; undo.
Things: open, close, search or hack UNIT DIRECTION; take, equip, ready, stow or drop UNIT ITEM; put UNIT ITEM DIRECTION.
Fighting: attack UNIT TARGET aimed, snap, melee, dread or shock; throw UNIT ITEM X Y; order UNIT ask, aimed, snap, melee or hold.
Friends: heal, rally, carry or untie UNIT OTHER; setdown UNIT.
More: overwatch, reload, rest, recover, scan, inject or transform UNIT.
Turns: end; react attack, wait or hold; quit; new, once the mission is over. Squares count from 0 0 at the north-west corner.";

type Answer = Result<Vec<String>, String>;

/// The answer, if the line is a question.
pub fn ask(session: &Session, view: &View, verb: &str, mut words: Words) -> Option<Answer> {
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
        "targets" => own_unit(view, &mut words).map(|unit| targets(view, unit)),
        "actions" => own_unit(view, &mut words).map(|unit| actions(view, unit)),
        "route" => own_unit(view, &mut words).and_then(|unit| route(view, unit, words.square()?)),
        "map" => Ok(view
            .known
            .map
            .rows()
            .map(|row| row.iter().map(|it| it.map_or(' ', Terrain::symbol)).collect())
            .collect()),
        "log" => Ok(session.whole_log(Game::Mission).into_iter().map(|it| it.text).collect()),
        _ => return None,
    };
    Some(answer.and_then(|lines| words.finish(lines)))
}

pub fn greeting(session: &Session) -> Vec<String> {
    let views = session.mission().map(|table| table.view());
    views.iter().flat_map(briefing).chain(["Type help for the commands.".into()]).collect()
}

pub fn prompt(session: &Session, entries: &[Entry]) -> Vec<String> {
    let Some(table) = session.mission() else { return Vec::new() };
    let view = table.view();
    let is = |kinds: &[&str]| entries.iter().any(|it| kinds.contains(&it.kind.as_str()));
    let greeted = entries.iter().any(|it| it.text.starts_with("Type help"));
    if let Some(debrief) = table.debrief().filter(|_| greeted || is(&["ended"])) {
        let lines = debrief.score.lines().map(|(factor, points)| format!("{factor}: {points}."));
        lines.chain([format!("{} Score {}.", debrief.verdict, debrief.score.total())]).collect()
    } else if let Some(question) = view.question {
        let mut lines = vec![format!("{} {}.", view.name(question.by), question.trigger)];
        lines.extend(view.offers().iter().map(|it| view.describe_offer(it)));
        lines.push("Answer react attack, react wait or react hold.".into());
        lines
    } else if greeted || is(&["turn_began"]) {
        status(&view)
    } else {
        let acted = table.last_ordered.and_then(|id| view.unit(id)).filter(|_| !is(&["answer"]));
        acted.map(summary).into_iter().collect()
    }
}

fn briefing(view: &View) -> Vec<String> {
    let (brief, size) = (view.brief, view.extent());
    let title = format!(
        "{}. {}, {}, on a site {} by {}.",
        brief.name, brief.kind, brief.difficulty, size.width, size.height
    );
    let goals = view.objectives().into_iter().map(|it| {
        format!(
            "{}: {}.",
            if it.done { "Done" } else { "To do" },
            it.text.replace(" (>)", " by the exit")
        )
    });
    let exits = view.squares_of(Terrain::Exit).map(|pos| format!("The exit is at {pos}."));
    let leads = view.known.leads.iter().map(|pos| format!("A marked cabinet is at {pos}."));
    [title, brief.story.clone()]
        .into_iter()
        .filter(|it| !it.is_empty())
        .chain(goals)
        .chain(exits)
        .chain(leads)
        .collect()
}

fn status(view: &View) -> Vec<String> {
    let others = view.in_view().filter(|it| it.figure.is_conscious()).map(|it| {
        format!("{} at {}: {}.", view.name(it.figure.id), it.figure.pos, it.figure.describe())
    });
    let mut lines = vec![format!("The alarm is {}.", view.progress.alarm)];
    lines.extend(view.units().map(summary).chain(others));
    lines
}

fn summary(unit: &Unit) -> String {
    let Unit { label, name, pos, budget, .. } = unit;
    match unit.place {
        Place::Left => format!("{label} {name} has left."),
        _ => format!(
            "{label} {name} at {pos}: {} AP and {} move, {}.",
            budget.ap,
            budget.points,
            unit.own_figure().describe()
        ),
    }
}

/// Everything of note that a unit can see, nearest first.
fn around(view: &View, unit: &Unit) -> Vec<String> {
    let mut squares: Vec<_> = view.field(unit.pos, unit.posture).iter().collect();
    squares.retain(|&pos| view.known.visible.contains(pos));
    squares.extend(view.known.marks.iter().map(|mark| mark.pos));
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

fn targets(view: &View, unit: &Unit) -> Vec<String> {
    let attacks = view.options(unit).into_iter().filter_map(|action| {
        let Action::Attack(target, attack) = action else { return None };
        let strike = view.strike(unit, target, attack, Timing::Chosen).ok()?;
        let figure = view.known.contact(target)?.figure;
        Some(format!(
            "{}, {}. {}",
            view.name(target),
            relative(unit.pos, figure.pos),
            strike.describe(&figure)
        ))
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
