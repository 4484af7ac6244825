//! What a trigger does when it fires, and the work that some triggers wait for.

use super::Mission;
use crate::{
    grid::Pos,
    mission::{
        Air, Alteration, Duty, Effect, Event, HarmSource, Place, Role, Side, Sound, TUNING,
        Terrain, Trace, UnitEvent, UnitId,
    },
};

impl Mission {
    pub(super) fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Say(line) => self.report(Event::Announced(line)),
                Effect::Ground(at, ground) => self.change_ground(at, ground),
                Effect::Enter(id, at) => self.summon(id, at),
                Effect::Send(id, to) => self.unit_mut(id).duty = Duty::Sent(to),
                Effect::Withdraw(id) => self.withdraw(id),
                Effect::Alarm => self.raise_alarm(),
                Effect::Burn(squares) => {
                    self.change_world(|world| world.script.igniting.extend(squares))
                }
                Effect::Protect(id) => self
                    .change_unit(id, |unit| unit.condition.has_a_lasting_ward = unit.is_active()),
                Effect::Expose(id) => {
                    self.change_unit(id, |unit| unit.condition.has_a_lasting_ward = false)
                }
                Effect::HandOver(gun, Side::Squad) => self.turn_gun(gun),
                Effect::HandOver(gun, Side::Enemy) => self.reclaim_gun(gun),
            }
        }
    }

    /// Nobody and nothing is ever walled in: a square that is in use stays as it is.
    fn change_ground(&mut self, at: Pos, ground: Terrain) {
        let before = self.terrain[at];
        let is_in_use = self.units.iter().any(|unit| unit.place == Place::OnSite && unit.pos == at)
            || self.items.contains_key(&at);
        let is_fit_to_stay_on = ground.is_walkable() && ground != Terrain::EXIT;
        if ground == before || (is_in_use && !is_fit_to_stay_on) {
            return;
        }
        // The garrison knows its own site. The squad is always told of its ways out, and of a door
        // that is sealed on its map, since nobody would go back to try that one.
        let is_charted_as_sealed =
            self.knowledge[Side::Squad].map[at] == Some(Terrain::SEALED_DOOR);
        let is_told = before.is_an_exit()
            || ground.is_an_exit()
            || is_charted_as_sealed
            || self.squad_sees_square(at);
        self.change_world(|world| {
            world.set_terrain(at, ground);
            world.knowledge[Side::Enemy].chart(at, ground);
            if is_told {
                world.knowledge[Side::Squad].chart(at, ground);
            }
        });
        let change = Alteration::Became { before, now: ground };
        self.report_if(is_told, Event::Altered { at, change });
    }

    pub(super) fn set_marked_rooms_alight(&mut self) {
        let squares = std::mem::take(&mut self.script.igniting);
        if squares.is_empty() {
            return;
        }
        self.change_world(|world| world.fill_with(&squares, Air::Fire, TUNING.fire.turns));
        self.report_blast(HarmSource::Fire, &squares);
        for victim in self.ids_where(|unit| unit.can_burn() && squares.contains(&unit.pos)) {
            self.hit_on_the_line(victim, TUNING.fire.flashover, HarmSource::Fire, victim);
        }
        for pos in squares {
            self.set_off(pos, None);
        }
    }

    fn summon(&mut self, id: UnitId, at: Pos) {
        let is_on_its_way = self.script.entering.iter().any(|&(other, _)| other == id);
        if self.unit(id).place == Place::Reserve && !is_on_its_way {
            self.script.entering.push((id, at));
        }
    }

    /// Brings in those whom the script has marked, and returns who they are.
    pub(super) fn let_the_summoned_in(&mut self) -> Vec<UnitId> {
        let entering = std::mem::take(&mut self.script.entering);
        let entered: Vec<_> = entering
            .into_iter()
            .filter(|&(id, at)| self.let_in(id, at))
            .map(|(id, _)| id)
            .collect();
        if !entered.is_empty() {
            self.report(Event::WaveArrived);
        }
        entered
    }

    fn withdraw(&mut self, id: UnitId) {
        self.script.entering.retain(|&(other, _)| other != id);
        if !self.unit(id).is_active() {
            return;
        }
        self.tell(id, UnitEvent::Fled);
        self.foil(id);
        self.progress.target_escaped |= self.unit(id).role == Role::Target;
        self.change_world(|world| {
            world.desert(id);
            if let Some(contact) = world.knowledge[Side::Squad].contact_mut(id) {
                contact.trace = Trace::Lost;
            }
        });
    }

    /// Adds a turn to the work on a square. Work that takes several turns is noisy, and the last turn
    /// of it unties a hostage.
    pub(super) fn put_in_work(&mut self, id: UnitId, at: Pos, turns_needed: u8) {
        let done = self.script.work.entry(at).or_default();
        done.turns = done.turns.saturating_add(1);
        done.last_turn = self.clock.turn;
        let turns_left = turns_needed.saturating_sub(done.turns);
        self.unit_mut(id).condition.busy_hands = true;
        self.tell(id, UnitEvent::Worked { turns_left });
        if turns_needed > 1 {
            self.make_noise(id, at, Sound::Work);
        }
        let captive = self.standing_at(at).filter(|&unit| self.unit(unit).condition.bound);
        if turns_left == 0
            && let Some(captive) = captive
        {
            self.untie(id, captive);
        }
    }
}
