//! Storage in the operating system's files.

mod lock;

use std::{
    fs::{self, DirBuilder, File, Permissions},
    io::{self, BufWriter, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use self::lock::DiskLock;
#[cfg(unix)]
pub use self::lock::holder_of;
pub use self::lock::is_granted;
use super::{Contents, FileInfo, FolderLock, IfHeld, LockError, ReadSeek, Storage};

/// A file is written under a name that ends with this, and then renamed.
pub const DRAFT_SUFFIX: &str = ".draft";

pub struct Disk;

impl Storage for Disk {
    fn open(&self, path: &Path) -> io::Result<Box<dyn ReadSeek>> {
        let file = File::open(path)?;
        // Unix opens a folder too, which would then pass for a file that is cut short.
        if file.metadata()?.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        Ok(Box::new(file))
    }

    fn info(&self, path: &Path) -> io::Result<FileInfo> {
        let metadata = path.metadata()?;
        let length = if metadata.is_dir() { 0 } else { metadata.len() };
        Ok(FileInfo { length, modified: metadata.modified()? })
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        names_in(folder).collect()
    }

    fn write_at(&self, path: &Path, offset: u64, bytes: &[u8]) -> io::Result<()> {
        let mut file = open_in_place(path)?;
        file.seek(SeekFrom::Start(offset))?;
        file.write_all(bytes)
    }

    fn truncate(&self, path: &Path, length: u64) -> io::Result<()> {
        open_in_place(path)?.set_len(length)
    }

    fn sync(&self, path: &Path) -> io::Result<()> {
        // Windows syncs only a file that is open for writing.
        File::options().write(true).open(path)?.sync_data()
    }

    fn replace(&self, path: &Path, contents: Contents) -> io::Result<()> {
        replace(path, contents, None)
    }

    fn replace_users_file(&self, path: &Path, contents: Contents) -> io::Result<()> {
        let target = follow_links(path);
        let permissions = target.metadata().ok().map(|file| file.permissions());
        if permissions.as_ref().is_some_and(Permissions::readonly) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        replace(&target, contents, permissions)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn remove_folder(&self, folder: &Path) -> io::Result<()> {
        fs::remove_dir_all(folder)
    }

    fn lock(&self, folder: &Path, if_held: IfHeld) -> Result<Box<dyn FolderLock>, LockError> {
        Ok(Box::new(DiskLock::acquire(folder, if_held)?))
    }

    fn lock_late(&self, folder: &Path) -> Result<Box<dyn FolderLock>, LockError> {
        Ok(Box::new(DiskLock::acquire_late(folder)?))
    }

    fn has_slow_syncs(&self) -> bool {
        true
    }
}

fn replace(path: &Path, contents: Contents, permissions: Option<Permissions>) -> io::Result<()> {
    let draft = draft_of(path)?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    let mut output = BufWriter::new(draft.as_file());
    contents(&mut output)?;
    output.into_inner()?.sync_all()?;
    draft.persist(path)?;
    sync_folder(folder_of(path))
}

/// Windows cannot open a folder, and some file systems cannot sync one. Neither is a failure.
fn sync_folder(folder: &Path) -> io::Result<()> {
    let Ok(folder) = File::open(folder) else { return Ok(()) };
    match folder.sync_all() {
        Err(error) if error.kind() == io::ErrorKind::InvalidInput => Ok(()),
        synced => synced,
    }
}

/// The file that a path stands for, even if it is a link to one that is not there yet.
fn follow_links(path: &Path) -> PathBuf {
    if let Ok(target) = fs::canonicalize(path) {
        return target;
    }
    match fs::read_link(path) {
        Ok(target) => folder_of(path).join(target),
        Err(_) => path.into(),
    }
}

/// Makes a file beside `path`, which is removed again unless it is persisted.
pub fn draft_of(path: &Path) -> io::Result<NamedTempFile> {
    create_folder(folder_of(path))?;
    tempfile::Builder::new().suffix(DRAFT_SUFFIX).tempfile_in(folder_of(path))
}

/// Opens a file for writing without emptying it, and makes it if need be.
pub fn open_in_place(path: &Path) -> io::Result<File> {
    create_folder(folder_of(path))?;
    File::options().write(true).create(true).truncate(false).open(path)
}

/// Lists a folder a name at a time, so that a large one costs no memory.
pub fn names_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.file_name().to_string_lossy().into())
}

/// Folders are the player's alone, as the XDG specification asks.
fn create_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new("."))
}
