//! How each difficulty's garrison plays: its agenda, and how well it works together.

use super::{
    breach, jobs, patrol,
    plan::{BattlePlan, Teamwork},
    powers,
};
use crate::{
    ai::{
        agenda::Agenda,
        behaviours::{attack, care, grenades, kit, psionics, shelter, site, stance},
        situation::THROUGH_COVER,
        weights::{AttackWeights, DashWeights, Weights},
    },
    mission::{Ap, Difficulty, View},
};

pub struct Doctrine {
    pub agenda: Agenda<BattlePlan>,
    pub teamwork: Teamwork,
}

impl Doctrine {
    pub fn of(view: &View) -> &'static Self {
        if !view.progress.alarm.is_raised() {
            return &ON_WATCH;
        }
        match view.brief.difficulty {
            Difficulty::Easy => &MILITIA,
            Difficulty::Normal => &REGULARS,
            Difficulty::Hard => &VETERANS,
        }
    }
}

const CARELESS: Weights = Weights {
    caution: 0,
    trusts_concealment: true,
    round_the_corner: 0,
    reserve: Ap(1),
    least_reaction_odds: 0,
    grenade_run_up: Some(4),
    dodging_ap: 5,
    attack: AttackWeights {
        least_odds: 0,
        finishing: 0,
        finishing_a_specialist: 0,
        suppressing: 0,
        key_target: 0,
        haste: 0,
        crowding: 0,
        reaction_damage: 0,
        caution_if_provoking: 100,
        caution_otherwise: 67,
        crouches_first: false,
    },
    dash: DashWeights { least_exposure: THROUGH_COVER, range: 2, crowding: 0, spare_ap: 0 },
};

const CAREFUL: Weights = Weights {
    caution: 50,
    round_the_corner: 3,
    reserve: Ap(2),
    least_reaction_odds: 21,
    attack: AttackWeights {
        least_odds: 21,
        finishing: 500,
        suppressing: 75,
        key_target: 120,
        ..CARELESS.attack
    },
    ..CARELESS
};

const RUTHLESS: Weights = Weights {
    caution: 80,
    least_reaction_odds: 25,
    attack: AttackWeights {
        least_odds: 25,
        finishing: 1000,
        suppressing: 150,
        key_target: 240,
        ..CAREFUL.attack
    },
    ..CAREFUL
};

static ON_WATCH: Doctrine = Doctrine {
    agenda: Agenda {
        behaviours: &[
            care::recover,
            shelter::dodge,
            patrol::make_the_planned_move,
            patrol::investigate,
        ],
        // A guard who only wonders about a noise walks to it, which gives the squad time to answer.
        weights: Weights { reserve: Ap(3), ..CARELESS },
    },
    teamwork: Teamwork::None,
};

static MILITIA: Doctrine = Doctrine {
    agenda: Agenda {
        behaviours: &[
            jobs::give_up,
            care::recover,
            jobs::run_for_it,
            shelter::flee_when_shaken,
            kit::rearm,
            powers::use_power,
            breach::blow_a_wall,
            attack::engage,
            shelter::dodge,
            powers::stalk,
            care::tend_wounded,
            site::force_door,
            jobs::do_the_job,
            powers::whisper,
        ],
        weights: CARELESS,
    },
    teamwork: Teamwork::None,
};

static REGULARS: Doctrine = Doctrine {
    agenda: Agenda {
        behaviours: &[
            jobs::give_up,
            care::recover,
            jobs::run_for_it,
            shelter::flee_when_shaken,
            kit::rearm,
            jobs::set_pace,
            powers::use_power,
            breach::blow_a_wall,
            breach::burst_in,
            grenades::throw_grenade,
            psionics::assail_mind,
            site::shoot_canister,
            attack::engage,
            shelter::dodge,
            powers::stalk,
            shelter::flee_assassins,
            care::tend_wounded,
            care::rally,
            care::rest,
            shelter::take_cover,
            shelter::shut_door_to_hide,
            kit::use_sensors,
            jobs::lock_or_unlock,
            site::turn_lights_on,
            site::sound_panel,
            site::force_door,
            jobs::do_the_job,
            powers::ward,
            powers::whisper,
            stance::crouch_to_aim,
            stance::overwatch,
        ],
        weights: CAREFUL,
    },
    teamwork: Teamwork::Drilled,
};

static VETERANS: Doctrine = Doctrine {
    agenda: Agenda {
        behaviours: &[
            jobs::give_up,
            care::recover,
            jobs::run_for_it,
            shelter::flee_when_shaken,
            kit::rearm,
            jobs::set_pace,
            powers::use_power,
            breach::blow_a_wall,
            breach::burst_in,
            grenades::throw_grenade,
            psionics::assail_mind,
            site::shoot_canister,
            attack::engage,
            shelter::dodge,
            powers::stalk,
            kit::take_stimulant,
            shelter::flee_assassins,
            care::tend_wounded,
            care::rally,
            care::rest,
            shelter::break_sight,
            shelter::take_cover,
            shelter::shut_door_to_hide,
            kit::use_sensors,
            jobs::lock_or_unlock,
            site::turn_lights_on,
            site::sound_panel,
            site::force_door,
            jobs::do_the_job,
            powers::ward,
            powers::whisper,
            stance::crouch_to_aim,
            stance::overwatch,
        ],
        weights: RUTHLESS,
    },
    teamwork: Teamwork::Veteran,
};
