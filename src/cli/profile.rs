//! The global options decide which profile is used, and which other files may be reached.

use std::{path::Path, sync::Arc};

use super::{args::GlobalOptions, failure::Failure};
use crate::{
    clock::SystemClock,
    controller::{Access, ClubError, Session, SessionError},
    store::{ClubFolder, Profile, StoragePath},
};

impl GlobalOptions {
    /// Lets a file be named on the command line, unless the player is on a shared host.
    pub(super) fn allow(&self, path: &Path) -> Result<StoragePath, Failure> {
        if self.hosted { Err(Failure::HostedPath) } else { Ok(StoragePath::on_disk(path)) }
    }

    /// Finds the profile in any letter case, as a disk that ignores case would.
    pub(super) fn find_profile(&self) -> Result<Profile, Failure> {
        let profile = Profile::locate(self.data_dir.as_deref(), self.profile.clone())?;
        let Some(club) = profile.club() else { return Ok(profile) };
        if let Some(owner) = club.owner_that_root_would_lock_out() {
            return Err(Failure::RootInAnothersFolder { owner });
        }
        // A host has already decided whose profile this is, so no other may stand in for it.
        if !self.hosted
            && let Some(existing) = club.find_member(self.profile.as_str())
        {
            return Ok(Profile::locate(self.data_dir.as_deref(), existing)?);
        }
        Ok(profile)
    }

    pub(super) fn find_club(&self) -> Result<ClubFolder, Failure> {
        let club = self.find_profile()?.club().cloned();
        Ok(club.ok_or(SessionError::Club(ClubError::NoClub))?)
    }

    pub(super) fn open_session(&self) -> Result<Session, Failure> {
        let access = if self.hosted { Access::Hosted(self.quota) } else { Access::Own };
        Ok(Session::open(self.find_profile()?, access, Arc::new(SystemClock::start()))?)
    }
}
