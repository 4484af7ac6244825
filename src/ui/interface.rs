//! The stack of screens, and the loop that feeds it keys and draws it.

use std::{io, time::Instant};

use super::{
    App, Flow, KeyMode, Press, Screen, arena,
    club::LiveGame,
    help,
    keys::{Brake, Verb},
    menus, mission,
    painting::fits,
    replay::Viewer,
    tour,
    widgets::{Form, Notice},
};
use crate::{
    controller::{Attention, Game, Playhead, Session, Watcher},
    terminal::{Console, Input, Key},
};

pub struct Interface {
    pub(super) app: App,
    /// Empty once the player has quit.
    pub(super) stack: Vec<Box<dyn Screen>>,
    /// The last key brought the question whether to quit unsaved, so it is on screen already.
    asked_about_quitting: bool,
    is_resting: bool,
}

impl Interface {
    fn showing(app: App, screen: Box<dyn Screen>) -> Self {
        let (stack, asked_about_quitting) = (vec![screen], false);
        let mut interface = Self { app, stack, asked_about_quitting, is_resting: false };
        interface.show_notices();
        interface
    }

    /// Opens where play stopped.
    pub fn new(mut app: App) -> Self {
        let home = home(&mut app);
        Self::showing(app, home)
    }

    /// Opens on the form that sets up an arena match.
    pub fn setting_up_arena(app: App) -> Self {
        let mut interface = Self::new(app);
        let form = arena::SetupForm::new(&mut interface.app);
        interface.follow(Flow::push(form.screen()));
        interface
    }

    pub fn replaying(app: App, replay: Playhead) -> Self {
        Self::showing(app, Box::new(Viewer::new(replay)))
    }

    pub fn watching(app: App, watcher: Watcher) -> Self {
        Self::showing(app, Box::new(LiveGame::new(watcher)))
    }

    pub fn into_session(self) -> Session {
        self.app.session
    }

    pub fn run(&mut self, console: &mut Console) -> io::Result<()> {
        let mut brake = Brake::default();
        while let Some(top) = self.stack.last()
            && self.app.session.reason_to_stop().is_none()
        {
            let pace = top.pace(&self.app);
            let is_resting = std::mem::take(&mut self.is_resting);
            if let Some(screen) = console.screen().filter(|_| !is_resting) {
                screen.draw(|frame| self.draw(frame))?;
            }
            let patience = pace.into_iter().chain(self.app.session.time_to_next_chore()).min();
            match console.next(patience) {
                None if self.app.session.do_chores() => {}
                None if pace.is_none() => self.is_resting = true,
                None => self.on_top(|screen, app| screen.tick(app)),
                Some(Input::Key(key)) if brake.stops(self.press_of(key)) => {}
                Some(Input::Key(key)) if fits(console.size()) || self.app.quits(key) => {
                    self.press(key);
                }
                Some(Input::Paste(text)) => self.on_top(|screen, _| {
                    screen.paste(&text);
                    Flow::Stay
                }),
                Some(Input::Key(_)) => {}
                Some(Input::Disturbed) => {}
                Some(Input::Rung) => self.answer_bell(),
                Some(Input::Closed) => break,
            }
            if std::mem::take(&mut self.app.startled) {
                console.drop_typeahead(|key| self.app.quits(key));
                brake.apply(Instant::now());
            }
        }
        Ok(())
    }

    pub(super) fn press(&mut self, key: Key) {
        self.app.session.note_input();
        if self.app.session.reason_to_stop().is_some() {
            return;
        }
        let Some(top) = self.stack.last() else { return };
        let press = self.press_of(key);
        let verb = press.verb.filter(|_| top.key_mode() == KeyMode::ForVerbs);
        self.app.message = None;
        let was_asked = std::mem::take(&mut self.asked_about_quitting);
        match verb {
            _ if key == Key::Ctrl('c') => self.follow(Flow::QuitAnyway),
            Some(Verb::Quit) if was_asked => {
                self.follow(Flow::Pop);
                self.follow(Flow::Quit);
            }
            Some(Verb::Quit) => self.follow(Flow::Quit),
            Some(Verb::Help) if !top.takes_help_key() => {
                let game = self.stack.iter().rev().find_map(|screen| screen.game());
                self.follow(Flow::push(help::on(game.unwrap_or(Game::Mission), &self.app)));
            }
            _ => self.on_top(|screen, app| screen.press(app, press)),
        }
    }

    pub(super) fn answer_bell(&mut self) {
        let notices = self.app.session.answer_bell(self.attention());
        self.app.has_match_news = true;
        if !notices.is_empty() {
            self.app.message = Some(notices.join(" "));
        }
    }

    pub(super) fn attention(&self) -> Attention {
        self.stack.last().map_or(Attention::Elsewhere, |top| top.attention())
    }

    fn show_notices(&mut self) {
        let notices = std::mem::take(&mut self.app.session.notices);
        if !notices.is_empty() {
            self.stack.push(Box::new(Notice(notices)));
        }
    }

    fn press_of(&self, key: Key) -> Press {
        Press { key, verb: self.app.keys.verb(key), at: Instant::now() }
    }

    fn on_top(&mut self, act: impl FnOnce(&mut dyn Screen, &mut App) -> Flow) {
        if let Some(top) = self.stack.last_mut() {
            let flow = act(top.as_mut(), &mut self.app);
            self.follow(flow);
        }
    }

    pub(super) fn follow(&mut self, flow: Flow) {
        match flow {
            Flow::Stay => {}
            Flow::Rest => self.is_resting = true,
            Flow::Push(screen) => self.stack.push(screen),
            Flow::Pop => _ = self.stack.pop(),
            Flow::Swap(screen) => {
                self.stack.pop();
                self.stack.push(screen);
            }
            Flow::Home => {
                self.stack = vec![home(&mut self.app)];
                self.show_notices();
            }
            Flow::Menu => self.stack.push(Box::new(menus::main_menu(&self.app))),
            Flow::Watch(name) => {
                match self.app.session.archive.replay(&name).and_then(Playhead::new) {
                    Ok(replay) => self.stack.push(Box::new(Viewer::new(replay))),
                    Err(why) => self.app.message = Some(why.to_string()),
                }
            }
            Flow::Quit if !self.app.session.try_saving() => {
                self.asked_about_quitting = true;
                self.stack.push(Box::new(menus::quit_unsaved()));
            }
            Flow::Quit | Flow::QuitAnyway => self.stack.clear(),
        }
    }
}

/// The game that was last played, or the menu if there is none.
fn home(app: &mut App) -> Box<dyn Screen> {
    match app.session.games.playing() {
        Game::Arena => Box::new(arena::MatchScreen::new(app)),
        _ if app.session.games.tour_at_base().is_some() => tour::at_base(app),
        game if app.session.games.in_progress(game) => Box::new(mission::MissionScreen::new(app)),
        _ if app.session.games.mission().is_some() => Box::new(menus::Debriefing::new(app)),
        _ => Box::new(menus::main_menu(app)),
    }
}
