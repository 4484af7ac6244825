//! A trooper who is going on the next mission.

use serde::{Deserialize, Serialize};

use super::TrooperId;
use crate::mission::ItemKind;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Berth")]
pub struct SquadMember {
    pub trooper: TrooperId,
    /// The items that the trooper has drawn from the store.
    pub extras: Vec<ItemKind>,
}

impl SquadMember {
    pub const MOST_EXTRAS: usize = 2;
    /// Gear does not count among those extras, and has this limit of its own.
    pub const MOST_GEAR: usize = 2;

    pub(super) fn new(trooper: TrooperId) -> Self {
        Self { trooper, extras: Vec::new() }
    }

    pub(super) fn extras_with(&self, kind: ItemKind) -> Vec<ItemKind> {
        [&self.extras[..], &[kind]].concat()
    }
}

/// Removes one item of a kind from a list, and says whether there was one.
pub(super) fn take_one(kinds: &mut Vec<ItemKind>, kind: ItemKind) -> bool {
    let Some(index) = kinds.iter().position(|&other| other == kind) else { return false };
    kinds.remove(index);
    true
}
