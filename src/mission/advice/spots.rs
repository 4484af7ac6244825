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

/// Why a unit might want to go to a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpotKind {
    Objective,
    Work,
    /// Command has said to look here.
    Bearing,
    Exit,
    SealedExit,
    /// A takedown can be made from here.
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
    /// Suggests up to `count` squares, the most pressing first.
    pub fn likely_spots(&self, unit: &Unit, count: usize) -> Vec<Spot> {
        let reach = self.careful_reach(unit);
        let groups_and_quotas = [
            (self.objective_spots(unit, &reach), 2),
            (self.attack_spots(unit, &reach), 3),
            (self.shelter_spots(unit, &reach), 2),
            (self.regrouping_spots(unit, &reach), 1),
            (self.door_spots(&reach, |door| unit.pos.is_next_to(door)), count),
            (self.loot_spots(unit, &reach), 2),
            (self.door_spots(&reach, |_| true), count),
        ];
        let mut spots: Vec<Spot> = Vec::new();
        for (group, quota) in groups_and_quotas {
            let limit = (spots.len() + quota).min(count);
            for spot in group {
                let is_new =
                    spot.pos != unit.pos && spots.iter().all(|other| other.pos != spot.pos);
                // Nobody comes back from the exit, so it is never suggested for another reason.
                let leaves_by_mistake =
                    self.terrain(spot.pos) == Terrain::EXIT && spot.reason != SpotKind::Exit;
                if spots.len() < limit && is_new && !leaves_by_mistake {
                    spots.push(spot);
                }
            }
        }
        spots
    }

    /// Finds the worst off friend whom the unit can walk to and treat this turn. Returns the square
    /// to walk to, and the treatment.
    pub fn way_to_a_patient(&self, unit: &Unit) -> Option<(Pos, Action)> {
        let reach = self.careful_reach(unit);
        for patient in self.patients() {
            if patient.id == unit.id || patient.place != Place::OnSite || patient.round.treated {
                continue;
            }
            let mut stops = self.places_to_stop(&reach);
            if let Some((pos, _)) =
                stops.find(|&(pos, ap)| pos.is_next_to(patient.pos) && ap > Ap(0))
            {
                return Some((pos, Action::Heal(patient.id)));
            }
        }
        None
    }

    /// Returns the squares to stop on this turn, nearest first, each with the AP left on arrival.
    pub(super) fn places_to_stop(&self, reach: &Reach) -> impl Iterator<Item = (Pos, Ap)> {
        reach
            .squares()
            .filter(|&(pos, _)| self.terrain(pos) != Terrain::EXIT)
            .map(|(pos, left)| (pos, left.ap))
    }

    /// Finds a spot on or beside each goal that the unit can get to, nearest first.
    fn spots_near(
        &self,
        unit: &Unit,
        reach: &Reach,
        goals: impl Iterator<Item = Pos>,
        reason: SpotKind,
    ) -> Vec<Spot> {
        let mut spots: Vec<_> =
            goals.filter_map(|goal| self.spot_near(unit, reach, goal, reason)).collect();
        spots.sort_by_key(|spot| reach.paths.cost(spot.pos));
        spots
    }

    fn spot_near(&self, unit: &Unit, reach: &Reach, goal: Pos, reason: SpotKind) -> Option<Spot> {
        let pos = self.stopping_square(unit, reach, goal).ok()?;
        Some(Spot { pos, reason })
    }

    fn objective_spots(&self, unit: &Unit, reach: &Reach) -> Vec<Spot> {
        let mut spots = Vec::new();
        if self.may_withdraw() {
            spots.extend(
                self.squares_of(Terrain::EXIT).map(|pos| Spot { pos, reason: SpotKind::Exit }),
            );
            let sealed = self.squares_of(Terrain::SEALED_EXIT);
            spots.extend(self.spots_near(unit, reach, sealed, SpotKind::SealedExit));
        }
        spots.extend(self.spots_near(unit, reach, self.work().map(|work| work.at), SpotKind::Work));
        spots.extend(self.spots_near(unit, reach, self.prize_squares(), SpotKind::Objective));
        for (pos, kind) in self.marks() {
            if matches!(kind, MarkKind::Bearing | MarkKind::Lead) {
                spots.extend(self.spot_near(unit, reach, pos, SpotKind::Bearing));
            }
        }
        spots
    }

    /// Returns the cabinets that may hold a card, and the known captives and cards.
    pub fn prize_squares(&self) -> impl Iterator<Item = Pos> {
        let figures = self.known.contacts.iter().map(|contact| contact.figure);
        let captives = figures
            .filter(|figure| figure.is(Status::Bound) && figure.life != Life::Dead)
            .map(|figure| figure.pos);
        let piles = self.known.items.iter();
        let cards = piles.filter(|(_, pile)| pile.iter().any(Item::is_card)).map(|(&pos, _)| pos);
        self.known.leads.iter().copied().chain(captives).chain(cards)
    }

    fn attack_spots(&self, unit: &Unit, reach: &Reach) -> Vec<Spot> {
        let mut targets: Vec<_> = self.targets().map(|contact| contact.figure).collect();
        targets.sort_by_key(|target| target.pos.distance(unit.pos));
        let vantages = self.vantages(unit, reach);
        let spot_for = |target: &Figure| {
            let (pos, strike) = self.best_approach(unit, &vantages, target)?;
            let reason = if strike.is_takedown() {
                SpotKind::Behind(target.id)
            } else {
                SpotKind::Attack(target.id)
            };
            Some(Spot { pos, reason })
        };
        targets.iter().filter_map(spot_for).collect()
    }

    /// Finds the nearest square that no known enemy watches. After the alarm it also finds the
    /// nearest that has cover from them all.
    fn shelter_spots(&self, unit: &Unit, reach: &Reach) -> Vec<Spot> {
        let watched = self.coming_exposure(unit);
        let stops = || self.places_to_stop(reach).map(|(pos, _)| pos);
        let is_covered =
            |pos| self.threats().all(|threat| self.gives_cover(threat.figure.pos, pos));

        let mut spots = Vec::new();
        if let Some(pos) = stops().find(|&pos| self.is_cleared(pos) && !watched.contains(pos)) {
            spots.push(Spot { pos, reason: SpotKind::OutOfSight });
        }
        if self.progress.alarm.is_raised()
            && let Some(pos) = stops().find(|&pos| watched.contains(pos) && is_covered(pos))
        {
            spots.push(Spot { pos, reason: SpotKind::Cover });
        }
        spots
    }

    fn loot_spots(&self, unit: &Unit, reach: &Reach) -> Vec<Spot> {
        let cabinets =
            self.squares_of(Terrain::CABINET).filter(|pos| !self.known.searched.contains(pos));
        let piles = self.known.items.keys().copied().filter(|&pos| self.terrain(pos).is_walkable());
        self.spots_near(unit, reach, cabinets.chain(piles), SpotKind::Loot)
    }

    /// Finds a spot beside each distant friend, farthest first.
    fn regrouping_spots(&self, unit: &Unit, reach: &Reach) -> Vec<Spot> {
        let mut friends: Vec<_> =
            self.active().filter(|friend| friend.pos.distance(unit.pos) > 2).collect();
        friends.sort_by_key(|friend| Reverse(friend.pos.distance(unit.pos)));
        friends
            .into_iter()
            .filter_map(|friend| {
                self.spot_near(unit, reach, friend.pos, SpotKind::Beside(friend.id))
            })
            .collect()
    }

    /// Finds a spot at each door, nearest first. It is on the far side if the door is open or
    /// `may_open` holds for it, and otherwise on the near side.
    fn door_spots(&self, reach: &Reach, may_open: impl Fn(Pos) -> bool) -> Vec<Spot> {
        let cost = |&pos: &Pos| reach.paths.cost(pos);
        let is_free = |pos: &Pos| self.friend_at(*pos).is_none() && cost(pos).is_some();
        let spot_at = |door: Pos| {
            let sides = door.sides().filter(|side| cost(side).is_some());
            let (side, reason) = if self.terrain(door).is_shut() && !may_open(door) {
                (sides.min_by_key(cost)?, SpotKind::ByADoor)
            } else {
                (sides.max_by_key(cost)?, SpotKind::ThroughADoor)
            };
            let next_best = door.neighbours().filter(|pos| pos.is_next_to(side));
            let pos = [side].into_iter().chain(next_best).find(is_free)?;
            Some(Spot { pos, reason })
        };
        let doors =
            self.squares_of(Terrain::CLOSED_DOOR).chain(self.squares_of(Terrain::OPEN_DOOR));
        let mut spots: Vec<_> = doors.filter_map(spot_at).collect();
        spots.sort_by_key(|spot| cost(&spot.pos));
        spots
    }
}
