//! What a bot's squad should be doing next to win.

use super::situation::Situation;
use crate::{
    grid::{Paths, Pos, Region},
    mission::{
        Floorplan, Item, ItemKind, Life, MarkKind, MissionType, Role, Skill, Standing, Status,
        Terrain, Unit, View,
    },
};

/// Whether the mission's hopes ride on this unit getting out.
pub fn is_precious(unit: &Unit) -> bool {
    unit.role == Role::Hostage || unit.kit.has(ItemKind::CARD)
}

/// The best sneaker.
pub fn point_man<'a>(view: &View<'a>) -> Option<&'a Unit> {
    view.active().rev().max_by_key(|unit| (unit.role == Role::Trooper, unit.skill(Skill::Stealth)))
}

/// Whether leaving is all that is left to do.
pub fn is_homeward(view: &View) -> bool {
    let progress = view.progress;
    let in_hand = view.active().any(|unit| is_precious(unit) || carries_hostage(view, unit));
    match view.brief.kind {
        _ if is_in_retreat(view) => true,
        MissionType::Annihilation => progress.job == Standing::Met,
        MissionType::Assassination => progress.target_down,
        _ => in_hand || progress.hostages_out + progress.cards_out > 0,
    }
}

/// On a tour, it walks out of what cannot be done, or only at the cost of everyone.
fn is_in_retreat(view: &View) -> bool {
    const DRAGS_AFTER: u32 = 40;
    let is_spent = |unit: &Unit| unit.health.at_most(50) && !unit.kit.has(ItemKind::MEDIKIT);
    let is_beaten = || view.active().count() == 1 && view.active().all(is_spent);
    view.brief.rules.everyone_out
        && (view.progress.job == Standing::Missed
            || view.progress.job == Standing::Open
                && (view.clock.turn > DRAGS_AFTER || is_beaten()))
}

/// Whether this unit can go now without leaving the job undone.
pub fn may_leave(view: &View, unit: &Unit) -> bool {
    let done =
        view.progress.target_down || view.progress.hostages_out + view.progress.cards_out > 0;
    let is_over = view.brief.kind == MissionType::Annihilation || is_in_retreat(view);
    is_homeward(view) && (done || is_over || is_precious(unit) || carries_hostage(view, unit))
}

fn carries_hostage(view: &View, unit: &Unit) -> bool {
    unit.passenger.and_then(|id| view.unit(id)).is_some_and(|it| it.role == Role::Hostage)
}

/// Cards, cabinets that may hold one, and hostages to untie or pick up.
pub fn prizes(view: &View) -> Vec<Pos> {
    let known = view.known;
    if view.brief.kind.has_hostages() {
        let bound = known
            .contacts
            .iter()
            .map(|contact| contact.figure)
            .filter(|figure| figure.is(Status::Bound));
        let bound = bound.filter(|figure| figure.life != Life::Dead).map(|figure| figure.pos);
        let fallen =
            view.units().filter(|it| it.role == Role::Hostage && it.life == Life::Unconscious);
        return bound.chain(fallen.map(|it| it.pos)).collect();
    }
    let piles = known.items.iter().filter(|(_, pile)| pile.iter().any(Item::is_card));
    let cards: Vec<_> =
        piles.map(|(&pos, _)| pos).filter(|_| view.brief.kind.has_cards()).collect();
    if cards.is_empty() { known.leads.clone() } else { cards }
}

/// The square that the whole squad should head for: of those worth going to, the nearest to its
/// point man.
pub fn goal(situation: &Situation) -> Option<Pos> {
    let (view, goals) = (situation.view, goals(situation));
    let goals = Region::of(view.extent(), goals);
    let step = |from: Pos, dir| {
        (view.allows_step(from, dir) || (goals.contains(from + dir) && !dir.is_diagonal()))
            .then_some(1)
    };
    let leader = point_man(view)?.pos;
    let paths = Paths::search(view.extent(), [leader], step, |pos, _| goals.contains(pos));
    paths.last().filter(|&pos| goals.contains(pos))
}

/// What is known of the way home, the prizes or the quarry; failing that, where to look.
fn goals(situation: &Situation) -> Vec<Pos> {
    let (view, kind) = (situation.view, situation.view.brief.kind);
    let mut goals =
        if is_homeward(view) { view.squares_of(Terrain::EXIT).collect() } else { prizes(view) };
    if goals.is_empty() && !is_homeward(view) {
        let figures = view.threats().map(|it| it.figure);
        goals.extend(figures.filter(|figure| kind.is_quarry(figure.role)).map(|figure| figure.pos));
    }
    if goals.is_empty() && !is_homeward(view) {
        goals.extend(
            view.marks()
                .filter(|it| it.1 == MarkKind::Lead)
                .flat_map(|(at, _)| at.neighbours().chain([at])),
        );
        goals.retain(|&pos| !view.known.seen.contains(pos) && view.terrain(pos).is_walkable());
    }
    let on_a_trail = kind.is_quarry(Role::Target) && situation.memory.belief.has_lead();
    if goals.is_empty() && !on_a_trail {
        goals = unexplored(view);
    }
    if goals.is_empty() { situation.memory.belief.squares(view) } else { goals }
}

/// Unseen squares, and only those deep in the site while there are any, as objectives lie deep.
fn unexplored(view: &View) -> Vec<Pos> {
    let size = view.extent();
    let unseen = size.squares().filter(|&pos| {
        !view.known.seen.contains(pos) && !size.is_border(pos) && view.terrain(pos).is_walkable()
    });
    let exit = view.squares_of(Terrain::EXIT).next();
    let deep = |pos: &Pos| {
        exit.is_none_or(|it| it.distance(*pos) > i32::from(size.width.max(size.height)) / 2)
    };
    let (far, near): (Vec<_>, Vec<_>) = unseen.partition(deep);
    if far.is_empty() { near } else { far }
}
