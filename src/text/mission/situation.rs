//! How things stand, for a listener who has no screen to glance at.

use crate::{controller::RunningMission, mission::*};

/// What calls for an answer or ends the mission, or failing that `otherwise`.
pub fn prompt(
    mission: &RunningMission,
    otherwise: impl FnOnce(&View) -> Vec<String>,
) -> Vec<String> {
    let view = mission.view();
    if let Some(Debrief { verdict, score, .. }) = mission.debrief() {
        let lines = score.lines().map(|(factor, points)| format!("{factor}: {points}."));
        lines.chain([format!("{verdict} Score {}.", score.total())]).collect()
    } else if let Some(question) = view.question {
        let mut lines = vec![format!("{} {}.", view.name(question.by), question.trigger)];
        lines.extend(view.offers().iter().map(|it| view.describe_offer(it)));
        lines.push("Answer react attack, react wait or react hold.".into());
        lines
    } else {
        otherwise(&view)
    }
}

pub fn briefing(view: &View) -> Vec<String> {
    let (brief, size) = (view.brief, view.extent());
    let title = format!(
        "{}. {}, {}, on a site {} by {}.",
        brief.name, brief.kind, brief.difficulty, size.width, size.height
    );
    let goals = view.objectives().into_iter().map(|it| {
        let (state, way) = (
            if it.done { "Done" } else { "To do" },
            if it.by_the_exit { " by the exit" } else { "" },
        );
        format!("{state}: {}{way}.", it.text)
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

pub fn status(view: &View) -> Vec<String> {
    let others = view.in_view().filter(|it| it.figure.is_conscious()).map(|it| {
        format!("{} at {}: {}.", view.name(it.figure.id), it.figure.pos, it.figure.describe())
    });
    let mut lines = vec![format!("The alarm is {}.", view.progress.alarm)];
    lines.extend(view.units().map(summary).chain(others));
    lines
}

pub fn summary(unit: &Unit) -> String {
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
