//! A conversation is the loop of lines and replies, with the club's news between them.
//!
//! A listener is told news as it comes. A bot gets exactly one reply for each line, so its news is
//! kept for the next reply, except while it watches.

use std::{
    io::{self, BufRead, Read, Write},
    time::Duration,
};

use super::{
    ReplyStyle, Response,
    commands::{ArenaVerb, MenuCommand, TextCommand},
    elaborate,
    menu::MenuState,
    prompt,
    reply::{in_json, in_sentences},
    routing, watching,
};
use crate::{
    controller::{Attention, Club, Entry, EventKind, Game, Session, Watcher},
    settings::Settings,
    terminal::{LineSource, Woken},
};

/// This is far more bytes than any command needs.
const LONGEST_LINE: u64 = 1024;
/// After this long, `wait` answers all the same, so that a bot can tell that the game is alive.
const LONGEST_WAIT: Duration = Duration::from_secs(30);
/// Some Windows programs put this at the start of what they write to a pipe.
const BYTE_ORDER_MARK: char = '\u{feff}';

type Reply = Result<Response, String>;

enum Input {
    Line(String),
    TooLong,
    /// The player has quit, or the input has been closed.
    End,
}

/// What the player does after watching another member.
#[derive(PartialEq, Eq)]
enum AfterWatching {
    PlaysOn,
    Leaves,
}

struct Conversation<'a, I, O> {
    session: &'a mut Session,
    style: ReplyStyle,
    input: I,
    output: O,
    menu: MenuState,
    /// This goes out with the next reply.
    news: Vec<Entry>,
    /// A game whose log is lost is looked for again and again, but the player is told only once.
    has_told_of_a_lost_game: bool,
}

/// Plays the game in hand until the input ends. `opening` is what has just happened in it.
pub fn play(
    session: &mut Session,
    style: ReplyStyle,
    opening: Vec<Entry>,
    input: impl LineSource,
    output: impl Write,
) -> io::Result<()> {
    let (settings, _mistakes) = Settings::load(session.profile.settings());
    session.allow_watchers(settings.watchers);
    session.notices.extend(session.club.as_ref().and_then(Club::describe_who_is_on));
    Conversation::new(session, style, input, output).play(opening)
}

/// Watches another member until told to stop, and plays nothing afterwards.
pub fn watch(
    session: &mut Session,
    style: ReplyStyle,
    watcher: Watcher,
    input: impl LineSource,
    output: impl Write,
) -> io::Result<()> {
    Conversation::new(session, style, input, output).watch(watcher)?;
    Ok(())
}

impl<'a, I: LineSource, O: Write> Conversation<'a, I, O> {
    fn new(session: &'a mut Session, style: ReplyStyle, input: I, output: O) -> Self {
        Self {
            session,
            style,
            input,
            output,
            menu: MenuState::default(),
            news: Vec::new(),
            has_told_of_a_lost_game: false,
        }
    }

    fn play(&mut self, opening: Vec<Entry>) -> io::Result<()> {
        self.gather_news();
        let news = self.news.drain(..).chain(opening).collect();
        let mut reply = Ok(Response::welcome(self.session, news));
        loop {
            self.say(reply)?;
            if self.session.reason_to_stop().is_some() {
                return Ok(());
            }
            reply = match self.wait_for_input()? {
                Input::Line(line) => self.hear(&line),
                Input::TooLong => Err(too_long()),
                Input::End => return Ok(()),
            };
            if let Some(watcher) = self.menu.watcher.take() {
                if self.watch(watcher)? == AfterWatching::Leaves {
                    return Ok(());
                }
                reply = Ok(Response::welcome(self.session, Vec::new()));
            }
        }
    }

    fn hear(&mut self, line: &str) -> Reply {
        if ArenaVerb::Wait.is_all_of(line) && self.session.games.is_playing_shared() {
            return Ok(self.await_our_move());
        }
        self.session.note_input();
        if let Some(why) = self.session.reason_to_stop() {
            return Err(why.to_string());
        }
        routing::hear(self.session, &mut self.menu, line)
    }

    /// Prints a reply, between the news that came before its line and the news that came after.
    fn say(&mut self, mut reply: Reply) -> io::Result<()> {
        if let Ok(response) = &mut reply {
            response.entries.splice(..0, self.news.drain(..));
        }
        self.gather_news();
        if let Ok(response) = &mut reply {
            response.entries.append(&mut self.news);
        }
        let text = match self.style {
            ReplyStyle::Sentences => in_sentences(self.session, &reply, elaborate),
            ReplyStyle::Json => in_json(self.session, None, &reply)?,
        };
        self.print(&text)?;
        self.tell_news_to_a_listener()
    }

    /// Tells the news, and names the unit to play if the news has made it the listener's move.
    fn tell_news_to_a_listener(&mut self) -> io::Result<()> {
        if self.style == ReplyStyle::Json || self.news.is_empty() {
            return Ok(());
        }
        let changes_whose_move_it_is = |entry: &Entry| match entry.kind {
            EventKind::TurnBegan => self.session.games.playing() == Game::Mission,
            EventKind::SeatChanged | EventKind::MatchBegan | EventKind::Ended => true,
            _ => false,
        };
        let is_asked = self
            .session
            .games
            .mission()
            .is_some_and(|mission| mission.crew.is_some() && !mission.own_offers().is_empty());
        let needs_a_prompt = is_asked || self.news.iter().any(changes_whose_move_it_is);
        let prompt = if needs_a_prompt { prompt(self.session) } else { Vec::new() };
        self.say(Ok(Response { prompt, ..Response::default() }))
    }

    fn print(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.output, "{text}")?;
        self.output.flush()
    }

    /// Waits for a line, and meanwhile attends to the club and to the session's chores.
    fn wait_for_input(&mut self) -> io::Result<Input> {
        loop {
            match self.input.wait(self.timeout()) {
                Woken::Input => return self.read_input(),
                Woken::Bell => self.answer_bell(Attention::OnTheGame),
                Woken::Timeout => {
                    self.do_chores();
                    self.look_at_shared_game();
                    if self.style == ReplyStyle::Sentences {
                        self.gather_news();
                        self.tell_news_to_a_listener()?;
                    }
                }
            }
            if self.session.reason_to_stop().is_some() {
                return Ok(Input::End);
            }
        }
    }

    /// Says how long to wait for a line before there is something else to do.
    fn timeout(&self) -> Option<Duration> {
        let is_shared = self.session.games.is_playing_shared();
        let has_news = !self.news.is_empty() || (is_shared && self.session.has_shared_news());
        // A line that has already arrived was typed without this news, so it is read first.
        if has_news && self.style == ReplyStyle::Sentences {
            return Some(Duration::ZERO);
        }
        self.session.time_to_next_chore().into_iter().chain(self.session.time_to_next_look()).min()
    }

    fn do_chores(&mut self) {
        let was_saved = self.session.is_saved();
        self.session.do_chores();
        if self.session.is_saved() && !was_saved {
            self.news.push(Entry::notice("Everything is saved now.".into()));
        }
    }

    fn read_input(&mut self) -> io::Result<Input> {
        let reader = self.input.reader();
        let mut bytes = Vec::new();
        let length = reader.take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
        if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
            reader.skip_until(b'\n')?;
            return Ok(Input::TooLong);
        }
        let line = String::from_utf8_lossy(&bytes).replace(BYTE_ORDER_MARK, "");
        if length == 0 || MenuCommand::Quit.is_all_of(&line) {
            return Ok(Input::End);
        }
        Ok(Input::Line(line))
    }

    fn answer_bell(&mut self, attention: Attention) {
        if attention == Attention::OnTheGame {
            self.look_at_shared_game();
        }
        self.news.extend(self.session.answer_bell(attention).into_iter().map(Entry::notice));
        for name in self.session.club.as_mut().map(Club::new_watchers).unwrap_or_default() {
            self.news.push(Entry::notice(format!("{name} is watching you.")));
        }
    }

    fn look_at_shared_game(&mut self) {
        if self.session.games.is_playing_shared()
            && let Err(why) = self.session.look_at_shared_game()
            && !self.has_told_of_a_lost_game
        {
            self.has_told_of_a_lost_game = true;
            self.news.push(Entry::notice(format!("The game cannot be followed: {why}.")));
        }
    }

    /// After this the session takes the board as seen, so a reply must follow at once.
    fn gather_news(&mut self) {
        self.look_at_shared_game();
        self.gather_notices();
        if self.session.games.is_playing_shared()
            && self.session.has_shared_news()
            && let Ok(entries) = self.session.shared_news()
        {
            self.news.extend(entries);
        }
    }

    fn gather_notices(&mut self) {
        self.news.extend(self.session.notices.drain(..).map(Entry::notice));
    }

    fn await_our_move(&mut self) -> Response {
        let deadline = self.session.clock.uptime() + LONGEST_WAIT;
        self.look_at_shared_game();
        while self.session.games.is_waiting() && self.session.clock.uptime() < deadline {
            let time_left = self.session.clock.uptime().until(deadline);
            let pause =
                self.session.time_to_next_look().map_or(time_left, |time| time.min(time_left));
            match self.input.wait_for_bell(pause) {
                Woken::Input => break,
                Woken::Bell => self.answer_bell(Attention::OnTheGame),
                Woken::Timeout => self.look_at_shared_game(),
            }
        }
        Response { prompt: prompt(self.session), ..Response::default() }
    }

    fn watch(&mut self, mut watcher: Watcher) -> io::Result<AfterWatching> {
        self.gather_notices();
        self.say_to_a_watcher(&watcher, Ok(watching::welcome(&watcher)))?;
        let afterwards = loop {
            match self.input.wait(Some(Watcher::PACE)) {
                Woken::Input => {
                    let reply = match self.read_input()? {
                        Input::Line(line) if line.trim().eq_ignore_ascii_case("stop") => {
                            break AfterWatching::PlaysOn;
                        }
                        Input::Line(line) => watching::hear(&watcher, &line),
                        Input::TooLong => Err(too_long()),
                        Input::End => break AfterWatching::Leaves,
                    };
                    self.say_to_a_watcher(&watcher, reply)?;
                }
                Woken::Bell => {
                    self.answer_bell(Attention::Elsewhere);
                    if !self.news.is_empty() {
                        self.say_to_a_watcher(&watcher, Ok(Response::default()))?;
                    }
                }
                Woken::Timeout => {
                    self.do_chores();
                    if let Some(response) = watching::news(&mut watcher, self.session) {
                        self.say_to_a_watcher(&watcher, Ok(response))?;
                    }
                }
            }
        };
        self.session.stop_watching();
        self.answer_bell(Attention::OnTheGame);
        Ok(afterwards)
    }

    fn say_to_a_watcher(&mut self, watcher: &Watcher, mut reply: Reply) -> io::Result<()> {
        if let Ok(response) = &mut reply {
            response.entries.append(&mut self.news);
        }
        let text = match self.style {
            ReplyStyle::Sentences => in_sentences(self.session, &reply, watching::ELABORATE),
            ReplyStyle::Json => in_json(self.session, Some(watcher), &reply)?,
        };
        if text.is_empty() { Ok(()) } else { self.print(&text) }
    }
}

fn too_long() -> String {
    format!("the line is longer than {LONGEST_LINE} bytes")
}
