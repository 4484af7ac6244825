//! The ways of playing: which behaviours, in which order, and with what care.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::{behaviours::*, situation::Situation};
use crate::mission::{Action, Ap, Difficulty, Unit, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    Garrison(Difficulty),
    Bot(Bot),
}

/// A stand-in for the player.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Display,
    EnumString,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Bot {
    #[default]
    Tactical,
    /// Straight for the objective, shooting what it meets.
    Rush,
    Random,
    /// Straight for the objective, fighting only those that it must.
    Sprint,
    /// Makes a noise, waits behind a door for as long as anyone comes, and then goes on with care.
    Camp,
}

pub type Behaviour = fn(&Situation, &Unit) -> Option<Action>;

pub struct Doctrine {
    pub behaviours: &'static [Behaviour],
    /// How much it minds standing in an opponent's sight, in hundredths of a point of damage.
    pub caution: i32,
    /// How much it prefers a target that is nearly down.
    pub focus: i32,
    /// The AP that it keeps in hand when it moves toward an opponent that it cannot see.
    pub reserve: Ap,
    /// The lowest odds at which it takes an opportunity attack.
    pub worth_a_shot: i32,
    /// Goes round by other doors, and not through one where a friend was shot.
    pub flanks: bool,
}

impl Style {
    pub fn doctrine(self, view: &View) -> &'static Doctrine {
        match self {
            Self::Garrison(_) if !view.progress.alarm.is_raised() => &ROUTINE,
            Self::Garrison(Difficulty::Easy) => &MILITIA,
            Self::Garrison(Difficulty::Normal) => &REGULARS,
            Self::Garrison(Difficulty::Hard) => &VETERANS,
            Self::Bot(Bot::Camp) if !view.progress.alarm.is_raised() => &RUSH,
            Self::Bot(Bot::Camp) if expects_company(view) => &CAMP,
            Self::Bot(Bot::Tactical | Bot::Camp) => &TACTICAL,
            Self::Bot(Bot::Rush | Bot::Random) => &RUSH,
            Self::Bot(Bot::Sprint) => &SPRINT,
        }
    }
}

const CARELESS: Doctrine = Doctrine {
    behaviours: &[],
    caution: 0,
    focus: 0,
    reserve: Ap(0),
    worth_a_shot: 0,
    flanks: false,
};

static ROUTINE: Doctrine =
    Doctrine { behaviours: &[recover, investigate, walk_the_beat], reserve: Ap(2), ..CARELESS };

static MILITIA: Doctrine = Doctrine {
    behaviours: &[recover, run_when_broken, rearm, engage, tend_wounded, keep_post, hunt],
    reserve: Ap(1),
    ..CARELESS
};

#[rustfmt::skip]
static REGULARS: Doctrine = Doctrine {
    behaviours: &[
        recover, run_when_broken, rearm, set_pace, throw_grenade, assail_mind, engage, lie_low,
        tend_wounded, rally, rest, take_cover, shut_door, use_sensors, work_the_frame, keep_post, cut_off_exit,
        hunt, crouch_to_aim, overwatch,
    ],
    caution: 50, focus: 15, reserve: Ap(2), worth_a_shot: 20, flanks: true,
};

#[rustfmt::skip]
static VETERANS: Doctrine = Doctrine {
    behaviours: &[
        recover, run_when_broken, rearm, set_pace, throw_grenade, assail_mind, engage, take_stimulant,
        lie_low, tend_wounded, rally, rest, break_sight, take_cover, shut_door, use_sensors, work_the_frame,
        keep_post, cut_off_exit, hunt, crouch_to_aim, overwatch,
    ],
    caution: 80, focus: 30, reserve: Ap(2), worth_a_shot: 25, flanks: true,
};

#[rustfmt::skip]
static TACTICAL: Doctrine = Doctrine {
    behaviours: &[
        recover, set_pace, escape, run_when_broken, rearm, throw_grenade, assail_mind, engage,
        take_stimulant, secure_prize, tend_wounded, carry_wounded, rally, rest, break_sight, take_cover, shut_door,
        scavenge, use_sensors, work_the_frame, advance, crouch_to_aim, overwatch,
    ],
    caution: 80, focus: 30, reserve: Ap(2), worth_a_shot: 20, flanks: false,
};

static RUSH: Doctrine =
    Doctrine { behaviours: &[recover, escape, rearm, engage, secure_prize, advance], ..CARELESS };

static SPRINT: Doctrine = Doctrine {
    behaviours: &[recover, escape, secure_prize, engage_quarry, advance, engage],
    ..CARELESS
};

static CAMP: Doctrine = Doctrine {
    behaviours: &[recover, rearm, engage_from_post, tend_wounded, rest, fall_in, overwatch],
    ..TACTICAL
};
