//! Counting what is used in simulated play.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::mission::*;

/// How often each action was taken, and each item put to its use.
#[derive(Clone, Default, Serialize)]
pub struct Uses {
    actions: BTreeMap<&'static str, usize>,
    items: BTreeMap<&'static str, usize>,
    /// By each kind of enemy: its power, or for one with none an attack.
    kinds: BTreeMap<&'static str, usize>,
    ground: BTreeMap<&'static str, usize>,
}

impl Uses {
    pub fn note(&mut self, view: &View, command: Command) {
        let Command::Act(id, action) = command else { return };
        let name = match action {
            Action::Attack(_, attack) => attack.name(),
            _ => action.into(),
        };
        *self.actions.entry(name).or_default() += 1;
        let items: Vec<_> = match action {
            Action::Attack(target, attack) => {
                let strike = view
                    .unit(id)
                    .and_then(|it| view.strike(it, target, attack, Timing::Chosen).ok());
                let borne = view.unit(id).into_iter().flat_map(|it| {
                    it.kit.worn().chain(it.kit.held().filter(|item| item.kind.spec().shield))
                });
                let worn = borne.map(|it| it.kind);
                worn.chain(strike.and_then(|it| it.weapon)).collect()
            }
            Action::Throw(kind, _)
            | Action::Place(kind, _)
            | Action::Take(kind @ ItemKind::CARD, _) => vec![kind],
            Action::Heal(_) => vec![ItemKind::MEDIKIT],
            Action::Scan => vec![ItemKind::SCANNER],
            Action::Inject => vec![ItemKind::STIMULANT],
            _ => Vec::new(),
        };
        view.unit(id).into_iter().for_each(|unit| self.note_the_world(view, unit, action));
        items.into_iter().for_each(|kind| *self.items.entry(kind.name()).or_default() += 1);
    }

    fn note_the_world(&mut self, view: &View, unit: &Unit, action: Action) {
        let is_its_way = matches!(action, Action::Invoke(_) | Action::Place(..))
            || action.is_hostile()
                && unit.class.power().is_none_or(|power| matches!(power, Power::Drive { .. }));
        if is_its_way && unit.class.is_exotic() {
            *self.kinds.entry(unit.class.id()).or_default() += 1;
        }
        let squares = match view.intent(unit, action) {
            Action::Shoot(at) | Action::Work(at) | Action::Open(at) => vec![at],
            Action::Go(goal) if view.brief.site != SiteKind::Mockup => {
                view.route(unit, goal).unwrap_or_default()
            }
            _ => Vec::new(),
        };
        for ground in
            squares.into_iter().map(|pos| view.terrain(pos)).filter(|&it| it != Terrain::FLOOR)
        {
            *self.ground.entry(ground.id()).or_default() += 1;
            if ground == Terrain::LOCKED_DOOR
                && unit.side() == Side::Squad
                && unit.kit.has(ItemKind::KEYCARD)
            {
                *self.items.entry(ItemKind::KEYCARD.name()).or_default() += 1;
            }
        }
    }

    /// Sentry guns and cameras act with no order.
    pub fn note_the_unordered(&mut self, event: &Event, view: &View) {
        let class = match *event {
            Event::Attacked(blow) => view.unit(blow.attacker).map(|unit| unit.class),
            Event::Observed { by, .. } => Some(by),
            _ => None,
        };
        if let Some(class) = class.filter(|class| class.is(Nature::Fixed)) {
            *self.kinds.entry(class.id()).or_default() += 1;
        }
    }

    pub fn merged(mut self, other: &Self) -> Self {
        let totals = [&mut self.actions, &mut self.items, &mut self.kinds, &mut self.ground];
        for (total, part) in
            totals.into_iter().zip([&other.actions, &other.items, &other.kinds, &other.ground])
        {
            part.iter().for_each(|(name, count)| *total.entry(name).or_default() += count);
        }
        self
    }
}
