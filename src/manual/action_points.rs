//! How many AP a unit gets, and what they buy.

use strum::VariantArray;

use super::table;
use crate::{grid::Pos, mission::*};

pub fn text() -> String {
    [allowance(), costs(), nerve()].concat()
}

fn allowance() -> String {
    let column = |&difficulty: &Difficulty| {
        let ApRule { base, health_percent: [hurt, worse], morale: [low, lower], panics } =
            ApRule::of(difficulty);
        let panic = if panics { "; panic at morale 0" } else { "" };
        let wounds = format!("-1 at {hurt}% health and again at {worse}%");
        (
            difficulty.to_string(),
            format!("{base} AP; {wounds}; -1 at morale {low} and again at {lower}{panic}"),
        )
    };
    format!(
        "# Each turn's AP, from 1 to {most}\n\
         {columns}\
         Penalties|{shaken:+} below {sane} sanity; {load:+} overloaded; {stun:+} stunned\n\
         Bonuses|{agile:+} Agile; {leader:+} for a Leader within {LEADER_RANGE}; {rush:+} adrenaline, \
         in each turn after being shot at\n",
        most = Ap::MAX,
        columns = table(Difficulty::VARIANTS, column),
        sane = ApRule::SANE_FROM,
        shaken = ApFactor::Sanity.worth(),
        load = ApFactor::Overloaded.worth(),
        stun = ApFactor::Stunned.worth(),
        agile = ApFactor::Agile.worth(),
        leader = ApFactor::Leader.worth(),
        rush = ApFactor::Adrenaline.worth(),
    )
}

fn costs() -> String {
    use Action::{
        Carry, Hack, Heal, Inject, Overwatch, Rally, Recover, Reload, Rest, Scan, Throw, Transform,
    };
    let (someone, somewhere, points) = (UnitId::default(), Pos::default(), &TUNING.points);
    let mut actions: Vec<_> =
        Attack::VARIANTS.iter().map(|&it| Action::Attack(someone, it)).collect();
    actions.extend([Throw(ItemKind::GRENADE, somewhere), Heal(someone), Scan, Inject, Reload]);
    actions.extend([
        Overwatch,
        Rest,
        Rally(someone),
        Transform,
        Hack(somewhere),
        Carry(someone),
        Recover,
    ]);
    let cost = |action: &Action| {
        let price = action.usual_cost().map_or_else(String::new, |ap| format!("{ap} AP: "));
        (action.name().into(), price + action.about())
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
         the two.\n",
        costs = table(&actions, cost),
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
