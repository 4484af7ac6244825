//! This decides which choices the main menu offers, and what each of them does.

use strum::VariantArray;

use super::{
    browser,
    custom::CustomMission,
    drills,
    files::{self, FileList},
    options::Options,
    record::RecordScreen,
    submit,
    title::TitleScreen,
};
use crate::{
    controller::{Attention, Game, Scoring, Session},
    dice::fresh_seed,
    request::{self, GameRequest, GivenUp, MenuItem},
    scenario::Spec,
    ui::{
        App, Flow,
        arena::SetupForm,
        club::ClubMenu,
        help,
        tour::{self, NewTour},
        widgets::{Choice, Form, Menu, OnPick, Picker, confirm, on_pick, question},
    },
};

pub fn main_menu(app: &App) -> TitleScreen {
    let mut all_choices = Vec::new();
    let mut sections = Vec::new();
    let mut selected = 0;
    for &item in MenuItem::VARIANTS.iter().filter(|item| item.is_offered(&app.session)) {
        if item == MenuItem::Club && app.session.games_awaiting(Attention::OnTheGame) > 0 {
            selected = all_choices.len();
        }
        let mut choices = choices(app, item);
        if item == MenuItem::Options {
            choices.extend(browser::choices(app));
        }
        for choice in choices {
            all_choices.push(choice);
            sections.push(item.section());
        }
    }
    let games = &app.session.games;
    let has_a_game_behind_it = games.playing() != Game::Mission || games.mission().is_some();
    let on_back: fn(&mut App) -> Flow =
        if has_a_game_behind_it { |_| Flow::Pop } else { |_| Flow::Stay };
    TitleScreen {
        picker: Picker { menu: Menu::new("C A D R E", all_choices).selecting(selected), on_back },
        sections,
    }
}

fn choices(app: &App, item: MenuItem) -> Vec<Choice<OnPick>> {
    let act: fn(&mut App) -> Flow = match item {
        MenuItem::Resume => return ways_to_carry_on(app),
        MenuItem::RandomMission => {
            |app| submit(app, GameRequest::NewMission(Spec::anything(fresh_seed())))
        }
        MenuItem::CustomMission => |_| Flow::push(CustomMission::default().screen()),
        MenuItem::Drills => |app| Flow::push(drills::menu(app)),
        MenuItem::Arena => |app| Flow::push(SetupForm::new(app).screen()),
        MenuItem::Tour => |_| Flow::push(NewTour::default().screen()),
        MenuItem::Daily => start_the_daily,
        MenuItem::Club => |app| Flow::push(ClubMenu::new(app)),
        MenuItem::Memorial => |app| Flow::push(tour::memorial(app)),
        MenuItem::Save => |_| Flow::push(files::save_as()),
        MenuItem::Load => |app| Flow::push(FileList::saves(app)),
        MenuItem::Replays => |app| Flow::push(FileList::replays(app)),
        MenuItem::Record => |_| Flow::push(RecordScreen),
        MenuItem::Options => |_| Flow::push(Options.screen()),
        MenuItem::Help => |app| Flow::push(help::on(app.session.games.playing(), app)),
        MenuItem::Abandon => confirm_abandoning,
        MenuItem::Quit => |_| Flow::Quit,
    };
    let games = &app.session.games;
    let label = match item {
        MenuItem::Tour if games.in_progress(Game::Tour) => "New tour".into(),
        MenuItem::Abandon => format!("Abandon the {}", games.playing().noun()),
        _ => item.to_string(),
    };
    let choice = Choice::new(label, on_pick(act));
    vec![choice.detail(detail(&app.session, item)).about(about(app, item))]
}

/// A first try is recorded however it ends, so the player is told that before it begins.
fn start_the_daily(app: &mut App) -> Flow {
    let session = &app.session;
    if session.games.in_progress(Game::Daily)
        || session.archive.record().daily(session.today()).is_some()
    {
        return submit(app, GameRequest::Daily);
    }
    let choices = [
        Choice::new("Start", on_pick(|app| submit(app, GameRequest::Daily))),
        Choice::new("Go back", on_pick(|_| Flow::Pop)),
    ];
    let warning = "There is one mission each day, and only your first try counts. You can quit and continue it \
                   later, but you cannot start it again for a better score.";
    Flow::push(Picker::new(Menu::new("Daily mission", choices).preface(warning)))
}

fn about(app: &App, item: MenuItem) -> &'static str {
    match item {
        MenuItem::RandomMission if app.session.games.in_progress(Game::Mission) => {
            "Play one random mission. Your current mission is kept, and Load opens it."
        }
        // Its usual words, that every move is saved, would not be true.
        MenuItem::Quit if app.warning().is_some() => "",
        _ => item.about(),
    }
}

fn detail(session: &Session, item: MenuItem) -> String {
    match item {
        MenuItem::Club if session.games_awaiting(Attention::Elsewhere) > 0 => "needs you".into(),
        _ => String::new(),
    }
}

/// Offers each game in progress, with the one in hand first, and then any drill that is next.
fn ways_to_carry_on(app: &App) -> Vec<Choice<OnPick>> {
    let mut games = Game::ALL;
    games.sort_by_key(|&game| game != app.session.games.playing());
    games.into_iter().filter_map(|game| resume(app, game)).chain(drills::next(app)).collect()
}

fn resume(app: &App, game: Game) -> Option<Choice<OnPick>> {
    let progress = app.session.games.describe_progress(game)?;
    let act = on_pick(move |app| {
        app.has_shared_news = true;
        submit(app, GameRequest::Resume(game))
    });
    Some(
        Choice::new(format!("Continue {}", game.noun()), act)
            .detail(progress)
            .about(MenuItem::Resume.about()),
    )
}

pub fn confirm_abandoning(app: &mut App) -> Flow {
    let games = &app.session.games;
    let game = games.playing();
    let given_up = GivenUp::of(&app.session, game);
    let is_recorded = games.mission().is_some_and(|mission| mission.scoring != Scoring::Drill);
    let warning = match game {
        _ if given_up == GivenUp::Left => {
            "You leave the mission, and your troopers go to the others."
        }
        _ if given_up == GivenUp::CalledOff => "The match is called off, and nobody wins or loses.",
        _ if given_up == GivenUp::StoppedWatching => {
            "You stop watching. Your result is recorded already."
        }
        Game::Mission if is_recorded => "Your record will show this mission as abandoned.",
        Game::Mission => "You can take the drill again from the start.",
        Game::Arena if games.arena_drill().is_some() => {
            "You can take the drill again from the start."
        }
        Game::Arena if given_up == GivenUp::Resigned => {
            "You resign, and your units leave the board."
        }
        Game::Arena => "Your record will show this match as abandoned.",
        Game::Daily => {
            "If this is your first try, it counts, and your record will show it as abandoned."
        }
        Game::Tour => {
            "This gives up the whole tour. To give up only this mission, lead the squad to the exit."
        }
    };
    let action = if given_up == GivenUp::Resigned { "Resign" } else { "Abandon" };
    confirm(action, warning, on_pick(move |app| abandon(app, game)))
}

fn abandon(app: &mut App, game: Game) -> Flow {
    app.message = match request::abandon(&mut app.session, game) {
        Ok(GivenUp::Abandoned) => None,
        Ok(given_up) => Some(given_up.to_string()),
        Err(why) => Some(format!("Cannot: {why}.")),
    };
    // The match may have ended meanwhile, and then its last moves are still to be shown.
    app.has_shared_news = true;
    Flow::Home
}

pub fn quit_unsaved() -> Picker {
    let warning = "Your latest moves could not be saved, and quitting loses them. If the disk is \
                   full, free some room and quit again.";
    question("Quit anyway", warning, on_pick(|_| Flow::QuitAnyway))
}
