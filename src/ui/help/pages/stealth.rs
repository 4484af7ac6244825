//! Sight, sneaking, surprise and the alarm.

use crate::mission::{Awareness, TUNING};

pub fn text() -> String {
    let (notice, surprise) = (&TUNING.notice, &TUNING.surprise);
    format!(
        "# Sight\n\
         Sight is mutual, with no limit and no facing. Furniture blocks it when either unit crouches \
         {{crouch}}. {{vision}} shades where the enemies in view would notice the selected unit.\n\
         # Sneaking\n\
         A sneaking unit {{sneak}} is silent, and is noticed only within {near} squares by a calm \
         enemy, {farther} by a suspicious one and {far} by an alerted one, less its Stealth. Running \
         is heard {footsteps} squares off, and a door {door}. Noises and bodies make enemies come and \
         look.\n\
         # Surprise and takedowns\n\
         At first contact, {calm}% of calm enemies are surprised, {suspicious}% of suspicious ones, \
         and {alerted}% of alerted ones and of your squad. Busy hands add {busy}, and having been \
         knocked out {woken}. Melee on an enemy that is unaware, or surprised before the alarm, always \
         hits: a blade does {times} times the damage, and bare hands knock out.\n\
         # The alarm\n\
         Any shot or blast raises it at once. An enemy that has noticed you raises it on its own \
         turn, unless it is put out first. On Normal and Hard, {wave} more enemies then enter every \
         {every} turns, for a few waves. After {quiet} turns without contact, command radios a bearing \
         on whoever you must find.",
        near = notice[Awareness::Calm],
        farther = notice[Awareness::Suspicious],
        far = notice[Awareness::Alerted],
        footsteps = TUNING.noise.footsteps,
        door = TUNING.noise.door,
        calm = surprise.calm,
        suspicious = surprise.suspicious,
        alerted = surprise.alerted,
        busy = surprise.busy_hands,
        woken = surprise.woken,
        times = TUNING.unarmed.takedown_times,
        wave = TUNING.pressure.wave_size,
        every = TUNING.pressure.wave_every,
        quiet = TUNING.pressure.bearing_after,
    )
}
