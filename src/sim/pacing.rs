//! Figures that show whether fights have any shape: whether cover matters, and whether the enemies with
//! powers live to use them.

use std::{collections::BTreeMap, fmt, iter::Sum};

use serde::Serialize;

use super::bulk::percent;
use crate::mission::{
    Action, AimFactor, Class, Command, Event, Floorplan, Nature, Power, Reaction, Scene, Side,
    Strike, Terrain, Timing, UnitSet, View,
};

#[derive(Clone, Default, Serialize)]
pub struct PacingTally {
    /// The shots that either side chose to take, or took when it was asked.
    shots: usize,
    shots_through_cover: usize,
    /// For each kind of enemy other than gunmen, how those fared that fell in missions with an alarm.
    specialists: BTreeMap<&'static str, Fallen>,
}

#[derive(Clone, Copy, Default, Serialize)]
struct Fallen {
    fell: usize,
    /// These had used their power or attacked by then.
    acted_first: usize,
}

#[derive(Default)]
pub struct PacingObserver {
    tally: PacingTally,
    have_acted: UnitSet,
    have_run_for_help: Vec<Class>,
}

impl PacingObserver {
    pub fn note_command(&mut self, view: &View, command: Command) {
        if let Some(strike) = strike_of(view, command).filter(|strike| strike.attack.is_shot()) {
            self.tally.shots += 1;
            let has_cover = strike.odds.lines().any(|(factor, _)| factor == AimFactor::Cover);
            self.tally.shots_through_cover += usize::from(has_cover);
        }
        if let Command::Act(id, Action::Operate(at)) = command
            && view.terrain(at) == Terrain::PANEL
            && view.unit(id).is_some_and(|unit| matches!(unit.class.power(), Some(Power::Summon)))
        {
            self.have_acted.insert(id);
        }
        if let Command::Act(id, action) = command
            && (action.is_hostile() || matches!(action, Action::Place(..)))
        {
            self.have_acted.insert(id);
            let class = view.unit(id).map(|unit| unit.class);
            self.have_run_for_help
                .extend(class.filter(|class| matches!(class.power(), Some(Power::Summon))));
        }
    }

    /// Reactions, a sentry gun's fire and a Seer's sensing come with no order of their own.
    pub fn note_event(&mut self, event: &Event, enemy_view: &View) {
        match *event {
            Event::Attacked(blow) => self.have_acted.insert(blow.attacker),
            Event::Observed { by, .. } => {
                for observer in enemy_view.active().filter(|unit| unit.class == by) {
                    self.have_acted.insert(observer.id);
                }
            }
            _ => {}
        }
    }

    /// Counts the fallen, and those who left the site by their power, from a scene with no fog.
    pub fn finish(mut self, end: &Scene) -> PacingTally {
        if !end.is_alarm_raised {
            return self.tally;
        }
        let fallen = end
            .pieces
            .iter()
            .filter(|piece| piece.role.side() == Side::Enemy && !piece.is_conscious());
        let fallen = fallen.map(|piece| (piece.class, self.have_acted.contains(piece.id)));
        let gone = self.have_run_for_help.iter().map(|&class| (class, true));
        for (class, has_acted) in fallen.chain(gone).filter(|&(class, _)| is_a_specialist(class)) {
            let fallen = self.tally.specialists.entry(class.id()).or_default();
            fallen.fell += 1;
            fallen.acted_first += usize::from(has_acted);
        }
        self.tally
    }
}

fn strike_of(view: &View, command: Command) -> Option<Strike> {
    match command {
        Command::Act(id, Action::Attack(target, attack)) => {
            view.strike(view.unit(id)?, target, attack, Timing::Chosen).ok()
        }
        Command::React(Reaction::AttackWith(id)) => {
            view.offers().into_iter().find(|offer| offer.unit == id).map(|offer| offer.strike)
        }
        _ => None,
    }
}

/// The mutineers' gunmen are the four basic classes.
fn is_a_specialist(class: Class) -> bool {
    match class.spec().foe {
        Some(foe) => class != foe.gunman(),
        None => !Class::basic().contains(&class) && !class.is(Nature::Watcher),
    }
}

impl<'a> Sum<&'a PacingTally> for PacingTally {
    fn sum<I: Iterator<Item = &'a PacingTally>>(parts: I) -> Self {
        let mut total = Self::default();
        for part in parts {
            total.shots += part.shots;
            total.shots_through_cover += part.shots_through_cover;
            for (&kind, fallen) in &part.specialists {
                let sum = total.specialists.entry(kind).or_default();
                sum.fell += fallen.fell;
                sum.acted_first += fallen.acted_first;
            }
        }
        total
    }
}

impl fmt::Display for PacingTally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total = |count: fn(&Fallen) -> usize| self.specialists.values().map(count).sum();
        write!(
            f,
            "Cover changed {:.1}% of shots. In missions with an alarm, {:.1}% of the fallen enemies other \
             than gunmen had used their power or attacked.",
            percent(self.shots_through_cover, self.shots),
            percent(total(|fallen| fallen.acted_first), total(|fallen| fallen.fell)),
        )
    }
}
