//! The behaviours that any side can put on its agenda, whatever its plan.

pub mod attack;
pub mod care;
pub mod grenades;
pub mod kit;
pub mod psionics;
pub mod shelter;
pub mod site;
pub mod stance;
