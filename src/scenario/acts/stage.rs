//! What second acts have in common: finding places on the site, and drafting the enemies who enter.

use std::cmp::Reverse;

use crate::{
    grid::{Dir, Grid, Paths, Pos},
    mission::{
        Cue, Duty, Effect, Floorplan, Item, Nature, Place, Posture, Role, Setup, Terrain, Trigger,
        TriggerId, Unit, UnitId,
    },
    scenario::reach::{FIXED_UNIT, can_block, steps_from},
};

/// The squad is nearing the prize once it is within this many steps of it.
const NEAR_THE_PRIZE: u16 = 3;

/// A mission while its second act is being added.
pub struct Stage<'a> {
    pub setup: &'a mut Setup,
    /// This is the terrain, with whatever never moves counted as furniture.
    ground: Grid<Terrain>,
    from_squad: Paths,
}

/// A place in the outer wall, and the floor just inside it.
#[derive(Clone, Copy)]
pub struct Entrance {
    pub wall: Pos,
    pub inside: Pos,
}

impl<'a> Stage<'a> {
    pub fn new(setup: &'a mut Setup) -> Self {
        let mut ground = setup.terrain.clone();
        for unit in &setup.units {
            if unit.place == Place::OnSite && (unit.class.is(Nature::Fixed) || unit.condition.bound)
            {
                ground[unit.pos] = FIXED_UNIT;
            }
        }
        let from_squad = steps_from(&ground, [setup.units[0].pos]);
        Self { setup, ground, from_squad }
    }

    pub fn add(&mut self, trigger: Trigger) -> TriggerId {
        self.setup.script.add(trigger)
    }

    pub fn steps_from(&self, starts: impl IntoIterator<Item = Pos>) -> Paths {
        steps_from(&self.ground, starts)
    }

    pub fn exit(&self) -> Option<Entrance> {
        let wall = self.ground.squares_where(|ground| ground == Terrain::EXIT).next()?;
        let inside = wall.sides().find(|&pos| self.ground.terrain(pos).is_walkable())?;
        Some(Entrance { wall, inside })
    }

    /// Returns the squares of the hostages, the target or the cards.
    pub fn prizes(&self) -> Vec<Pos> {
        let units = self.setup.units.iter();
        let people = units.filter(|unit| matches!(unit.role, Role::Hostage | Role::Target));
        let piles = self.setup.items.iter().filter(|(_, pile)| pile.iter().any(Item::is_card));
        people.map(|unit| unit.pos).chain(piles.map(|(&pos, _)| pos)).collect()
    }

    /// Returns the cues for when the squad comes near a prize, or gets one from afar.
    pub fn nearing_the_prize(&self) -> Vec<Cue> {
        let paths = self.steps_from(self.prizes());
        let near = paths.reached().take_while(|&(_, steps)| steps <= NEAR_THE_PRIZE);
        vec![Cue::Reach { who: None, squares: near.map(|(pos, _)| pos).collect() }, Cue::Prize]
    }

    /// Returns the cue for when a share of the garrison is out.
    pub fn thinned_by(&self, percent: usize) -> Cue {
        let is_a_guard = |role| matches!(role, Role::Enemy | Role::Target);
        let on_site = self.setup.units.iter().filter(|unit| unit.place == Place::OnSite);
        let guards = on_site.filter(|unit| is_a_guard(unit.role)).count();
        Cue::Thinned((guards * percent / 100).max(1))
    }

    /// Lists the floor that the squad can walk to with no key, nearest first.
    fn floor(&self) -> impl Iterator<Item = Pos> {
        let squares = self.from_squad.reached().map(|(pos, _)| pos);
        squares.filter(|&pos| self.ground[pos] == Terrain::FLOOR)
    }

    /// Finds the place in the outer wall that is rated highest by the floor inside it.
    pub fn best_opening<R: Ord>(&self, rate: impl Fn(Pos) -> R) -> Option<Entrance> {
        let opening_at = |inside: Pos| {
            let is_outer_wall = |&side: &Pos| {
                self.ground.size().is_border(side) && self.ground[side] == Terrain::WALL
            };
            Some(Entrance { wall: inside.sides().find(is_outer_wall)?, inside })
        };
        self.floor().filter_map(opening_at).max_by_key(|opening| rate(opening.inside))
    }

    /// Finds where a team would come in about so many steps from a square, and out of its sight.
    pub fn way_in_near(&self, pos: Pos, steps: u16) -> Option<Pos> {
        let paths = self.steps_from([pos]);
        let in_sight = self.ground.field(pos, Posture::Standing);
        let rate = |inside| {
            let error = paths.cost(inside).map_or(u16::MAX, |cost| cost.abs_diff(steps));
            (!in_sight.contains(inside), Reverse(error))
        };
        Some(self.best_opening(rate)?.inside)
    }

    /// Puts a console on the free floor that is rated highest, and returns its square.
    pub fn put_console<R: Ord>(&mut self, rate: impl Fn(Pos) -> R) -> Option<Pos> {
        let is_needed = |pos: Pos| {
            let is_used_by = |unit: &Unit| unit.place == Place::OnSite && unit.has_business_on(pos);
            self.setup.units.iter().any(is_used_by)
                || self.setup.items.contains_key(&pos)
                || self.setup.fires.contains(&pos)
        };
        let free = self.floor().filter(|&pos| can_block(&self.ground, pos) && !is_needed(pos));
        let pos = free.max_by_key(|&pos| rate(pos))?;
        self.change_ground(pos, Terrain::CONSOLE);
        Some(pos)
    }

    pub fn change_ground(&mut self, pos: Pos, ground: Terrain) {
        self.setup.terrain[pos] = ground;
        self.ground[pos] = ground;
    }

    /// Digs a vent through the inner wall that saves the longest walk into the room round a square.
    pub fn dig_a_vent_toward(&mut self, pos: Pos) {
        let room = self.ground.room_around([pos], u16::MAX);
        let paths = self.steps_from([pos]);
        let mut vents = Vec::new();
        for inside in room.iter().filter(|&inside| self.ground[inside] == Terrain::FLOOR) {
            for dir in Dir::STRAIGHT {
                let wall = inside + dir;
                let outside = wall + dir;
                let is_plain_wall = |pos: Pos| self.ground.terrain(pos) == Terrain::WALL;
                let is_set_in_a_wall =
                    wall.sides().filter(|&side| is_plain_wall(side)).count() == 2;
                if is_plain_wall(wall)
                    && is_set_in_a_wall
                    && self.ground.terrain(outside) == Terrain::FLOOR
                    && !room.contains(outside)
                {
                    vents.extend(paths.cost(outside).map(|steps| (steps, wall)));
                }
            }
        }
        if let Some(&(_, wall)) = vents.iter().max() {
            self.change_ground(wall, Terrain::VENT);
        }
    }

    /// Takes enemies out of the reserves, with a gunman first. They count as garrison once they are in.
    pub fn draft(&mut self, count: usize) -> Vec<UnitId> {
        let first = self.setup.units.partition_point(|unit| unit.place != Place::Reserve);
        let reserves = &mut self.setup.units[first..];
        if let Some(gunman) = reserves.iter().position(|unit| unit.kit.holds_a_gun()) {
            reserves.swap(0, gunman);
        }
        let count = count.min(reserves.len());
        for unit in &mut reserves[..count] {
            unit.role = Role::Enemy;
        }
        (first..first + count).map(UnitId::of_nth).collect()
    }

    /// Returns the effects that bring a team in around a square.
    pub fn bring_in(&self, team: &[UnitId], entry: Pos) -> Vec<Effect> {
        let entries = team.iter().zip(self.floor_around(entry, 0));
        entries.map(|(&id, pos)| Effect::Enter(id, pos)).collect()
    }

    /// Has a team walk to the prizes until the alarm, which frees it to hunt.
    pub fn set_searching(&mut self, team: &[UnitId]) {
        for (&id, prize) in team.iter().zip(self.prizes().into_iter().cycle()) {
            if let Some(&post) = self.floor_around(prize, 2).first() {
                self.setup.unit_mut(id).duty = Duty::Post(post);
            }
        }
    }

    /// Brings in the first of a team at once, and the rest only if the alarm sounds before the act is
    /// `over`. One searcher can be dealt with quietly, and a whole team cannot.
    pub fn add_searchers(
        &mut self,
        team: &[UnitId],
        entry: Pos,
        after: TriggerId,
        over: &[TriggerId],
    ) {
        let mut entrances = self.bring_in(team, entry);
        let rest = entrances.split_off(entrances.len().min(1));
        for (cues, effects) in [(vec![], entrances), (vec![Cue::Alarm], rest)] {
            let unless = over.to_vec();
            self.add(Trigger { after: Some(after), unless, cues, effects, ..Trigger::default() });
        }
    }

    /// Returns the effects that post a team around a square, and leave the square itself free.
    pub fn send(&self, team: &[UnitId], goal: Pos) -> Vec<Effect> {
        let posts = team.iter().zip(self.floor_around(goal, 2));
        posts.map(|(&id, pos)| Effect::Send(id, pos)).collect()
    }

    /// Lists the floor that is at least some steps from a square, nearest first.
    pub fn floor_around(&self, pos: Pos, least_steps: u16) -> Vec<Pos> {
        let paths = self.steps_from([pos]);
        let far_enough = paths.reached().filter(|&(_, steps)| steps >= least_steps);
        far_enough.map(|(pos, _)| pos).filter(|&pos| self.ground[pos] == Terrain::FLOOR).collect()
    }
}
