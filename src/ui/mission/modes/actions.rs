//! Menus of actions, each with its key, and its cost or the reason that it cannot be done.

use strum::VariantArray;

use super::{Context, Intent, aim::Aiming, choose::Choosing};
use crate::{
    grid::{Dir, Pos},
    mission::{Action, ItemKind, MissionRefusal, StandingOrder, Terrain},
    ui::{
        keys::{Hint, Verb},
        widgets::{Choice, Menu},
    },
};

/// Does what a key is for, after asking whom or what to do it to if there is a choice.
pub fn one_of(context: Context, verb: Verb) -> Intent {
    let Context { view, unit, .. } = context;
    let (title, options, nothing) = match verb {
        Verb::Heal => ("Treat", view.treatments(unit), "nobody here who needs treatment"),
        Verb::Rally => ("Rally", view.rallies(unit), "nobody to rally"),
        Verb::Place => return placements(context),
        _ => ("Interact", view.interactions(unit), "no door, cabinet, terminal or person here"),
    };
    let allowed: Vec<_> = options.iter().copied().filter(|&it| view.allows(unit.id, it)).collect();
    let is_routine =
        |action| matches!(action, Action::Open(_) | Action::Close(_) | Action::Search(_));
    let is_too_far = |&(_, action): &(Pos, Action)| {
        !options.contains(&action) && unit.kit.has(ItemKind::MEDIKIT)
    };
    let walk =
        (verb == Verb::Heal).then(|| view.way_to_a_patient(unit)).flatten().filter(is_too_far);
    let walk = walk.map(|(to, action)| {
        Choice::new(self::title(context, action), Intent::Approach(to, action))
            .detail("walk there first")
    });
    match (&options[..], &allowed[..]) {
        _ if walk.is_some() => Choosing::among(Menu::new(
            title,
            walk.into_iter().chain(options.iter().map(|&it| line(context, it))),
        )),
        ([], _) => context.refuse(format!("there is {nothing}")),
        (&[action], _) | (&[action, ..], []) => context.act(action),
        (_, &[action]) if is_routine(action) => context.act(action),
        _ => {
            let mut choices: Vec<_> = options.iter().map(|&it| line(context, it)).collect();
            choices.sort_by_key(|choice| choice.greyed);
            Choosing::among(Menu::new(title, choices))
        }
    }
}

/// Always a menu, since what is set cannot be taken up again.
fn placements(context: Context) -> Intent {
    let options = context.view.placements(context.unit);
    match context.unit.kit.kinds().into_iter().find(|kind| kind.spec().set.is_some()) {
        None => context.refuse("there is no mine, charge or wedge to set"),
        Some(kind) if options.is_empty() => context.refuse(MissionRefusal::CannotSet(kind)),
        Some(_) => {
            Choosing::among(Menu::new("Set", options.into_iter().map(|it| line(context, it))))
        }
    }
}

/// Asks before an action that was not named outright, if it can be done at all.
fn offer(context: Context, action: Action) -> Intent {
    if context.view.allows(context.unit.id, action) {
        Choosing::among(Menu::new(action.name(), [line(context, action)]))
    } else {
        context.act(action)
    }
}

pub fn line(context: Context, action: Action) -> Choice<Intent> {
    let plan = context.view.plan(context.unit.id, action);
    let intent = match action {
        Action::Attack(_, attack) if plan.is_ok() => Aiming::at_nearest(context, Some(attack)),
        Action::Throw(..) if plan.is_ok() => Intent::Press(Verb::Throw),
        Action::Shoot(_) if plan.is_ok() => Intent::Press(Verb::Shoot),
        _ => context.act(action),
    };
    let detail = match (&plan, action.usual_cost()) {
        (Ok(plan), _) => plan.cost.to_string(),
        (Err(why @ MissionRefusal::NeedsAp { .. }), _) | (Err(why), None) => why.to_string(),
        (Err(why), Some(ap)) => format!("{ap} AP: {why}"),
    };
    Choice::new(title(context, action), intent)
        .detail(detail)
        .about(match action {
            Action::Place(kind, _) => &kind.spec().about,
            _ => action.about(),
        })
        .greyed(plan.is_err())
}

/// Its name, and whom or what it is done to.
fn title(Context { view, unit, .. }: Context, action: Action) -> String {
    use Action::*;
    let way = |pos| unit.pos.bearing(pos).map_or("underfoot", |dir| dir.name());
    let object = match action {
        Work(pos) => return format!("{}: {}", view.describe_work(pos), way(pos)),
        Place(kind, pos) => Some(format!("{}, {}", kind.name(), way(pos))),
        Open(pos) | Close(pos) | Search(pos) | Hack(pos) => {
            unit.pos.bearing(pos).map(|dir| dir.name().into())
        }
        Heal(id) => view
            .unit(id)
            .filter(|it| it.health.missing() > 0)
            .map(|it| format!("{}, {}", it.name, it.health)),
        Untie(id) | Rally(id) | Carry(id) if id != unit.id => Some(view.name(id)),
        Transform if unit.condition.turret => Some("unlock".into()),
        _ => None,
    };
    object.map_or(action.name().into(), |it: String| format!("{}: {it}", action.name()))
}

pub fn standing_orders(context: Context) -> Intent {
    let choice = |&order: &StandingOrder| {
        let intent = if order == context.unit.order {
            Intent::Resume
        } else {
            context.act(Action::SetOrder(order))
        };
        Choice::new(order.to_string(), intent).detail(order.about())
    };
    let menu = Menu::new(
        format!("How {} reacts", context.unit.name),
        StandingOrder::VARIANTS.iter().map(choice),
    );
    Choosing::among(menu.at(context.unit.order as usize))
}

/// A step into an enemy takes aim at it, one into an open cabinet looks inside, and one into a
/// terminal offers to hack it.
pub fn step(context: Context, dir: Dir) -> Intent {
    let Context { view, unit, .. } = context;
    if let Some(enemy) = view.targets().find(|it| it.figure.pos == unit.pos + dir) {
        return Aiming::at(context, enemy.figure.id);
    }
    match view.plan(unit.id, Action::Step(dir)) {
        Err(MissionRefusal::AlreadySearched) => Intent::Press(Verb::Inventory),
        Err(MissionRefusal::Obstacle(Terrain::TERMINAL)) => {
            offer(context, Action::Hack(unit.pos + dir))
        }
        Err(MissionRefusal::Obstacle(Terrain::RELAY)) => {
            offer(context, Action::Work(unit.pos + dir))
        }
        _ => context.act(Action::Step(dir)),
    }
}

pub fn take_all(Context { view, unit, .. }: Context) -> Option<Hint> {
    (view.known.items_at(unit.pos).len() > 1).then_some((Verb::TakeAll, "take all"))
}
