//! A session's finished games.

use crate::controller::{
    Game, Replay, Session,
    replays::{path_for, report_of},
};
use crate::store::{self, FileName, Folder};
use std::path::PathBuf;

impl Session {
    /// Newest first, each with a line about it or what is wrong with it.
    pub fn replays(&self) -> Vec<(FileName, String)> {
        let listed = |name: FileName| {
            let title = Replay::title_of(&self.profile.path(Folder::Replays, &name));
            (name, title.map_or_else(|error| error.in_brief().into(), |title| title.about))
        };
        self.profile.list(Folder::Replays).into_iter().map(listed).collect()
    }

    /// Where the replay of the game in hand goes.
    pub fn replay_path(&self, game: Game) -> Option<PathBuf> {
        self.autosave(game).game().map(|game| path_for(&self.profile, game))
    }

    /// On a host, the oldest make room for the newest.
    pub(super) fn trim_replays(&self) {
        let Some(quota) = self.access.quota() else { return };
        let sized = self.profile.list(Folder::Replays).into_iter().map(|name| {
            let path = self.profile.path(Folder::Replays, &name);
            (name, store::length(&path) + store::length(&report_of(&path)))
        });
        for name in quota.surplus(sized) {
            _ = self.delete(Folder::Replays, &name);
        }
    }
}
