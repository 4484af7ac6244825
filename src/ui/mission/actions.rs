//! Menus of actions, each with its cost or the reason that it cannot be done.

use strum::VariantArray;

use super::Intent;
use crate::{
    grid::Pos,
    mission::*,
    ui::{
        App,
        keys::Verb,
        theme::Ink,
        widgets::{Choice, Menu},
    },
};

pub fn choose(menu: &mut Menu<Intent>, verb: Verb) -> Intent {
    menu.steer(Some(verb));
    let has_key = |choice: &Choice<Intent>| match choice.value {
        Intent::Aim(_) => verb == Verb::Attack,
        ref other => *other == Intent::Verb(verb),
    };
    match menu.chosen() {
        Some(intent) if verb == Verb::Confirm => intent.clone(),
        _ if menu.choices.iter().any(has_key) => Intent::Verb(verb),
        _ => Intent::Nothing,
    }
}

/// A choice among some actions. Those that cannot be done are shown only if none can.
pub fn offer(
    app: &App,
    view: &View,
    unit: &Unit,
    title: &str,
    mut options: Vec<Action>,
) -> Menu<Intent> {
    if options.iter().any(|&it| view.allows(unit.id, it)) {
        options.retain(|&it| view.allows(unit.id, it));
    }
    Menu::new(title, options.into_iter().map(|it| line(app, view, unit, it, None)))
}

pub fn treatments(view: &View, unit: &Unit) -> Vec<Action> {
    let near =
        view.units().filter(|it| it.place == Place::OnSite && it.pos.distance(unit.pos) <= 1);
    let patients = near.filter(|it| it.id == unit.id || it.health.missing() > 0 || !it.is_active());
    patients.map(|it| Action::Heal(it.id)).collect()
}

pub fn everything(app: &App, view: &View, unit: &Unit) -> Menu<Intent> {
    use Action::*;
    let first = |options: Vec<Action>, otherwise| {
        let allowed = options.iter().find(|&&it| view.allows(unit.id, it));
        allowed.or(options.first()).copied().unwrap_or(otherwise)
    };
    let attacks = crate::mission::Attack::VARIANTS.iter().map(|&attack| {
        let targets = view.threats().map(|it| Attack(it.figure.id, attack));
        (first(targets.collect(), Attack(unit.id, attack)), Some(Verb::Attack))
    });
    let grenade = unit.kit.all().map(|it| it.kind).find(|it| it.spec().blast.is_some());
    let mut rallies: Vec<_> = view.active().filter(|it| it.id != unit.id).collect();
    rallies.sort_by_key(|it| it.morale.level());
    let mut nearby = view.interactions(unit);
    nearby.extend((!nearby.iter().any(|it| matches!(it, Hack(_)))).then_some(Hack(unit.pos)));
    nearby.extend((!nearby.iter().any(|it| matches!(it, Carry(_)))).then_some(Carry(unit.id)));
    nearby.extend(unit.passenger.map(|_| SetDown));
    let keyed = [
        (Throw(grenade.unwrap_or(ItemKind::Grenade), unit.pos), Verb::Throw),
        (Pose(unit.posture.other()), Verb::Crouch),
        (Pace(unit.gait.other()), Verb::Sneak),
        (Overwatch, Verb::Overwatch),
        (first(treatments(view, unit), Heal(unit.id)), Verb::Heal),
        (Reload, Verb::Reload),
        (if unit.is_stunned() { Recover } else { Rest }, Verb::Rest),
    ];
    let unkeyed = nearby.into_iter().chain(rallies.iter().map(|it| Rally(it.id))).chain([
        Scan,
        Inject,
        Transform,
        if unit.is_stunned() { Rest } else { Recover },
    ]);
    let all = attacks
        .chain(keyed.map(|(action, verb)| (action, Some(verb))))
        .chain(unkeyed.map(|it| (it, None)));
    let mut choices: Vec<_> =
        all.map(|(action, verb)| line(app, view, unit, action, verb)).collect();
    let screens = [
        (Verb::Go, "Move", "1 AP a Move"),
        (Verb::Inventory, "Inventory", "move points"),
        (Verb::Order, "Standing order", "free"),
    ];
    choices.extend(screens.map(|(verb, name, cost)| {
        Choice::new(format!("{:2}{name}", app.keys.name(verb)), Intent::Verb(verb)).detail(cost)
    }));
    choices.sort_by_key(|choice| choice.ink == Ink::Faint);
    Menu::new(format!("{}: {} AP", unit.name, unit.budget.ap), choices)
}

fn line(app: &App, view: &View, unit: &Unit, action: Action, verb: Option<Verb>) -> Choice<Intent> {
    let key = verb.map_or_else(String::new, |verb| app.keys.name(verb));
    let plan = view.plan(unit.id, action);
    let intent = match (&plan, verb) {
        (Err(why), _) => Intent::Explain(format!("{}: {why}.", unit.name)),
        (Ok(Plan { action: Action::Attack(_, attack), .. }), _) => Intent::Aim(*attack),
        (_, Some(verb)) => Intent::Verb(verb),
        _ => Intent::Act(action),
    };
    let detail = match &plan {
        Ok(plan) => plan.cost.to_string(),
        Err(why) => {
            action.usual_cost().map_or_else(|| why.to_string(), |ap| format!("{ap} AP: {why}"))
        }
    };
    Choice::new(format!("{key:2}{}", title(view, unit, action)), intent)
        .detail(detail)
        .about(action.about())
        .greyed(plan.is_err())
}

fn title(view: &View, unit: &Unit, action: Action) -> String {
    use Action::*;
    let way = |pos: Pos| {
        unit.pos.bearing(pos).map_or_else(String::new, |dir| format!(" ({})", dir.name()))
    };
    let whom = |id| if id == unit.id { "self".into() } else { view.name(id) };
    match action {
        Open(door) => format!("Open door{}", way(door)),
        Close(door) => format!("Close door{}", way(door)),
        Search(cabinet) => format!("Search cabinet{}", way(cabinet)),
        Hack(terminal) => format!("Hack terminal{}", way(terminal)),
        Untie(id) => format!("Untie {}", whom(id)),
        Heal(id) => format!("Medikit on {}", whom(id)),
        Rally(id) => format!("Rally {}", whom(id)),
        Carry(id) if id == unit.id => "Rescue ally".into(),
        Carry(id) => format!("Rescue {}", whom(id)),
        Throw(kind, _) => format!("Throw {}", kind.name()),
        Attack(_, attack) => attack.name().into(),
        Pose(Posture::Crouching) => "Crouch".into(),
        Pose(Posture::Standing) => "Stand up".into(),
        Pace(Gait::Sneaking) => "Sneak".into(),
        Pace(Gait::Running) => "Stop sneaking".into(),
        SetDown => "Set friend down".into(),
        Inject => "Take stimulant".into(),
        Transform if unit.condition.turret => "Transform: unlock".into(),
        _ => format!("{action:?}"),
    }
}

pub fn standing_orders(unit: &Unit) -> Menu<Intent> {
    let choices = StandingOrder::VARIANTS.iter().map(|&order| {
        let about = match order {
            StandingOrder::Ask => "pause and ask",
            StandingOrder::Aimed => "an aimed shot at the first chance",
            StandingOrder::Snap => "a snap shot at the first chance",
            StandingOrder::Melee => "strike whoever comes adjacent",
            StandingOrder::Hold => "never react",
        };
        let intent =
            if order == unit.order { Intent::Cancel } else { Intent::Act(Action::Order(order)) };
        Choice::new(order.to_string(), intent).detail(about)
    });
    Menu::new(format!("How {} reacts", unit.name), choices).at(unit.order as usize)
}
