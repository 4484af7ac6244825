//! Choosing an attack, and where to make it from.

use std::{cmp::Reverse, iter::successors};

use crate::{
    ai::situation::{Opponent, Situation, Strategy},
    grid::Pos,
    mission::{
        Action, Ap, Attack, Budget, Figure, Floorplan, ItemKind, Posture, Reach, Role, Status,
        Strike, TUNING, Terrain, Timing, Unit, View,
    },
};

/// Attacks are rated in hundredths of a point of damage.
const POINT_OF_DAMAGE: i32 = 100;
/// The value of each AP that is left after an attack, up to what a reaction can use.
const SPARE_AP: i32 = 130;
pub const AP_TO_REACT: Ap = Ap(2);
/// The cost of each square that a unit walks to make its attack.
const PER_STEP: i32 = 4;

/// The points of damage that one reaction is expected to do.
const REACTION_DAMAGE: i32 = 3;
/// A unit with half its health or less fears a reaction as if it did this much.
const REACTION_DAMAGE_WHEN_HURT: i32 = 6;

/// How many squares a unit that is holding its ground will move to attack.
const SIDESTEP: i32 = 2;

/// Attacks the best target from the best square, moving there first.
pub fn engage(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    engage_where(situation, unit, |_| true, |_| true)
}

/// Attacks only an opponent that is in view, and moves little to do it.
pub fn engage_from_post(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    let is_near = |pos: Pos| pos.distance(unit.pos) <= SIDESTEP;
    engage_where(situation, unit, is_near, |target| situation.view.known.has_in_view(target.id))
}

/// Attacks only those that the mission is to put out.
pub fn engage_quarry(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    engage_where(situation, unit, |_| true, |target| situation.view.must_be_put_out(target))
}

/// An attack that a unit could make this turn.
struct PossibleAttack<'a> {
    from: Pos,
    target: &'a Opponent,
    strike: Strike,
    ap_left_after: Ap,
}

fn engage_where(
    situation: &Situation<impl Strategy>,
    unit: &Unit,
    may_stand_on: impl Fn(Pos) -> bool,
    may_target: impl Fn(&Figure) -> bool,
) -> Option<Action> {
    let view = situation.view;
    let is_ready = !unit.round.attacked && !unit.round.arriving && unit.budget.ap > Ap(0);
    if !is_ready || unit.role == Role::Hostage {
        return None;
    }
    let targets: Vec<_> =
        situation.opponents().iter().filter(|opponent| may_target(&opponent.figure)).collect();
    if targets.is_empty() {
        return None;
    }
    let reach = view.reach(unit);
    let (best, score) = reach
        .squares()
        .filter(|&(pos, left)| left.ap > Ap(0) && view.terrain(pos) != Terrain::EXIT)
        .filter(|&(pos, _)| may_stand_on(pos) && situation.plan.may_fight_from(unit, pos))
        .flat_map(|(pos, left)| openings_from(situation, unit, pos, left, &targets))
        .map(|opening| {
            let score = gain(situation, unit, &opening) - risk(situation, unit, &reach, &opening);
            (opening, score)
        })
        // Of equal scores this keeps the first, which is on the nearest square.
        .min_by_key(|&(_, score)| Reverse(score))?;

    if best.from != unit.pos {
        // It is better to wait for them than to walk into their guns for nothing.
        let is_worth_it = score > 0 || situation.plan.accepts_losses();
        return is_worth_it.then(|| unit.heading_for(best.from));
    }
    if situation.weights.attack.crouches_first && should_crouch(view, unit, &best) {
        return Some(Action::SetPosture(Posture::Crouching));
    }
    Some(Action::Attack(best.target.figure.id, best.strike.attack))
}

/// Lists the attacks worth making from a square, for a unit that arrives there with `left`.
fn openings_from<'a>(
    situation: &Situation<impl Strategy>,
    unit: &Unit,
    from: Pos,
    left: Budget,
    targets: &[&'a Opponent],
) -> Vec<PossibleAttack<'a>> {
    let mut openings = Vec::new();
    for &target in targets {
        let is_in_sight = if from == unit.pos {
            unit.notices.contains(target.figure.id)
        } else {
            target.figure.pos != from && target.sight.contains(from)
        };
        if !is_in_sight {
            continue;
        }
        let eyes = (from, unit.posture);
        for attack in Attack::PHYSICAL {
            if let Ok(strike) =
                situation.view.forecast(unit, eyes, &target.figure, attack, Timing::Chosen)
                && strike.ap <= left.ap
                && strike.chance() >= situation.weights.attack.least_odds
                && strike.unblocked_blows() > 0
            {
                let ap_left_after = Ap(left.ap.0 - strike.ap.0);
                openings.push(PossibleAttack { from, target, strike, ap_left_after });
            }
        }
    }
    openings
}

/// Rates what an attack achieves, with the AP and the ground that the attacker has afterwards.
fn gain(situation: &Situation<impl Strategy>, unit: &Unit, opening: &PossibleAttack) -> i32 {
    let mut gain = harm(situation, opening.target, &opening.strike)
        + SPARE_AP * i32::from(opening.ap_left_after.min(AP_TO_REACT).0)
        - PER_STEP * unit.pos.distance(opening.from);
    let haste = situation.weights.attack.haste;
    if haste > 0 {
        gain += haste * situation.plan.ground_gained(situation.view, unit.pos, opening.from);
    }
    gain
}

/// Rates what a strike does to its target. One that is only remembered may have gone, and counts half.
fn harm(situation: &Situation<impl Strategy>, opponent: &Opponent, strike: &Strike) -> i32 {
    let weights = &situation.weights.attack;
    let target = &opponent.figure;
    let health = POINT_OF_DAMAGE * target.health.now();
    let damage = strike.expected(target).min(health);

    let mut finishing = weights.finishing;
    if target.is(Status::Poised) || target.class.power().is_some() {
        finishing += weights.finishing_a_specialist;
    }
    let mut harm = damage + finishing * damage / health;
    if strike.attack == Attack::Snap && !target.is(Status::Suppressed) {
        harm += weights.suppressing;
    }
    let is_marked = target.role == Role::Target && situation.view.must_be_put_out(target);
    if is_marked || situation.view.is_wanted(target.id) || target.role == Role::Hostage {
        harm += weights.key_target;
    }
    if opponent.is_in_view { harm } else { harm / 2 }
}

/// Rates what the attacker stands to suffer, now from reactions and later for where it is.
fn risk(
    situation: &Situation<impl Strategy>,
    unit: &Unit,
    reach: &Reach,
    opening: &PossibleAttack,
) -> i32 {
    let weights = &situation.weights.attack;
    let provokes = opening.from != unit.pos || opening.strike.attack == Attack::Aimed;
    let percent = if provokes { weights.caution_if_provoking } else { weights.caution_otherwise };
    let exposure = situation.exposure(unit, opening.from);

    let mut risk = situation.weights.caution * exposure * percent / 100;
    risk += weights.crowding * situation.friends_beside(unit, opening.from);
    if provokes {
        risk += weights.reaction_damage * reaction_damage(situation, unit, reach, opening.from);
    }
    risk
}

/// Returns the damage to expect from reactions, on the way to a square or on taking aim there.
fn reaction_damage(
    situation: &Situation<impl Strategy>,
    unit: &Unit,
    reach: &Reach,
    to: Pos,
) -> i32 {
    let step_back = |&pos: &Pos| reach.paths.before(pos).filter(|&before| before != unit.pos);
    let covers_the_way = |opponent: &Opponent| {
        successors(Some(to), step_back)
            .any(|pos| opponent.sight.contains(pos) && opponent.figure.gaze().takes_in(pos))
    };
    let opponents = situation.opponents().iter();
    let reactions = opponents
        .filter(|opponent| can_react(&opponent.figure) && covers_the_way(opponent))
        .count();
    let each = if unit.health.at_most(50) { REACTION_DAMAGE_WHEN_HURT } else { REACTION_DAMAGE };
    each * reactions as i32
}

fn can_react(figure: &Figure) -> bool {
    let hindrances = [Status::Surprised, Status::Stunned, Status::Panicked, Status::Suppressed];
    !figure.reacted
        && figure.weapon.is_some_and(ItemKind::is_gun)
        && !hindrances.into_iter().any(|status| figure.is(status))
}

/// A crouch steadies a shot, but it costs move points and may hide the target.
fn should_crouch(view: &View, unit: &Unit, opening: &PossibleAttack) -> bool {
    let can_spare = unit.budget.points >= TUNING.points.posture || unit.budget.ap > Ap(3);
    opening.strike.attack.is_shot()
        && can_spare
        && unit.posture == Posture::Standing
        && view.in_sight((unit.pos, Posture::Crouching), opening.target.figure.eyes())
        && view.allows(unit.id, Action::SetPosture(Posture::Crouching))
}
