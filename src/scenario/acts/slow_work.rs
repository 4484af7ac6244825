//! The second act in which the prize has to be worked free.

use super::{command_says, stage::Stage};
use crate::{
    grid::Pos,
    mission::{Cue, Item, Role, Trigger},
    plain::counted,
    scenario::tables::SITES,
};

/// A search team comes in about this many steps from the prize.
const SEARCHERS_FROM_PRIZE: u16 = 8;

/// A prize takes some turns of noisy work, and a team comes to look. The squad can guard the doors, or
/// clear the guards away before it starts.
pub fn slow_work(stage: &mut Stage) -> Option<()> {
    let numbers = &SITES.acts.slow_work;
    let team = stage.draft(numbers.team);
    let wait = counted(numbers.turns as usize, "turn");
    for (at, name) in prizes_by_name(stage) {
        let entry = stage.way_in_near(at, SEARCHERS_FROM_PRIZE)?;
        let found = stage.add(Trigger {
            cues: vec![Cue::Found(at)],
            effects: vec![command_says(&format!(
                "It will take {wait} of noisy work to free {name}."
            ))],
            ..Trigger::default()
        });
        let freed = stage.add(Trigger {
            after: Some(found),
            cues: vec![Cue::Work { at, turns: numbers.turns as u8 }, Cue::Clear],
            effects: vec![command_says(&format!("The lock is off {name}."))],
            objective: Some(format!("Unlock {name}")),
            ..Trigger::default()
        });
        let begun = stage.add(Trigger {
            after: Some(found),
            unless: vec![freed],
            cues: vec![Cue::Work { at, turns: 1 }],
            effects: stage.send(&team, at),
            ..Trigger::default()
        });
        stage.add_searchers(&team, entry, begun, &[freed]);
    }
    Some(())
}

fn prizes_by_name(stage: &Stage) -> Vec<(Pos, String)> {
    let hostages = stage.setup.units.iter().filter(|unit| unit.role == Role::Hostage);
    let piles = stage.setup.items.iter().filter(|(_, pile)| pile.iter().any(Item::is_card));
    let cards = piles.map(|(&pos, _)| (pos, "the card".into()));
    hostages.map(|hostage| (hostage.pos, hostage.name.clone())).chain(cards).collect()
}
