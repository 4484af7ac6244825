//! These menus offer the drills.

use super::submit;
use crate::{
    request::{Drill, GameRequest},
    ui::{
        App,
        widgets::{Choice, Menu, OnPick, Picker, on_pick},
    },
};

/// Lists the drills, and opens on the first that has not been won.
pub fn menu(app: &App) -> Picker {
    let drills = Drill::all();
    let first_to_win = drills.iter().position(|drill| !drill.is_won(&app.session)).unwrap_or(0);
    let choices = drills.into_iter().zip(1..).map(|(drill, number)| {
        let done = if drill.is_won(&app.session) { "done" } else { "" };
        choice(format!("{number}. {}", drill.name()), drill).detail(done)
    });
    let menu = Menu::new("Drills", choices).preface("Drills do not count in your record.");
    Picker::new(menu.selecting(first_to_win))
}

/// When a drill has just ended, offers it again if it is yet to be won, or else the next that is.
pub fn next(app: &App) -> Option<Choice<OnPick>> {
    let ended = Drill::just_ended(&app.session)?;
    let mut from_this_one =
        Drill::all().into_iter().skip_while(|drill| drill.name() != ended.name());
    let drill = from_this_one.find(|drill| !drill.is_won(&app.session))?;
    let name = drill.name().to_string();
    let label = if name == ended.name() { "Try again" } else { "Next drill" };
    Some(choice(label.into(), drill).detail(name))
}

fn choice(label: String, drill: Drill) -> Choice<OnPick> {
    let about = drill.about().to_string();
    Choice::new(label, on_pick(move |app| submit(app, GameRequest::Drill(drill.clone()))))
        .about(about)
}
