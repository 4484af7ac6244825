//! A unit in words, as its own side knows it.

use crate::{
    mission::{Life, Place, Skill, Stats, Unit},
    plain,
};

impl Unit {
    pub fn dossier(&self) -> Vec<String> {
        let (name, class) = (&self.name, self.class);
        let heading = format!("{name}, {class}: {}.", self.own_figure().describe());
        [vec![heading, self.describe_ap()], self.particulars()].concat()
    }

    /// Its training, build, kit and perks.
    pub fn particulars(&self) -> Vec<String> {
        let perks = self.perks.iter().map(|perk| format!("{perk}: {}", perk.about()));
        self.describe_means().into_iter().chain(perks).collect()
    }

    pub fn describe_means(&self) -> [String; 3] {
        [self.describe_training(), self.describe_build(), self.describe_load()]
    }

    /// The sum behind this turn's AP, and what to do about its penalties.
    pub fn describe_ap(&self) -> String {
        let factors = self.allowance.lines().map(|(factor, _)| factor);
        let remedies: String =
            factors.filter_map(|it| Some(format!(" For {it}: {}.", it.remedy()?))).collect();
        match self.allowance.total() {
            0 => "No AP until next turn.".into(),
            total => format!("AP this turn: {total} = {}.{remedies}", self.allowance),
        }
    }

    pub fn describe_training(&self) -> String {
        let traits: String = self.traits.iter().map(|it| format!(", {it}")).collect();
        let skills = self.known_skills().map(|(skill, level)| format!("{skill} {level}"));
        format!("Rank {}{traits}. Skills: {}.", self.rank, listed(skills))
    }

    /// How the mission has left it.
    pub fn describe_fate(&self) -> String {
        match (self.life, self.place) {
            (Life::Dead, _) => "killed".into(),
            (Life::Unconscious, Place::Left) => "carried out".into(),
            (Life::Unconscious, _) => "unconscious".into(),
            _ if self.health.missing() > 0 => format!("wounded, {}", self.health),
            _ => "unhurt".into(),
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
        let (ready, packed) = (listed(kit.held().chain(kit.worn())), listed(kit.packed()));
        format!("Ready: {ready}. Pack: {packed}. Load {}/{}.", kit.weight(), self.capacity())
    }
}

fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    plain::listed(items).unwrap_or("nothing".into())
}
