//! Noting what the squad has done, for the triggers that wait for it.

use super::Mission;
use crate::mission::{Attack, AttackResult, Deed, Event, Side, Status, Timing, UnitEvent};

impl Mission {
    pub(super) fn note_deeds(&mut self, event: &Event) {
        let (doer, deeds) = match event {
            Event::Unit(id, unit_event) => (*id, Vec::from_iter(deed_of(unit_event))),
            Event::DoorOpened { by: Some(id), .. } => (*id, vec![Deed::OpenDoor]),
            Event::Listened { by, .. } => (*by, vec![Deed::Listen]),
            Event::Attacked(blow) => (blow.attacker, deeds_of_an_attack(blow)),
            _ => return,
        };
        if self.unit(doer).side() == Side::Squad {
            self.script.deeds.extend(deeds);
        }
    }
}

fn deed_of(event: &UnitEvent) -> Option<Deed> {
    Some(match event {
        UnitEvent::Stepped(_) => Deed::Step,
        UnitEvent::Searched(_) => Deed::Search,
        UnitEvent::Threw(_) => Deed::Throw,
        UnitEvent::Shot(_) => Deed::Shoot,
        UnitEvent::Healed { .. } => Deed::Heal,
        UnitEvent::Rallied(_) => Deed::Rally,
        UnitEvent::Rested => Deed::Rest,
        UnitEvent::Hacked => Deed::Hack,
        UnitEvent::StatusBegan(Status::Crouching) => Deed::Crouch,
        UnitEvent::StatusBegan(Status::Sneaking) => Deed::Sneak,
        UnitEvent::StatusBegan(Status::Overwatch) => Deed::Overwatch,
        UnitEvent::StatusBegan(Status::Turret) => Deed::Transform,
        _ => return None,
    })
}

fn deeds_of_an_attack(blow: &AttackResult) -> Vec<Deed> {
    let mut deeds = vec![if blow.timing == Timing::Reaction { Deed::React } else { Deed::Attack }];
    if blow.takedown {
        deeds.push(Deed::Takedown);
    }
    if matches!(blow.attack, Attack::Dread | Attack::Shock) {
        deeds.push(Deed::Psionics);
    }
    deeds
}
