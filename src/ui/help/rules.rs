//! The rules of missions. Key names go in double braces, and come from the key map.

use strum::VariantArray;

use crate::{grid::Pos, mission::*};

pub fn start() -> String {
    let types: String =
        MissionType::VARIANTS.iter().map(|it| format!("{it}|{}\n", it.how_to_win())).collect();
    let score = &TUNING.score;
    format!(
        "# A turn
Move your troopers in any order ({{next}} switches), then end the turn ({{end_turn}}). Step with the arrows, or pick a square with {{go}}. Step into a door, cabinet, hostage or enemy to deal with it. {{actions}} lists all else.
# Three things that win missions
Keep AP back|A unit attacks once a turn (× in the squad list). AP left over buy one more attack, in the enemy's turn.
Stay quiet|Sneak ({{sneak}}), and take off-guard enemies down by hand.
Open doors early|Do it while the others still have AP to help.
# Missions
{types}# Score
Only a win scores: {} on Easy, {} on Normal, {} on Hard. No alarm adds {}; each loss is {}, each point of injury {} and each turn {}.",
        score.win[Difficulty::Easy], score.win[Difficulty::Normal], score.win[Difficulty::Hard],
        score.no_alarm, score.loss, score.injury, score.turn
    )
}

pub fn action_points() -> String {
    let columns = Difficulty::VARIANTS.iter().map(|&difficulty| {
        let ApRule { base, health_percent: [hurt, worse], morale: [low, lower], panics } = ApRule::of(difficulty);
        let panic = if panics { "; panic at morale 0" } else { "" };
        format!("{difficulty}|{base} AP; -1 at {hurt}% health and again at {worse}%; -1 at morale {low} and again at {lower}{panic}\n")
    });
    let (someone, somewhere) = (UnitId::default(), Pos::default());
    let actions = [
        ("Throw grenade", Action::Throw(ItemKind::Grenade, somewhere)),
        ("Use scanner", Action::Scan),
        ("Take stimulant", Action::Inject),
        ("Reload", Action::Reload),
        ("Overwatch", Action::Overwatch),
        ("Rest", Action::Rest),
        ("Rally", Action::Rally(someone)),
        ("Transform", Action::Transform),
        ("Hack terminal", Action::Hack(somewhere)),
        ("Rescue ally", Action::Carry(someone)),
        ("Use medikit", Action::Heal(someone)),
    ];
    let attacks =
        Attack::VARIANTS.iter().map(|it| format!("{}|{} AP\n", it.name(), it.usual_cost()));
    let costs = actions.iter().map(|(name, action)| {
        format!("{name}|{} AP: {}\n", action.usual_cost().unwrap_or_default(), action.about())
    });
    let (points, nerve) = (&TUNING.points, &TUNING.nerve);
    format!(
        "# Each turn's AP, from 1 to {}
{}Penalties|-1 below {} sanity; -1 overloaded; -2 stunned
Bonuses|+1 Agile; +1 for a Leader within {LEADER_RANGE}; +1 adrenaline, once, after first coming under fire
# Costs
Move|1 AP buys 2 x Speed move points
{}Recover|all AP, as the turn's first action: ends a stun
# Move points
A step is {}, or {} diagonally; +{} on difficult ground, +{} crouching, +{} sneaking. Crouching or standing is {}, a door {}, a cabinet {}, untying {}, the floor {} and shifting an item {}. Any other action ends the Move.
# Morale and sanity
Morale falls by {} for a wound and {} for seeing a friend fall, and rises by {} for a kill. A panicked unit regains 1 by ending its turn out of sight. Sanity falls with psionics, stimulants, and by {} for a death within {} squares.",
        Ap::MAX, columns.collect::<String>(), ApRule::SANE_FROM, attacks.chain(costs).collect::<String>(),
        MovePoints::STRAIGHT, MovePoints::DIAGONAL, points.difficult_ground, points.crouched_step, points.sneaking_step,
        points.posture, points.door, points.cabinet, points.untie, points.floor, points.shift,
        nerve.wound, nerve.friend_falls, nerve.kill, nerve.death_sanity, nerve.death_radius
    )
}

pub fn fighting() -> String {
    let (aim, body) = (&TUNING.aim, &TUNING.body);
    format!(
        "# Attacks
Each round a unit makes one attack of its choosing and one in reaction. Grenades and psionics do not count. Without the skill that a weapon wants, an aimed shot or a cut takes 2 AP.
Aimed shot|One bolt. An enemy that is watching may shoot first.
Snap shot|Two bolts at {:+}, that draw no reaction and suppress {}% of the time.
Melee|{:+} to hit. A bare-handed hit stuns {}% of the time.
Psionics|Dread costs its target {} morale and {} sanity; shock also stuns.
# Odds
{} base, {:+} a skill level, less for range. Crouching steadies you ({:+}). The target may be crouching ({:+}), sneaking ({:+}), behind furniture ({:+}) or surprised ({:+}). A reaction is {:+}, except on overwatch.
# Reactions
Stepping, standing up, opening a door or taking aim where an opponent notices it gives that opponent the first blow, if it kept the AP and is not surprised. A standing order ({{order}}) decides whether you are asked. Waiting asks again at much better odds, or when the enemy takes aim.
# Wounds
Endurance, armour and helmet absorb part of each hit. At {}% health or less, each wound has a {}% chance to knock a unit out. A medikit ({{heal}}) wakes it, and heals {} plus Medicine, once a turn for each patient.",
        aim.snap, aim.suppress_chance, aim.melee, TUNING.unarmed.stun_chance, TUNING.psionics.dread.morale, TUNING.psionics.dread.sanity,
        aim.base, aim.per_skill, aim.steady_crouch, aim.crouched_target, aim.sneaking_target, aim.cover, aim.surprised, aim.reaction,
        body.knockout_below, body.knockout_chance, TUNING.gadgets.heal_base
    )
}

pub fn stealth() -> String {
    let (notice, surprise, noise, pressure) =
        (&TUNING.notice, &TUNING.surprise, &TUNING.noise, &TUNING.pressure);
    format!(
        "# Sight
Sight is mutual, with no limit and no facing. Furniture blocks it when either unit crouches ({{crouch}}). {{vision}} shades where the enemies in view would notice the selected unit.
# Sneaking
A sneaking unit ({{sneak}}) is silent, and is noticed only within {} squares by a calm enemy, {} by a suspicious one and {} by an alerted one, less its Stealth. Running is heard {} squares off, and a door {}. Noises and bodies make enemies come and look.
# Surprise and takedowns
At first contact, {}% of calm enemies are surprised, {}% of suspicious ones, and {}% of alerted ones and of your squad. Busy hands add {}, and having been knocked out {}. Melee on an enemy that is unaware, or surprised before the alarm, always hits: a blade does {} times the damage, and bare hands knock out.
# The alarm
Any shot or blast raises it at once. An enemy that has noticed you raises it on its own turn, unless it is put out first. On Normal and Hard, {} more enemies then enter every {} turns, for a few waves. After {} turns without contact, command radios a bearing on whoever you must find.",
        notice[Awareness::Calm], notice[Awareness::Suspicious], notice[Awareness::Alerted], noise.footsteps, noise.door,
        surprise.calm, surprise.suspicious, surprise.alerted, surprise.busy_hands, surprise.woken, TUNING.unarmed.takedown_times,
        pressure.wave_size, pressure.wave_every, pressure.bearing_after
    )
}

pub fn kit() -> String {
    let classes: String =
        Class::FIGHTING.iter().map(|it| format!("{it}|{}\n", it.spec().about)).collect();
    let items: String = ItemKind::VARIANTS
        .iter()
        .map(|it| format!("{}|{} ({})\n", it.name(), it.spec().about, it.figures()))
        .collect();
    format!(
        "# Classes
{classes}# Items
A unit has two hands, a head, a body and {} pack slots, and only what is ready works. Taking something needs a free hand, unless it is worn. A load above {} plus Strength costs an AP.
{items}",
        Inventory::PACK_SLOTS, TUNING.body.load_base
    )
}
