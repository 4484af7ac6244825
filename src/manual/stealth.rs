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
         If you can see a square, anyone on it can see you, at any distance. Furniture blocks sight when either \
         unit crouches {{crouch}}. A guard notices anyone in sight who is not sneaking {{sneak}}, or who has run \
         this turn.\n\
         Noise|Running can be heard {footsteps} squares away, and a door {door} squares away. Sneaking is silent.\n\
         Calm|The guard has noticed nothing. In front of it, or level with it, a sneaking trooper is noticed \
         within {near} squares less their Stealth skill, and always within {least}. Behind it, only a trooper with no \
         Stealth is noticed, and only on the next square.\n\
         Suspicious|The guard has heard or seen something, and comes to look. It notices you within {farther} \
         squares less your Stealth.\n\
         Alerted|The enemy knows that you are here. It looks all round, and notices you within {far} squares \
         less your Stealth.\n\
         # Reading the guards\n\
         Next move|A calm guard shows where it will stand and face after its turn. It does just that, unless a \
         noise or a body makes it come and look.\n\
         Listen|Sneak up to a closed door, and everyone behind it is marked on the map.\n\
         Enemy sight|While you sneak, the squares where you would be noticed are shaded. {{vision}} also shows \
         where you would be noticed in the guards' turn.\n",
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
         Takedown|Melee on a guard who has not noticed you is silent, and cannot miss. A blade does {times} times \
         its damage. Bare hands knock the guard out, if you have Unarmed {needs}. Heavy armour stops a takedown. \
         Any other guard who has you in sight sees it, whichever way they face, so wait until a guard is alone.\n\
         Surprise|A unit that is surprised cannot react, and is easier to hit. When it first meets an enemy, the \
         chance is {calm}% for a calm guard, {suspicious}% for a suspicious one, and {alerted}% for an alerted one or \
         a trooper. Handling a door or an item adds {busy}, and having been knocked out adds {woken}.\n",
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
        "# Security and the alarm\n\
         Security level, site calm, site uneasy, site wary|The guards grow warier as the security level rises. \
         First a patrol sets out, then the guards pair up, and last the alarm sounds. The top of the screen counts \
         the turns to the next of these.\n\
         The level rises by {time} each turn. It rises by {body} when a body is found, and by {missed} when a fallen \
         guard misses a radio check, {check} turns after falling. It rises by {gone} when a card or a hostage is found \
         missing, and by {observed} when a camera or a Seer finds you. Hacking a terminal turns off every camera.\n\
         Patrol|A guard who walks between two places, or who is sent to look for you.\n\
         Alarm|A loud shot or a blast raises it at once. An enemy who has noticed you raises it in its own turn, \
         unless you defeat that enemy first.\n\
         Reinforcements, wave|On Normal and Hard, more enemies keep coming after the alarm, in larger and larger \
         waves. Each wave is marked a turn ahead, and cannot attack as it enters. You need not defeat it.\n\
         Breach|Trained enemies gather outside your room and come in together, behind a grenade. They shout \
         first, and the door is marked a turn ahead.\n\
         Command|Your headquarters. After {quiet} turns with no enemy in sight, it tells you roughly where to find \
         any that you must defeat.\n",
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
         On Normal and Hard, one thing goes wrong in every mission. The briefing says what it will be, and command \
         warns you before it happens. A countdown at the top of the screen shows the turns that are left. \
         Fewer enemies come if the alarm has not sounded.\n\
         {acts}\
         Work|Step into a square that is marked for work. That takes all the action points that the trooper has \
         left. Only one trooper can work on a square in a turn.",
        acts = table(SecondAct::VARIANTS, |act| (act.name(), act.hint())),
    )
}
