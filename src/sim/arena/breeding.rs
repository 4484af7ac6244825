//! New teams from old. Each spends the whole of the usual bank.

use std::cmp::Reverse;

use crate::{
    arena::{Build, MAX_TOKENS, Setup, Talent, Team},
    dice::Dice,
};

/// The ways in which a child can differ from its parent.
#[derive(Clone, Copy)]
enum Mutation {
    /// Every unit of one build trades a talent for another.
    Retrain,
    /// Every unit of one build gains a talent, or loses one.
    Resize,
    /// Some units make way for copies of one that the team has already.
    Multiply,
    /// Or of one from another team.
    Borrow,
    /// Or of one that is new.
    Invent,
}

const MUTATIONS: [(Mutation, i32); 5] = [
    (Mutation::Retrain, 4),
    (Mutation::Resize, 2),
    (Mutation::Multiply, 2),
    (Mutation::Borrow, 3),
    (Mutation::Invent, 1),
];

/// All of one build, which is how a build's worth shows soonest.
pub fn founder(dice: &mut Dice) -> Team {
    completed(vec![any_build(dice)])
}

pub fn child(parent: &Team, other: &Team, dice: &mut Dice) -> Team {
    let mut units = parent.units.clone();
    let mut one_of = |team: &Team| dice.pick(&team.units).cloned().unwrap_or_default();
    let (own, foreign) = (one_of(parent), one_of(other));
    let mut replace = |with: Build| {
        units.iter_mut().filter(|unit| **unit == own).for_each(|unit| *unit = with.clone())
    };
    let newcomer = match dice.weighted(MUTATIONS.into_iter()).unwrap_or(Mutation::Invent) {
        Mutation::Retrain => {
            replace(grown(pruned(own.clone(), dice), dice));
            None
        }
        Mutation::Resize => {
            let grows =
                own.talents.len() == 1 || (own.talents.len() < MAX_TOKENS && dice.percent(50));
            replace(if grows { grown(own.clone(), dice) } else { pruned(own.clone(), dice) });
            None
        }
        Mutation::Multiply => Some(own),
        Mutation::Borrow => Some(foreign),
        Mutation::Invent => Some(any_build(dice)),
    };
    dice.shuffle(&mut units);
    if let Some(build) = newcomer {
        let count = dice.between(1, (Setup::USUAL_BANK / 2 / build.talents.len()) as i32);
        units.splice(..0, vec![build; count as usize]);
    }
    completed(units)
}

fn any_build(dice: &mut Dice) -> Build {
    Build::random(dice.between(1, MAX_TOKENS as i32) as usize, dice)
}

/// With a talent more, which is likelier to be of a tree that it has. Its first is an action.
fn grown(mut build: Build, dice: &mut Dice) -> Build {
    let is_idle = build.talents.iter().all(|talent| talent.base_action().is_none());
    let weight = |talent: Talent| match talent.spec().action {
        None if is_idle => 0,
        _ if build.talents.iter().any(|held| held.tree() == talent.tree()) => 4,
        Some(_) => 1,
        None => 2,
    };
    let bought = dice.weighted(build.open_talents().map(|talent| (talent, weight(talent))));
    build.talents.extend(bought);
    build
}

/// Without one of the talents that no other needs.
fn pruned(mut build: Build, dice: &mut Dice) -> Build {
    let is_a_leaf =
        |talent: &Talent| build.talents.iter().all(|held| held.parent() != Some(*talent));
    let leaves: Vec<_> = build.talents.iter().copied().filter(is_a_leaf).collect();
    let sold = dice.pick(&leaves).copied();
    build.talents.retain(|&talent| Some(talent) != sold);
    build
}

/// The first units that the bank pays for, and then copies of them, cut down to what is left.
fn completed(wanted: Vec<Build>) -> Team {
    let mut team = Team::blank();
    for mut build in wanted.into_iter().cycle() {
        // Actions come first, and parents before their children, so what is cut is least missed.
        build
            .talents
            .sort_by_cached_key(|talent| (talent.lineage()[0].base_action().is_none(), *talent));
        build.talents.truncate(Setup::USUAL_BANK - team.spent());
        if build.talents.is_empty() {
            break;
        }
        team.units.push(build);
    }
    // The first units start at the back, which is the place for those with the longest range.
    team.units.sort_by_cached_key(|build| {
        let unit = build.starting_fighter();
        (
            Reverse(unit.kit.actions().iter().map(|action| unit.range(action)).max()),
            build.talents.clone(),
        )
    });
    team
}

#[test]
fn every_child_is_legal_spends_the_bank_and_in_time_every_talent_is_tried() {
    let (dice, usual) = (&mut Dice::new(1, "test"), Setup::new(0));
    let (mut team, mut tried) = (founder(dice), std::collections::BTreeSet::new());
    for _ in 0..8000 {
        team = child(&team, &founder(dice), dice);
        assert_eq!((team.check(usual.bank, usual.room()), team.spent()), (Ok(()), usual.bank));
        tried.extend(team.units.iter().flat_map(|build| build.talents.clone()));
    }
    assert_eq!(tried.len(), Talent::all().count());
}
