//! How things stand, for a listener who has no screen to glance at.

use super::coaching;
use crate::{
    coach,
    controller::{Entry, EventKind, RunningMission, Session, Who},
    grid::Pos,
    mission::{
        Contact, Debrief, Figure, Floorplan, Item, Label, MarkKind, Objective, Place,
        ReactionTrigger, Terrain, Trace, Unit, UnitId, View,
    },
    plain::counted,
    text::{spoken::with_commands, words::relative},
};

/// Returns the debriefing if the mission is over, or the reaction that awaits an answer. With neither,
/// it returns what `otherwise` has to say.
pub fn prompt(
    mission: &RunningMission,
    otherwise: impl FnOnce(&View) -> Vec<String>,
) -> Vec<String> {
    let view = mission.view();
    if let Some(debrief) = mission.debrief() {
        return debriefing(mission, debrief);
    }
    let mut lines = match view.question {
        Some(question) => reaction_question(mission, question),
        None => otherwise(&view),
    };
    lines.extend(coaching::lines(mission));
    lines
}

fn debriefing(mission: &RunningMission, Debrief { verdict, score, .. }: Debrief) -> Vec<String> {
    let view = mission.view();
    let mut lines = Vec::new();
    for unit in view.units() {
        let fate = unit.describe_fate();
        lines.push(match mission.chronicle.describe(unit.id) {
            Some(deeds) => format!("{}: {fate}; {deeds}.", unit.name),
            None => format!("{}: {fate}.", unit.name),
        });
    }
    lines.extend(score.lines().map(|(factor, points)| format!("{factor}: {points}.")));
    let advice = coach::advice_after_defeat(mission);
    lines.extend(advice.iter().map(|advice| format!("Advice: {}", with_commands(advice))));
    if let Some(recipe) = &view.brief.recipe {
        lines.push(format!("Play it again: {recipe}"));
    }
    lines.push(format!("{verdict} Score {}.", score.total()));
    lines
}

fn reaction_question(mission: &RunningMission, question: ReactionTrigger) -> Vec<String> {
    let view = &mission.view();
    let target = view.name(question.by);
    let mut lines = vec![match view.known.contact(question.by) {
        Some(contact) => {
            format!("{target} {}, {}.", question.trigger, from_the_squad(view, contact.figure.pos))
        }
        None => format!("{target} {}.", question.trigger),
    }];
    lines.extend(mission.own_offers().iter().map(|offer| view.describe_offer(offer)));
    lines.push(format!("Type react attack to attack {target}, react wait to wait for a better shot, or react hold not to fire this turn."));
    lines
}

pub fn briefing(view: &View) -> Vec<String> {
    let brief = view.brief;
    let size = view.extent();
    let mut lines = vec![format!(
        "{}. {}, {}, on a site {} by {}.",
        brief.name, brief.kind, brief.difficulty, size.width, size.height
    )];
    if !brief.story.is_empty() {
        lines.push(brief.story.clone());
    }
    lines.extend(brief.describe_setting());
    if brief.rules.everyone_out {
        lines.push(brief.how_to_win().into());
    }
    for objective in view.objectives() {
        let state = if objective.done { "Done" } else { "To do" };
        lines.push(format!("{state}: {objective}."));
    }
    for pos in view.squares_of(Terrain::EXIT) {
        lines.push(format!("The exit is at {pos}. Whoever steps on it cannot come back."));
    }
    for ground in [Terrain::SEALED_EXIT, Terrain::CONSOLE, Terrain::HATCH] {
        lines.extend(view.squares_of(ground).map(|pos| format!("The {ground} is at {pos}.")));
    }
    lines.extend(leads(view));
    lines
}

/// Tells what is known of where the objective is.
pub fn leads(view: &View) -> Vec<String> {
    let mut lines = Vec::new();
    for pos in &view.known.leads {
        lines.push(format!("A marked cabinet is at {pos}."));
    }
    for (pos, pile) in &view.known.items {
        if pile.iter().any(Item::is_card) {
            lines.push(format!("A data card is at {pos}."));
        }
    }
    for (pos, kind) in view.marks() {
        if kind == MarkKind::Lead {
            lines.push(format!("The objective is reported to be near {pos}."));
        }
    }
    lines
}

pub fn status(view: &View) -> Vec<String> {
    let mut lines = view.describe_clocks();
    let pressing = view.objectives().into_iter().filter(Objective::is_pressing);
    lines.extend(pressing.map(|objective| format!("To do: {objective}.")));
    lines.extend(view.units().map(|unit| summary(view, unit)));
    lines.extend(others_in_view(view));
    lines.extend(others_out_of_view(view));
    lines.extend(marks(view));
    lines.extend(perils(view));
    lines.extend(view.describe_coming_danger());
    lines.extend(view.describe_cost_of_finishing());
    lines
}

fn others_in_view(view: &View) -> impl Iterator<Item = String> {
    let figures = view.in_view().map(|contact| contact.figure).filter(Figure::is_conscious);
    figures.map(|figure| {
        let name = view.name(figure.id);
        let way = from_the_squad(view, figure.pos);
        let line = format!("{name} at {}, {way}: {}.", figure.pos, figure.describe());
        with_next_move(line, view, figure.pos)
    })
}

fn others_out_of_view(view: &View) -> Vec<String> {
    let mut lines = Vec::new();
    for Contact { figure, seen, trace, .. } in &view.known.contacts {
        if *trace == Trace::LastSeen && figure.is_conscious() {
            let name = view.name(figure.id);
            let way = from_the_squad(view, figure.pos);
            lines.push(format!("{name} was at {} on turn {}, {way}.", figure.pos, seen.turn));
        }
    }
    lines
}

/// Tells of the marks whose squares are certain. Perils are left to [`perils`], which groups them.
fn marks(view: &View) -> Vec<String> {
    let mut lines = Vec::new();
    for (pos, kind) in view.marks() {
        let is_certain = kind.is_exact() || kind == MarkKind::Blip;
        if is_certain && !matches!(kind, MarkKind::Peril(_)) {
            let line = format!("At {pos}, {}: {}.", from_the_squad(view, pos), kind.describe());
            lines.push(with_next_move(line, view, pos));
        }
    }
    lines
}

fn perils(view: &View) -> Vec<String> {
    let mut lines = Vec::new();
    for group in view.known.perils.chunk_by(|(_, peril), (_, next)| peril == next) {
        let (_, peril) = group[0];
        let squares: Vec<_> = group.iter().map(|(pos, _)| pos.to_string()).collect();
        lines.push(format!("A {peril} is about to land on {}.", squares.join(", ")));
    }
    lines
}

/// Adds to a line the next move of any guard on the square, if the squad knows it.
fn with_next_move(line: String, view: &View, pos: Pos) -> String {
    let guard = view.lookouts().find(|guard| guard.gaze.from == pos);
    match guard.and_then(|guard| guard.describe_next_move()) {
        Some(next_move) => format!("{line} {next_move}"),
        None => line,
    }
}

pub fn summary(view: &View, unit: &Unit) -> String {
    let Unit { label, name, pos, budget, .. } = unit;
    if unit.place == Place::Left {
        return format!("{label} {name} has left.");
    }
    let condition = unit.own_figure().describe();
    let points = counted(budget.ap.0.into(), "action point");
    let steps = counted(view.steps_left(unit), "step");
    format!("{label} {name} at {pos}: {points}, {steps} left, {condition}.")
}

/// Tells, for each shut door beside a sneaking unit, who would notice it opening.
pub fn door_risks(view: &View, unit: &Unit) -> impl Iterator<Item = String> {
    let doors = unit.pos.neighbours().filter(|&pos| view.terrain(pos).is_shut());
    doors.filter_map(|door| {
        Some(format!("Opening the door at {door}, {}", view.describe_door_risk(unit, door)?))
    })
}

/// Tells where a square is from the nearest trooper, as in "3 east, 1 north of Huang".
pub fn from_the_squad(view: &View, pos: Pos) -> String {
    let on_site = view.units().filter(|unit| unit.place == Place::OnSite && !unit.condition.bound);
    match on_site.min_by_key(|unit| (!unit.is_active(), unit.pos.distance(pos))) {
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
        if let (EventKind::SquareMarked, Some(at)) = (&entry.kind, entry.facts.at) {
            entry.text += &format!(" It is at {at}, {}.", from_the_squad(&view, at));
        }
        let Some(Who::Unit(label @ Label::Enemy(_))) = entry.facts.actor else { continue };
        if located.contains(&label) {
            continue;
        }
        let enemy = view.labelled(label);
        let Some(pos) = actors_square(&view, entry, enemy) else { continue };
        located.push(label);
        let name = enemy.map_or("It".into(), |id| view.name(id));
        entry.text += &format!(" {name} is {}.", from_the_squad(&view, pos));
        if entry.kind == EventKind::Spotted
            && let Some(hint) = enemy.and_then(|id| hint_for_a_new_class(&view, id))
        {
            entry.text += &format!(" {hint}");
        }
    }
}

fn actors_square(view: &View, entry: &Entry, actor: Option<UnitId>) -> Option<Pos> {
    if entry.kind == EventKind::Attacked {
        // The entry has the target's square, so this is where the attacker was last seen.
        Some(view.known.contact(actor?)?.figure.pos)
    } else {
        entry.facts.at
    }
}

/// Returns the hint on an enemy's class, if the squad knows of no other of that class.
fn hint_for_a_new_class(view: &View, enemy: UnitId) -> Option<&'static str> {
    let class = view.known.contact(enemy)?.figure.class;
    let alike = view.known.contacts.iter().filter(|contact| contact.figure.class == class);
    if alike.count() == 1 { class.spec().hint.as_deref() } else { None }
}
