//! Which unit, item or square some words stand for.
//!
//! Players name troopers, and mission files name units and rooms. A label, a square or one of the
//! game's own words must mean the same whatever those names are, so it is always tried first.

use super::floor_plan;
use crate::{
    grid::Pos,
    mission::{Attack, Class, ItemKind, Label, Side, Terrain, Unit, UnitId, View},
    plain::is_same_name,
    text::words::Words,
};

const A_UNIT: &str = "a unit that the squad knows of";
const AN_OWN_UNIT: &str = "one of your units";
const A_GOAL: &str =
    "a square as x y, a unit, an item or a fixture that has been seen, a room or exit";

pub fn own_unit<'a>(view: &View<'a>, words: &mut Words) -> Result<&'a Unit, String> {
    let labelled = |word: &str| view.unit(view.labelled(word.parse().ok()?)?);
    let is_a_label =
        words.peek().is_some_and(|word| is_a_troopers_label(word) || labelled(word).is_some());
    if !is_a_label {
        let squad: Vec<_> = view.units().map(|unit| (unit, unit.name.as_str())).collect();
        if let Some(unit) = by_name(&squad, words) {
            return Ok(unit);
        }
    }
    words.take(AN_OWN_UNIT, labelled)
}

pub fn anyone(view: &View, words: &mut Words) -> Result<UnitId, String> {
    // The game says "Orderly (a)", so that is understood too.
    let mut after_class = words.clone();
    after_class.skip_if(is_a_class);
    if !is_a_labelled_target(after_class.clone()) {
        let units = known_units(view);
        if let Some(id) = by_name(&units, words) {
            return Ok(id);
        }
        if let Some(id) = by_name(&units, &mut after_class) {
            *words = after_class;
            return Ok(id);
        }
    }
    *words = after_class;
    words.take(A_UNIT, |word| view.labelled(label_in(word)?))
}

fn is_a_class(word: &str) -> bool {
    word.parse::<Class>().is_ok()
        || Class::all().any(|class| class.name_on(Side::Enemy).eq_ignore_ascii_case(word))
}

/// Reads a label, which may be in brackets.
fn label_in(word: &str) -> Option<Label> {
    let bare = word.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    bare.unwrap_or(word).parse().ok()
}

/// Whether what is left is a label, with at most a kind of attack after it.
fn is_a_labelled_target(mut words: Words) -> bool {
    let has_a_label = words.skip_if(is_a_label);
    words.skip_if(|word| word.parse::<Attack>().is_ok());
    has_a_label && words.is_empty()
}

fn is_a_label(word: &str) -> bool {
    label_in(word).is_some()
}

fn is_a_troopers_label(word: &str) -> bool {
    matches!(word.parse(), Ok(Label::Trooper(_)))
}

fn known_units<'a>(view: &View<'a>) -> Vec<(UnitId, &'a str)> {
    let mut units: Vec<_> = view.units().map(|unit| (unit.id, unit.name.as_str())).collect();
    for contact in view.known.contacts.iter() {
        if view.unit(contact.figure.id).is_none() {
            units.push((contact.figure.id, &contact.name));
        }
    }
    units
}

/// The only unit whose whole name comes next, or else the only one with the next word in its name.
fn by_name<T: Copy>(units: &[(T, &str)], words: &mut Words) -> Option<T> {
    let mut rest = words.clone();
    let mut found = rest.take_name(units.iter().copied().filter(|(_, name)| !is_a_label(name)));
    if found.is_empty() {
        let word = rest.peek()?;
        if !rest.skip_if(|word| !is_a_label(word)) {
            return None;
        }
        for &(unit, name) in units {
            if name.split(' ').any(|part| is_same_name(part, word)) {
                found.push(unit);
            }
        }
    }
    let [only] = found[..] else { return None };
    *words = rest;
    Some(only)
}

pub fn item(words: &mut Words) -> Result<ItemKind, String> {
    match item_in_full(words) {
        Some(kind) => Ok(kind),
        None => words.take("an item, such as pistol or stun_grenade", ItemKind::named),
    }
}

/// An item whose name has several words, if those come next.
fn item_in_full(words: &mut Words) -> Option<ItemKind> {
    ItemKind::all().find(|kind| kind.name().contains(' ') && words.skip_phrase(kind.name()))
}

/// One way to read a goal, and the words that would be left after it.
struct Reading<'a> {
    square: Result<Pos, String>,
    rest: Words<'a>,
}

/// A square, or the name of what is on one. The reading that accounts for the most words is taken.
pub fn goal(view: &View, words: &mut Words) -> Result<Pos, String> {
    let best = readings(view, words)
        .into_iter()
        .min_by_key(|reading| (reading.rest.remaining(), reading.square.is_err()))
        .ok_or(format!("expected {A_GOAL}"))?;
    *words = best.rest;
    best.square
}

/// As [`goal`], but a trooper's label at the end is the leader's, and never the end of a name.
pub fn goal_of_a_march(view: &View, words: &mut Words) -> Result<Pos, String> {
    for Reading { square, rest } in readings(view, words) {
        let mut after_leader = rest.clone();
        after_leader.skip_if(is_a_troopers_label);
        if square.is_ok() && after_leader.is_empty() {
            *words = rest;
            return square;
        }
    }
    goal(view, words)
}

/// Every way to read a goal, in order of precedence.
fn readings<'a>(view: &View, words: &Words<'a>) -> Vec<Reading<'a>> {
    let mut after_the = words.clone();
    after_the.skip("the");

    let mut rest = after_the.clone();
    let square = landmark(view, &mut rest);
    let mut readings = vec![Reading { square, rest }];
    for read in [named_room, named_unit] {
        // A name may itself start with "the".
        for mut rest in [after_the.clone(), words.clone()] {
            if let Some(square) = read(view, &mut rest) {
                readings.push(Reading { square, rest });
            }
        }
    }
    readings
}

fn named_room(view: &View, words: &mut Words) -> Option<Result<Pos, String>> {
    let known_rooms = view.known_rooms();
    let rooms = known_rooms.iter().filter(|room| !is_a_label(&room.name));
    let room = words.take_name(rooms.map(|room| (room, room.name.as_str()))).pop()?;
    Some(floor_plan::middle(view, &room.squares).ok_or("that room has no floor".into()))
}

fn named_unit(view: &View, words: &mut Words) -> Option<Result<Pos, String>> {
    let id = by_name(&known_units(view), words)?;
    square_of(view, id).map(Ok)
}

fn square_of(view: &View, id: UnitId) -> Option<Pos> {
    match view.unit(id) {
        Some(unit) => Some(unit.pos),
        None => view.known.contact(id).map(|contact| contact.figure.pos),
    }
}

/// A goal that is given in the game's own words, and by no name that anyone has chosen.
fn landmark(view: &View, words: &mut Words) -> Result<Pos, String> {
    if words.skip("exit") {
        return view.exits().next().ok_or("no exit is known".into());
    }
    if words.skip("room") {
        let rooms = floor_plan::rooms(view);
        return words.take("a room's number, from rooms", |word| {
            Some(rooms.get(word.parse::<usize>().ok()?.checked_sub(1)?)?.middle)
        });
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
    let pile_with = |kind| {
        let mut piles = view.known.items.iter();
        piles.find(|(_, pile)| pile.iter().any(|item| item.kind == kind)).map(|(&pos, _)| pos)
    };
    if let Some(kind) = item_in_full(words) {
        return pile_with(kind).ok_or(format!("no {} has been seen", kind.name()));
    }
    words.take(A_GOAL, |word| match word.parse() {
        Ok(label) => square_of(view, view.labelled(label)?),
        Err(()) => pile_with(ItemKind::named(word)?),
    })
}
