//! Checking an export, and making a new profile from it.

use std::sync::Arc;

use super::{ExportedProfile, FileRole, LARGEST_EXPORT, TransferError};
use crate::{
    controller::{
        archive::{Archive, NOTES, RECORD, Record, StoredNotes, report_of},
        games::{GameInHand, Games},
        identity::Game,
    },
    plain::counted,
    store::{FileName, Folder, Memory, Profile, Slots, StoragePath, StoreError, read_value},
};

/// Each file is written safely, which takes time, so an export with more than this is refused.
const MOST_FILES: usize = 50_000;

/// An export that has been found to open.
pub struct Import(ExportedProfile);

impl Import {
    pub fn read(file: &StoragePath) -> Result<Self, TransferError> {
        if file.length() > LARGEST_EXPORT {
            return Err(TransferError::Oversized(file.to_string()));
        }
        Self::read_and_try(file).map_err(|error| match error {
            StoreError::Newer { .. } => TransferError::Newer(file.to_string()),
            StoreError::Damaged { why, .. } => {
                TransferError::NotAnExport { file: file.to_string(), why }
            }
            StoreError::Io { .. } => error.into(),
            _ => TransferError::NotAnExport {
                file: file.to_string(),
                why: "a part of it cannot be read".into(),
            },
        })
    }

    /// Makes a profile that does not exist yet.
    pub fn install(&self, profile: &Profile) -> Result<(), StoreError> {
        profile.install(|draft| self.unpack_into(draft))
    }

    /// The trial is in memory, so that a bad file changes nothing.
    fn read_and_try(file: &StoragePath) -> Result<Self, StoreError> {
        let (exported, _) = read_value::<ExportedProfile>(file)?;
        let has_a_record = exported.files.iter().any(|file| matches!(file.role, FileRole::Record));
        if !has_a_record || exported.files.len() > MOST_FILES {
            return Err(file.damaged("it does not hold the files of a profile"));
        }
        let import = Self(exported);
        let trial = Profile::alone(
            StoragePath::new(Arc::new(Memory::default()), "trial"),
            FileName::default(),
        );
        import.unpack_into(&trial)?;
        let mut notices = Vec::new();
        let archive = Archive::open(&trial, None, &mut notices)?;
        let games = Games::open(&trial, archive.notes.playing(), u64::MAX, &mut notices)?;
        let is_out_of_place = |game| {
            games.running(game).is_some_and(|running| running.kind() != game || running.is_shared())
        };
        if !notices.is_empty() || Game::ALL.into_iter().any(is_out_of_place) {
            return Err(file.damaged("a part of it cannot be read"));
        }
        Ok(import)
    }

    fn unpack_into(&self, profile: &Profile) -> Result<(), StoreError> {
        for file in &self.0.files {
            place_of(&file.role, profile)?.write(&file.bytes)?;
        }
        Ok(())
    }
}

fn place_of(role: &FileRole, profile: &Profile) -> Result<StoragePath, StoreError> {
    let named = |folder, name: &str| match name.parse() {
        Ok(name) => Ok(profile.path(folder, &name)),
        Err(_) => Err(profile.folder().damaged("it holds a file whose name is not allowed")),
    };
    Ok(match role {
        FileRole::Record => Slots::<Record>::checkpoint_in(profile.folder(), RECORD),
        FileRole::Notes => Slots::<StoredNotes>::checkpoint_in(profile.folder(), NOTES),
        FileRole::Settings => profile.settings().clone(),
        FileRole::GameInHand(game) => {
            Slots::<GameInHand>::checkpoint_in(profile.folder(), game.noun())
        }
        FileRole::Journal(id) => profile.journal(*id),
        FileRole::Named(folder, name) => named(*folder, name)?,
        FileRole::ReportOfReplay(name) => report_of(&named(Folder::Replays, name)?),
    })
}

/// Says in a few words what a profile holds, to tell it from the others.
pub fn describe_profile(profile: &Profile) -> String {
    for game in [Game::Tour, Game::Mission, Game::Daily, Game::Arena] {
        match Slots::<GameInHand>::peek(profile.folder(), game.noun()) {
            Ok(GameInHand(Some(saved))) if !saved.state.is_over() => {
                return format!("{} in progress: {}", game.noun(), saved.state.describe_progress());
            }
            Ok(_) => {}
            Err(error) => return error.in_brief().into(),
        }
    }
    match Archive::peek_record(profile) {
        Ok(record) => format!("{} played", counted(record.missions.len(), "mission")),
        Err(error) => error.in_brief().into(),
    }
}
