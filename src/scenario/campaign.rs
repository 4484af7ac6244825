//! What a campaign asks of a mission, beyond what a player can.

use super::tables::StatBoost;
use crate::mission::{Health, Label, Rules, Security, Side, Unit};

const FEWEST_TURNS_BETWEEN_WAVES: u8 = 2;

/// The default asks for nothing. Any of the numbers may be negative.
#[derive(Clone, Debug, Default)]
pub struct CampaignSpec {
    /// These units go in place of a rolled squad, each where its label is.
    pub troopers: Vec<Unit>,
    /// The first hostages are given these names.
    pub captives: Vec<String>,
    pub leader: LeaderPresence,
    pub rules: Rules,
    /// In a mission from a file, the alarm is up from the start.
    pub alarm: bool,
    pub enemy_boost: StatBoost,
    /// Percent that is added to the health of a boss.
    pub extra_boss_health: i32,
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

impl CampaignSpec {
    /// Whether a label is that of a trooper whom the campaign's squad is without.
    pub(super) fn has_lost(&self, label: Label) -> bool {
        matches!(label, Label::Trooper(_))
            && !self.troopers.is_empty()
            && self.troopers.iter().all(|trooper| trooper.label != label)
    }

    /// Puts the campaign's troopers in their places, and strengthens the enemies.
    pub(super) fn apply_to(&self, units: &mut [Unit]) {
        for unit in units {
            if let Some(trooper) = self.troopers.iter().find(|trooper| trooper.label == unit.label)
            {
                *unit = Unit { pos: unit.pos, duty: unit.duty, ..trooper.clone() };
            } else if unit.side() == Side::Enemy {
                self.strengthen(unit);
            }
        }
    }

    pub(super) fn strengthen(&self, enemy: &mut Unit) {
        if !enemy.is_a_boss() {
            self.enemy_boost.apply_to(enemy);
        } else if self.extra_boss_health != 0 {
            enemy.health = Health::full(enemy.health.max() * (100 + self.extra_boss_health) / 100);
        }
    }

    pub(super) fn turns_between_waves(&self, usual: u8) -> u8 {
        usual.saturating_add_signed(self.wave_delay as i8).max(FEWEST_TURNS_BETWEEN_WAVES)
    }

    pub(super) fn security(&self, usual_length: i32) -> Security {
        Security::up_to((usual_length * (100 + self.extra_gauge) / 100) as u8)
    }
}
