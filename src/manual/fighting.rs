//! Attacks, odds, reactions and wounds.

use crate::mission::{ItemKind, TUNING};

pub fn text() -> String {
    [attacks(), reactions_and_wounds()].concat()
}

fn attacks() -> String {
    let aim = &TUNING.aim;
    let dread = &TUNING.psionics.dread;
    format!(
        "# Attacks\n\
         A unit can attack once in its own turn, and once as a reaction in the other side's. Grenades and \
         psionics do not count. If it lacks the skill that its weapon needs, an aimed shot or a blow costs \
         2 action points.\n\
         Aimed shot|This is one shot. An enemy who sees you take aim may attack first.\n\
         Snap shot|This is two shots, each at {snap:+} to hit. Enemies cannot react to it, and it suppresses \
         {suppress}% of the time. It never kills an unhurt trooper.\n\
         Melee|This is a blow at an enemy on the next square, at {melee:+} to hit. A hit with bare hands stuns \
         {daze}% of the time, for {stun} turns.\n\
         Psionics|Dread costs its target {morale} morale and {sanity} sanity. Shock also stuns.\n\
         Grenades|They can be thrown up to {throw} squares. A wall stops the blast, and friends are hurt too.\n\
         Stuns|A unit cannot be stunned twice in a row. A leader, a target or a Walker recovers as its turn begins.\n\
         # The chance to hit\n\
         Before you attack, you are shown the chance as a sum of these parts.\n\
         Base, skill|The chance starts at {base}, and each level of skill adds {skill}.\n\
         Range, up close|Guns are less accurate at long range. Melee and some guns are more accurate up close.\n\
         Cover|{cover:+} if furniture is between you and the target, unless it is beside you alone.\n\
         Crouch|Crouching gives you {steady:+} to hit. A target crouching gives you {low:+}.\n\
         After moving|{moved:+} with a rifle, if you have moved this turn.\n\
         Target sneaking|{sneaking:+}.\n\
         Target surprised|{surprised:+}. A marked target gives {marked:+}.\n\
         Quick target|{nimble:+} with a rifle, unless the target is stunned or asleep.\n\
         Reaction|{reaction:+} for an attack in the other side's turn, except on overwatch.\n\
         Turret|{turret:+} for a Juggernaut that is locked down.\n\
         Tremor (a scar)|This scar lowers the chance. Some perks and gear remove a penalty.\n\
         Limit|The chance is never below {lowest}% or above {highest}%.\n",
        snap = aim.snap,
        suppress = aim.suppress_chance,
        melee = aim.melee,
        daze = TUNING.unarmed.stun_chance,
        stun = TUNING.body.stun_turns,
        morale = dread.morale,
        sanity = dread.sanity,
        throw = TUNING.gadgets.throw_range,
        base = aim.base,
        skill = aim.per_skill,
        steady = aim.steady_crouch,
        turret = TUNING.turret.aim,
        low = aim.crouched_target,
        sneaking = aim.sneaking_target,
        marked = aim.marked,
        nimble = aim.nimble,
        cover = aim.cover,
        surprised = aim.surprised,
        reaction = aim.reaction,
        moved = ItemKind::all()
            .filter_map(ItemKind::weapon)
            .map(|gun| gun.after_moving)
            .min()
            .unwrap_or(0),
        lowest = aim.lowest,
        highest = aim.highest,
    )
}

fn reactions_and_wounds() -> String {
    format!(
        "# Reactions\n\
         Reaction, opportunity attack|If you step, stand up, open or shut a door, or take aim where an enemy \
         notices it, that enemy may attack first. It must have action points left, and not be surprised. \
         Your troopers can do the same in the enemy's turn.\n\
         Standing order|{{order}} sets whether a trooper reacts by themselves, or asks you. If you wait, you \
         are asked again when the chance is {better} better, or when the enemy takes aim.\n\
         Before each order, you are warned of who may attack first. You cannot see an enemy's action points, \
         so the warning assumes the worst.\n\
         # Wounds\n\
         Damage, absorb|Endurance, armour and a helmet absorb part of each hit. A turret absorbs {frame} more.\n\
         Knockout|At {weak}% health or less, each wound has a {knockout}% chance to knock a unit out. It then \
         drops everything that it carries.\n\
         Healing|A medikit {{heal}} heals {heal} plus the user's Medicine skill, and wakes the unconscious. Each \
         patient can be treated once a turn.",
        better = TUNING.aim.much_better,
        frame = TUNING.turret.absorb,
        weak = TUNING.body.knockout_below,
        knockout = TUNING.body.knockout_chance,
        heal = TUNING.gadgets.heal_base,
    )
}
