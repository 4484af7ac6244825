//! Medikits, stimulants, scanners and cameras.

use super::Mission;
use crate::mission::{
    Ap, ApFactor, Deed, HarmSource, Item, ItemKind, Life, Mark, MarkKind, Moment, Place, Role,
    Side, Skill, TUNING, Terrain, Trace, Unit, UnitId, Vigilance,
};

impl Mission {
    pub(super) fn heal(&mut self, id: UnitId, patient: UnitId) {
        let skill = self.unit(id).skill(Skill::Medicine);
        let was_carried = self.unit(patient).place == Place::Carried;
        if let Some(&bearer) = self.ids_where(|unit| unit.passenger == Some(patient)).first()
            && let Some(pos) = self.view(self.unit(id).side()).room_to_rise(self.unit(patient))
        {
            self.set_down(bearer);
            self.unit_mut(patient).pos = pos;
        }
        let unit = self.unit_mut(patient);
        let amount = (TUNING.gadgets.heal_base + skill).min(unit.health.missing());
        unit.health.change(amount);
        unit.round.treated = true;
        let wakes = std::mem::replace(&mut unit.life, Life::Conscious) == Life::Unconscious;
        if wakes {
            unit.vigilance = Vigilance::Alerted;
            unit.morale.change(i32::from(unit.morale.level() == 0));
            self.bodies_found.remove(patient);
            self.radio_checks.retain(|&(id, _)| id != patient);
        }
        self.perceive();
        if self.squad_sees(patient) {
            self.tell(id, Deed::Healed { patient, amount });
        }
        if wakes {
            self.tell(patient, Deed::Woke);
        }
        self.trigger_perks(id, Moment::Heal, patient);
        if was_carried {
            self.apply_ground_hazards(patient);
        } else if wakes {
            self.spring_mine(patient);
        }
    }

    /// The AP that using it took comes back, so that the unit is left one better off.
    pub(super) fn inject(&mut self, id: UnitId) {
        let (gadgets, side) = (&TUNING.gadgets, self.unit(id).side());
        self.tell(id, Deed::Injected);
        self.change(id, |unit| {
            unit.kit.consume(ItemKind::STIMULANT);
            unit.budget.ap = Ap(unit.budget.ap.0 + 2).min(Ap::MAX);
            unit.allowance.add(ApFactor::Stimulant, ApFactor::Stimulant.worth());
            unit.allowance.clamp(ApFactor::Limit, 1, Ap::MAX.0.into());
        });
        let strain = self.dice[side].roll(gadgets.stimulant_sanity);
        self.unnerve(id, 0, strain);
        if self.dice[side].percent(gadgets.stimulant_risk) {
            self.hurt(id, gadgets.stimulant_damage, HarmSource::Item(ItemKind::STIMULANT), id);
        }
    }

    pub(super) fn scan(&mut self, id: UnitId) {
        let side = self.unit(id).side();
        self.knowledge[side].marks.retain(|mark| mark.kind != MarkKind::Blip);
        let blips = self.mark_those_near(id, TUNING.gadgets.scanner_radius);
        if side == Side::Squad {
            self.tell(id, Deed::Scanned { blips });
        }
    }

    /// Through walls. Says how many there are.
    pub(super) fn mark_those_near(&mut self, id: UnitId, radius: i32) -> usize {
        let (side, at) = (self.unit(id).side(), self.unit(id).pos);
        let near = |unit: &Unit| unit.pos.distance(at) <= radius;
        let found = self.units.iter().filter(|unit| is_stranger(unit, side) && near(unit));
        let mut blips: Vec<_> =
            found.map(|it| Mark { kind: MarkKind::Blip, pos: it.pos, made: self.clock }).collect();
        blips.sort_by_key(|mark| mark.pos);
        let count = blips.len();
        for other in self.ids_where(|unit| is_stranger(unit, side) && near(unit)) {
            self.unit_mut(other).round.revealed = true;
        }
        let marks = &mut self.knowledge[side].marks;
        marks.retain(|mark| mark.kind != MarkKind::Blip || mark.pos.distance(at) > radius);
        marks.extend(blips);
        count
    }

    pub(super) fn hack(&mut self, id: UnitId) {
        let side = self.unit(id).side();
        let mut hidden =
            self.ids_where(|it| is_stranger(it, side) && !self.knowledge[side].has_in_view(it.id));
        hidden.sort_by_key(|&other| self.unit(other).pos);
        for other in hidden {
            self.note_contact(side, other, Trace::LastSeen);
        }
        if side == Side::Squad {
            let known = &mut self.knowledge[side];
            known.leads.clear();
            for (&pos, pile) in &self.items {
                if pile.iter().any(Item::is_card) {
                    known.chart(pos, self.terrain[pos]);
                    if self.terrain[pos] == Terrain::CABINET && !known.searched.contains(&pos) {
                        known.leads.push(pos);
                    } else {
                        known.items.insert(pos, pile.clone());
                    }
                }
            }
        }
        self.tell(id, Deed::Hacked);
        for camera in self.ids_where(|unit| unit.role == Role::Fixture && is_stranger(unit, side)) {
            self.fall(camera, Life::Dead, Some(id));
            self.note_contact(side, camera, Trace::LastSeen);
        }
    }
}

/// On its feet on the site, and not under this side's orders.
fn is_stranger(unit: &Unit, side: Side) -> bool {
    unit.is_present() && (unit.side() != side || unit.condition.bound)
}
