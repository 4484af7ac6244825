//! The questions that guard against a slip. The settings can turn them off.

use super::{Context, Intent, choose::Choosing};
use crate::{
    controller::{March, Order},
    mission::{Action, Air, Ap, Command, Floorplan, Reaction, Terrain, Unit},
    plain::paragraph,
    ui::widgets::{Choice, Menu},
};

const LOUD: &str = "It raises the alarm.";

/// Passes an order on, unless it would take someone out too soon, blast a friend, or give the
/// squad away.
pub fn vet(context: Context, order: Order) -> Intent {
    match doubt(context, order).filter(|_| context.app.settings.confirmations) {
        Some((what, warning)) => query(what, warning, order),
        None => Intent::Issue(order),
    }
}

fn query(what: &str, warning: String, order: Order) -> Intent {
    let choices = [Choice::new("Go back", Intent::Resume), Choice::new(what, Intent::Issue(order))];
    Choosing::among(Menu::new(format!("{what}?"), choices).preface(warning))
}

/// What the order comes to, and why it may be unwise.
fn doubt(
    Context { mission, view, unit, .. }: Context,
    order: Order,
) -> Option<(&'static str, String)> {
    let is_quiet = !view.progress.alarm.is_raised();
    let leaving = |who: &str, goal| {
        if view.terrain(goal) != Terrain::EXIT {
            return None;
        }
        let march = matches!(order, Order::March { .. })
            .then(|| March::plan(&view, mission.column(goal, None)));
        let is_going =
            |it: &Unit| march.as_ref().map_or(it.id == unit.id, |march| march.includes(it.id));
        let lost = view.left_behind(is_going).join(", ");
        let warnings = [
            (!view.may_withdraw())
                .then(|| format!("The job is not done, and {who} cannot come back.")),
            (!lost.is_empty())
                .then(|| format!("That ends the mission, and leaves {lost} to the enemy.")),
        ];
        paragraph(warnings.into_iter().flatten()).map(|warning| ("Leave", warning))
    };
    let action = match order {
        Order::March { goal, .. } => return leaving("the squad", goal),
        Order::Command(Command::React(reaction)) => {
            let is_meant =
                |unit| reaction == Reaction::Attack || reaction == Reaction::AttackWith(unit);
            let is_loud =
                view.offers().iter().any(|offer| is_meant(offer.unit) && offer.strike.is_loud());
            return (is_quiet && is_loud).then(|| ("Fire", LOUD.into()));
        }
        Order::Command(Command::Finish) => {
            return view.describe_needless_scars().map(|warning| ("Finish", warning));
        }
        Order::Command(Command::Act(id, action)) if view.allows(id, action) => action,
        _ => return None,
    };
    let is_hiding = view.is_hiding(unit);
    let action = view.intent(unit, action);
    let is_loud = is_quiet && view.is_loud(unit, action);
    match action {
        Action::Step(dir) if view.air(unit.pos + dir) == Air::Fire && unit.can_burn() => {
            Some(("Step there", "It is on fire.".into()))
        }
        Action::Open(door) if is_hiding => {
            view.describe_door_risk(unit, door).map(|risk| ("Open the door", risk))
        }
        Action::Step(dir) if is_hiding => {
            let to = unit.pos + dir;
            let risk = || Some(("Step there", view.describe_step_risk(unit, to)?));
            leaving(&unit.name, to).or_else(risk)
        }
        Action::Step(dir) => leaving(&unit.name, unit.pos + dir),
        Action::Go(goal) => {
            leaving(&unit.name, goal).filter(|_| view.careful_reach(unit).left(goal).is_some())
        }
        Action::Attack(target, attack) => {
            let burst = view.describe_burst(unit, target, attack);
            paragraph(burst.into_iter().chain(is_loud.then(|| LOUD.into())))
                .map(|warning| ("Fire", warning))
        }
        Action::Shoot(pos) => {
            let blast = view.describe_blast_of(pos);
            paragraph(blast.into_iter().chain(is_loud.then(|| LOUD.into())))
                .map(|warning| ("Fire", warning))
        }
        Action::Work(pos) if is_loud => Some((view.describe_work(pos), LOUD.into())),
        Action::Place(..) if is_loud => {
            Some(("Set it", "It raises the alarm when it goes off.".into()))
        }
        Action::Throw(kind, centre) => {
            let caught = view.describe_throw(kind, centre);
            let warnings = caught.into_iter().chain(is_loud.then(|| LOUD.into()));
            paragraph(warnings).map(|warning| ("Throw", warning))
        }
        _ => None,
    }
}

/// Ends the turn by this order, unless someone is about to be noticed or has not been used at all.
pub fn end_turn(context: Context, order: Order) -> Intent {
    let Context { app, mission, view, .. } = context;
    let is_unused =
        |it: &&Unit| !it.round.acted && it.budget.ap > Ap(0) && !mission.holding.contains(it.id);
    let unused = names(view.active().filter(is_unused));
    let reminder = (!unused.is_empty()).then(|| format!("Not used yet: {unused}."));
    match (view.describe_coming_danger(), reminder) {
        _ if !app.settings.confirmations => Intent::Issue(order),
        _ if view.progress.all_clear => offer_to_finish(context, order),
        (Some(danger), None) => query("End the turn", danger, order),
        (Some(danger), Some(reminder)) => {
            query("End the turn", format!("{danger} {reminder}"), order)
        }
        (None, Some(reminder)) => offer_overwatch(context, order, reminder),
        (None, None) => Intent::Issue(order),
    }
}

fn offer_to_finish(context: Context, order: Order) -> Intent {
    let finish = Choice::new("Finish the mission", vet(context, Order::Command(Command::Finish)));
    let choices = [
        finish.about("Everyone comes home, the fallen too."),
        Choice::new("End the turn", Intent::Issue(order)),
    ];
    Choosing::among(Menu::new("All clear", choices))
}

fn offer_overwatch(Context { view, .. }: Context, order: Order, reminder: String) -> Intent {
    let end = Choice::new("End the turn", Intent::Issue(Order::Command(Command::EndTurn)));
    let mut choices = vec![end.about("AP left over pay for opportunity attacks.")];
    let watchers = names(view.able_to(Action::Overwatch));
    if !watchers.is_empty() {
        let watch = Choice::new("Overwatch, then end it", Intent::Issue(Order::WatchAndEnd));
        choices.push(watch.about(format!("{watchers} will react with no penalty or surprise.")));
    }
    let menu = Menu::new("End the turn?", choices).preface(reminder);
    Choosing::among(menu.at(usize::from(order == Order::WatchAndEnd)))
}

fn names<'a>(units: impl Iterator<Item = &'a Unit>) -> String {
    units.map(|unit| unit.name.as_str()).collect::<Vec<_>>().join(", ")
}
