//! The roster as the running server keeps it. The files are read again only when they have changed,
//! so a login costs the same in a club of any size.

use std::{
    collections::VecDeque,
    io,
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use russh::keys::{PublicKey, ssh_key::Fingerprint};
use tokio::{sync::watch, task::spawn_blocking, time::sleep};

use crate::{
    folder::{DataFolder, ServerFile, Stamp},
    log,
    name::Name,
    refusal::LoginRefusal,
    roster::{Admission, Roster, RosterEditor, fingerprint},
};

const HOUR: Duration = Duration::from_secs(3600);
/// The server looks this often for a change to the files.
pub const CHECK_INTERVAL: Duration = Duration::from_millis(250);

pub struct Members {
    pub folder: DataFolder,
    max_new_per_hour: usize,
    cache: Mutex<Option<Cache>>,
    /// This holds the time at which each profile of the last hour was made.
    newcomers: Mutex<VecDeque<Instant>>,
    changes: watch::Sender<()>,
}

struct Cache {
    stamps: Vec<Option<Stamp>>,
    roster: Arc<Roster>,
}

impl Members {
    pub fn open(folder: DataFolder, max_new_per_hour: u32) -> io::Result<Arc<Self>> {
        let members = Self {
            folder,
            max_new_per_hour: max_new_per_hour as usize,
            cache: Mutex::default(),
            newcomers: Mutex::default(),
            changes: watch::Sender::new(()),
        };
        members.read_if_changed()?;
        Ok(Arc::new(members))
    }

    pub async fn roster(self: &Arc<Self>) -> io::Result<Arc<Roster>> {
        let members = Arc::clone(self);
        spawn_blocking(move || members.read_if_changed()).await?
    }

    /// Runs for ever, so that the operator's changes reach players who press no key.
    pub async fn watch_files(self: Arc<Self>) {
        loop {
            sleep(CHECK_INTERVAL).await;
            // A file that cannot be read puts nobody out, and the next login logs it.
            _ = self.roster().await;
        }
    }

    /// Returns the name that a key plays as, and registers the key if it is new.
    pub async fn admit(
        self: &Arc<Self>,
        key: PublicKey,
        wanted: String,
    ) -> Result<Name, LoginRefusal> {
        if let Admission::Member(name) =
            self.roster().await?.admission(fingerprint(&key), &wanted)?
        {
            return Ok(name);
        }
        let members = Arc::clone(self);
        spawn_blocking(move || members.register(key, &wanted)).await.map_err(io::Error::from)?
    }

    /// Waits until a member who is on is banned, or their key is revoked.
    pub async fn exclusion(self: &Arc<Self>, key: Fingerprint, name: &Name) -> LoginRefusal {
        let mut changes = self.changes.subscribe();
        let refusal = async || self.roster().await.ok()?.check_member(key, name).err();
        loop {
            if refusal().await.is_some() {
                // A text editor may have been caught halfway through saving the file.
                sleep(CHECK_INTERVAL).await;
                if let Some(refusal) = refusal().await {
                    return refusal;
                }
            }
            _ = changes.changed().await;
        }
    }

    fn register(&self, key: PublicKey, wanted: &str) -> Result<Name, LoginRefusal> {
        let mut newcomers = self.newcomers.lock().unwrap_or_else(PoisonError::into_inner);
        newcomers.retain(|made| made.elapsed() < HOUR);
        if newcomers.len() >= self.max_new_per_hour {
            return Err(LoginRefusal::TooManyNew);
        }
        // Another connection may have taken the name, or registered the key, in the meantime.
        let editor = RosterEditor::open(&self.folder)?;
        match editor.roster.admission(fingerprint(&key), wanted)? {
            Admission::Member(name) => Ok(name),
            Admission::Newcomer(name) => {
                editor.add_keys(&name, &[key])?;
                newcomers.push_back(Instant::now());
                Ok(name)
            }
        }
    }

    fn read_if_changed(&self) -> io::Result<Arc<Roster>> {
        let mut cache = self.cache.lock().unwrap_or_else(PoisonError::into_inner);
        let stamps = self.stamps();
        if let Some(cache) = &*cache
            && cache.stamps == stamps
        {
            return Ok(Arc::clone(&cache.roster));
        }
        let roster = Arc::new(Roster::read(&self.folder)?);
        // A line that was written by hand, or by an older version, is revoked by deleting it too.
        if roster.has_unseen_keys()
            && let Err(why) =
                RosterEditor::open(&self.folder).and_then(|editor| editor.mark_as_seen(&[]))
        {
            log::write(&format!("A key whose line is deleted could register again: {why}"));
        }
        *cache = Some(Cache { stamps, roster: Arc::clone(&roster) });
        self.changes.send_replace(());
        Ok(roster)
    }

    fn stamps(&self) -> Vec<Option<Stamp>> {
        let files =
            [ServerFile::Keys, ServerFile::SeenKeys, ServerFile::Banned, ServerFile::Closed];
        let paths = files.map(|file| self.folder.file(file));
        paths.iter().chain([&self.folder.profiles()]).map(|path| Stamp::of(path)).collect()
    }
}
