//! Whose key is whose, as the files had it at one moment, and who may play by that.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    fs::File,
    io,
};

use russh::keys::{HashAlg, PublicKey, ssh_key::Fingerprint};

use crate::{
    folder::{DataFolder, ServerFile},
    name::Name,
    refusal::LoginRefusal,
};

/// This is the profile of whoever plays in the data folder without naming one.
const RESERVED: &str = "default";

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Registration {
    Open,
    Closed,
}

pub fn fingerprint(key: &PublicKey) -> Fingerprint {
    key.fingerprint(HashAlg::Sha256)
}

pub struct MemberKey {
    pub name: Name,
    pub fingerprint: Fingerprint,
}

impl MemberKey {
    pub fn from_line(line: &str) -> Option<Self> {
        let (name, key) = line.split_once(char::is_whitespace)?;
        let key = PublicKey::from_openssh(key.trim()).ok()?;
        Some(Self { name: name.parse().ok()?, fingerprint: fingerprint(&key) })
    }
}

pub enum Admission {
    Member(Name),
    /// The key is new, and the name that it asks for is free.
    Newcomer(Name),
}

pub struct Roster {
    /// These are in the order of the file.
    pub keys: Vec<MemberKey>,
    pub registration: Registration,
    owners: HashMap<String, Name>,
    /// A key that has been seen and now has no owner is revoked, however its line was removed.
    seen: BTreeSet<String>,
    /// This and the two sets below go by [`Name::folded`].
    spellings: HashMap<String, Name>,
    names_with_keys: HashSet<String>,
    banned: HashSet<String>,
}

impl Roster {
    /// A line that cannot be read is passed over.
    pub fn read(folder: &DataFolder) -> io::Result<Self> {
        // A key is listed before it is marked as seen. Reading in the other order means that a key
        // which is being added never looks revoked.
        let seen = folder.read(ServerFile::SeenKeys)?.into_iter().collect();
        let lines = folder.read(ServerFile::Keys)?;
        let keys: Vec<_> = lines.iter().filter_map(|line| MemberKey::from_line(line)).collect();
        let banned: Vec<Name> =
            folder.read(ServerFile::Banned)?.iter().filter_map(|line| line.parse().ok()).collect();

        let mut owners = HashMap::new();
        for key in &keys {
            owners.entry(key.fingerprint.to_string()).or_insert_with(|| key.name.clone());
        }
        let mut spellings = HashMap::new();
        let profiles = folder.profile_names();
        for name in keys.iter().map(|key| &key.name).chain(&profiles).chain(&banned) {
            spellings.entry(name.folded()).or_insert_with(|| name.clone());
        }
        let is_closed = folder.file(ServerFile::Closed).try_exists()?;
        Ok(Self {
            registration: if is_closed { Registration::Closed } else { Registration::Open },
            owners,
            seen,
            spellings,
            names_with_keys: keys.iter().map(|key| key.name.folded()).collect(),
            banned: banned.iter().map(Name::folded).collect(),
            keys,
        })
    }

    pub fn owner(&self, key: Fingerprint) -> Option<&Name> {
        self.owners.get(&key.to_string())
    }

    /// Returns the name as it is spelt here, if a key, a profile or a ban has it.
    pub fn spelling(&self, name: &Name) -> Option<&Name> {
        self.spellings.get(&name.folded())
    }

    pub fn is_banned(&self, name: &Name) -> bool {
        self.banned.contains(&name.folded())
    }

    /// A name that has keys takes no other, not even another member's. A client that is refused
    /// offers its next key, and so reaches the right one.
    pub fn check_offer(&self, key: Fingerprint, wanted: &str) -> Result<(), LoginRefusal> {
        let Ok(name) = wanted.parse::<Name>() else { return Ok(()) };
        let is_its_key = self.owner(key).is_some_and(|owner| owner.eq_ignore_case(wanted));
        if is_its_key || !self.names_with_keys.contains(&name.folded()) {
            Ok(())
        } else if self.is_revoked(key) {
            Err(LoginRefusal::Revoked)
        } else {
            Err(LoginRefusal::Taken(name))
        }
    }

    /// A member's key plays as its own name, unless it asks for another member's.
    pub fn admission(&self, key: Fingerprint, wanted: &str) -> Result<Admission, LoginRefusal> {
        self.check_offer(key, wanted)?;
        if let Some(name) = self.owner(key) {
            self.check_member(key, name)?;
            return Ok(Admission::Member(name.clone()));
        }
        if self.is_revoked(key) {
            return Err(LoginRefusal::Revoked);
        }
        if self.registration == Registration::Closed {
            return Err(LoginRefusal::Closed);
        }
        let name: Name = wanted.parse()?;
        if name.eq_ignore_case(RESERVED) || self.spelling(&name).is_some() {
            return Err(LoginRefusal::Taken(name));
        }
        Ok(Admission::Newcomer(name))
    }

    /// Says whether a key that was admitted under a name may still play.
    pub fn check_member(&self, key: Fingerprint, name: &Name) -> Result<(), LoginRefusal> {
        if self.owner(key) != Some(name) {
            Err(LoginRefusal::Revoked)
        } else if self.is_banned(name) {
            Err(LoginRefusal::Banned(name.clone()))
        } else {
            Ok(())
        }
    }

    fn is_revoked(&self, key: Fingerprint) -> bool {
        self.owner(key).is_none() && self.seen.contains(&key.to_string())
    }

    pub fn has_unseen_keys(&self) -> bool {
        self.owners.keys().any(|key| !self.seen.contains(key))
    }
}

/// The right to change the members' files, and what they held when it was taken.
pub struct RosterEditor<'a> {
    pub roster: Roster,
    folder: &'a DataFolder,
    _lock: File,
}

impl<'a> RosterEditor<'a> {
    pub fn open(folder: &'a DataFolder) -> io::Result<Self> {
        let lock = folder.lock()?;
        Ok(Self { roster: Roster::read(folder)?, folder, _lock: lock })
    }

    pub fn add_keys(&self, name: &Name, keys: &[PublicKey]) -> io::Result<()> {
        let mut lines = self.folder.read(ServerFile::Keys)?;
        for key in keys {
            let without_comment = PublicKey::from(key.key_data().clone());
            let text = without_comment.to_openssh().map_err(io::Error::other)?;
            lines.push(format!("{name} {text}"));
        }
        self.folder.write(ServerFile::Keys, lines)?;
        // The keys are added even if this fails. The server tries again, and logs a failure.
        _ = self.mark_as_seen(keys);
        Ok(())
    }

    pub fn revoke_keys(&self, keys: &[Fingerprint]) -> io::Result<()> {
        // This comes first, or a crash could leave a key free to register again.
        if self.roster.has_unseen_keys() {
            self.mark_as_seen(&[])?;
        }
        let mut lines = self.folder.read(ServerFile::Keys)?;
        lines.retain(|line| {
            MemberKey::from_line(line).is_none_or(|key| !keys.contains(&key.fingerprint))
        });
        self.folder.write(ServerFile::Keys, lines)
    }

    /// Marks every listed key as seen, and those that have just been `added`.
    pub fn mark_as_seen(&self, added: &[PublicKey]) -> io::Result<()> {
        let mut seen = self.roster.seen.clone();
        seen.extend(self.roster.owners.keys().cloned());
        seen.extend(added.iter().map(|key| fingerprint(key).to_string()));
        self.folder.write(ServerFile::SeenKeys, seen)
    }

    pub fn ban(&self, name: &Name) -> io::Result<()> {
        let mut lines = self.folder.read(ServerFile::Banned)?;
        lines.push(name.to_string());
        self.folder.write(ServerFile::Banned, lines)
    }

    pub fn unban(&self, name: &Name) -> io::Result<()> {
        let mut lines = self.folder.read(ServerFile::Banned)?;
        lines.retain(|line| !name.eq_ignore_case(line));
        self.folder.write(ServerFile::Banned, lines)
    }

    pub fn set_registration(&self, state: Registration) -> io::Result<()> {
        if state == self.roster.registration {
            return Ok(());
        }
        match state {
            Registration::Closed => self.folder.write(ServerFile::Closed, Vec::<String>::new()),
            Registration::Open => self.folder.remove(ServerFile::Closed),
        }
    }
}
