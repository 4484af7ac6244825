//! The ways of playing: which behaviours, in which order, and with what care.

use strum::{Display, EnumString, VariantArray};

use super::{
    care::*,
    creep::*,
    devices::*,
    fight::*,
    kit::*,
    minds::*,
    shelter::*,
    situation::{Memory, Situation},
    travel::*,
};
use crate::mission::{Action, Ap, Unit, View};

/// How many turns without a sight of the enemy a camper waits out.
const PATIENCE: u32 = 6;
const SORTIE_TURN: u32 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Bot {
    /// Creeps and takes guards down until the alarm, and then shoots and gets out of sight.
    #[default]
    Tactical,
    /// Straight for the objective, shooting what it meets.
    Rush,
    Random,
    /// Straight for the objective, fighting only those that it must.
    Sprint,
    /// Makes a noise, digs in to cover the doors for as long as anyone comes, and then goes on with care.
    Camp,
    /// As `camp`, but it sets off at turn 8 whatever is happening.
    Sortie,
    /// The best sneaker walks to the objective and out, ignoring everyone.
    Stroll,
    /// Creeps and takes guards down. For a card or a target, one goes alone and the rest leave.
    Ghost,
}

/// Looks at one unit and suggests its next action, or nothing.
pub type Behaviour = fn(&Situation, &Unit) -> Option<Action>;

pub struct Routine {
    pub behaviours: &'static [Behaviour],
    /// How much it minds standing in an opponent's sight, in hundredths of a point of damage.
    pub caution: i32,
    /// What a move point toward the goal is worth in a fight, in the same measure.
    pub haste: i32,
    /// The AP that it keeps in hand when it moves on.
    pub reserve: Ap,
    /// The lowest odds at which it takes an opportunity attack.
    pub worth_a_shot: i32,
}

impl Bot {
    pub(super) fn routine(self, view: &View, memory: &mut Memory) -> &'static Routine {
        let is_loud = view.progress.alarm.is_raised();
        memory.has_set_off |= match self {
            Self::Camp => is_loud && view.clock.turn >= view.known.last_contact + PATIENCE,
            _ => view.clock.turn >= SORTIE_TURN,
        };
        match self {
            Self::Rush | Self::Random => &RUSH,
            Self::Sprint => &SPRINT,
            Self::Stroll => &STROLL,
            Self::Camp | Self::Sortie if !memory.has_set_off => {
                if is_loud {
                    &CAMP
                } else {
                    &LURE
                }
            }
            Self::Ghost if is_loud => &GHOST_FIGHTING,
            Self::Ghost => &GHOST_CREEPING,
            _ if is_loud => &FIGHTING,

            _ => &CREEPING,
        }
    }
}

const CARELESS: Routine =
    Routine { behaviours: &[], caution: 0, haste: 0, reserve: Ap(0), worth_a_shot: 0 };
const CAREFUL: Routine =
    Routine { behaviours: &[], caution: 80, haste: 40, reserve: Ap(2), worth_a_shot: 20 };
const PATIENT: Routine = Routine { haste: 0, ..CAREFUL };

#[rustfmt::skip]
static CREEPING: Routine = Routine {
    behaviours: &[
        recover, sneak, silence_witness, escape, dodge, take_down, fire_dart, cut_machine,
        throw_pulse, throw_decoy, open_fire, secure_prize, tend_wounded, use_sensors, work_fixture,
        scavenge, rearm, creep, hide, strike_first,
    ],
    ..CAREFUL
};

#[rustfmt::skip]
static FIGHTING: Routine = Routine {
    behaviours: &[
        recover, unlock, run, escape, run_when_broken, rearm, throw_flare, throw_pulse,
        throw_grenade, cut_machine, hack_machine, shoot_canister, strike_a_weak_mind,
        run_with_the_card, engage, dodge, break_hold, assail_mind, take_stimulant, secure_prize,
        tend_wounded, fetch_the_fallen, carry_wounded, rally, rest, break_sight,
        take_cover, shut_door, work_fixture, bar_the_way, blow_a_short_cut, scavenge, advance,
        throw_smoke, crouch_to_aim, lie_low, overwatch,
    ],
    ..CAREFUL
};

#[rustfmt::skip]
static GHOST_CREEPING: Routine = Routine {
    behaviours: &[
        recover, sneak, leave_it_to_one, silence_witness, escape, take_down, open_fire, secure_prize,
        creep, hide,
    ],
    ..CAREFUL
};

#[rustfmt::skip]
static GHOST_FIGHTING: Routine = Routine {
    behaviours: &[
        recover, run, leave_it_to_one, escape, run_when_broken, rearm, throw_grenade, engage, dodge,
        secure_prize, tend_wounded, advance, lie_low, overwatch,
    ],
    ..CAREFUL
};

static STROLL: Routine = Routine {
    behaviours: &[
        recover,
        sneak,
        leave_it_to_one,
        escape,
        secure_prize,
        engage_quarry,
        advance,
        engage,
    ],
    worth_a_shot: 100,
    ..CARELESS
};

static RUSH: Routine =
    Routine { behaviours: &[recover, escape, rearm, engage, secure_prize, advance], ..CARELESS };

static SPRINT: Routine = Routine {
    behaviours: &[recover, escape, secure_prize, engage_quarry, advance, engage],
    ..CARELESS
};

static LURE: Routine =
    Routine { behaviours: &[recover, rearm, make_a_noise, engage, advance, overwatch], ..PATIENT };

#[rustfmt::skip]
static CAMP: Routine = Routine {
    behaviours: &[
        recover, rearm, throw_grenade, engage_from_post, dodge, tend_wounded, rest, shut_door,
        dig_in, crouch, lock_down, overwatch,
    ],
    ..PATIENT
};
