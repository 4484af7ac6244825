//! What a Psion does.

use super::{
    only_if,
    situation::{Foe, Situation},
};
use crate::mission::*;

/// What a mind reached is worth, beside the exposure of a square.
const A_MIND: i32 = 20;

/// Stuns the healthiest opponent in sight, or with fewer AP frightens it.
pub fn assail_mind(situation: &Situation, unit: &Unit) -> Option<Action> {
    only_if(unit.sanity.level() - TUNING.psionics.shock.strain >= ApRule::SANE_FROM)?;
    let targets = situation.view.noticed_by(unit).map(|it| it.figure);
    let open = targets.filter(|it| !it.class.is(Nature::Machine) && !it.is(Status::Stunned));
    let target = open.max_by_key(|it| it.health.now())?;
    let attack =
        if unit.budget.ap >= Attack::Shock.usual_cost() { Attack::Shock } else { Attack::Dread };
    Some(Action::Attack(target.id, attack))
}

/// Before anyone shoots: strikes at a mind that is known to be weak, moving to see it if need be.
pub fn strike_a_weak_mind(situation: &Situation, unit: &Unit) -> Option<Action> {
    only_if(unit.kit.holds(ItemKind::AMPLIFIER))?;
    let weak = || situation.foes().iter().filter_map(|foe| Some((foe, weakness(&foe.figure)?)));
    let reached = |target: &Foe| {
        let is_near =
            |foe: &Foe| foe.figure.pos.distance(target.figure.pos) <= TUNING.psionics.echo;
        weak().filter(|&(foe, attack)| attack == Attack::Shock && is_near(foe)).count() as i32
    };
    let noticed = weak().filter(|(foe, _)| unit.notices.contains(foe.figure.id));
    let best = noticed.max_by_key(|(foe, _)| (reached(foe), foe.figure.health.now()));
    best.map(|(foe, attack)| Action::Attack(foe.figure.id, attack)).or_else(|| {
        situation.best_move(unit, weak().next()?.1.usual_cost(), |pos, left| {
            let seen = weak().filter(|(foe, _)| foe.field.contains(pos));
            let most = seen.map(|(foe, _)| reached(foe)).max()?;
            Some(situation.exposure(pos) - A_MIND * most - i32::from(left.ap.0))
        })
    })
}

/// A shock spreads among the attuned, and one dread breaks the faint of heart.
fn weakness(figure: &Figure) -> Option<Attack> {
    let is_spent = [Status::Stunned, Status::Panicked, Status::Warded].map(|it| figure.is(it));
    only_if(!is_spent.contains(&true))?;
    let is_faint = figure.class.spec().morale.high <= TUNING.psionics.dread.morale;
    figure.class.is(Nature::Attuned).then_some(Attack::Shock).or(is_faint.then_some(Attack::Dread))
}
