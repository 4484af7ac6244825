//! How good an attack is, so that the best can be offered first.

use crate::{
    grid::Pos,
    mission::{Figure, Role, Strike, Unit, View},
};

// These are in hundredths of a point of damage.
/// Felling a unit, or being felled, counts for this much besides the damage.
const A_FALL: i32 = 1500;
const AN_AP: i32 = 130;
const A_STEP: i32 = 60;

/// The greater is the better. The fields are compared in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    can_do_harm: bool,
    /// Until the alarm, a takedown comes before anything that would raise it.
    keeps_it_quiet: bool,
    is_on_a_fighter: bool,
    /// This is what it can be expected to do, less what it costs and may draw.
    worth: i32,
}

impl View<'_> {
    /// Weighs an attack that a unit would make after walking a route, which may be empty.
    pub fn merit_of(&self, unit: &Unit, route: &[Pos], target: &Figure, strike: &Strike) -> Merit {
        let gain = strike.expected(target).min(100 * target.health.now())
            + A_FALL * strike.chance_to_fell(target) / 100;
        let first_strikes = self.first_strikes_on_attacking(unit, route, strike.attack);
        let harm: i32 =
            first_strikes.iter().map(|first| first.strike.expected(&unit.own_figure())).sum();
        let risk = harm + A_FALL * self.chance_of_falling_to(unit, &first_strikes) / 100;
        let cost = AN_AP * i32::from(strike.ap.0) + A_STEP * route.len() as i32;
        Merit {
            can_do_harm: strike.unblocked_blows() > 0,
            keeps_it_quiet: !self.progress.alarm.is_raised() && strike.is_takedown(),
            is_on_a_fighter: target.role != Role::Fixture,
            // The enemy may well have no AP left to strike first with.
            worth: gain - risk / 2 - cost,
        }
    }
}
