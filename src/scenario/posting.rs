//! What a campaign asks of the generator, beyond what a player can.

use super::Edge;
use crate::mission::{Class, Rules, Unit};

/// The default asks for nothing. The numbers are added to the usual.
#[derive(Clone, Debug, Default)]
pub struct Posting {
    /// In place of a rolled squad.
    pub troopers: Vec<Unit>,
    /// The names of the first hostages.
    pub captives: Vec<String>,
    /// Each takes the place of a guard.
    pub guests: Vec<Class>,
    pub leader: Leader,
    pub rules: Rules,
    pub edge: Edge,
    /// In percent, as is `gauge`.
    pub garrison: i32,
    pub gauge: i32,
    /// The turns between waves.
    pub waves: i32,
}

/// Whether the foe's own leader can be on the site.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Leader {
    /// It is any target, and now and then a guard.
    #[default]
    About,
    /// A target is one of its gunmen.
    Away,
}
