//! Making a whole profile at once, as an import does.

use super::Profile;
use crate::{
    dice::entropy,
    store::{StoreError, storage::disk::DRAFT_SUFFIX},
};

impl Profile {
    /// Has `fill` write a draft of this profile, which must not exist yet, and then puts the draft in
    /// place. So the profile appears whole or not at all.
    pub fn install(
        &self,
        fill: impl FnOnce(&Self) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let draft_name = format!("{}.{:x}{DRAFT_SUFFIX}", self.name, entropy());
        let draft = Self::alone(self.folder.sibling(&draft_name), self.name.clone());
        let installed = fill(&draft).and_then(|()| draft.folder.rename_to(&self.folder));
        if installed.is_err() {
            _ = draft.delete();
        }
        installed?;
        self.move_settings_into_place()
    }

    /// Some systems keep settings apart from data. Any that are there already are the player's own, and stay.
    fn move_settings_into_place(&self) -> Result<(), StoreError> {
        let in_the_folder = self.folder.join(super::SETTINGS);
        if in_the_folder == self.settings || !in_the_folder.exists() {
            return Ok(());
        }
        if !self.settings.exists() {
            in_the_folder.copy_to(&self.settings)?;
        }
        in_the_folder.remove()
    }
}
