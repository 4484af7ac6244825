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
    let rumours = view.marks().filter(|(_, kind)| *kind == MarkKind::Lead);
    let leads =
        leads.chain(rumours.map(|(pos, _)| format!("The objective is said to be near {pos}.")));
    [title, brief.story.clone()]
        .into_iter()
        .filter(|it| !it.is_empty())
        .chain(goals)
        .chain(exits)
        .chain(leads)
        .collect()
}

pub fn status(view: &View) -> Vec<String> {
    let beat_at = |pos| {
        let guard = view.lookouts().find(|guard| guard.gaze.from == pos);
        guard
            .and_then(|guard| guard.describe_beat())
            .map_or_else(String::new, |beat| format!(" {beat}"))
    };
    let others =
        view.in_view().map(|contact| contact.figure).filter(Figure::is_conscious).map(|figure| {
            format!(
                "{} at {}: {}.{}",
                view.name(figure.id),
                figure.pos,
                figure.describe(),
                beat_at(figure.pos)
            )
        });

    let marks = view
        .marks()
        .filter(|(_, kind)| kind.is_exact())
        .map(|(pos, kind)| format!("At {pos}: {}.{}", kind.describe(), beat_at(pos)));
    let lines = [view.progress.describe_alertness()].into_iter().chain(view.units().map(summary));
    lines.chain(others).chain(marks).chain(view.describe_coming_danger()).collect()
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
