//! Watching a live game, by following its journal. The player does nothing for a watcher, and so
//! cannot be slowed by one.

use std::time::Duration;

use super::{ClubError, Presence};
use crate::{
    arena::Picture,
    controller::{
        Entry, Frame, GamePicture, JournalId, Session,
        history::{Log, StoredFrame, Title},
    },
    mission::Scene,
    plain::printable,
    store::{FileName, JournalReader, StoreError},
};

/// A watcher that has fallen further behind than this skips the rest.
const MOST_FRAMES: usize = 400;
const PICTURE_STOPPED: &str = "The game goes on, but the picture has stopped: its log cannot grow.";

/// All that a watcher is given of a picture. The lifted fog never gets this far.
pub enum WatchedPicture {
    Mission(Box<Scene>),
    Arena(Picture),
}

pub struct Watcher {
    pub member: FileName,
    /// What they are doing, or why that cannot be seen just now.
    pub status: Result<Presence, ClubError>,
    pub title: Option<Title>,
    pub latest: Option<Frame<WatchedPicture>>,
    /// Since the watcher joined.
    pub log: Log,
    journal: Option<(JournalId, u64, JournalReader)>,
}

impl Session {
    pub fn watch(&mut self, name: &str) -> Result<Watcher, ClubError> {
        let member = self.find_member(name)?;
        let status = Ok(self.may_watch(&member)?);
        self.start_watching(member.clone());
        let mut watcher = Watcher {
            member,
            status,
            title: None,
            latest: None,
            log: Log::default(),
            journal: None,
        };
        watcher.advance(self, 1);
        watcher.log = Log::default();
        if watcher.has_picture_stopped() {
            watcher.log.push(&Entry::notice(PICTURE_STOPPED.into()));
        }
        Ok(watcher)
    }

    fn may_watch(&self, member: &FileName) -> Result<Presence, ClubError> {
        let name = member.clone();
        match self.profile.club().presence::<Presence>(member) {
            _ if member == self.profile.name() => Err(ClubError::WatchingSelf),
            None => Err(ClubError::Away(name)),
            Some((presence, _)) if !presence.allows_watchers => Err(ClubError::Private(name)),
            Some((Presence { daily: Some(day), .. }, _)) if self.record().daily(day).is_none() => {
                Err(ClubError::Spoiler(name))
            }
            Some((presence, _)) => Ok(presence),
        }
    }
}

impl Watcher {
    /// How often to [`Self::look`].
    pub const PACE: Duration = Duration::from_millis(50);

    /// What has happened since it last looked, or `None` if nothing at all has changed.
    pub fn look(&mut self, session: &Session) -> Option<Vec<Entry>> {
        let status = session.may_watch(&self.member);
        if status == self.status {
            return None;
        }
        let had_stopped = self.has_picture_stopped();
        self.status = status;
        let mut entries = self.advance(session, MOST_FRAMES);
        if self.has_picture_stopped() && !had_stopped {
            let notice = Entry::notice(PICTURE_STOPPED.into());
            self.log.push(&notice);
            entries.push(notice);
        }
        Some(entries)
    }

    fn has_picture_stopped(&self) -> bool {
        self.status.as_ref().is_ok_and(|presence| presence.has_picture_stopped)
    }

    /// "ada: mission, Cold Storage, turn 3", or why there is nothing to see.
    pub fn heading(&self) -> String {
        match &self.status {
            Ok(presence) if presence.has_picture_stopped => {
                format!("{} (the picture has stopped): {presence}", self.member)
            }
            Ok(presence) => format!("{}: {presence}", self.member),
            Err(why) => why.to_string(),
        }
    }

    /// A mission's objectives and its alarm.
    pub fn briefing(&self) -> impl Iterator<Item = String> {
        self.status.iter().flat_map(|presence| &presence.briefing).map(|line| printable(line, 100))
    }

    fn advance(&mut self, session: &Session, most: usize) -> Vec<Entry> {
        let frames = self.read(session, most).unwrap_or_else(|_| {
            self.journal = None;
            Vec::new()
        });
        let entries: Vec<_> = frames.iter().map(|frame| frame.entry.clone()).collect();
        entries.iter().for_each(|entry| self.log.push(entry));
        let as_shown = |picture| match picture {
            GamePicture::Mission(scenes) => Some(WatchedPicture::Mission(Box::new(scenes.seen))),
            GamePicture::Arena(picture) => Some(WatchedPicture::Arena(picture)),
        };
        let latest = frames.into_iter().next_back().and_then(|frame| frame.showing(as_shown));
        self.latest = latest.or(self.latest.take()).filter(|_| self.journal.is_some());
        entries
    }

    fn read(&mut self, session: &Session, most: usize) -> Result<Vec<StoredFrame>, StoreError> {
        let Some((id, length)) = self.status.as_ref().ok().and_then(|presence| presence.journal)
        else {
            self.journal = None;
            return Ok(Vec::new());
        };
        match &mut self.journal {
            Some((followed, read, reader)) if *followed == id && *read <= length => {
                *read = length;
                reader.follow(length, most)
            }
            // Another game, or one that was out of sight, is taken up as it stands now.
            _ => {
                let mut reader =
                    JournalReader::open(&session.profile.club().journal(&self.member, id.0))?;
                (self.title, self.latest, self.log) = (Some(reader.title()?), None, Log::default());
                self.journal.insert((id, length, reader)).2.follow(length, 1)
            }
        }
    }
}
