//! One-line hints for a new player, each shown once.

use crate::{mission::*, ui::App};

type Applies = fn(&View, &Unit) -> bool;

/// The most pressing first: a name to remember it by, when it applies, and what it says.
const HINTS: [(&str, Applies, &str); 8] = [
    (
        "reaction",
        |view, _| view.question.is_some(),
        "AP left over from your turn buy one attack in theirs.",
    ),
    (
        "takedown",
        |view, _| view.threats().any(|it| view.is_off_guard(&it.figure)),
        "Step into an off-guard enemy for a silent takedown. Shots are loud.",
    ),
    (
        "enemy",
        |view, _| view.threats().next().is_some(),
        "{attack} shows your odds. Each unit attacks once a turn; keep AP to react.",
    ),
    (
        "wound",
        |view, _| view.active().any(|it| it.health.missing() > 0),
        "Wounds cost AP. With a medikit, stand alongside and press {heal}.",
    ),
    (
        "objective",
        |view, _| {
            view.may_withdraw()
                || view.in_view().any(|it| it.figure.role != Role::Enemy)
                || view.known.leads.iter().any(|&lead| view.known.visible.contains(lead))
        },
        "Step into a hostage or marked cabinet (&?); {take} picks up. {march} leads all out.",
    ),
    (
        "start",
        |_, _| true,
        "Move each of 1 to 4, then end the turn with {end_turn}. {back} has short drills.",
    ),
    (
        "door",
        |view, unit| unit.pos.sides().any(|pos| view.terrain(pos) == Terrain::ClosedDoor),
        "Step into a door (+) to open it. Sneak ({sneak}) first, and nobody hears.",
    ),
    (
        "spent",
        |_, unit| unit.budget.ap == Ap(0),
        "No AP left to react with. {next} picks the next unit; {undo} undoes a step.",
    ),
];

pub fn advise(app: &mut App, selected: UnitId) -> Option<&'static str> {
    let view = app.session.mission().filter(|_| app.settings.hints)?.view();
    let unit = view.unit(selected)?;
    let mut unseen = HINTS.into_iter().filter(|(name, ..)| !app.session.notes.has_seen_hint(name));
    let (name, _, text) = unseen.find(|(_, applies, _)| applies(&view, unit))?;
    app.session.notes.mark_hint_seen(name);
    Some(text)
}
