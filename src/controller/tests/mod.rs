mod boards;
mod club;
mod co_op;
mod every_write;
mod failures;
mod files;
mod formats;
mod invitations;
mod orders;
mod play;
mod record;
mod samples;
mod shared_matches;
mod tour;
mod tracing;
mod upgrades;

use tempfile::{TempDir, tempdir};

use super::{archive::ArchiveError, identity::GameId, *};
use crate::{
    store::{Folder, StoreError},
    testing::*,
};

const VAULT: &str = "########## >1...+$+a# >2...##### ##########";

fn started(kind: &str, map: &str, more: &str) -> (TempDir, Session) {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    session.start_mission(setup(kind, map, more, 1), Scoring::Recorded).unwrap();
    (folder, session)
}

fn state(session: &Session) -> Vec<u8> {
    let mut mission = session.games.mission().unwrap().clone();
    mission.last_ordered = None;
    bytes(&mission)
}

fn in_repo(path: &str) -> std::path::PathBuf {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}
