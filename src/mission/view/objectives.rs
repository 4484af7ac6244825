//! The live list of what is left to do.

use super::View;
use crate::mission::{Figure, ItemKind, Life, MissionType, Place, Role, Standing, Unit, Verdict};

const ALL_OUT: &str = "Get the squad out";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Objective {
    pub text: String,
    /// It is met by going through the exit.
    pub by_the_exit: bool,
    pub done: bool,
    pub tally: Option<Tally>,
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
        let side = self.brief.side_goal.map(|goal| {
            let standing = self.progress.side_goal;
            let lead = if standing == Standing::Missed { "Missed" } else { "Bonus" };
            let (text, done) = (format!("{lead}: {goal}"), standing == Standing::Met);
            Objective { text, by_the_exit: false, done, tally: None }
        });
        let mut all = self.main_objectives();
        if self.brief.rules.everyone_out && all.iter().all(|it| it.text != ALL_OUT) {
            let done = self.progress.verdict == Some(Verdict::Won);
            all.push(Objective { text: ALL_OUT.into(), by_the_exit: true, done, tally: None });
        }
        all.extend(side);
        all
    }

    fn main_objectives(&self) -> Vec<Objective> {
        let goal = |text: &str, done| Objective {
            text: text.into(),
            by_the_exit: false,
            done,
            tally: None,
        };
        let leave = |text: &str, done| Objective { by_the_exit: true, ..goal(text, done) };
        let won = self.progress.verdict == Some(Verdict::Won);
        let all_out = leave(ALL_OUT, won);
        let prizes = self.brief.prizes;
        let counted = |text: &str, count: usize| Objective {
            tally: Some(Tally { count, of: Some(prizes) }),
            ..goal(&format!("{text} ({count}/{prizes})"), count > 0)
        };
        let (freed, rescued) = (self.hostages_freed(), self.progress.hostages_out);
        let (found, secured) = (self.cards_carried(), self.progress.cards_out);
        match self.brief.kind {
            MissionType::Annihilation => {
                let down = self
                    .known
                    .contacts
                    .iter()
                    .filter(|it| !it.figure.is_conscious() && self.is_quarry(&it.figure));
                let count = down.count() + self.progress.gave_up;
                let tally = Some(Tally { count, of: None });
                vec![Objective {
                    tally,
                    ..goal(
                        &format!("Put every enemy out ({count} down)"),
                        won || self.progress.job == Standing::Met,
                    )
                }]
            }
            MissionType::Assassination => {
                vec![goal("Put the target out", self.progress.target_down), all_out]
            }
            MissionType::Hostage => {
                vec![goal("Untie the hostage", freed > 0), leave("Walk them out", rescued > 0)]
            }
            MissionType::Rescue => {
                vec![counted("Untie a hostage", freed), counted("Walk one out", rescued), all_out]
            }
            MissionType::Retrieval => {
                vec![goal("Take the card", found > 0), leave("Carry it out", secured > 0)]
            }
            MissionType::Heist => {
                vec![counted("Take a card", found), counted("Carry one out", secured), all_out]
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
