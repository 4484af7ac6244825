//! Squares and what is on them, in words.

use crate::{
    grid::Pos,
    mission::{Air, Fixture, Floorplan, Item, MarkKind, Terrain, View},
};

impl MarkKind {
    pub fn describe(self) -> String {
        match self {
            Self::Noise(sound) => format!("{sound} heard near here"),
            Self::Blip => "someone on the scanner".into(),
            Self::Bearing => "an enemy is reported near here".into(),
            Self::Lead => "the objective is reported near here".into(),
            Self::Ambush => "one of us was shot here".into(),
            Self::Overheard(Some(facing)) => format!("you can hear a guard here, facing {facing}"),
            Self::Overheard(None) => "you can hear a guard here, who looks all round".into(),
            Self::Captive => "you can hear a hostage here".into(),
            Self::Wave => "a reinforcement will enter here".into(),
            Self::Breach => "enemies will come through here next turn".into(),
            Self::Peril(peril) => format!("a {peril} is about to land here"),
            Self::Mine => "one of your mines".into(),
            Self::Work => "a trooper has to work here".into(),
        }
    }
}

impl View<'_> {
    /// Says what working a square would do.
    pub fn describe_work(&self, at: Pos) -> &'static str {
        if self.work_at(at).is_some_and(|work| work.turns_needed > 1) {
            return "Work here (noisy)";
        }
        match self.terrain(at).spec().fixture {
            Some(Fixture::Console) => "Use the console",
            Some(Fixture::Switch) => "Switch the lights",
            Some(Fixture::Panel) => "Disable the panel",
            Some(Fixture::Safe) => "Open the safe",
            Some(Fixture::Relay) => "Destroy the relay",
            None if self.terrain(at) == Terrain::WEDGED_DOOR => "Force the door",
            None => "Do the work",
        }
    }

    pub fn describe_square(&self, pos: Pos) -> Vec<String> {
        let mut lines = Vec::new();
        for figure in self.figures_at(pos) {
            lines.extend(self.describe_unit(figure.id));
        }
        lines.push(self.describe_ground(pos));
        for guard in self.known.listening.guards.iter().filter(|guard| guard.gaze.from == pos) {
            lines.extend(guard.describe_sound());
            lines.extend(guard.describe_next_move());
        }
        lines
    }

    pub fn describe_ground(&self, pos: Pos) -> String {
        let terrain = self.known.map.get(pos).flatten();
        let mut text = match terrain {
            None => "Unknown".into(),
            Some(terrain) if self.known.visible.contains(pos) => format!("In view: {terrain}"),
            Some(terrain) if self.known.seen.contains(pos) => format!("Seen earlier: {terrain}"),
            Some(terrain) => format!("Not seen yet: {terrain}"),
        };
        if let Some(about) = terrain.and_then(Terrain::about) {
            text += &format!(" ({about})");
        }
        if let Some(room) = self.room_at(pos) {
            text += &format!(", in the {room}");
        }
        let air = self.air(pos);
        if let Some(about) = air.about() {
            text += &format!("; {air} ({about})");
        }
        for thing in self.items_and_marks_at(pos) {
            text += &format!("; {thing}");
        }
        text + "."
    }

    /// Names whatever is on a square besides bare floor or wall.
    pub fn things_at(&self, pos: Pos) -> Vec<String> {
        let mut things: Vec<_> =
            self.figures_at(pos).iter().map(|figure| self.name(figure.id)).collect();
        let ground = self.terrain(pos);
        if !matches!(ground, Terrain::FLOOR | Terrain::WALL) {
            things.push(ground.to_string());
        }
        let air = self.air(pos);
        if matches!(air, Air::Smoke | Air::Fire) {
            things.push(air.to_string());
        }
        things.extend(self.items_and_marks_at(pos));
        things
    }

    fn items_and_marks_at(&self, pos: Pos) -> Vec<String> {
        let mut things = Vec::new();
        if self.known.leads.contains(&pos) {
            things.push("may hold a card".into());
        }
        things.extend(self.known.items_at(pos).iter().rev().map(Item::to_string));
        things.extend(self.marks().filter(|&(at, _)| at == pos).map(|(_, kind)| kind.describe()));
        for lookout in self.lookouts() {
            if let Some((destination, facing)) = lookout.next()
                && destination == pos
                && lookout.gaze.from != pos
            {
                things.push(format!("a guard will stand here, facing {facing}"));
            }
        }
        things
    }
}
