//! The files that the profiles of one data folder share. No process looks after them.

use std::{
    fs::{self, File},
    io::{self, Seek, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use rand::{TryRng, rngs::SysRng};

use super::{
    FileName, Format, SharedLog, StoreError, Stored,
    bell::Bell,
    envelope,
    file::{self, entries, name_of},
    format,
    paths::{PROFILES, journal_in},
};

#[derive(Clone)]
pub struct ClubFolder {
    data: PathBuf,
    /// The member who is looking at it.
    own: FileName,
}

/// Says that a member is on, for as long as it is held, and what they are doing.
pub struct PresenceFile {
    file: File,
    _lock: File,
}

impl PresenceFile {
    /// A failure is no reason to stop playing.
    pub fn show(&mut self, doing: &impl Stored) {
        _ = envelope::seal(0, doing)
            .and_then(|bytes| self.file.rewind().and(self.file.write_all(&bytes)));
    }
}

impl ClubFolder {
    pub(super) fn within(data: &Path, own: FileName) -> Self {
        Self { data: data.into(), own }
    }

    /// In order of name.
    pub fn members(&self) -> Vec<FileName> {
        let mut names: Vec<_> =
            entries(&self.data.join(PROFILES)).filter_map(|it| name_of(&it).parse().ok()).collect();
        names.sort();
        names
    }

    pub fn journal(&self, member: &FileName, id: u64) -> PathBuf {
        journal_in(&self.data.join(PROFILES).join(member.to_string()), id)
    }

    /// The profile's own lock must be held, so that no earlier process still has this file.
    pub fn presence_file(&self, member: &FileName) -> io::Result<PresenceFile> {
        let (lock, presence) = (
            file::open_in_place(&self.on(member, "lock"))?,
            file::open_in_place(&self.on(member, "presence"))?,
        );
        presence.set_len(0)?;
        lock.lock()?;
        Ok(PresenceFile { file: presence, _lock: lock })
    }

    /// What a member who is on is doing, and when they last did anything.
    pub fn presence<T: Stored>(&self, member: &FileName) -> Option<(T, SystemTime)> {
        // The system lets go of a lock however its holder ends.
        File::open(self.on(member, "lock")).ok()?.try_lock_shared().err()?;
        let path = self.on(member, "presence");
        let read = |_| {
            let bytes = fs::read(&path).ok()?;
            let (format, payload, _) =
                envelope::find(&bytes).filter(|it| it.0 <= Format::CURRENT)?;
            format::decode(format, payload).ok()
        };
        // It may be caught as it is rewritten.
        Some(((0..3).find_map(read)?, path.metadata().ok()?.modified().ok()?))
    }

    /// Wakes a member who is on, without waiting for them.
    pub fn ring(&self, member: &FileName) {
        if *member != self.own {
            Bell::ring(&self.data.join(PROFILES).join(member.to_string()));
        }
    }

    pub fn results<R: Stored>(&self) -> SharedLog<R> {
        SharedLog::at(self.shared("results"))
    }

    pub fn shared_match<R: Stored>(&self, id: u64) -> SharedLog<R> {
        SharedLog::at(self.shared("matches").join(format!("{id:016x}")))
    }

    /// The shared matches that a member has yet to see the end of, oldest first.
    pub fn seats(&self, member: &FileName) -> Vec<u64> {
        let seat = |entry: fs::DirEntry| {
            Some((
                entry.metadata().ok()?.modified().ok()?,
                u64::from_str_radix(&name_of(&entry), 16).ok()?,
            ))
        };
        let mut seats: Vec<_> =
            entries(&self.shared("seats").join(member.to_string())).filter_map(seat).collect();
        seats.sort_unstable();
        seats.into_iter().map(|(_, id)| id).collect()
    }

    pub fn take_seat(&self, member: &FileName, id: u64) -> Result<(), StoreError> {
        file::write_bytes(&self.seat(member, id), &[])
    }

    pub fn leave_seat(&self, member: &FileName, id: u64) {
        _ = file::remove(&self.seat(member, id));
    }

    /// Made by whoever first needs it, and never changed.
    pub fn secret(&self) -> Result<[u8; 16], StoreError> {
        let path = self.shared("secret");
        if !path.exists() {
            let make = || {
                let (mut draft, mut secret) = (file::draft_of(&path)?, [0; 16]);
                SysRng.try_fill_bytes(&mut secret).map_err(io::Error::other)?;
                draft.write_all(&secret).and(draft.as_file().sync_all())?;
                // Of two that are made at once, the first stays.
                _ = draft.persist_noclobber(&path);
                Ok(())
            };
            make().map_err(StoreError::io(&path))?;
        }
        let bytes = file::read_bytes(&path, 1024)?;
        bytes
            .try_into()
            .map_err(|_| StoreError::Damaged { path, why: "it is not 16 bytes long".into() })
    }

    fn shared(&self, name: &str) -> PathBuf {
        self.data.join("club").join(name)
    }

    fn on(&self, member: &FileName, kind: &str) -> PathBuf {
        self.shared("on").join(format!("{member}.{kind}"))
    }

    fn seat(&self, member: &FileName, id: u64) -> PathBuf {
        self.shared("seats").join(member.to_string()).join(format!("{id:016x}"))
    }
}
