//! Who sees and notices whom, and what each side learns by it.

use super::Mission;
use crate::{
    grid::{Pos, Region},
    mission::{
        Awareness, Contact, Deed, Event, Floorplan, ItemKind, Label, Life, Place, Poise, Posture,
        Side, Terrain, Trace, Unit, UnitId, UnitSet, Vigilance,
    },
};

/// Each unit's field of view, kept until it moves or the site changes.
#[derive(Clone, Debug, Default)]
pub(super) struct Fields(Vec<Option<((Pos, Posture), Region)>>);

impl Fields {
    fn contains(&self, unit: &Unit, pos: Pos) -> bool {
        self.of(unit).is_some_and(|field| field.contains(pos))
    }

    fn of(&self, unit: &Unit) -> Option<&Region> {
        self.0.get(unit.id.index())?.as_ref().map(|(_, field)| field)
    }
}

impl Mission {
    pub(super) fn reshape(&mut self, pos: Pos, terrain: Terrain) {
        self.terrain[pos] = terrain;
        // Only those who could see the square see any differently now.
        for slot in &mut self.fields.0 {
            slot.take_if(|((eye, _), field)| {
                field.contains(pos) || eye.distance(pos) <= 1 || terrain != Terrain::OpenDoor
            });
        }
    }

    /// Brings every unit's senses and both sides' knowledge up to date.
    pub(super) fn perceive(&mut self) {
        self.survey();
        self.react_to_contact();
    }

    /// The part of [`Self::perceive`] that only observes.
    pub(super) fn survey(&mut self) {
        self.refresh_fields();
        for side in Side::BOTH {
            self.refresh_notices(side);
            let entered = self.look_around(side);
            self.refresh_contacts(side, &entered);
        }
    }

    pub(super) fn refresh_fields(&mut self) {
        self.fields.0.resize(self.units.len(), None);
        for (unit, slot) in self.units.iter().zip(&mut self.fields.0) {
            if !unit.is_active() {
                *slot = None;
            } else if slot.as_ref().is_none_or(|(eyes, _)| *eyes != unit.eyes()) {
                *slot = Some((unit.eyes(), self.terrain.field(unit.pos, unit.posture)));
            }
        }
    }

    /// Whether `other` is in the observer's sight, noticed or not.
    pub(super) fn sees(&self, observer: &Unit, other: &Unit) -> bool {
        if other.posture == Posture::Standing && observer.posture == Posture::Standing
            || !other.is_active()
        {
            return other.place == Place::OnSite && self.fields.contains(observer, other.pos);
        }
        let (low, high) = if observer.posture == Posture::Crouching {
            (observer, other)
        } else {
            (other, observer)
        };
        observer.is_active()
            && self.fields.contains(low, high.pos)
            && self.terrain.in_sight(observer.eyes(), other.eyes())
    }

    /// Once noticed, a unit stays so until it is out of sight. The squad always points out what
    /// it notices to the rest; the enemy does after the alarm.
    fn refresh_notices(&mut self, side: Side) {
        let (squad, enemy) = self.units.split_at(self.first_enemy());
        let (own, others) = if side == Side::Squad { (squad, enemy) } else { (enemy, squad) };
        let mut senses = [(UnitSet::default(), UnitSet::default()); UnitSet::CAPACITY];
        let mut shared = UnitSet::default();
        for observer in own.iter().filter(|unit| unit.is_active()) {
            let (sighted, noticed) = &mut senses[observer.id.index()];
            for other in others.iter().filter(|it| it.is_active() && self.sees(observer, it)) {
                sighted.insert(other.id);
                let distance = observer.pos.distance(other.pos);
                if observer.notices.contains(other.id)
                    || other.stands_out(observer.vigilance.awareness(), distance)
                {
                    noticed.insert(other.id);
                }
            }
            if side == Side::Squad || self.progress.alarm.is_raised() {
                shared = shared.union(*noticed);
            }
        }
        for unit in self.units.iter_mut().filter(|unit| unit.side() == side) {
            let (sighted, noticed) = senses[unit.id.index()];
            unit.notices = noticed.union(shared.intersection(sighted));
        }
    }

    /// Updates a side's map, and returns the squares that have just come into view.
    fn look_around(&mut self, side: Side) -> Region {
        let mut visible = Region::empty(self.terrain.size());
        let own = self.units.iter().filter(|unit| unit.side() == side);
        own.filter_map(|unit| self.fields.of(unit)).for_each(|field| visible.unite(field));

        let (known, news) = (&mut self.knowledge[side], &mut self.wire.news[side]);
        news.learned |= !known.seen.covers(&visible);
        for pos in visible.iter() {
            let square = Some(self.terrain[pos]);
            if std::mem::replace(&mut known.map[pos], square) != square {
                news.learned |= !known.visible.contains(pos);
            }
        }
        let shows = |pos: &Pos| {
            visible.contains(*pos)
                && (self.terrain[*pos] != Terrain::Cabinet || known.searched.contains(pos))
        };
        let changed = |pos: &Pos| self.items.get(pos) != known.items.get(pos);
        let stale = self.items.keys().chain(known.items.keys()).copied().filter(shows);
        let mut cards = Vec::new();
        for pos in stale.filter(changed).collect::<Vec<_>>() {
            let (pile, fresh) = (self.items.get(&pos), !known.visible.contains(pos));
            let had_card = known.items_at(pos).iter().any(|item| item.kind == ItemKind::Card);
            if fresh && !had_card && pile.into_iter().flatten().any(|it| it.kind == ItemKind::Card)
            {
                cards.push(pos);
            }
            news.learned |= fresh;
            match pile {
                Some(pile) => known.items.insert(pos, pile.clone()),
                None => known.items.remove(&pos),
            };
        }
        known.seen.unite(&visible);
        known.swept.unite(&visible);
        let mut entered = visible.clone();
        entered.subtract(&std::mem::replace(&mut known.visible, visible));
        for pos in cards.into_iter().filter(|_| side == Side::Squad) {
            self.wire.startle(side);
            self.report(Event::CardSeen(pos));
        }
        entered
    }

    fn refresh_contacts(&mut self, side: Side, entered: &Region) {
        let own = self.units.iter().filter(|unit| unit.side() == side);
        let noticed = own.fold(UnitSet::default(), |all, unit| all.union(unit.notices));
        for index in 0..self.units.len() {
            let (unit, known) = (&self.units[index], &self.knowledge[side]);
            if unit.side() == side && !unit.condition.bound {
                continue;
            }
            let id = unit.id;
            let lies_in_view = unit.place == Place::OnSite && known.visible.contains(unit.pos);
            if if unit.is_active() { noticed.contains(id) } else { lies_in_view } {
                self.sight(side, id);
            } else {
                self.lose_sight(side, id, entered);
            }
        }
    }

    fn sight(&mut self, side: Side, id: UnitId) {
        let (clock, before) = (
            self.clock,
            self.knowledge[side].contact(id).map(|it| (it.trace, it.seen, it.figure.life)),
        );
        self.note_contact(side, id, Trace::InView);
        let unit = self.unit(id);
        let (active, life, pos) = (unit.is_active(), unit.life, unit.pos);
        if active {
            self.knowledge[side].last_contact = clock.turn;
            self.knowledge[side].visible.insert(pos);
        }
        let is_news = before.is_none_or(|(trace, seen, was)| {
            trace != Trace::InView
                && (was != life || (active && (seen != clock || clock.side != side)))
        });
        if is_news && (active || life == Life::Conscious) {
            self.wire.startle(side);
            if side == Side::Squad && before.is_none_or(|(_, seen, _)| seen != clock) {
                self.report(Event::Unit(id, Deed::Spotted));
            }
        }
        self.wire.news[side].learned |= is_news;
    }

    fn lose_sight(&mut self, side: Side, id: UnitId, entered: &Region) {
        let contacts = &mut self.knowledge[side].contacts;
        let Some(contact) = contacts.iter_mut().find(|it| it.figure.id == id) else { return };
        match contact.trace {
            Trace::InView => {
                contact.trace = Trace::LastSeen;
                if side == Side::Squad && contact.is_threat() && self.clock.side == Side::Enemy {
                    self.report(Event::Unit(id, Deed::Vanished));
                }
            }
            Trace::LastSeen if entered.contains(contact.figure.pos) => {
                contact.trace = Trace::Lost;
                self.wire.news[side].learned = true;
            }
            _ => {}
        }
    }

    /// Files a unit as it is now, giving it a letter if it is new to the squad.
    pub(super) fn note_contact(&mut self, side: Side, id: UnitId, trace: Trace) {
        let unit = &self.units[id.index()];
        let (figure, seen) = (unit.figure(), self.clock);
        let contacts = &mut self.knowledge[side].contacts;
        if let Some(contact) = contacts.iter_mut().find(|it| it.figure.id == id) {
            (contact.figure, contact.seen, contact.trace) = (figure, seen, trace);
            return;
        }
        let taken = |label: &Label| {
            contacts.iter().any(|it| it.label == *label)
                || self.units.iter().any(|it| it.label == *label)
        };
        let label = match unit.label {
            Label::Unsighted => Label::LETTERS.map(Label::Enemy).find(|label| !taken(label)),
            label => Some(label),
        };
        let label = label.unwrap_or(Label::Unsighted);
        contacts.push(Contact { figure, label, name: unit.name.clone(), seen, trace });
    }

    /// Shows a change in a unit to whoever has it in view.
    pub(super) fn refresh_contact(&mut self, id: UnitId) {
        for side in Side::BOTH {
            if self.knowledge[side].has_in_view(id) {
                self.note_contact(side, id, Trace::InView);
            }
        }
    }

    /// Makes a unit noticed by every opponent that can see it.
    pub(super) fn reveal(&mut self, id: UnitId) {
        self.refresh_fields();
        let unit = self.unit(id);
        for observer in self.those(|it| it.side() != unit.side() && self.sees(it, unit)) {
            self.unit_mut(observer).notices.insert(id);
        }
        self.perceive();
    }

    /// Surprise and alertness, for those who have just met an opponent.
    fn react_to_contact(&mut self) {
        for index in 0..self.units.len() {
            let unit = &self.units[index];
            if unit.notices.is_empty() {
                continue;
            }
            let (id, side, chance) = (unit.id, unit.side(), unit.surprise_chance());
            let untested = unit.round.poise == Poise::Untested && side != self.clock.side;
            if unit.vigilance.awareness() != Awareness::Alerted {
                self.stir(id, Vigilance::Alerted);
            }
            if untested {
                let caught = self.dice[side].percent(chance);
                let poise = if caught { Poise::Surprised } else { Poise::Steady };
                self.wire.news[Side::Squad].learned |= self.squad_sees(id);
                self.change(id, |unit| unit.round.poise = poise);
            }
        }
        self.find_bodies();
    }
}
