//! Starting a game in whichever front end was asked for.

use std::{
    io::{self, IsTerminal},
    path::Path,
};

use super::{
    Failure,
    args::{ArenaOptions, Global},
    reports,
};
use crate::{
    controller::{Access, Entry, Game, Purpose, Replay, Session},
    dice::fresh_seed,
    mission::Setup,
    scenario::{self, Spec},
    store::Folder,
    terminal::{Abilities, Terminal},
    text::{self, Format},
    ui::{App, Interface, Looks},
};

pub fn resume(global: &Global) -> Result<(), Failure> {
    let mut session = open(global)?;

    // The screen has a menu to offer when nothing is in hand, and text play has not.
    let idle = session.playing() == Game::Mission && session.mission().is_none();
    let opening = if session.is_first_launch() || (idle && global.format().is_some()) {
        session.start_mission(scenario::generate(&Spec::first(fresh_seed())), Purpose::Service)?
    } else {
        Vec::new()
    };
    present(global, session, opening, Interface::new)
}

pub fn new_mission(global: &Global, setup: Setup) -> Result<(), Failure> {
    let mut session = open(global)?;
    let opening = session.start_mission(setup, Purpose::Service)?;
    present(global, session, opening, Interface::new)
}

pub fn arena(global: &Global, options: &ArenaOptions) -> Result<(), Failure> {
    let mut session = open(global)?;
    let bare = *options == ArenaOptions::default();
    if bare && session.in_progress(Game::Arena) {
        session.turn_to(Game::Arena);
        present(global, session, Vec::new(), Interface::new)
    } else if bare && global.format().is_none() {
        present(global, session, Vec::new(), Interface::setting_up_arena)
    } else {
        let opening = session.start_match(options.setup(&session.teams())?)?;
        present(global, session, opening, Interface::new)
    }
}

pub fn replay(global: &Global, file: Option<&Path>) -> Result<(), Failure> {
    let profile = global.find_profile()?;
    let latest =
        || profile.list(Folder::Replays).first().map(|name| profile.path(Folder::Replays, name));
    let replay = match file {
        Some(path) => Replay::read(global.allow(path)?)?,
        None => Replay::read(&latest().ok_or(Failure::NoReplay)?)?,
    };
    match global.format() {
        Some(format) => reports::replay(&replay, format),
        None => present(global, open(global)?, Vec::new(), |app| Interface::watching(app, replay)),
    }
}

impl Global {
    fn format(&self) -> Option<Format> {
        self.json.then_some(Format::Json).or(self.text.then_some(Format::Sentences))
    }
}

/// Checks for a terminal first, so that a game is never started where it cannot be played.
fn open(global: &Global) -> Result<Session, Failure> {
    if global.format().is_none() && !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
        return Err(Failure::NoTerminal);
    }
    Ok(Session::open(
        global.find_profile()?,
        if global.hosted { Access::Hosted } else { Access::Own },
    )?)
}

fn present(
    global: &Global,
    mut session: Session,
    opening: Vec<Entry>,
    interface: impl FnOnce(App) -> Interface,
) -> Result<(), Failure> {
    if let Some(format) = global.format() {
        let (input, output) = (io::stdin().lock(), io::stdout().lock());
        return Ok(text::play(&mut session, format, opening, input, output)?);
    }
    let looks = Looks { abilities: Abilities::detect(), theme: global.theme, ascii: global.ascii };
    let interface = interface(App::new(session, looks));
    let mut terminal = Terminal::open(!global.hosted)?;
    // A terminal that has gone is no failure: every move was saved before it was shown.
    _ = interface.run(&mut terminal);
    Ok(())
}
