//! Keys on the map.

use super::{
    Context, Intent, InventoryMode, Mode, action_list::ActionList, actions, aim::Aiming,
    confirmations, go::Going, look::Looking, march::Marching, shoot::Shooting, throw::Throwing,
};
use crate::{
    controller::Order,
    grid::Dir,
    mission::{Action, Command, Refusal, Terrain},
    ui::keys::{Hint, Verb, cycle},
};

pub struct Commanding;

impl Mode for Commanding {
    fn press(&self, at: Context, verb: Verb) -> Intent {
        let Context { view, unit, .. } = at;
        if let Some(dir) = verb.dir() {
            return step(at, dir);
        }
        if let Some(number) = verb.unit_number() {
            return select(at, number);
        }
        match verb {
            Verb::Next | Verb::Previous => {
                let squad: Vec<_> = view.active().map(|it| it.id).collect();
                Intent::Select(cycle(&squad, unit.id, verb.turn().unwrap_or(1)))
            }
            Verb::Go => Going::from(at, unit.pos),
            Verb::Exit => Going::to_the_exit(at),
            Verb::March => Marching::begin(at),
            Verb::Look => Looking::begin(at),
            Verb::Attack => Aiming::at_nearest(at, None),
            Verb::Throw => Throwing::begin(at, None),
            Verb::Shoot => Shooting::begin(at),
            Verb::Crouch => at.act(Action::Pose(unit.posture.other())),
            Verb::Sneak => at.act(Action::Pace(unit.gait.other())),
            Verb::Overwatch => at.act(Action::Overwatch),
            Verb::Reload => at.act(Action::Reload),
            Verb::Rest => at.act(unit.way_to_rest()),
            Verb::Scan => at.act(Action::Scan),
            Verb::Stimulant => at.act(Action::Inject),
            Verb::Transform => at.act(Action::Transform),
            Verb::Heal | Verb::Rally | Verb::Interact | Verb::Place => actions::one_of(at, verb),
            Verb::Actions => ActionList::open(at),
            Verb::Order => actions::standing_orders(at),
            Verb::Inventory => Intent::enter(InventoryMode::default()),
            Verb::Take => match view.loot(unit)[..] {
                [] => Intent::Explain("There is nothing here to pick up.".into()),
                [(kind, from)] => at.act(Action::Take(kind, from)),
                _ => Intent::enter(InventoryMode::default()),
            },
            Verb::Undo => Intent::Issue(Order::Undo),
            Verb::Hold => Intent::Issue(Order::Hold(unit.id)),
            Verb::TakeAll => Intent::Issue(Order::TakeAll(unit.id)),
            Verb::Finish => Intent::Issue(Order::Command(Command::Finish)),
            Verb::Overview => Intent::Overview,
            Verb::EndTurn => confirmations::end_turn(at, Order::Command(Command::EndTurn)),
            Verb::WatchAndEnd => confirmations::end_turn(at, Order::WatchAndEnd),
            _ => Intent::Nothing,
        }
    }

    fn leaves_room_for_shading(&self) -> bool {
        true
    }

    fn back(&self, _: Context) -> Intent {
        Intent::Menu
    }

    fn hints(&self, at: Context) -> Vec<Hint> {
        let Context { mission, view, unit, .. } = at;

        let in_contact = view.threats().next().is_some();
        let offered = [
            (view.progress.all_clear, (Verb::Finish, "finish the mission")),
            (true, (Verb::North, "step")),
            (in_contact && !unit.round.attacked, (Verb::Attack, "attack")),
            (!view.loot(unit).is_empty(), (Verb::Take, "take")),
            (take_all(at).is_some(), (Verb::TakeAll, "take all")),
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

/// A step into an enemy takes aim at it, one into an open cabinet looks inside, and one into a
/// terminal offers to hack it.
pub fn step(at: Context, dir: Dir) -> Intent {
    let Context { view, unit, .. } = at;
    if let Some(enemy) = view.targets().find(|it| it.figure.pos == unit.pos + dir) {
        return Aiming::at(at, enemy.figure.id);
    }
    match view.plan(unit.id, Action::Step(dir)) {
        Err(Refusal::AlreadySearched) => Intent::enter(InventoryMode::default()),
        Err(Refusal::Obstacle(Terrain::TERMINAL)) => {
            actions::offer(at, Action::Hack(unit.pos + dir))
        }
        Err(Refusal::Obstacle(Terrain::RELAY)) => actions::offer(at, Action::Work(unit.pos + dir)),
        _ => at.act(Action::Step(dir)),
    }
}

pub fn take_all(Context { view, unit, .. }: Context) -> Option<Hint> {
    (view.known.items_at(unit.pos).len() > 1).then_some((Verb::TakeAll, "take all"))
}

fn select(Context { view, .. }: Context, number: u8) -> Intent {
    match view.numbered().find_map(|(it, unit)| (it == number).then_some(unit)) {
        Some(unit) if unit.is_active() => Intent::Select(unit.id),
        Some(unit) => Intent::Explain(format!("{}: {}.", unit.name, Refusal::OutOfAction)),
        None => Intent::Explain(format!("There is no unit {number}.")),
    }
}
