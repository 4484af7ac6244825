//! How things stand, for a listener who has no screen to glance at.

use crate::{
    controller::{Entry, EventKind, RunningMission, Session, Who},
    grid::Pos,
    mission::*,
    text::words::relative,
};

/// What calls for an answer or ends the mission, or failing that `otherwise`.
pub fn prompt(
    mission: &RunningMission,
    otherwise: impl FnOnce(&View) -> Vec<String>,
) -> Vec<String> {
    let view = mission.view();
    if let Some(Debrief { verdict, score, .. }) = mission.debrief() {
        let lines = score.lines().map(|(factor, points)| format!("{factor}: {points}."));
        let fate = |unit: &Unit| {
            let deeds = mission
                .chronicle
                .describe(unit.id)
                .map_or_else(String::new, |it| format!("; {it}"));
            format!("{}: {}{deeds}.", unit.name, unit.describe_fate())
        };
        view.units()
            .map(fate)
            .chain(lines)
            .chain(view.brief.recipe.iter().map(|recipe| format!("Play it again: {recipe}")))
            .chain([format!("{verdict} Score {}.", score.total())])
            .collect()
    } else if let Some(question) = view.question {
        let place = view
            .known
            .contact(question.by)
            .map_or_else(String::new, |it| format!(", {}", from_the_squad(&view, it.figure.pos)));
        let mut lines = vec![format!("{} {}{place}.", view.name(question.by), question.trigger)];
        lines.extend(view.offers().iter().map(|it| view.describe_offer(it)));
        let target = view.name(question.by);
        lines.push(format!("Answer react attack, to attack {target}, react wait or react hold."));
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
            if it.is_by_the_exit() { " by the exit" } else { "" },
        );
        format!("{state}: {it}{way}.")
    });
    let exits = view
        .squares_of(Terrain::EXIT)
        .map(|pos| format!("The exit is at {pos}: whoever steps on it leaves for good."));

    [title, brief.story.clone()]
        .into_iter()
        .filter(|it| !it.is_empty())
        .chain(brief.describe_setting())
        .chain(brief.rules.everyone_out.then(|| brief.how_to_win().into()))
        .chain(goals)
        .chain(exits)
        .chain(leads(view))
        .collect()
}

/// What is known of where the objective is.
pub fn leads(view: &View) -> Vec<String> {
    let cabinets = view.known.leads.iter().map(|pos| format!("A marked cabinet is at {pos}."));
    let cards = view.known.items.iter().filter(|(_, pile)| pile.iter().any(Item::is_card));
    let rumours = view.marks().filter(|(_, kind)| *kind == MarkKind::Lead);
    cabinets
        .chain(cards.map(|(pos, _)| format!("A data card is at {pos}.")))
        .chain(rumours.map(|(pos, _)| format!("The objective is said to be near {pos}.")))
        .collect()
}

pub fn status(view: &View) -> Vec<String> {
    let next_move_at = |pos| {
        let guard = view.lookouts().find(|guard| guard.gaze.from == pos);
        guard
            .and_then(|guard| guard.describe_next_move())
            .map_or_else(String::new, |next_move| format!(" {next_move}"))
    };
    let others =
        view.in_view().map(|contact| contact.figure).filter(Figure::is_conscious).map(|figure| {
            format!(
                "{} at {}, {}: {}.{}",
                view.name(figure.id),
                figure.pos,
                from_the_squad(view, figure.pos),
                figure.describe(),
                next_move_at(figure.pos)
            )
        });

    let remembered = view
        .known
        .contacts
        .iter()
        .filter(|it| it.trace == Trace::LastSeen && it.figure.is_conscious());
    let remembered = remembered.map(|Contact { figure, seen, .. }| {
        let (name, way) = (view.name(figure.id), from_the_squad(view, figure.pos));
        format!("{name} was at {} on turn {}, {way}.", figure.pos, seen.turn)
    });
    let perils = view.known.perils.chunk_by(|a, b| a.1 == b.1).map(|same| {
        let squares: Vec<_> = same.iter().map(|(pos, _)| pos.to_string()).collect();
        format!("A {} is about to land on {}.", same[0].1, squares.join(", "))
    });
    let marks = view
        .marks()
        .filter(|(_, kind)| kind.is_exact() || *kind == MarkKind::Blip)
        .filter(|(_, kind)| !matches!(kind, MarkKind::Peril(_)))
        .map(|(pos, kind)| {
            format!(
                "At {pos}, {}: {}.{}",
                from_the_squad(view, pos),
                kind.describe(),
                next_move_at(pos)
            )
        });
    let lines = [view.progress.describe_alertness()].into_iter().chain(view.units().map(summary));
    lines
        .chain(others)
        .chain(remembered)
        .chain(marks)
        .chain(perils)
        .chain(view.describe_coming_danger())
        .chain(view.describe_needless_scars())
        .collect()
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

/// For each shut door beside a sneaking unit, who would notice it opening.
pub fn door_risks(view: &View, unit: &Unit) -> impl Iterator<Item = String> {
    let doors = unit.pos.neighbours().filter(|&pos| view.terrain(pos).is_shut());
    doors.filter_map(|door| {
        Some(format!("Opening the door at {door}, {}", view.describe_door_risk(unit, door)?))
    })
}

/// A place, told from the nearest trooper: "3 east, 1 north of Huang".
pub fn from_the_squad(view: &View, pos: Pos) -> String {
    let here = view.units().filter(|unit| unit.place == Place::OnSite && !unit.condition.bound);
    match here.min_by_key(|unit| (!unit.is_active(), unit.pos.distance(pos))) {
        Some(unit) if unit.pos == pos => format!("where {} is", unit.name),
        Some(unit) => format!("{} of {}", relative(unit.pos, pos), unit.name),
        None => format!("at {pos}"),
    }
}

/// Says where each enemy is, the first time that it comes into the news.
pub fn locate_news(session: &Session, news: &mut [Entry]) {
    let Some(view) = session.games.mission().map(RunningMission::view) else { return };
    let mut located = Vec::new();
    for entry in news {
        let Some(Who::Unit(actor @ Label::Enemy(_))) =
            entry.facts.actor.filter(|it| !located.contains(it))
        else {
            continue;
        };
        // The square of an attack is its target's.
        let last_seen = || Some(view.known.contact(view.labelled(actor)?)?.figure.pos);
        if let Some(pos) = if entry.facts.chance.is_some() { last_seen() } else { entry.facts.at } {
            let name = view.labelled(actor).map_or("It".into(), |id| view.name(id));
            entry.text += &format!(" {name} is {}.", from_the_squad(&view, pos));
            located.push(Who::Unit(actor));
            let class = view
                .labelled(actor)
                .and_then(|id| view.known.contact(id))
                .map(|it| it.figure.class);
            let is_the_first =
                view.known.contacts.iter().filter(|it| Some(it.figure.class) == class).count() == 1;
            let hint = class
                .and_then(|it| it.spec().hint.as_ref())
                .filter(|_| is_the_first && entry.kind == EventKind::Spotted);
            entry.text.extend(hint.map(|hint| format!(" {hint}")));
        }
    }
}
