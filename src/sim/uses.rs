//! Counting what is used in simulated play, to show up content that never is.

use std::{collections::BTreeMap, iter::Sum};

use serde::Serialize;

use crate::mission::{
    Action, Command, Event, Floorplan, ItemKind, Nature, Power, Side, SiteKind, Terrain, Timing,
    Unit, View,
};

/// How often each thing was used, by its name.
#[derive(Default, Serialize)]
#[serde(transparent)]
struct Counts(BTreeMap<&'static str, usize>);

impl Counts {
    fn count(&mut self, name: &'static str) {
        *self.0.entry(name).or_default() += 1;
    }

    fn add(&mut self, other: &Self) {
        for (name, count) in &other.0 {
            *self.0.entry(name).or_default() += count;
        }
    }
}

#[derive(Default, Serialize)]
pub struct Uses {
    actions: Counts,
    items: Counts,
    /// A kind of enemy is counted when it uses its power, or if it has none when it attacks.
    kinds: Counts,
    ground: Counts,
}

impl Uses {
    /// Counts what a command is about to use.
    pub fn note_command(&mut self, view: &View, command: Command) {
        let Command::Act(id, action) = command else { return };
        self.actions.count(match action {
            Action::Attack(_, attack) => attack.name(),
            _ => action.into(),
        });
        let Some(unit) = view.unit(id) else { return };
        for item in items_used(view, unit, action) {
            self.items.count(item.name());
        }
        if unit.class.is_exotic() && is_characteristic(unit, action) {
            self.kinds.count(unit.class.id());
        }
        let has_a_keycard = unit.side() == Side::Squad && unit.kit.has(ItemKind::KEYCARD);
        for terrain in ground_used(view, unit, action) {
            self.ground.count(terrain.id());
            if terrain == Terrain::LOCKED_DOOR && has_a_keycard {
                self.items.count(ItemKind::KEYCARD.name());
            }
        }
    }

    /// Counts sentry guns and cameras, which act with no command.
    pub fn note_event(&mut self, event: &Event, enemy_view: &View) {
        let class = match *event {
            Event::Attacked(blow) => enemy_view.unit(blow.attacker).map(|unit| unit.class),
            Event::Observed { by, .. } => Some(by),
            _ => None,
        };
        if let Some(class) = class
            && class.is(Nature::Fixed)
        {
            self.kinds.count(class.id());
        }
    }
}

impl<'a> Sum<&'a Uses> for Uses {
    fn sum<I: Iterator<Item = &'a Uses>>(parts: I) -> Self {
        let mut total = Self::default();
        for part in parts {
            total.actions.add(&part.actions);
            total.items.add(&part.items);
            total.kinds.add(&part.kinds);
            total.ground.add(&part.ground);
        }
        total
    }
}

/// Armour and shields count as used whenever their bearer attacks.
fn items_used(view: &View, unit: &Unit, action: Action) -> Vec<ItemKind> {
    match action {
        Action::Attack(target, attack) => {
            let shields = unit.kit.held().filter(|item| item.kind.spec().shield);
            let protection = unit.kit.worn().chain(shields).map(|item| item.kind);
            let strike = view.strike(unit, target, attack, Timing::Chosen).ok();
            protection.chain(strike.and_then(|strike| strike.weapon)).collect()
        }
        Action::Throw(kind, _) | Action::Place(kind, _) => vec![kind],
        Action::Take(ItemKind::CARD, _) => vec![ItemKind::CARD],
        Action::Heal(_) => vec![ItemKind::MEDIKIT],
        Action::Scan => vec![ItemKind::SCANNER],
        Action::Inject => vec![ItemKind::STIMULANT],
        _ => Vec::new(),
    }
}

/// Whether an action is the thing that a unit's kind is there to do.
fn is_characteristic(unit: &Unit, action: Action) -> bool {
    let only_attacks = matches!(unit.class.power(), None | Some(Power::Drive { .. }));
    matches!(action, Action::UsePower(_) | Action::Place(..))
        || (only_attacks && action.is_hostile())
}

/// Returns what an action works on or walks over, other than plain floor.
fn ground_used(view: &View, unit: &Unit, action: Action) -> Vec<Terrain> {
    let squares = match view.intent(unit, action) {
        Action::Shoot(at) | Action::Operate(at) | Action::Open(at) => vec![at],
        Action::Go(goal) if view.brief.site != SiteKind::Mockup => {
            view.route(unit, goal).unwrap_or_default()
        }
        _ => Vec::new(),
    };
    let terrains = squares.into_iter().map(|pos| view.terrain(pos));
    terrains.filter(|&terrain| terrain != Terrain::FLOOR).collect()
}
