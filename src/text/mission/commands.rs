//! Commands as they are typed.

use strum::{Display, EnumString};

use super::floor_plan;
use crate::{
    controller::Order,
    grid::{Dir, Pos},
    mission::{
        Action, Class, Command, Gait, ItemKind, Posture, Reaction, Room, Terrain, Unit, UnitId,
        View,
    },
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
            let goal = goal(view, &mut words)?;
            let leader = if words.is_spent() { None } else { Some(own_unit(view, &mut words)?.id) };
            Order::March { goal, leader }
        }
        "hold" => Order::Hold(own_unit(view, &mut words)?.id),
        "end" => Order::Command(Command::EndTurn),
        "finish" => Order::Command(Command::Finish),
        "watch" => Order::WatchAndEnd,
        "sneak" if words.skip("all") => Order::Pace(Gait::Sneaking),
        "run" if words.skip("all") => Order::Pace(Gait::Running),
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
        Verb::Step => Action::Step(words.variant()?),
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

fn item(words: &mut Words) -> Result<ItemKind, String> {
    item_in_full(words)
        .map_or_else(|| words.take("an item, such as pistol or stun_grenade", ItemKind::named), Ok)
}

/// One that is named as the game names it, if that comes next.
fn item_in_full(words: &mut Words) -> Option<ItemKind> {
    ItemKind::all().find(|kind| kind.name().contains(' ') && words.skip_phrase(kind.name()))
}

/// A square, or the name of what is on one.
pub(super) fn goal(view: &View, words: &mut Words) -> Result<Pos, String> {
    words.skip("the");
    if words.skip("exit") {
        return view.squares_of(Terrain::EXIT).next().ok_or("no exit is known".into());
    }
    if words.skip("room") {
        let rooms = floor_plan::rooms(view);
        return words.take("a room's number, from rooms", |word| {
            Some(rooms.get(word.parse::<usize>().ok()?.checked_sub(1)?)?.middle)
        });
    }
    let named = |room: &&Room| {
        words.is_at(&room.name) && room.squares.iter().any(|pos| view.is_charted(pos))
    };
    if let Some(room) = view.brief.rooms.iter().filter(named).max_by_key(|room| room.name.len()) {
        words.skip_phrase(&room.name);
        return floor_plan::middle(view, &room.squares).ok_or("that room has no floor".into());
    }
    let nearest = |squares: &mut dyn Iterator<Item = Pos>| {
        squares.min_by_key(|&pos| view.active().map(|unit| unit.pos.distance(pos)).min())
    };
    if words.skip_phrase("marked cabinet") {
        return nearest(&mut view.known.leads.iter().copied())
            .ok_or("no marked cabinet is left".into());
    }
    let is_next = |ground: &Terrain| {
        let name = &ground.spec().name;
        words.skip_phrase(name) || words.skip(&name.replace(' ', "_"))
    };
    if let Some(ground) = Terrain::all().filter(|ground| ground.about().is_some()).find(is_next) {
        return nearest(&mut view.squares_of(ground)).ok_or(format!("no {ground} is known"));
    }
    if words.starts_with_a_number() {
        return words.square();
    }
    let place_of = |id| {
        view.unit(id)
            .map(|unit| unit.pos)
            .or(view.known.contact(id).map(|contact| contact.figure.pos))
    };
    let pile_with = |kind| {
        let mut piles = view.known.items.iter();
        piles.find(|(_, pile)| pile.iter().any(|item| item.kind == kind)).map(|(&pos, _)| pos)
    };
    if let Some(kind) = item_in_full(words) {
        return pile_with(kind).ok_or(format!("no {} has been seen", kind.name()));
    }
    words.take(
        "a square as x y, a unit, an item or a fixture that has been seen, a room or exit",
        |word| called(view, word).and_then(place_of).or_else(|| pile_with(ItemKind::named(word)?)),
    )
}

pub(super) fn anyone(view: &View, words: &mut Words) -> Result<UnitId, String> {
    if let Some(unit) = named_in_full(view, words) {
        return Ok(unit.id);
    }
    // The game says "Medic a", so that is understood too.
    let is_a_class = |word: &str| word.parse::<Class>().is_ok() && called(view, word).is_none();
    words.skip_if(is_a_class);
    words.take("a unit that the squad knows of", |word| called(view, word))
}

pub(super) fn own_unit<'a>(view: &View<'a>, words: &mut Words) -> Result<&'a Unit, String> {
    let by_a_word =
        |words: &mut Words| words.take("one of your units", |word| view.unit(called(view, word)?));
    named_in_full(view, words).map_or_else(|| by_a_word(words), Ok)
}

/// One of the squad with a name of several words, if those come next.
fn named_in_full<'a>(view: &View<'a>, words: &mut Words) -> Option<&'a Unit> {
    let unit = view.units().find(|unit| unit.name.contains(' ') && words.is_at(&unit.name))?;
    words.skip_phrase(&unit.name);
    Some(unit)
}

/// The unit with this label, or the only one with this word in its name.
fn called(view: &View, word: &str) -> Option<UnitId> {
    if let Ok(label) = word.parse() {
        return view.labelled(label);
    }
    let own = view.units().map(|it| (it.id, &it.name));
    let others = view.known.contacts.iter().map(|it| (it.figure.id, &it.name));
    let word = word.to_lowercase();
    let mut named = own
        .chain(others)
        .filter(|(_, name)| name.to_lowercase().split(' ').any(|part| part == word))
        .map(|(id, _)| id);
    named.next().filter(|&first| named.all(|other| other == first))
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
