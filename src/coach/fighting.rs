//! What the coach asks for with an enemy in sight.

use std::cmp::Reverse;

use super::{Coach, Guidance, Task};
use crate::{
    controller::Order,
    mission::{Action, Ap, AttackOption, Awareness, Command, Deed, Reaction, Role, Unit},
};

impl<'a> Coach<'a> {
    pub(super) fn react(&self) -> Guidance {
        let advice =
            "Action points that you did not spend let you attack in the enemy's turn. Attack now.";
        Guidance::to_give(Order::Command(Command::React(Reaction::Attack)), advice)
    }

    pub(super) fn fight(&self) -> Guidance {
        let best = self.best_attack();
        if self.is_worth_waiting(best.as_ref().map(|(_, option)| option)) {
            return Guidance::to_end_the_turn(
                "No guard has noticed you. End the turn, so that you can attack with all your action points.",
            );
        }
        let attack = best.map(|(unit, option)| self.attack(unit, &option));
        attack.or_else(|| self.wake_a_friend()).or_else(|| self.close_in()).unwrap_or_else(|| {
            Guidance::to_end_the_turn(
                "Nobody else can attack: each trooper gets one attack in a turn. End the turn.",
            )
        })
    }

    fn best_attack(&self) -> Option<(&'a Unit, AttackOption)> {
        let best_of = |unit: &'a Unit| {
            let best = self.view.all_attack_options(unit).into_iter().next()?;
            let can_get_there = best.from.is_none_or(|from| {
                self.mission.can_walk(unit.id, from) && !self.view.is_perilous(from)
            });
            (can_get_there && best.strike.unblocked_blows() > 0).then_some((unit, best))
        };
        self.view.active().filter_map(best_of).min_by_key(|(_, option)| Reverse(option.merit))
    }

    /// A loud fight is best begun at the start of a turn, if the squad can wait unseen.
    fn is_worth_waiting(&self, best: Option<&AttackOption>) -> bool {
        let view = &self.view;
        !view.progress.alarm.is_raised()
            && !best.is_some_and(|option| option.strike.is_takedown())
            && view.active().any(|unit| unit.round.acted)
            && view.threats().all(|threat| threat.figure.awareness == Awareness::Calm)
            && view.describe_coming_danger().is_none()
    }

    fn attack(&self, unit: &Unit, option: &AttackOption) -> Guidance {
        let (name, target) = (&unit.name, self.view.name(option.target));
        let advice = if option.strike.is_takedown() {
            format!(
                "{target} has not noticed you, so {name} can creep up and take it down in silence."
            )
        } else if !self.view.progress.alarm.is_raised() && option.strike.is_loud() {
            format!("Shoot {target} with {name}. The noise will raise the alarm.")
        } else if self.view.has_done(Deed::Attack) {
            format!("Attack {target} with {name}.")
        } else {
            format!("Attack {target} with {name}. You see the chance to hit before you confirm.")
        };
        let task = match option.from {
            Some(from) => Task::Approach(unit.id, from),
            None => {
                let action = Action::Attack(option.target, option.strike.attack);
                Task::Give(Order::Command(Command::Act(unit.id, action)))
            }
        };
        let point = self.view.known.contact(option.target).map(|contact| contact.figure.pos);
        Guidance { advice, task, point }
    }

    /// Brings up a trooper who cannot attack from anywhere within reach.
    fn close_in(&self) -> Option<Guidance> {
        // A walk that runs out of action points could end on a square that is about to be hit.
        if !self.view.known.perils.is_empty() {
            return None;
        }
        let has_anyone_attacked = self.view.active().any(|unit| unit.round.attacked);
        let is_idle = |unit: &&Unit| {
            let is_needed = !has_anyone_attacked || !unit.sees_an_opponent();
            unit.role == Role::Trooper
                && is_needed
                && !unit.round.attacked
                && unit.budget.ap > Ap(0)
        };
        self.view.active().filter(is_idle).find_map(|unit| {
            let enemies = self.view.threats().map(|threat| threat.figure);
            let nearest = enemies.min_by_key(|enemy| enemy.pos.distance(unit.pos))?;
            let advice =
                format!("{} is too far away to attack this turn. Move them closer.", unit.name);
            self.walk(unit, nearest.pos, advice)
        })
    }
}
