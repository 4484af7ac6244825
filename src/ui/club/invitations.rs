//! Answering an invitation, choosing a team for it, and waiting for the others' answers.

use std::{rc::Rc, time::Duration};

use ratatui::Frame;

use crate::{
    arena::{Setup, Team},
    controller::{Attention, Entry, Game, Session, SessionError, SharedGame},
    plain::{capitalised, counted},
    ui::{
        App, Flow, Hotspots, Press, Screen,
        keys::{Hint, Verb},
        menus,
        widgets::{Choice, Menu, OnPick, Picker, on_pick},
    },
};

type Started = Result<Vec<Entry>, SessionError>;

/// Asks whether to accept an invitation, and for a challenge, with which team.
pub fn answer(app: &App, invitation: SharedGame) -> Picker {
    let preface =
        format!("{} to {}: {}.", invitation.standing, invitation.describe_kind(), invitation.terms);
    let (title, terms) = (invitation.name.clone(), invitation.team_terms.clone());
    let declined = invitation.clone();
    let decline = on_pick(move |app| {
        let outcome = app.session.decline(&declined);
        app.proceed(outcome, Flow::Pop)
    });
    let accept = move |session: &mut Session, team| session.join(&invitation, team);
    let mut choices = match terms {
        Some(terms) => team_choices(app, &terms, accept),
        None => vec![Choice::new("Join the mission", starting(Rc::new(accept), None))],
    };
    choices
        .insert(1, Choice::new("Decline", decline).about("It counts as neither a win nor a loss."));
    Picker::new(Menu::new(title, choices).preface(preface))
}

/// Asks which team to take into a rematch, if the match in hand can have one.
pub fn rematch(app: &App) -> Option<Picker> {
    let choices = team_choices(app, &app.session.rematch_terms()?, Session::rematch);
    let preface = "Play again on a new board. Nobody sees a team until everyone has chosen.";
    Some(Picker::new(Menu::new("Rematch", choices).preface(preface)))
}

/// Offers a team by chance, and then each team that meets the terms.
fn team_choices(
    app: &App,
    terms: &Setup,
    start: impl Fn(&mut Session, Option<Team>) -> Started + 'static,
) -> Vec<Choice<OnPick>> {
    let start = Rc::new(start);
    let any = Choice::new("Play with a random ready-made team", starting(Rc::clone(&start), None));
    let mut choices =
        vec![any.about("To bring a team of your own design, first build and save it under Arena.")];
    for team in app.session.archive.teams() {
        if team.check(terms.bank, terms.room()).is_ok() {
            let (label, size) =
                (format!("Play with {}", team.name), counted(team.units.len(), "unit"));
            let about = team.about().map(String::from).unwrap_or_default();
            choices.push(
                Choice::new(label, starting(Rc::clone(&start), Some(team)))
                    .detail(size)
                    .about(about),
            );
        }
    }
    choices
}

fn starting(
    start: Rc<impl Fn(&mut Session, Option<Team>) -> Started + 'static>,
    team: Option<Team>,
) -> OnPick {
    on_pick(move |app| {
        let outcome =
            start(&mut app.session, team.clone()).map_err(|why| format!("Cannot: {why}."));
        app.proceed(outcome, Flow::Home)
    })
}

/// This stands in for the match screen until everyone has answered the challenge in hand.
pub struct ChallengeScreen;

impl Screen for ChallengeScreen {
    fn draw(&mut self, app: &App, frame: &mut Frame, hotspots: &mut Hotspots) {
        let Some(challenge) = app.session.games.challenge() else { return };
        let mut preface =
            format!("{}. {}", capitalised(&challenge.describe_terms()), challenge.describe());
        if challenge.called_off_by.is_none() {
            preface += " You can play something else meanwhile, and will be told when it begins.";
        }
        Menu::<()>::new("Challenge", []).preface(preface).pop_up(frame, hotspots);
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        match press.verb {
            Some(Verb::Drop) if app.session.games.in_progress(Game::Arena) => {
                menus::confirm_abandoning(app)
            }
            Some(Verb::Back | Verb::Confirm) => Flow::Menu,
            _ => Flow::Stay,
        }
    }

    fn hints(&self, app: &App) -> Vec<Hint> {
        let call_off =
            app.session.games.in_progress(Game::Arena).then_some((Verb::Drop, "call it off"));
        call_off.into_iter().chain([(Verb::Back, "menu")]).collect()
    }

    fn game(&self) -> Option<Game> {
        Some(Game::Arena)
    }

    fn attention(&self) -> Attention {
        Attention::OnTheGame
    }

    fn time_to_next_tick(&self, app: &App) -> Option<Duration> {
        app.time_to_next_look()
    }

    fn tick(&mut self, app: &mut App) -> Flow {
        app.has_shared_news = false;
        if let Err(why) = app.session.look_at_shared_game() {
            return app.refuse(why);
        }
        if app.session.games.challenge().is_some() {
            return Flow::Stay;
        }
        // The opening of the match is left for its own screen to show.
        app.has_shared_news = true;
        Flow::Home
    }
}
