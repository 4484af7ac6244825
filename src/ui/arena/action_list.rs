//! All that the active unit can do, so that nobody has to know the keys.

use strum::VariantArray;

use crate::{
    arena::{Fighter, Match},
    ui::{
        keys::{KeyMap, Verb},
        widgets::{Choice, Menu},
    },
};

pub enum Pressed {
    StillOpen(Menu<Verb>),
    /// The list has closed, and this verb is to be acted on as if its key had been pressed.
    Closed(Option<Verb>),
}

pub fn of(game: &Match, unit: &Fighter, keys: &KeyMap) -> Menu<Verb> {
    let line = |verb: Verb, name: String, about: String| {
        let key = keys.key_in_a_match(verb).map(|key| key.to_string());
        Choice::new(name, verb).detail(key.unwrap_or_default()).about(about)
    };
    let turn = game.turn();
    let numbers = Verb::VARIANTS.iter().copied().filter(|verb| verb.unit_number().is_some());
    let mut lines = Vec::new();
    for (action, verb) in unit.kit.actions().iter().zip(numbers) {
        let is_possible = !turn.acted && unit.can_use(action).is_ok();
        lines.push(line(verb, action.name.to_string(), action.name.about()).greyed(!is_possible));
    }
    let others = [
        (Verb::Go, "Move", "Pick a square, and confirm to move there."),
        (Verb::EndTurn, "End the turn", "A unit that has not moved loses some inertia."),
        (Verb::Hold, "Hold", "The unit skips its turns until an opponent could attack it."),
        (Verb::Auto, "Auto", "The computer plays this unit's turn for you."),
        (Verb::Undo, "Undo", "Take back the unit's move, if it has not acted."),
        (Verb::Vision, "Threats", "Show where opponents can move and attack."),
        (Verb::Look, "Look", "Read all about the unit under the cursor."),
        (Verb::Log, "Log", "Read everything that has happened."),
        (Verb::Briefing, "Summary", "See what each unit has done so far."),
        (Verb::ZoomIn, "Zoom in", "Draw the board larger."),
        (Verb::ZoomOut, "Zoom out", "Draw the board smaller."),
    ];
    for (verb, name, about) in others {
        lines.push(line(verb, name.into(), about.into()).greyed(verb == Verb::Go && turn.moved));
    }
    Menu::new(format!("Actions for {}", unit.id), lines)
}

pub fn press(list: Menu<Verb>, verb: Option<Verb>) -> Pressed {
    match verb {
        Some(Verb::Confirm) => Pressed::Closed(list.chosen().copied()),
        Some(Verb::Back | Verb::Actions) => Pressed::Closed(None),
        Some(verb) if list.choices.iter().any(|choice| choice.value == verb) => {
            Pressed::Closed(Some(verb))
        }
        _ => {
            let line = list.steered(verb);
            Pressed::StillOpen(list.selecting(line))
        }
    }
}
