//! Commands as they are typed.

use strum::{Display, EnumString};

use super::names::{anyone, goal, goal_of_a_march, item, own_unit};
use crate::{
    controller::Order,
    grid::{Dir, Pos},
    mission::{Action, Command, Gait, ItemKind, Posture, Reaction, Unit, View},
    text::words::{Words, unknown},
};

/// The first word of a command to one unit.
#[derive(Clone, Copy, Display, EnumString, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Verb {
    Step,
    Go,
    Crouch,
    Stand,
    Sneak,
    Run,
    Open,
    Close,
    Search,
    Untie,
    Take,
    Equip,
    Ready,
    Stow,
    Drop,
    Put,
    Attack,
    Throw,
    Shoot,
    Place,
    Work,
    Invoke,
    Heal,
    Scan,
    Inject,
    Reload,
    Overwatch,
    Rest,
    Rally,
    Transform,
    Hack,
    Carry,
    SetDown,
    Recover,
    Order,
}

pub fn parse(view: &View, line: &str) -> Result<Order, String> {
    let (verb, mut words) = Words::of(line)?;
    let order = match verb.as_str() {
        "undo" => Order::Undo,
        "march" => {
            let goal = goal_of_a_march(view, &mut words)?;
            let leader = if words.is_spent() { None } else { Some(own_unit(view, &mut words)?.id) };
            Order::March { goal, leader }
        }
        "hold" => Order::Hold(own_unit(view, &mut words)?.id),
        "end" => Order::Command(Command::EndTurn),
        "finish" => Order::Command(Command::Finish),
        "watch" => Order::WatchAndEnd,
        "sneak" if skip_all(&mut words) => Order::Pace(Gait::Sneaking),
        "run" if skip_all(&mut words) => Order::Pace(Gait::Running),
        "react" => Order::Command(Command::React(reaction(view, &mut words)?)),
        verb => {
            let verb = verb.parse().map_err(|_| unknown(verb))?;
            let unit = own_unit(view, &mut words)?;
            match verb {
                Verb::Take if words.skip("all") => Order::TakeAll(unit.id),
                _ => Order::Command(Command::Act(unit.id, action(view, unit, verb, &mut words)?)),
            }
        }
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

fn action(view: &View, unit: &Unit, verb: Verb, words: &mut Words) -> Result<Action, String> {
    // A square alongside can be given as a direction, and the one underfoot left out.
    let place = |words: &mut Words| -> Result<Pos, String> {
        match words.remaining() {
            0 => Ok(unit.pos),
            1 => Ok(unit.pos + words.variant::<Dir>()?),
            _ => words.square(),
        }
    };
    // With no place given, it is wherever within reach there is one.
    let loot = |words: &mut Words| -> Result<(ItemKind, Pos), String> {
        let kind = item(words)?;
        let found =
            view.loot(unit).into_iter().find(|it| it.0 == kind).filter(|_| words.is_spent());
        found.map_or_else(|| Ok((kind, place(words)?)), Ok)
    };
    Ok(match verb {
        Verb::Step => Action::Step(direction(unit, words)?),
        Verb::Go => Action::Go(goal(view, words)?),
        Verb::Crouch => Action::Pose(unit.posture.other()),
        Verb::Stand => Action::Pose(Posture::Standing),
        Verb::Sneak => Action::Pace(unit.gait.other()),
        Verb::Run => Action::Pace(Gait::Running),
        Verb::Open => Action::Open(place(words)?),
        Verb::Close => Action::Close(place(words)?),
        Verb::Search => Action::Search(place(words)?),
        Verb::Hack => Action::Hack(place(words)?),
        Verb::Untie => Action::Untie(anyone(view, words)?),
        Verb::Take => loot(words).map(|(kind, from)| Action::Take(kind, from))?,
        Verb::Equip => loot(words).map(|(kind, from)| Action::Equip(kind, from))?,
        Verb::Put => Action::Put(item(words)?, place(words)?),
        Verb::Ready => Action::Ready(item(words)?),
        Verb::Stow => Action::Stow(item(words)?),
        Verb::Drop => Action::Drop(item(words)?),
        Verb::Throw => Action::Throw(item(words)?, words.square()?),
        Verb::Shoot => Action::Shoot(place(words)?),
        Verb::Place => Action::Place(item(words)?, place(words)?),
        Verb::Work => Action::Work(place(words)?),
        Verb::Invoke => Action::Invoke(place(words)?),
        Verb::Attack => {
            let target = anyone(view, words)?;
            let attack =
                if words.is_spent() { view.usual_attack(unit, target) } else { words.variant()? };
            Action::Attack(target, attack)
        }
        Verb::Heal if words.is_spent() => Action::Heal(unit.id),
        Verb::Heal => Action::Heal(anyone(view, words)?),
        Verb::Rally => Action::Rally(anyone(view, words)?),
        Verb::Carry => Action::Carry(anyone(view, words)?),
        Verb::Order => Action::SetOrder(words.variant()?),
        Verb::Scan => Action::Scan,
        Verb::Inject => Action::Inject,
        Verb::Reload => Action::Reload,
        Verb::Overwatch => Action::Overwatch,
        Verb::Rest => Action::Rest,
        Verb::Transform => Action::Transform,
        Verb::SetDown => Action::SetDown,
        Verb::Recover => Action::Recover,
    })
}

/// A step goes in a direction, or to a square alongside.
fn direction(unit: &Unit, words: &mut Words) -> Result<Dir, String> {
    if !words.starts_with_a_number() {
        return words.variant();
    }
    let square = words.square()?;
    match unit.pos.bearing(square) {
        Some(dir) if unit.pos.is_next_to(square) => Ok(dir),
        _ => Err(format!(
            "{square} is not alongside {}, who is at {}. For a longer walk, type go",
            unit.name, unit.pos
        )),
    }
}

/// Passes over "all", unless more follows, for then it starts the name of a unit.
fn skip_all(words: &mut Words) -> bool {
    words.remaining() == 1 && words.skip("all")
}

/// The line that [`parse`] reads as this command.
pub fn spell(view: &View, command: Command) -> String {
    use Action::*;
    let label = |id| view.label(id).to_string();
    let (id, action) = match command {
        Command::Act(id, action) => (id, action),
        Command::EndTurn => return "end".into(),
        Command::Finish => return "finish".into(),
        Command::React(Reaction::Attack) => return "react attack".into(),
        Command::React(Reaction::AttackWith(id)) => {
            return format!("react attack {}", view.label(id));
        }
        Command::React(Reaction::Wait) => return "react wait".into(),
        Command::React(Reaction::Hold) => return "react hold".into(),
    };
    let (verb, rest) = match action {
        Step(dir) => (Verb::Step, format!("{dir}")),
        Go(at) => (Verb::Go, format!("{at}")),
        Pose(Posture::Crouching) => (Verb::Crouch, String::new()),
        Pose(Posture::Standing) => (Verb::Stand, String::new()),
        Pace(Gait::Sneaking) => (Verb::Sneak, String::new()),
        Pace(Gait::Running) => (Verb::Run, String::new()),
        Open(at) => (Verb::Open, format!("{at}")),
        Close(at) => (Verb::Close, format!("{at}")),
        Search(at) => (Verb::Search, format!("{at}")),
        Hack(at) => (Verb::Hack, format!("{at}")),
        Untie(other) => (Verb::Untie, label(other)),
        Heal(other) => (Verb::Heal, label(other)),
        Rally(other) => (Verb::Rally, label(other)),
        Carry(other) => (Verb::Carry, label(other)),
        Take(item, at) => (Verb::Take, format!("{item} {at}")),
        Equip(item, at) => (Verb::Equip, format!("{item} {at}")),
        Put(item, at) => (Verb::Put, format!("{item} {at}")),
        Throw(item, at) => (Verb::Throw, format!("{item} {at}")),
        Shoot(at) => (Verb::Shoot, format!("{at}")),
        Place(item, at) => (Verb::Place, format!("{item} {at}")),
        Work(at) => (Verb::Work, format!("{at}")),
        Invoke(at) => (Verb::Invoke, format!("{at}")),
        Ready(item) => (Verb::Ready, format!("{item}")),
        Stow(item) => (Verb::Stow, format!("{item}")),
        Drop(item) => (Verb::Drop, format!("{item}")),
        Attack(target, attack) => (Verb::Attack, format!("{} {attack}", label(target))),
        SetOrder(order) => (Verb::Order, format!("{order}")),
        // These are the enemy's alone, and cannot be typed.
        Call(call) => return format!("call {} {call}", label(id)),
        GiveUp => return format!("give up {}", label(id)),
        Scan => (Verb::Scan, String::new()),
        Inject => (Verb::Inject, String::new()),
        Reload => (Verb::Reload, String::new()),
        Overwatch => (Verb::Overwatch, String::new()),
        Rest => (Verb::Rest, String::new()),
        Transform => (Verb::Transform, String::new()),
        SetDown => (Verb::SetDown, String::new()),
        Recover => (Verb::Recover, String::new()),
    };
    format!("{verb} {} {rest}", label(id)).trim_end().into()
}

#[test]
fn help_explains_every_order() {
    use crate::text::usage::{MISSION, explain};
    for verb in <Verb as strum::VariantArray>::VARIANTS {
        let is_the_enemys = matches!(verb, Verb::Invoke);
        assert!(is_the_enemys || explain(MISSION, &verb.to_string()).is_some(), "{verb}");
    }
}
