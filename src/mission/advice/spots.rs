//! The squares that a unit is likely to want, so that a player can name one rather than steer to it.

use std::cmp::Reverse;

use crate::{
    grid::Pos,
    mission::{
        Action, Ap, Figure, Floorplan, Item, Life, MarkKind, Place, Reach, Status, Terrain, Unit,
        UnitId, View,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub pos: Pos,
    pub reason: SpotKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpotKind {
    Objective,
    Bearing,
    Exit,
    Behind(UnitId),
    Attack(UnitId),
    Cover,
    OutOfSight,
    Beside(UnitId),
    ByADoor,
    ThroughADoor,
    Loot,
}

impl View<'_> {
    /// The most pressing first, and at most `count`.
    pub fn likely_spots(&self, unit: &Unit, count: usize) -> Vec<Spot> {
        let reach = self.careful_reach(unit);
        let groups = [
            (self.at_objectives(unit, &reach), 2),
            (self.for_attacks(unit, &reach), 3),
            (self.shelters(unit, &reach), 2),
            (self.by_friends(unit, &reach), 1),
            (self.at_doors(&reach, |door| unit.pos.is_next_to(door)), count),
            (self.at_loot(unit, &reach), 2),
            (self.at_doors(&reach, |_| true), count),
        ];
        let mut spots: Vec<Spot> = Vec::new();
        for (group, most) in groups {
            let room = (spots.len() + most).min(count);
            for spot in group {
                if spots.len() < room
                    && spot.pos != unit.pos
                    && (self.terrain(spot.pos) == Terrain::EXIT) == (spot.reason == SpotKind::Exit)
                    && spots.iter().all(|it| it.pos != spot.pos)
                {
                    spots.push(spot);
                }
            }
        }
        spots
    }

    /// A square from which the worst off of the friends within a walk can be treated this turn.
    pub fn way_to_a_patient(&self, unit: &Unit) -> Option<(Pos, Action)> {
        let reach = self.careful_reach(unit);
        let in_need = |it: &&Unit| {
            it.id != unit.id
                && it.place == Place::OnSite
                && it.life != Life::Dead
                && !it.round.treated
                && (it.health.missing() > 0 || !it.is_active())
        };
        let mut patients: Vec<_> = self.units().filter(in_need).collect();
        patients.sort_by_key(|it| (it.is_active(), it.health.now()));
        patients.into_iter().find_map(|patient| {
            let mut squares = self.places_to_stop(&reach);
            let (pos, _) =
                squares.find(|&(pos, left)| pos.is_next_to(patient.pos) && left > Ap(0))?;
            Some((pos, Action::Heal(patient.id)))
        })
    }

    /// Nearest first, each with the AP left on arrival.
    pub(super) fn places_to_stop(&self, reach: &Reach) -> impl Iterator<Item = (Pos, Ap)> {
        reach
            .squares()
            .filter(|&(pos, _)| self.terrain(pos) != Terrain::EXIT)
            .map(|(pos, left)| (pos, left.ap))
    }

    fn at_objectives(&self, unit: &Unit, reach: &Reach) -> Vec<Spot> {
        let contacts = self.known.contacts.iter().map(|it| it.figure);
        let captives = contacts
            .filter(|figure| figure.is(Status::Bound) && figure.life != Life::Dead)
            .map(|figure| figure.pos);
        let cards = self.known.items.iter().filter(|(_, pile)| pile.iter().any(Item::is_card));
        let prizes =
            self.known.leads.iter().copied().chain(captives).chain(cards.map(|(&pos, _)| pos));
        let mut prizes: Vec<_> =
            prizes.filter_map(|pos| self.standing_room(unit, reach, pos).ok()).collect();
        prizes.sort_by_key(|&pos| reach.paths.cost(pos));
        let exit = self.squares_of(Terrain::EXIT).filter(|_| self.may_withdraw());
        let exit = exit.map(|pos| Spot { pos, reason: SpotKind::Exit });
        let rumours =
            self.marks().filter(|(_, kind)| matches!(kind, MarkKind::Bearing | MarkKind::Lead));
        let rumours = rumours.filter_map(|(pos, _)| self.standing_room(unit, reach, pos).ok());
        exit.chain(prizes.into_iter().map(|pos| Spot { pos, reason: SpotKind::Objective }))
            .chain(rumours.map(|pos| Spot { pos, reason: SpotKind::Bearing }))
            .collect()
    }

    fn for_attacks(&self, unit: &Unit, reach: &Reach) -> Vec<Spot> {
        let mut targets: Vec<_> = self.targets().map(|it| it.figure).collect();
        targets.sort_by_key(|it| it.pos.distance(unit.pos));
        let vantages = self.vantages(unit, reach);
        let spot = |target: &Figure| {
            let (pos, strike) = self.best_approach(unit, &vantages, target)?;
            Some(Spot {
                pos,
                reason: if strike.is_takedown() {
                    SpotKind::Behind(target.id)
                } else {
                    SpotKind::Attack(target.id)
                },
            })
        };
        targets.iter().filter_map(spot).collect()
    }

    /// The nearest square that no known enemy watches, and the nearest with cover from them all.
    fn shelters(&self, unit: &Unit, reach: &Reach) -> Vec<Spot> {
        let watched = self.coming_exposure(unit);
        let is_covered = |pos| self.threats().all(|it| self.gives_cover(it.figure.pos, pos));
        let mut squares =
            self.places_to_stop(reach).map(|(pos, _)| pos).filter(|&pos| self.is_cleared(pos));
        let hidden = squares.find(|&pos| !watched.contains(pos));
        let mut squares = self
            .places_to_stop(reach)
            .map(|(pos, _)| pos)
            .filter(|_| self.progress.alarm.is_raised());
        let covered = squares.find(|&pos| watched.contains(pos) && is_covered(pos));
        let spots = [(hidden, SpotKind::OutOfSight), (covered, SpotKind::Cover)];
        spots.into_iter().filter_map(|(pos, reason)| Some(Spot { pos: pos?, reason })).collect()
    }

    fn at_loot(&self, unit: &Unit, reach: &Reach) -> Vec<Spot> {
        let cabinets =
            self.squares_of(Terrain::CABINET).filter(|pos| !self.known.searched.contains(pos));
        let piles = self.known.items.keys().copied().filter(|&pos| self.terrain(pos).is_walkable());
        let squares =
            cabinets.chain(piles).filter_map(|pos| self.standing_room(unit, reach, pos).ok());
        let mut spots: Vec<_> = squares.map(|pos| Spot { pos, reason: SpotKind::Loot }).collect();
        spots.sort_by_key(|spot| reach.paths.cost(spot.pos));
        spots
    }

    /// To catch up with whoever has gone farthest.
    fn by_friends(&self, unit: &Unit, reach: &Reach) -> Vec<Spot> {
        let mut friends: Vec<_> =
            self.active().filter(|it| it.pos.distance(unit.pos) > 2).collect();
        friends.sort_by_key(|it| Reverse(it.pos.distance(unit.pos)));
        let spot = |friend: &Unit| {
            Some(Spot {
                pos: self.standing_room(unit, reach, friend.pos).ok()?,
                reason: SpotKind::Beside(friend.id),
            })
        };
        friends.into_iter().filter_map(spot).collect()
    }

    /// On the far side of a door that is open or to be gone through, and on the near side of others.
    fn at_doors(&self, reach: &Reach, goes_through: impl Fn(Pos) -> bool) -> Vec<Spot> {
        let spot = |door: Pos| {
            let mut sides: Vec<_> =
                door.sides().filter(|&pos| reach.paths.cost(pos).is_some()).collect();
            sides.sort_by_key(|&pos| reach.paths.cost(pos));
            let (side, reason) = if self.terrain(door).is_shut() && !goes_through(door) {
                (*sides.first()?, SpotKind::ByADoor)
            } else {
                (*sides.last()?, SpotKind::ThroughADoor)
            };
            let beside = door.neighbours().filter(|pos| pos.is_next_to(side));
            let is_free =
                |&pos: &Pos| self.friend_at(pos).is_none() && reach.paths.cost(pos).is_some();
            Some(Spot { pos: [side].into_iter().chain(beside).find(is_free)?, reason })
        };
        let doors =
            self.squares_of(Terrain::CLOSED_DOOR).chain(self.squares_of(Terrain::OPEN_DOOR));
        let mut spots: Vec<_> = doors.filter_map(spot).collect();
        spots.sort_by_key(|spot| reach.paths.cost(spot.pos));
        spots
    }
}
