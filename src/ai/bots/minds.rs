//! What a Psion does.

use super::{
    only_if,
    situation::{Opponent, Situation},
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
    let weak = || {
        situation
            .opponents()
            .iter()
            .filter_map(|opponent| Some((opponent, weakness(&opponent.figure)?)))
    };
    let reached = |target: &Opponent| {
        let is_near = |opponent: &Opponent| {
            opponent.figure.pos.distance(target.figure.pos) <= TUNING.psionics.echo
        };
        weak().filter(|&(opponent, attack)| attack == Attack::Shock && is_near(opponent)).count()
            as i32
    };
    let noticed = weak().filter(|(opponent, _)| unit.notices.contains(opponent.figure.id));
    let best =
        noticed.max_by_key(|(opponent, _)| (reached(opponent), opponent.figure.health.now()));
    best.map(|(opponent, attack)| Action::Attack(opponent.figure.id, attack)).or_else(|| {
        situation.best_move(unit, weak().next()?.1.usual_cost(), |pos, left| {
            let seen = weak().filter(|(opponent, _)| opponent.field.contains(pos));
            let most = seen.map(|(opponent, _)| reached(opponent)).max()?;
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
