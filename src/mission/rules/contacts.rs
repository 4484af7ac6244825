//! What each side knows of those who are not under its orders.

use super::Mission;
use crate::{
    grid::Region,
    mission::{
        Contact, Deed, Event, KnownMove, Label, Life, Place, Side, Trace, Unit, UnitId, UnitSet,
    },
};

impl Mission {
    /// `entered` is the squares that have just come into view.
    pub(super) fn refresh_contacts(&mut self, side: Side, entered: &Region) {
        let own = self
            .units
            .iter()
            .filter(|unit| unit.side() == side && !unit.notices.is_empty() && self.is_heeded(unit));
        let noticed = own.fold(UnitSet::default(), |all, unit| all.union(unit.notices));
        for index in 0..self.units.len() {
            let unit = &self.units[index];
            if unit.side() == side && !unit.condition.bound {
                continue;
            }
            let in_view = if unit.is_active() {
                noticed.contains(unit.id)
            } else {
                unit.place == Place::OnSite && self.knowledge[side].visible.contains(unit.pos)
            };
            if in_view {
                self.sight(side, unit.id);
            } else {
                self.lose_sight(side, unit.id, entered);
            }
        }
    }

    fn sight(&mut self, side: Side, id: UnitId) {
        let (unit, clock) = (self.unit(id), self.clock);
        let (active, life, pos) = (unit.is_active(), unit.life, unit.pos);
        let before = self.knowledge[side].contact(id);
        let seen_this_turn = before.is_some_and(|it| it.seen == clock);
        let may_have_moved = active && (!seen_this_turn || clock.side != side);
        let is_news = before.is_none_or(|it| {
            it.trace != Trace::InView && (it.figure.life != life || may_have_moved)
        });

        self.note_contact(side, id, Trace::InView);
        if active {
            self.knowledge[side].last_contact = clock.turn;
            self.knowledge[side].visible.insert(pos);
        }
        self.outbox.news[side].learned |= is_news;
        if is_news && life == Life::Conscious {
            self.outbox.startle(side);
            if side == Side::Squad && !seen_this_turn {
                self.report(Event::Unit(id, Deed::Spotted));
            }
        }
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
                self.outbox.news[side].learned = true;
            }
            _ => {}
        }
    }

    /// Files a unit as it is now, giving it a letter if it is new to the squad.
    pub(super) fn note_contact(&mut self, side: Side, id: UnitId, trace: Trace) {
        let unit = &self.units[id.index()];
        let (figure, seen) = (unit.figure(), self.clock);
        let is_watched = side == Side::Squad && trace == Trace::InView;
        let next_move = self.next_move_as_known(unit, &Region::default()).filter(|_| is_watched);
        let contacts = &mut self.knowledge[side].contacts;
        if let Some(contact) = contacts.iter_mut().find(|it| it.figure.id == id) {
            (contact.figure, contact.seen, contact.trace, contact.next_move) =
                (figure, seen, trace, next_move);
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
        contacts.push(Contact { figure, label, name: unit.name.clone(), seen, trace, next_move });
    }

    /// A guard's next turn, as far as it is on squares that the squad knows or is `listening_to`.
    pub(super) fn next_move_as_known(
        &self,
        guard: &Unit,
        listening_to: &Region,
    ) -> Option<KnownMove> {
        let (next_move, view) = (
            guard.watch.next_move.as_ref().filter(|_| self.clock.side == Side::Squad)?,
            self.view(Side::Squad),
        );
        let known = next_move
            .route
            .iter()
            .take_while(|&&pos| view.is_charted(pos) || listening_to.contains(pos));
        let route: Vec<_> = known.copied().collect();
        Some(KnownMove {
            facing: (route.len() == next_move.route.len()).then_some(next_move.facing),
            route,
        })
    }

    /// Shows a change in a unit to whoever has it in view.
    pub(super) fn refresh_contact(&mut self, id: UnitId) {
        for side in Side::BOTH {
            if self.knowledge[side].has_in_view(id) {
                self.note_contact(side, id, Trace::InView);
            }
        }
    }
}
