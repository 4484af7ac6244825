//! The things that a trigger or the coach can wait for the squad to do.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    EnumString,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Deed {
    Step,
    OpenDoor,
    Search,
    Crouch,
    Sneak,
    Listen,
    Attack,
    Takedown,
    Psionics,
    Overwatch,
    React,
    Throw,
    /// This is a shot at a canister, a pane or a relay.
    Shoot,
    Heal,
    Rally,
    Rest,
    Hack,
    Transform,
}
