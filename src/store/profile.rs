//! Where one player's files are.

use std::{
    cmp::Reverse,
    fmt, fs,
    path::{Path, PathBuf},
    str::FromStr,
};

use directories::ProjectDirs;

use super::{StoreError, lock::Lock};

/// A name that is safe to use for a file on any system.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileName(String);

impl FileName {
    pub const LONGEST: usize = 40;

    /// The nearest safe name to some text.
    pub fn like(text: &str, suffix: &str) -> Self {
        let safe = text.chars().filter(|&c| c.is_ascii() && Self::allows(c));
        let stem: String = safe.take(Self::LONGEST - suffix.len() - 1).collect();
        Self(format!("{} {suffix}", stem.trim()).trim().into())
    }

    fn allows(letter: char) -> bool {
        letter.is_alphanumeric() || " -_".contains(letter)
    }
}

impl FromStr for FileName {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, longest) = (text.trim(), Self::LONGEST);
        let device = name.to_lowercase();
        let device = device.trim_end_matches(|c: char| c.is_ascii_digit());
        if name.is_empty() || name.chars().count() > longest || !name.chars().all(Self::allows) {
            Err(format!("a name is 1 to {longest} letters, digits, spaces, - or _"))
        } else if cfg!(windows) && ["con", "prn", "aux", "nul", "com", "lpt"].contains(&device) {
            Err("Windows keeps that name for a device".into())
        } else {
            Ok(Self(name.into()))
        }
    }
}

impl fmt::Display for FileName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Folder {
    Saves,
    Replays,
    Teams,
}

impl Folder {
    fn name_and_extension(self) -> (&'static str, &'static str) {
        match self {
            Self::Saves => ("saves", "save"),
            Self::Replays => ("replays", "replay"),
            Self::Teams => ("teams", "team"),
        }
    }
}

pub struct Profile {
    name: FileName,
    folder: PathBuf,
    settings: PathBuf,
    _lock: Option<Lock>,
}

impl Profile {
    /// Finds a profile, for reading only.
    pub fn locate(data_dir: Option<&Path>, name: FileName) -> Result<Self, StoreError> {
        let usual = || {
            ProjectDirs::from("", "", "cadre")
                .map(|it| (it.data_dir().into(), it.config_dir().into()))
        };
        let roots: Option<(PathBuf, PathBuf)> =
            data_dir.map(|it| (it.into(), it.into())).or_else(usual);
        let (data, config) = roots.ok_or(StoreError::NoHome)?;
        let within = |root: PathBuf| root.join("profiles").join(&name.0);
        Ok(Self {
            folder: within(data),
            settings: within(config).join("settings.toml"),
            name,
            _lock: None,
        })
    }

    /// Claims the profile until it is dropped.
    pub fn lock(self, take_over: bool) -> Result<Self, StoreError> {
        match Lock::acquire(&self.folder, take_over) {
            None => Err(StoreError::InUse(self.name)),
            held => Ok(Self { _lock: held, ..self }),
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn settings(&self) -> &Path {
        &self.settings
    }

    pub fn path(&self, folder: Folder, name: &FileName) -> PathBuf {
        let (folder, extension) = folder.name_and_extension();
        self.folder.join(folder).join(format!("{name}.{extension}"))
    }

    /// Newest first.
    pub fn list(&self, folder: Folder) -> Vec<FileName> {
        let (folder, extension) = folder.name_and_extension();
        let entries = fs::read_dir(self.folder.join(folder)).into_iter().flatten().flatten();
        let mut found: Vec<(_, FileName)> = entries
            .filter_map(|entry| {
                let file = entry.file_name().into_string().ok()?;
                let name = file.strip_suffix(extension)?.strip_suffix('.')?.parse().ok()?;
                Some((entry.metadata().ok()?.modified().ok()?, name))
            })
            .collect();
        found.sort_by_key(|(modified, name)| (Reverse(*modified), name.0.clone()));
        found.into_iter().map(|(_, name)| name).collect()
    }
}
