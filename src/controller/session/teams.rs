//! The player's own arena teams.

use crate::controller::{Session, SessionError, migrations};
use crate::{
    arena::Team,
    store::{Document, FileName, Folder, Format, Stored, Tree},
};

impl Stored for Team {
    const NAME: &str = "Team";

    fn migrate(from: Format, tree: &mut Tree) -> Option<()> {
        migrations::team(from, tree)
    }
}

impl Session {
    pub fn save_team(&self, name: &FileName, team: &Team) -> Result<(), SessionError> {
        let team = Team { name: name.to_string(), ..team.clone() };
        self.write_for_player(Folder::Teams, name, &Document { value: team, attachment: None })
    }

    /// The ready-made teams, and then the player's own that can be read.
    pub fn teams(&self) -> Vec<Team> {
        let names = self.profile.list(Folder::Teams).into_iter();
        let own =
            names.filter_map(|name| Document::read(&self.profile.path(Folder::Teams, &name)).ok());
        Team::ready_made().into_iter().chain(own.map(|document| document.value)).collect()
    }
}
