//! A unit in words, as its own side knows it.

use crate::{
    mission::{ItemKind, Life, Place, Skill, Stats, Unit},
    plain,
};

impl Unit {
    pub fn dossier(&self) -> Vec<String> {
        let heading = format!("{}, {}: {}.", self.name, self.class, self.own_figure().describe());
        [vec![heading, self.describe_ap()], self.particulars()].concat()
    }

    /// Describes its training, build, kit and perks, with a line for each.
    pub fn particulars(&self) -> Vec<String> {
        let perks = self.perks.iter().map(|perk| format!("{perk}: {}", perk.about()));
        let gear = self.gear().map(ItemKind::describe);
        self.describe_means().into_iter().chain(perks).chain(gear).collect()
    }

    pub fn describe_means(&self) -> [String; 3] {
        [self.describe_training(), self.describe_build(), self.describe_load()]
    }

    /// Gives the sum behind this turn's AP, and what to do about its penalties.
    pub fn describe_ap(&self) -> String {
        let factors = self.allowance.lines().map(|(factor, _)| factor);
        let remedies: String = factors
            .filter_map(|factor| Some(format!(" For {factor}: {}.", factor.remedy()?)))
            .collect();
        match self.allowance.total() {
            0 => "No action points until next turn.".into(),
            total => format!("Action points this turn: {total} ({}).{remedies}", self.allowance),
        }
    }

    pub fn describe_training(&self) -> String {
        let traits: String = self.traits.iter().map(|name| format!(", {name}")).collect();
        let skills = self.known_skills().map(|(skill, level)| format!("{skill} {level}"));
        format!("Rank {}{traits}. Skills: {}.", self.rank, listed_or_nothing(skills))
    }

    /// Says how the mission has left it.
    pub fn describe_fate(&self) -> String {
        match (self.life, self.place) {
            (Life::Dead, _) => "killed".into(),
            (Life::Unconscious, Place::Left) => "carried out".into(),
            (Life::Unconscious, _) => "unconscious".into(),
            (Life::Conscious, _) if self.health.missing() > 0 => {
                format!("wounded, health {}", self.health)
            }
            (Life::Conscious, _) => "unhurt".into(),
        }
    }

    pub fn known_skills(&self) -> impl Iterator<Item = (Skill, i32)> {
        self.skills.keys().map(|&skill| (skill, self.skill(skill))).filter(|&(_, level)| level > 0)
    }

    fn describe_statistics(&self) -> String {
        let Stats { strength, endurance, .. } = self.stats;
        format!(
            "Strength {strength}, Agility {}, Endurance {endurance}, Speed {}",
            self.agility(),
            self.speed()
        )
    }

    fn describe_build(&self) -> String {
        format!("{}, morale {}, sanity {}.", self.describe_statistics(), self.morale, self.sanity)
    }

    fn describe_load(&self) -> String {
        let kit = &self.kit;
        let ready = listed_or_nothing(kit.held().chain(kit.worn()));
        let packed = listed_or_nothing(kit.packed());
        format!(
            "Equipped: {ready}. In the pack: {packed}. Load {} of {}.",
            kit.weight(),
            self.capacity()
        )
    }
}

fn listed_or_nothing(items: impl IntoIterator<Item = impl ToString>) -> String {
    plain::listed(items).unwrap_or("nothing".into())
}
