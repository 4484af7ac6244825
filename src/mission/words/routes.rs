//! Routes and places in words, for both front ends.

use crate::{
    grid::Pos,
    mission::{Air, Figure, FirstStrike, Floorplan, SpotKind, Terrain, Unit, View},
    plain::{counted, listed, paragraph},
};

impl View<'_> {
    /// Says what walking a route would cost, and whom the unit would then have in sight.
    pub fn describe_route(&self, unit: &Unit, route: &[Pos]) -> String {
        let (walked, left) = self.progress_along(unit, route);
        let length = route.len();
        let cost = if walked == length {
            let steps = counted(length, "step");
            match left.ap.0 {
                0 => format!("{steps}, leaving no action points to attack with."),
                points => format!("{steps}, leaving {}.", counted(points.into(), "action point")),
            }
        } else {
            format!("It is {length} steps, of which {} can walk {walked} this turn.", unit.name)
        };
        let end = route[..walked].last().copied().unwrap_or(unit.pos);
        let in_sight = self
            .threats()
            .filter(|threat| self.in_sight((end, unit.posture), threat.figure.eyes()));
        match listed(in_sight.map(|threat| self.name(threat.figure.id))) {
            Some(names) => format!("{cost} From there you can see {names}."),
            None => cost,
        }
    }

    /// Warns of any danger on the part of a route that can be walked this turn.
    pub fn describe_dangers(&self, unit: &Unit, route: &[Pos]) -> Option<String> {
        let first_strikes = self.first_strikes_along(unit, route);
        let fire = self.describe_first_strikes(unit, &first_strikes);
        paragraph(fire.into_iter().chain(self.describe_hazards(unit, route, &first_strikes)))
    }

    /// Warns of the dangers of a route besides some first strikes, whose makers need no second mention.
    pub(super) fn describe_hazards(
        &self,
        unit: &Unit,
        route: &[Pos],
        first_strikes: &[FirstStrike],
    ) -> Option<String> {
        let (walked, _) = self.progress_along(unit, route);
        let route = &route[..walked];
        let end = *route.last()?;

        let mut warnings: Vec<String> = Vec::new();
        if unit.can_burn() && route.iter().any(|&pos| self.air(pos) == Air::Fire) {
            warnings.push("The route goes through fire!".into());
        }
        if self.known.perils.iter().any(|&(pos, _)| pos == end) {
            warnings.push("An attack is about to hit that square!".into());
        }
        let mut watchers = self.watchers_along(unit, route).concat();
        let is_seen = !watchers.is_empty();
        watchers.retain(|watcher| first_strikes.iter().all(|first| Some(first.by) != watcher.id));
        if let Some(names) = self.list_lookouts(watchers) {
            warnings.push(format!("You will be seen on the way by {names}!"));
        } else if !is_seen
            && !self.progress.alarm.is_raised()
            && self.coming_exposure(unit).contains(end)
        {
            warnings.push("A guard will see you there in its turn.".into());
        }
        let overlooks_the_way = |lurker: &&Figure| {
            route
                .iter()
                .any(|&pos| self.in_sight_through(route, lurker.eyes(), (pos, unit.posture)))
        };
        // Those who cannot have moved since are lookouts, and have been spoken of already.
        let may_have_moved =
            |lurker: &&Figure| self.lookouts().all(|lookout| lookout.id != Some(lurker.id));
        let lurkers = self.lurkers().filter(may_have_moved).filter(overlooks_the_way);
        if let Some(names) = listed(lurkers.map(|lurker| self.name(lurker.id))) {
            warnings.push(format!("The route can be seen from where {names} was last seen."));
        }
        if let Some(&unseen) = route.iter().find(|&&pos| !self.is_cleared(pos)) {
            let verb = if self.terrain(unseen).is_shut() { "opens a door into" } else { "crosses" };
            warnings.push(format!("The route {verb} a place that you have not seen."));
        }
        if self.terrain(end) == Terrain::EXIT {
            warnings.extend(self.describe_leaving(&unit.name, |other| other.id == unit.id));
        }
        paragraph(warnings)
    }

    pub fn describe_reason(&self, reason: SpotKind) -> String {
        match reason {
            SpotKind::Objective if self.brief.kind.has_hostages() => "Beside a hostage".into(),
            SpotKind::Objective => "Beside a data card or a marked cabinet".into(),
            SpotKind::Work => "Where a trooper has to work".into(),
            SpotKind::Bearing => "Where command has told you to look".into(),
            SpotKind::Exit => "The exit".into(),
            SpotKind::SealedExit => "Beside the sealed exit".into(),
            SpotKind::Behind(guard) => format!("From here you can take {} down", self.name(guard)),
            SpotKind::Attack(enemy) => format!("From here you can attack {}", self.name(enemy)),
            SpotKind::Loot => "Beside a cabinet or some items".into(),
            SpotKind::Cover => "In cover".into(),
            SpotKind::OutOfSight => "No known enemy can see this square".into(),
            SpotKind::Beside(friend) => format!("Beside {}", self.name(friend)),
            SpotKind::ByADoor => "Beside a door".into(),
            SpotKind::ThroughADoor => "Just through a door".into(),
        }
    }
}
