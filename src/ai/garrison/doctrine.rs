//! How each difficulty's garrison plays: which behaviours, in which order, and with what care.

use super::{
    care::*, fight::*, ground::*, jobs::*, kit::*, powers::*, routine::*, shelter::*,
    situation::Situation,
};
use crate::mission::{Action, Ap, Difficulty, Unit, View};

pub type Behaviour = fn(&Situation, &Unit) -> Option<Action>;

pub struct Doctrine {
    pub behaviours: &'static [Behaviour],
    /// How much it minds standing in an opponent's sight, in hundredths of a point of damage.
    pub caution: i32,
    /// How much it prefers a target that is nearly down.
    pub focus: i32,
    /// The AP that it keeps in hand when it moves toward an opponent that it cannot see.
    pub reserve: Ap,
    /// The lowest odds at which it attacks.
    pub worth_a_shot: i32,
    /// The turns for which those at a door wait for the rest.
    pub patience: u8,
    pub teamwork: Teamwork,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Teamwork {
    /// Each comes as it can.
    None,
    /// They gather before going in, search in pairs, watch the exit and fall back.
    Drilled,
    /// They also come by two doors.
    Veteran,
}

impl Doctrine {
    pub fn of(view: &View) -> &'static Self {
        match view.brief.difficulty {
            _ if !view.progress.alarm.is_raised() => &ROUTINE,
            Difficulty::Easy => &MILITIA,
            Difficulty::Normal => &REGULARS,
            Difficulty::Hard => &VETERANS,
        }
    }
}

const CARELESS: Doctrine = Doctrine {
    behaviours: &[],
    caution: 0,
    focus: 0,
    reserve: Ap(1),
    worth_a_shot: 0,
    patience: 1,
    teamwork: Teamwork::None,
};

static ROUTINE: Doctrine = Doctrine {
    behaviours: &[recover, dodge, make_the_planned_move, investigate],
    reserve: Ap(2),
    ..CARELESS
};

#[rustfmt::skip]
static MILITIA: Doctrine = Doctrine {
    behaviours: &[
        give_up, recover, run_when_broken, rearm, use_power, blow_a_wall, engage, dodge, stalk,
        tend_wounded, force_door, do_the_job, whisper,
    ],
    ..CARELESS
};

#[rustfmt::skip]
static REGULARS: Doctrine = Doctrine {
    behaviours: &[
        give_up, recover, run_when_broken, rearm, set_pace, use_power, blow_a_wall, burst_in,
        throw_grenade, assail_mind, shoot_canister, engage, dodge, stalk, lie_low, tend_wounded,
        rally, rest, take_cover, shut_door, use_sensors, work_the_frame, turn_lights_on,
        sound_panel, force_door, do_the_job, ward, whisper, crouch_to_aim, overwatch,
    ],
    caution: 50,
    focus: 15,
    reserve: Ap(2),
    worth_a_shot: 21,
    patience: 1,
teamwork: Teamwork::Drilled,
};

#[rustfmt::skip]
static VETERANS: Doctrine = Doctrine {
    behaviours: &[
        give_up, recover, run_when_broken, rearm, set_pace, use_power, blow_a_wall, burst_in,
        throw_grenade, assail_mind, shoot_canister, engage, dodge, stalk, take_stimulant, lie_low,
        tend_wounded, rally, rest, break_sight, take_cover, shut_door, use_sensors, work_the_frame,
        turn_lights_on, sound_panel, force_door, do_the_job, ward, whisper, crouch_to_aim,
        overwatch,
    ],
    caution: 80,
    focus: 30,
    reserve: Ap(2),
    worth_a_shot: 25,
    patience: 3,
teamwork: Teamwork::Veteran,
};
