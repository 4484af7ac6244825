//! The data folder, and the server's own files in it, which are plain text.

use std::{
    error::Error,
    fmt,
    fs::{self, DirBuilder, File},
    io::{self, Write},
    os::unix::fs::{DirBuilderExt, MetadataExt},
    path::{Path, PathBuf},
    time::SystemTime,
};

use rand::{TryRng, rngs::SysRng};
use russh::keys::{
    PrivateKey,
    ssh_key::{LineEnding, private::Ed25519Keypair},
};

use crate::name::Name;

#[derive(Clone, Copy)]
pub enum ServerFile {
    HostKey,
    /// Each line is a name and one of its keys.
    Keys,
    /// Each line is the fingerprint of a key that is in `Keys`, or once was.
    SeenKeys,
    /// Each line is a name.
    Banned,
    /// Registration is closed while this file exists.
    Closed,
    Lock,
}

/// A file that still has the same stamp need not be read again.
#[derive(PartialEq, Eq)]
pub struct Stamp {
    inode: u64,
    length: u64,
    modified: SystemTime,
}

impl Stamp {
    pub fn of(path: &Path) -> Option<Self> {
        let file = path.metadata().ok()?;
        Some(Self { inode: file.ino(), length: file.len(), modified: file.modified().ok()? })
    }
}

pub struct DataFolder(PathBuf);

impl DataFolder {
    pub fn at(path: &Path) -> io::Result<Self> {
        std::path::absolute(path).map(Self).map_err(with_path(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn file(&self, file: ServerFile) -> PathBuf {
        self.server().join(match file {
            ServerFile::HostKey => "host-key",
            ServerFile::Keys => "keys",
            ServerFile::SeenKeys => "seen-keys",
            ServerFile::Banned => "banned",
            ServerFile::Closed => "closed",
            ServerFile::Lock => "lock",
        })
    }

    pub fn profiles(&self) -> PathBuf {
        self.0.join("profiles")
    }

    fn server(&self) -> PathBuf {
        self.0.join("server")
    }

    /// Only a first start or `init` makes the host key, so a mistyped folder has none.
    pub fn holds_a_club(&self) -> io::Result<bool> {
        self.file(ServerFile::HostKey).try_exists().map_err(with_path(&self.0))
    }

    /// Root could write here, but the account that runs the server could not use what it wrote.
    pub fn check_owner(&self) -> Result<(), String> {
        let nearest = self.server().ancestors().find_map(|folder| folder.metadata().ok());
        let owner = nearest.map_or(0, |folder| folder.uid());
        if rustix::process::geteuid().is_root() && owner != 0 {
            return Err(format!(
                "{self} belongs to another account, which could not use files that root made. Nothing was changed. Run this as that account: sudo -u '#{owner}' cadre-serve ..."
            ));
        }
        Ok(())
    }

    /// Makes the folder and the host key if they are missing, and returns that key.
    pub fn set_up(&self) -> Result<PrivateKey, Box<dyn Error>> {
        self.check_owner()?;
        let made = DirBuilder::new().recursive(true).mode(0o700).create(self.server());
        made.map_err(with_path(&self.0))?;
        let _lock = self.lock()?;
        if !self.holds_a_club()? {
            let mut seed = [0; 32];
            SysRng.try_fill_bytes(&mut seed)?;
            let key = PrivateKey::from(Ed25519Keypair::from_seed(&seed));
            self.write(ServerFile::HostKey, key.to_openssh(LineEnding::LF)?.lines())?;
        }
        let path = self.file(ServerFile::HostKey);
        let key = PrivateKey::from_openssh(fs::read(&path).map_err(with_path(&path))?);
        Ok(key.map_err(|why| format!("cannot use the host key {}: {why}", path.display()))?)
    }

    /// A profile may have come in another way than by a key.
    pub fn profile_names(&self) -> Vec<Name> {
        let entries = fs::read_dir(self.profiles()).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect()
    }

    /// A file that is missing has no lines.
    pub fn read(&self, file: ServerFile) -> io::Result<Vec<String>> {
        let path = self.file(file);
        match fs::read(&path) {
            Ok(bytes) => {
                let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
                Ok(text.lines().map(|line| line.trim().into()).collect())
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            Err(error) => Err(with_path(&path)(error)),
        }
    }

    /// A crash or a power cut leaves either the old file or the new.
    pub fn write(
        &self,
        file: ServerFile,
        lines: impl IntoIterator<Item = impl fmt::Display>,
    ) -> io::Result<()> {
        let path = self.file(file);
        let text: String = lines.into_iter().map(|line| format!("{line}\n")).collect();
        let replace = || {
            let mut draft = tempfile::NamedTempFile::new_in(self.server())?;
            draft.as_file_mut().write_all(text.as_bytes())?;
            draft.as_file().sync_all()?;
            draft.persist(&path)?;
            File::open(self.server())?.sync_all()
        };
        replace().map_err(with_path(&path))
    }

    pub fn remove(&self, file: ServerFile) -> io::Result<()> {
        let path = self.file(file);
        fs::remove_file(&path).map_err(with_path(&path))?;
        File::open(self.server()).and_then(|folder| folder.sync_all()).map_err(with_path(&path))
    }

    /// Whoever changes a file holds this from before they read it.
    pub fn lock(&self) -> io::Result<File> {
        let path = self.file(ServerFile::Lock);
        let file = File::create(&path).map_err(with_path(&path))?;
        file.lock().map_err(with_path(&path))?;
        Ok(file)
    }
}

impl fmt::Display for DataFolder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.display().fmt(f)
    }
}

/// Adds to an error which file it is about.
pub fn with_path(path: &Path) -> impl FnOnce(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("cannot use {}: {error}", path.display()))
}
