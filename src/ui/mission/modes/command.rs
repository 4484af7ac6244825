//! Keys on the map.

use super::{
    Context, Intent, InventoryMode, Mode,
    action_list::ActionList,
    actions::{self, step, take_all},
    aim::Aiming,
    confirmations,
    go::Going,
    look::Looking,
    march::Marching,
    shoot::Shooting,
    throw::Throwing,
};
use crate::{
    controller::Order,
    mission::{Action, Command, MissionRefusal},
    ui::keys::{Hint, Verb, cycle},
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
                let squad: Vec<_> = view.active().map(|it| it.id).collect();
                Intent::Select(cycle(&squad, unit.id, verb.turn().unwrap_or(1)))
            }
            Verb::Go => Going::from(context, unit.pos),
            Verb::Exit => Marching::to_the_exit(context),
            Verb::March => Marching::begin(context),
            Verb::Look => Looking::begin(context),
            Verb::Attack => Aiming::at_nearest(context, None),
            Verb::Throw => Throwing::begin(context, None),
            Verb::Shoot => Shooting::begin(context),
            Verb::Crouch => context.act(Action::Pose(unit.posture.other())),
            Verb::Sneak => context.act(Action::Pace(unit.gait.other())),
            Verb::Overwatch => context.act(Action::Overwatch),
            Verb::Reload => context.act(Action::Reload),
            Verb::Rest => context.act(unit.way_to_rest()),
            Verb::Scan => context.act(Action::Scan),
            Verb::Stimulant => context.act(Action::Inject),
            Verb::Transform => context.act(Action::Transform),
            Verb::Heal | Verb::Rally | Verb::Interact | Verb::Place => {
                actions::one_of(context, verb)
            }
            Verb::Actions => ActionList::open(context),
            Verb::Order => actions::standing_orders(context),
            Verb::Inventory => Intent::enter(InventoryMode::default()),
            Verb::Take => match view.loot(unit)[..] {
                [] => Intent::Explain("There is nothing here to pick up.".into()),
                [(kind, from)] => context.act(Action::Take(kind, from)),
                _ => Intent::enter(InventoryMode::default()),
            },
            Verb::Undo => Intent::Issue(Order::Undo),
            Verb::Hold => Intent::Issue(Order::Hold(unit.id)),
            Verb::TakeAll => Intent::Issue(Order::TakeAll(unit.id)),
            Verb::Finish => confirmations::vet(context, Order::Command(Command::Finish)),
            Verb::Overview => Intent::Overview,
            Verb::EndTurn => confirmations::end_turn(context, Order::Command(Command::EndTurn)),
            Verb::WatchAndEnd => confirmations::end_turn(context, Order::WatchAndEnd),
            _ => Intent::Nothing,
        }
    }

    fn leaves_room_for_shading(&self) -> bool {
        true
    }

    fn back(&self, _: Context) -> Intent {
        Intent::Menu
    }

    fn hints(&self, context: Context) -> Vec<Hint> {
        let Context { mission, view, unit, .. } = context;

        let in_contact = view.threats().next().is_some();
        let offered = [
            (view.progress.all_clear, (Verb::Finish, "finish the mission")),
            (true, (Verb::North, "step")),
            (in_contact && !unit.round.attacked, (Verb::Attack, "attack")),
            (!view.loot(unit).is_empty(), (Verb::Take, "take")),
            (take_all(context).is_some(), (Verb::TakeAll, "take all")),
            (
                view.lookouts().next().is_some() && !view.progress.alarm.is_raised(),
                (Verb::Vision, "enemy sight"),
            ),
            (true, (Verb::Next, "unit")),
            (true, (Verb::Go, "go")),
            (true, (Verb::Actions, "actions")),
            (true, (Verb::EndTurn, "end turn")),
            (mission.can_undo(), (Verb::Undo, "undo")),
            (!in_contact, (Verb::Sneak, "sneak")),
            (true, (Verb::Back, "menu")),
            (true, (Verb::March, "all go")),
            (!in_contact, (Verb::Hold, "hold")),
            (true, (Verb::Overview, "overview")),
            (in_contact && view.progress.alarm.is_raised(), (Verb::Vision, "enemy sight")),
            (true, (Verb::Crouch, "crouch")),
            (true, (Verb::Inventory, "inventory")),
            (true, (Verb::Look, "look")),
        ];
        offered.into_iter().filter_map(|(applies, hint)| applies.then_some(hint)).collect()
    }
}

fn select(Context { view, .. }: Context, number: u8) -> Intent {
    match view.numbered().find_map(|(it, unit)| (it == number).then_some(unit)) {
        Some(unit) if unit.is_active() => Intent::Select(unit.id),
        Some(unit) => Intent::Explain(format!("{}: {}.", unit.name, MissionRefusal::OutOfAction)),
        None => Intent::Explain(format!("There is no unit {number}.")),
    }
}
