//! What a friend's move has revealed, which may make a player think again about an order.

use super::{March, Order, RunningMission};
use crate::{
    grid::Pos,
    mission::{
        Action, Air, Command, Contact, Floorplan, MarkKind, ReactionTrigger, Trace, UnitId, View,
    },
    plain::{capitalised, paragraph},
};

impl RunningMission {
    /// Says why an order that was given on an earlier board is not to be carried out on this one.
    pub(super) fn objection_to(&self, order: Order, seen: &Self) -> Option<String> {
        match order {
            Order::Crew(_) | Order::Coach(_) | Order::Undo => None,
            Order::Command(Command::React(_)) => (chance_to_react(&self.view())
                != chance_to_react(&seen.view()))
            .then(|| "That chance to attack has passed.".into()),
            _ => {
                let new_risk = || {
                    self.risk_of(order).filter(|risk| Some(risk) != seen.risk_of(order).as_ref())
                };
                self.danger_since(seen).or_else(new_risk)
            }
        }
    }

    /// Describes a danger to the squad that an earlier board did not show.
    pub(in crate::controller) fn danger_since(&self, seen: &Self) -> Option<String> {
        let (now, then) = (self.view(), seen.view());
        if now.clock != then.clock {
            return Some("The turn has changed.".into());
        }
        if let Some(contact) =
            now.known.contacts.iter().find(|contact| is_a_new_threat(contact, &then))
        {
            let figure = &contact.figure;
            return Some(format!(
                "{} is at {}: {}.",
                now.name(figure.id),
                figure.pos,
                figure.describe()
            ));
        }
        if now.progress.alarm.is_raised() && !then.progress.alarm.is_raised() {
            return Some("The alarm has sounded.".into());
        }
        let is_new = |mark: &(Pos, MarkKind)| then.marks().all(|old| old != *mark);
        let (pos, kind) = now.marks().filter(|&(_, kind)| is_a_warning(kind)).find(is_new)?;
        Some(format!("{}, at {pos}.", capitalised(&kind.describe())))
    }

    /// Returns the warning that the preview of an order would give.
    fn risk_of(&self, order: Order) -> Option<String> {
        let view = self.view();
        match order {
            Order::Command(Command::Act(id, action)) => risk_of_acting(&view, id, action),
            Order::March { goal, leader } => {
                March::plan(&view, self.column(goal, leader)).describe_dangers()
            }
            Order::Command(Command::EndTurn) | Order::WatchAndEnd => view.describe_coming_danger(),
            _ => None,
        }
    }
}

fn risk_of_acting(view: &View, id: UnitId, action: Action) -> Option<String> {
    let unit = view.unit(id)?;
    let action = view.intent(unit, action);
    let hazard = match action {
        Action::Go(goal) => {
            let reach = view.careful_reach(unit);
            let route = reach.paths.to(view.stopping_square(unit, &reach, goal).ok()?)?;
            return view.describe_dangers(unit, &route);
        }
        Action::Step(dir) if view.air(unit.pos + dir) == Air::Fire => {
            Some("That square is on fire.".into())
        }
        Action::Step(dir) => view.describe_step_risk(unit, unit.pos + dir),
        Action::Open(door) => view.describe_door_risk(unit, door),
        Action::Attack(target, attack) => view.describe_burst(unit, target, attack),
        Action::Shoot(pos) => view.describe_blast_of(pos),
        Action::Throw(kind, centre) => view.describe_throw(kind, centre),
        _ => None,
    };
    let first_strikes = view.describe_first_strikes(unit, &view.first_strikes(unit, action));
    paragraph(hazard.into_iter().chain(first_strikes))
}

/// One enemy provokes many reactions in a turn, and they differ by where it stands.
fn chance_to_react(view: &View) -> Option<(u32, ReactionTrigger, Pos)> {
    let question = view.question?;
    Some((view.clock.turn, question, view.known.contact(question.by)?.figure.pos))
}

fn is_a_new_threat(contact: &Contact, then: &View) -> bool {
    let was_known = |earlier: &Contact| {
        earlier.figure.pos == contact.figure.pos
            && earlier.figure.awareness == contact.figure.awareness
            && (earlier.trace == contact.trace || earlier.trace == Trace::InView)
    };
    contact.is_target()
        && contact.trace != Trace::Lost
        && !then.known.contact(contact.figure.id).is_some_and(was_known)
}

fn is_a_warning(kind: MarkKind) -> bool {
    kind.is_telegraph()
        || matches!(kind, MarkKind::Noise(_) | MarkKind::Blip | MarkKind::Overheard(_))
}
