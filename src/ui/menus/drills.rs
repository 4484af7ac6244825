//! These menus offer the drills.

use super::submit;
use crate::{
    controller::{Game, Scoring},
    mission::Setup,
    request::GameRequest,
    scenario,
    ui::{
        App,
        widgets::{Choice, Menu, OnPick, Picker, on_pick},
    },
};

/// Lists the drills, and opens on the first that has not been won.
pub fn menu(app: &App) -> Picker {
    let drills = drills(app);
    let first_to_win = drills.iter().position(|drill| !is_won(app, drill)).unwrap_or(0);
    let choices = drills.into_iter().zip(1..).map(|(drill, number)| {
        let done = if is_won(app, &drill) { "done" } else { "" };
        let story = drill.brief.story.clone();
        choice(format!("{number}. {}", drill.brief.name), drill).detail(done).about(story)
    });
    let menu = Menu::new("Drills", choices).preface("Drills stay out of the record.");
    Picker::new(menu.selecting(first_to_win))
}

/// When a drill has just ended, offers it again if it is yet to be won, or else the next that is.
pub fn next(app: &App) -> Option<Choice<OnPick>> {
    let games = &app.session.games;
    let ended = games.mission()?;
    if games.playing() != Game::Mission
        || ended.scoring != Scoring::Drill
        || ended.debrief().is_none()
    {
        return None;
    }
    let ended_name = &ended.view().brief.name;
    let drill = drills(app)
        .into_iter()
        .skip_while(|drill| drill.brief.name != *ended_name)
        .find(|drill| !is_won(app, drill))?;
    let name = drill.brief.name.clone();
    let label = if name == *ended_name { "Try again" } else { "Next drill" };
    Some(choice(label.into(), drill).detail(name))
}

/// Returns the drills, with the player's own keys named in their stories.
fn drills(app: &App) -> Vec<Setup> {
    scenario::drills(|story| app.keys.fill(story))
}

fn is_won(app: &App, drill: &Setup) -> bool {
    app.session.archive.notes.has_won_drill(&drill.brief.name)
}

fn choice(label: String, drill: Setup) -> Choice<OnPick> {
    Choice::new(label, on_pick(move |app| submit(app, GameRequest::Drill(drill.clone()))))
}
