//! Routes and places in words, for both front ends.

use crate::{
    grid::Pos,
    mission::{Air, Floorplan, SpotKind, Unit, View},
    plain::{listed, paragraph},
};

impl View<'_> {
    /// What walking a route would cost, and who would see it.
    pub fn describe_route(&self, unit: &Unit, route: &[Pos]) -> String {
        let (walked, left) = self.progress_along(unit, route);
        let cost = match route.len() {
            length if walked == length => {
                let steps = if length == 1 { "step" } else { "steps" };
                format!("{length} {steps}, leaving {} AP and {} move.", left.ap, left.points)
            }
            length => format!("{walked} of {length} steps this turn."),
        };
        let end = (route[..walked].last().copied().unwrap_or(unit.pos), unit.posture);
        let targets = self.threats().filter(|it| self.in_sight(end, it.figure.eyes()));
        let targets = listed(targets.map(|it| self.name(it.figure.id)));
        cost + &targets.map_or_else(String::new, |targets| format!(" Then has {targets} in sight."))
    }

    /// What is to be feared on the part of a route that can be walked this turn.
    pub fn describe_dangers(&self, unit: &Unit, route: &[Pos]) -> Option<String> {
        let route = &route[..self.progress_along(unit, route).0];
        let watchers = self.list_lookouts(self.watchers_along(unit, route).concat());
        let is_exposed = |end: &Pos| {
            !self.progress.alarm.is_raised() && self.coming_exposure(unit).contains(*end)
        };
        let seen = match watchers {
            Some(watchers) => Some(format!("Seen on the way by {watchers}!")),
            None => route
                .last()
                .filter(|end| is_exposed(end))
                .map(|_| "Will be seen there in the guards' turn.".into()),
        };
        let blind =
            route.iter().find(|&&pos| !self.is_cleared(pos)).map(|&pos| match self.terrain(pos) {
                door if door.is_shut() => "It opens a door on ground not yet seen.".to_string(),
                _ => "It crosses ground not yet seen.".to_string(),
            });
        let burns = unit.can_burn() && route.iter().any(|&pos| self.air(pos) == Air::Fire);
        let burnt = burns.then(|| "It goes through fire!".into());
        let is_marked = |end: &&Pos| self.known.perils.iter().any(|(pos, _)| pos == *end);
        let marked =
            route.last().filter(is_marked).map(|_| "It ends where an attack will land!".into());
        paragraph([burnt, marked, seen, blind].into_iter().flatten())
    }

    pub fn describe_reason(&self, reason: SpotKind) -> String {
        match reason {
            SpotKind::Objective if self.brief.kind.has_hostages() => "Beside a hostage".into(),
            SpotKind::Objective => "At a card or a marked cabinet".into(),
            SpotKind::Bearing => "Where command says to look".into(),
            SpotKind::Exit => "The exit".into(),
            SpotKind::Behind(guard) => format!("Placed to take {} down", self.name(guard)),
            SpotKind::Attack(enemy) => format!("Placed to attack {}", self.name(enemy)),
            SpotKind::Loot => "At a cabinet or some kit".into(),
            SpotKind::Cover => "In cover".into(),
            SpotKind::OutOfSight => "Out of the enemy's notice".into(),
            SpotKind::Beside(friend) => format!("Beside {}", self.name(friend)),
            SpotKind::ByADoor => "Beside a door".into(),
            SpotKind::ThroughADoor => "Just through a door".into(),
        }
    }
}
