//! What each side knows of those who are not under its orders.

use super::Mission;
use crate::{
    grid::Region,
    mission::{
        Contact, Event, Figure, KnownMove, Label, Place, Side, Status, Trace, Unit, UnitEvent,
        UnitId, UnitSet,
    },
};

impl Mission {
    pub(super) fn refresh_contacts(&mut self, side: Side, newly_visible: &Region) {
        let observers = self.units_of(side).iter().filter(|unit| self.is_heeded(unit));
        let noticed = observers.fold(UnitSet::default(), |all, unit| all.union(unit.notices));
        for id in self.ids_where(|unit| unit.side() != side || unit.condition.bound) {
            let unit = self.unit(id);
            // Bodies and bound hostages cannot hide, so they are seen whenever their square is.
            let is_in_view = if unit.is_active() {
                noticed.contains(id)
            } else {
                unit.place == Place::OnSite && self.knowledge[side].visible.contains(unit.pos)
            };
            if is_in_view {
                self.keep_in_view(side, id);
            } else {
                self.lose_from_view(side, id, newly_visible);
            }
        }
    }

    /// Whether to have `figure` in view tells a side more than its `earlier` contact did. One that
    /// was seen in this turn of the side's own cannot have moved since.
    pub(super) fn is_a_new_sighting(
        &self,
        side: Side,
        earlier: Option<&Contact>,
        figure: &Figure,
    ) -> bool {
        let Some(earlier) = earlier else { return true };
        let can_move = figure.is_conscious() && !figure.is(Status::Bound);
        let has_had_time = earlier.seen != self.clock || self.clock.side != side;
        earlier.trace != Trace::InView
            && (earlier.figure.life != figure.life || (can_move && has_had_time))
    }

    fn keep_in_view(&mut self, side: Side, id: UnitId) {
        let unit = self.unit(id);
        let earlier = self.knowledge[side].contact(id);
        let is_spotted = side == Side::Squad
            && unit.is_present()
            && earlier.is_none_or(|contact| contact.seen != self.clock)
            && self.is_a_new_sighting(side, earlier, &unit.figure());
        if unit.is_active() {
            let pos = unit.pos;
            self.knowledge[side].last_contact = self.clock.turn;
            self.knowledge[side].visible.insert(pos);
        }
        self.record_contact(side, id, Trace::InView);
        if is_spotted {
            self.report(Event::Unit(id, UnitEvent::Spotted));
        }
    }

    fn lose_from_view(&mut self, side: Side, id: UnitId, newly_visible: &Region) {
        let Some(contact) = self.knowledge[side].contact_mut(id) else { return };
        if contact.trace == Trace::InView {
            contact.trace = Trace::LastSeen;
            if side == Side::Squad && contact.is_threat() && self.clock.side == Side::Enemy {
                self.report(Event::Unit(id, UnitEvent::Vanished));
            }
        } else if newly_visible.contains(contact.figure.pos) {
            contact.trace = Trace::Lost;
        }
    }

    /// Files a unit in a side's knowledge as it is now.
    pub(super) fn record_contact(&mut self, side: Side, id: UnitId, trace: Trace) {
        let unit = &self.units[id.index()];
        let figure = unit.figure();
        let next_move = if side == Side::Squad && trace == Trace::InView {
            self.next_move_as_known(unit, &Region::default())
        } else {
            None
        };
        if let Some(contact) = self.knowledge[side].contact_mut(id) {
            contact.figure = figure;
            contact.seen = self.clock;
            contact.trace = trace;
            contact.next_move = next_move;
        } else {
            let label = self.label_for(side, unit);
            let name = unit.name.clone();
            let contact = Contact { figure, label, name, seen: self.clock, trace, next_move };
            self.knowledge[side].contacts.push(contact);
        }
    }

    /// Enemies are lettered in order of sighting, so that a letter does not tell how many there are.
    fn label_for(&self, side: Side, unit: &Unit) -> Label {
        if unit.label != Label::Unsighted {
            return unit.label;
        }
        let is_free = |label: &Label| {
            self.knowledge[side].contacts.iter().all(|contact| contact.label != *label)
                && self.units.iter().all(|other| other.label != *label)
        };
        Label::LETTERS.map(Label::Enemy).find(is_free).unwrap_or(Label::Unsighted)
    }

    /// Returns a guard's next turn, as far as it is on squares that the squad knows or is `listening_to`.
    pub(super) fn next_move_as_known(
        &self,
        guard: &Unit,
        listening_to: &Region,
    ) -> Option<KnownMove> {
        let next_move = guard.watch.next_move.as_ref()?;
        if self.clock.side != Side::Squad {
            return None;
        }
        let view = self.view(Side::Squad);
        let is_known = |&pos: &_| view.is_charted(pos) || listening_to.contains(pos);
        let route: Vec<_> = next_move.route.iter().copied().take_while(is_known).collect();
        let is_whole = route.len() == next_move.route.len();
        Some(KnownMove { route, facing: is_whole.then_some(next_move.facing) })
    }

    /// Shows a change in a unit to whoever has it in view.
    pub(super) fn refresh_contact(&mut self, id: UnitId) {
        for side in Side::BOTH {
            if self.knowledge[side].has_in_view(id) {
                self.record_contact(side, id, Trace::InView);
            }
        }
    }
}
