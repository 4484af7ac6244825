//! How the garrison comes to know of its fallen.

use super::Mission;
use crate::mission::{Floorplan, Life, Role, SecurityCause, Side, TUNING, Unit, UnitEvent, UnitId};

impl Mission {
    /// Sets the turn when a guard who has just fallen will be missed on the radio.
    pub(super) fn expect_radio_check(&mut self, id: UnitId) {
        let unit = self.unit(id);
        if unit.side() == Side::Enemy && unit.role != Role::Fixture && !self.brief.rules.no_radios {
            let due = self.clock.turn.saturating_add(TUNING.security.radio_check);
            self.radio_checks.push((id, due));
        }
    }

    pub(super) fn cancel_radio_check(&mut self, id: UnitId) {
        self.radio_checks.retain(|&(guard, _)| guard != id);
    }

    pub(super) fn find_bodies(&mut self) {
        let is_unfound = |unit: &Unit| {
            unit.side() == Side::Enemy
                && unit.life != Life::Conscious
                && unit.role != Role::Fixture
                && !self.bodies_found.contains(unit.id)
                && !unit.condition.hidden
        };
        for body in self.ids_where(is_unfound) {
            let finders = self.ids_where(|unit| self.makes_out_body(unit, self.unit(body)));
            if !finders.is_empty() {
                self.discover_body(body, &finders);
            }
        }
    }

    fn makes_out_body(&self, guard: &Unit, body: &Unit) -> bool {
        if guard.side() != Side::Enemy || !self.sees(guard, body) {
            return false;
        }
        let gaze = guard.gaze();
        gaze.takes_in(body.pos) && !self.site().conceals(body, body.pos, gaze)
    }

    fn discover_body(&mut self, body: UnitId, finders: &[UnitId]) {
        self.bodies_found.insert(body);
        for &finder in finders {
            if self.unit(finder).is_on_watch() {
                self.tell(finder, UnitEvent::FoundBody);
            }
            self.make_suspicious(finder, self.unit(body).pos);
        }
        // Word goes out on the finder's own turn, so one who is put out first tells nobody.
        if self.clock.side == Side::Enemy {
            self.cancel_radio_check(body);
            self.raise_security(SecurityCause::Body);
        } else {
            self.bodies_unreported.insert(body);
        }
    }

    /// As the enemy's turn begins, the bodies found in the squad's turn have to be found again. So
    /// one is radioed in only if a finder is still there to do it.
    pub(super) fn forget_unreported_bodies(&mut self) {
        let unreported = std::mem::take(&mut self.bodies_unreported);
        if self.progress.alarm.is_raised() {
            return;
        }
        for body in self.ids_where(|unit| unreported.contains(unit.id)) {
            self.bodies_found.remove(body);
        }
    }

    /// Whether the garrison has found its leader fallen, or had no answer on the radio.
    pub(super) fn is_target_missed(&self) -> bool {
        let is_overdue =
            |id| self.radio_checks.iter().any(|&(guard, due)| guard == id && due < self.clock.turn);
        self.in_role(Role::Target)
            .any(|target| self.bodies_found.contains(target.id) || is_overdue(target.id))
    }
}
