//! Working, shooting and trampling what is on the site.

use super::{Mission, world::World};
use crate::{
    grid::Pos,
    mission::{
        Action, Alteration, BonusKind, Event, Fixture, GoalStatus, Side, Sound, Terrain, UnitEvent,
        UnitId,
    },
};

impl Mission {
    pub(super) fn work(&mut self, id: UnitId, at: Pos) {
        let side = self.unit(id).side();
        if let Some(work) = self.view(side).work_at(at) {
            return self.put_in_work(id, at, work.turns_needed);
        }
        let is_loud = self.view(side).is_loud(self.unit(id), Action::Operate(at));
        match self.terrain[at].spec().fixture {
            Some(Fixture::Switch) => self.flip_lights(id, at),
            Some(Fixture::Panel) => match side {
                Side::Squad => self.replace_square(at, Terrain::WALL, Alteration::PanelDisabled),
                Side::Enemy => self.sound_panel(at),
            },
            Some(Fixture::Safe) => {
                self.settle_bonus(BonusKind::Safe, GoalStatus::Met);
                self.replace_square(at, Terrain::CABINET, Alteration::SafeOpened);
                self.search(id, at);
            }
            Some(Fixture::Relay) => self.smash(at),
            None if self.terrain[at] == Terrain::WEDGED_DOOR => {
                self.replace_square(at, Terrain::CLOSED_DOOR, Alteration::Forced);
                self.make_noise(id, at, Sound::Clatter);
            }
            Some(Fixture::Console) | None => {}
        }
        if is_loud {
            self.make_a_loud_noise(id, at);
        }
    }

    /// A panel works only once, and the squad hears it from anywhere.
    fn sound_panel(&mut self, at: Pos) {
        self.change_world_in_passing(|world| world.set_terrain(at, Terrain::WALL));
        self.hasten_wave();
        self.report(Event::Altered { at, change: Alteration::PanelSounded });
    }

    pub(super) fn shoot_at(&mut self, id: UnitId, at: Pos) {
        let gun = self.view(self.unit(id).side()).gun_for(self.unit(id), at);
        self.use_a_shell(id, gun.ok().map(|gun| gun.kind));
        self.change_unit(id, |unit| unit.round.attacked = true);
        self.reveal(id);
        self.tell(id, UnitEvent::Shot(self.terrain[at]));
        if self.terrain[at].spec().explodes.is_some() {
            self.set_off(at, Some(id));
        } else {
            self.smash(at);
        }
        self.make_a_loud_noise(id, self.unit(id).pos);
    }

    pub(super) fn smash(&mut self, at: Pos) {
        self.alter_square(at, Alteration::Broken(self.terrain[at]), |world| world.wreck(at));
    }

    /// Flattens a door or furniture that something heavy has walked into.
    pub(super) fn trample(&mut self, at: Pos) {
        let ground = self.terrain[at];
        if !ground.is_walkable() {
            self.replace_square(at, Terrain::RUBBLE, Alteration::Broken(ground));
        }
    }

    pub(super) fn replace_square(&mut self, at: Pos, terrain: Terrain, alteration: Alteration) {
        self.alter_square(at, alteration, |world| world.set_terrain(at, terrain));
    }

    /// Makes a change at a square, and reports it if the squad had the square in view.
    pub(super) fn alter_square(
        &mut self,
        at: Pos,
        alteration: Alteration,
        change: impl FnOnce(&mut World),
    ) {
        let was_in_view = self.squad_sees_square(at);
        self.change_world(change);
        self.report_if(was_in_view, Event::Altered { at, change: alteration });
    }
}
