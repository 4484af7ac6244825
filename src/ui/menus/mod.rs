//! The menu, and the screens that it leads to.

mod custom;
mod debrief;
mod files;
mod options;

pub use debrief::Debriefing;
pub use files::watch;

use self::{custom::CustomMission, options::Options};
use super::{
    App, Flow,
    arena::SetupForm,
    canvas::inked,
    help,
    theme::Ink,
    widgets::{Choice, Deed, Form, Menu, Picker, Reader, deed, log_rows},
};
use crate::{
    controller::{Game, Purpose},
    dice::fresh_seed,
    scenario::{self, Spec},
};

pub fn main_menu(app: &App) -> Picker {
    let session = &app.session;
    let resume = |game| {
        deed(move |app| {
            app.session.turn_to(game);
            Flow::Home
        })
    };
    let mut resumes = Vec::new();
    if let Some(view) =
        session.mission().filter(|_| session.in_progress(Game::Mission)).map(|it| it.view())
    {
        resumes.push(
            Choice::new("Resume mission", resume(Game::Mission))
                .detail(format!("turn {}", view.clock.turn)),
        );
    }
    if let Some(game) = session.arena().filter(|_| session.in_progress(Game::Arena)) {
        resumes.push(
            Choice::new("Resume match", resume(Game::Arena))
                .detail(format!("round {}", game.clock().round)),
        );
    }
    let in_arena = session.playing() == Game::Arena && session.arena().is_some();
    let live = if in_arena {
        session.in_progress(Game::Arena)
    } else {
        session.in_progress(Game::Mission)
    };
    if in_arena {
        resumes.reverse();
    }
    let kept = if session.in_progress(Game::Mission) {
        "The mission in progress is kept under Load."
    } else {
        ""
    };
    let item = |label: &str, act: fn(&mut App) -> Flow| Some(Choice::new(label, deed(act)));
    let items = [
        item("Random mission", |app| launch(app, Spec { seed: fresh_seed(), ..Spec::default() }))
            .map(|it| it.about(kept)),
        item("Custom mission", |_| Flow::push(CustomMission::default().screen())),
        item("Drills", |_| Flow::push(drills()))
            .map(|it| it.about("Short lessons, one thing each.")),
        item("Arena", |app| Flow::push(SetupForm::new(app).screen()))
            .map(|it| it.about("A skirmish of tokens and inertia, for 2 to 4.")),
        item("Save under a name", |_| Flow::push(files::save_as())).filter(|_| live),
        item("Load", |app| Flow::push(files::Shelf::saves(app))),
        item("Replays", |app| Flow::push(files::Shelf::replays(app))),
        item("Record", |_| Flow::push(debrief::RecordScreen)),
        item("Options", |_| Flow::push(Options.screen())),
        item("Help", |app| Flow::push(help::help(app))),
        item(
            "Abandon",
            if in_arena { |_| abandon(Game::Arena) } else { |_| abandon(Game::Mission) },
        )
        .filter(|_| live),
        item("Quit", |_| Flow::Quit).map(|it| it.about("Every move is already saved.")),
    ];
    let has_backdrop = in_arena || session.mission().is_some();
    let menu = Menu::new("C A D R E", resumes.into_iter().chain(items.into_iter().flatten()));
    Picker { menu, on_back: if has_backdrop { |_| Flow::Pop } else { |_| Flow::Stay } }
}

fn launch(app: &mut App, spec: Spec) -> Flow {
    let started = app.session.start_mission(scenario::generate(&spec), Purpose::Service);
    app.proceed(started, Flow::Home)
}

fn drills() -> Picker {
    let choices = scenario::drills().into_iter().zip(1..).map(|(setup, number)| {
        let label = format!("{number}. {}", setup.brief.name);
        Choice::new(
            label,
            deed(move |app| {
                let started = app.session.start_mission(setup.clone(), Purpose::Drill);
                app.proceed(started, Flow::Home)
            }),
        )
    });
    Picker::new(Menu::new("Drills", choices).preface("Drills stay out of the record."))
}

fn abandon(game: Game) -> Flow {
    let warning = if game == Game::Mission {
        "It goes in the record as abandoned."
    } else {
        "The match is thrown away."
    };
    confirm(
        "Abandon",
        warning,
        deed(move |app| {
            app.session.abandon(game);
            Flow::Home
        }),
    )
}

fn confirm(what: &str, warning: &str, act: Deed) -> Flow {
    let choices = [Choice::new("Go back", deed(|_| Flow::Pop)), Choice::new(what, act)];
    Flow::push(Picker::new(Menu::new(format!("{what}?"), choices).preface(warning)))
}

pub fn whole_log(app: &App, game: Game) -> Reader {
    let entries = app.session.whole_log(game);
    let turns = entries.chunk_by(|a, b| a.turn == b.turn).flat_map(|turn| {
        let heading =
            format!("{} {}", if game == Game::Mission { "Turn" } else { "Round" }, turn[0].turn);
        [vec![inked(heading, Ink::Accent)]]
            .into_iter()
            .chain(turn.iter().flat_map(|it| log_rows(it, Reader::WIDTH)))
    });
    Reader::of("Log", turns.collect()).scrolled_to_end()
}
