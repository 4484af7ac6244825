//! Working, shooting and trampling what is on the site.

use super::Mission;
use crate::{
    grid::Pos,
    mission::{Action, Alteration, BonusKind, Deed, Event, Fixture, Side, Sound, Terrain, UnitId},
};

impl Mission {
    pub(super) fn work(&mut self, id: UnitId, at: Pos) {
        let side = self.unit(id).side();
        let is_loud = self.view(side).is_loud(self.unit(id), Action::Work(at));
        self.outbox.news[side].learned = true;
        match self.terrain[at].spec().fixture {
            Some(Fixture::Switch) => self.flip_lights(id, at),
            Some(Fixture::Panel) if side == Side::Squad => {
                self.reshape(at, Terrain::WALL);
                self.alter(at, Alteration::PanelDisabled);
            }
            Some(Fixture::Panel) => {
                self.reshape(at, Terrain::WALL);
                self.hasten_wave();
                self.report(Event::Altered { at, change: Alteration::PanelSounded });
            }
            Some(Fixture::Safe) => {
                self.reshape(at, Terrain::CABINET);
                self.accomplish(BonusKind::Safe);
                self.alter(at, Alteration::SafeOpened);
                self.search(id, at);
            }
            Some(Fixture::Relay) => self.smash(at),
            None if self.terrain[at] == Terrain::WEDGED_DOOR => {
                self.reshape(at, Terrain::CLOSED_DOOR);
                self.alter(at, Alteration::Forced);
                self.noise(id, at, Sound::Clatter);
            }
            None => {}
        }
        if is_loud {
            self.make_a_loud_noise(id, at);
        }
    }

    pub(super) fn shoot_at(&mut self, id: UnitId, at: Pos) {
        let gun = self.view(self.unit(id).side()).gun_for(self.unit(id), at);
        self.use_a_shell(id, gun.ok().map(|gun| gun.kind));
        self.change(id, |unit| unit.round.attacked = true);
        self.reveal(id);
        self.tell(id, Deed::Shot(self.terrain[at]));
        match self.terrain[at].spec().explodes {
            Some(_) => self.set_off(at, Some(id)),
            None => self.smash(at),
        }
        self.make_a_loud_noise(id, self.unit(id).pos);
    }

    pub(super) fn smash(&mut self, at: Pos) {
        let ground = self.terrain[at];
        self.wreck(at);
        self.alter(at, Alteration::Broken(ground));
    }

    /// What is in the way of something that walks through doors and furniture.
    pub(super) fn trample(&mut self, at: Pos) {
        let ground = self.terrain[at];
        if !ground.is_walkable() {
            self.reshape(at, Terrain::RUBBLE);
            self.alter(at, Alteration::Broken(ground));
        }
    }

    /// Tells of a change to a square, if the squad can see it.
    pub(super) fn alter(&mut self, at: Pos, change: Alteration) {
        let was_in_view = self.knowledge[Side::Squad].visible.contains(at);
        self.perceive();
        if was_in_view {
            self.report(Event::Altered { at, change });
        }
    }
}
