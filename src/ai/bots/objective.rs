//! What a bot's squad should be doing next to win.

use crate::{
    ai::belief::Belief,
    grid::{Dir, Paths, Pos, Region},
    mission::{
        Floorplan, GoalStatus, Item, ItemKind, Life, MarkKind, MissionType, Role, Skill, Status,
        Terrain, Unit, View,
    },
};

/// On a tour, a squad gives up on a job that is still undone after this turn.
const LAST_TURN_TO_TRY: u32 = 40;
/// A careful squad covers about this many move points in a turn.
const POINTS_IN_A_TURN: u16 = 24;

/// Whether the mission's hopes ride on this unit getting out.
pub fn is_precious(unit: &Unit) -> bool {
    unit.role == Role::Hostage || unit.kit.has(ItemKind::CARD)
}

/// Returns the trooper who leads the way, which is the first of the best sneakers.
pub fn point_man<'a>(view: &View<'a>) -> Option<&'a Unit> {
    view.active().rev().max_by_key(|unit| (unit.role == Role::Trooper, unit.skill(Skill::Stealth)))
}

/// Whether leaving is all that is left to do.
pub fn is_homeward(view: &View) -> bool {
    if is_in_retreat(view) {
        return true;
    }
    match view.brief.kind {
        MissionType::Annihilation => view.progress.job == GoalStatus::Met,
        MissionType::Assassination | MissionType::Raid => view.has_the_prize(),
        _ => is_a_prize_out(view) || view.active().any(|unit| has_a_prize(view, unit)),
    }
}

/// Whether the squad has only to last until its exit opens.
pub fn is_waiting(view: &View) -> bool {
    is_homeward(view) && view.squares_of(Terrain::EXIT).next().is_none()
}

/// Whether it is everyone for themselves. On a tour it never is, since those left behind are lost.
pub fn is_a_race(view: &View) -> bool {
    is_homeward(view) && !view.brief.rules.everyone_out && !is_waiting(view)
}

/// On a tour, a squad walks out of a job that cannot be done, or only at the cost of everyone.
fn is_in_retreat(view: &View) -> bool {
    if !view.brief.rules.everyone_out {
        return false;
    }
    let is_empty = |unit: &Unit| unit.health.at_most(50) && !unit.kit.has(ItemKind::MEDIKIT);
    let is_beaten = view.active().count() == 1 && view.active().all(is_empty);
    let is_hopeless = is_beaten || view.clock.turn > LAST_TURN_TO_TRY;
    view.progress.job == GoalStatus::Missed
        || (view.progress.job == GoalStatus::Open && is_hopeless)
}

/// Whether this unit can go now without leaving the job undone.
pub fn may_leave(view: &View, unit: &Unit) -> bool {
    let is_job_over = view.progress.target_down
        || is_a_prize_out(view)
        || matches!(view.brief.kind, MissionType::Annihilation | MissionType::Raid)
        || is_in_retreat(view);
    is_homeward(view) && (is_job_over || has_a_prize(view, unit))
}

fn is_a_prize_out(view: &View) -> bool {
    view.progress.hostages_out + view.progress.cards_out > 0
}

/// Whether a unit is a hostage, or is carrying one or a card.
fn has_a_prize(view: &View, unit: &Unit) -> bool {
    let passenger = unit.passenger.and_then(|id| view.unit(id));
    is_precious(unit) || passenger.is_some_and(|passenger| passenger.role == Role::Hostage)
}

/// Returns the squares of hostages to untie or pick up, of cards, or of cabinets that may hold one.
pub fn prizes(view: &View) -> Vec<Pos> {
    if view.brief.kind.has_hostages() {
        return hostages_in_need(view);
    }
    if view.brief.kind.has_cards() {
        let piles = view.known.items.iter().filter(|(_, pile)| pile.iter().any(Item::is_card));
        let cards: Vec<_> = piles.map(|(&pos, _)| pos).collect();
        if !cards.is_empty() {
            return cards;
        }
    }
    view.known.leads.clone()
}

fn hostages_in_need(view: &View) -> Vec<Pos> {
    let figures = view.known.contacts.iter().map(|contact| contact.figure);
    let bound = figures.filter(|figure| figure.is(Status::Bound) && figure.life != Life::Dead);
    let fallen =
        view.units().filter(|unit| unit.role == Role::Hostage && unit.life == Life::Unconscious);
    bound.map(|figure| figure.pos).chain(fallen.map(|unit| unit.pos)).collect()
}

/// Returns the square that the whole squad should head for. Of those that are worth going to, it is the
/// nearest to the point man.
pub fn goal(view: &View, belief: &Belief) -> Option<Pos> {
    // If the way to every goal is sealed, a console that is waiting for work may open it.
    nearest(view, possible_goals(view, belief))
        .or_else(|| nearest(view, view.work().map(|work| work.at).collect()))
}

fn nearest(view: &View, goals: Vec<Pos>) -> Option<Pos> {
    let goals = Region::of(view.extent(), goals);
    // A goal may be a cabinet, which cannot be walked into.
    let step = |from: Pos, dir: Dir| {
        let faces_a_goal = goals.contains(from + dir) && !dir.is_diagonal();
        (view.allows_step(from, dir) || faces_a_goal).then_some(1)
    };
    let start = point_man(view)?.pos;
    let paths = Paths::search(view.extent(), [start], step, |pos, _| goals.contains(pos));
    paths.last().filter(|&pos| goals.contains(pos))
}

/// Returns what is known of the way home or of the objective, or failing that where to look.
fn possible_goals(view: &View, belief: &Belief) -> Vec<Pos> {
    let required: Vec<Pos> = view.required_work().map(|work| work.at).collect();
    // With no exit open, even a beaten squad has nothing better to do than the job.
    let mut goals = if !required.is_empty() && (!is_homeward(view) || is_waiting(view)) {
        required
    } else if let Some(console) = console_worth_a_trip(view) {
        vec![console]
    } else if is_waiting(view) {
        view.exits().collect()
    } else if is_homeward(view) {
        view.squares_of(Terrain::EXIT).collect()
    } else {
        known_objectives(view)
    };
    let is_on_a_trail = view.brief.kind.must_be_put_out(Role::Target) && belief.has_lead();
    if goals.is_empty() && !is_on_a_trail {
        goals = unexplored(view);
    }
    if goals.is_empty() {
        goals = belief.squares_to_search(view);
    }
    goals
}

/// Returns a console that is waiting for work, if the point man can get there well before its countdown ends.
/// One with no countdown is worth a trip until the job is done.
fn console_worth_a_trip(view: &View) -> Option<Pos> {
    let console = view.work().find(|work| view.terrain(work.at) == Terrain::CONSOLE)?.at;
    let Some(turns_left) = view.countdowns().first().map(|countdown| countdown.turns) else {
        return (!is_homeward(view)).then_some(console);
    };
    let distance = view.distances_to([console], |_| 0).cost(point_man(view)?.pos)?;
    // On the way home, the trip saves nothing unless there is time to get back.
    let turns_needed =
        u32::from(distance / POINTS_IN_A_TURN) + if is_homeward(view) { 2 } else { 0 };
    (turns_needed < turns_left).then_some(console)
}

/// Returns the prizes, or else the quarry in view, or else the unseen squares around a lead.
fn known_objectives(view: &View) -> Vec<Pos> {
    let prizes = prizes(view);
    if !prizes.is_empty() {
        return prizes;
    }
    let quarry: Vec<_> = view
        .threats()
        .map(|contact| &contact.figure)
        .filter(|figure| view.must_be_put_out(figure) || view.is_wanted(figure.id))
        .filter(|figure| !(figure.is_a_boss() && figure.is(Status::Warded)))
        .map(|figure| figure.pos)
        .collect();
    if !quarry.is_empty() {
        return quarry;
    }
    // A target that is on the run is found at its hatch.
    if view.progress.alarm.is_raised()
        && let Some(hatch) = view.squares_of(Terrain::HATCH).next()
    {
        return vec![hatch];
    }
    view.marks()
        .filter(|&(_, kind)| kind == MarkKind::Lead)
        .flat_map(|(lead, _)| lead.neighbours().chain([lead]))
        .filter(|&pos| is_unseen_floor(view, pos))
        .collect()
}

/// Returns the unseen squares. Objectives lie deep, so while any are far from the exit it gives only those.
fn unexplored(view: &View) -> Vec<Pos> {
    let size = view.extent();
    let half_way = i32::from(size.width.max(size.height)) / 2;
    let exit = view.exits().next();
    let (deep, shallow): (Vec<_>, Vec<_>) = size
        .squares()
        .filter(|&pos| is_unseen_floor(view, pos) && !size.is_border(pos))
        .partition(|&pos| exit.is_none_or(|exit| exit.distance(pos) > half_way));
    if deep.is_empty() { shallow } else { deep }
}

fn is_unseen_floor(view: &View, pos: Pos) -> bool {
    !view.known.seen.contains(pos) && view.terrain(pos).is_walkable()
}
