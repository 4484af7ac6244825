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
    /// Some units make way for copies of a build that the team has already.
    Multiply,
    /// Some units make way for copies of a build from another team.
    Borrow,
    /// Some units make way for copies of a new build.
    Invent,
}

const MUTATION_WEIGHTS: [(Mutation, i32); 5] = [
    (Mutation::Retrain, 4),
    (Mutation::Resize, 2),
    (Mutation::Multiply, 2),
    (Mutation::Borrow, 3),
    (Mutation::Invent, 1),
];

/// Makes a team that is all of one random build, which is how a build's worth shows soonest.
pub fn founder(dice: &mut Dice) -> Team {
    fill_team(vec![random_build(dice)])
}

/// Makes a team that differs from `parent` by one mutation, which may borrow from `donor`.
pub fn child(parent: &Team, donor: &Team, dice: &mut Dice) -> Team {
    let own = dice.pick(&parent.units).cloned().unwrap_or_default();
    let foreign = dice.pick(&donor.units).cloned().unwrap_or_default();
    let units = match dice.weighted(MUTATION_WEIGHTS.into_iter()).unwrap_or(Mutation::Invent) {
        Mutation::Retrain => {
            let retrained = add_a_talent(drop_a_talent(own.clone(), dice), dice);
            replace_build(parent, &own, &retrained, dice)
        }
        Mutation::Resize => replace_build(parent, &own, &resize(own.clone(), dice), dice),
        Mutation::Multiply => add_copies(parent, own, dice),
        Mutation::Borrow => add_copies(parent, foreign, dice),
        Mutation::Invent => add_copies(parent, random_build(dice), dice),
    };
    fill_team(units)
}

/// Returns a team's units with one build replaced. They are shuffled, so that any may be cut.
fn replace_build(team: &Team, old: &Build, new: &Build, dice: &mut Dice) -> Vec<Build> {
    let mut units: Vec<_> =
        team.units.iter().map(|build| if build == old { new } else { build }).cloned().collect();
    dice.shuffle(&mut units);
    units
}

/// Returns copies of a build that cost up to half the bank, and then the team's units, shuffled.
fn add_copies(team: &Team, build: Build, dice: &mut Dice) -> Vec<Build> {
    let mut others = team.units.clone();
    dice.shuffle(&mut others);
    let most_copies = Setup::USUAL_BANK / 2 / build.talents.len();
    let mut units = vec![build; dice.between(1, most_copies as i32) as usize];
    units.extend(others);
    units
}

fn random_build(dice: &mut Dice) -> Build {
    Build::random(dice.between(1, MAX_TOKENS as i32) as usize, dice)
}

fn resize(build: Build, dice: &mut Dice) -> Build {
    let size = build.talents.len();
    let grows = size == 1 || (size < MAX_TOKENS && dice.percent(50));
    if grows { add_a_talent(build, dice) } else { drop_a_talent(build, dice) }
}

/// Adds a talent, which is likelier to be of a tree that the build has. A build with no action gets one.
fn add_a_talent(mut build: Build, dice: &mut Dice) -> Build {
    let needs_an_action = build.talents.iter().all(|talent| talent.base_action().is_none());
    let weight = |talent: Talent| {
        let is_an_action = talent.spec().action.is_some();
        if needs_an_action && !is_an_action {
            0
        } else if build.talents.iter().any(|held| held.tree() == talent.tree()) {
            4
        } else if is_an_action {
            1
        } else {
            2
        }
    };
    let bought = dice.weighted(build.open_talents().map(|talent| (talent, weight(talent))));
    if let Some(talent) = bought {
        build.talents.push(talent);
    }
    build
}

/// Drops one of the talents that no other needs.
fn drop_a_talent(mut build: Build, dice: &mut Dice) -> Build {
    let is_a_leaf =
        |talent: &Talent| build.talents.iter().all(|held| held.parent() != Some(*talent));
    let leaves: Vec<_> = build.talents.iter().copied().filter(is_a_leaf).collect();
    if let Some(&sold) = dice.pick(&leaves) {
        build.talents.retain(|&talent| talent != sold);
    }
    build
}

/// Takes the first builds that the bank pays for, and then copies of them. The last is cut down to fit.
fn fill_team(wanted: Vec<Build>) -> Team {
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
        let range = unit.kit.actions().iter().map(|action| unit.range(action)).max();
        (Reverse(range), build.talents.clone())
    });
    team
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_child_is_legal_spends_the_bank_and_in_time_every_talent_is_tried() {
        let dice = &mut Dice::new(1, "test");
        let usual = Setup::new(0);
        let mut team = founder(dice);
        let mut tried = BTreeSet::new();
        for _ in 0..8000 {
            team = child(&team, &founder(dice), dice);
            assert_eq!(team.check(usual.bank, usual.room()), Ok(()));
            assert_eq!(team.spent(), usual.bank);
            tried.extend(team.units.iter().flat_map(|build| build.talents.clone()));
        }
        assert_eq!(tried.len(), Talent::all().count());
    }
}
