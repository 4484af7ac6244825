//! Things that are shot at, set or worked.

use super::{
    Priced,
    attacks::{ap_to_wield, usable_gun},
    handling::price_using,
    require, require_unsuppressed, within_reach,
};
use crate::{
    grid::Pos,
    mission::{
        Action, Ap, Attack, Fixture, Floorplan, Item, ItemKind, MarkKind, MissionRefusal, Nature,
        Placement, Side, TUNING, Terrain, Unit, View,
    },
};

impl View<'_> {
    /// Returns the things in a unit's sight that are worth shooting, nearest first and with glass
    /// last.
    pub fn shootable_squares(&self, unit: &Unit) -> Vec<Pos> {
        let mut squares: Vec<_> =
            self.known.visible.iter().filter(|&pos| self.has_a_shot_at(unit, pos)).collect();
        squares.sort_by_key(|&pos| (self.terrain(pos).is_pane(), unit.pos.distance(pos)));
        squares
    }

    fn has_a_shot_at(&self, unit: &Unit, at: Pos) -> bool {
        self.terrain(at).is_shootable()
            && self.known.visible.contains(at)
            && self.is_in_field(unit.pos, unit.posture, at)
            && self.pane_between(unit.pos, at).is_none_or(|pane| pane == at)
    }

    /// Finds the gun that a unit would shoot at a thing with.
    pub(in crate::mission) fn gun_for(&self, unit: &Unit, at: Pos) -> Result<Item, MissionRefusal> {
        let guns = unit.kit.held().filter(|item| !item.kind.is_dart_gun());
        let (gun, _) = usable_gun(unit, guns, (unit.pos, at), Attack::Aimed)?;
        Ok(gun)
    }

    pub(super) fn price_shoot(&self, unit: &Unit, at: Pos) -> Priced {
        require(self.has_a_shot_at(unit, at), MissionRefusal::NothingToShoot)?;
        require(!unit.round.attacked, MissionRefusal::AlreadyAttacked)?;
        require_unsuppressed(unit)?;
        let gun = self.gun_for(unit, at)?.kind.weapon().ok_or(MissionRefusal::NoGun)?;
        Ok(ap_to_wield(unit, gun).into())
    }

    /// Lists every way of setting one of the unit's devices from where it stands.
    pub fn placements(&self, unit: &Unit) -> Vec<Action> {
        let mut actions = Vec::new();
        for kind in unit.kit.kinds() {
            for pos in [unit.pos].into_iter().chain(unit.pos.sides()) {
                if self.check_placement(unit, kind, pos).is_ok() {
                    actions.push(Action::Place(kind, pos));
                }
            }
        }
        actions
    }

    pub(super) fn price_place(&self, unit: &Unit, kind: ItemKind, at: Pos) -> Priced {
        require(unit.kit.has(kind), MissionRefusal::Lacks(kind))?;
        self.check_placement(unit, kind, at)?;
        price_using(unit, kind)
    }

    /// Checks that a device can be set on a square.
    fn check_placement(&self, unit: &Unit, kind: ItemKind, at: Pos) -> Result<(), MissionRefusal> {
        let ground = self.terrain(at);
        let is_beside = unit.pos.sides().any(|side| side == at);
        let suits = match kind.spec().set {
            Some(Placement::Trap) => {
                at == unit.pos && !self.marks().any(|mark| mark == (at, MarkKind::Mine))
            }
            Some(Placement::Charge) => {
                require(!(is_beside && self.extent().is_border(at)), MissionRefusal::OuterWall)?;
                is_beside && (ground.is_partition() || ground.is_shut())
            }
            Some(Placement::Wedge) => is_beside && ground == Terrain::CLOSED_DOOR,
            None => false,
        };
        require(suits, MissionRefusal::CannotSet(kind))
    }

    pub(super) fn price_work(&self, unit: &Unit, at: Pos) -> Priced {
        require(within_reach(unit, at), MissionRefusal::NothingToWork)?;
        let ground = self.terrain(at);
        // Whoever can open a door can force one.
        let is_forcing = ground == Terrain::WEDGED_DOOR && !unit.class.is(Nature::Beast);
        require(unit.has_hands() || is_forcing, MissionRefusal::Incapable)?;
        if let Some(work) = self.work_at(at) {
            require(!work.is_done_for_the_turn, MissionRefusal::WorkedThisTurn)?;
            return Ok(unit.budget.ap.max(Ap(1)).into());
        }
        match (ground.spec().fixture, self.side) {
            (Some(Fixture::Console), _) => Err(MissionRefusal::ConsoleIdle),
            (Some(Fixture::Switch), _) => Ok(TUNING.points.door.into()),
            (Some(Fixture::Panel), Side::Squad) => Ok(Ap(1).into()),
            (Some(Fixture::Panel), Side::Enemy) if self.progress.alarm.can_be_hastened() => {
                Ok(Ap(1).into())
            }
            (Some(Fixture::Safe | Fixture::Relay), Side::Squad) => Ok(Ap(2).into()),
            (None, Side::Enemy) if ground == Terrain::WEDGED_DOOR => {
                Ok(unit.budget.ap.max(Ap(2)).into())
            }
            _ => Err(MissionRefusal::NothingToWork),
        }
    }
}
