//! These commands open a game, a replay or another member's game in one of the front ends.

use std::{
    io::{self, IsTerminal, Write},
    path::Path,
    sync::LazyLock,
};

use super::{args::GlobalOptions, failure::Failure, reports, screen};
use crate::{
    controller::{Club, Entry, Game, Playhead, Replay, Session, SessionError, SharedGame, Watcher},
    dice::fresh_seed,
    options::{ArenaOptions, TourOptions},
    request::{GameRefusal, GameRequest},
    scenario::Spec,
    settings::ThemeName,
    store::{Folder, StoreError},
    terminal::{Capabilities, Console, JobControl, Lines, Shutdown, Suspending, env_var},
    text::{self, ReplyStyle},
    ui::{App, Interface, Looks},
};

static TERMINAL: LazyLock<Capabilities> = LazyLock::new(Capabilities::detect);

enum FrontEnd {
    Text(ReplyStyle),
    Screen(JobControl),
}

/// What the player is shown first.
enum Opening {
    /// This shows the game in hand, and holds what has just happened in it.
    Game(Vec<Entry>),
    ArenaSetup,
    Invitation(Box<SharedGame>),
    Replay(Box<Playhead>),
    Watch(Box<Watcher>),
}

impl Opening {
    fn requested(request: GameRequest, session: &mut Session) -> Result<Self, Failure> {
        Ok(Self::Game(request.submit(session)?))
    }
}

/// Carries on where the player stopped, or starts a first mission.
pub fn resume(global: &GlobalOptions) -> Result<(), Failure> {
    play(global, |session| {
        let needs_a_mission = match global.reply_style() {
            // The screen opens its menu when no game is in hand, but text play needs a game.
            Some(_) => {
                session.games.playing() == Game::Mission && session.games.mission().is_none()
            }
            None => session.is_first_launch(),
        };
        if !needs_a_mission {
            return Ok(Opening::Game(Vec::new()));
        }
        let is_a_newcomer = session.is_first_launch() && !global.json;
        let request = if is_a_newcomer {
            GameRequest::FirstMission
        } else {
            GameRequest::NewMission(Spec::anything(fresh_seed()))
        };
        Opening::requested(request, session)
    })
}

pub fn start(global: &GlobalOptions, request: GameRequest) -> Result<(), Failure> {
    play(global, |session| Opening::requested(request, session))
}

pub fn tour(global: &GlobalOptions, options: &TourOptions, abandon: bool) -> Result<(), Failure> {
    let terms = options.terms(fresh_seed()).map_err(Failure::BadOption)?;
    let request = if abandon {
        GameRequest::ReplaceTour(terms)
    } else if *options == TourOptions::default() {
        GameRequest::AnyTour
    } else {
        GameRequest::NewTour(terms)
    };
    start(global, request)
}

pub fn arena(global: &GlobalOptions, options: &ArenaOptions) -> Result<(), Failure> {
    play(global, |session| {
        if *options != ArenaOptions::default() {
            let setup = options.setup(&session.archive.teams()).map_err(Failure::BadOption)?;
            return Opening::requested(GameRequest::NewMatch(setup), session);
        }
        if global.reply_style().is_some() {
            return Opening::requested(GameRequest::AnyMatch, session);
        }
        // The player should choose a team, so a challenge is not accepted for them.
        if let Some(challenge) = session.pressing_challenge() {
            return Ok(Opening::Invitation(Box::new(challenge)));
        }
        match GameRequest::ResumeMatch.submit(session) {
            Ok(news) => Ok(Opening::Game(news)),
            Err(GameRefusal::NothingToResume) => Ok(Opening::ArenaSetup),
            Err(refusal) => Err(refusal.into()),
        }
    })
}

pub fn watch(global: &GlobalOptions, name: &str) -> Result<(), Failure> {
    play(global, |session| {
        let watcher = session.watch(name).map_err(SessionError::from)?;
        Ok(Opening::Watch(Box::new(watcher)))
    })
}

/// Shows the replay in a file, or else the latest one.
pub fn replay(global: &GlobalOptions, file: Option<&Path>) -> Result<(), Failure> {
    let profile = global.find_profile()?;
    let path = match file {
        Some(path) => global.allow(path)?,
        None => {
            let newest_first = profile.list(Folder::Replays);
            profile.path(Folder::Replays, newest_first.first().ok_or(Failure::NoReplay)?)
        }
    };
    let replay = Replay::read(&path)?;
    match global.reply_style() {
        Some(style) => reports::replay(replay, style),
        None => play(global, |_| Ok(Opening::Replay(Box::new(Playhead::new(replay)?)))),
    }
}

impl GlobalOptions {
    /// Says how text play is to reply, or returns `None` if the screen is to be used.
    fn reply_style(&self) -> Option<ReplyStyle> {
        if self.json {
            Some(ReplyStyle::Json)
        } else if self.text || (is_at_a_terminal() && !TERMINAL.can_draw) {
            Some(ReplyStyle::Sentences)
        } else {
            None
        }
    }

    fn front_end(&self) -> Result<FrontEnd, Failure> {
        if let Some(style) = self.reply_style() {
            return Ok(FrontEnd::Text(style));
        }
        if !is_at_a_terminal() {
            return Err(Failure::NoTerminal);
        }
        let suspending = if self.hosted { Suspending::Refused } else { Suspending::Allowed };
        Ok(FrontEnd::Screen(JobControl::begin(suspending)?))
    }
}

/// Opens the profile, lets `begin` pick what to play, plays until the player leaves, and closes.
fn play(
    global: &GlobalOptions,
    begin: impl FnOnce(&mut Session) -> Result<Opening, Failure>,
) -> Result<(), Failure> {
    // This comes first, so that a game is never started where it cannot be played.
    let front_end = global.front_end()?;
    let shutdown = Shutdown::watch()?;
    let mut session = global.open_session()?;
    let bell = session.club.as_ref().and_then(Club::bell);
    let opening = begin(&mut session)?;
    let played = match front_end {
        FrontEnd::Text(style) => {
            converse(&mut session, style, opening, Lines::new(&shutdown, bell))
        }
        FrontEnd::Screen(jobs) => {
            let mut interface = interface(global, session, opening);
            // A terminal that has gone is no failure. Closing the session says whether all is saved.
            let opened = Console::open(TERMINAL.clone(), jobs, &shutdown, bell)
                .map(|mut console| _ = screen::run(&mut interface, &mut console));
            session = interface.into_session();
            opened
        }
    };
    let closed = session.close();
    if shutdown.is_a_takeover() {
        _ = writeln!(io::stderr(), "A newer connection has taken over this game.");
    }
    match closed {
        Ok(()) => {}
        // The profile itself is gone, so to say that some of it was not saved would understate it.
        Err(error @ StoreError::Removed(_)) => return Err(error.into()),
        Err(error) => return Err(Failure::Unsaved(error)),
    }
    Ok(played?)
}

fn is_at_a_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

fn converse(
    session: &mut Session,
    style: ReplyStyle,
    opening: Opening,
    input: Lines,
) -> io::Result<()> {
    let output = io::stdout().lock();
    match opening {
        Opening::Watch(watcher) => text::watch(session, style, *watcher, input, output),
        Opening::Game(news) => text::play(session, style, news, input, output),
        // Only the screen is ever opened on these.
        Opening::ArenaSetup | Opening::Invitation(_) | Opening::Replay(_) => {
            text::play(session, style, Vec::new(), input, output)
        }
    }
}

fn interface(global: &GlobalOptions, session: Session, opening: Opening) -> Interface {
    let mut looks = Looks::of(&TERMINAL);
    looks.theme_flag = global.theme;
    looks.ascii_flag = global.ascii;
    if env_var("NO_COLOR").is_some() {
        looks.default_theme = ThemeName::Monochrome;
    }
    let app = App::new(session, looks);
    match opening {
        Opening::Game(_) => Interface::new(app),
        Opening::ArenaSetup => Interface::setting_up_arena(app),
        Opening::Invitation(shared) => Interface::answering(app, *shared),
        Opening::Replay(playhead) => Interface::replaying(app, *playhead),
        Opening::Watch(watcher) => Interface::watching(app, *watcher),
    }
}
