//! What both sides are told of a mission.

use serde::{Deserialize, Serialize};

use super::{
    Bonus, Difficulty, Foe, MissionType, NamedRooms, Rules, SealedSeed, SecondAct, SiteKind, Twist,
    Waves,
};
use crate::grid::Pos;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Brief {
    pub name: String,
    pub kind: MissionType,
    pub difficulty: Difficulty,
    pub seed: SealedSeed,
    pub story: String,
    /// The cabinets that may hold a card.
    pub leads: Vec<Pos>,
    /// The number of hostages or cards.
    pub prizes: usize,
    #[serde(default)]
    pub waves: Waves,
    #[serde(default)]
    pub site: SiteKind,
    #[serde(default)]
    pub foe: Foe,
    #[serde(default)]
    pub twist: Option<Twist>,
    #[serde(default)]
    pub second_act: Option<SecondAct>,
    #[serde(default, rename = "side_goal")]
    pub bonus: Option<Bonus>,
    #[serde(default)]
    pub rules: Rules,
    #[serde(default)]
    pub rooms: NamedRooms,
    /// The command that makes it again, if it was generated.
    #[serde(default)]
    pub recipe: Option<String>,
    #[serde(default)]
    pub is_secret: bool,
}

impl Brief {
    /// Keeps its seed from the player, who could rehearse with it.
    pub fn conceal(&mut self) {
        self.is_secret = true;
        self.recipe = None;
    }

    /// Returns a line such as "Heist, Normal, seed 7".
    pub fn particulars(&self) -> String {
        let seed =
            if self.is_secret { String::new() } else { format!(", seed {}", self.seed.unseal()) };
        format!("{}, {}{seed}", self.kind, self.difficulty)
    }

    pub fn has_floor_plan(&self) -> bool {
        self.difficulty != Difficulty::Hard && !self.rules.no_floor_plan
    }

    pub fn how_to_win(&self) -> &'static str {
        if self.rules.everyone_out {
            "The mission ends when no conscious trooper is left on the site. Anyone left behind unconscious is \
             captured, so carry them out. If the job is done and no enemy is left or about to come, you can \
             finish at once."
        } else {
            self.kind.how_to_win()
        }
    }

    /// Describes the site and the foe, unless they are the plain ones, and any twist or second act.
    pub fn describe_setting(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if self.site != SiteKind::Mockup {
            lines.push(format!("{}: {}", self.site, self.site.about()));
        }
        if self.foe != Foe::Mutineers {
            lines.push(format!("{}: {}", self.foe, self.foe.about()));
        }
        if let Some(twist) = self.twist {
            lines.push(format!("{twist}: {}", twist.spec().about));
        }
        if let Some(act) = self.second_act {
            lines.push(format!("{}: {}", act.name(), act.hint()));
        }
        lines
    }
}
