//! The actions that cost AP and are not attacks on one target.

use super::{Price, Priced, handling::price_using, require, require_unsuppressed, within_reach};
use crate::{
    grid::Pos,
    mission::{
        Ap, Figure, Floorplan, Item, ItemKind, Life, MissionRefusal, Morale, Nature, PerkAction,
        Place, Posture, Role, Skill, TUNING, Terrain, Unit, UnitId, View,
    },
};

impl<'a> View<'a> {
    pub(super) fn price_throw(&self, unit: &Unit, kind: ItemKind, at: Pos) -> Priced {
        require(kind.thrown().is_some(), MissionRefusal::NotAGrenade)?;
        require(unit.kit.has(kind), MissionRefusal::Lacks(kind))?;
        require_unsuppressed(unit)?;
        self.check_throw(unit.eyes(), at)?;
        price_using(unit, kind)
    }

    pub fn check_throw(
        &self,
        (from, posture): (Pos, Posture),
        at: Pos,
    ) -> Result<(), MissionRefusal> {
        let range = TUNING.gadgets.throw_range;
        require(from.distance(at) <= range, MissionRefusal::TooFar(range))?;
        let is_open = !self.terrain(at).is_tall() && self.pane_between(from, at).is_none();
        let is_seen =
            self.known.seen.contains(at) && self.in_sight((from, posture), (at, Posture::Standing));
        require(is_open && is_seen, MissionRefusal::NoLineOfThrow)
    }

    pub(super) fn price_heal(&self, unit: &Unit, patient: UnitId) -> Priced {
        require(unit.kit.has(ItemKind::MEDIKIT), MissionRefusal::Lacks(ItemKind::MEDIKIT))?;
        let patient = self.patient_within_reach(unit, patient)?;
        let is_fallen = patient.life != Life::Conscious;
        let is_beyond_help = patient.life == Life::Dead
            || patient.class.is(Nature::Machine)
            || (is_fallen && patient.role == Role::Target);
        require(!is_beyond_help, MissionRefusal::BeyondHelp)?;
        if !is_fallen {
            require(patient.health.missing() > 0, MissionRefusal::Unhurt)?;
            // Otherwise the best play would be to sit out turn after turn.
            require(!self.progress.all_clear, MissionRefusal::NoTreatmentWhenClear)?;
        }
        require(!patient.round.treated, MissionRefusal::AlreadyTreated)?;
        if is_fallen {
            require(self.room_to_rise(patient).is_some(), MissionRefusal::NoRoom)?;
        }
        price_using(unit, ItemKind::MEDIKIT)
    }

    fn patient_within_reach(&self, unit: &Unit, id: UnitId) -> Result<&'a Unit, MissionRefusal> {
        let patient = self.unit(id).ok_or(MissionRefusal::NoFriend)?;
        match patient.place {
            Place::OnSite if self.can_reach(unit, PerkAction::Heal, patient.pos) => Ok(patient),
            Place::OnSite => Err(MissionRefusal::NotAdjacent),
            Place::Carried if within_reach(unit, patient.pos) => Ok(patient),
            Place::Carried | Place::Left | Place::Reserve => Err(MissionRefusal::NoFriend),
        }
    }

    /// Finds the square where a fallen friend would stand up: where it lies, or beside whoever
    /// carries it.
    pub(in crate::mission) fn room_to_rise(&self, patient: &Unit) -> Option<Pos> {
        if patient.place != Place::Carried {
            return self.is_vacant(patient.pos).then_some(patient.pos);
        }
        let is_free_floor = |&pos: &Pos| {
            let ground = self.terrain(pos);
            ground.is_walkable() && ground != Terrain::EXIT && self.is_vacant(pos)
        };
        patient.pos.sides().filter(is_free_floor).min_by_key(|&pos| self.is_perilous(pos))
    }

    pub(super) fn price_rally(&self, unit: &Unit, id: UnitId) -> Priced {
        let friend = self
            .friends_of(unit)
            .find(|friend| friend.id == id && self.in_sight(unit.eyes(), friend.eyes()))
            .ok_or(MissionRefusal::NoFriend)?;
        require(friend.morale != Morale::FULL, MissionRefusal::MoraleFull)?;
        Ok(Price::USUAL)
    }

    pub(super) fn price_hack(&self, unit: &Unit, terminal: Pos) -> Priced {
        require(unit.skill(Skill::Technician) > 0, MissionRefusal::NeedsSkill(Skill::Technician))?;
        require(self.can_hack_at(unit, terminal), MissionRefusal::NotInReach(Terrain::TERMINAL))?;
        Ok(Price::USUAL)
    }

    pub(super) fn can_hack_at(&self, unit: &Unit, pos: Pos) -> bool {
        let is_a_machine = || self.stranger_at(pos).is_some_and(Figure::can_be_hacked);
        self.can_reach(unit, PerkAction::Hack, pos)
            && (self.terrain(pos) == Terrain::TERMINAL || is_a_machine())
    }

    /// Whether a square is within arm's length, or in sight and within the reach that a perk gives.
    pub(super) fn can_reach(&self, unit: &Unit, action: PerkAction, pos: Pos) -> bool {
        within_reach(unit, pos)
            || (unit.pos.distance(pos) <= unit.reach_for(action)
                && self.in_sight(unit.eyes(), (pos, Posture::Standing)))
    }

    pub(super) fn price_carry(&self, unit: &Unit, id: UnitId) -> Priced {
        require(unit.passenger.is_none(), MissionRefusal::CarryingSomeone)?;
        let friend = self.unit(id).ok_or(MissionRefusal::NoFriend)?;
        require(friend.place == Place::OnSite, MissionRefusal::NoFriend)?;
        require(within_reach(unit, friend.pos), MissionRefusal::NotAdjacent)?;
        require(friend.life == Life::Unconscious, MissionRefusal::NotUnconscious)?;
        require(!friend.class.is(Nature::Machine), MissionRefusal::Incapable)?;
        require(!self.terrain(unit.pos).is_crawlway(), MissionRefusal::TooBulky)?;
        Ok(Price::USUAL)
    }

    pub(super) fn price_giving_up(&self, unit: &Unit) -> Priced {
        let is_rank_and_file =
            unit.role != Role::Target && !unit.class.is(Nature::Machine) && !unit.is_a_boss();
        let is_the_last = self.friends_of(unit).all(|friend| friend.role == Role::Fixture);
        require(is_rank_and_file && is_the_last, MissionRefusal::MustFightOn)?;
        Ok(Price::USUAL)
    }
}

pub(super) fn price_inject(unit: &Unit) -> Priced {
    let price = price_using(unit, ItemKind::STIMULANT)?;
    require(unit.budget.ap < Ap::MAX, MissionRefusal::ApFull)?;
    Ok(price)
}

pub(super) fn price_reload(unit: &Unit) -> Priced {
    require(unit.kit.held().any(Item::can_be_reloaded), MissionRefusal::NothingToReload)?;
    Ok(Price::USUAL)
}

pub(super) fn price_rest(unit: &Unit) -> Priced {
    require(unit.morale != Morale::FULL, MissionRefusal::MoraleFull)?;
    Ok(Price::USUAL)
}

pub(super) fn price_transform(unit: &Unit) -> Priced {
    require(unit.class.is(Nature::LocksDown), MissionRefusal::CannotTransform)?;
    require(unit.passenger.is_none(), MissionRefusal::CarryingSomeone)?;
    Ok(Price::USUAL)
}

pub(super) fn price_set_down(unit: &Unit) -> Priced {
    require(unit.passenger.is_some(), MissionRefusal::NoPassenger)?;
    Ok(TUNING.points.floor.into())
}

pub(super) fn price_recover(unit: &Unit) -> Priced {
    require(unit.is_stunned(), MissionRefusal::NotStunned)?;
    require(!unit.round.acted, MissionRefusal::NotFirstAction)?;
    Ok(unit.budget.ap.max(Ap(1)).into())
}
