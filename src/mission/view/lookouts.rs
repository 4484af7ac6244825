//! The guards that the squad can read, and where they would notice it.

use serde::{Deserialize, Serialize};

use super::{Contact, Trace, View};
use crate::{
    grid::{Facing, Pos, Region, Size},
    mission::{Air, Class, Floorplan, Gaze, Nature, Posture, Terrain, Unit, UnitId},
};

/// An opponent in view or overheard, or one who cannot have moved since it was.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lookout {
    /// One who is only overheard has none.
    pub id: Option<UnitId>,
    pub class: Class,
    pub gaze: Gaze,
    pub posture: Posture,
    pub next_move: Option<KnownMove>,
}

/// As much of a guard's next turn as is on known squares.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownMove {
    pub route: Vec<Pos>,
    /// `None` if the walk goes on into the unknown.
    pub facing: Option<Facing>,
}

/// What has been heard through doors this turn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listening {
    pub doors: Vec<Pos>,
    /// The rooms beyond those doors, as far as they could reach by the squad's own map.
    pub rooms: Region,
    pub guards: Vec<Lookout>,
    pub hostages: Vec<Pos>,
}

impl Listening {
    pub(in crate::mission) fn is_within(&self, size: Size) -> bool {
        let guards = self.guards.iter().map(|guard| &guard.gaze.from);
        guards.chain(&self.hostages).all(|&pos| size.contains(pos))
    }
}

impl Lookout {
    pub(in crate::mission) fn overheard(guard: &Unit, next_move: Option<KnownMove>) -> Self {
        Self {
            id: None,
            class: guard.class,
            gaze: guard.gaze(),
            posture: Posture::Standing,
            next_move,
        }
    }

    /// Where it will stand and face after its next turn, if that is known.
    pub fn next(&self) -> Option<(Pos, Facing)> {
        let next_move = self.next_move.as_ref()?;
        Some((next_move.route.last().copied().unwrap_or(self.gaze.from), next_move.facing?))
    }

    fn route(&self) -> &[Pos] {
        self.next_move.as_ref().map_or(&[], |next_move| &next_move.route)
    }

    /// Each look that it takes in its next turn, with how many of its steps have had their doors
    /// opened by then.
    fn coming_gazes(&self) -> Vec<(Gaze, usize)> {
        let (mut gaze, mut gazes) = (self.gaze, vec![(self.gaze, 0)]);
        for (index, &to) in self.route().iter().enumerate() {
            gazes.push((gaze, index + 1));
            gaze = Gaze {
                from: to,
                facing: gaze.facing.map(|it| it.turned_to(gaze.from, to)),
                ..gaze
            };
            gazes.push((gaze, index + 1));
        }
        let last = self.next().map(|(_, facing)| Gaze { facing: Some(facing), ..gaze });
        gazes.extend(last.map(|gaze| (gaze, self.route().len())));
        gazes
    }
}

/// The site as it would be with any doors on some squares open.
struct Ajar<'a>(&'a View<'a>, &'a [Pos]);

impl Floorplan for Ajar<'_> {
    fn extent(&self) -> Size {
        self.0.extent()
    }

    fn terrain(&self, pos: Pos) -> Terrain {
        match self.0.terrain(pos) {
            door if door.is_shut() && self.1.contains(&pos) => Terrain::OPEN_DOOR,
            terrain => terrain,
        }
    }

    fn air(&self, pos: Pos) -> Air {
        self.0.air(pos)
    }
}

impl View<'_> {
    pub fn lookouts(&self) -> impl Iterator<Item = Lookout> {
        let overheard = &self.known.listening.guards;
        let is_current = move |contact: &&Contact| match contact.trace {
            Trace::InView => true,
            Trace::LastSeen => {
                (contact.seen == self.clock || contact.figure.class.is(Nature::Vigilant))
                    && overheard.iter().all(|guard| guard.gaze.from != contact.figure.pos)
            }
            Trace::Lost => false,
        };
        let seen =
            self.known.contacts.iter().filter(|contact| contact.is_target()).filter(is_current);
        let lookout = |Contact { figure, next_move, .. }: &Contact| Lookout {
            id: Some(figure.id),
            class: figure.class,
            gaze: figure.gaze(),
            posture: figure.eyes().1,
            next_move: next_move.clone(),
        };
        seen.map(lookout).chain(overheard.iter().cloned())
    }

    /// Those who would notice `unit` at `pos` as it is now, with any doors on `opened` open.
    pub fn watchers(&self, unit: &Unit, pos: Pos, opened: &[Pos]) -> impl Iterator<Item = Lookout> {
        self.lookouts().filter(move |lookout| {
            self.gives_away(unit, pos, lookout.gaze)
                && Ajar(self, opened)
                    .in_sight((lookout.gaze.from, lookout.posture), (pos, unit.posture))
        })
    }

    /// For each square of a route, who would notice the unit getting there, door and all.
    pub fn watchers_along(&self, unit: &Unit, route: &[Pos]) -> Vec<Vec<Lookout>> {
        (1..=route.len()).map(|length| self.watchers_of_last_step(unit, &route[..length])).collect()
    }

    /// Who would notice the unit on the last square of a route, or opening a door there.
    pub fn watchers_of_last_step(&self, unit: &Unit, route: &[Pos]) -> Vec<Lookout> {
        let Some((&end, earlier)) = route.split_last() else { return Vec::new() };
        let mut watchers = Vec::new();
        if self.terrain(end).is_shut() {
            let from = earlier.last().copied().unwrap_or(unit.pos);
            watchers.extend(self.watchers(unit, from, route));
        }
        watchers.extend(self.watchers(unit, end, route));
        watchers
    }

    /// Every square where `unit` would be noticed now.
    pub fn exposure(&self, unit: &Unit) -> Region {
        let mut exposed = Region::empty(self.extent());
        for lookout in self.lookouts() {
            self.expose(&mut exposed, unit, (lookout.gaze, lookout.posture), &[]);
        }
        exposed
    }

    /// Every square where it would have been by the end of the guards' next turn.
    pub fn coming_exposure(&self, unit: &Unit) -> Region {
        let (mut exposed, mut opened) = (Region::empty(self.extent()), Vec::new());
        let lookouts: Vec<_> = self.lookouts().collect();
        let is_door = |pos: &&Pos| self.terrain(**pos).is_shut();
        for (index, lookout) in lookouts.iter().enumerate() {
            let Gaze { from, senses, .. } = lookout.gaze;
            let sensed = self.extent().squares().take_while(|_| senses.minds > 0);
            sensed
                .filter(|&pos| {
                    pos.distance(from) <= senses.minds.into() && self.terrain(pos).is_walkable()
                })
                .for_each(|pos| exposed.insert(pos));
            let mut gazes = lookout.coming_gazes();
            // A look shows nothing new unless the guard has moved, turned or opened a door.
            gazes.dedup_by_key(|&mut (gaze, steps)| {
                (gaze, lookout.route()[..steps].iter().filter(is_door).count())
            });
            for (gaze, steps) in gazes {
                let others = lookouts.iter().enumerate().filter(|&(other, _)| other != index);
                opened.clear();
                opened.extend(
                    others.flat_map(|(_, other)| other.route()).chain(&lookout.route()[..steps]),
                );
                self.expose(&mut exposed, unit, (gaze, lookout.posture), &opened);
            }
        }
        exposed
    }

    fn expose(
        &self,
        exposed: &mut Region,
        unit: &Unit,
        (gaze, posture): (Gaze, Posture),
        opened: &[Pos],
    ) {
        let site = Ajar(self, opened);
        let is_known = |pos: Pos| self.is_charted(pos) || self.known.listening.rooms.contains(pos);
        let both_stand = posture.max(unit.posture) == Posture::Standing;
        let is_in_sight = |pos| {
            both_stand && !site.is_shrouded(pos)
                || site.in_sight((gaze.from, posture), (pos, unit.posture))
        };
        for pos in site.field(gaze.from, Posture::Standing).iter() {
            if site.terrain(pos).is_walkable()
                && is_known(pos)
                && self.gives_away(unit, pos, gaze)
                && is_in_sight(pos)
            {
                exposed.insert(pos);
            }
        }
    }
}
