//! The main menu, and the screens that it leads to.

mod custom;
mod debrief;
mod drills;
mod files;
mod options;
mod rebinding;
mod record;

pub use debrief::Debriefing;

use self::{custom::CustomMission, files::FileList, options::Options, record::RecordScreen};
use super::{
    App, Flow,
    arena::SetupForm,
    help,
    widgets::{Choice, Form, Menu, OnPick, Picker, on_pick},
};
use crate::{
    controller::{Game, Scoring},
    dice::fresh_seed,
    mission::Setup,
    scenario::{Spec, generate},
};

pub fn main_menu(app: &App) -> Picker {
    let (session, playing) = (&app.session, app.session.playing());
    let item = |label: &str, act: fn(&mut App) -> Flow| Choice::new(label, on_pick(act));
    let kept = if session.in_progress(Game::Mission) {
        "The mission in progress is kept under Load."
    } else {
        ""
    };

    let saved = if session.warning().is_none() { "Every move is already saved." } else { "" };
    let mut games = [Game::Mission, Game::Arena];
    games.sort_by_key(|&game| game != playing);
    let mut choices: Vec<_> = games.into_iter().filter_map(|game| resume(app, game)).collect();
    choices.extend(drills::next(app));
    choices.extend([
        item("Random mission", random_mission).about(kept),
        item("Custom mission", |_| Flow::push(CustomMission::default().screen()))
            .about("Pick the type, difficulty, squad and size."),
        item("Drills", |app| Flow::push(drills::menu(app))).about("Short lessons, one thing each."),
        item("Arena", |app| Flow::push(SetupForm::new(app).screen()))
            .about("A skirmish of tokens and inertia, for 2 to 4."),
    ]);
    if session.in_progress(playing) {
        choices.push(item("Save under a name", |_| Flow::push(files::save_as())));
    }
    choices.extend([
        item("Load", |app| Flow::push(FileList::saves(app))),
        item("Replays", |app| Flow::push(FileList::replays(app))),
        item("Record", |_| Flow::push(RecordScreen)),
        item("Options", |_| Flow::push(Options.screen())),
        item("Help", |app| Flow::push(help::on(app.session.playing(), app))),
    ]);
    if session.in_progress(playing) {
        choices.push(item("Abandon", abandon));
    }
    choices.push(item("Quit", |_| Flow::Quit).about(saved));

    let has_backdrop = playing == Game::Arena || session.mission().is_some();
    Picker {
        menu: Menu::new("C A D R E", choices),
        on_back: if has_backdrop { |_| Flow::Pop } else { |_| Flow::Stay },
    }
}

fn resume(app: &App, game: Game) -> Option<Choice<OnPick>> {
    let turn = app.session.turn_reached(game)?;
    let label = match game {
        Game::Mission => "Resume mission",
        Game::Arena => "Resume match",
    };
    let act = on_pick(move |app| {
        app.session.turn_to(game);
        Flow::Home
    });
    Some(Choice::new(label, act).detail(format!("{} {turn}", game.period())))
}

fn random_mission(app: &mut App) -> Flow {
    launch(app, generate(&Spec { seed: fresh_seed(), ..Spec::default() }), Scoring::Recorded)
}

fn launch(app: &mut App, setup: Setup, scoring: Scoring) -> Flow {
    let started = app.session.start_mission(setup, scoring);
    app.proceed(started, Flow::Home)
}

fn abandon(app: &mut App) -> Flow {
    let game = app.session.playing();
    let is_recorded = app.session.mission().is_some_and(|it| it.scoring == Scoring::Recorded);
    let warning = match game {
        Game::Mission if is_recorded => "It goes in the record as abandoned.",
        Game::Mission => "The drill can be taken again from the start.",
        Game::Arena => "The match is thrown away.",
    };
    let act = on_pick(move |app| {
        app.session.abandon(game);
        Flow::Home
    });
    confirm("Abandon", warning, act)
}

pub fn quit_unsaved() -> Picker {
    let warning = "Your latest moves could not be saved, and quitting loses them. If the disk is \
                   full, free some room and quit again.";
    question("Quit anyway", warning, on_pick(|_| Flow::QuitAnyway))
}

fn confirm(what: &str, warning: &str, act: OnPick) -> Flow {
    Flow::push(question(what, warning, act))
}

fn question(what: &str, warning: &str, act: OnPick) -> Picker {
    let choices = [Choice::new("Go back", on_pick(|_| Flow::Pop)), Choice::new(what, act)];
    Picker::new(Menu::new(format!("{what}?"), choices).preface(warning))
}
