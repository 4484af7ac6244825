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
        let panic = if panics { " At morale 0, they panic." } else { "" };
        let wounds = format!("They lose 1 at {hurt}% health and another at {worse}%");
        let morale = format!("and 1 at morale {low} and another at {lower}");
        (difficulty, format!("Troopers get {base} AP. {wounds}, {morale}.{panic}"))
    };
    format!(
        "# Action points (AP)\n\
         A unit gets from 1 to {most} action points at the start of its turn.\n\
         {rows}\
         Low sanity|{shaken:+} AP while sanity is below {sane}.\n\
         Overloaded, stunned|{load:+} AP for carrying too much, and {stun:+} AP while stunned.\n\
         Agile|{agile:+} AP for a trooper with this trait.\n\
         Leader nearby|{leader:+} AP with an Officer, or another unit with the Leader trait, within {LEADER_RANGE} squares.\n\
         Adrenaline|{rush:+} AP in each turn after being shot at.\n",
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
        let price = action.usual_cost().map_or_else(String::new, |ap| format!("{ap} AP. "));
        (action.name(), price + action.about())
    };
    format!(
        "# What actions cost\n\
         {costs}\
         # Moving\n\
         Walking spends action points one at a time. Each buys twice the unit's Speed in move points, and \
         the screen shows what is left as steps. Any action but walking loses the move points that are left over.\n\
         Step|A step costs {straight} move points, or {diagonal} diagonally. It costs {rough} more on difficult \
         ground, {crouched} more while crouching and {sneaking} more while sneaking.\n\
         Small actions|In move points, crouching or standing up costs {posture}, a door {door}, searching a \
         cabinet {cabinet}, untying {untie}, picking up {floor} and moving an item {shift}.\n\
         Diagonal|You cannot step diagonally round a corner or through a doorway.\n\
         Swap|Step into a friend to swap places. It costs the friend nothing.\n",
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
         The screen shows these two only when they are getting low.\n\
         Morale|It falls by {wound} for a wound and by {grief} for seeing a friend fall, and rises by {kill} \
         for defeating an enemy. Low morale costs action points.\n\
         Panic|A unit with no morale can only move. It regains 1 by ending its turn with no enemy in sight.\n\
         Sanity|Psionics and stimulants lower it, and so does seeing a death within {near} squares, by {death}. \
         Low sanity costs an action point.",
        wound = nerve.wound,
        grief = nerve.friend_falls,
        kill = nerve.kill,
        death = nerve.death_sanity,
        near = nerve.death_radius,
    )
}
