//! Keys on the map.

use super::{
    Context, Intent, Mode, Remark,
    action_list::ActionList,
    action_menus,
    aim::Aiming,
    confirmations,
    crew::{self, Marking},
    go::Going,
    inventory::{InventoryMode, take_all_hint},
    look::Looking,
    march::Marching,
    shoot::Shooting,
    step::step,
    throw::Throwing,
};
use crate::{
    controller::Order,
    mission::{Action, Command, MissionRefusal},
    plain::refusal_of,
    ui::{
        keys::{Hint, Verb, cycle},
        style::Ink,
    },
};

pub struct Commanding;

impl Mode for Commanding {
    fn press(&self, context: Context, verb: Verb) -> Intent {
        let Context { view, unit, .. } = context;
        if let Some(dir) = verb.dir() {
            return step(context, dir);
        }
        if let Some(number) = verb.unit_number() {
            return select(context, number);
        }
        match verb {
            Verb::Next | Verb::Previous => {
                let squad: Vec<_> = context.mission.own_units().map(|unit| unit.id).collect();
                Intent::Select(cycle(&squad, unit.id, verb.turn().unwrap_or(1)))
            }
            Verb::Go => Going::begin(context),
            Verb::Exit => Marching::to_the_exit(context),
            Verb::March => Marching::begin(context),
            Verb::Look => Looking::begin(context),
            Verb::Attack => Aiming::at_best(context, None),
            Verb::Throw => Throwing::begin(context, None),
            Verb::Shoot => Shooting::begin(context),
            Verb::Crouch => context.act(Action::SetPosture(unit.posture.other())),
            Verb::Sneak => context.act(Action::SetGait(unit.gait.other())),
            Verb::Overwatch => context.act(Action::Overwatch),
            Verb::Reload => context.act(Action::Reload),
            Verb::Rest => context.act(unit.way_to_rest()),
            Verb::Scan => context.act(Action::Scan),
            Verb::Stimulant => context.act(Action::Inject),
            Verb::Transform => context.act(Action::Transform),
            Verb::Heal => action_menus::heal(context),
            Verb::Rally => action_menus::rally(context),
            Verb::Interact => action_menus::interact(context),
            Verb::Place => action_menus::place(context),
            Verb::Actions => ActionList::open(context),
            Verb::Order => action_menus::standing_orders(context),
            Verb::Inventory => Intent::enter(InventoryMode::default()),
            Verb::Take => match view.loot(unit)[..] {
                [] => Intent::Refuse("There is nothing here to pick up.".into()),
                [(kind, from)] => context.act(Action::Take(kind, from)),
                _ => Intent::enter(InventoryMode::default()),
            },
            Verb::Confirm => Intent::CarryOn,
            Verb::Undo => Intent::Issue(Order::Undo),
            Verb::Coach => Intent::Issue(Order::Coach(!context.mission.is_coached)),
            Verb::Mark => Marking::begin(context),
            Verb::Crew => crew::open(context),
            Verb::Hold => Intent::Issue(Order::Hold(unit.id)),
            Verb::TakeAll => Intent::Issue(Order::TakeAll(unit.id)),
            Verb::Finish => {
                confirmations::confirm_if_risky(context, Order::Command(Command::Finish))
            }
            Verb::Overview => Intent::Overview,
            Verb::EndTurn => confirmations::end_turn(context, Order::Command(Command::EndTurn)),
            Verb::WatchAndEnd => confirmations::end_turn(context, Order::WatchAndEnd),
            _ => Intent::Nothing,
        }
    }

    fn shows_the_coach(&self) -> bool {
        true
    }

    fn leaves_room_for_shading(&self) -> bool {
        true
    }

    /// A step is taken at once, so its risk has to be told beforehand.
    fn remarks(&self, context: Context) -> Vec<Remark> {
        if let Some(waiting) = crew::remark(context) {
            return vec![waiting];
        }
        let warning = context.view.describe_risk_of_moving(context.unit);
        warning.map(|warning| Remark::new(warning, Ink::Warning)).into_iter().collect()
    }

    fn back(&self, _: Context) -> Intent {
        Intent::Menu
    }

    /// The most useful hints come first, since a narrow screen has no room for the rest.
    fn hints(&self, context: Context) -> Vec<Hint> {
        let Context { mission, view, unit, .. } = context;
        let is_in_contact = view.threats().next().is_some();
        let is_alarm_raised = view.progress.alarm.is_raised();
        let mut hints = Vec::new();
        if view.progress.all_clear {
            hints.push((Verb::Finish, "finish the mission"));
        }
        hints.push((Verb::North, "step"));
        if is_in_contact && !unit.round.attacked && !unit.is_stunned() && !unit.condition.panicked {
            hints.push((Verb::Attack, "attack"));
        }
        hints.extend([
            (Verb::Next, "trooper"),
            (Verb::Go, "go"),
            (Verb::Actions, "actions"),
            (Verb::EndTurn, "end turn"),
        ]);
        if mission.crew.is_some() {
            hints.extend([(Verb::Mark, "mark"), (Verb::Crew, "who")]);
        }
        if !view.loot(unit).is_empty() {
            hints.push((Verb::Take, "take"));
        }
        hints.extend(take_all_hint(context));
        // A touch screen has no other way to the menu, so this must not be crowded out.
        if context.app.is_touched {
            hints.push((Verb::Back, "menu"));
        }
        hints.push((Verb::NorthWest, "diagonal"));
        if !is_alarm_raised && view.lookouts().next().is_some() {
            hints.push((Verb::Vision, "enemy sight"));
        }
        if mission.can_undo() {
            hints.push((Verb::Undo, "undo"));
        }
        if !is_in_contact {
            hints.push((Verb::Sneak, "sneak"));
        }
        if !context.app.is_touched {
            hints.push((Verb::Back, "menu"));
        }
        hints.push((Verb::March, "move squad"));
        if !is_in_contact {
            hints.push((Verb::Hold, "hold"));
        }
        hints.extend([(Verb::ZoomIn, "zoom"), (Verb::Overview, "overview")]);
        if is_in_contact && is_alarm_raised {
            hints.push((Verb::Vision, "enemy sight"));
        }
        hints.extend([
            (Verb::Crouch, "crouch"),
            (Verb::Inventory, "inventory"),
            (Verb::Look, "look"),
        ]);
        hints
    }
}

fn select(Context { mission, view, .. }: Context, number: u8) -> Intent {
    let Some((_, unit)) = view.numbered().find(|&(listed, _)| listed == number) else {
        return Intent::Refuse(format!("There is no trooper {number}."));
    };
    let commander = mission.crew.as_ref().and_then(|crew| crew.commander_of(unit.id));
    if let Some(friend) = commander
        && !mission.commands(unit.id)
    {
        Intent::Refuse(format!("{} takes orders only from {}.", unit.name, friend.name))
    } else if unit.is_active() {
        Intent::Select(unit.id)
    } else {
        Intent::Refuse(refusal_of(&unit.name, MissionRefusal::OutOfAction))
    }
}
