//! The coach's instruction on screen, with the keys that carry it out.

use strum::VariantArray;

use super::Context;
use crate::{
    coach::{Guidance, Task},
    controller::Order,
    grid::Dir,
    mission::{Action, Command, Gait, UnitId},
    terminal::Key,
    ui::{
        keys::Verb,
        mission::panes::legend::tinted,
        paint::Tint,
        widgets::{Board, KeyEntry},
    },
};

/// Returns the whole instruction, with verbs in braces for its keys.
pub fn instruction(context: Context, guidance: &Guidance) -> String {
    let verbs = keys_for(
        guidance.task,
        context.view.numbered().map(|(number, unit)| (number, unit.id)),
        context.unit.id,
    );
    let keys: Vec<String> = verbs.iter().map(|&verb| key_name(context, verb)).collect();
    let how = match &keys[..] {
        [] => return guidance.advice.clone(),
        [only] => only.clone(),
        [first @ .., last] => format!("{}, then {last}", first.join(", ")),
    };
    format!("{} Press {how}.", guidance.advice)
}

/// Names a key as a newcomer needs it: a capital with its Shift, and a diagonal by the letter that the
/// bottom line shows.
fn key_name(context: Context, verb: Verb) -> String {
    let keys = context.app.keys.keys(verb);
    match if verb.dir().is_some_and(Dir::is_diagonal) { keys.last() } else { keys.first() } {
        Some(Key::Char(capital)) if capital.is_ascii_uppercase() => format!("[Shift+{capital}]"),
        Some(key) => format!("[{key}]"),
        None => format!("{{{verb}}}"),
    }
}

/// Lists the keys that carry out a task, starting with the one that selects its trooper.
fn keys_for(
    task: Task,
    mut squad: impl Iterator<Item = (u8, UnitId)>,
    selected: UnitId,
) -> Vec<Verb> {
    let Some(order) = task.order() else { return Vec::new() };
    let mut verbs = Vec::new();
    if let Some(wanted) = order.unit().filter(|&wanted| wanted != selected) {
        let number = squad.find(|&(_, id)| id == wanted).map(|(number, _)| number);
        let by_number =
            Verb::VARIANTS.iter().find(|verb| number.is_some() && verb.unit_number() == number);
        verbs.push(by_number.copied().unwrap_or(Verb::Next));
    }
    verbs.extend(match (task, order) {
        (Task::Approach(..), _) => vec![Verb::Attack, Verb::Confirm],
        (_, Order::Command(Command::Act(_, action))) => keys_for_an_action(action),
        (_, Order::Command(Command::EndTurn)) => vec![Verb::EndTurn],
        (_, Order::Command(Command::Finish)) => vec![Verb::Finish],
        (_, Order::March { .. }) => vec![Verb::March, Verb::Confirm],
        (_, Order::Pace(Gait::Sneaking | Gait::Running)) => vec![Verb::March, Verb::Sneak],
        _ => vec![Verb::Confirm],
    });
    verbs
}

fn keys_for_an_action(action: Action) -> Vec<Verb> {
    match action {
        Action::Step(dir) => vec![step(dir)],
        Action::Go(_) => vec![Verb::Go, Verb::Confirm],
        Action::Attack(..) => vec![Verb::Attack, Verb::Confirm],
        Action::SetGait(_) => vec![Verb::Sneak],
        Action::Heal(_) => vec![Verb::Heal],
        Action::Carry(_) => vec![Verb::Interact],
        Action::Take(..) => vec![Verb::Take],
        _ => vec![Verb::Actions],
    }
}

fn step(dir: Dir) -> Verb {
    Verb::VARIANTS.iter().copied().find(|verb| verb.dir() == Some(dir)).unwrap_or(Verb::Go)
}

pub fn key(guidance: &Guidance) -> Option<KeyEntry> {
    guidance.point.map(|_| (tinted(Tint::Route), "coach's square"))
}

pub fn point(guidance: &Guidance, board: &mut Board) {
    if let Some(pos) = guidance.point {
        board.tint(pos, Tint::Route);
        board.point_out(pos);
    }
}
