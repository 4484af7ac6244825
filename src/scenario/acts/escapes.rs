//! The second acts that are about a way out: the squad's, or the target's.

use super::{command_says, stage::Stage};
use crate::{
    grid::Paths,
    mission::{Cue, Duty, Effect, Role, Terrain, Trigger, UnitId},
    plain::counted,
    scenario::tables::SITES,
};

/// Searchers come in about this many steps from the exit.
const SEARCHERS_FROM_EXIT: u16 = 8;
/// The console is the quick answer to a sealed exit, and the noisy one.
const TURNS_AT_THE_CONSOLE: u8 = 2;
/// The target runs once this percentage of the garrison has gone silent, even with no alarm.
const LOSSES_THAT_FRIGHTEN: usize = 50;
/// A hatch is about this many steps from its target, so that the squad can get between the two.
const HATCH_FROM_TARGET: u16 = 14;

/// The prize seals the exit. The squad can hold out, or have someone ready at the console.
pub fn sealed_exit(stage: &mut Stage) -> Option<()> {
    let numbers = &SITES.acts.sealed_exit;
    let exit = stage.exit()?;
    // The console is off the squad's way, so whoever goes to it is missed elsewhere.
    let from_exit = stage.steps_from([exit.inside]);
    let from_prizes = stage.steps_from(stage.prizes());
    let console = stage.put_console(|pos| from_exit.cost(pos).min(from_prizes.cost(pos)))?;
    let team = stage.draft(numbers.team);
    let entry = stage.way_in_near(exit.inside, SEARCHERS_FROM_EXIT)?;
    let wait = counted(numbers.turns as usize, "turn");

    stage.add(Trigger {
        cues: stage.nearing_the_prize().into_iter().filter(|cue| *cue != Cue::Prize).collect(),
        effects: vec![command_says(&format!(
            "Once you do the job, the exit will be sealed for {wait}. A trooper at the console can open it sooner."
        ))],
        ..Trigger::default()
    });
    let sealed = stage.add(Trigger {
        cues: vec![Cue::Prize],
        effects: vec![
            command_says(
                "The guards are coming. Use the console to open the exit, or wait for it to open.",
            ),
            Effect::Ground(exit.wall, Terrain::SEALED_EXIT),
        ],
        ..Trigger::default()
    });

    let open = vec![Effect::Ground(exit.wall, Terrain::EXIT)];
    let [waited, worked] = stage.setup.script.add_rivals(
        Trigger {
            after: Some(sealed),
            cues: vec![Cue::Wait(numbers.turns), Cue::Clear],
            effects: open.clone(),
            countdown: Some("Exit opens".into()),
            ..Trigger::default()
        },
        Trigger {
            after: Some(sealed),
            cues: vec![Cue::Work { at: console, turns: TURNS_AT_THE_CONSOLE }],
            effects: open,
            objective: Some("Use the console, or wait for the exit".into()),
            ..Trigger::default()
        },
    );
    stage.set_searching(&team);
    stage.add_searchers(&team, entry, sealed, &[waited, worked]);
    Some(())
}

/// The way in is lost, and another opens where a team is waiting. The squad can fight through, or slip
/// past it by a vent.
pub fn cut_off(stage: &mut Stage) -> Option<()> {
    let numbers = &SITES.acts.cut_off;
    let old_exit = stage.exit()?;
    let from_old_exit = stage.steps_from([old_exit.inside]);
    let from_prizes = stage.steps_from(stage.prizes());
    let new_exit = stage.best_opening(|pos| from_old_exit.cost(pos).min(from_prizes.cost(pos)))?;
    stage.dig_a_vent_toward(new_exit.inside);
    let team = stage.draft(numbers.team);

    let warning = stage.add(Trigger {
        cues: stage.nearing_the_prize(),
        effects: vec![command_says(
            "They have found your way in, and will shut it after this turn.",
        )],
        ..Trigger::default()
    });
    let mut effects = vec![
        command_says("We are cutting a new exit, and they have heard us."),
        Effect::Ground(old_exit.wall, Terrain::WALL),
        Effect::Ground(new_exit.wall, Terrain::SEALED_EXIT),
    ];
    effects.extend(stage.send(&team, new_exit.inside));
    let lost = stage.add(Trigger {
        after: Some(warning),
        cues: vec![Cue::Wait(1)],
        effects,
        countdown: Some("Exit closes".into()),
        ..Trigger::default()
    });
    stage.add_searchers(&team, new_exit.inside, lost, &[]);
    stage.add(Trigger {
        after: Some(lost),
        cues: vec![Cue::Wait(numbers.turns), Cue::Clear],
        effects: vec![Effect::Ground(new_exit.wall, Terrain::EXIT)],
        countdown: Some("New exit opens".into()),
        ..Trigger::default()
    });
    Some(())
}

/// The target runs for a hatch at the alarm, or when its guards go silent. The squad can cover the
/// hatch, or slip past the guards and never frighten it.
pub fn runaway(stage: &mut Stage) -> Option<()> {
    let numbers = &SITES.acts.runaway;
    let units = &stage.setup.units;
    let target_index = units.iter().position(|unit| unit.role == Role::Target)?;
    let target = UnitId::of_nth(target_index);
    let is_a_bodyguard = |&index: &usize| {
        units[index].role == Role::Enemy
            && units[index].is_active()
            && units[index].kit.holds_a_gun()
            && matches!(units[index].duty, Duty::Guard(_))
            && !units[index].is_immobile()
    };
    let bodyguards: Vec<_> = (0..units.len()).filter(is_a_bodyguard).map(UnitId::of_nth).collect();

    let from_target = stage.steps_from([units[target_index].pos]);
    let troopers = units.iter().filter(|unit| unit.role == Role::Trooper);
    let from_squad = stage.steps_from(troopers.map(|unit| unit.pos));
    let hatch = stage.best_opening(|pos| {
        let steps = |paths: &Paths| paths.cost(pos).unwrap_or(0).min(HATCH_FROM_TARGET);
        (steps(&from_target).min(steps(&from_squad)), steps(&from_target))
    })?;
    stage.change_ground(hatch.wall, Terrain::HATCH);
    let crew = stage.draft(numbers.team);

    let fallen = stage.add(Trigger { cues: vec![Cue::Falls(target)], ..Trigger::default() });
    let mut effects = vec![
        command_says("The target is running for the escape hatch!"),
        Effect::Send(target, hatch.inside),
    ];
    let entries = crew.iter().zip(stage.floor_around(hatch.inside, 1));
    effects.extend(entries.map(|(&id, pos)| Effect::Enter(id, pos)));
    effects.extend(stage.send(&[crew, bodyguards].concat(), hatch.inside));
    let running = stage.add(Trigger {
        unless: vec![fallen],
        cues: vec![Cue::Alarm, stage.thinned_by(LOSSES_THAT_FRIGHTEN)],
        effects,
        ..Trigger::default()
    });
    let open = stage.add(Trigger {
        after: Some(running),
        unless: vec![fallen],
        cues: vec![Cue::Wait(numbers.turns)],
        effects: vec![command_says("The escape hatch is open!")],
        countdown: Some("Target escapes".into()),
        ..Trigger::default()
    });
    let at_the_hatch = hatch.wall.neighbours().collect();
    stage.add(Trigger {
        after: Some(open),
        cues: vec![Cue::Reach { who: Some(target), squares: at_the_hatch }],
        effects: vec![Effect::Withdraw(target)],
        ..Trigger::default()
    });
    Some(())
}
