//! The guards that the squad can read, and where they would notice it.

use serde::{Deserialize, Serialize};

use super::{Contact, Trace, View};
use crate::{
    grid::{Facing, Pos, Region, Size},
    mission::{
        Air, Awareness, Class, Floorplan, Gaze, Nature, Posture, Senses, Terrain, Unit, UnitId,
    },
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
    /// This is `None` if the walk goes on into the unknown.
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

    /// Says where it will stand and face after its next turn, if that is known.
    pub fn next(&self) -> Option<(Pos, Facing)> {
        let next_move = self.next_move.as_ref()?;
        Some((next_move.route.last().copied().unwrap_or(self.gaze.from), next_move.facing?))
    }

    fn route(&self) -> &[Pos] {
        self.next_move.as_ref().map_or(&[], |next_move| &next_move.route)
    }

    /// Lists each look that it takes in its next turn: before and after each step, and at the end.
    fn coming_looks(&self) -> Vec<Look> {
        let mut gaze = self.gaze;
        let mut looks = vec![Look { gaze, steps: 0 }];
        for (&to, steps) in self.route().iter().zip(1..) {
            looks.push(Look { gaze, steps });
            gaze.facing = gaze.facing.map(|facing| facing.turned_to(gaze.from, to));
            gaze.from = to;
            looks.push(Look { gaze, steps });
        }
        if let Some((_, facing)) = self.next() {
            gaze.facing = Some(facing);
            looks.push(Look { gaze, steps: self.route().len() });
        }
        looks
    }
}

/// One look that a guard takes on its walk.
struct Look {
    gaze: Gaze,
    /// The guard has opened any doors on this many squares of its route by then.
    steps: usize,
}

/// The site as it would be with any doors on some squares open.
struct WithDoorsOpen<'a> {
    view: &'a View<'a>,
    opened: &'a [Pos],
}

impl Floorplan for WithDoorsOpen<'_> {
    fn extent(&self) -> Size {
        self.view.extent()
    }

    fn terrain(&self, pos: Pos) -> Terrain {
        let terrain = self.view.terrain(pos);
        if terrain.is_shut() && self.opened.contains(&pos) { Terrain::OPEN_DOOR } else { terrain }
    }

    fn air(&self, pos: Pos) -> Air {
        self.view.air(pos)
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

    /// Lists those who would notice `unit` at `pos` as it is now, with any doors on `opened` open.
    pub fn watchers(&self, unit: &Unit, pos: Pos, opened: &[Pos]) -> impl Iterator<Item = Lookout> {
        self.lookouts().filter(move |lookout| {
            self.gives_away(unit, pos, lookout.gaze)
                && WithDoorsOpen { view: self, opened }
                    .in_sight((lookout.gaze.from, lookout.posture), (pos, unit.posture))
        })
    }

    /// Says whether two would be in sight of each other, with any doors on `opened` open.
    pub fn in_sight_through(
        &self,
        opened: &[Pos],
        one: (Pos, Posture),
        other: (Pos, Posture),
    ) -> bool {
        WithDoorsOpen { view: self, opened }.in_sight(one, other)
    }

    /// Lists, for each square of a route, who would notice the unit getting there, door and all.
    pub fn watchers_along(&self, unit: &Unit, route: &[Pos]) -> Vec<Vec<Lookout>> {
        (1..=route.len()).map(|length| self.watchers_of_last_step(unit, &route[..length])).collect()
    }

    /// Lists who would notice the unit on the last square of a route, or opening a door there.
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

    /// Returns every square where `unit` would be noticed now.
    pub fn exposure(&self, unit: &Unit) -> Region {
        let mut exposed = Region::empty(self.extent());
        for lookout in self.lookouts() {
            self.add_exposure(&mut exposed, unit, lookout.gaze, lookout.posture, &[]);
        }
        exposed
    }

    /// Returns every square where `unit` would have been noticed by the end of the guards' next turn.
    pub fn coming_exposure(&self, unit: &Unit) -> Region {
        let mut exposed = Region::empty(self.extent());
        let lookouts: Vec<_> = self.lookouts().collect();
        for (index, lookout) in lookouts.iter().enumerate() {
            self.add_sensed_minds(&mut exposed, lookout.gaze);
            // The order in which the guards move is not known, so any other may have gone first.
            let others = lookouts[..index].iter().chain(&lookouts[index + 1..]);
            let opened_by_others: Vec<_> = others.flat_map(Lookout::route).copied().collect();
            for Look { gaze, steps } in self.distinct_looks(lookout) {
                let opened = [&opened_by_others, &lookout.route()[..steps]].concat();
                self.add_exposure(&mut exposed, unit, gaze, lookout.posture, &opened);
            }
        }
        if !self.progress.alarm.is_raised() {
            for from in self.imminent_entries() {
                // Nobody can tell which way an enemy will face as it enters.
                let gaze = Gaze {
                    from,
                    facing: None,
                    awareness: Awareness::Calm,
                    senses: Senses::default(),
                };
                self.add_exposure(&mut exposed, unit, gaze, Posture::Standing, &[]);
            }
        }
        exposed
    }

    /// A look shows nothing new unless the guard has moved, turned or opened a door.
    fn distinct_looks(&self, lookout: &Lookout) -> Vec<Look> {
        let doors_opened = |steps: usize| {
            lookout.route()[..steps].iter().filter(|&&pos| self.terrain(pos).is_shut()).count()
        };
        let mut looks = lookout.coming_looks();
        looks.dedup_by_key(|look| (look.gaze, doors_opened(look.steps)));
        looks
    }

    /// Adds the squares where a guard that senses minds would find one, through any walls.
    fn add_sensed_minds(&self, exposed: &mut Region, gaze: Gaze) {
        let range = i32::from(gaze.senses.minds);
        if range == 0 {
            return;
        }
        for pos in self.extent().squares() {
            if pos.distance(gaze.from) <= range && self.terrain(pos).is_walkable() {
                exposed.insert(pos);
            }
        }
    }

    /// Adds the squares where one look would notice `unit`, with any doors on `opened` open.
    fn add_exposure(
        &self,
        exposed: &mut Region,
        unit: &Unit,
        gaze: Gaze,
        posture: Posture,
        opened: &[Pos],
    ) {
        let site = WithDoorsOpen { view: self, opened };
        let is_known = |pos: Pos| self.is_charted(pos) || self.known.listening.rooms.contains(pos);
        let both_stand = posture == Posture::Standing && unit.posture == Posture::Standing;
        let is_in_sight = |pos| {
            (both_stand && !site.is_shrouded(pos))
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
