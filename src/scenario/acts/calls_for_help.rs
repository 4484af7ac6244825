//! The second acts in which a second force arrives.

use super::{command_says, stage::Stage};
use crate::{
    mission::{Cue, Effect, Health, Terrain, Trigger, UnitId},
    scenario::tables::SITES,
};

const LEADER_NAME: &str = "Strike leader";
const LEADER_HEALTH: i32 = 4;
/// The squad has this many turns to prepare the ground.
const WARNING_TURNS: u32 = 1;
/// A force that comes for the squad enters about this many steps from where the squad began.
const FORCE_FROM_START: u16 = 10;

/// A second force enters, and holds any exit that the squad needs. The squad can prepare the ground and
/// outlast it, or strike its leader.
pub fn counter_attack(stage: &mut Stage) -> Option<()> {
    let numbers = &SITES.acts.counter_attack;
    let force = stage.draft(numbers.team);
    let leader = *force.first()?;
    let unit = stage.setup.unit_mut(leader);
    unit.name = LEADER_NAME.into();
    unit.health = Health::full(unit.health.max() + LEADER_HEALTH);

    let exit = if stage.setup.brief.kind.ends_by_leaving() { stage.exit() } else { None };
    let mut cues = vec![stage.thinned_by(50)];
    let mut arrival;
    let line;
    if let Some(exit) = exit {
        cues.extend(stage.nearing_the_prize());
        line = "A second force is about to block your exit. Its leader has the key.";
        stage.set_searching(&force);
        arrival = stage.bring_in(&force, exit.inside);
        arrival.insert(0, Effect::Ground(exit.wall, Terrain::SEALED_EXIT));
    } else {
        line = "A second force is about to come in. It will run if its leader falls.";
        arrival = come_for_the_squad(stage, &force)?;
    }
    let warning =
        stage.add(Trigger { cues, effects: vec![command_says(line)], ..Trigger::default() });
    let arrived = stage.add(Trigger {
        after: Some(warning),
        cues: vec![Cue::Wait(WARNING_TURNS), stage.thinned_by(100)],
        effects: arrival,
        countdown: Some("Counter-attack".into()),
        ..Trigger::default()
    });

    let mut rout =
        vec![command_says("Their leader is down. The rest of that force will run away.")];
    rout.extend(force[1..].iter().map(|&id| Effect::Withdraw(id)));
    rout.extend(exit.map(|exit| Effect::Ground(exit.wall, Terrain::EXIT)));
    let routed = stage.add(Trigger {
        after: Some(arrived),
        cues: vec![Cue::Falls(leader)],
        effects: rout,
        objective: Some("Defeat the strike leader".into()),
        ..Trigger::default()
    });
    if let Some(exit) = exit {
        stage.add(Trigger {
            after: Some(arrived),
            unless: vec![routed],
            cues: vec![Cue::Wait(numbers.turns), Cue::Clear],
            effects: vec![Effect::Ground(exit.wall, Terrain::EXIT)],
            countdown: Some("Exit opens".into()),
            ..Trigger::default()
        });
    }
    Some(())
}

/// The garrison calls for help. The squad can race to the console, or get ready for those who answer.
pub fn distress_call(stage: &mut Stage) -> Option<()> {
    let numbers = &SITES.acts.distress_call;
    let from_squad = stage.steps_from([stage.setup.units[0].pos]);
    let console = stage.put_console(|pos| from_squad.cost(pos))?;
    let force = stage.draft(numbers.team);

    let calling = stage.add(Trigger {
        cues: vec![Cue::Alarm, stage.thinned_by(50)],
        effects: vec![command_says(
            "They are calling for help. Stop it at the console, or get ready.",
        )],
        ..Trigger::default()
    });
    let mut answer = vec![command_says("The call has got through.")];
    answer.extend(come_for_the_squad(stage, &force)?);
    let all_out = stage.thinned_by(100);
    stage.setup.script.add_rivals(
        Trigger {
            after: Some(calling),
            cues: vec![Cue::Wait(numbers.turns), all_out],
            effects: answer,
            countdown: Some("Enemy help arrives".into()),
            ..Trigger::default()
        },
        Trigger {
            after: Some(calling),
            cues: vec![Cue::Work { at: console, turns: 1 }],
            effects: vec![command_says("The call is cut off. Nobody is coming.")],
            objective: Some("Stop the call at the console".into()),
            ..Trigger::default()
        },
    );
    Some(())
}

/// Returns the effects that bring a force in behind the squad, with no post to keep it from the hunt.
fn come_for_the_squad(stage: &Stage, force: &[UnitId]) -> Option<Vec<Effect>> {
    let entry = stage.way_in_near(stage.setup.units[0].pos, FORCE_FROM_START)?;
    Some(stage.bring_in(force, entry))
}
