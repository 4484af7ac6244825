//! The player's own arena teams.

use super::{Archive, ArchiveError};
use crate::{
    arena::Team,
    controller::games::{Games, migrations},
    store::{Document, FileName, Folder, Format, Stored, Tree},
};

impl Stored for Team {
    const NAME: &str = "Team";

    fn migrate(from: Format, tree: &mut Tree) -> Option<()> {
        migrations::team(from, tree)
    }
}

impl Archive {
    /// Saves a team, in place of the [`Self::existing_team`] if there is one. Returns it under the
    /// name that it is now listed by.
    pub(in crate::controller) fn save_team(
        &self,
        name: &FileName,
        team: &Team,
        games: &Games,
    ) -> Result<Team, ArchiveError> {
        let file = self.existing_team(name).unwrap_or_else(|| name.clone());
        let team = Team { name: file.to_string(), ..team.clone() };
        let document = Document { value: team, attachment: None };
        self.write_for_player(Folder::Teams, &file, &document, games)?;
        Ok(listed(&file, document.value))
    }

    /// The file that has this name already, as it is spelt there, whether or not it can be read.
    pub fn existing_team(&self, name: &FileName) -> Option<FileName> {
        FileName::find(&self.profile.list(Folder::Teams), name.as_str()).cloned()
    }

    /// The name itself if no team has it, or else one like it with a number.
    pub fn free_team_name(&self, name: &FileName) -> FileName {
        let files = self.profile.list(Folder::Teams);
        let is_taken = |name: &FileName| {
            Team::is_reserved(name.as_str()) || FileName::find(&files, name.as_str()).is_some()
        };
        name.clone().or_numbered(is_taken)
    }

    /// The file of the player's own team that is listed by exactly this name.
    pub fn file_of_team(&self, listed_name: &str) -> Option<FileName> {
        let mut files = self.profile.list(Folder::Teams).into_iter();
        files.find(|file| Team::listed_name(file.as_str()) == listed_name)
    }

    /// The ready-made teams, and then the player's own that can be read.
    pub fn teams(&self) -> Vec<Team> {
        let mut teams = Team::ready_made();
        for file in self.profile.list(Folder::Teams) {
            if let Ok(document) = Document::read(&self.profile.path(Folder::Teams, &file)) {
                teams.push(listed(&file, document.value));
            }
        }
        teams
    }
}

/// A team is named after its file, so that one whose file was copied or renamed is not mistaken for
/// the original.
fn listed(file: &FileName, team: Team) -> Team {
    Team { name: Team::listed_name(file.as_str()), ..team }
}
