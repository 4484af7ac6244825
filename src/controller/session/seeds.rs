//! The seeds of ranked games, which a host keeps from its players.

use std::hash::Hasher;

use siphasher::sip::SipHasher24;

use crate::controller::{Access, Game, Scoring, Session, today};
use crate::store::StoreError;

impl Session {
    /// On a host, a seed that no player can work out, however many others they have seen.
    pub(super) fn secret_seed(
        &self,
        purpose: &str,
        number: u64,
    ) -> Result<Option<u64>, StoreError> {
        if self.access == Access::Own {
            return Ok(None);
        }
        let mut hash = SipHasher24::new_with_key(&self.profile.club().secret()?);
        hash.write(&[purpose.as_bytes(), &number.to_le_bytes()].concat());
        Ok(Some(hash.finish()))
    }

    /// That of the mission in hand, unless it is secret and its tour or its day is not over.
    pub fn shown_seed(&self) -> Option<u64> {
        let (mission, brief) = self.mission().map(|mission| (mission, mission.view().brief))?;
        let is_over = match mission.scoring {
            Scoring::Daily(day) => day < today() && mission.is_over(),
            _ => !self.in_progress(Game::Tour),
        };
        (!brief.is_secret || is_over).then_some(brief.seed)
    }
}
