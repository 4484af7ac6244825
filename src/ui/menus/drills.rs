//! Choosing a drill.

use super::launch;
use crate::{
    controller::{Game, Scoring},
    mission::Setup,
    scenario::drills,
    ui::{
        App,
        widgets::{Choice, Menu, OnPick, Picker, on_pick},
    },
};

/// Opens on the first that has not been won.
pub fn menu(app: &App) -> Picker {
    let drills = drills(|story| app.keys.fill(story));
    let first = drills.iter().position(|it| !is_won(app, it)).unwrap_or(0);
    let choices = drills.into_iter().zip(1..).map(|(setup, number)| {
        let (done, story) =
            (if is_won(app, &setup) { "done" } else { "" }, setup.brief.story.clone());
        choice(format!("{number}. {}", setup.brief.name), setup).detail(done).about(story)
    });
    Picker::new(Menu::new("Drills", choices).preface("Drills stay out of the record.").at(first))
}

/// When a drill has just ended: the same again if it is yet to be won, or else the next that is.
pub fn next(app: &App) -> Option<Choice<OnPick>> {
    let last = app
        .session
        .games
        .mission()
        .filter(|it| it.scoring == Scoring::Drill && it.debrief().is_some())?;
    let name = &last.view().brief.name;
    let drills = drills(|story| app.keys.fill(story));
    let mut onward = drills.into_iter().skip_while(|it| it.brief.name != *name);
    let setup = onward
        .find(|it| !is_won(app, it))
        .filter(|_| app.session.games.playing() == Game::Mission)?;
    let (label, name) = (
        if setup.brief.name == *name { "Try again" } else { "Next drill" },
        setup.brief.name.clone(),
    );
    Some(choice(label.into(), setup).detail(name))
}

fn is_won(app: &App, drill: &Setup) -> bool {
    app.session.archive.notes.has_won_drill(&drill.brief.name)
}

fn choice(label: String, setup: Setup) -> Choice<OnPick> {
    Choice::new(label, on_pick(move |app| launch(app, setup.clone(), Scoring::Drill)))
}
