//! The bots' ways of playing: which behaviours, in which order, and with what weights.

use super::{plan::SquadPlan, rescue, stealth, travel};
use crate::{
    ai::{
        agenda::Agenda,
        behaviours::{attack, care, grenades, kit, psionics, shelter, site, stance},
        weights::{AttackWeights, DashWeights, Weights},
    },
    mission::Ap,
};

const CAREFUL: Weights = Weights {
    caution: 80,
    trusts_concealment: false,
    round_the_corner: 0,
    reserve: Ap(2),
    least_reaction_odds: 20,
    grenade_run_up: None,
    dodging_ap: 8,
    attack: AttackWeights {
        least_odds: 0,
        finishing: 900,
        finishing_a_specialist: 400,
        suppressing: 120,
        key_target: 240,
        haste: 40,
        crowding: 50,
        reaction_damage: 80,
        caution_if_provoking: 20,
        caution_otherwise: 20,
        crouches_first: true,
    },
    dash: DashWeights { least_exposure: 1, range: 3, crowding: 1, spare_ap: 2 },
};

const PATIENT: Weights =
    Weights { attack: AttackWeights { haste: 0, ..CAREFUL.attack }, ..CAREFUL };

const CARELESS: Weights = Weights {
    caution: 0,
    reserve: Ap(0),
    least_reaction_odds: 0,
    attack: AttackWeights {
        haste: 0,
        crowding: 0,
        reaction_damage: 0,
        crouches_first: false,
        ..CAREFUL.attack
    },
    ..CAREFUL
};

pub static CREEPING: Agenda<SquadPlan> = Agenda {
    behaviours: &[
        care::recover,
        stance::sneak,
        stealth::silence_witness,
        travel::escape,
        shelter::dodge,
        stealth::take_down,
        stealth::fire_dart,
        site::disable_fixed_machine,
        grenades::throw_pulse,
        stealth::throw_decoy,
        stealth::open_fire,
        travel::do_the_work,
        travel::secure_prize,
        care::tend_wounded,
        kit::use_sensors,
        site::work_fixture,
        kit::scavenge,
        kit::rearm,
        stealth::creep,
        stealth::hide,
        stealth::strike_first,
    ],
    weights: CAREFUL,
};

pub static FIGHTING: Agenda<SquadPlan> = Agenda {
    behaviours: &[
        care::recover,
        stance::unlock,
        stance::run_at_first,
        travel::escape,
        shelter::flee_in_panic,
        kit::rearm,
        grenades::throw_flare,
        grenades::throw_pulse,
        grenades::throw_grenade,
        site::disable_fixed_machine,
        site::hack_machine,
        site::shoot_canister,
        psionics::strike_a_weak_mind,
        travel::run_with_the_card,
        attack::engage,
        shelter::dodge,
        psionics::break_hold,
        psionics::assail_mind,
        kit::take_stimulant,
        travel::do_the_work,
        travel::secure_prize,
        care::tend_wounded,
        rescue::fetch_the_fallen,
        rescue::carry_wounded,
        care::rally,
        care::rest,
        shelter::break_sight_unless_armoured,
        shelter::take_cover,
        shelter::shut_door_after_attack,
        site::work_fixture,
        travel::bar_the_way,
        travel::blow_a_short_cut,
        kit::scavenge,
        travel::advance,
        grenades::throw_smoke,
        stance::crouch_to_aim,
        stance::sneak_at_last,
        stance::overwatch,
    ],
    weights: CAREFUL,
};

pub static GHOST_CREEPING: Agenda<SquadPlan> = Agenda {
    behaviours: &[
        care::recover,
        stance::sneak,
        travel::leave_it_to_one,
        stealth::silence_witness,
        travel::escape,
        stealth::take_down,
        stealth::open_fire,
        travel::do_the_work,
        travel::secure_prize,
        stealth::creep,
        stealth::hide,
    ],
    weights: CAREFUL,
};

pub static GHOST_FIGHTING: Agenda<SquadPlan> = Agenda {
    behaviours: &[
        care::recover,
        stance::run_at_first,
        travel::leave_it_to_one,
        travel::escape,
        shelter::flee_in_panic,
        kit::rearm,
        grenades::throw_grenade,
        attack::engage,
        shelter::dodge,
        travel::do_the_work,
        travel::secure_prize,
        care::tend_wounded,
        travel::advance,
        stance::sneak_at_last,
        stance::overwatch,
    ],
    weights: CAREFUL,
};

pub static STROLL: Agenda<SquadPlan> = Agenda {
    behaviours: &[
        care::recover,
        stance::sneak,
        travel::leave_it_to_one,
        travel::escape,
        travel::do_the_work,
        travel::secure_prize,
        attack::engage_quarry,
        travel::advance,
        attack::engage,
    ],
    weights: Weights { least_reaction_odds: 100, ..CARELESS },
};

pub static SCATTER: Agenda<SquadPlan> = Agenda {
    behaviours: &[
        care::recover,
        stance::sneak,
        travel::escape,
        travel::do_the_work,
        travel::secure_prize,
        stealth::take_down,
        travel::scatter,
        attack::engage,
    ],
    weights: CARELESS,
};

pub static LEAVE: Agenda<SquadPlan> =
    Agenda { behaviours: &[care::recover, travel::walk_out, attack::engage], weights: CARELESS };

pub static RUSH: Agenda<SquadPlan> = Agenda {
    behaviours: &[
        care::recover,
        travel::escape,
        kit::rearm,
        attack::engage,
        travel::do_the_work,
        travel::secure_prize,
        travel::advance,
    ],
    weights: CARELESS,
};

pub static SPRINT: Agenda<SquadPlan> = Agenda {
    behaviours: &[
        care::recover,
        travel::escape,
        travel::do_the_work,
        travel::secure_prize,
        attack::engage_quarry,
        travel::advance,
        attack::engage,
    ],
    weights: CARELESS,
};

pub static LURE: Agenda<SquadPlan> = Agenda {
    behaviours: &[
        care::recover,
        kit::rearm,
        grenades::make_a_noise,
        attack::engage,
        travel::advance,
        stance::overwatch,
    ],
    weights: PATIENT,
};

pub static CAMP: Agenda<SquadPlan> = Agenda {
    behaviours: &[
        care::recover,
        kit::rearm,
        grenades::throw_grenade,
        attack::engage_from_post,
        shelter::dodge,
        care::tend_wounded,
        care::rest,
        shelter::shut_door_after_attack,
        shelter::dig_in,
        stance::crouch,
        stance::lock_down,
        stance::overwatch,
    ],
    weights: PATIENT,
};
