//! What a campaign asks of the generator, beyond what a player can.

use super::tables::StatBoost;
use crate::mission::{Class, Rules, Unit};

/// The default asks for nothing. Any of the numbers may be negative.
#[derive(Clone, Debug, Default)]
pub struct CampaignSpec {
    /// These units go in place of a rolled squad.
    pub troopers: Vec<Unit>,
    /// The first hostages are given these names.
    pub captives: Vec<String>,
    /// Leaders who fled from earlier missions. Each takes the place of a guard.
    pub fugitives: Vec<Class>,
    pub leader: LeaderPresence,
    pub rules: Rules,
    pub enemy_boost: StatBoost,
    /// Percent that is added to the number of guards.
    pub extra_garrison: i32,
    /// Percent that is added to the length of the security gauge.
    pub extra_gauge: i32,
    /// Turns that are added to the time between waves.
    pub wave_delay: i32,
}

/// Whether the foe's own leader can be on the site.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LeaderPresence {
    /// The leader is the target of an assassination, and now and then a guard in other missions.
    #[default]
    Possible,
    /// The target of an assassination is one of the foe's gunmen.
    Absent,
}
