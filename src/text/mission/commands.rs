//! Commands as they are typed.

use crate::{
    controller::Order,
    grid::{Dir, Pos},
    mission::{Action, Command, Gait, ItemKind, Posture, Reaction, Unit, UnitId, View},
    text::words::{Words, unknown},
};

const UNIT_VERBS: &str = "step go crouch stand sneak run open close search untie take equip ready \
    stow drop put attack throw heal scan inject reload overwatch rest rally transform hack carry \
    setdown recover order";

pub fn parse(view: &View, line: &str) -> Result<Order, String> {
    let (verb, mut words) = Words::of(line)?;
    let order = match verb.as_str() {
        "undo" => Order::Undo,
        "march" => Order::March(words.square()?),
        "end" => Order::Command(Command::EndTurn),
        "watch" => Order::WatchAndEnd,
        "sneak" if words.skip("all") => Order::Pace(Gait::Sneaking),
        "run" if words.skip("all") => Order::Pace(Gait::Running),
        "react" => Order::Command(Command::React(reaction(view, &mut words)?)),
        verb if UNIT_VERBS.split(' ').any(|it| it == verb) => {
            let unit = own_unit(view, &mut words)?;
            Order::Command(Command::Act(unit.id, action(view, unit, verb, &mut words)?))
        }
        verb => return Err(unknown(verb)),
    };
    words.finish(order)
}

fn reaction(view: &View, words: &mut Words) -> Result<Reaction, String> {
    let reaction =
        words.take("attack, wait or hold", |word| match word.to_lowercase().as_str() {
            "attack" => Some(Reaction::Attack),
            "wait" => Some(Reaction::Wait),
            "hold" => Some(Reaction::Hold),
            _ => None,
        })?;
    if reaction == Reaction::Attack && !words.is_spent() {
        return Ok(Reaction::AttackWith(own_unit(view, words)?.id));
    }
    Ok(reaction)
}

fn action(view: &View, unit: &Unit, verb: &str, words: &mut Words) -> Result<Action, String> {
    let item =
        |words: &mut Words| words.take("an item, such as pistol or stun_grenade", ItemKind::named);
    // A square alongside can be given as a direction, and the one underfoot left out.
    let place = |words: &mut Words| -> Result<Pos, String> {
        match words.remaining() {
            0 => Ok(unit.pos),
            1 => Ok(unit.pos + words.variant::<Dir>()?),
            _ => words.square(),
        }
    };
    Ok(match verb {
        "step" => Action::Step(words.variant()?),
        "go" => Action::Go(words.square()?),
        "crouch" => Action::Pose(unit.posture.other()),
        "stand" => Action::Pose(Posture::Standing),
        "sneak" => Action::Pace(unit.gait.other()),
        "run" => Action::Pace(Gait::Running),
        "open" => Action::Open(place(words)?),
        "close" => Action::Close(place(words)?),
        "search" => Action::Search(place(words)?),
        "hack" => Action::Hack(place(words)?),
        "untie" => Action::Untie(anyone(view, words)?),
        "take" => Action::Take(item(words)?, place(words)?),
        "equip" => Action::Equip(item(words)?, place(words)?),
        "put" => Action::Put(item(words)?, place(words)?),
        "ready" => Action::Ready(item(words)?),
        "stow" => Action::Stow(item(words)?),
        "drop" => Action::Drop(item(words)?),
        "throw" => Action::Throw(item(words)?, words.square()?),
        "attack" => {
            let target = anyone(view, words)?;
            let attack =
                if words.is_spent() { view.usual_attack(unit, target) } else { words.variant()? };
            Action::Attack(target, attack)
        }
        "heal" if words.is_spent() => Action::Heal(unit.id),
        "heal" => Action::Heal(anyone(view, words)?),
        "rally" => Action::Rally(anyone(view, words)?),
        "carry" => Action::Carry(anyone(view, words)?),
        "order" => Action::Order(words.variant()?),
        "scan" => Action::Scan,
        "inject" => Action::Inject,
        "reload" => Action::Reload,
        "overwatch" => Action::Overwatch,
        "rest" => Action::Rest,
        "transform" => Action::Transform,
        "setdown" => Action::SetDown,
        "recover" => Action::Recover,
        verb => return Err(unknown(verb)),
    })
}

pub(super) fn anyone(view: &View, words: &mut Words) -> Result<UnitId, String> {
    words.take("a unit that the squad knows of", |word| view.labelled(word.parse().ok()?))
}

pub(super) fn own_unit<'a>(view: &View<'a>, words: &mut Words) -> Result<&'a Unit, String> {
    words.take("one of your units", |word| view.unit(view.labelled(word.parse().ok()?)?))
}

/// The line that [`parse`] reads as this command.
pub fn spell(view: &View, command: Command) -> String {
    use Action::*;
    let (id, action) = match command {
        Command::Act(id, action) => (id, action),
        Command::EndTurn => return "end".into(),
        Command::React(Reaction::Attack) => return "react attack".into(),
        Command::React(Reaction::AttackWith(id)) => {
            return format!("react attack {}", view.label(id));
        }
        Command::React(Reaction::Wait) => return "react wait".into(),
        Command::React(Reaction::Hold) => return "react hold".into(),
    };
    let verb = match action {
        Pose(Posture::Crouching) => "crouch",
        Pose(Posture::Standing) => "stand",
        Pace(Gait::Sneaking) => "sneak",
        Pace(Gait::Running) => "run",
        SetDown => "setdown",
        _ => action.into(),
    };
    let rest = match action {
        Step(dir) => format!(" {dir}"),
        Go(at) | Open(at) | Close(at) | Search(at) | Hack(at) => format!(" {at}"),
        Untie(other) | Heal(other) | Rally(other) | Carry(other) => {
            format!(" {}", view.label(other))
        }
        Take(item, at) | Equip(item, at) | Put(item, at) | Throw(item, at) => {
            format!(" {item} {at}")
        }
        Ready(item) | Stow(item) | Drop(item) => format!(" {item}"),
        Attack(target, attack) => format!(" {} {attack}", view.label(target)),
        Order(order) => format!(" {order}"),
        _ => String::new(),
    };
    format!("{verb} {}{rest}", view.label(id))
}
