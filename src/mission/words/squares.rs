//! Squares and what is on them, in words.

use crate::{grid::Pos, mission::*};

impl MarkKind {
    pub fn describe(self) -> String {
        match self {
            Self::Noise(sound) => format!("{sound} heard near here"),
            Self::Blip => "someone on the scanner".into(),
            Self::Bearing => "command's bearing".into(),
            Self::Lead => "the objective is said to be near here".into(),
            Self::Ambush => "one of us was shot here".into(),
            Self::Overheard(Some(facing)) => format!("a guard overheard, facing {facing}"),
            Self::Overheard(None) => "a guard overheard, with no one way that it faces".into(),
            Self::Captive => "a hostage overheard".into(),
            Self::Wave => "a reinforcement enters here next".into(),
            Self::Breach => "the enemy means to come through here next".into(),
            Self::Peril(peril) => format!("a {peril} is about to land here"),
            Self::Mine => "one of your mines".into(),
        }
    }
}

impl View<'_> {
    /// What working a square would do.
    pub fn describe_work(&self, at: Pos) -> &'static str {
        match self.terrain(at).spec().fixture {
            Some(Fixture::Switch) => "Flip the lights",
            Some(Fixture::Panel) => "Disable the panel",
            Some(Fixture::Safe) => "Open the safe",
            Some(Fixture::Relay) => "Wreck the relay",
            None => "Force the door",
        }
    }

    pub fn describe_square(&self, pos: Pos) -> Vec<String> {
        let people = self.figures_at(pos).into_iter().flat_map(|it| self.describe_unit(it.id));
        let overheard = self.known.listening.guards.iter().filter(|guard| guard.gaze.from == pos);
        people
            .chain([self.describe_ground(pos)])
            .chain(
                overheard
                    .flat_map(|guard| [guard.describe_sound(), guard.describe_next_move()])
                    .flatten(),
            )
            .collect()
    }

    pub fn describe_ground(&self, pos: Pos) -> String {
        let known = self.known;
        let ground = match known.map.get(pos).flatten() {
            None => "Unknown".into(),
            Some(terrain) if known.visible.contains(pos) => format!("In view: {terrain}"),
            Some(terrain) if known.seen.contains(pos) => format!("Remembered: {terrain}"),
            Some(terrain) => format!("On the plan: {terrain}"),
        };
        let about =
            known.map.get(pos).flatten().and_then(Terrain::about).map(|it| format!(" ({it})"));
        let air = self.air(pos).about().map(|about| format!("{} ({about})", self.air(pos)));
        let things: String =
            air.into_iter().chain(self.litter(pos)).map(|it| format!("; {it}")).collect();
        let room = self.room_at(pos).map_or_else(String::new, |name| format!(", in the {name}"));
        format!("{ground}{}{room}{things}.", about.unwrap_or_default())
    }

    /// Whatever is on a square besides bare floor or wall.
    pub fn things_at(&self, pos: Pos) -> Vec<String> {
        let ground =
            Some(self.terrain(pos)).filter(|it| !matches!(*it, Terrain::FLOOR | Terrain::WALL));
        let people = self.figures_at(pos).into_iter().map(|it| self.name(it.id));
        let air = Some(self.air(pos)).filter(|&air| air >= Air::Smoke).map(|air| air.to_string());
        people.chain(ground.map(|it| it.to_string())).chain(air).chain(self.litter(pos)).collect()
    }

    fn litter(&self, pos: Pos) -> Vec<String> {
        let marks = self.marks().filter(|&(at, _)| at == pos).map(|(_, kind)| kind.describe());
        let bound_here = self
            .lookouts()
            .filter(|it| it.gaze.from != pos)
            .filter_map(|it| it.next())
            .filter(|&(at, _)| at == pos);
        let marks = marks.chain(
            bound_here.map(|(_, facing)| format!("a guard will stand here, facing {facing}")),
        );
        let lead = self.known.leads.contains(&pos).then(|| "may hold a card".into());
        let items = self.known.items_at(pos).iter().rev().map(Item::to_string);
        lead.into_iter().chain(items).chain(marks).collect()
    }
}
