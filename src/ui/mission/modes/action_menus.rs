//! Menus of actions, each with its cost or the reason that it cannot be done.

use std::cmp::Reverse;

use strum::VariantArray;

use super::{Context, Intent, aim::Aiming, choose::Choosing};
use crate::{
    mission::{Action, ItemKind, MissionRefusal, StandingOrder, Unit},
    plain::capitalised,
    ui::{
        keys::Verb,
        widgets::{Choice, Menu},
    },
};

const LONGEST_LINE: usize = 60;

/// Treats someone, and offers the walk there if the one who most needs it is out of reach.
pub fn heal(context: Context) -> Intent {
    let Context { view, unit, .. } = context;
    let treatments = view.treatments(unit);
    if unit.kit.has(ItemKind::MEDIKIT)
        && let Some((pos, action)) = view.way_to_a_patient(unit)
        && !treatments.contains(&action)
    {
        let walk = Choice::new(action_title(context, action), Intent::Approach(pos, action));
        let mut lines = vec![walk.detail("walk there first")];
        lines.extend(treatments.into_iter().map(|action| action_line(context, action)));
        let need = |action| match action {
            Action::Heal(patient) => {
                view.unit(patient).map_or(0, |patient| patient.health.missing())
            }
            _ => 0,
        };
        let needs = [action].into_iter().chain(view.treatments(unit)).map(need).enumerate();
        let neediest = needs.min_by_key(|&(_, need)| Reverse(need)).map_or(0, |(line, _)| line);
        return Choosing::among(Menu::new("Treat", lines).selecting(neediest));
    }
    one_of(context, "Treat", &treatments, "there is nobody here who needs treatment")
}

pub fn rally(context: Context) -> Intent {
    one_of(context, "Rally", &context.view.rallies(context.unit), "there is nobody to rally")
}

pub fn interact(context: Context) -> Intent {
    let options = context.view.interactions(context.unit);
    one_of(context, "Interact", &options, "there is no door, cabinet, terminal or person here")
}

/// Orders one of some actions, after asking which if there is a real choice.
fn one_of(context: Context, title: &str, options: &[Action], if_there_are_none: &str) -> Intent {
    let is_allowed = |&action: &Action| context.view.allows(context.unit.id, action);
    let allowed: Vec<Action> = options.iter().copied().filter(is_allowed).collect();
    match (options, &allowed[..]) {
        ([], _) => context.refuse(if_there_are_none),
        // If none is allowed, ordering the first brings the reason.
        (&[action], _) | (&[action, ..], []) => context.act(action),
        (_, &[routine @ (Action::Open(_) | Action::Close(_) | Action::Search(_))]) => {
            context.act(routine)
        }
        _ => {
            // What the coach asks for comes first, so that confirming carries it out.
            let mut options = options.to_vec();
            options.sort_by_key(|&action| !context.is_asked_for(action));
            let mut lines: Vec<_> =
                options.into_iter().map(|action| action_line(context, action)).collect();
            lines.sort_by_key(|line| line.greyed);
            Choosing::among(Menu::new(title, lines))
        }
    }
}

/// This always opens a menu, since what is set cannot be taken up again.
pub fn place(context: Context) -> Intent {
    let Some(device) = first_device(context.unit) else {
        return context.refuse("there is no mine, charge or wedge to set");
    };
    let options = context.view.placements(context.unit);
    if options.is_empty() {
        return context.refuse(MissionRefusal::CannotSet(device));
    }
    let lines = options.into_iter().map(|action| action_line(context, action));
    Choosing::among(Menu::new("Set", lines))
}

/// Finds a mine, a charge or a wedge in a unit's kit.
pub fn first_device(unit: &Unit) -> Option<ItemKind> {
    unit.kit.kinds().into_iter().find(|kind| kind.spec().set.is_some())
}

pub fn standing_orders(context: Context) -> Intent {
    let unit = context.unit;
    let line = |&order: &StandingOrder| {
        let intent =
            if order == unit.order { Intent::Resume } else { context.act(Action::SetOrder(order)) };
        Choice::new(order.to_string(), intent).detail(order.about())
    };
    let title = format!("How {} reacts", unit.name);
    let menu = Menu::new(title, StandingOrder::VARIANTS.iter().map(line));
    Choosing::among(menu.selecting(unit.order as usize))
}

/// Makes a line of a menu for an action. One that needs aiming leads to its mode.
pub fn action_line(context: Context, action: Action) -> Choice<Intent> {
    let plan = context.view.plan(context.unit.id, action);
    let intent = match action {
        Action::Attack(_, attack) if plan.is_ok() => Aiming::at_best(context, Some(attack)),
        Action::Throw(..) if plan.is_ok() => Intent::Press(Verb::Throw),
        Action::Shoot(_) if plan.is_ok() => Intent::Press(Verb::Shoot),
        _ => context.act(action),
    };
    let detail = match (&plan, action.usual_cost()) {
        (Ok(plan), _) => plan.cost.to_string(),
        (Err(why @ MissionRefusal::NeedsAp { .. }), _) | (Err(why), None) => why.to_string(),
        (Err(why), Some(ap)) => format!("{ap} AP: {why}"),
    };
    let about = match action {
        Action::Place(kind, _) => &kind.spec().about,
        _ => action.about(),
    };
    let Context { view, unit, .. } = context;
    let first_strikes = if plan.is_ok() { view.first_strikes(unit, action) } else { Vec::new() };
    let about = view.describe_first_strikes(unit, &first_strikes).unwrap_or_else(|| about.into());
    let title = action_title(context, action);
    // A menu has room for only a short reason beside the title, and wraps what is under the list.
    if plan.is_err() && title.len() + detail.len() > LONGEST_LINE {
        return Choice::new(title, intent)
            .detail("cannot")
            .about(capitalised(&detail) + ".")
            .greyed(true);
    }
    Choice::new(title, intent).detail(detail).about(about).greyed(plan.is_err())
}

/// Names an action, and whom or what it is done to.
fn action_title(context: Context, action: Action) -> String {
    let name = action_name(context, action);
    match action_object(context, action) {
        Some(object) => format!("{name}: {object}"),
        None => name.into(),
    }
}

/// Working a fixture has a different name for each kind.
pub fn action_name(context: Context, action: Action) -> &'static str {
    match action {
        Action::Operate(pos) => context.view.describe_work(pos),
        _ => action.name(),
    }
}

fn action_object(Context { view, unit, .. }: Context, action: Action) -> Option<String> {
    let direction = |pos| unit.pos.bearing(pos).map(|dir| dir.name());
    match action {
        Action::Operate(pos) => Some(direction(pos).unwrap_or("underfoot").into()),
        Action::Place(kind, pos) => {
            Some(format!("{}, {}", kind.name(), direction(pos).unwrap_or("underfoot")))
        }
        Action::Open(pos) | Action::Close(pos) | Action::Search(pos) | Action::Hack(pos) => {
            direction(pos).map(String::from)
        }
        Action::Heal(id) => {
            let patient = view.unit(id).filter(|patient| patient.health.missing() > 0)?;
            Some(format!("{}, health {}", patient.name, patient.health))
        }
        Action::Untie(id) | Action::Rally(id) | Action::Carry(id) if id != unit.id => {
            Some(view.name(id))
        }
        Action::Transform if unit.condition.turret => Some("unlock".into()),
        _ => None,
    }
}
