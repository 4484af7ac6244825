//! The club's screens: who is on, the boards, watching, and shared matches.

mod boards;
mod live;
mod who;

pub use live::LiveGame;

use ratatui::Frame;

use self::who::{WhoIsOn, others_on};
use super::{
    App, Flow, Press, Screen,
    arena::SetupForm,
    keys::Hint,
    style::abridged,
    widgets::{Choice, Form, Menu, OnPick, Picker, Reader, on_pick},
};
use crate::controller::{Attention, Club, SessionError};

/// This many choices follow the shared matches.
const FIXED_CHOICES: usize = 3;

/// The club's own menu. It is made afresh whenever it is drawn, as the matches in it move on.
pub struct ClubMenu {
    picker: Picker,
}

impl ClubMenu {
    pub fn new(app: &mut App) -> Self {
        app.session.check_matches(Attention::Elsewhere);
        Self { picker: Picker::new(menu(app)) }
    }
}

impl Screen for ClubMenu {
    fn draw(&mut self, app: &App, frame: &mut Frame) {
        let fresh = menu(app);
        // Matches come and go above the fixed choices, so the cursor is placed from the bottom.
        let old = &self.picker.menu;
        let from_bottom = old.choices.len() - old.selected;
        let at = if from_bottom <= FIXED_CHOICES {
            fresh.choices.len() - from_bottom
        } else {
            old.selected
        };
        self.picker.menu = fresh.selecting(at);
        self.picker.draw(app, frame);
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        self.picker.press(app, press)
    }

    fn hints(&self, app: &App) -> Vec<Hint> {
        self.picker.hints(app)
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

/// It gives no count of members, because nothing wakes an idle player when one comes or goes.
fn menu(app: &App) -> Menu<OnPick> {
    let shared = app.session.shared_matches().cloned().map(|shared| {
        let label = abridged(&shared.name, 30);
        let standing = shared.state.to_string();
        let about = format!(
            "This match: {}. To decline or resign, open the match and then choose Abandon in the main menu.",
            shared.terms
        );
        let join = on_pick(move |app| {
            let joined = app.session.join(&shared);
            app.proceed(joined, Flow::Home)
        });
        Choice::new(label, join).detail(standing).about(about)
    });
    let fixed: [_; FIXED_CHOICES] = [
        Choice::new("Who is online", on_pick(|app| Flow::push(WhoIsOn::new(app)))).about(
            "See what others are playing, and watch them. To stop others watching you, go to Options.",
        ),
        Choice::new("Leaderboards", on_pick(open_boards))
            .about("See the best dailies, tours and Arena players, and the latest results and deaths."),
        Choice::new("Challenge a member", on_pick(challenge))
            .about("Invite someone to an Arena match. You can play live, or take your turns whenever you like."),
    ];
    let name = app.session.profile.name();
    let preface =
        format!("You are {name}. Everyone who plays on this server or computer appears here.");
    Menu::new("Club", shared.chain(fixed)).preface(preface)
}

fn open_boards(app: &mut App) -> Flow {
    match read_boards(app) {
        Ok(reader) => Flow::push(reader),
        Err(why) => app.refuse(why),
    }
}

fn read_boards(app: &App) -> Result<Reader, SessionError> {
    let club = app.session.club()?;
    Ok(boards::reader(&club.boards()?, club.own_name().as_str()))
}

/// Asks whom to challenge. Those who are on come first.
fn challenge(app: &mut App) -> Flow {
    let mut members = app.session.club.as_ref().map(Club::other_members).unwrap_or_default();
    if members.is_empty() {
        return app.refuse("Nobody else plays here yet, so there is no one to challenge.");
    }
    let others_on = others_on(app);
    let is_on = |name: &_| others_on.iter().any(|member| member.name == *name);
    members.sort_by_key(|name| !is_on(name));
    let mut choices = Vec::new();
    for name in members {
        let opponent = name.to_string();
        let set_up = on_pick(move |app| {
            Flow::Swap(Box::new(SetupForm::against(app, opponent.clone()).screen()))
        });
        let whereabouts = if is_on(&name) { "online" } else { "offline" };
        choices.push(Choice::new(name.to_string(), set_up).detail(whereabouts));
    }
    Flow::push(Picker::new(Menu::new("Challenge", choices)))
}
