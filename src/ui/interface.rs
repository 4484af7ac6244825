//! The stack of screens, as something that is told what happens and says what to do about it.
//!
//! Nothing here waits, or knows what it is drawn on. Whoever drives an [`Interface`] gives it each
//! input, wakes it when it asks to be woken, and acts on each [`Response`].

use std::ops::ControlFlow;

use ratatui::{
    Frame,
    layout::Size,
    widgets::{Paragraph, Wrap},
};

use super::{
    App, Flow, Hotspots, KeyMode, PageRequest, Press, Screen, arena,
    club::{self, ChallengeScreen, LiveGame},
    help,
    hotspots::Target,
    keys::{Brake, Verb},
    menus, mission,
    replay::Viewer,
    tour,
    widgets::{Form, Notice, StatusLines, dim},
};
use crate::{
    clock::Uptime,
    controller::{Attention, Game, Playhead, Session, SharedGame, Watcher},
    plain::paragraph,
    terminal::{Input, Key},
};

/// This is a row short of the usual size, to leave room for the status line of tmux.
const SMALLEST_SCREEN: Size = Size::new(80, 23);

pub struct Interface {
    pub(super) app: App,
    /// The last screen is the one on top. There are none once the player has quit.
    pub(super) stack: Vec<Box<dyn Screen>>,
    /// The last key brought up the question whether to quit unsaved.
    asked_about_quitting: bool,
    /// The last frame had no room for the game, so the player cannot see what a key would do.
    is_too_small: bool,
    brake: Brake,
    pub(super) hotspots: Hotspots,
    /// When the top screen is due its next tick, while something on it is moving.
    next_tick: Option<Uptime>,
}

/// What the driver of an [`Interface`] is to do next, in the order of these fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Response {
    /// Something has happened that the player should look at first, so keys typed ahead are to be
    /// dropped, apart from those for which [`Interface::is_quit_key`] holds.
    pub drop_typeahead: bool,
    /// The picture may have changed, so [`Interface::draw`] is to be called.
    pub redraw: bool,
    /// When to call [`Interface::wake`] if no input comes first. An idle game never asks.
    pub wake_at: Option<Uptime>,
}

impl Interface {
    /// Opens where play stopped.
    pub fn new(mut app: App) -> Self {
        let home = home_screen(&mut app);
        Self::showing(app, home)
    }

    /// Opens on the form that sets up an arena match.
    pub fn setting_up_arena(app: App) -> Self {
        let mut interface = Self::new(app);
        let form = arena::SetupForm::new(&mut interface.app);
        interface.follow(Flow::push(form.screen()));
        interface
    }

    /// Opens on the choice of a team for a challenge.
    pub fn answering(app: App, invitation: SharedGame) -> Self {
        let mut interface = Self::new(app);
        interface.follow(Flow::push(club::answer(&interface.app, invitation)));
        interface
    }

    pub fn replaying(app: App, replay: Playhead) -> Self {
        Self::showing(app, Box::new(Viewer::new(replay)))
    }

    pub fn watching(app: App, watcher: Watcher) -> Self {
        Self::showing(app, Box::new(LiveGame::new(watcher)))
    }

    fn showing(app: App, screen: Box<dyn Screen>) -> Self {
        let mut interface = Self {
            app,
            stack: vec![screen],
            asked_about_quitting: false,
            is_too_small: false,
            brake: Brake::default(),
            hotspots: Hotspots::default(),
            next_tick: None,
        };
        interface.show_notices();
        interface
    }

    pub fn into_session(self) -> Session {
        self.app.session
    }

    /// Reads the clock that [`Response::wake_at`] goes by.
    pub fn now(&self) -> Uptime {
        self.app.session.clock.uptime()
    }

    pub fn is_quit_key(&self, key: Key) -> bool {
        key == Key::Ctrl('c') || self.app.keys.verb(key) == Some(Verb::Quit)
    }

    /// Says whether the player wants the terminal to report clicks and the wheel.
    pub fn wants_pointer(&self) -> bool {
        self.app.settings.pointer
    }

    /// Gives the first response, which asks for the first frame.
    pub fn start(&mut self) -> ControlFlow<(), Response> {
        self.respond(true)
    }

    /// Acts on one input. Like [`Self::wake`], it breaks when play is over.
    pub fn handle(&mut self, input: Input) -> ControlFlow<(), Response> {
        match input {
            Input::Key(key) => {
                let is_braked = self.brake.stops(self.press_of(key));
                let is_blind = self.is_too_small && !self.is_quit_key(key);
                if !is_braked && !is_blind {
                    self.press(key);
                }
            }
            Input::Click(position) => self.follow_pointer(self.hotspots.at(position)),
            Input::Wheel(way) => self.follow_pointer(self.hotspots.wheel(way)),
            Input::Paste(text) => {
                if let Some(top) = self.stack.last_mut() {
                    top.paste(&text);
                }
            }
            Input::Redraw => {}
            Input::Bell => self.answer_bell(),
            Input::Closed => return ControlFlow::Break(()),
        }
        // Whatever is now on screen gets its whole time there.
        self.next_tick = None;
        self.respond(true)
    }

    /// Does whatever has come due: the session's chores, such as a save that failed, and the next
    /// tick of the top screen. It is harmless to call this early.
    pub fn wake(&mut self) -> ControlFlow<(), Response> {
        let mut has_changed = self.app.session.do_chores();
        let is_tick_due = self.next_tick.is_some_and(|due| due <= self.now());
        if is_tick_due && let Some(top) = self.stack.last_mut() {
            self.next_tick = None;
            let flow = top.tick(&mut self.app);
            has_changed |= !matches!(flow, Flow::Unchanged);
            self.follow(flow);
        }
        self.respond(has_changed)
    }

    fn respond(&mut self, redraw: bool) -> ControlFlow<(), Response> {
        let Some(top) = self.stack.last() else { return ControlFlow::Break(()) };
        if self.app.session.reason_to_stop().is_some() {
            return ControlFlow::Break(());
        }
        let next_chore = self.app.session.time_to_next_chore().map(|wait| self.now() + wait);
        let now = self.now();
        // A tick that is already awaited is not put off by a chore.
        self.next_tick =
            top.time_to_next_tick(&self.app).map(|pace| self.next_tick.unwrap_or(now + pace));
        let drop_typeahead = std::mem::take(&mut self.app.drop_typeahead);
        if drop_typeahead {
            self.brake.apply(now);
        }
        let wake_at = [self.next_tick, next_chore].into_iter().flatten().min();
        ControlFlow::Continue(Response { drop_typeahead, redraw, wake_at })
    }

    /// Draws the whole frame.
    pub fn draw(&mut self, frame: &mut Frame) {
        let area = frame.area();
        self.hotspots = Hotspots::default();
        self.is_too_small =
            area.width < SMALLEST_SCREEN.width || area.height < SMALLEST_SCREEN.height;
        if self.is_too_small {
            let quit = self.app.keys.name(Verb::Quit);
            let notice =
                format!("Too small: Cadre needs {SMALLEST_SCREEN}. {quit} saves and quits.");
            frame.render_widget(Paragraph::new(notice).wrap(Wrap::default()), area);
        } else {
            self.draw_screens(frame);
        }
        self.app.theme.apply(frame.buffer_mut());
    }

    fn draw_screens(&mut self, frame: &mut Frame) {
        let app = &self.app;
        let Some((top, beneath)) = self.stack.split_last_mut() else { return };
        if top.is_overlay()
            && let Some(backdrop) = beneath.iter_mut().rfind(|screen| !screen.is_overlay())
        {
            backdrop.draw(app, frame, &mut Hotspots::default());
            dim(frame.buffer_mut());
        }
        top.draw(app, frame, &mut self.hotspots);
        let status = StatusLines { app, hints: top.hints(app), attention: top.attention() };
        frame.render_stateful_widget(status, frame.area(), &mut self.hotspots);
    }

    fn follow_pointer(&mut self, target: Option<Target>) {
        match target {
            Some(Target::Pan(way, squares)) => {
                if let Some(viewport) = self.stack.last_mut().and_then(|top| top.viewport()) {
                    viewport.pan(way, squares);
                }
            }
            Some(Target::Keys(verbs)) => self.press_verbs(&verbs),
            Some(Target::Square(square)) => {
                if self.begin_input()
                    && let Some(top) = self.stack.last_mut()
                {
                    let flow = top.click(&mut self.app, square);
                    self.follow(flow);
                }
            }
            None => {}
        }
    }

    /// Presses a key for each verb. It stops at one that has no key, since the rest would go astray.
    fn press_verbs(&mut self, verbs: &[Verb]) {
        for &verb in verbs {
            let Some(&key) = self.app.keys.keys(verb).first() else { return };
            self.press(key);
        }
    }

    /// Does what comes before any key or click is acted on, and says whether play can go on.
    fn begin_input(&mut self) -> bool {
        self.app.session.note_input();
        self.app.message = None;
        self.app.session.reason_to_stop().is_none()
    }

    /// Acts on a key that has got past the guards of [`Self::handle`].
    pub(super) fn press(&mut self, key: Key) {
        if !self.begin_input() {
            return;
        }
        let was_asked_about_quitting = std::mem::take(&mut self.asked_about_quitting);
        if key == Key::Ctrl('c') {
            self.follow(Flow::QuitAnyway);
            return;
        }
        let press = self.press_of(key);
        let Some(top) = self.stack.last_mut() else { return };
        let verb = match top.key_mode() {
            KeyMode::ForVerbs => press.verb,
            KeyMode::ForText => None,
        };
        let flow = match verb {
            Some(Verb::Quit) => {
                if was_asked_about_quitting {
                    // The question is taken down, so that it is not stacked on itself.
                    self.stack.pop();
                }
                Flow::Quit
            }
            Some(Verb::Help) if !top.takes_help_key() => {
                let subject = top.help_subject(&self.app);
                let game = self.stack.iter().rev().find_map(|screen| screen.game());
                match subject.and_then(|subject| help::Search::for_entry(&subject, &self.app)) {
                    Some(entry) => Flow::push(entry),
                    None => Flow::push(help::on(game.unwrap_or(Game::Mission), &self.app)),
                }
            }
            Some(Verb::Search) => Flow::push(help::Search::new(&self.app)),
            _ => top.press(&mut self.app, press),
        };
        self.follow(flow);
    }

    fn press_of(&self, key: Key) -> Press {
        Press { key, verb: self.app.keys.verb(key), at: self.now() }
    }

    fn answer_bell(&mut self) {
        let attention = self.stack.last().map_or(Attention::Elsewhere, |top| top.attention());
        let notices = self.app.session.answer_bell(attention);
        self.app.has_shared_news = true;
        if !notices.is_empty() {
            self.app.message = Some(notices.join(" "));
        }
    }

    fn show_notices(&mut self) {
        let notices = std::mem::take(&mut self.app.session.notices);
        if !notices.is_empty() {
            self.stack.push(Box::new(Notice(notices)));
        }
    }

    pub(super) fn follow(&mut self, flow: Flow) {
        match flow {
            Flow::Stay | Flow::Unchanged => {}
            Flow::Push(screen) => self.stack.push(screen),
            Flow::Pop => {
                self.stack.pop();
            }
            Flow::Swap(screen) => {
                self.stack.pop();
                self.stack.push(screen);
            }
            Flow::Home => {
                self.stack = vec![home_screen(&mut self.app)];
                self.show_notices();
            }
            Flow::Menu => self.stack.push(Box::new(menus::main_menu(&self.app))),
            Flow::Watch(name) => {
                match self.app.session.archive.replay(&name).and_then(Playhead::new) {
                    Ok(replay) => self.stack.push(Box::new(Viewer::new(replay))),
                    Err(why) => self.app.message = Some(why.to_string()),
                }
            }
            Flow::Quit => {
                if self.app.session.try_saving() {
                    self.stack.clear();
                } else {
                    self.asked_about_quitting = true;
                    self.stack.push(Box::new(menus::quit_unsaved()));
                }
            }
            Flow::QuitAnyway => self.stack.clear(),
        }
    }
}

/// Only a web page needs these.
impl Interface {
    pub fn session(&mut self) -> &mut Session {
        &mut self.app.session
    }

    pub fn take_page_request(&mut self) -> Option<PageRequest> {
        self.app.page_request.take()
    }

    /// Says whether the last input came from a touch screen, whose player may have no keys.
    pub fn set_touched(&mut self, is_touched: bool) {
        self.app.is_touched = is_touched;
    }

    /// Says whether a key means anything. The browser keeps those of its shortcuts that do not.
    pub fn uses_key(&self, key: Key) -> bool {
        self.app.keys.verb_in_a_match(key).is_some()
    }

    /// Says whether text is being typed, for which a touch screen has to bring up its keyboard.
    pub fn is_typing(&self) -> bool {
        self.stack.last().is_some_and(|top| top.key_mode() == KeyMode::ForText)
    }

    /// Shows a message until the next key.
    pub fn say(&mut self, message: String) {
        self.app.message = Some(message);
    }

    /// Adds to any message that is showing.
    pub fn add_to_message(&mut self, addition: &str) {
        let earlier = self.app.message.take();
        self.app.message = paragraph(earlier.into_iter().chain([addition.to_string()]));
    }

    /// Closes every window, and shows the game in hand.
    pub fn go_home(&mut self) {
        self.follow(Flow::Home);
    }
}

/// Returns the screen of the game that was last played, or the main menu if there is none.
fn home_screen(app: &mut App) -> Box<dyn Screen> {
    let games = &app.session.games;
    if games.playing() == Game::Arena && games.challenge().is_some() {
        Box::new(ChallengeScreen)
    } else if games.playing() == Game::Arena {
        Box::new(arena::MatchScreen::new(app))
    } else if games.tour_at_base().is_some() {
        tour::at_base(app)
    } else if games.in_progress(games.playing()) {
        Box::new(mission::MissionScreen::new(app))
    } else if games.mission().is_some() {
        Box::new(menus::Debriefing::new(app))
    } else {
        Box::new(menus::main_menu(app))
    }
}
