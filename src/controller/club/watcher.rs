//! Watching a live game, by following its journal. The player does nothing for a watcher, and so
//! cannot be slowed by one.

use std::time::Duration;

use super::{Club, ClubError, find_member, presence::Presence};
use crate::{
    arena::Picture,
    controller::{
        archive::Record,
        games::Games,
        history::{Entry, Frame, GamePicture, GameTitle, Log, StoredFrame},
        identity::JournalId,
    },
    mission::Scene,
    plain::printable,
    store::{ClubFolder, FileName, JournalReader, StoreError},
};

/// A watcher that has fallen further behind than this skips the rest.
const MOST_FRAMES: usize = 400;
const PICTURE_STOPPED: &str =
    "The game continues, but you cannot see any more of it, because its log is full.";

/// All that a watcher is given of a picture. The lifted fog never gets this far.
pub enum WatchedPicture {
    Mission(Box<Scene>),
    Arena(Picture),
}

pub struct Watcher {
    pub member: FileName,
    /// What they are doing, or why that cannot be seen just now.
    pub status: Result<Presence, ClubError>,
    pub title: Option<GameTitle>,
    pub latest: Option<Frame<WatchedPicture>>,
    /// The lines since the watcher joined.
    pub log: Log,
    folder: ClubFolder,
    journal: Option<FollowedJournal>,
}

struct FollowedJournal {
    id: JournalId,
    read_to: u64,
    reader: JournalReader,
}

impl Club {
    pub(in crate::controller) fn watch(
        &mut self,
        name: &str,
        games: &Games,
        record: &Record,
    ) -> Result<Watcher, ClubError> {
        let member = find_member(&self.folder, name)?;
        let presence = may_watch(&self.folder, &member, record)?;
        self.start_watching(member.clone(), games);
        let mut watcher = Watcher {
            member,
            status: Ok(presence),
            title: None,
            latest: None,
            log: Log::default(),
            folder: self.folder.clone(),
            journal: None,
        };
        watcher.advance();
        watcher.log = Log::default();
        if watcher.has_picture_stopped() {
            watcher.log.push(&Entry::notice(PICTURE_STOPPED.into()));
        }
        Ok(watcher)
    }
}

/// The watcher's own record says which dailies cannot be spoilt for them.
fn may_watch(
    folder: &ClubFolder,
    member: &FileName,
    record: &Record,
) -> Result<Presence, ClubError> {
    if member == folder.own_name() {
        return Err(ClubError::WatchingSelf);
    }
    let Some((presence, _)) = folder.presence::<Presence>(member) else {
        return Err(ClubError::Away(member.clone()));
    };
    if !presence.allows_watchers {
        return Err(ClubError::Private(member.clone()));
    }
    if presence.daily.is_some_and(|day| record.daily(day).is_none()) {
        return Err(ClubError::Spoiler(member.clone()));
    }
    Ok(presence)
}

impl Watcher {
    /// How often to [`Self::look`].
    pub const PACE: Duration = Duration::from_millis(50);

    /// What has happened since it last looked, or `None` if nothing at all has changed.
    pub fn look(&mut self, record: &Record) -> Option<Vec<Entry>> {
        let status = may_watch(&self.folder, &self.member, record);
        if status == self.status {
            return None;
        }
        let had_stopped = self.has_picture_stopped();
        self.status = status;
        let mut entries = self.advance();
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

    /// Says what is being watched, as in "ada: mission, Cold Storage, turn 3", or why there is nothing to see.
    pub fn heading(&self) -> String {
        match &self.status {
            Ok(presence) if presence.has_picture_stopped => {
                format!("{} (your view has stopped updating): {presence}", self.member)
            }
            Ok(presence) => format!("{}: {presence}", self.member),
            Err(why) => why.to_string(),
        }
    }

    /// A mission's objectives and its alarm.
    pub fn briefing(&self) -> impl Iterator<Item = String> {
        self.status.iter().flat_map(|presence| &presence.briefing).map(|line| printable(line, 100))
    }

    /// Reads what the journal has gained, and keeps its latest picture.
    fn advance(&mut self) -> Vec<Entry> {
        let frames = self.read_journal().unwrap_or_else(|_| {
            self.journal = None;
            Vec::new()
        });
        let entries: Vec<_> = frames.iter().map(|frame| frame.entry.clone()).collect();
        entries.iter().for_each(|entry| self.log.push(entry));
        if self.journal.is_none() {
            self.latest = None;
        } else if let Some(frame) = frames.into_iter().next_back() {
            self.latest = frame.showing(|picture| match picture {
                GamePicture::Mission(scenes) => {
                    Some(WatchedPicture::Mission(Box::new(scenes.seen)))
                }
                GamePicture::Arena(picture) => Some(WatchedPicture::Arena(picture)),
            });
        }
        entries
    }

    fn read_journal(&mut self) -> Result<Vec<StoredFrame>, StoreError> {
        let Ok(Presence { journal: Some((id, length)), .. }) = self.status else {
            self.journal = None;
            return Ok(Vec::new());
        };
        if let Some(followed) = &mut self.journal
            && followed.id == id
            && followed.read_to <= length
        {
            followed.read_to = length;
            return followed.reader.follow(length, MOST_FRAMES);
        }
        // Another game, or one that was out of sight, is taken up as it stands now.
        let mut reader = JournalReader::open(&self.folder.journal(&self.member, id.0))?;
        self.title = Some(reader.title()?);
        self.latest = None;
        self.log = Log::default();
        let frames = reader.follow(length, 1)?;
        self.journal = Some(FollowedJournal { id, read_to: length, reader });
        Ok(frames)
    }
}
