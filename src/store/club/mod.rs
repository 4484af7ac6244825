//! The files that the profiles of one data folder share. No process looks after them.

mod bell;
mod lock;
mod presence;
mod shared_log;

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use rand::{TryRng, rngs::SysRng};

pub use bell::Bell;
pub use lock::ClubLock;
pub use presence::PresenceFile;
pub use shared_log::{LogPosition, LogReader, SharedLog};

use super::{
    FileName, StoreError, Stored,
    file::{self, entries, name_of},
    paths::{PROFILES, journal_in},
};
use crate::plain::is_same_name;

#[derive(Clone)]
pub struct ClubFolder {
    data: PathBuf,
    /// The member who is looking at it.
    own: FileName,
}

impl ClubFolder {
    pub(super) fn within(data: &Path, own: FileName) -> Self {
        Self { data: data.into(), own }
    }

    /// Everyone with a profile, in no order. A large club takes a while to list.
    pub fn members(&self) -> impl Iterator<Item = FileName> + use<> {
        entries(&self.data.join(PROFILES)).filter_map(|entry| name_of(&entry).parse().ok())
    }

    /// By a name as it is spelt, or failing that in any letter case.
    pub fn find_member(&self, name: &str) -> Option<FileName> {
        let alike: Vec<_> =
            self.members().filter(|member| is_same_name(member.as_str(), name)).collect();
        FileName::find(&alike, name).cloned()
    }

    pub fn journal(&self, member: &FileName, id: u64) -> PathBuf {
        journal_in(&self.data.join(PROFILES).join(member.to_string()), id)
    }

    /// Wakes a member who is on, without waiting for them.
    pub fn ring(&self, member: &FileName) {
        if *member != self.own {
            Bell::ring(&self.data.join(PROFILES).join(member.to_string()));
        }
    }

    pub fn results<R: Stored>(&self) -> SharedLog<R> {
        SharedLog::at(self.shared("results"), self.lock_path("results"))
    }

    pub fn shared_match<R: Stored>(&self, id: u64) -> SharedLog<R> {
        let name = format!("{id:016x}");
        SharedLog::at(self.shared("matches").join(&name), self.lock_path(&name))
    }

    /// Keeps other challengers out between the counting of a member's seats and the taking of one.
    pub fn lock_seats(&self) -> Result<ClubLock, StoreError> {
        self.lock("seats")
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

    fn lock(&self, name: &str) -> Result<ClubLock, StoreError> {
        ClubLock::acquire(&self.lock_path(name))
    }

    fn lock_path(&self, name: &str) -> PathBuf {
        self.shared("locks").join(name)
    }

    fn seat(&self, member: &FileName, id: u64) -> PathBuf {
        self.shared("seats").join(member.to_string()).join(format!("{id:016x}"))
    }
}
