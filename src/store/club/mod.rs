//! The files that the profiles of one data folder share. No process looks after them.

mod bell;
mod lock;
mod presence;
mod shared_log;

use std::io::{self, Write};

use rand::{TryRng, rngs::SysRng};

pub use bell::Bell;
pub use lock::ClubLock;
pub use presence::PresenceFile;
pub use shared_log::{AddedRecord, LogPosition, LogReader, LogWriter, SharedLog};

use super::{
    FileName, Folder, StoragePath, StoreError, Stored,
    paths::{PROFILES, journal_in},
    storage::disk,
};
use crate::plain::is_same_name;

const SECRET_BYTES: usize = 16;

/// A club is always on a disk, because its members are processes that share locks and signals.
#[derive(Clone)]
pub struct ClubFolder {
    data: StoragePath,
    /// The member who is looking at it.
    own_name: FileName,
}

impl ClubFolder {
    pub(super) fn within(data: StoragePath, own_name: FileName) -> Self {
        Self { data, own_name }
    }

    pub fn own_name(&self) -> &FileName {
        &self.own_name
    }

    /// Everyone with a profile, in no order. A large club takes a while to list.
    pub fn members(&self) -> impl Iterator<Item = FileName> + use<> {
        disk::names_in(self.data.join(PROFILES).as_path()).filter_map(|name| name.parse().ok())
    }

    /// Finds a member by a name as it is spelt, or failing that in any letter case.
    pub fn find_member(&self, name: &str) -> Option<FileName> {
        let alike: Vec<_> =
            self.members().filter(|member| is_same_name(member.as_str(), name)).collect();
        FileName::find(&alike, name).cloned()
    }

    /// The account that the club belongs to, if this process is root and that account is not. What
    /// root wrote there, the owner could not use.
    #[cfg(unix)]
    pub fn owner_that_root_would_lock_out(&self) -> Option<u32> {
        use std::os::unix::fs::MetadataExt;

        if !rustix::process::geteuid().is_root() {
            return None;
        }
        let profiles = std::path::absolute(self.data.join(PROFILES).as_path()).ok()?;
        let nearest = profiles.ancestors().find_map(|folder| folder.metadata().ok())?;
        Some(nearest.uid()).filter(|&owner| owner != 0)
    }

    #[cfg(not(unix))]
    pub fn owner_that_root_would_lock_out(&self) -> Option<u32> {
        None
    }

    pub fn journal(&self, member: &FileName, id: u64) -> StoragePath {
        journal_in(&self.profile_folder(member), id)
    }

    pub fn replay(&self, member: &FileName, name: &FileName) -> StoragePath {
        Folder::Replays.path_in(&self.profile_folder(member), name)
    }

    /// Wakes a member who is on, without waiting for them.
    pub fn ring(&self, member: &FileName) {
        if *member != self.own_name {
            Bell::ring(self.profile_folder(member).as_path());
        }
    }

    pub fn results<R: Stored>(&self) -> SharedLog<R> {
        SharedLog::at(self.shared("results"), self.lock_path("results"))
    }

    pub fn shared_game<R: Stored>(&self, id: u64) -> SharedLog<R> {
        let name = format!("{id:016x}");
        SharedLog::at(self.shared("matches").join(&name), self.lock_path(&name))
    }

    /// Keeps other challengers out between the counting of a member's seats and the taking of one.
    pub fn lock_seats(&self) -> Result<ClubLock, StoreError> {
        self.lock("seats")
    }

    /// The shared games that a member has yet to see the end of, oldest first.
    pub fn seats(&self, member: &FileName) -> Vec<u64> {
        let time_and_id = |seat: StoragePath| {
            Some((seat.modified()?, u64::from_str_radix(&seat.file_name(), 16).ok()?))
        };
        let files = self.shared("seats").join(member.as_str()).children();
        let mut seats: Vec<_> = files.into_iter().filter_map(time_and_id).collect();
        seats.sort_unstable();
        seats.into_iter().map(|(_, id)| id).collect()
    }

    pub fn take_seat(&self, member: &FileName, id: u64) -> Result<(), StoreError> {
        self.seat(member, id).write(&[])
    }

    pub fn leave_seat(&self, member: &FileName, id: u64) {
        _ = self.seat(member, id).remove();
    }

    /// The key behind a host's seeds. Whoever first needs it makes it, and it never changes.
    pub fn secret(&self) -> Result<[u8; SECRET_BYTES], StoreError> {
        let path = self.shared("secret");
        if !path.exists() {
            make_secret(&path).map_err(path.io_error())?;
        }
        let bytes = path.read(1024)?;
        bytes.try_into().map_err(|_| path.damaged("it is not 16 bytes long"))
    }

    fn profile_folder(&self, member: &FileName) -> StoragePath {
        self.data.join(PROFILES).join(member.as_str())
    }

    fn shared(&self, name: &str) -> StoragePath {
        self.data.join("club").join(name)
    }

    fn lock(&self, name: &str) -> Result<ClubLock, StoreError> {
        ClubLock::acquire(self.lock_path(name).as_path())
    }

    fn lock_path(&self, name: &str) -> StoragePath {
        self.shared("locks").join(name)
    }

    fn seat(&self, member: &FileName, id: u64) -> StoragePath {
        self.shared("seats").join(member.as_str()).join(format!("{id:016x}"))
    }
}

fn make_secret(path: &StoragePath) -> io::Result<()> {
    let mut secret = [0; SECRET_BYTES];
    SysRng.try_fill_bytes(&mut secret).map_err(io::Error::other)?;
    let mut draft = disk::draft_of(path.as_path())?;
    draft.write_all(&secret)?;
    draft.as_file().sync_all()?;
    // Of two secrets that are made at once, the first stays.
    _ = draft.persist_noclobber(path.as_path());
    Ok(())
}
