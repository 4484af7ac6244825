//! What a mission of format 1 lacks, which only the rules can work out.

use super::Mission;
use crate::mission::{Floorplan, Place, Side};

impl Mission {
    /// Gives a mission that was saved before guards had facings what it lacks.
    pub fn bring_up_to_date(&mut self) {
        for id in self.ids_where(|unit| unit.side() == Side::Enemy) {
            self.unit_mut(id).watch.facing = self.terrain.facing_a_door(self.unit(id).pos);
        }
        if self.clock.side == Side::Squad {
            self.plan_next_moves();
        }
        for contact in &mut self.knowledge[Side::Squad].contacts {
            let unit = &self.units[contact.figure.id.index()];
            contact.figure.armoured = unit.is_proof_against_takedowns();
        }
        for id in self.ids_where(|unit| unit.facing().is_some()) {
            self.refresh_contact(id);
        }
        let view = self.view(Side::Squad);
        self.progress.got_away =
            self.progress.target_down && view.units().any(|unit| unit.place == Place::Left);
    }
}
