//! Reading, replacing and setting aside whole files.

use std::{
    fs::{self, DirBuilder, DirEntry, File},
    io::{self, Read, Seek, SeekFrom, Write},
    ops::Range,
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use super::StoreError;

pub(super) const DRAFT_SUFFIX: &str = ".draft";
pub(super) const SET_ASIDE_INFIX: &str = ".damaged-";

/// Reads a whole file, but never more than `most` bytes of it.
pub fn read_bytes(path: &Path, most: u64) -> Result<Vec<u8>, StoreError> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
    let oversized = read.map_err(StoreError::io(path))? as u64 > most;
    if oversized { Err(StoreError::Oversized { path: path.into(), most }) } else { Ok(bytes) }
}

/// Replaces a file so that a crash or a power cut leaves either the old one or the new.
pub fn write_bytes(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    replace(path, |file| file.write_all(bytes))
}

/// As [`write_bytes`], for a file that is the player's own: a link to it stays, and so does its mode.
pub fn write_through_links(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    let not_yet_there = |_| fs::read_link(path).map(|target| folder_of(path).join(target));
    let target = fs::canonicalize(path).or_else(not_yet_there).unwrap_or_else(|_| path.into());
    let mode = target.metadata().map(|file| file.permissions());
    replace(&target, |file| {
        match mode {
            Ok(mode) if mode.readonly() => return Err(io::ErrorKind::PermissionDenied.into()),
            Ok(mode) => file.set_permissions(mode)?,
            Err(_) => {}
        }
        file.write_all(bytes)
    })
}

/// As [`write_bytes`], for contents that are written a piece at a time.
pub(super) fn replace(
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> Result<(), StoreError> {
    let replaced = draft_of(path).and_then(|mut draft| {
        write(draft.as_file_mut())?;
        publish(draft, path)
    });
    replaced.map_err(StoreError::io(path))
}

/// A file beside `path`, which goes again unless it is published.
pub(super) fn draft_of(path: &Path) -> io::Result<NamedTempFile> {
    create_folder(folder_of(path))?;
    tempfile::Builder::new().suffix(DRAFT_SUFFIX).tempfile_in(folder_of(path))
}

/// Puts a draft in place of `path`, once it is safely on the disk.
pub(super) fn publish(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    // Windows cannot open a folder, and some file systems cannot sync one.
    match File::open(folder_of(path)).map(|folder| folder.sync_all()) {
        Ok(Err(error)) if error.kind() != io::ErrorKind::InvalidInput => Err(error),
        _ => Ok(()),
    }
}

/// Opens a file for writing without emptying it, and makes it if need be.
pub(super) fn open_in_place(path: &Path) -> io::Result<File> {
    create_folder(folder_of(path))?;
    File::options().write(true).create(true).truncate(false).open(path)
}

/// Folders are the player's alone, as the XDG specification asks.
pub(super) fn create_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

pub(super) fn entries(folder: &Path) -> impl Iterator<Item = DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

pub(super) fn name_of(entry: &DirEntry) -> String {
    entry.file_name().to_string_lossy().into()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new("."))
}

/// Nothing, for a file that is not there.
pub fn length(path: &Path) -> u64 {
    path.metadata().map_or(0, |file| file.len())
}

pub fn remove(path: &Path) -> Result<(), StoreError> {
    fs::remove_file(path).map_err(StoreError::io(path))
}

/// Renames a file that cannot be used, so that it is never overwritten.
pub(super) fn set_aside(path: &Path) -> Result<(), StoreError> {
    fs::rename(path, name_aside(path)).map_err(StoreError::io(path))
}

/// As [`set_aside`], for a file of which a part is still of use.
pub(super) fn copy_aside(path: &Path) -> Result<(), StoreError> {
    replace(&name_aside(path), |copy| io::copy(&mut File::open(path)?, copy).map(drop))
}

fn name_aside(path: &Path) -> PathBuf {
    let named = |number| PathBuf::from(format!("{}{SET_ASIDE_INFIX}{number}", path.display()));
    (1..).map(named).find(|name| !name.exists()).unwrap_or_default()
}

/// A stretch of an open file, to be copied without being held in memory.
pub struct Excerpt {
    pub(super) file: File,
    pub(super) range: Range<u64>,
}

impl Excerpt {
    pub fn length(&self) -> u64 {
        self.range.end - self.range.start
    }

    /// Makes it a file of its own.
    pub fn save_as(&self, path: &Path) -> Result<(), StoreError> {
        replace(path, |file| self.copy_to(file))
    }

    pub(super) fn copy_to(&self, output: &mut impl Write) -> io::Result<()> {
        (&self.file).seek(SeekFrom::Start(self.range.start))?;
        let copied = io::copy(&mut (&self.file).take(self.length()), output)?;
        if copied == self.length() { Ok(()) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
    }
}
