//! Whose key is whose. The files are plain text, and are read afresh for each connection.

use std::{
    collections::VecDeque,
    fs::{self, DirBuilder, File},
    io::{self, Write},
    os::unix::fs::DirBuilderExt,
    path::{Path, PathBuf},
    str::FromStr,
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use rand::{TryRng, rngs::SysRng};
use russh::keys::{
    HashAlg, PrivateKey, PublicKey,
    ssh_key::{LineEnding, private::Ed25519Keypair},
};
use thiserror::Error;

const HOUR: Duration = Duration::from_secs(3600);
/// The profile of whoever plays in the data folder without naming one.
const RESERVED: &str = "default";

/// A profile's name. It is one word with no dot or slash, and so is never a path or a flag.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    const LONGEST: usize = 24;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    fn is_like(&self, other: &str) -> bool {
        self.0.eq_ignore_ascii_case(other)
    }
}

impl FromStr for Name {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let is_plain =
            text.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter));
        let is_fit =
            is_plain && text.starts_with(char::is_alphanumeric) && text.len() <= Self::LONGEST;
        if is_fit { Ok(Self(text.into())) } else { Err(Refusal::OddName) }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Registration {
    Open,
    Closed,
}

#[derive(Debug, Error)]
pub enum Refusal {
    #[error(
        "A name is 1 to {} letters a-z, digits, - or _, and starts with a letter or digit. Pick one as in: ssh NAME@host",
        Name::LONGEST
    )]
    OddName,
    #[error(
        "The name {0} is taken. Pick another, as in: ssh NAME@host. If it is yours, connect with its key: ssh -i KEY"
    )]
    Taken(String),
    #[error("{0} is banned from this server.")]
    Banned(String),
    #[error("This server takes no new players. Its operator can add your public key.")]
    Closed,
    #[error("This server has taken all the new players that it will this hour. Try again later.")]
    TooManyNew,
    #[error("that key is {0}'s already")]
    KeyInUse(String),
    #[error("there is no member {0}")]
    Unknown(String),
    #[error("The server's files cannot be used: {0}")]
    Files(#[from] io::Error),
}

pub struct Members {
    pub data: PathBuf,
    /// When each profile of the last hour was made.
    newcomers: Mutex<VecDeque<Instant>>,
}

impl Members {
    pub fn open(data: &Path) -> Result<Self, String> {
        let made = DirBuilder::new().recursive(true).mode(0o700).create(data.join("server"));
        let data = made
            .and_then(|()| data.canonicalize())
            .map_err(|why| format!("cannot use {}: {why}", data.display()))?;
        Ok(Self { data, newcomers: Mutex::default() })
    }

    /// A key that is known plays as its own name, whichever it asks for.
    pub fn admit(&self, key: &PublicKey, wanted: &str, most_new: u32) -> Result<Name, Refusal> {
        let (_lock, keys) = (self.lock()?, self.keys()?);
        if let Some((name, _)) = keys.iter().find(|(_, known)| known.key_data() == key.key_data()) {
            return self.check_ban(name).map(|()| name.clone());
        } else if self.file("closed").exists() {
            return Err(Refusal::Closed);
        }
        let name: Name = wanted.parse()?;
        if name.is_like(RESERVED) || self.existing(&name, &keys).is_some() {
            return Err(Refusal::Taken(name.0));
        }
        let mut newcomers = self.newcomers.lock().unwrap_or_else(PoisonError::into_inner);
        newcomers.retain(|made| made.elapsed() < HOUR);
        if newcomers.len() >= most_new as usize {
            return Err(Refusal::TooManyNew);
        }
        self.append_key(&name, key)?;
        newcomers.push_back(Instant::now());
        Ok(name)
    }

    pub fn check_ban(&self, name: &Name) -> Result<(), Refusal> {
        let is_banned = self.lines("banned")?.iter().any(|banned| name.is_like(banned));
        if is_banned { Err(Refusal::Banned(name.0.clone())) } else { Ok(()) }
    }

    pub fn add_key(&self, name: &Name, key: &PublicKey) -> Result<(), Refusal> {
        let (_lock, keys) = (self.lock()?, self.keys()?);
        match keys.iter().find(|(_, known)| known.key_data() == key.key_data()) {
            Some((owner, _)) if owner.is_like(name.as_str()) => Ok(()),
            Some((owner, _)) => Err(Refusal::KeyInUse(owner.0.clone())),
            None => Ok(self.append_key(&self.existing(name, &keys).unwrap_or(name.clone()), key)?),
        }
    }

    pub fn ban(&self, name: &Name) -> Result<(), Refusal> {
        let _lock = self.lock()?;
        let name = self.existing(name, &self.keys()?).ok_or(Refusal::Unknown(name.0.clone()))?;
        Ok(self.write_lines("banned", [self.lines("banned")?, vec![name.0]].concat())?)
    }

    pub fn unban(&self, name: &Name) -> Result<(), Refusal> {
        let (_lock, mut banned) = (self.lock()?, self.lines("banned")?);
        self.existing(name, &self.keys()?).ok_or(Refusal::Unknown(name.0.clone()))?;
        banned.retain(|banned| !name.is_like(banned));
        Ok(self.write_lines("banned", banned)?)
    }

    pub fn set_registration(&self, state: Registration) -> io::Result<()> {
        match state {
            Registration::Closed => self.write_lines("closed", Vec::new()),
            Registration::Open if self.file("closed").exists() => {
                fs::remove_file(self.file("closed"))
            }
            Registration::Open => Ok(()),
        }
    }

    pub fn describe(&self) -> io::Result<Vec<String>> {
        let banned = self.lines("banned")?;
        let line = |(name, key): (Name, PublicKey)| {
            let note = if banned.iter().any(|it| name.is_like(it)) { " banned" } else { "" };
            format!("{} {}{note}", name.0, key.fingerprint(HashAlg::Sha256))
        };
        Ok(self.keys()?.into_iter().map(line).collect())
    }

    /// Made on the first start.
    pub fn host_key(&self) -> Result<PrivateKey, String> {
        let (path, mut seed) = (self.file("host-key"), [0; 32]);
        let mut read = || -> Result<_, Box<dyn std::error::Error>> {
            let _lock = self.lock()?;
            if !path.exists() {
                SysRng.try_fill_bytes(&mut seed)?;
                let text = PrivateKey::from(Ed25519Keypair::from_seed(&seed))
                    .to_openssh(LineEnding::LF)?;
                self.write_lines("host-key", text.lines().map(String::from).collect())?;
            }
            Ok(PrivateKey::from_openssh(fs::read(&path)?)?)
        };
        read().map_err(|why| format!("cannot use the host key {}: {why}", path.display()))
    }

    /// The name as it is spelt, if a key or a profile has it. A profile may have come in another way.
    fn existing(&self, name: &Name, keys: &[(Name, PublicKey)]) -> Option<Name> {
        let profiles = fs::read_dir(self.data.join("profiles")).into_iter().flatten().flatten();
        let profiles = profiles.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        keys.iter()
            .map(|(name, _)| name.clone())
            .chain(profiles)
            .find(|other| name.is_like(other.as_str()))
    }

    /// A line that cannot be read is passed over.
    fn keys(&self) -> io::Result<Vec<(Name, PublicKey)>> {
        let read = |line: &String| {
            let (name, key) = line.split_once(char::is_whitespace)?;
            Some((name.parse().ok()?, PublicKey::from_openssh(key.trim()).ok()?))
        };
        Ok(self.lines("keys")?.iter().filter_map(read).collect())
    }

    fn append_key(&self, name: &Name, key: &PublicKey) -> io::Result<()> {
        let key = PublicKey::from(key.key_data().clone()).to_openssh().map_err(io::Error::other)?;
        self.write_lines("keys", [self.lines("keys")?, vec![format!("{} {key}", name.0)]].concat())
    }

    fn lines(&self, file: &str) -> io::Result<Vec<String>> {
        match fs::read(self.file(file)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            bytes => Ok(String::from_utf8_lossy(&bytes?)
                .trim_start_matches('\u{feff}')
                .lines()
                .map(|line| line.trim().into())
                .collect()),
        }
    }

    /// So that a crash or a power cut leaves either the old file or the new.
    fn write_lines(&self, file: &str, lines: Vec<String>) -> io::Result<()> {
        let mut draft = tempfile::NamedTempFile::new_in(self.file(""))?;
        draft
            .write_all(lines.into_iter().map(|line| line + "\n").collect::<String>().as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist(self.file(file))?;
        File::open(self.file(""))?.sync_all()
    }

    /// Against other connections, and the operator.
    fn lock(&self) -> io::Result<File> {
        let file = File::create(self.file("lock"))?;
        file.lock().map(|()| file)
    }

    fn file(&self, name: &str) -> PathBuf {
        self.data.join("server").join(name)
    }
}
