//! Choosing an attack, and where to make it from.

use super::{
    only_if,
    plan::Job,
    situation::{AN_AP_IN_HAND, Opponent, Situation},
};
use crate::{grid::Pos, mission::*};

/// How far a guard will stray from its post to fight.
const TETHER: i32 = 4;
/// How far it will go to throw a grenade.
const RUN_UP: i32 = 4;
/// How near a doorway someone must be to be blamed for an ambush there.
const COVERS_A_DOOR: i32 = 4;

// What things are worth, in hundredths of a point of damage.
const SPARE_AP: i32 = 130;
const A_STEP: i32 = 4;
// And these in a doctrine's `focus`.
const SUPPRESSING: i32 = 5;
const A_HOSTAGE: i32 = 8;

/// A blast is rated 1 for each opponent in it, and 1 more for each of those in view.
const WORTH_A_GRENADE: i32 = 3;
/// Of the risk, what is left in percent for an attack that draws no reaction.
const UNPROVOKED: i32 = 67;
/// How much less the share of health that it takes counts than the `focus` on it.
const FINISHING_DISCOUNT: i32 = 3;

/// Attacks the best target from the best square, moving there first.
pub fn engage(situation: &Situation, unit: &Unit) -> Option<Action> {
    let (view, doctrine) = (situation.view, situation.doctrine);
    only_if(
        !unit.round.attacked
            && !unit.round.arriving
            && unit.budget.ap > Ap(0)
            && !situation.opponents().is_empty(),
    )?;
    let reach = view.reach(unit);
    let squares = reach.squares().filter(|&(pos, left)| {
        left.ap > Ap(0)
            && view.terrain(pos) != Terrain::EXIT
            && may_fight_from(situation, unit, pos)
    });
    let mut best: Option<(i32, Action)> = None;
    for (pos, left) in squares {
        let stays = pos == unit.pos;
        let is_in_sight = |opponent: &&Opponent| {
            if stays {
                unit.notices.contains(opponent.figure.id)
            } else {
                opponent.figure.pos != pos && opponent.field.contains(pos)
            }
        };
        let mut exposure = None;
        for opponent in situation.opponents().iter().filter(is_in_sight) {
            for attack in Attack::PHYSICAL {
                let strike = view.forecast(
                    unit,
                    (pos, unit.posture),
                    &opponent.figure,
                    attack,
                    Timing::Chosen,
                );
                let Some(strike) = strike.ok().filter(|it| {
                    it.ap <= left.ap && it.chance() >= doctrine.worth_a_shot && it.landing() > 0
                }) else {
                    continue;
                };
                let risk = doctrine.caution
                    * *exposure.get_or_insert_with(|| situation.exposure(unit, pos));
                let draws_fire = !stays || attack == Attack::Aimed;
                let score = worth(situation, opponent, &strike)
                    + SPARE_AP * i32::from((left.ap.0 - strike.ap.0).min(2))
                    - if draws_fire { risk } else { risk * UNPROVOKED / 100 }
                    - A_STEP * unit.pos.distance(pos);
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
    best.map(|(_, action)| action)
}

fn may_fight_from(situation: &Situation, unit: &Unit, pos: Pos) -> bool {
    match situation.plan.job(unit) {
        _ if pos == unit.pos => true,
        _ if unit.role == Role::Target => false,
        Job::Hold(post) | Job::WatchExit(post) | Job::FallBack(post) => {
            post.distance(pos) <= TETHER
        }
        // One who is waiting for the rest fights only if it has been found.
        Job::Gather(_) => !unit.notices.is_empty(),
        Job::Search(_) | Job::Storm(_) => true,
    }
}

/// What an attack is worth, in hundredths of a point of damage.
fn worth(situation: &Situation, opponent: &Opponent, strike: &Strike) -> i32 {
    let (target, focus) = (&opponent.figure, situation.doctrine.focus);
    let health = target.health.now();
    let damage = strike.expected(target).min(100 * health);
    let finishing = focus * damage / (FINISHING_DISCOUNT * health);
    let pins = strike.attack == Attack::Snap && !target.is(Status::Suppressed);
    let bonus = SUPPRESSING * i32::from(pins) + A_HOSTAGE * i32::from(target.role == Role::Hostage);
    (damage + finishing + focus * bonus) / if opponent.in_view { 1 } else { 2 }
}

/// Grenades a huddle, or anyone dug in where it would be dear to shoot.
pub fn throw_grenade(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let (kind, grenade) = unit.kit.all().find_map(|item| {
        Some((item.kind, item.kind.thrown().filter(|blast| blast.is_harmful())?))
    })?;
    only_if(unit.budget.ap > Ap(0) && !unit.is_suppressed() && !unit.round.arriving)?;
    let is_breach = matches!(situation.plan.job(unit), Job::Storm(Some(_)));
    let value = |centre: Pos| {
        let area = view.blast(centre, grenade.radius);
        let friends = view
            .units()
            .filter(|it| it.place == Place::OnSite && it.life != Life::Dead)
            .map(|it| it.pos);
        let captives = view.known.contacts.iter().filter(|it| it.figure.is(Status::Bound));
        let spared =
            friends.chain(captives.map(|it| it.figure.pos)).all(|pos| !area.contains(&pos));
        let caught =
            situation.opponents().iter().filter(|opponent| area.contains(&opponent.figure.pos));
        let each = |opponent: &Opponent| match &opponent.figure {
            figure if grenade.stuns && figure.is(Status::Stunned) => 0,
            figure if is_dug_in(view, figure) || (is_breach && opponent.in_view) => WORTH_A_GRENADE,
            _ => 1 + i32::from(opponent.in_view),
        };
        spared.then(|| (caught.map(each).sum::<i32>(), centre))
    };
    let centres = situation
        .opponents()
        .iter()
        .flat_map(|opponent| opponent.figure.pos.neighbours().chain([opponent.figure.pos]));
    let open = centres.filter(|&pos| view.terrain(pos).is_walkable());
    let in_range =
        open.filter(|&pos| pos.distance(unit.pos) <= TUNING.gadgets.throw_range + RUN_UP);
    let here = |pos| view.check_throw(unit.eyes(), pos).is_ok();
    let (_, centre) = in_range
        .filter_map(value)
        .filter(|&(value, _)| value >= WORTH_A_GRENADE)
        .max_by_key(|&(value, pos)| (value, here(pos)))?;
    if here(centre) {
        return Some(Action::Throw(kind, centre));
    }
    let field = view.field(centre, Posture::Standing);
    situation.best_move(unit, Ap(2), |pos, left| {
        let placed = may_fight_from(situation, unit, pos)
            && field.contains(pos)
            && pos.distance(centre) > grenade.radius
            && view.check_throw((pos, unit.posture), centre).is_ok();
        placed.then(|| situation.exposure(unit, pos) - AN_AP_IN_HAND * i32::from(left.ap.0))
    })
}

/// A turret, or someone covering a square where a friend has been shot.
fn is_dug_in(view: &View, figure: &Figure) -> bool {
    let mut ambushes = view.known.marks.iter().filter(|mark| mark.kind == MarkKind::Ambush);
    figure.is(Status::Turret)
        || ambushes.any(|it| {
            view.terrain(it.pos).is_doorway() && it.pos.distance(figure.pos) <= COVERS_A_DOOR
        })
}

/// Stuns the healthiest opponent in sight, or with fewer AP frightens it.
pub fn assail_mind(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let can_spare = unit.sanity.level() - TUNING.psionics.shock.strain >= ApRule::SANE_FROM;
    let targets = view.noticed_by(unit).map(|it| it.figure);
    let target = targets
        .filter(|figure| !figure.is(Status::Stunned))
        .max_by_key(|figure| figure.health.now())?;
    let attack =
        if unit.budget.ap >= Attack::Shock.usual_cost() { Attack::Shock } else { Attack::Dread };
    can_spare.then_some(Action::Attack(target.id, attack))
}
