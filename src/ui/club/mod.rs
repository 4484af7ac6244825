//! The club's screens: who is on, the boards, watching, and shared games.

mod boards;
mod invitations;
mod live;
mod who;

pub use boards::replays_of;
pub use invitations::{ChallengeScreen, answer, rematch};
pub use live::LiveGame;

use ratatui::Frame;

use self::who::{WhoIsOn, others_on};
use super::{
    App, Flow, Hotspots, Press, Screen,
    arena::SetupForm,
    keys::Hint,
    menus::CustomMission,
    style::abridged,
    widgets::{Choice, Form, Menu, OnPick, Picker, on_pick},
};
use crate::{
    arena::MoveClock,
    controller::{Attention, Club, Leaderboards, SessionError, SharedGame},
};

/// This many choices follow the shared games.
const FIXED_CHOICES: usize = 5;

/// The club's own menu. It is made afresh whenever it is drawn, as the games in it move on.
pub struct ClubMenu {
    picker: Picker,
}

impl ClubMenu {
    pub fn new(app: &mut App) -> Self {
        app.session.check_shared_games(Attention::Elsewhere);
        Self { picker: Picker::new(menu(app)) }
    }
}

impl Screen for ClubMenu {
    fn draw(&mut self, app: &App, frame: &mut Frame, hotspots: &mut Hotspots) {
        let fresh = menu(app);
        // Games come and go above the fixed choices, so the cursor is placed from the bottom.
        let old = &self.picker.menu;
        let from_bottom = old.choices.len() - old.selected;
        let at = if from_bottom <= FIXED_CHOICES {
            fresh.choices.len() - from_bottom
        } else {
            old.selected
        };
        self.picker.menu = fresh.selecting(at);
        self.picker.draw(app, frame, hotspots);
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
    let shared = app.session.shared_games().cloned().map(|shared| {
        let (label, standing) =
            (abridged(&shared.name, 24), abridged(&shared.standing.to_string(), 44));
        let about = format!("This is {}: {}.", shared.describe_kind(), shared.terms);
        Choice::new(label, on_pick(move |app| open(app, &shared))).detail(standing).about(about)
    });
    let fixed: [_; FIXED_CHOICES] = [
        Choice::new("Who is online", on_pick(|app| Flow::push(WhoIsOn::new(app)))).about(
            "See what others are playing, and watch, challenge or invite them. To stop others watching you, go to Options.",
        ),
        Choice::new("Start a co-op mission", on_pick(|app| choose_member(app, "Invite", invite)))
            .about("Invite one to three others to a mission. Each of you has your own troopers."),
        Choice::new("Challenge a member", on_pick(|app| choose_member(app, "Challenge", challenge)))
            .about("Invite someone to an Arena match. You can play live, or take days over a move."),
        Choice::new("Leaderboards", on_pick(|app| with_boards(app, |boards, app| {
            Flow::push(boards::reader(boards, app.session.profile.name().as_str()))
        })))
        .about("See the best dailies, tours and Arena players, and the latest results and deaths."),
        Choice::new("Replays of dailies", on_pick(|app| with_boards(app, |boards, _| Flow::push(replays_of(&boards.dailies)))))
            .about("Watch how others played a daily that you have played too."),
    ];
    let name = app.session.profile.name();
    let preface =
        format!("You are {name}. Everyone who plays on this server or computer appears here.");
    Menu::new("Club", shared.chain(fixed)).preface(preface)
}

fn open(app: &mut App, shared: &SharedGame) -> Flow {
    if shared.is_an_invitation() {
        return Flow::push(answer(app, shared.clone()));
    }
    let joined = app.session.join(shared, None);
    app.proceed(joined, Flow::Home)
}

fn with_boards(app: &mut App, show: fn(&Leaderboards, &App) -> Flow) -> Flow {
    let read = || -> Result<_, SessionError> { Ok(app.session.club()?.boards()?) };
    match read() {
        Ok(boards) => show(&boards, app),
        Err(why) => app.refuse(why),
    }
}

/// A function of this type opens the form that sets up a game with one member.
type SetUp = fn(&mut App, member: String) -> Flow;

fn challenge(app: &mut App, member: String) -> Flow {
    let is_on = others_on(app).iter().any(|other| other.name.as_str() == member);
    let clock = if is_on { MoveClock::Live } else { MoveClock::default() };
    Flow::Swap(Box::new(SetupForm::against(app, member, clock).screen()))
}

fn invite(_: &mut App, member: String) -> Flow {
    Flow::Swap(Box::new(CustomMission::with(member).screen()))
}

/// Those who are on come first.
fn choose_member(app: &mut App, title: &str, set_up: SetUp) -> Flow {
    let mut members = app.session.club.as_ref().map(Club::other_members).unwrap_or_default();
    if members.is_empty() {
        return app.refuse("Nobody else plays here yet. A friend on this computer can start Cadre with --profile NAME.");
    }
    let others_on = others_on(app);
    let is_on = |name: &_| others_on.iter().any(|member| member.name == *name);
    members.sort_by_key(|name| !is_on(name));
    let mut choices = Vec::new();
    for name in members {
        let whereabouts = if is_on(&name) { "online" } else { "offline" };
        let label = name.to_string();
        choices.push(
            Choice::new(label, on_pick(move |app| set_up(app, name.to_string())))
                .detail(whereabouts),
        );
    }
    Flow::push(Picker::new(Menu::new(title, choices)))
}
