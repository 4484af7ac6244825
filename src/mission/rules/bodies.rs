//! How the garrison comes to know of its fallen.

use super::Mission;
use crate::mission::{Cause, Deed, Floorplan, Gaze, Life, Role, Side, TUNING, Unit, UnitId};

impl Mission {
    pub(super) fn expect_radio_check(&mut self, id: UnitId) {
        let unit = self.unit(id);
        if unit.side() == Side::Enemy && unit.role != Role::Fixture && !self.brief.rules.no_radios {
            self.radio_checks
                .push((id, self.clock.turn.saturating_add(TUNING.security.radio_check)));
        }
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
            let at = self.unit(body).pos;
            let finders = self.ids_where(|unit| {
                let makes_out = |gaze: Gaze| {
                    gaze.takes_in(at) && !self.site().conceals(self.unit(body), at, gaze)
                };
                unit.side() == Side::Enemy
                    && self.sees(unit, self.unit(body))
                    && makes_out(unit.gaze())
            });
            if finders.is_empty() {
                continue;
            }
            self.bodies_found.insert(body);
            for finder in finders {
                if self.unit(finder).is_on_watch() {
                    self.tell(finder, Deed::FoundBody);
                }
                self.make_suspicious(finder, at);
            }
            // Word goes out on the finder's own turn, so one who is put out first tells nobody.
            self.radio_checks.retain(|&(id, _)| id != body || self.clock.side == Side::Squad);
            if self.clock.side == Side::Enemy {
                self.raise_security(Cause::Body);
            } else {
                self.bodies_unreported.insert(body);
            }
        }
    }

    /// At the start of the enemy's turn. A body whose finders have all fallen is lost again.
    pub(super) fn report_bodies(&mut self) {
        let unreported = std::mem::take(&mut self.bodies_unreported);
        if !self.progress.alarm.is_raised() {
            self.ids_where(|unit| unreported.contains(unit.id))
                .into_iter()
                .for_each(|body| self.bodies_found.remove(body));
        }
    }

    /// Whether the garrison has found its leader fallen, or had no answer on the radio.
    pub(super) fn is_target_missed(&self) -> bool {
        let is_overdue =
            |id| self.radio_checks.iter().any(|&(it, due)| it == id && due < self.clock.turn);
        self.in_role(Role::Target).any(|it| self.bodies_found.contains(it.id) || is_overdue(it.id))
    }
}
