//! Files as items of a browser's local storage, which holds only text.

use std::{
    io,
    path::{Path, PathBuf},
};

use base64::{Engine, prelude::BASE64_STANDARD};

/// Other pages of the same site share the storage, so every key starts with this.
const FILE_PREFIX: &str = "cadre/";

/// What a browser's `localStorage` can do. Each call takes effect before it returns.
pub trait LocalStorage: Send + Sync {
    fn keys(&self) -> Vec<String>;

    fn get(&self, key: &str) -> Option<String>;

    /// If this fails, the item is as it was.
    fn set(&self, key: &str, value: &str) -> io::Result<()>;

    fn remove(&self, key: &str);
}

pub struct StoredFile {
    /// A file that was written later has a higher one.
    pub serial: u64,
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

pub fn key_of(path: &Path) -> String {
    let names: Vec<_> = path.iter().map(|name| name.to_string_lossy()).collect();
    format!("{FILE_PREFIX}{}", names.join("/"))
}

pub fn value_of(serial: u64, bytes: &[u8]) -> String {
    format!("{serial} {}", BASE64_STANDARD.encode(bytes))
}

/// Reads every file, oldest first.
pub fn read_all(local: &dyn LocalStorage) -> Vec<StoredFile> {
    let mut files = Vec::new();
    for key in local.keys() {
        if let Some(path) = key.strip_prefix(FILE_PREFIX)
            && let Some(value) = local.get(&key)
        {
            // A spoilt item is passed on as it is, to be found damaged and set aside like any file.
            let (serial, bytes) = decode(&value).unwrap_or_else(|| (0, value.into_bytes()));
            files.push(StoredFile { serial, path: path.into(), bytes });
        }
    }
    files.sort_by_key(|file| file.serial);
    files
}

fn decode(value: &str) -> Option<(u64, Vec<u8>)> {
    let (serial, contents) = value.split_once(' ')?;
    Some((serial.parse().ok()?, BASE64_STANDARD.decode(contents).ok()?))
}
