//! A stronghold in words: what is known of it beforehand, and how things stand between its stages.

use super::{Influence, MISSIONS, MOST_REPRIMANDS, Plight, Survival, Tour, TrooperId, lore::STORY};
use crate::{
    plain::{counted, listed},
    scenario::strongholds::Stage,
};

impl Influence {
    pub fn describe(self) -> String {
        let cause = match self {
            Self::Weakened(_) => "Your sabotage",
            Self::Strengthened(_) => "A failed job",
        };
        format!("{cause} gave the stronghold {}.", self.modifier().name)
    }
}

impl Tour {
    /// Says what failing the next mission would do to its front's stronghold, or to the tour.
    pub fn describe_stakes(&self) -> Option<String> {
        if self.mission() == MISSIONS {
            return Some("If you fail this mission, the tour is lost.".into());
        }
        let setback = Influence::Strengthened(self.setback_of(self.mission())?);
        Some(format!("If you fail this job, the stronghold will have {}.", setback.modifier().name))
    }

    /// Says what is known of the next mission, if that is a stronghold.
    pub fn describe_stronghold(&self) -> Vec<String> {
        let numbered = self.stages().iter().zip(1..);
        let mut lines: Vec<String> = numbered
            .map(|(&stage, number)| format!("Stage {number}: {}", self.describe_stage(stage)))
            .collect();
        if self.mission() == MISSIONS {
            lines.extend(self.describe_fugitives());
        }
        lines
    }

    fn describe_stage(&self, stage: Stage) -> &'static str {
        let chapter = &STORY.fronts[self.foe()];
        match stage {
            Stage::Approach => &chapter.approach,
            Stage::Lair => &chapter.lair,
            Stage::LastStand => &STORY.last_stand,
        }
    }

    fn describe_fugitives(&self) -> Option<String> {
        let leaders = listed(self.fugitives().iter().map(|foe| format!("the {}", foe.leader())))?;
        Some(format!("Those who escaped you will come for revenge: {leaders}."))
    }

    /// Between two stages, says what the squad has just done.
    pub fn describe_stage_won(&self) -> Option<String> {
        let expedition = self.expedition.as_ref()?;
        let turns = counted(expedition.turns as usize, "turn");
        Some(format!("The squad is through {}, after {turns} in the stronghold.", expedition.name))
    }

    /// Between two stages, says how a member of the squad stands.
    pub fn describe_survival(&self, id: TrooperId, survival: &Survival) -> String {
        let unit = self.going_on(id, survival);
        let is_armed = unit.kit.all().any(|item| item.kind.weapon().is_some());
        let arms = if is_armed { "" } else { ", and no weapon" };
        match &survival.plight {
            _ if survival.has_retreated => {
                "left before the job was done, and goes no further".into()
            }
            Plight::WalkedOut => format!("goes on with {} health{arms}", unit.health),
            Plight::CarriedOut => {
                format!("was carried out, and goes on with {} health{arms}", unit.health)
            }
            Plight::LeftBehind => "left behind, and captured".into(),
            Plight::Dead { how } => how.clone(),
        }
    }

    /// Between two stages, says what lies ahead.
    pub fn describe_next_stage(&self) -> Vec<String> {
        let Some(stage) = self.stage_in_hand() else { return Vec::new() };
        let mut lines = vec![format!("Next: {}", self.describe_stage(stage))];
        if stage == Stage::LastStand {
            lines.extend(self.beaten_foes().iter().map(|&foe| STORY.fronts[foe].help.clone()));
            lines.extend(self.describe_fugitives());
        } else {
            lines.extend(self.foe().leader().spec().boss.as_ref().map(|boss| boss.describe()));
            let alarm = if self.is_expected() {
                "The alarm is raised, so they are waiting for you."
            } else {
                "You raised no alarm, so they do not know that you are coming."
            };
            lines.push(alarm.into());
        }
        lines
    }

    /// Says what withdrawing from the stronghold would cost.
    pub fn describe_withdrawal(&self) -> String {
        if self.mission() == MISSIONS || self.reprimands() + 1 >= MOST_REPRIMANDS {
            "If you withdraw, the tour is lost.".into()
        } else {
            format!(
                "If you withdraw, the mission is failed, and the {} escapes to fight you at the end of the tour.",
                self.foe().leader()
            )
        }
    }
}
