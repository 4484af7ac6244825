//! Starting a game in whichever front end was asked for.

use std::{
    io::{self, IsTerminal, Write},
    path::Path,
    sync::LazyLock,
};

use super::{Failure, args::Global, reports, screen};
use crate::{
    controller::{Club, Entry, Game, Playhead, Replay, Scoring, Session, SessionError, Watcher},
    dice::fresh_seed,
    mission::{Difficulty, Setup},
    options::{ArenaOptions, TourOptions},
    scenario,
    settings::ThemeName,
    store::Folder,
    terminal::{Abilities, Console, JobControl, Lines, Shutdown, Suspending, variable},
    text::{self, ReplyStyle},
    ui::{App, Interface, Looks},
};

static TERMINAL: LazyLock<Abilities> = LazyLock::new(Abilities::detect);

enum Front {
    Lines(ReplyStyle),
    Screen(JobControl),
}

/// What the player is shown first.
enum Opening {
    /// The game in hand, and what has just happened in it.
    Game(Vec<Entry>),
    ArenaSetup,
    Replay(Box<Playhead>),
    Watch(Box<Watcher>),
}

pub fn resume(global: &Global) -> Result<(), Failure> {
    play(global, |session| {
        // The screen has a menu to offer when nothing is in hand, and text play has not.
        let idle = session.games.playing() == Game::Mission && session.games.mission().is_none();
        // On Easy there are no waves or specialists, so a person meets fewer rules at once.
        let is_a_newcomer = session.is_first_launch() && !global.json;
        let difficulty = if is_a_newcomer { Difficulty::Easy } else { Difficulty::Normal };
        let first = || scenario::first_mission(fresh_seed(), difficulty);
        match global.reply_style() {
            None if session.is_first_launch() => {
                Ok(Opening::Game(session.start_mission(first(), Scoring::Recorded)?))
            }
            Some(_) if idle => start(session, first(), Scoring::Recorded),
            _ => Ok(Opening::Game(Vec::new())),
        }
    })
}

pub fn new_mission(global: &Global, setup: Setup, scoring: Scoring) -> Result<(), Failure> {
    play(global, |session| start(session, setup, scoring))
}

fn start(session: &mut Session, setup: Setup, scoring: Scoring) -> Result<Opening, Failure> {
    Ok(Opening::Game(session.start_mission(setup, scoring)?))
}

pub fn tour(global: &Global, options: &TourOptions, abandon: bool) -> Result<(), Failure> {
    let terms = options.terms(fresh_seed()).map_err(Failure::BadOption)?;
    play(global, |session| {
        match session.games.in_progress(Game::Tour) && !abandon {
            true if *options == TourOptions::default() => session.turn_to(Game::Tour),
            true => {
                let why =
                    "a tour is in progress. Carry on with no options, or give it up with --abandon";
                return Err(Failure::BadOption(why.into()));
            }
            false => session.start_tour(terms)?,
        }
        Ok(Opening::Game(Vec::new()))
    })
}

pub fn daily(global: &Global) -> Result<(), Failure> {
    play(global, |session| Ok(Opening::Game(session.take_up_daily()?)))
}

pub fn arena(global: &Global, options: &ArenaOptions) -> Result<(), Failure> {
    let bare = *options == ArenaOptions::default();
    play(global, |session| {
        if bare && let Some(news) = session.resume_match()? {
            Ok(Opening::Game(news))
        } else if bare && global.reply_style().is_none() {
            Ok(Opening::ArenaSetup)
        } else {
            Ok(Opening::Game(session.start_match(
                options.setup(&session.archive.teams()).map_err(Failure::BadOption)?,
            )?))
        }
    })
}

pub fn watch(global: &Global, name: &str) -> Result<(), Failure> {
    play(global, |session| {
        Ok(Opening::Watch(Box::new(session.watch(name).map_err(SessionError::from)?)))
    })
}

pub fn replay(global: &Global, file: Option<&Path>) -> Result<(), Failure> {
    let profile = global.find_profile()?;
    let latest =
        || profile.list(Folder::Replays).first().map(|name| profile.path(Folder::Replays, name));
    let replay = match file {
        Some(path) => Replay::read(&global.allow(path)?)?,
        None => Replay::read(&latest().ok_or(Failure::NoReplay)?)?,
    };
    match global.reply_style() {
        Some(style) => reports::replay(replay, style),
        None => play(global, |_| Ok(Opening::Replay(Box::new(Playhead::new(replay)?)))),
    }
}

impl Global {
    fn reply_style(&self) -> Option<ReplyStyle> {
        let by_lines = self.text || (is_at_a_terminal() && !TERMINAL.can_draw);
        self.json.then_some(ReplyStyle::Json).or(by_lines.then_some(ReplyStyle::Sentences))
    }
}

/// Opens the profile, lets `begin` pick what to play, plays until the player leaves, and closes.
fn play(
    global: &Global,
    begin: impl FnOnce(&mut Session) -> Result<Opening, Failure>,
) -> Result<(), Failure> {
    // This comes first, so that a game is never started where it cannot be played.
    if !global.json && !global.text && !is_at_a_terminal() {
        return Err(Failure::NoTerminal);
    }
    let suspending = if global.hosted { Suspending::Refused } else { Suspending::Allowed };
    let front = match global.reply_style() {
        Some(style) => Front::Lines(style),
        None => Front::Screen(JobControl::begin(suspending)?),
    };
    let shutdown = Shutdown::watch()?;
    let mut session = global.open_session()?;
    let bell = session.club.as_ref().and_then(Club::bell);
    let opening = begin(&mut session)?;
    let played = match front {
        Front::Lines(style) => {
            let (input, output) = (Lines::new(&shutdown, bell), io::stdout().lock());
            match opening {
                Opening::Watch(watcher) => {
                    text::watch(&mut session, style, *watcher, input, output)
                }
                Opening::Game(news) => text::play(&mut session, style, news, input, output),
                _ => text::play(&mut session, style, Vec::new(), input, output),
            }
        }
        Front::Screen(jobs) => {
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
    closed.map_err(Failure::Unsaved)?;
    Ok(played?)
}

fn is_at_a_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

fn interface(global: &Global, session: Session, opening: Opening) -> Interface {
    let mut looks = Looks::of(&TERMINAL);
    looks.theme_flag = global.theme;
    looks.ascii_flag = global.ascii;
    if variable("NO_COLOR").is_some() {
        looks.default_theme = ThemeName::Monochrome;
    }
    let app = App::new(session, looks);
    match opening {
        Opening::Game(_) => Interface::new(app),
        Opening::ArenaSetup => Interface::setting_up_arena(app),
        Opening::Replay(playhead) => Interface::replaying(app, *playhead),
        Opening::Watch(watcher) => Interface::watching(app, *watcher),
    }
}
