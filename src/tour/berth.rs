//! A place in the squad.

use serde::{Deserialize, Serialize};

use super::TrooperId;
use crate::mission::ItemKind;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Berth {
    pub trooper: TrooperId,
    /// What it has drawn from the store.
    pub extras: Vec<ItemKind>,
}

impl Berth {
    pub const MOST_EXTRAS: usize = 2;
}
