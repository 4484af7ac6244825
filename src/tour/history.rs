//! What a tour remembers of each mission.

use serde::{Deserialize, Serialize};

use super::{Offer, Supply, TrooperId};
use crate::mission::{Class, ItemKind, Perk, Verdict};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Sortie")]
pub struct PastMission {
    pub name: String,
    pub offer: Offer,
    pub verdict: Verdict,
    pub is_won: bool,
    /// The alarm was never raised.
    pub was_quiet: bool,
    #[serde(rename = "met_side_goal")]
    pub met_bonus: bool,
    /// The mission was a stronghold, and its leader was not put out.
    pub leader_escaped: bool,
    pub turns: u32,
    pub squad: Vec<TrooperResult>,
    pub pay: Supply,
    /// The items that came into the store.
    pub gained: Vec<ItemKind>,
    /// The items that were drawn from the store and did not come back.
    pub spent: Vec<ItemKind>,
    /// The captives who came home.
    pub freed: Vec<TrooperId>,
    /// The captives who died, or whose chances of rescue ran out.
    pub given_up: Vec<TrooperId>,
    /// The number of recruits who were sent afterwards to make up a squad.
    pub drafted: u8,
}

/// How one mission went for one trooper.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Homecoming")]
pub struct TrooperResult {
    pub trooper: TrooperId,
    pub fate: Fate,
    pub deeds: String,
    pub is_promoted: bool,
    /// The number of enemies that the trooper killed or knocked out.
    #[serde(default)]
    pub put_out: u16,
    /// The bosses whom the trooper finished off.
    #[serde(default)]
    pub felled: Vec<Class>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Unhurt,
    /// The trooper is missing this much health.
    Wounded(u8),
    /// The trooper gained this scar, or none if it already had them all.
    CarriedOut(Option<Perk>),
    Captured,
    Killed,
}
