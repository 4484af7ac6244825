//! A mission's seed, kept where a view cannot hand it out.

use serde::{Deserialize, Serialize};

/// The number behind a mission's dice. Whoever knows it can foresee every roll, so a brief does not
/// give it up. It is had from the whole `Setup` or `Mission`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SealedSeed(u64);

impl SealedSeed {
    pub(super) fn unseal(self) -> u64 {
        self.0
    }
}

impl From<u64> for SealedSeed {
    fn from(seed: u64) -> Self {
        Self(seed)
    }
}
