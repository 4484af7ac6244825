//! The main menu, and the screens that it leads to.

mod custom;
mod debrief;
mod drills;
mod files;
mod options;
mod rebinding;
mod record;
mod title;

pub use debrief::Debriefing;

use strum::VariantArray;

use self::{
    custom::CustomMission, files::FileList, options::Options, record::RecordScreen,
    title::TitleScreen,
};
use super::{
    App, Flow,
    arena::SetupForm,
    club::ClubMenu,
    help,
    tour::{self, NewTour},
    widgets::{Choice, Form, Menu, OnPick, Picker, confirm, on_pick, question},
};
use crate::{
    controller::{Attention, Game, MenuItem, Scoring},
    dice::fresh_seed,
    mission::Setup,
    scenario::{Spec, generate},
};

pub fn main_menu(app: &App) -> TitleScreen {
    let session = &app.session;
    let items = MenuItem::VARIANTS.iter().copied().filter(|item| item.is_offered(session));
    let lines = items.flat_map(|item| {
        choices(app, item).into_iter().map(move |choice| (item.section(), choice))
    });
    let (sections, choices): (_, Vec<_>) = lines.unzip();
    let has_backdrop =
        session.games.playing() != Game::Mission || session.games.mission().is_some();
    let on_back: fn(&mut App) -> Flow = if has_backdrop { |_| Flow::Pop } else { |_| Flow::Stay };
    TitleScreen { picker: Picker { menu: Menu::new("C A D R E", choices), on_back }, sections }
}

fn choices(app: &App, item: MenuItem) -> Vec<Choice<OnPick>> {
    let session = &app.session;
    let act: fn(&mut App) -> Flow = match item {
        MenuItem::Resume => {
            let mut games = Game::ALL;
            games.sort_by_key(|&game| game != session.games.playing());
            return games
                .into_iter()
                .filter_map(|game| resume(app, game))
                .chain(drills::next(app))
                .collect();
        }
        MenuItem::RandomMission => random_mission,
        MenuItem::CustomMission => |_| Flow::push(CustomMission::default().screen()),
        MenuItem::Drills => |app| Flow::push(drills::menu(app)),
        MenuItem::Arena => |app| Flow::push(SetupForm::new(app).screen()),
        MenuItem::Tour => |_| Flow::push(NewTour::default().screen()),
        MenuItem::Daily => |app| {
            let started = app.session.take_up_daily();
            app.proceed(started, Flow::Home)
        },
        MenuItem::Club => |app| Flow::push(ClubMenu::new(app)),
        MenuItem::Memorial => |app| Flow::push(tour::memorial(app)),
        MenuItem::Save => |_| Flow::push(files::save_as()),
        MenuItem::Load => |app| Flow::push(FileList::saves(app)),
        MenuItem::Replays => |app| Flow::push(FileList::replays(app)),
        MenuItem::Record => |_| Flow::push(RecordScreen),
        MenuItem::Options => |_| Flow::push(Options.screen()),
        MenuItem::Help => |app| Flow::push(help::on(app.session.games.playing(), app)),
        MenuItem::Abandon => abandon,
        MenuItem::Quit => |_| Flow::Quit,
    };
    let about = match item {
        MenuItem::RandomMission if session.games.in_progress(Game::Mission) => {
            "The mission in progress is kept under Load."
        }
        MenuItem::Quit if session.warning().is_some() => "",
        _ => item.about(),
    };
    let detail = match item {
        MenuItem::Club if session.matches_awaiting(Attention::Elsewhere) > 0 => {
            "a match awaits you".into()
        }
        MenuItem::Abandon => format!("the {}", session.games.playing().noun()),
        _ => String::new(),
    };
    vec![Choice::new(item.to_string(), on_pick(act)).detail(detail).about(about)]
}

fn resume(app: &App, game: Game) -> Option<Choice<OnPick>> {
    let progress = app.session.games.describe_progress(game)?;
    let label = format!("Resume {}", game.noun());
    let act = on_pick(move |app| {
        app.session.turn_to(game);
        app.has_match_news = true;
        Flow::Home
    });
    Some(Choice::new(label, act).detail(progress))
}

fn random_mission(app: &mut App) -> Flow {
    launch(app, generate(&Spec::anything(fresh_seed())), Scoring::Recorded)
}

fn launch(app: &mut App, setup: Setup, scoring: Scoring) -> Flow {
    let started = app.session.start_mission(setup, scoring);
    app.proceed(started, Flow::Home)
}

fn abandon(app: &mut App) -> Flow {
    let game = app.session.games.playing();
    let is_recorded = app.session.games.mission().is_some_and(|it| it.scoring != Scoring::Drill);
    let warning = match game {
        Game::Mission if is_recorded => "It goes in the record as abandoned.",
        Game::Mission => "The drill can be taken again from the start.",
        Game::Arena if app.session.games.is_shared(Game::Arena) => {
            "You resign, and your units leave the board."
        }
        Game::Arena => "The match goes in the record as abandoned.",
        Game::Daily => "If it is your first try, it counts, and goes in the record as abandoned.",
        Game::Tour => "This gives up the whole tour. Its missions can only be walked out of.",
    };
    let is_shared = app.session.games.is_shared(game);
    let act = on_pick(move |app| {
        app.message = match app.session.abandon(game) {
            Ok(()) if is_shared => Some("You have resigned the match.".into()),
            Ok(()) => None,
            Err(why) => Some(format!("Cannot: {why}.")),
        };
        // The match may have ended meanwhile, and then its last moves are still to be shown.
        app.has_match_news = true;
        Flow::Home
    });
    confirm(if is_shared { "Resign" } else { "Abandon" }, warning, act)
}

pub fn quit_unsaved() -> Picker {
    let warning = "Your latest moves could not be saved, and quitting loses them. If the disk is \
                   full, free some room and quit again.";
    question("Quit anyway", warning, on_pick(|_| Flow::QuitAnyway))
}
