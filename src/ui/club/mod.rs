//! The club's screens: who is on, the boards, watching, and shared matches.

mod boards;
mod live;

pub use live::LiveGame;

use super::{
    App, Flow,
    arena::SetupForm,
    style::abridged,
    widgets::{Choice, Form, Menu, OnPick, Picker, on_pick},
};
use crate::controller::{Boards, Member};

pub fn menu(app: &mut App) -> Picker {
    app.session.hear_club();
    let (on, others) = (others_on(app).len(), app.session.other_members().len());
    let shared = app.session.shared_matches().iter().cloned().map(|shared| {
        let (label, standing) = (abridged(&shared.name, 30), shared.standing.clone());
        let join = on_pick(move |app| {
            let joined = app.session.join(&shared);
            app.proceed(joined, Flow::Home)
        });
        Choice::new(label, join)
            .detail(standing)
            .about("Play this match. Abandon, in the main menu, resigns it.")
    });
    let boards = on_pick(|app| match Boards::read(app.session.profile.club()) {
        Ok(read) => Flow::push(boards::reader(&read, &app.session.profile.name().to_string())),
        failed => app.proceed(failed, Flow::Stay),
    });
    let fixed = [
        Choice::new("Who is on", on_pick(who))
            .detail(format!("{on} besides you"))
            .about("And watch any of them."),
        Choice::new("Boards", boards)
            .about("Dailies, tours, Arena wins, and the latest results and deaths."),
        Choice::new("Challenge a member", on_pick(challenge))
            .about("To an Arena match, live or a move a day."),
    ];
    let preface = match others {
        0 => "The profiles in one data folder are a club. So far you are its only member.".into(),
        _ => format!("You are {}, one of {} members.", app.session.profile.name(), others + 1),
    };
    Picker::new(Menu::new("Club", shared.chain(fixed)).preface(preface))
}

fn others_on(app: &App) -> Vec<Member> {
    let on = Member::all_on(app.session.profile.club());
    on.into_iter().filter(|member| member.name != *app.session.profile.name()).collect()
}

fn who(app: &mut App) -> Flow {
    let choice = |member: Member| {
        let name = member.name.to_string();
        let doing =
            format!("{}; {}", abridged(&member.presence.to_string(), 38), member.idleness());
        let (label, about) = (abridged(&name, 16), format!("Watch {member}"));
        let watch = on_pick(move |app| match app.session.watch(&name) {
            Ok(watcher) => Flow::push(LiveGame::new(watcher)),
            refused => app.proceed(refused, Flow::Stay),
        });
        Choice::new(label, watch).detail(doing).about(about)
    };
    let choices = others_on(app).into_iter().map(choice).collect();
    list(app, "Who is on", choices, "Nobody else is on just now.")
}

/// Those who are on come first.
fn challenge(app: &mut App) -> Flow {
    let (on, mut members) = (others_on(app), app.session.other_members());
    let is_on = |name: &_| on.iter().any(|member| member.name == *name);
    members.sort_by_key(|name| !is_on(name));
    let choice = |name| {
        let (detail, name) = (if is_on(&name) { "on" } else { "away" }, name.to_string());
        let label = name.clone();
        let set_up = on_pick(move |app| {
            Flow::Swap(Box::new(SetupForm::against(app, name.clone()).screen()))
        });
        Choice::new(label, set_up).detail(detail)
    };
    let choices = members.into_iter().map(choice).collect();
    list(app, "Challenge", choices, "There is no other member yet.")
}

fn list(app: &mut App, title: &str, choices: Vec<Choice<OnPick>>, if_none: &str) -> Flow {
    let any = if choices.is_empty() { Err(if_none) } else { Ok(()) };
    app.proceed(any, Flow::push(Picker::new(Menu::new(title, choices))))
}
