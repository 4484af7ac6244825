//! Things that are shot at, set or worked.

use super::{
    Price, Priced, attacks::careful, require, require_unsuppressed, support::drawing, within_reach,
};
use crate::{
    grid::Pos,
    mission::{
        Action, Ap, Attack, Fixture, Floorplan, Item, ItemKind, MarkKind, MissionRefusal, Nature,
        Placement, Side, TUNING, Terrain, Unit, View,
    },
};

impl View<'_> {
    /// The things in a unit's sight that something comes of shooting, nearest first.
    pub fn shootable_squares(&self, unit: &Unit) -> Vec<Pos> {
        let mut marks: Vec<_> =
            self.known.visible.iter().filter(|&pos| self.has_a_shot_at(unit, pos)).collect();
        marks.sort_by_key(|&pos| (self.terrain(pos).is_pane(), unit.pos.distance(pos)));
        marks
    }

    fn has_a_shot_at(&self, unit: &Unit, at: Pos) -> bool {
        self.terrain(at).is_shootable()
            && self.known.visible.contains(at)
            && self.is_in_field(unit.pos, unit.posture, at)
            && self.pane_between(unit.pos, at).is_none_or(|pane| pane == at)
    }

    /// The gun that would shoot at a thing.
    pub(in crate::mission) fn gun_for(&self, unit: &Unit, at: Pos) -> Result<Item, MissionRefusal> {
        let guns = unit.kit.held().filter(|item| !item.kind.is_dart_gun());
        Ok(super::attacks::usable_gun(unit, guns, (unit.pos, at), Attack::Aimed)?.0)
    }

    pub(super) fn price_shoot(&self, unit: &Unit, at: Pos) -> Priced {
        require(self.has_a_shot_at(unit, at), MissionRefusal::NothingToShoot)?;
        require(!unit.round.attacked, MissionRefusal::AlreadyAttacked)?;
        require_unsuppressed(unit)?;
        let gun = self.gun_for(unit, at)?.kind.weapon().ok_or(MissionRefusal::NoGun)?;
        Ok(careful(unit, gun).into())
    }

    /// Wherever within reach one of its devices could go.
    pub fn placements(&self, unit: &Unit) -> Vec<Action> {
        let squares = || [unit.pos].into_iter().chain(unit.pos.sides());
        let places = |kind| {
            squares()
                .filter(move |&pos| self.takes(unit, kind, pos).is_ok())
                .map(move |pos| Action::Place(kind, pos))
        };
        unit.kit.kinds().into_iter().flat_map(places).collect()
    }

    pub(super) fn price_place(&self, unit: &Unit, kind: ItemKind, at: Pos) -> Priced {
        require(unit.kit.has(kind), MissionRefusal::Lacks(kind))?;
        self.takes(unit, kind, at)?;
        drawing(unit, kind)
    }

    /// Whether a device can be set on a square.
    fn takes(&self, unit: &Unit, kind: ItemKind, at: Pos) -> Result<(), MissionRefusal> {
        let (ground, is_beside) = (self.terrain(at), unit.pos.sides().any(|side| side == at));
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
        let ground = Some(self.terrain(at))
            .filter(|_| within_reach(unit, at))
            .ok_or(MissionRefusal::NothingToWork)?;

        // Whoever can open a door can force one.
        let is_forcing = ground == Terrain::WEDGED_DOOR && !unit.class.is(Nature::Beast);
        require(unit.has_hands() || is_forcing, MissionRefusal::NotInItsNature)?;
        Ok(match (ground.spec().fixture, self.side) {
            (Some(Fixture::Switch), _) => Price::from(TUNING.points.door),
            (Some(Fixture::Panel), Side::Squad) => Ap(1).into(),
            (Some(Fixture::Panel), Side::Enemy) if self.progress.alarm.can_be_hastened() => {
                Ap(1).into()
            }
            (Some(Fixture::Safe | Fixture::Relay), Side::Squad) => Ap(2).into(),
            (None, Side::Enemy) if ground == Terrain::WEDGED_DOOR => {
                unit.budget.ap.max(Ap(2)).into()
            }
            _ => return Err(MissionRefusal::NothingToWork),
        })
    }
}
