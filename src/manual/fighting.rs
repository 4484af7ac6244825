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
         Each round a unit makes one attack of its choosing and one in reaction. Grenades and \
         psionics do not count. Without the skill that a weapon wants, an aimed shot or a cut takes \
         2 AP.\n\
         Aimed shot|One bolt. An enemy that is watching may shoot first.\n\
         Snap shot|Two bolts at {snap:+}, that draw no reaction and suppress {suppress}% of the time. It never kills an unhurt trooper.\n\
         Melee|{melee:+} to hit. A bare-handed hit stuns {daze}% of the time, for {stun} turns.\n\
         Psionics|Dread costs its target {morale} morale and {sanity} sanity; shock also stuns.\n\
         Grenades|Thrown up to {throw} squares. Walls stop the blast, and friends do not.\n\
         Stuns|A stun cannot be renewed, nor follow straight on from another. A leader, a target or a Walker shakes one off as its turn begins.\n\
         # Odds\n\
         {base} base, {skill:+} a skill level, less for range. Crouching steadies you ({steady:+}), \
         and so does being a turret ({turret:+}). The target may be crouching ({low:+}), sneaking \
         ({sneaking:+}), behind furniture ({cover:+}), surprised ({surprised:+}), marked ({marked:+}) or too quick for a rifle ({nimble:+}, unless it is stunned or asleep). A reaction is \
         {reaction:+}, and a rifle after moving {moved:+}, except on overwatch. The odds stay from {lowest}% to {highest}%.\n",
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
         Stepping, standing up, opening or shutting a door, or taking aim, where an opponent notices it gives that \
         opponent the first blow, if it kept the AP and is not surprised. A standing order \
         {{order}} decides whether you are asked. Waiting asks again when the odds are {better} \
         better, or when the enemy takes aim.\n\
         Before an order, you are told who may strike first and at what odds. An enemy's AP are hidden, \
         so each is taken to be as ready as it could be.\n\
         # Wounds\n\
         Endurance, armour and helmet absorb part of each hit, and a turret {frame} more. At {weak}% \
         health or less, each wound has a {knockout}% chance to knock a unit out. A medikit \
         {{heal}} wakes it, and heals {heal} plus Medicine, once a turn for each patient. The fallen \
         drop their kit.",
        better = TUNING.aim.much_better,
        frame = TUNING.turret.absorb,
        weak = TUNING.body.knockout_below,
        knockout = TUNING.body.knockout_chance,
        heal = TUNING.gadgets.heal_base,
    )
}
