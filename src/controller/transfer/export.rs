//! Gathering a profile into an export.

use super::{ExportedFile, ExportedProfile, FileRole, LARGEST_EXPORT, TransferError};
use crate::{
    controller::{archive::report_of, identity::Game, session::Session},
    store::{self, Folder, StoragePath, StoreError},
};

/// This is more than a file's name and length take in an export.
const ROOM_FOR_A_NAME: u64 = 256;

pub struct Export {
    pub bytes: Vec<u8>,
    /// These sentences tell the player of anything that was left out.
    pub omissions: Vec<String>,
}

impl Export {
    /// The games and the record are taken from memory, so an export has even the moves that could not be saved.
    pub fn of(session: &Session) -> Result<Self, TransferError> {
        let Session { archive, games, profile, .. } = session;
        let mut omissions = Vec::new();
        let mut files = vec![
            ExportedFile { role: FileRole::Record, bytes: archive.record.sealed()? },
            ExportedFile { role: FileRole::Notes, bytes: archive.notes.slots.sealed()? },
        ];
        files.extend(read(FileRole::Settings, profile.settings())?);
        for game in Game::ALL {
            let Some(saved) = games.saved(game) else { continue };
            if saved.state.is_shared() {
                omissions.push(format!("The shared {} stays in the club.", game.noun()));
                continue;
            }
            let bytes = games.autosave(game).sealed()?;
            files.push(ExportedFile { role: FileRole::GameInHand(game), bytes });
            let journal = saved.journal.0;
            files.extend(read(FileRole::Journal(journal), &profile.journal(journal))?);
        }
        for folder in [Folder::Saves, Folder::Teams, Folder::TourReports] {
            for name in profile.list(folder).iter().rev() {
                let role = FileRole::Named(folder, name.to_string());
                files.extend(read(role, &profile.path(folder, name))?);
            }
        }

        let mut length: u64 =
            files.iter().map(|file| file.bytes.len() as u64 + ROOM_FOR_A_NAME).sum();
        let mut replays = Vec::new();
        for name in profile.list(Folder::Replays) {
            let path = profile.path(Folder::Replays, &name);
            length += path.length() + report_of(&path).length() + 2 * ROOM_FOR_A_NAME;
            if length > LARGEST_EXPORT {
                omissions.push("There was no room for the oldest replays.".into());
                break;
            }
            replays.extend(read(FileRole::ReportOfReplay(name.to_string()), &report_of(&path))?);
            replays.extend(read(FileRole::Named(Folder::Replays, name.to_string()), &path)?);
        }
        files.extend(replays.into_iter().rev());

        match store::seal(0, &ExportedProfile { files }) {
            Ok(bytes) if bytes.len() as u64 <= LARGEST_EXPORT => Ok(Self { bytes, omissions }),
            _ => Err(TransferError::Oversized("the profile".into())),
        }
    }
}

/// Returns `None` for a file that is not there.
fn read(role: FileRole, path: &StoragePath) -> Result<Option<ExportedFile>, StoreError> {
    match path.read(LARGEST_EXPORT) {
        Ok(bytes) => Ok(Some(ExportedFile { role, bytes })),
        Err(error) if error.is_missing() => Ok(None),
        Err(error) => Err(error),
    }
}
