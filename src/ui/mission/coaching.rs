//! The coach's instruction on screen, with the keys that carry it out.

use strum::VariantArray;

use super::Context;
use crate::{
    coach::{Guidance, Task},
    controller::Order,
    grid::Dir,
    mission::{Action, Command, Gait},
    terminal::Key,
    ui::{
        keys::{Hint, Verb},
        mission::panes::legend::tinted,
        paint::Tint,
        widgets::{Board, KeyEntry},
    },
};

/// Returns the whole instruction, with verbs in braces for its keys.
pub fn instruction(context: Context, guidance: &Guidance) -> String {
    let verbs = keys_for(context, guidance.task);
    let keys: Vec<String> = verbs.iter().map(|&verb| key_name(context, verb)).collect();
    let how = match &keys[..] {
        [] => return guidance.advice.clone(),
        [only] => only.clone(),
        [first @ .., last] => format!("{}, then {last}", first.join(", ")),
    };
    let advice = &guidance.advice;
    if !context.app.is_touched {
        return format!("{advice} Press {how}.");
    }
    match verbs.iter().position(|verb| verb.dir().is_some()) {
        Some(0) => {
            let way = verbs[0].dir().map_or("", Dir::name);
            format!("{advice} Tap the square to the {way} twice.")
        }
        Some(_) => format!("{advice} On the bottom line, tap {}.", keys[0]),
        None => format!("{advice} On the bottom line, tap {how}."),
    }
}

/// Puts the first key of the instruction at the start of the bottom line, where it can be tapped.
pub fn lead_the_hints(context: Context, guidance: &Guidance, hints: &mut Vec<Hint>) {
    let Some(&first) = keys_for(context, guidance.task).first() else { return };
    let hint = match hints.iter().position(|&(verb, _)| verb == first) {
        Some(index) => hints.remove(index),
        None if first.unit_number().is_some() => (first, "choose trooper"),
        None if first == Verb::Heal => (first, "medikit"),
        None if first == Verb::Sneak => (first, "sneak"),
        None if first == Verb::Attack => (first, "attack"),
        None => (first, "do it"),
    };
    hints.insert(0, hint);
}

/// Names a key as a newcomer needs it: a capital with its Shift, and a diagonal by the letter that the
/// bottom line shows.
fn key_name(context: Context, verb: Verb) -> String {
    let keys = context.app.keys.keys(verb);
    match if verb.dir().is_some_and(Dir::is_diagonal) { keys.last() } else { keys.first() } {
        Some(Key::Char(capital)) if capital.is_ascii_uppercase() && !context.app.is_touched => {
            format!("[Shift+{capital}]")
        }
        Some(key) => format!("[{key}]"),
        None => format!("{{{verb}}}"),
    }
}

/// Lists the keys that carry out a task, starting with the one that selects its trooper.
fn keys_for(Context { view, unit, .. }: Context, task: Task) -> Vec<Verb> {
    let Some(order) = task.order() else { return Vec::new() };
    let mut verbs = Vec::new();
    if let Some(wanted) = order.unit().filter(|&wanted| wanted != unit.id) {
        let listed = view.numbered().find(|(_, listed)| listed.id == wanted);
        let by_number = listed.and_then(|(number, _)| Verb::selecting(number));
        verbs.push(by_number.unwrap_or(Verb::Next));
    }
    verbs.extend(match (task, order) {
        (Task::Approach(..), _) => vec![Verb::Attack, Verb::Confirm],
        (_, Order::Command(Command::Act(_, action))) => keys_for_an_action(action),
        (_, Order::Command(Command::EndTurn)) => vec![Verb::EndTurn],
        (_, Order::Command(Command::Finish)) => vec![Verb::Finish],
        (_, Order::TakeAll(_)) => vec![Verb::TakeAll],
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
