//! The questions that guard against a slip. The settings can turn them off.

use super::{Context, Intent, choose::Choosing};
use crate::{
    coach::Task,
    controller::{March, Order},
    grid::Pos,
    mission::{Action, Air, Ap, Command, Floorplan, Terrain, Unit, View},
    ui::widgets::{Choice, Menu},
};

const RAISES_THE_ALARM: &str = "It raises the alarm.";

/// A reason to ask before an order is given.
struct Doubt {
    /// What the order comes to, such as "Fire".
    deed: &'static str,
    warning: String,
}

impl Doubt {
    fn new(deed: &'static str, warning: impl Into<String>) -> Self {
        Self { deed, warning: warning.into() }
    }

    /// Asks whether to give the order even so. Going back is chosen to begin with, unless the coach
    /// has asked for the order and would only ask again.
    fn ask(self, context: Context, order: Order) -> Intent {
        let answers =
            [Choice::new("Go back", Intent::Resume), Choice::new(self.deed, Intent::Issue(order))];
        let is_asked_for = context.task.and_then(Task::order) == Some(order);
        let question = Menu::new(format!("{}?", self.deed), answers).preface(self.warning);
        Choosing::among(question.selecting(is_asked_for.into()))
    }
}

/// Passes an order on, but asks first if it would take someone out too soon, blast a friend, or give
/// the squad away.
pub fn confirm_if_risky(context: Context, order: Order) -> Intent {
    if context.app.settings.confirmations
        && let Some(doubt) = doubt_about(context, order)
    {
        return doubt.ask(context, order);
    }
    Intent::Issue(order)
}

fn doubt_about(context: Context, order: Order) -> Option<Doubt> {
    let Context { mission, view, unit, .. } = context;
    match order {
        Order::March { goal, .. } if view.terrain(goal) == Terrain::EXIT => {
            let march = March::plan(&view, mission.column(goal, None));
            doubt_about_leaving(&view, "the squad", |unit| march.includes(unit.id))
        }
        Order::Command(Command::Finish) => {
            Some(Doubt::new("Finish", view.describe_cost_of_finishing()?))
        }
        Order::Command(Command::Act(id, action)) if view.allows(id, action) => {
            doubt_about_acting(&view, unit, view.intent(unit, action))
        }
        _ => None,
    }
}

fn doubt_about_acting(view: &View, unit: &Unit, action: Action) -> Option<Doubt> {
    let raises_the_alarm = !view.progress.alarm.is_raised() && view.is_loud(unit, action);
    // The preview of an attack has already said if it raises the alarm, so only harm to a friend is asked about.
    let harm = |deed, warning: Option<String>| Some(Doubt::new(deed, warning?));
    match action {
        Action::Step(dir) => doubt_about_stepping(view, unit, unit.pos + dir),
        Action::Open(door) if view.is_hiding(unit) => {
            Some(Doubt::new("Open the door", view.describe_door_risk(unit, door)?))
        }
        Action::Go(goal) if view.careful_reach(unit).left(goal).is_some() => {
            doubt_about_leaving_alone(view, unit, goal)
        }
        Action::Attack(target, attack) => harm("Fire", view.describe_burst(unit, target, attack)),
        Action::Shoot(pos) => harm("Fire", view.describe_blast_of(pos)),
        Action::Throw(kind, centre) => harm("Throw", view.describe_throw(kind, centre)),
        Action::Operate(pos) if raises_the_alarm => {
            Some(Doubt::new(view.describe_work(pos), RAISES_THE_ALARM))
        }
        Action::Place(..) if raises_the_alarm => {
            Some(Doubt::new("Set it", "It raises the alarm when it goes off."))
        }
        _ => None,
    }
}

fn doubt_about_stepping(view: &View, unit: &Unit, to: Pos) -> Option<Doubt> {
    if view.air(to) == Air::Fire && unit.can_burn() {
        Some(Doubt::new("Step there", "It is on fire."))
    } else if let Some(doubt) = doubt_about_leaving_alone(view, unit, to) {
        Some(doubt)
    } else if view.is_hiding(unit) {
        Some(Doubt::new("Step there", view.describe_step_risk(unit, to)?))
    } else {
        None
    }
}

fn doubt_about_leaving_alone(view: &View, unit: &Unit, goal: Pos) -> Option<Doubt> {
    if view.terrain(goal) != Terrain::EXIT {
        return None;
    }
    doubt_about_leaving(view, &unit.name, |other| other.id == unit.id)
}

fn doubt_about_leaving(view: &View, who: &str, is_going: impl Fn(&Unit) -> bool) -> Option<Doubt> {
    Some(Doubt::new("Leave", view.describe_leaving(who, is_going)?))
}

/// Ends the turn by this order, but asks first if someone is about to be noticed or has not been used.
pub fn end_turn(context: Context, order: Order) -> Intent {
    if !context.app.settings.confirmations || context.mission.is_waiting() {
        return Intent::Issue(order);
    }
    if context.view.progress.all_clear {
        return offer_to_finish(context, order);
    }
    let is_asked_for = context.task == Some(Task::Give(order));
    let reminder = if is_asked_for { None } else { reminder_of_the_unused(context) };
    match (context.view.describe_coming_danger(), reminder) {
        (Some(danger), None) => Doubt::new("End the turn", danger).ask(context, order),
        (Some(danger), Some(reminder)) => {
            Doubt::new("End the turn", format!("{danger} {reminder}")).ask(context, order)
        }
        (None, Some(reminder)) => offer_overwatch(context, order, reminder),
        (None, None) => Intent::Issue(order),
    }
}

fn reminder_of_the_unused(Context { mission, .. }: Context) -> Option<String> {
    let unused = names(mission.own_units().filter(|unit| {
        !unit.round.acted && unit.budget.ap > Ap(0) && !mission.holding.contains(unit.id)
    }));
    (!unused.is_empty()).then(|| format!("These have done nothing this turn: {unused}."))
}

fn offer_to_finish(context: Context, order: Order) -> Intent {
    let finish = confirm_if_risky(context, Order::Command(Command::Finish));
    let choices = [
        Choice::new("Finish the mission", finish)
            .about("Everyone who is alive gets out, even if unconscious."),
        Choice::new("End the turn", Intent::Issue(order)),
    ];
    Choosing::among(Menu::new("All clear", choices))
}

fn offer_overwatch(
    Context { mission, view, .. }: Context,
    order: Order,
    reminder: String,
) -> Intent {
    let end = Choice::new("End the turn", Intent::Issue(Order::Command(Command::EndTurn)));
    let mut choices =
        vec![end.about("Anyone with action points left can still attack in the enemy's turn.")];
    let watchers = names(view.able_to(Action::Overwatch).filter(|unit| mission.commands(unit.id)));
    if !watchers.is_empty() {
        let watch =
            Choice::new("Go on overwatch, and end the turn", Intent::Issue(Order::WatchAndEnd));
        choices.push(watch.about(format!(
            "{watchers} will aim better in the enemy's turn, and cannot be surprised."
        )));
    }
    let asked_for = if order == Order::WatchAndEnd { 1 } else { 0 };
    Choosing::among(Menu::new("End the turn?", choices).preface(reminder).selecting(asked_for))
}

fn names<'a>(units: impl Iterator<Item = &'a Unit>) -> String {
    units.map(|unit| unit.name.as_str()).collect::<Vec<_>>().join(", ")
}
