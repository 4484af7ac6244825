//! The actions that cost AP and are not attacks on one target.

use super::{Price, Priced, handling::rearranged, require, require_unsuppressed, within_reach};
use crate::{
    grid::Pos,
    mission::{
        Ap, Figure, Floorplan, Item, ItemKind, Life, MissionRefusal, Morale, MovePoints, Nature,
        PerkAction, Place, Posture, Role, Skill, TUNING, Terrain, Unit, UnitId, View,
    },
};

impl<'a> View<'a> {
    pub(super) fn price_throw(&self, unit: &Unit, kind: ItemKind, at: Pos) -> Priced {
        require(kind.thrown().is_some(), MissionRefusal::NotAGrenade)?;
        require(unit.kit.has(kind), MissionRefusal::Lacks(kind))?;
        require_unsuppressed(unit)?;
        self.check_throw(unit.eyes(), at)?;
        drawing(unit, kind)
    }

    pub fn check_throw(&self, from: (Pos, Posture), at: Pos) -> Result<(), MissionRefusal> {
        let range = TUNING.gadgets.throw_range;
        require(from.0.distance(at) <= range, MissionRefusal::TooFar(range))?;
        let open = !self.terrain(at).has_corners() && self.pane_between(from.0, at).is_none();
        let seen = self.known.seen.contains(at) && self.in_sight(from, (at, Posture::Standing));
        require(open && seen, MissionRefusal::NoLineOfThrow)
    }

    pub(super) fn price_heal(&self, unit: &Unit, patient: UnitId) -> Priced {
        require(unit.kit.has(ItemKind::MEDIKIT), MissionRefusal::Lacks(ItemKind::MEDIKIT))?;
        let carried = self
            .unit(patient)
            .filter(|it| it.place == Place::Carried && within_reach(unit, it.pos));
        let in_reach = self.unit(patient).filter(|it| {
            it.place == Place::OnSite && self.can_reach(unit, PerkAction::Heal, it.pos)
        });
        let patient = carried.or(in_reach).map_or_else(|| self.friend_beside(unit, patient), Ok)?;
        let fallen = patient.life != Life::Conscious;
        let stays_out = patient.life == Life::Dead
            || patient.class.is(Nature::Machine)
            || (fallen && patient.role == Role::Target);
        require(!stays_out, MissionRefusal::BeyondHelp)?;
        require(fallen || patient.health.missing() > 0, MissionRefusal::Unhurt)?;
        // Otherwise the best play would be to sit out turn after turn.
        require(fallen || !self.progress.all_clear, MissionRefusal::LeftToTheSurgeon)?;
        require(!patient.round.treated, MissionRefusal::AlreadyTreated)?;
        require(!fallen || self.room_to_rise(patient).is_some(), MissionRefusal::NoRoom)?;
        drawing(unit, ItemKind::MEDIKIT)
    }

    /// Where a fallen friend stands up: where it lies, or beside whoever carries it.
    pub(in crate::mission) fn room_to_rise(&self, patient: &Unit) -> Option<Pos> {
        let is_free = |&pos: &Pos| self.friend_at(pos).is_none() && self.stranger_at(pos).is_none();
        let is_floor =
            |pos: &Pos| self.terrain(*pos).is_walkable() && self.terrain(*pos) != Terrain::EXIT;
        match patient.place {
            Place::Carried => {
                let free = patient.pos.sides().filter(is_floor).filter(is_free);
                free.min_by_key(|&pos| self.is_perilous(pos))
            }
            _ => Some(patient.pos).filter(is_free),
        }
    }

    pub(super) fn price_rally(&self, unit: &Unit, friend: UnitId) -> Priced {
        let friend = self.active().find(|it| it.id == friend && it.id != unit.id);
        let friend = friend.filter(|it| self.in_sight(unit.eyes(), it.eyes()));
        require(
            friend.ok_or(MissionRefusal::NoFriend)?.morale != Morale::FULL,
            MissionRefusal::MoraleFull,
        )?;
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

    /// At arm's length, or by a perk farther off and in sight.
    pub(super) fn can_reach(&self, unit: &Unit, task: PerkAction, pos: Pos) -> bool {
        within_reach(unit, pos)
            || unit.pos.distance(pos) <= unit.reach_for(task)
                && self.in_sight(unit.eyes(), (pos, Posture::Standing))
    }

    pub(super) fn price_carry(&self, unit: &Unit, friend: UnitId) -> Priced {
        require(unit.passenger.is_none(), MissionRefusal::Burdened)?;
        let friend = self.friend_beside(unit, friend)?;
        require(friend.life == Life::Unconscious, MissionRefusal::NotUnconscious)?;
        require(!friend.class.is(Nature::Machine), MissionRefusal::NotInItsNature)?;
        require(!self.terrain(unit.pos).is_crawlway(), MissionRefusal::TooBulky)?;
        Ok(Price::USUAL)
    }

    pub(super) fn price_giving_up(&self, unit: &Unit) -> Priced {
        require(!unit.class.is(Nature::Machine), MissionRefusal::MustFightOn)?;
        require(
            unit.role != Role::Target
                && self.active().all(|it| it.id == unit.id || it.role == Role::Fixture),
            MissionRefusal::MustFightOn,
        )?;
        Ok(Price::USUAL)
    }

    fn friend_beside(&self, unit: &Unit, friend: UnitId) -> Result<&'a Unit, MissionRefusal> {
        let friend = self.unit(friend).filter(|it| it.place == Place::OnSite);
        let friend = friend.ok_or(MissionRefusal::NoFriend)?;
        require(within_reach(unit, friend.pos), MissionRefusal::NotAdjacent).map(|()| friend)
    }
}

/// Using an item, which includes getting it into a hand.
pub(super) fn drawing(unit: &Unit, kind: ItemKind) -> Priced {
    let price = rearranged(unit, |kit| kit.draw(kind).map(|_| MovePoints::NONE))?;
    // It goes back in the pack, if it would spoil the hold on a rifle.
    let needs_both_hands = |item: Item| item.kind.weapon().is_some_and(|gun| gun.two_handed);
    let is_put_back = unit.kit.held().any(needs_both_hands) && unit.kit.free_hand().is_some();
    Ok(if is_put_back { Price { kit: None, ..price } } else { price })
}

pub(super) fn price_scan(unit: &Unit) -> Priced {
    drawing(unit, ItemKind::SCANNER)
}

pub(super) fn price_inject(unit: &Unit) -> Priced {
    let price = drawing(unit, ItemKind::STIMULANT)?;
    require(unit.budget.ap < Ap::MAX, MissionRefusal::ApFull).map(|()| price)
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
    require(unit.class.is(Nature::LocksDown), MissionRefusal::NoFrame)?;
    require(unit.passenger.is_none(), MissionRefusal::Burdened)?;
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
