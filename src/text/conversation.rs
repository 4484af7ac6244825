//! The loop of lines and replies, and the club's news between them.
//!
//! A listener is told news as it comes. A bot gets one reply for each line, so its news keeps until
//! the next, except while it watches.

use std::{
    io::{self, BufRead, Read, Write},
    time::Duration,
};

use super::{
    ReplyStyle, Response, arena, dialect, hear,
    menu::MenuState,
    reply::{in_json, in_sentences},
    state, watching,
};
use crate::{
    controller::{Attention, Club, Entry, MATCH_POLL, Session, Watcher, entries},
    settings::Settings,
    terminal::{LineSource, Woken},
};

/// Far longer than any command.
const LONGEST_LINE: u64 = 1024;
/// After this, `wait` answers all the same, so that a bot can tell that the game is alive.
const LONGEST_WAIT: Duration = Duration::from_secs(30);

type Reply = Result<Response, String>;

struct Conversation<'a, I, O> {
    session: &'a mut Session,
    style: ReplyStyle,
    input: I,
    output: O,
    menu: MenuState,
    /// For the next reply.
    news: Vec<Entry>,
    /// A lost match is looked for every second, and that is told only once.
    has_told_of_a_fault: bool,
}

/// Plays the game in hand until the input ends. `opening` is what has just happened in it.
pub fn play(
    session: &mut Session,
    style: ReplyStyle,
    opening: Vec<Entry>,
    input: impl LineSource,
    output: impl Write,
) -> io::Result<()> {
    session.allow_watchers(Settings::load(session.profile.settings()).0.watchers);
    let mut talk = Conversation::new(session, style, input, output);
    talk.gather_news();
    let mut reply =
        Ok(Response::welcome(talk.session, talk.news.drain(..).chain(opening).collect()));
    loop {
        talk.say(reply)?;
        if talk.session.reason_to_stop().is_some() {
            return Ok(());
        }
        reply = match talk.next_line()? {
            None => return Ok(()),
            Some(Ok(line))
                if line.trim().eq_ignore_ascii_case("wait")
                    && talk.session.games.is_playing_shared() =>
            {
                Ok(talk.await_our_move())
            }
            Some(line) => line.and_then(|line| talk.hear(&line)),
        };
        if let Some(watcher) = talk.menu.watcher.take() {
            if !talk.watch(watcher)? {
                return Ok(());
            }
            reply = Ok(Response::welcome(talk.session, Vec::new()));
        }
    }
}

/// Only watches, until told to stop.
pub fn watch(
    session: &mut Session,
    style: ReplyStyle,
    watcher: Watcher,
    input: impl LineSource,
    output: impl Write,
) -> io::Result<()> {
    Conversation::new(session, style, input, output).watch(watcher).map(drop)
}

impl<'a, I: LineSource, O: Write> Conversation<'a, I, O> {
    fn new(session: &'a mut Session, style: ReplyStyle, input: I, output: O) -> Self {
        let menu = MenuState::default();
        Self { session, style, input, output, menu, news: Vec::new(), has_told_of_a_fault: false }
    }

    fn hear(&mut self, line: &str) -> Reply {
        self.session.note_input();
        if let Some(why) = self.session.reason_to_stop() {
            return Err(why.to_string());
        }
        hear(self.session, &mut self.menu, line)
    }

    fn say(&mut self, mut reply: Reply) -> io::Result<()> {
        if let Ok(response) = &mut reply {
            response.entries.splice(..0, self.news.drain(..));
        }
        self.gather_news();
        if let Ok(response) = &mut reply {
            response.entries.append(&mut self.news);
        }
        let session = &*self.session;
        self.print(&match self.style {
            ReplyStyle::Sentences => in_sentences(session, &reply, dialect(session).elaborate),
            ReplyStyle::Json => in_json(session, state(session), &reply)?,
        })?;
        self.tell_a_listener()
    }

    /// The news, and if that makes it their move, the unit to play.
    fn tell_a_listener(&mut self) -> io::Result<()> {
        if self.style == ReplyStyle::Json || self.news.is_empty() {
            return Ok(());
        }
        let is_ours = self.news.iter().any(|entry| entry.is_a_handover() || entry.ends_the_game());
        let prompt = if is_ours { arena::prompt(self.session) } else { Vec::new() };
        self.say(Ok(Response { prompt, ..Response::default() }))
    }

    fn print(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.output, "{text}")?;
        self.output.flush()
    }

    /// `None` when the player has gone.
    fn next_line(&mut self) -> io::Result<Option<Result<String, String>>> {
        loop {
            match self.input.wait(self.patience()) {
                Woken::Input => return self.read_line(),
                Woken::Bell => self.answer_bell(Attention::OnTheGame),
                Woken::Timeout => {
                    self.do_chores();
                    self.follow_match();
                    if self.style == ReplyStyle::Sentences {
                        self.gather_news();
                        self.tell_a_listener()?;
                    }
                }
            }
            if self.session.reason_to_stop().is_some() {
                return Ok(None);
            }
        }
    }

    /// How long to wait for a line before there is something else to do.
    fn patience(&self) -> Option<Duration> {
        let is_shared = self.session.games.is_playing_shared();
        let has_news = !self.news.is_empty() || (is_shared && self.session.has_match_news());
        // A line that has already arrived was typed without this news, so it is read first.
        if has_news && self.style == ReplyStyle::Sentences {
            return Some(Duration::ZERO);
        }
        let poll = (is_shared && self.session.games.is_waiting()).then_some(MATCH_POLL);
        let chore = self.session.time_to_next_chore();
        poll.into_iter().chain(chore).min()
    }

    fn do_chores(&mut self) {
        let was_saved = self.session.is_saved();
        self.session.do_chores();
        if self.session.is_saved() && !was_saved {
            self.news.push(Entry::notice("Everything is saved now.".into()));
        }
    }

    fn read_line(&mut self) -> io::Result<Option<Result<String, String>>> {
        let (input, mut bytes) = (self.input.reader(), Vec::new());
        let length = input.take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
        if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            return Ok(Some(Err(format!("the line is longer than {LONGEST_LINE} bytes"))));
        }
        let line = String::from_utf8_lossy(&bytes).replace('\u{feff}', "");
        Ok((length > 0 && !line.trim().eq_ignore_ascii_case("quit")).then_some(Ok(line)))
    }

    fn answer_bell(&mut self, attention: Attention) {
        if attention == Attention::OnTheGame {
            self.follow_match();
        }
        let notices = self.session.answer_bell(attention);
        let watchers = self.session.club.as_mut().map(Club::new_watchers).unwrap_or_default();
        let arrivals = watchers.iter().map(|name| format!("{name} is watching you."));
        self.news.extend(notices.into_iter().chain(arrivals).map(Entry::notice));
    }

    fn follow_match(&mut self) {
        if self.session.games.is_playing_shared()
            && let Err(why) = self.session.follow_match()
            && !std::mem::replace(&mut self.has_told_of_a_fault, true)
        {
            self.news.push(Entry::notice(format!("The match cannot be followed: {why}.")));
        }
    }

    /// From here on the session takes the board as seen, so a reply must follow at once.
    fn gather_news(&mut self) {
        self.follow_match();
        self.news.extend(self.session.notices.drain(..).map(Entry::notice));
        if self.session.games.is_playing_shared()
            && self.session.has_match_news()
            && let Ok(frames) = self.session.match_news()
        {
            self.news.extend(entries(frames));
        }
    }

    fn await_our_move(&mut self) -> Response {
        let deadline = self.session.clock.uptime() + LONGEST_WAIT;
        self.follow_match();
        while self.session.games.is_waiting() && self.session.clock.uptime() < deadline {
            match self.input.wait_for_bell(MATCH_POLL) {
                Woken::Input => break,
                Woken::Bell => self.answer_bell(Attention::OnTheGame),
                Woken::Timeout => self.follow_match(),
            }
        }
        Response { prompt: arena::prompt(self.session), ..Response::default() }
    }

    /// Says whether the player is still there afterwards.
    fn watch(&mut self, mut watcher: Watcher) -> io::Result<bool> {
        self.news.extend(self.session.notices.drain(..).map(Entry::notice));
        let mut reply = Some(Ok(watching::welcome(&watcher)));
        let is_there = loop {
            if let Some(mut reply) = reply.take() {
                if let Ok(response) = &mut reply {
                    response.entries.append(&mut self.news);
                }
                let text = match self.style {
                    ReplyStyle::Sentences => {
                        in_sentences(self.session, &reply, watching::ELABORATE)
                    }
                    ReplyStyle::Json => in_json(self.session, watching::state(&watcher), &reply)?,
                };
                if !text.is_empty() {
                    self.print(&text)?;
                }
            }
            reply = match self.input.wait(Some(Watcher::PACE)) {
                Woken::Input => match self.read_line()? {
                    None => break false,
                    Some(Ok(line)) if line.trim().eq_ignore_ascii_case("stop") => break true,
                    Some(line) => Some(line.and_then(|line| watching::hear(&watcher, &line))),
                },
                Woken::Bell => {
                    self.answer_bell(Attention::Elsewhere);
                    (!self.news.is_empty()).then(|| Ok(Response::default()))
                }
                Woken::Timeout => {
                    self.do_chores();
                    watching::news(&mut watcher, self.session).map(Ok)
                }
            };
        };
        self.session.stop_watching();
        self.answer_bell(Attention::OnTheGame);
        Ok(is_there)
    }
}
