//! The questions that guard against a slip. The settings can turn them off.

use super::{Commanding, Context, Intent, choose::Choosing};
use crate::{
    controller::Order,
    mission::{Action, Ap, Command, Floorplan, Terrain, Unit},
    ui::widgets::{Choice, Menu},
};

/// Passes an order on, unless it would take someone out too soon, blast a friend, or open a door on a guard.
pub fn vet(at: Context, order: Order) -> Intent {
    let doubt = if at.app.settings.confirmations { doubt(at, order) } else { None };
    let Some((what, warning)) = doubt else { return Intent::Issue(order) };
    let choices = [
        Choice::new("Go back", Intent::enter(Commanding)),
        Choice::new(what, Intent::Issue(order)),
    ];
    Choosing::among(Menu::new(format!("{what}?"), choices).preface(warning))
}

/// What the order comes to, and why it may be unwise.
fn doubt(Context { view, unit, .. }: Context, order: Order) -> Option<(&'static str, String)> {
    let leaving = |who: &str, goal| {
        let warning = format!("The job is not done, and {who} cannot come back.");
        (view.terrain(goal) == Terrain::Exit && !view.may_withdraw()).then_some(("Leave", warning))
    };
    let action = match order {
        Order::March(goal) => return leaving("the squad", goal),
        Order::Command(Command::Act(id, action)) if view.allows(id, action) => action,
        _ => return None,
    };
    match view.intent(unit, action) {
        Action::Open(door) if unit.is_stealthy() => {
            view.describe_door_risk(unit, door).map(|risk| ("Open the door", risk))
        }
        Action::Step(dir) => leaving(&unit.name, unit.pos + dir),
        Action::Go(goal) => {
            leaving(&unit.name, goal).filter(|_| view.reach(unit).left(goal).is_some())
        }
        Action::Throw(kind, centre) => {
            let friends = view.caught_by(kind, centre).into_iter().filter(|&id| view.is_friend(id));
            let names: Vec<_> = friends.map(|id| view.name(id)).collect();
            (!names.is_empty())
                .then(|| ("Throw", format!("The blast catches {}.", names.join(", "))))
        }
        _ => None,
    }
}

/// Ends the turn, unless someone is about to be noticed or has not been used at all.
pub fn end_turn(Context { app, view, .. }: Context) -> Intent {
    let end = Intent::Issue(Order::Command(Command::EndTurn));
    if let Some(danger) = view.describe_coming_danger().filter(|_| app.settings.confirmations) {
        let choices =
            [Choice::new("Go back", Intent::enter(Commanding)), Choice::new("End the turn", end)];
        return Choosing::among(Menu::new("End the turn?", choices).preface(danger));
    }
    let unused = names(view.active().filter(|it| !it.round.acted && it.budget.ap > Ap(0)));
    if unused.is_empty() || !app.settings.confirmations {
        return end;
    }
    let mut choices =
        vec![Choice::new("End the turn", end).about("AP left over pay for opportunity attacks.")];
    let watchers = names(view.able_to(Action::Overwatch));
    if !watchers.is_empty() {
        let watch = Choice::new("Overwatch, then end it", Intent::Issue(Order::WatchAndEnd));
        choices.push(watch.about(format!("{watchers} will react with no penalty or surprise.")));
    }
    Choosing::among(Menu::new("End the turn?", choices).preface(format!("Not used yet: {unused}.")))
}

fn names<'a>(units: impl Iterator<Item = &'a Unit>) -> String {
    units.map(|unit| unit.name.as_str()).collect::<Vec<_>>().join(", ")
}
