//! The story of a mission: what each trooper has done, and what people say at its turning points.

use std::collections::BTreeMap;

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};

use crate::{
    asset::asset,
    controller::{Entry, EventKind},
    mission::{
        Awareness, Class, Event, HarmSource, ItemKind, Nature, Role, Status, UnitEvent, UnitId,
        View,
    },
    plain::with_article,
    tour::{CombatRecord, Exploits},
};

asset!(LINES: EnumMap<Occasion, Vec<String>> = "speech.toml");

/// What a unit may have something to say about.
#[derive(Clone, Copy, Enum, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Occasion {
    Caught,
    Alarm,
    FriendFalls,
    EnemyFalls,
    Woken,
    Prize,
    Wave,
    Panic,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Chronicle {
    exploits: BTreeMap<UnitId, Exploits>,
    /// Whoever attacked or threw last is credited with any guard that falls.
    striker: Option<UnitId>,
    /// This count picks the next line and its speaker, so that lines seldom repeat.
    lines_spoken: u32,
    /// What last hurt each of the squad, in the words of an epitaph.
    wounds: BTreeMap<UnitId, String>,
    /// Each boss that has fallen, after whoever finished it off.
    #[serde(default)]
    bosses_felled: Vec<(UnitId, Class)>,
}

impl Chronicle {
    /// Tells what a trooper has done, as in "defeated 2, hit 3 of 5".
    pub fn describe(&self, unit: UnitId) -> Option<String> {
        self.exploits.get(&unit)?.describe()
    }

    pub fn combat_record(&self, unit: UnitId) -> CombatRecord {
        let felled = self.bosses_felled.iter().filter(|&&(by, _)| by == unit);
        CombatRecord {
            exploits: self.exploits.get(&unit).copied().unwrap_or_default(),
            felled: felled.map(|&(_, boss)| boss).collect(),
            last_wound: self.wounds.get(&unit).cloned(),
        }
    }

    pub(super) fn note(&mut self, event: &Event, view: &View) {
        self.note_wound(event, view);
        self.note_exploit(event, view);
    }

    fn note_wound(&mut self, event: &Event, view: &View) {
        match *event {
            Event::Attacked(blow) if blow.harm > Some(0) && view.is_friend(blow.target) => {
                let contact = view.known.contact(blow.attacker);
                let attacker = match contact {
                    Some(contact) if contact.figure.class.spec().boss.is_some() => {
                        format!("the {}", contact.figure.class)
                    }
                    Some(contact) => with_article(contact.figure.class.name_on(contact.side())),
                    None => "an unseen enemy".into(),
                };
                let verb = if blow.attack.is_shot() { "shot" } else { "cut down" };
                self.wounds.insert(blow.target, format!("{verb} by {attacker}"));
            }
            Event::Unit(id, UnitEvent::Hurt { cause, .. }) if view.is_friend(id) => {
                self.wounds.insert(id, format!("killed by the {cause}"));
            }
            _ => {}
        }
    }

    fn note_exploit(&mut self, event: &Event, view: &View) {
        match *event {
            Event::Attacked(blow) => {
                self.striker = Some(blow.attacker);
                self.credit(blow.attacker, view, |done| &mut done.blows);
                if blow.harm.is_some() {
                    self.credit(blow.attacker, view, |done| &mut done.hits);
                }
            }
            Event::Unit(
                _,
                UnitEvent::Hurt { cause: HarmSource::TurnedGun | HarmSource::Fire, .. },
            ) => {
                self.striker = None;
            }
            // Whoever set a mine or a charge may not be the last to have attacked.
            Event::Unit(_, UnitEvent::Hurt { cause: HarmSource::Item(kind), .. })
                if kind.spec().set.is_some() =>
            {
                self.striker = None;
            }
            Event::Unit(id, UnitEvent::Threw(_) | UnitEvent::Shot(_)) => self.striker = Some(id),
            Event::Unit(id, UnitEvent::Fell(_)) if is_a_guard(id, view) => {
                if let Some(striker) = self.striker {
                    self.credit(striker, view, |done| &mut done.put_out);
                    self.note_fall_of_a_boss(id, striker, view);
                }
            }
            Event::Unit(id, UnitEvent::Healed { .. }) => {
                self.credit(id, view, |done| &mut done.treated)
            }
            Event::Unit(id, UnitEvent::Untied(_)) => self.credit(id, view, |done| &mut done.freed),
            Event::Unit(id, UnitEvent::Took(ItemKind::CARD)) => {
                self.credit(id, view, |done| &mut done.cards);
            }
            _ => {}
        }
    }

    fn note_fall_of_a_boss(&mut self, id: UnitId, striker: UnitId, view: &View) {
        let Some(class) = view.known.contact(id).map(|contact| contact.figure.class) else {
            return;
        };
        // One who is knocked out can still be killed, and falls only once.
        let has_fallen_before = self.bosses_felled.iter().any(|&(_, boss)| boss == class);
        if class.spec().boss.is_some() && !has_fallen_before {
            self.bosses_felled.push((striker, class));
        }
    }

    /// Adds one to a count of a unit's exploits, if it is one of the squad.
    fn credit(&mut self, unit: UnitId, view: &View, count: fn(&mut Exploits) -> &mut u32) {
        if view.is_friend(unit) {
            let count = count(self.exploits.entry(unit).or_default());
            *count = count.saturating_add(1);
        }
    }

    /// Returns what somebody says about an event, if it calls for a word. The seed picks the first line.
    pub(super) fn speech(&mut self, event: &Event, view: &View, seed: u64) -> Option<Entry> {
        if view.progress.verdict.is_some() {
            return None;
        }
        let (occasion, speaker) = self.occasion_and_speaker(event, view)?;
        if !can_speak(speaker, view) {
            return None;
        }
        self.lines_spoken = self.lines_spoken.wrapping_add(1);
        let lines = &LINES[occasion];
        let index = seed.wrapping_add(self.lines_spoken.into()) % lines.len() as u64;
        let text = format!("{}: \"{}\"", view.name(speaker), lines[index as usize]);
        Some(Entry::new(EventKind::Speech, text, view.clock.turn))
    }

    fn occasion_and_speaker(&self, event: &Event, view: &View) -> Option<(Occasion, UnitId)> {
        let troopers: Vec<_> =
            view.active().filter(|unit| unit.role == Role::Trooper).map(|unit| unit.id).collect();
        let any_trooper = troopers.get(self.lines_spoken as usize % troopers.len().max(1)).copied();
        let is_enemys_turn = view.clock.side != view.side;
        Some(match *event {
            Event::Unit(id, UnitEvent::Stirred(Awareness::Alerted, _)) if is_enemys_turn => {
                (Occasion::Caught, id)
            }
            Event::Unit(id, UnitEvent::Fell(_)) if view.is_friend(id) => {
                (Occasion::FriendFalls, any_trooper?)
            }
            // Nobody cheers a kill while the squad is still trying to be quiet.
            Event::Unit(_, UnitEvent::Fell(_)) if view.progress.alarm.is_raised() => {
                (Occasion::EnemyFalls, self.striker.filter(|id| troopers.contains(id))?)
            }
            Event::Unit(id, UnitEvent::Woke) => (Occasion::Woken, id),
            Event::Unit(id, UnitEvent::Untied(_) | UnitEvent::Took(ItemKind::CARD)) => {
                (Occasion::Prize, id)
            }
            Event::Unit(id, UnitEvent::StatusBegan(Status::Panicked)) => (Occasion::Panic, id),
            Event::AlarmRaised => (Occasion::Alarm, any_trooper?),
            Event::WaveArrived => (Occasion::Wave, any_trooper?),
            _ => return None,
        })
    }
}

fn is_a_guard(unit: UnitId, view: &View) -> bool {
    let role = view.known.contact(unit).map(|contact| contact.figure.role);
    matches!(role, Some(Role::Enemy | Role::Target | Role::Reinforcement))
}

fn can_speak(unit: UnitId, view: &View) -> bool {
    let class = view.known.contact(unit).map(|contact| contact.figure.class);
    !class.is_some_and(|class| class.is(Nature::Machine) || class.is(Nature::Beast))
}
