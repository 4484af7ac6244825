//! The live list of what is left to do.

use std::fmt;

use super::View;
use crate::mission::{
    Bonus, Figure, GoalStatus, ItemKind, Life, MissionType, Place, Progress, Role, Unit, Verdict,
    script::{ScriptEntry, TriggerStage},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Objective {
    goal: Goal,
    pub done: bool,
    pub tally: Option<Tally>,
}

#[derive(Clone, Debug, PartialEq, Eq, strum::Display)]
enum Goal {
    #[strum(to_string = "Defeat every enemy")]
    PutAllOut,
    #[strum(to_string = "Kill or knock out the target")]
    PutTheTargetOut,
    #[strum(to_string = "Untie the hostage")]
    UntieTheHostage,
    #[strum(to_string = "Lead them to the exit")]
    WalkThemOut,
    #[strum(to_string = "Untie a hostage")]
    UntieAHostage,
    #[strum(to_string = "Lead one to the exit")]
    WalkOneOut,
    #[strum(to_string = "Take the data card")]
    TakeTheCard,
    #[strum(to_string = "Carry it to the exit")]
    CarryItOut,
    #[strum(to_string = "Take a data card")]
    TakeACard,
    #[strum(to_string = "Carry one to the exit")]
    CarryOneOut,
    #[strum(to_string = "Get everyone to the exit")]
    GetOut,
    #[strum(to_string = "{0}")]
    Scripted(String),
    #[strum(to_string = "Bonus: {0}")]
    Bonus(Bonus),
    #[strum(to_string = "Bonus missed: {0}")]
    Missed(Bonus),
}

impl Objective {
    fn new(goal: Goal, done: bool) -> Self {
        Self { goal, done, tally: None }
    }

    /// Makes an objective that one of several prizes is enough for.
    fn counted(goal: Goal, count: usize, prizes: usize) -> Self {
        Self { goal, done: count > 0, tally: Some(Tally { count, of: Some(prizes) }) }
    }

    pub fn is_missed(&self) -> bool {
        matches!(self.goal, Goal::Missed(_))
    }

    /// Whether a trigger has set it since the briefing, and it is still to do.
    pub fn is_pressing(&self) -> bool {
        matches!(self.goal, Goal::Scripted(_)) && !self.done
    }

    /// Whether it is met by going through the exit.
    pub fn is_by_the_exit(&self) -> bool {
        matches!(self.goal, Goal::WalkThemOut | Goal::CarryItOut | Goal::GetOut)
    }
}

impl fmt::Display for Objective {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.tally {
            None => self.goal.fmt(f),
            Some(Tally { count, of: None }) => write!(f, "{} ({count} so far)", self.goal),
            Some(Tally { count, of: Some(all) }) => write!(f, "{} ({count} of {all})", self.goal),
        }
    }
}

/// How many of something there have been, and how many there could be if that is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub count: usize,
    pub of: Option<usize>,
}

impl View<'_> {
    /// Lists the objectives, with any bonus last.
    pub fn objectives(&self) -> Vec<Objective> {
        let mut objectives = self.main_objectives();
        let has_get_out = objectives.iter().any(|objective| objective.goal == Goal::GetOut);
        if self.brief.rules.everyone_out && !has_get_out {
            objectives.push(self.getting_out());
        }
        let scripted =
            self.private.script.entries.iter().filter_map(|entry| self.objective_of(entry));
        // What a raid is for comes before getting out of it.
        let place = if self.brief.kind == MissionType::Raid { 0 } else { objectives.len() };
        objectives.splice(place..place, scripted);
        if let Some(bonus) = self.brief.bonus {
            objectives.push(match self.progress.bonus {
                GoalStatus::Open => Objective::new(Goal::Bonus(bonus), false),
                GoalStatus::Met => Objective::new(Goal::Bonus(bonus), true),
                GoalStatus::Missed => Objective::new(Goal::Missed(bonus), false),
            });
        }
        objectives
    }

    /// Gives a line for each objective, and then for the alarm and each countdown.
    pub fn describe_standing(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for objective in self.objectives() {
            let state = if objective.done { "Done" } else { "To do" };
            lines.push(format!("{state}: {objective}."));
        }
        lines.extend(self.describe_clocks());
        lines
    }

    /// Says how the alarm stands, and how long each countdown has to run.
    pub fn describe_clocks(&self) -> Vec<String> {
        let countdowns = self.countdowns().into_iter().map(|countdown| format!("{countdown}."));
        std::iter::once(self.progress.describe_alertness()).chain(countdowns).collect()
    }

    fn objective_of(&self, entry: &ScriptEntry) -> Option<Objective> {
        let goal = Goal::Scripted(entry.trigger.objective.clone()?);
        match entry.stage {
            TriggerStage::Dormant | TriggerStage::CalledOff => None,
            TriggerStage::Fired => Some(Objective::new(goal, true)),
            TriggerStage::Armed { .. } => {
                let long_work = self.work_for(entry).filter(|work| work.turns_needed > 1);
                let tally = long_work.map(|work| Tally {
                    count: work.turns_done.into(),
                    of: Some(work.turns_needed.into()),
                });
                Some(Objective { goal, done: false, tally })
            }
        }
    }

    fn main_objectives(&self) -> Vec<Objective> {
        let Progress { target_down, hostages_out, cards_out, .. } = self.progress;
        let prizes = self.brief.prizes;
        match self.brief.kind {
            MissionType::Annihilation => vec![self.putting_all_out()],
            MissionType::Assassination => {
                vec![Objective::new(Goal::PutTheTargetOut, target_down), self.getting_out()]
            }
            MissionType::Raid => vec![self.getting_out()],
            MissionType::Hostage => vec![
                Objective::new(Goal::UntieTheHostage, self.hostages_freed() > 0),
                Objective::new(Goal::WalkThemOut, hostages_out > 0),
            ],
            MissionType::Rescue => vec![
                Objective::counted(Goal::UntieAHostage, self.hostages_freed(), prizes),
                Objective::counted(Goal::WalkOneOut, hostages_out, prizes),
                self.getting_out(),
            ],
            MissionType::Retrieval => vec![
                Objective::new(Goal::TakeTheCard, self.cards_carried() > 0),
                Objective::new(Goal::CarryItOut, cards_out > 0),
            ],
            MissionType::Heist => vec![
                Objective::counted(Goal::TakeACard, self.cards_carried(), prizes),
                Objective::counted(Goal::CarryOneOut, cards_out, prizes),
                self.getting_out(),
            ],
        }
    }

    /// The tally has no total, since the squad is not told how many enemies there are.
    fn putting_all_out(&self) -> Objective {
        let figures = self.known.contacts.iter().map(|contact| &contact.figure);
        let down = figures.filter(|figure| !figure.is_conscious() && self.must_be_put_out(figure));
        Objective {
            goal: Goal::PutAllOut,
            done: self.progress.verdict == Some(Verdict::Won)
                || self.progress.job == GoalStatus::Met,
            tally: Some(Tally { count: down.count() + self.progress.departed, of: None }),
        }
    }

    fn getting_out(&self) -> Objective {
        Objective::new(Goal::GetOut, self.progress.verdict == Some(Verdict::Won))
    }

    /// Whether this enemy has to be put out.
    pub fn must_be_put_out(&self, figure: &Figure) -> bool {
        self.brief.kind.must_be_put_out(figure.role)
    }

    /// Whether the squad has what it came for, so that leaving is no mistake.
    pub fn may_withdraw(&self) -> bool {
        self.progress.job != GoalStatus::Open || self.has_the_prize()
    }

    /// Whether the squad has a card, has freed a hostage or has put the target out.
    pub fn has_the_prize(&self) -> bool {
        match self.brief.kind {
            MissionType::Annihilation => false,
            MissionType::Assassination => self.progress.target_down,
            MissionType::Raid => self.has_met_requirements(),
            MissionType::Hostage | MissionType::Rescue => self.hostages_freed() > 0,
            MissionType::Retrieval | MissionType::Heist => self.cards_carried() > 0,
        }
    }

    /// Names those who would be lost if some units left now, which is nobody unless that ends the mission.
    pub fn left_behind(&self, is_leaving: impl Fn(&Unit) -> bool) -> Vec<&str> {
        let stays = |unit: &&Unit| unit.life != Life::Dead && !is_leaving(unit);
        let staying = self.units_on_site().filter(stays);
        let wins_at_once = |unit: &Unit| match self.brief.kind {
            _ if self.brief.rules.everyone_out => false,
            MissionType::Hostage => unit.role == Role::Hostage,
            MissionType::Retrieval => unit.kit.has(ItemKind::CARD),
            _ => false,
        };
        if self.active().any(|unit| is_leaving(unit) && wins_at_once(unit)) {
            // Those who are on their feet are taken to follow.
            return staying
                .filter(|unit| !unit.is_present())
                .map(|unit| unit.name.as_str())
                .collect();
        }
        let can_go_on = |unit: &Unit| {
            unit.is_present() && (unit.role == Role::Trooper || !self.brief.rules.everyone_out)
        };
        if staying.clone().any(can_go_on) {
            return Vec::new();
        }
        staying.map(|unit| unit.name.as_str()).collect()
    }

    fn hostages_freed(&self) -> usize {
        self.units().filter(|unit| unit.role == Role::Hostage && unit.life != Life::Dead).count()
    }

    fn cards_carried(&self) -> usize {
        let bearers = self.units().filter(|unit| unit.is_active() || unit.place == Place::Left);
        bearers.flat_map(|unit| unit.kit.all()).filter(|item| item.kind == ItemKind::CARD).count()
    }
}
