//! Attacking minds, and getting away from those who do.

use crate::{
    ai::situation::{Opponent, Situation, Strategy, ap_in},
    mission::{Action, Ap, ApRule, Attack, Figure, ItemKind, Nature, Status, TUNING, Unit},
};

/// The exposure that a Psion accepts for each mind that a shock would reach.
const PER_MIND: i32 = 20;

/// Stuns the healthiest opponent in sight, or with fewer AP frightens it.
pub fn assail_mind(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    let sanity_afterwards = unit.sanity.level() - TUNING.psionics.shock.strain;
    if sanity_afterwards < ApRule::SANE_FROM {
        return None;
    }
    let target = situation
        .view
        .noticed_by(unit)
        .map(|contact| contact.figure)
        .filter(|figure| !figure.class.is(Nature::Machine) && !figure.is(Status::Stunned))
        .max_by_key(|figure| figure.health.now())?;
    let attack =
        if unit.budget.ap >= Attack::Shock.usual_cost() { Attack::Shock } else { Attack::Dread };
    Some(Action::Attack(target.id, attack))
}

/// Strikes at a mind that is known to be weak, moving to see it if need be.
pub fn strike_a_weak_mind(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    if !unit.kit.holds(ItemKind::AMPLIFIER) {
        return None;
    }
    let weak: Vec<(&Opponent, Attack)> = situation
        .opponents()
        .iter()
        .filter_map(|opponent| Some((opponent, weakness(&opponent.figure)?)))
        .collect();
    let minds_reached = |target: &Opponent| {
        let shocked = weak.iter().filter(|(opponent, attack)| {
            *attack == Attack::Shock
                && opponent.figure.pos.distance(target.figure.pos) <= TUNING.psionics.echo
        });
        shocked.count() as i32
    };
    let best_in_sight = weak
        .iter()
        .filter(|(opponent, _)| unit.notices.contains(opponent.figure.id))
        .max_by_key(|(opponent, _)| (minds_reached(opponent), opponent.figure.health.now()));
    if let Some(&(target, attack)) = best_in_sight {
        return Some(Action::Attack(target.figure.id, attack));
    }
    let &(_, attack) = weak.first()?;
    situation.best_move(unit, attack.usual_cost(), |pos, left| {
        let in_sight = weak.iter().filter(|(opponent, _)| opponent.sight.contains(pos));
        let minds = in_sight.map(|(opponent, _)| minds_reached(opponent)).max()?;
        Some(situation.exposure(unit, pos) - PER_MIND * minds - ap_in(left))
    })
}

/// A shock spreads among the attuned, and one dread breaks the faint of heart.
fn weakness(figure: &Figure) -> Option<Attack> {
    if figure.is(Status::Stunned) || figure.is(Status::Panicked) || figure.is(Status::Warded) {
        None
    } else if figure.class.is(Nature::Attuned) {
        Some(Attack::Shock)
    } else if figure.class.spec().morale.high <= TUNING.psionics.dread.morale {
        Some(Attack::Dread)
    } else {
        None
    }
}

/// Gets out of the sight of the Puppeteer that has a hold on a unit.
pub fn break_hold(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    let hold = unit.condition.held?;
    let holder = situation.opponents().iter().find(|opponent| opponent.figure.id == hold.by)?;
    situation.best_move(unit, Ap(0), |pos, left| {
        (!holder.sight.contains(pos)).then(|| situation.exposure(unit, pos) - ap_in(left))
    })
}
