//! The live list of what is left to do.

use std::fmt;

use super::View;
use crate::mission::{
    Bonus, Figure, ItemKind, Life, MissionType, Place, Role, Standing, Unit, Verdict,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Objective {
    task: Task,
    pub done: bool,
    pub tally: Option<Tally>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
enum Task {
    #[strum(to_string = "Put every enemy out")]
    PutAllOut,
    #[strum(to_string = "Put the target out")]
    PutTheTargetOut,
    #[strum(to_string = "Untie the hostage")]
    UntieTheHostage,
    #[strum(to_string = "Walk them out")]
    WalkThemOut,
    #[strum(to_string = "Untie a hostage")]
    UntieAHostage,
    #[strum(to_string = "Walk one out")]
    WalkOneOut,
    #[strum(to_string = "Take the card")]
    TakeTheCard,
    #[strum(to_string = "Carry it out")]
    CarryItOut,
    #[strum(to_string = "Take a card")]
    TakeACard,
    #[strum(to_string = "Carry one out")]
    CarryOneOut,
    #[strum(to_string = "Get the squad out")]
    GetOut,
    #[strum(to_string = "Bonus: {0}")]
    Bonus(Bonus),
    #[strum(to_string = "Missed: {0}")]
    Missed(Bonus),
}

impl Objective {
    fn new(task: Task, done: bool) -> Self {
        Self { task, done, tally: None }
    }

    /// It is met by going through the exit.
    pub fn is_by_the_exit(self) -> bool {
        matches!(self.task, Task::WalkThemOut | Task::CarryItOut | Task::GetOut)
    }
}

impl fmt::Display for Objective {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.tally {
            None => self.task.fmt(f),
            Some(Tally { count, of: None }) => write!(f, "{} ({count} down)", self.task),
            Some(Tally { count, of: Some(all) }) => write!(f, "{} ({count}/{all})", self.task),
        }
    }
}

/// How many of something there have been, and how many there could be if that is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tally {
    pub count: usize,
    pub of: Option<usize>,
}

impl View<'_> {
    /// Any side objective comes last.
    pub fn objectives(&self) -> Vec<Objective> {
        let (mut all, standing) = (self.main_objectives(), self.progress.bonus);
        if self.brief.rules.everyone_out && all.iter().all(|it| it.task != Task::GetOut) {
            all.push(Objective::new(Task::GetOut, self.progress.verdict == Some(Verdict::Won)));
        }
        let bonus = if standing == Standing::Missed { Task::Missed } else { Task::Bonus };
        let side = self.brief.bonus.map(bonus);
        all.extend(side.map(|task| Objective::new(task, standing == Standing::Met)));
        all
    }

    /// A line for each objective, and one for the alarm.
    pub fn describe_standing(&self) -> Vec<String> {
        let line = |it: Objective| format!("{}: {it}.", if it.done { "Done" } else { "To do" });
        self.objectives()
            .into_iter()
            .map(line)
            .chain([self.progress.describe_alertness()])
            .collect()
    }

    fn main_objectives(&self) -> Vec<Objective> {
        use Task::*;
        let (goal, won) = (Objective::new, self.progress.verdict == Some(Verdict::Won));
        let counted = |task, count: usize| Objective {
            task,
            done: count > 0,
            tally: Some(Tally { count, of: Some(self.brief.prizes) }),
        };
        let (rescued, secured) = (self.progress.hostages_out, self.progress.cards_out);
        match self.brief.kind {
            MissionType::Annihilation => {
                let figures = self.known.contacts.iter().map(|contact| &contact.figure);
                let down = figures.filter(|it| !it.is_conscious() && self.is_quarry(it));
                let tally = Some(Tally { count: down.count() + self.progress.departed, of: None });
                let done = won || self.progress.job == Standing::Met;
                vec![Objective { task: PutAllOut, done, tally }]
            }
            MissionType::Assassination => {
                vec![goal(PutTheTargetOut, self.progress.target_down), goal(GetOut, won)]
            }
            MissionType::Hostage => {
                vec![
                    goal(UntieTheHostage, self.hostages_freed() > 0),
                    goal(WalkThemOut, rescued > 0),
                ]
            }
            MissionType::Rescue => {
                let freed = counted(UntieAHostage, self.hostages_freed());
                vec![freed, counted(WalkOneOut, rescued), goal(GetOut, won)]
            }
            MissionType::Retrieval => {
                vec![goal(TakeTheCard, self.cards_carried() > 0), goal(CarryItOut, secured > 0)]
            }
            MissionType::Heist => {
                let found = counted(TakeACard, self.cards_carried());
                vec![found, counted(CarryOneOut, secured), goal(GetOut, won)]
            }
        }
    }

    /// Whether this enemy has to be put out.
    pub fn is_quarry(&self, figure: &Figure) -> bool {
        self.brief.kind.is_quarry(figure.role)
    }

    /// Whether the squad has what it came for, so that leaving is no mistake.
    pub fn may_withdraw(&self) -> bool {
        match self.brief.kind {
            _ if self.progress.job != Standing::Open => true,
            MissionType::Annihilation => false,
            MissionType::Assassination => self.progress.target_down,
            MissionType::Hostage | MissionType::Rescue => self.hostages_freed() > 0,
            MissionType::Retrieval | MissionType::Heist => self.cards_carried() > 0,
        }
    }

    /// Where everyone has to get out: who would be lost, if these were the last troopers to leave.
    pub fn left_behind(&self, is_leaving: impl Fn(&Unit) -> bool) -> Vec<&str> {
        let stays = |unit: &&Unit| unit.place == Place::OnSite && !is_leaving(unit);
        let staying = self.units().filter(stays).filter(|unit| unit.life != Life::Dead);
        let goes_on = staying.clone().any(|unit| unit.role == Role::Trooper && unit.is_present());
        let lost = staying.filter(|_| self.brief.rules.everyone_out && !goes_on);
        lost.map(|unit| unit.name.as_str()).collect()
    }

    fn hostages_freed(&self) -> usize {
        self.units().filter(|unit| unit.role == Role::Hostage && unit.life != Life::Dead).count()
    }

    fn cards_carried(&self) -> usize {
        let bearers = self.units().filter(|unit| unit.is_active() || unit.place == Place::Left);
        bearers.flat_map(|unit| unit.kit.all()).filter(|item| item.kind == ItemKind::CARD).count()
    }
}
