//! Choosing an attack, and where to make it from.

use super::{
    only_if,
    situation::{AN_AP_IN_HAND, Opponent, Situation},
    travel,
};
use crate::{grid::Pos, mission::*};

// What things are worth, in hundredths of a point of damage.
const SPARE_AP: i32 = 130;
const CROWDING: i32 = 50;
const A_STEP: i32 = 4;
const PUTTING_OUT: i32 = 900;
const URGENT: i32 = 400;
const SUPPRESSING: i32 = 120;
const THE_QUARRY: i32 = 240;

/// A blast is rated 1 for each opponent in it, and 1 more for each of those in view.
const WORTH_A_GRENADE: i32 = 3;
/// How much less the fire that a square is open to counts than a first blow.
const LATER_RISK_DISCOUNT: i32 = 5;

/// Attacks the best target from the best square, moving there first.
pub fn engage(situation: &Situation, unit: &Unit) -> Option<Action> {
    best_attack(situation, unit, |_| true, |_| true)
}

pub fn engage_from_post(situation: &Situation, unit: &Unit) -> Option<Action> {
    best_attack(
        situation,
        unit,
        |pos| pos.distance(unit.pos) <= 2,
        |opponent| situation.view.known.has_in_view(opponent.id),
    )
}

/// Attacks only those that the mission is to put out.
pub fn engage_quarry(situation: &Situation, unit: &Unit) -> Option<Action> {
    best_attack(situation, unit, |_| true, |opponent| situation.view.is_quarry(opponent))
}

fn best_attack(
    situation: &Situation,
    unit: &Unit,
    may_stand: impl Fn(Pos) -> bool,
    may_target: impl Fn(&Figure) -> bool,
) -> Option<Action> {
    let view = situation.view;
    only_if(!unit.round.attacked && unit.budget.ap > Ap(0) && unit.role != Role::Hostage)?;
    let targets: Vec<_> =
        situation.opponents().iter().filter(|opponent| may_target(&opponent.figure)).collect();
    let reach = (!targets.is_empty()).then(|| view.reach(unit))?;
    let squares = reach.squares().filter(|&(pos, left)| {
        left.ap > Ap(0) && may_stand(pos) && view.terrain(pos) != Terrain::EXIT
    });
    let mut best: Option<(i32, Action)> = None;
    for (pos, left) in squares {
        let stays = pos == unit.pos;
        let is_in_sight = |opponent: &&&Opponent| {
            if stays {
                unit.notices.contains(opponent.figure.id)
            } else {
                opponent.figure.pos != pos && opponent.field.contains(pos)
            }
        };
        let mut exposure = None;
        for opponent in targets.iter().filter(is_in_sight) {
            for attack in Attack::PHYSICAL {
                let strike = view.forecast(
                    unit,
                    (pos, unit.posture),
                    &opponent.figure,
                    attack,
                    Timing::Chosen,
                );
                let Some(strike) = strike.ok().filter(|it| it.ap <= left.ap && it.landing() > 0)
                else {
                    continue;
                };
                let exposed = *exposure.get_or_insert_with(|| situation.exposure(pos));
                let (risk, spare) = (situation.routine.caution * exposed, left.ap.0 - strike.ap.0);
                let draws_fire = !stays || attack == Attack::Aimed;
                let first_blows =
                    if draws_fire { situation.first_blows(unit, &reach, pos) } else { 0 };
                let score = worth(view, opponent, &strike) + SPARE_AP * i32::from(spare.min(2))
                    - CROWDING
                        * travel::neighbours(view, unit, pos)
                        * situation.routine.caution.signum()
                    - risk / LATER_RISK_DISCOUNT
                    - situation.routine.caution * first_blows
                    - A_STEP * unit.pos.distance(pos)
                    + situation.headway(unit.pos, pos);
                if best.is_none_or(|(most, _)| score > most) {
                    let action = if stays {
                        Action::Attack(opponent.figure.id, attack)
                    } else {
                        unit.heading_for(pos)
                    };
                    best = Some((score, action));
                }
            }
        }
    }
    // Better to wait for them than to walk into their guns for nothing.
    let is_worth_it = |(score, action): &(i32, Action)| {
        *score > 0 || matches!(action, Action::Attack(..)) || situation.memory.turns_held_up() > 0
    };
    let (_, action) = best.filter(is_worth_it)?;
    Some(if situation.routine.caution > 0 && should_crouch(view, unit, action) {
        Action::Pose(Posture::Crouching)
    } else {
        action
    })
}

/// Before a shot, if there are move points to spare and it would not hide the target.
fn should_crouch(view: &View, unit: &Unit, action: Action) -> bool {
    let Action::Attack(target, attack) = action else { return false };
    let can_spare = unit.budget.points >= TUNING.points.posture || unit.budget.ap > Ap(3);
    let stays_in_sight =
        |it: &Contact| view.in_sight((unit.pos, Posture::Crouching), it.figure.eyes());
    attack.is_shot()
        && can_spare
        && unit.posture == Posture::Standing
        && view.known.contact(target).is_some_and(stays_in_sight)
        && view.allows(unit.id, Action::Pose(Posture::Crouching))
}

fn worth(view: &View, opponent: &Opponent, strike: &Strike) -> i32 {
    let (target, health) = (&opponent.figure, opponent.figure.health.now());
    let damage = strike.expected(target).min(100 * health);
    let pins = strike.attack == Attack::Snap && !target.is(Status::Suppressed);
    let is_the_one = target.role == Role::Target && view.is_quarry(target);
    let is_urgent = target.is(Status::Poised) || target.class.power().is_some();
    let whole = damage
        + (PUTTING_OUT + URGENT * i32::from(is_urgent)) * damage / (100 * health)
        + SUPPRESSING * i32::from(pins)
        + THE_QUARRY * i32::from(is_the_one);
    if opponent.in_view { whole } else { whole / 2 }
}

fn is_hard_to_shoot(figure: &Figure) -> bool {
    (figure.is(Status::Turret) || figure.front.is_some()) && !figure.is(Status::Warded)
}

/// Grenades two or more, or one that is hard to shoot.
pub fn throw_grenade(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let (kind, grenade) = unit.kit.all().find_map(|item| {
        Some((item.kind, item.kind.thrown().filter(|blast| blast.is_harmful())?))
    })?;
    only_if(unit.budget.ap > Ap(0) && !unit.is_suppressed())?;
    let value = |centre: Pos| {
        let area = view.blast(centre, grenade.radius);
        only_if(view.caught_by(kind, centre).into_iter().all(|id| !view.is_friend(id)))?;
        let each = |opponent: &Opponent| match &opponent.figure {
            figure if grenade.stuns && figure.is(Status::Stunned) => 0,
            figure if is_hard_to_shoot(figure) => WORTH_A_GRENADE,
            _ => 1 + i32::from(opponent.in_view),
        };
        let caught =
            situation.opponents().iter().filter(|opponent| area.contains(&opponent.figure.pos));
        Some((caught.map(each).sum::<i32>(), centre)).filter(|&(value, _)| value >= WORTH_A_GRENADE)
    };
    let is_among_foes = |pos: &Pos| {
        let near = situation
            .opponents()
            .iter()
            .filter(|opponent| opponent.figure.pos.distance(*pos) <= grenade.radius);
        near.map(|opponent| 1 + usize::from(is_hard_to_shoot(&opponent.figure))).sum::<usize>() > 1
    };
    let centres = situation
        .opponents()
        .iter()
        .flat_map(|opponent| opponent.figure.pos.neighbours().chain([opponent.figure.pos]));
    let centres = centres.filter(|&pos| view.terrain(pos).is_walkable()).filter(is_among_foes);
    let can_reach = |from, centre| view.check_throw((from, unit.posture), centre).is_ok();
    let (_, centre) = centres
        .filter_map(value)
        .max_by_key(|&(value, centre)| (value, can_reach(unit.pos, centre)))?;
    if can_reach(unit.pos, centre) {
        return Some(Action::Throw(kind, centre));
    }
    let field = view.field(centre, Posture::Standing);
    situation.best_move(unit, Ap(2), |pos, left| {
        let is_placed =
            field.contains(pos) && pos.distance(centre) > grenade.radius && can_reach(pos, centre);
        is_placed.then(|| situation.exposure(pos) - AN_AP_IN_HAND * i32::from(left.ap.0))
    })
}

/// Raises the alarm with a grenade, so that the enemy comes to the squad.
pub fn make_a_noise(situation: &Situation, unit: &Unit) -> Option<Action> {
    let (view, kind) = (
        situation.view,
        unit.kit.grenades().into_iter().find(|kind| kind.thrown().is_some_and(Blast::is_loud))?,
    );
    let is_safe = |&pos: &Pos| {
        view.check_throw(unit.eyes(), pos).is_ok()
            && view.caught_by(kind, pos).iter().all(|&id| !view.is_friend(id))
    };
    view.known.visible.iter().find(is_safe).map(|pos| Action::Throw(kind, pos))
}
