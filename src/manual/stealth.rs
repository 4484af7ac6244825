//! Sight, guards, takedowns, security, the alarm and second acts.

use strum::VariantArray;

use super::table;
use crate::mission::{Awareness, SecondAct, SecurityCause, TUNING};

pub fn text() -> String {
    [guards(), takedowns(), pressure(), second_acts()].concat()
}

fn guards() -> String {
    let notice = &TUNING.notice;
    format!(
        "# Sight and facing\n\
         Sight is mutual, with no limit. Furniture blocks it when either unit crouches {{crouch}}. \
         Anyone who is not sneaking {{sneak}} is noticed on sight, and so is anyone who has run \
         this turn. Running is heard {footsteps} squares off, and a door {door}.\n\
         In front|of a guard, or level with it, a sneak is noticed within {near} squares less its \
         Stealth, and always within {least}. It is {farther} for a suspicious guard.\n\
         Behind|only a sneak with no Stealth is noticed, and only alongside.\n\
         Alerted|enemies look all round, to {far} less Stealth.\n\
         # Reading the guards\n\
         A calm guard shows where it will stand and face after its turn, and does just that unless \
         a noise or a body makes it come and look. Sneak beside a shut door to listen: whoever is \
         beyond is marked. While you sneak, watched squares are shaded; {{vision}} shows all that \
         will be watched in the guards' turn.\n",
        near = notice.within[Awareness::Calm],
        farther = notice.within[Awareness::Suspicious],
        far = notice.within[Awareness::Alerted],
        least = notice.least,
        footsteps = TUNING.noise.footsteps,
        door = TUNING.noise.door,
    )
}

fn takedowns() -> String {
    let surprise = &TUNING.surprise;
    format!(
        "# Takedowns and surprise\n\
         Melee on a guard who has not noticed you is a sure, silent takedown: a blade does {times} \
         times the damage, and bare hands with Unarmed {needs} knock out. Heavy armour foils it. Anyone who \
         has you in sight sees it, whichever way they face, so wait until a guard is alone. A guard who \
         has noticed you cannot be taken down. If it is surprised, it cannot react and is easier to hit.\n\
         At first contact, {calm}% of calm enemies are surprised, {suspicious}% of suspicious ones, \
         and {alerted}% of alerted ones and of your squad. Busy hands add {busy}, and having been \
         knocked out {woken}.\n",
        times = TUNING.unarmed.takedown_times,
        needs = TUNING.unarmed.takedown_needs,
        calm = surprise.calm,
        suspicious = surprise.suspicious,
        alerted = surprise.alerted,
        busy = surprise.busy_hands,
        woken = surprise.woken,
    )
}

fn pressure() -> String {
    let security = &TUNING.security;
    format!(
        "# Security\n\
         The gauge rises by {time} each turn, {body} when a body is found, {missed} when a fallen \
         guard misses a radio check ({check} turns on), {gone} when a card or hostage is found \
         gone, and {observed} when a camera or a Seer finds you. Hacking a terminal kills every camera. First a patrol goes to look, then the guards pair up, and at the top is the alarm.\n\
         # The alarm\n\
         Any loud shot or blast raises it at once. An enemy that has noticed you raises it on its own \
         turn, unless it is put out first. On Normal and Hard, waves then keep coming, and grow. \
         Each is marked a turn ahead, does not attack as it enters, and need not be beaten.\n\
         Trained enemies gather outside your room and come in together, grenade first. Listen to \
         their shouts: the door is marked a turn before. After {quiet} turns without contact, \
         command radios a bearing on whoever you must find.\n",
        time = security.rise[SecurityCause::Time],
        body = security.rise[SecurityCause::Body],
        missed = security.rise[SecurityCause::MissedCheck],
        check = security.radio_check,
        gone = security.rise[SecurityCause::PrizeGone],
        observed = security.rise[SecurityCause::Observed],
        quiet = TUNING.pressure.bearing_after,
    )
}

fn second_acts() -> String {
    format!(
        "# Second acts\n\
         On Normal and Hard, one thing goes wrong in every mission. The briefing says what, and command \
         warns you before it happens. A countdown at the top of the screen shows the turns that are left. \
         Fewer enemies come if the alarm has not sounded.\n\
         {acts}\
         Work|Step into a square that is marked for work. That takes all the AP that the trooper has left, \
         and a square takes one trooper's work in a turn.",
        acts = table(SecondAct::VARIANTS, |act| (act.name(), act.hint())),
    )
}
