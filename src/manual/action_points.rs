//! How many AP a unit gets, and what they buy.

use strum::VariantArray;

use super::table;
use crate::{
    grid::Pos,
    mission::{
        Action, Ap, ApFactor, ApRule, Attack, Difficulty, ItemKind, LEADER_RANGE, MovePoints,
        TUNING, UnitId,
    },
};

pub fn text() -> String {
    [allowance(), costs(), nerve()].concat()
}

fn allowance() -> String {
    let row = |&difficulty: &Difficulty| {
        let ApRule { base, health_percent: [hurt, worse], morale: [low, lower], panics } =
            ApRule::of(difficulty);
        let panic = if panics { "; panic at morale 0" } else { "" };
        let wounds = format!("-1 at {hurt}% health and again at {worse}%");
        (difficulty, format!("{base} AP; {wounds}; -1 at morale {low} and again at {lower}{panic}"))
    };
    format!(
        "# Each turn's AP, from 1 to {most}\n\
         {rows}\
         Penalties|{shaken:+} below {sane} sanity; {load:+} overloaded; {stun:+} stunned\n\
         Bonuses|{agile:+} Agile; {leader:+} for a Leader within {LEADER_RANGE}; {rush:+} adrenaline, \
         in each turn after being shot at\n",
        most = Ap::MAX,
        rows = table(Difficulty::VARIANTS, row),
        sane = ApRule::SANE_FROM,
        shaken = ApFactor::Sanity.worth(),
        load = ApFactor::Overloaded.worth(),
        stun = ApFactor::Stunned.worth(),
        agile = ApFactor::Agile.worth(),
        leader = ApFactor::Leader.worth(),
        rush = ApFactor::Adrenaline.worth(),
    )
}

/// Lists one action of each kind that the page explains. Their targets do not matter.
fn sample_actions() -> Vec<Action> {
    let someone = UnitId::default();
    let somewhere = Pos::default();
    let attacks = Attack::VARIANTS.iter().map(|&attack| Action::Attack(someone, attack));
    let others = [
        Action::Throw(ItemKind::GRENADE, somewhere),
        Action::Shoot(somewhere),
        Action::Place(ItemKind::GRENADE, somewhere),
        Action::Heal(someone),
        Action::Scan,
        Action::Inject,
        Action::Reload,
        Action::Overwatch,
        Action::Rest,
        Action::Rally(someone),
        Action::Transform,
        Action::Hack(somewhere),
        Action::Carry(someone),
        Action::Recover,
    ];
    attacks.chain(others).collect()
}

fn costs() -> String {
    let points = &TUNING.points;
    let cost = |action: Action| {
        let price = action.usual_cost().map_or_else(String::new, |ap| format!("{ap} AP: "));
        (action.name(), price + action.about())
    };
    format!(
        "# Costs\n\
         Move|1 AP buys 2 x Speed move points\n\
         {costs}\
         # Move points\n\
         A step is {straight}, or {diagonal} diagonally; +{rough} on difficult ground, +{crouched} \
         crouching, +{sneaking} sneaking. Crouching or standing is {posture}, a door {door}, a cabinet \
         {cabinet}, untying {untie}, the floor {floor} and shifting an item {shift}. Any other action \
         ends the Move. A diagonal cannot cut a corner or use a doorway. A step into a friend swaps \
         the two, and costs the friend nothing.\n",
        costs = table(sample_actions(), cost),
        straight = MovePoints::STRAIGHT,
        diagonal = MovePoints::DIAGONAL,
        rough = points.difficult_ground,
        crouched = points.crouched_step,
        sneaking = points.sneaking_step,
        posture = points.posture,
        door = points.door,
        cabinet = points.cabinet,
        untie = points.untie,
        floor = points.floor,
        shift = points.shift,
    )
}

fn nerve() -> String {
    let nerve = &TUNING.nerve;
    format!(
        "# Morale and sanity\n\
         Morale falls by {wound} for a wound and {grief} for seeing a friend fall, and rises by {kill} \
         for a kill. A panicked unit regains 1 by ending its turn out of sight. Sanity falls with \
         psionics, stimulants, and by {death} for a death within {near} squares.",
        wound = nerve.wound,
        grief = nerve.friend_falls,
        kill = nerve.kill,
        death = nerve.death_sanity,
        near = nerve.death_radius,
    )
}
