//! What the shape of a site does to feet, eyes, shots and blasts.

use super::{Air, Atmosphere, Blast, Gaze, Nature, PerkEffect, Posture, TUNING, Terrain, Unit};
use crate::grid::{Dir, Facing, Grid, Paths, Pos, Region, Size, sight};

/// The geometry of a site, whether the true one or one side's idea of it.
pub trait Floorplan {
    fn extent(&self) -> Size;

    /// Everything off the map is wall.
    fn terrain(&self, pos: Pos) -> Terrain;

    fn air(&self, _pos: Pos) -> Air {
        Air::Clear
    }

    /// Whether the plan's owner can walk there, once any door is opened.
    fn is_passable(&self, pos: Pos) -> bool {
        self.terrain(pos).is_passable()
    }

    /// Whether a diagonal step would cut a wall's corner, or enter or leave a doorway.
    fn is_diagonal_blocked(&self, from: Pos, dir: Dir) -> bool {
        let to = from + dir;
        dir.is_diagonal()
            && (self.terrain(from).is_doorway()
                || self.terrain(to).is_doorway()
                || self.terrain(Pos::new(from.x, to.y)).is_tall()
                || self.terrain(Pos::new(to.x, from.y)).is_tall())
    }

    /// Whether the ground allows this step, opening a door if need be. Nobody comes back
    /// from the exit.
    fn allows_step(&self, from: Pos, dir: Dir) -> bool {
        self.is_passable(from + dir)
            && self.terrain(from) != Terrain::EXIT
            && !self.is_diagonal_blocked(from, dir)
    }

    fn is_opaque(&self, pos: Pos, eyes: Posture) -> bool {
        self.terrain(pos).blocks_sight(eyes) || self.air(pos) == Air::Smoke
    }

    /// Whether someone on this square sees and is seen only from alongside.
    fn is_shrouded(&self, pos: Pos) -> bool {
        self.terrain(pos).is_crawlway() || self.air(pos) == Air::Smoke
    }

    /// Returns every square that can be seen from one.
    fn field(&self, from: Pos, eyes: Posture) -> Region {
        if self.is_shrouded(from) {
            return Region::of(self.extent(), from.neighbours().chain([from]));
        }
        sight::field(self.extent(), from, |pos| self.is_opaque(pos, eyes))
    }

    /// Whether [`Self::field`] would hold one square, which is far quicker to find.
    fn is_in_field(&self, from: Pos, eyes: Posture, pos: Pos) -> bool {
        if self.is_shrouded(from) {
            return from.distance(pos) <= 1;
        }
        sight::reaches(from, pos, |pos| self.is_opaque(pos, eyes))
    }

    /// Whether two units could see each other. It is always mutual.
    fn in_sight(&self, (a, a_posture): (Pos, Posture), (b, b_posture): (Pos, Posture)) -> bool {
        if self.is_shrouded(a) || self.is_shrouded(b) {
            return a.distance(b) <= 1;
        }
        // If either crouches, low furniture comes between them.
        let eyes = a_posture.max(b_posture);
        let reaches = |from, to| sight::reaches(from, to, |pos| self.is_opaque(pos, eyes));
        // A chair is opaque to a crouching unit yet can be stood on, which spoils the symmetry.
        reaches(a, b) && (eyes == Posture::Standing || reaches(b, a))
    }

    /// Finds the way to face so as to watch the door that is fewest steps away.
    fn facing_a_door(&self, from: Pos) -> Facing {
        let is_door = |pos: Pos| pos != from && self.terrain(pos).is_doorway();
        let step = |at, dir| self.allows_step(at, dir).then_some(1);
        let nearest = Paths::search(self.extent(), [from], step, |pos, _| is_door(pos)).last();
        Facing::default().turned_to(from, nearest.unwrap_or(from))
    }

    /// Whether the dark, or its own nature, hides a unit at `pos` from an observer.
    fn conceals(&self, unit: &Unit, pos: Pos, gaze: Gaze) -> bool {
        let air = self.air(pos);
        if matches!(air, Air::Glow | Air::Fire) {
            return false;
        }
        let is_cloaked = unit.is_stealthy() && unit.has(PerkEffect::Cloaked);
        let seen_within = if is_cloaked || unit.class.is(Nature::Unseen) {
            1
        } else if air == Air::Dark && !gaze.senses.night {
            TUNING.notice.in_the_dark
        } else {
            return false;
        };
        !unit.round.revealed && gaze.from.distance(pos) > seen_within.max(gaze.senses.smell.into())
    }

    /// Whether an observer who had a unit in sight at `pos` would notice it.
    fn gives_away(&self, unit: &Unit, pos: Pos, gaze: Gaze) -> bool {
        gaze.takes_in(pos) && unit.stands_out(pos, gaze) && !self.conceals(unit, pos, gaze)
    }

    /// Finds the glass that a bolt would meet first. A line that grazes a wall goes by the glass
    /// beside it.
    fn pane_between(&self, from: Pos, to: Pos) -> Option<Pos> {
        let is_pane = |pos: &Pos| self.terrain(*pos).is_pane();
        from.between(to).find_map(|pos| match self.terrain(pos) {
            Terrain::WALL => pos.sides().find(is_pane),
            ground => ground.is_pane().then_some(pos),
        })
    }

    /// Lists the squares that a blast reaches, including whatever stops it but is broken by it.
    fn blast(&self, centre: Pos, radius: i32) -> Vec<Pos> {
        let stops = |pos: Pos| self.terrain(pos).spec().stops_blasts;
        let is_hit = |&pos: &Pos| !stops(pos) || self.terrain(pos).wrecked().is_some();
        let field =
            sight::field(self.extent(), centre, |pos| stops(pos) || centre.distance(pos) > radius);
        field.iter().filter(|&pos| centre.distance(pos) <= radius).filter(is_hit).collect()
    }

    /// Lists the squares that a blast reaches, by itself or through whatever it sets off.
    fn blast_with_chain(&self, centre: Pos, blast: &Blast) -> Vec<Pos> {
        let mut squares = self.blast(centre, blast.radius);
        if blast.wrecks() {
            squares.extend(self.chain_reaction(&squares));
        }
        squares
    }

    /// Lists the further squares that are reached once everything explosive on `struck` has gone
    /// off.
    fn chain_reaction(&self, struck: &[Pos]) -> Vec<Pos> {
        let mut reached = Region::of(self.extent(), struck.iter().copied());
        let mut unchecked = struck.to_vec();
        let mut further = Vec::new();
        while let Some(pos) = unchecked.pop() {
            let Some(blast) = &self.terrain(pos).spec().explodes else { continue };
            for next in self.blast(pos, blast.radius) {
                if !reached.contains(next) {
                    reached.insert(next);
                    unchecked.push(next);
                    further.push(next);
                }
            }
        }
        further
    }

    /// Lists the squares from beside `from`, through `toward` and on, as far as the first tall
    /// obstacle.
    fn ray(&self, from: Pos, toward: Pos, length: i32) -> Vec<Pos> {
        let (dx, dy) = from.offset_to(toward);
        let times = length / from.distance(toward).max(1) + 1;
        let far = Pos::new(from.x + (dx * times) as i16, from.y + (dy * times) as i16);
        let is_open = |pos: &Pos| !self.terrain(*pos).is_tall();
        from.between(far).take(length as usize).take_while(is_open).collect()
    }

    /// Finds the room that some squares are in, as far as its walls and doorways or so many steps.
    fn room_around(&self, starts: impl IntoIterator<Item = Pos>, steps: u16) -> Region {
        let step = |from: Pos, dir: Dir| {
            let goes_on =
                !self.terrain(from).is_doorway() && !self.terrain(from + dir).is_partition();
            (!dir.is_diagonal() && goes_on).then_some(1)
        };
        let paths = Paths::search(self.extent(), starts, step, |_, cost| cost > steps);
        Region::of(self.extent(), paths.reached().map(|(pos, _)| pos))
    }
}

/// The ground and the air as they truly are.
pub(super) struct TrueFloorplan<'a>(pub &'a Grid<Terrain>, pub &'a Atmosphere);

impl Floorplan for TrueFloorplan<'_> {
    fn extent(&self) -> Size {
        self.0.size()
    }

    fn terrain(&self, pos: Pos) -> Terrain {
        self.0.terrain(pos)
    }

    fn air(&self, pos: Pos) -> Air {
        self.1.at(pos)
    }
}

impl Floorplan for Grid<Terrain> {
    fn extent(&self) -> Size {
        self.size()
    }

    fn terrain(&self, pos: Pos) -> Terrain {
        self.get(pos).unwrap_or(Terrain::WALL)
    }
}

/// A side plans as if whatever it has not seen were bare floor.
impl Floorplan for Grid<Option<Terrain>> {
    fn extent(&self) -> Size {
        self.size()
    }

    fn terrain(&self, pos: Pos) -> Terrain {
        self.get(pos).map_or(Terrain::WALL, |known| known.unwrap_or(Terrain::FLOOR))
    }
}
