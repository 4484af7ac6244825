//! The story of a mission: what each trooper has done, and what people say at its turning points.

use std::collections::BTreeMap;

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};

use crate::{
    asset::asset,
    controller::Entry,
    mission::{Awareness, Deed, Event, ItemKind, Nature, Role, Status, UnitId, View},
    plain::{listed, with_article},
    tour::Account,
};

asset!(LINES: EnumMap<Occasion, Vec<String>> = "speech.toml");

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
    /// Whoever struck or threw last, to be credited with any fall.
    striker: Option<UnitId>,
    /// Each line is the next on from the last, so that they seldom repeat.
    lines_spoken: u32,
    /// What last hurt each of the squad.
    wounds: BTreeMap<UnitId, String>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Exploits {
    blows: u32,
    hits: u32,
    put_out: u32,
    treated: u32,
    freed: u32,
    cards: u32,
}

impl Chronicle {
    /// "put out 2, hit 3 of 5".
    pub fn describe(&self, unit: UnitId) -> Option<String> {
        let Exploits { blows, hits, put_out, treated, freed, cards } = *self.exploits.get(&unit)?;
        let parts = [
            (cards, "took a card".into()),
            (freed, format!("freed {freed}")),
            (put_out, format!("put out {put_out}")),
            (treated, format!("treated {treated}")),
            (blows, format!("hit {hits} of {blows}")),
        ];
        listed(parts.into_iter().filter(|&(count, _)| count > 0).map(|(_, part)| part))
    }

    pub fn account(&self, unit: UnitId) -> Account {
        Account {
            deeds: self.describe(unit).unwrap_or_default(),
            put_out: self.exploits.get(&unit).map_or(0, |it| it.put_out as u16),
            last_wound: self.wounds.get(&unit).cloned(),
        }
    }

    fn note_wound(&mut self, event: &Event, view: &View) {
        let (victim, how) = match *event {
            Event::Attacked(blow) if blow.harm > Some(0) && view.is_friend(blow.target) => {
                let class = view.known.contact(blow.attacker).map(|it| it.figure.class.name());
                let verb = if blow.attack.is_shot() { "shot" } else { "cut down" };
                (
                    blow.target,
                    format!("{verb} by {}", with_article(class.unwrap_or("unseen enemy"))),
                )
            }
            Event::Unit(id, Deed::Hurt { cause, .. }) if view.is_friend(id) => {
                (id, format!("killed by the {cause}"))
            }
            _ => return,
        };
        self.wounds.insert(victim, how);
    }

    pub(super) fn note(&mut self, event: &Event, view: &View) {
        self.note_wound(event, view);
        let is_a_guard = |id| {
            let role = view.known.contact(id).map(|contact| contact.figure.role);
            matches!(role, Some(Role::Enemy | Role::Target | Role::Reinforcement))
        };
        let (doer, done): (_, fn(&mut Exploits) -> &mut u32) = match *event {
            Event::Attacked(blow) => {
                self.striker = Some(blow.attacker);
                if blow.harm.is_some() {
                    self.credit(blow.attacker, view, |it| &mut it.hits);
                }
                (self.striker, |it| &mut it.blows)
            }
            Event::Unit(id, Deed::Threw(_) | Deed::Shot(_)) => return self.striker = Some(id),
            Event::Unit(id, Deed::Fell(_)) if is_a_guard(id) => {
                (self.striker, |it| &mut it.put_out)
            }
            Event::Unit(id, Deed::Healed { .. }) => (Some(id), |it| &mut it.treated),
            Event::Unit(id, Deed::Untied(_)) => (Some(id), |it| &mut it.freed),
            Event::Unit(id, Deed::Took(ItemKind::CARD)) => (Some(id), |it| &mut it.cards),
            _ => return,
        };
        doer.into_iter().for_each(|doer| self.credit(doer, view, done));
    }

    fn credit(&mut self, doer: UnitId, view: &View, count: fn(&mut Exploits) -> &mut u32) {
        if view.is_friend(doer) {
            let count = count(self.exploits.entry(doer).or_default());
            *count = count.saturating_add(1);
        }
    }

    /// What somebody says about an event, if it calls for a word.
    pub(super) fn speech(&mut self, event: &Event, view: &View) -> Option<Entry> {
        let troopers: Vec<_> =
            view.active().filter(|unit| unit.role == Role::Trooper).map(|unit| unit.id).collect();
        let anyone = troopers.get(self.lines_spoken as usize % troopers.len().max(1)).copied();
        let is_loud = view.progress.alarm.is_raised();
        let (occasion, speaker) = match *event {
            _ if view.progress.verdict.is_some() => return None,
            Event::Unit(id, Deed::Stirred(Awareness::Alerted, _))
                if view.clock.side != view.side =>
            {
                (Occasion::Caught, id)
            }
            Event::Unit(id, Deed::Fell(_)) if view.is_friend(id) => {
                (Occasion::FriendFalls, anyone?)
            }
            Event::Unit(_, Deed::Fell(_)) if is_loud => {
                (Occasion::EnemyFalls, self.striker.filter(|it| troopers.contains(it))?)
            }
            Event::Unit(id, Deed::Woke) => (Occasion::Woken, id),
            Event::Unit(id, Deed::Untied(_) | Deed::Took(ItemKind::CARD)) => (Occasion::Prize, id),
            Event::Unit(id, Deed::StatusBegan(Status::Panicked)) => (Occasion::Panic, id),
            Event::AlarmRaised => (Occasion::Alarm, anyone?),
            Event::WaveArrived => (Occasion::Wave, anyone?),
            _ => return None,
        };
        let class = view.known.contact(speaker).map(|contact| contact.figure.class);
        if class.is_some_and(|class| class.is(Nature::Machine) || class.is(Nature::Beast)) {
            return None;
        }
        let lines = &LINES[occasion];
        self.lines_spoken = self.lines_spoken.wrapping_add(1);
        let line = &lines[(view.brief.seed.wrapping_add(self.lines_spoken.into())
            % lines.len() as u64) as usize];
        Some(Entry::new("speech", format!("{}: \"{line}\"", view.name(speaker)), view.clock.turn))
    }
}
