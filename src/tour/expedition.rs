//! A squad's time away from the base: one mission, or every stage of a stronghold.

use serde::{Deserialize, Serialize};

use super::{CombatRecord, SQUAD};
use crate::{
    mission::{GoalStatus, Inventory, ItemKind, Label, Life, Place, Sanity, Unit, UnitId, View},
    scenario::strongholds::Stage,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Expedition {
    /// The stage of a stronghold that is in hand, or next. Any other mission has none.
    pub stage: Option<Stage>,
    /// The name of the last site that the squad has left.
    pub name: String,
    pub turns: u32,
    /// The alarm was up as the squad left that site.
    pub is_alarm_raised: bool,
    pub met_bonus: bool,
    pub is_leader_down: bool,
    /// Everything that has come out, whoever carried it.
    pub haul: Vec<ItemKind>,
    /// There is one for each member of the squad, once the first site has been left.
    pub members: Vec<Survival>,
}

/// How a member of the squad came out of the stages so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survival {
    pub plight: Plight,
    /// The trooper left before a stage's job was done, and so went back the way that the squad came.
    pub has_retreated: bool,
    /// The health that the trooper is missing.
    pub wounds: u8,
    pub sanity: Sanity,
    pub kit: Inventory,
    pub record: CombatRecord,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Plight {
    WalkedOut,
    /// The trooper was carried out of one stage, and has come round for any that follow.
    CarriedOut,
    LeftBehind,
    Dead {
        how: String,
    },
}

impl Expedition {
    pub fn new(stage: Option<Stage>) -> Self {
        Self {
            stage,
            name: String::new(),
            turns: 0,
            is_alarm_raised: false,
            met_bonus: false,
            is_leader_down: false,
            haul: Vec::new(),
            members: Vec::new(),
        }
    }

    /// Adds how a site stands, which is usually as the squad has left it.
    pub fn take_in(&mut self, view: &View, account: impl Fn(UnitId) -> CombatRecord) {
        self.name = view.brief.name.clone();
        self.turns = self.turns.saturating_add(view.clock.turn);
        self.is_alarm_raised = view.progress.alarm.is_raised();
        self.met_bonus |= view.progress.bonus == GoalStatus::Met;
        self.is_leader_down |= view.progress.target_down;
        let came_out = view.units().filter(|unit| unit.place == Place::Left);
        self.haul = came_out.flat_map(|unit| unit.kit.all()).map(|item| item.kind).collect();
        // Those who retreated from an earlier stage are not on this site, but their kit comes home too.
        let retreated = self.members.iter().filter(|member| member.has_retreated);
        self.haul.extend(retreated.flat_map(|member| member.kit.all()).map(|item| item.kind));

        for index in 0..SQUAD {
            let label = Label::Trooper(index as u8 + 1);
            let Some(unit) = view.units().find(|unit| unit.label == label) else { continue };
            let survival = Survival::of(unit, account(unit.id), &self.name);
            match self.members.get_mut(index) {
                Some(earlier) => earlier.extend(survival),
                None => self.members.push(survival),
            }
        }
    }
}

impl Survival {
    fn of(unit: &Unit, record: CombatRecord, place: &str) -> Self {
        let plight = match unit.life {
            Life::Dead => Plight::Dead { how: record.describe_death_at(place) },
            Life::Unconscious if unit.place == Place::Left => Plight::CarriedOut,
            Life::Unconscious => Plight::LeftBehind,
            Life::Conscious => Plight::WalkedOut,
        };
        let mut kit = unit.kit.clone();
        // A card has done its work once it has opened the way to the next stage.
        kit.consume(ItemKind::CARD);
        Self {
            plight,
            has_retreated: unit.condition.has_retreated,
            wounds: unit.health.missing() as u8,
            sanity: unit.sanity,
            kit,
            record,
        }
    }

    pub fn has_come_out(&self) -> bool {
        matches!(self.plight, Plight::WalkedOut | Plight::CarriedOut)
    }

    pub fn goes_on(&self) -> bool {
        self.has_come_out() && !self.has_retreated
    }

    pub fn was_carried_out(&self) -> bool {
        self.plight == Plight::CarriedOut
    }

    fn extend(&mut self, later: Self) {
        // Walking out of a later stage does not undo a scar.
        if later.plight != Plight::WalkedOut {
            self.plight = later.plight;
        }
        self.has_retreated = later.has_retreated;
        self.wounds = later.wounds;
        self.sanity = later.sanity;
        self.kit = later.kit;
        self.record.extend(later.record);
    }
}
