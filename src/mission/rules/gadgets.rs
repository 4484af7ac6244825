//! Medikits, stimulants, scanners and hacking.

use super::Mission;
use crate::{
    grid::Pos,
    mission::{
        Ap, ApFactor, HarmSource, Item, ItemKind, Life, MarkKind, Moment, MoraleCause, Nature,
        Place, Role, SanityCause, Side, Skill, TUNING, Terrain, Trace, Unit, UnitEvent, UnitId,
        Vigilance,
    },
};

impl Mission {
    pub(super) fn heal(&mut self, medic: UnitId, patient: UnitId) {
        let Unit { place, life, health, .. } = *self.unit(patient);
        let wakes = life == Life::Unconscious;
        let skill = self.unit(medic).skill(Skill::Medicine);
        let amount = (TUNING.gadgets.heal_base + skill).min(health.missing());
        self.change_world(|world| {
            world.climb_down(patient);
            let unit = world.unit_mut(patient);
            unit.health.change(amount);
            unit.round.treated = true;
            if wakes {
                world.wake(patient);
            }
        });
        if self.squad_sees(patient) {
            self.tell(medic, UnitEvent::Healed { patient, amount });
        }
        if wakes {
            self.tell(patient, UnitEvent::Woke);
        }
        self.trigger_perks(medic, Moment::Heal, patient);
        if place == Place::Carried {
            self.apply_ground_hazards(patient);
        } else if wakes {
            // One who was lying in a fire has been burning already.
            self.spring_mine(patient);
        }
    }

    /// Moves a patient who is being carried to a free square beside its bearer.
    fn climb_down(&mut self, patient: UnitId) {
        let bearer = self.units.iter().find(|unit| unit.passenger == Some(patient));
        if let Some(bearer) = bearer
            && let Some(pos) = self.view(bearer.side()).room_to_rise(self.unit(patient))
        {
            self.set_down(bearer.id);
            self.unit_mut(patient).pos = pos;
        }
    }

    fn wake(&mut self, id: UnitId) {
        if self.unit(id).morale.level() == 0 {
            self.change_morale(id, 1, MoraleCause::Woken);
        }
        let unit = self.unit_mut(id);
        unit.life = Life::Conscious;
        unit.vigilance = Vigilance::Alerted;
        self.bodies_found.remove(id);
        self.cancel_radio_check(id);
    }

    /// The AP that using a stimulant took comes back, so that the unit is left one better off.
    pub(super) fn inject(&mut self, id: UnitId) {
        let gadgets = &TUNING.gadgets;
        let side = self.unit(id).side();
        self.tell(id, UnitEvent::Injected);
        self.change_unit(id, |unit| {
            unit.kit.consume(ItemKind::STIMULANT);
            unit.budget.ap = Ap(unit.budget.ap.0 + 2).min(Ap::MAX);
            unit.allowance.add(ApFactor::Stimulant, ApFactor::Stimulant.worth());
            unit.allowance.clamp(ApFactor::Limit, 1, Ap::MAX.0.into());
        });
        let strain = self.dice[side].roll(gadgets.stimulant_sanity);
        self.unnerve(id, 0, strain, SanityCause::Stimulant);
        if self.dice[side].percent(gadgets.stimulant_risk) {
            self.hurt(id, gadgets.stimulant_damage, HarmSource::Item(ItemKind::STIMULANT), id);
        }
    }

    pub(super) fn scan(&mut self, id: UnitId) {
        let side = self.unit(id).side();
        self.knowledge[side].remove_marks(MarkKind::Blip);
        let blips = self.mark_blips_near(id, TUNING.gadgets.scanner_radius);
        if side == Side::Squad {
            self.tell(id, UnitEvent::Scanned { blips });
        }
        self.trigger_perks(id, Moment::Scan, id);
    }

    /// Marks every stranger near a unit, through walls, and returns how many there are.
    pub(super) fn mark_blips_near(&mut self, id: UnitId, radius: i32) -> usize {
        let side = self.unit(id).side();
        let centre = self.unit(id).pos;
        let is_near = |pos: Pos| pos.distance(centre) <= radius;
        self.knowledge[side].marks.retain(|mark| mark.kind != MarkKind::Blip || !is_near(mark.pos));
        let mut found = self.strangers_by_square(side);
        found.retain(|&other| is_near(self.unit(other).pos));
        for &other in &found {
            self.unit_mut(other).round.revealed = true;
            self.mark(side, MarkKind::Blip, self.unit(other).pos);
        }
        found.len()
    }

    /// Hacks the machine that stands on a square, or else the terminal that is there.
    pub(super) fn hack(&mut self, id: UnitId, at: Pos) {
        match self.standing_at(at) {
            Some(machine) if self.unit(machine).class.is(Nature::Machine) => {
                self.hack_machine(id, machine)
            }
            _ => self.hack_terminal(id),
        }
        self.trigger_perks(id, Moment::Hack, id);
    }

    /// A terminal shows where everyone is and where the cards are, and shuts down the cameras.
    fn hack_terminal(&mut self, id: UnitId) {
        let side = self.unit(id).side();
        for other in self.strangers_by_square(side) {
            if !self.knowledge[side].has_in_view(other) {
                self.record_contact(side, other, Trace::LastSeen);
            }
        }
        if side == Side::Squad {
            self.locate_cards();
        }
        self.tell(id, UnitEvent::Hacked);
        for camera in self.ids_where(|unit| unit.role == Role::Fixture && is_stranger(unit, side)) {
            self.fall(camera, Life::Dead, Some(id));
            self.record_contact(side, camera, Trace::LastSeen);
        }
    }

    fn locate_cards(&mut self) {
        let known = &mut self.knowledge[Side::Squad];
        known.leads.clear();
        for (&pos, pile) in self.items.iter().filter(|(_, pile)| pile.iter().any(Item::is_card)) {
            known.chart(pos, self.terrain[pos]);
            if self.terrain[pos] == Terrain::CABINET && !known.searched.contains(&pos) {
                known.leads.push(pos);
            } else {
                known.items.insert(pos, pile.clone());
            }
        }
    }

    /// Lists a side's strangers by where they stand, since the order of their ids would tell it more.
    fn strangers_by_square(&self, side: Side) -> Vec<UnitId> {
        let mut strangers = self.ids_where(|unit| is_stranger(unit, side));
        strangers.sort_by_key(|&id| self.unit(id).pos);
        strangers
    }
}

/// Whether a unit is on its feet on the site, and not under this side's orders.
fn is_stranger(unit: &Unit, side: Side) -> bool {
    unit.is_present() && (unit.side() != side || unit.condition.bound)
}
