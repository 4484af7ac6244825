//! The first lessons, which are taught while all is quiet: stepping, choosing a trooper, ending the
//! turn, sneaking and listening.

use std::cmp::Reverse;

use strum::VariantArray;

use super::{Coach, Guidance};
use crate::{
    grid::{Dir, Pos},
    mission::{Action, Deed, Floorplan, Gait, Role, Skill, Terrain, Unit},
};

impl Coach<'_> {
    /// Returns the first lesson that is still to be learned and can be carried out.
    pub(super) fn teach_the_basics(&self) -> Option<Guidance> {
        let is_against_the_clock = !self.view.countdowns().is_empty();
        if self.view.progress.alarm.is_raised() || self.view.may_withdraw() || is_against_the_clock
        {
            return None;
        }
        self.first_step()
            .or_else(|| self.second_trooper())
            .or_else(|| self.first_end_of_turn())
            .or_else(|| self.sneak())
            .or_else(|| self.listen())
    }

    fn first_step(&self) -> Option<Guidance> {
        // Someone who calls the coach in the middle of a mission has found out how to move.
        let is_under_way = self.view.clock.turn > 1 && !self.mission.notebook.movers.is_empty();
        if self.view.has_done(Deed::Step) || is_under_way {
            return None;
        }
        self.view.active().find_map(|unit| {
            let advice = format!("You command the numbered troopers. Move {} one step.", unit.name);
            self.step(unit, advice)
        })
    }

    fn second_trooper(&self) -> Option<Guidance> {
        let movers = self.mission.notebook.movers;
        if self.view.units().filter(|unit| movers.contains(unit.id)).count() != 1 {
            return None;
        }
        self.view.active().filter(|unit| !movers.contains(unit.id)).find_map(|unit| {
            let advice = format!("Each trooper has their own action points (AP), which pay for steps and attacks. Move {} too.", unit.name);
            self.step(unit, advice)
        })
    }

    /// Asks for a step onto bare ground. A straight one is tried first, as it has an arrow key.
    pub(super) fn step(&self, unit: &Unit, advice: String) -> Option<Guidance> {
        let is_bare = |dir: &Dir| {
            let to = unit.pos + *dir;
            self.is_a_place_to_stand(to) && self.view.allows(unit.id, Action::Step(*dir))
        };
        let dir = Dir::STRAIGHT.iter().chain(Dir::VARIANTS).copied().find(is_bare)?;
        Some(self.act(unit, Action::Step(dir), advice)?.pointing_at(unit.pos + dir))
    }

    fn is_a_place_to_stand(&self, pos: Pos) -> bool {
        let ground = self.view.terrain(pos);
        ground.is_walkable()
            && !ground.is_doorway()
            && self.view.is_cleared(pos)
            && self.view.friend_at(pos).is_none()
    }

    fn first_end_of_turn(&self) -> Option<Guidance> {
        let advice = "Now end your turn. The enemy moves, and then your troopers get their action points back.";
        (self.view.clock.turn == 1).then(|| Guidance::to_end_the_turn(advice))
    }

    fn sneak(&self) -> Option<Guidance> {
        let scout = self.quietest_trooper()?;
        if scout.gait == Gait::Sneaking || self.view.has_done(Deed::Listen) {
            return None;
        }
        let advice = format!(
            "Guards can hear footsteps and doors. Sneaking is slower, but silent. Make {} sneak.",
            scout.name
        );
        Some(self.act(scout, Action::SetGait(Gait::Sneaking), advice)?.pointing_at(scout.pos))
    }

    fn listen(&self) -> Option<Guidance> {
        let scout = self.quietest_trooper()?;
        if self.view.has_done(Deed::Listen) || scout.gait != Gait::Sneaking {
            return None;
        }
        let name = &scout.name;
        let spot = self.place_to_listen(scout)?;
        if scout.round.ran {
            let advice = format!(
                "{name} has already run this turn, and cannot be quiet until the next. End the turn."
            );
            return Some(Guidance::to_end_the_turn(advice));
        }
        let advice = format!(
            "A trooper who sneaks up to a closed door hears who is behind it. Send {name} to listen."
        );
        self.walk_or_wait(scout, spot, advice)
    }

    /// Finds a free square beside the first closed door on the way to the objective, or else the nearest.
    fn place_to_listen(&self, scout: &Unit) -> Option<Pos> {
        let route = self.view.careful_route(scout, self.destination()?.pos).unwrap_or_default();
        let on_the_way = route.into_iter().find(|&pos| self.view.terrain(pos).is_shut());
        let door =
            on_the_way.or_else(|| self.nearest(self.view.squares_of(Terrain::CLOSED_DOOR)))?;
        if scout.pos.is_next_to(door) {
            return None;
        }
        let reach = self.view.careful_reach(scout);
        let places = door.neighbours().filter(|&pos| {
            self.view.terrain(pos).is_walkable() && !self.view.terrain(pos).is_doorway()
        });
        let free = places.filter(|&pos| self.view.friend_at(pos).is_none());
        let costed = free.filter_map(|pos| Some((reach.paths.cost(pos)?, pos)));
        costed.min().map(|(_, pos)| pos)
    }

    fn quietest_trooper(&self) -> Option<&Unit> {
        let troopers = self.view.active().filter(|unit| unit.role == Role::Trooper);
        troopers.min_by_key(|unit| Reverse(unit.skill(Skill::Stealth)))
    }
}
