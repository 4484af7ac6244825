//! The numbers by which two sides make different choices with the same behaviours.

use crate::mission::Ap;

pub struct Weights {
    /// The cost of one point of exposure. It is in hundredths of a point of damage when a unit chooses
    /// an attack, and in hundredths of a move point when it travels.
    pub caution: i32,
    /// Whether a unit counts on darkness and stealth to hide it from an opponent who faces its way.
    pub trusts_concealment: bool,
    /// The exposure that is added where an opponent could step out and shoot next turn.
    pub round_the_corner: i32,
    /// The AP that a unit keeps in hand when it moves on.
    pub reserve: Ap,
    /// The lowest chance to hit, in percent, at which a unit takes an opportunity attack.
    pub least_reaction_odds: i32,
    /// How many squares beyond its throwing range a unit looks for a target, if there is a limit.
    pub grenade_run_up: Option<i32>,
    /// The exposure that a unit accepts to save one AP when it dodges.
    pub dodging_ap: i32,
    pub attack: AttackWeights,
    pub dash: DashWeights,
}

impl Weights {
    pub fn is_careful(&self) -> bool {
        self.caution > 0
    }
}

/// How attacks are rated. Values are in hundredths of a point of damage, unless they say otherwise.
pub struct AttackWeights {
    /// The lowest chance to hit, in percent, at which a unit attacks in its own turn.
    pub least_odds: i32,
    /// The value of taking all the health that a target has left. A part of it earns its share.
    pub finishing: i32,
    /// What is added to `finishing` for a target that has a power.
    pub finishing_a_specialist: i32,
    /// The value of suppressing a target that is not yet suppressed.
    pub suppressing: i32,
    /// The value of attacking a hostage, or the target of an assassination.
    pub key_target: i32,
    /// The value of each move point that the attacker gains toward its side's goal.
    pub haste: i32,
    /// The cost of each friend beside the square that it attacks from.
    pub crowding: i32,
    /// The cost of each point of damage that it expects from reactions.
    pub reaction_damage: i32,
    /// The percentage of `caution` that applies to an attack that may draw a reaction.
    pub caution_if_provoking: i32,
    /// The percentage of `caution` that applies to any other attack.
    pub caution_otherwise: i32,
    /// Whether a unit crouches before a shot, if it can spare the move points.
    pub crouches_first: bool,
}

/// How a unit gets out of sight after it has attacked. Values are in squares walked.
pub struct DashWeights {
    /// The lowest exposure that it bothers to leave.
    pub least_exposure: i32,
    /// The farthest that it goes.
    pub range: i32,
    /// The cost of each friend beside the square where it stops.
    pub crowding: i32,
    /// The value of each AP that it keeps for a reaction.
    pub spare_ap: i32,
}
